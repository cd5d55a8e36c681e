//! The ranks on the way to finding every word.

use strum::{EnumIter, IntoEnumIterator};

/// Each begins at so many hundredths of the goals' points. Bonus words help, but not to the last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumIter)]
pub enum Rank {
    Beginner = 0,
    Seeker = 10,
    Explorer = 25,
    Wordsmith = 40,
    Expert = 60,
    Master = 80,
    Genius = 100,
}

impl Rank {
    pub const PASS: Self = Self::Wordsmith;

    /// The rank of a player who has goals left.
    pub fn reached(points: u64, all_points: u64) -> Self {
        let is_reached = |rank: &Self| *rank < Self::Genius && points >= rank.points(all_points);
        Self::iter().rfind(is_reached).unwrap_or(Self::Beginner)
    }

    pub fn points(self, all_points: u64) -> u64 {
        (all_points * self as u64).div_ceil(100)
    }

    /// What it takes to rise from this rank.
    pub fn aim(self, points: u64, all_points: u64) -> String {
        match Self::iter().find(|&rank| rank > self) {
            None | Some(Self::Genius) => t!("rank-aim-all", rank = Self::Genius.name()),
            Some(Self::PASS) => {
                t!("rank-aim-pass", points = (Self::PASS.points(all_points) - points))
            }
            Some(next) => {
                t!("rank-aim", points = (next.points(all_points) - points), rank = next.name())
            }
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Beginner => t!("rank-beginner"),
            Self::Seeker => t!("rank-seeker"),
            Self::Explorer => t!("rank-explorer"),
            Self::Wordsmith => t!("rank-wordsmith"),
            Self::Expert => t!("rank-expert"),
            Self::Master => t!("rank-master"),
            Self::Genius => t!("rank-genius"),
        }
    }
}

//! Over/Under 7: call the total of two dice.

use std::cmp::Ordering;

use rand::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Move, Outcome, Record, Refusal, Tally};
use crate::text::count;

pub const RULES: &str = "Two dice are rolled. Call whether their total will be under 7, over 7 or \
    exactly 7. Of the 36 ways that they can fall, 15 are under, 6 are seven and 15 are over.";
pub const PAYOUTS: &str = "Under and over pay 1 to 1, and seven pays 4 to 1. On average each call \
    loses a sixth of its stake.";

/// The play chips that a game with stakes starts with.
pub const CHIPS: u64 = 100;
/// How long one frame of a roll lasts, in milliseconds.
pub const FRAME_MS: u64 = 100;
/// The frame at which each die settles.
pub const SETTLES: [usize; 2] = [20, 60];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Call {
    Under,
    Seven,
    Over,
}

impl Call {
    pub const ALL: [Self; 3] = [Self::Under, Self::Seven, Self::Over];

    pub fn parse(typed: &str) -> Result<Self, Refusal> {
        match typed.trim().to_lowercase().as_str() {
            "under" | "u" => Ok(Self::Under),
            "seven" | "s" | "7" => Ok(Self::Seven),
            "over" | "o" => Ok(Self::Over),
            _ => Err(Refusal::NotACall),
        }
    }

    /// The call that a total makes right.
    pub fn of(total: usize) -> Self {
        match total.cmp(&7) {
            Ordering::Less => Self::Under,
            Ordering::Equal => Self::Seven,
            Ordering::Greater => Self::Over,
        }
    }

    pub fn name(self) -> &'static str {
        ["under", "seven", "over"][self as usize]
    }

    /// In how many of the 36 ways the call is right.
    pub fn ways(self) -> usize {
        (2..=12).filter(|&total| Self::of(total) == self).map(ways).sum()
    }

    /// The chips won for each one staked.
    pub fn pays(self) -> u64 {
        if self == Self::Seven { 4 } else { 1 }
    }
}

fn ways(total: usize) -> usize {
    6 - total.abs_diff(7)
}

/// Rolls two fair dice.
pub fn throw(rng: &mut impl Rng) -> [usize; 2] {
    [(); 2].map(|()| rng.random_range(1..=6))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roll {
    pub call: Call,
    /// 0 in a game without chips.
    pub stake: u64,
    pub dice: [usize; 2],
}

impl Roll {
    pub fn total(self) -> usize {
        self.dice[0] + self.dice[1]
    }

    pub fn won(self) -> bool {
        Call::of(self.total()) == self.call
    }

    pub fn sum(self) -> String {
        format!("Rolled {} + {} = {}", self.dice[0], self.dice[1], self.total())
    }

    pub fn verdict(self) -> String {
        let chips = |chips: u64| match chips {
            0 => String::new(),
            _ => format!(" {}", count(chips as usize, "chip")),
        };
        let call = self.call.name();
        match self.won() {
            true => format!("You win{}! You called {call}.", chips(self.winnings())),
            false => format!("You lose{}. You called {call}.", chips(self.stake)),
        }
    }

    fn winnings(self) -> u64 {
        self.stake.saturating_mul(self.call.pays())
    }
}

/// How often each total from 2 to 12 has come up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Histogram([usize; 11]);

/// One total of a [`Histogram`].
pub struct Bar {
    pub total: usize,
    pub rolled: usize,
    pub expected: f64,
}

impl Histogram {
    /// Rolls the dice many times.
    pub fn of(rolls: usize, rng: &mut impl Rng) -> Self {
        let mut totals = Self::default();
        (0..rolls).for_each(|_| totals.add(throw(rng).iter().sum()));
        totals
    }

    pub fn add(&mut self, total: usize) {
        if let Some(count) = self.0.get_mut(total.wrapping_sub(2)) {
            *count += 1;
        }
    }

    pub fn rolls(&self) -> usize {
        self.0.iter().sum()
    }

    pub fn bars(&self) -> impl Iterator<Item = Bar> {
        (2..).zip(self.0).map(|(total, rolled)| Bar {
            total,
            rolled,
            expected: (self.rolls() * ways(total)) as f64 / 36.0,
        })
    }
}

impl Serialize for Histogram {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.bars().map(|bar| (bar.total, bar.rolled)))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub chips: Option<u64>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dice {
    rolls: Vec<Roll>,
    view: View,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    pub last: Option<Roll>,
    pub chips: Option<u64>,
    pub histogram: Histogram,
    pub wins: usize,
    pub over: bool,
}

impl Dice {
    pub fn new(setup: Setup) -> Self {
        Self { rolls: Vec::new(), view: View { chips: setup.chips, ..View::default() } }
    }

    pub(super) fn apply(&mut self, made: &Move) -> Result<Outcome, Refusal> {
        match *made {
            Move::Roll(roll) => self.roll(roll),
            Move::GiveUp => {
                self.view.over = true;
                Ok(Outcome::Done)
            }
            _ => Err(Refusal::NotHere),
        }
    }

    fn roll(&mut self, roll: Roll) -> Result<Outcome, Refusal> {
        let view = &mut self.view;
        if !view.can_stake(roll.stake) {
            return Err(view.chips.map_or(Refusal::NotHere, Refusal::BadStake));
        }
        view.chips = view.chips.map(|held| match roll.won() {
            true => held.saturating_add(roll.winnings()),
            false => held - roll.stake,
        });
        view.last = Some(roll);
        view.histogram.add(roll.total());
        view.wins += usize::from(roll.won());
        view.over = view.chips == Some(0);
        self.rolls.push(roll);
        Ok(Outcome::Rolled(roll))
    }

    pub(super) fn is_over(&self) -> bool {
        self.view.over
    }

    pub(super) fn record(&self, nth: usize) -> Option<Record> {
        let roll = self.rolls.get(nth)?;
        let score = roll.total() as u32;
        Some(Record { game: Tally::Dice, won: roll.won(), word: String::new(), score })
    }

    pub fn view(&self) -> View {
        self.view.clone()
    }
}

impl View {
    pub fn can_stake(&self, stake: u64) -> bool {
        self.chips.map_or(stake == 0, |held| (1..=held).contains(&stake))
    }

    /// The faces that show. Both dice start on 1.
    pub fn faces(&self) -> [usize; 2] {
        self.last.map_or([1, 1], |roll| roll.dice)
    }

    pub fn summary(&self) -> String {
        format!("{} right of {}", self.wins, count(self.histogram.rolls(), "call"))
    }

    /// How a game that is over ended.
    pub fn farewell(&self) -> String {
        match self.chips {
            Some(0) => "Game over: you are out of chips.".into(),
            Some(chips) => format!("Game over: you leave with {}.", count(chips as usize, "chip")),
            None => "Game over.".into(),
        }
    }
}

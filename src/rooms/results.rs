//! The leaderboard, the hardest words and the spreadsheet. They cover closed rounds only.

use std::cmp::Reverse;

use super::state::{Attendance, Seat, State};
use super::{Refusal, Room};
use crate::spreadsheet::Cell;
use crate::store::{About, Mark};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1. Equal points share a place.
    pub place: usize,
    pub name: String,
    pub removed: bool,
    pub points: u64,
    /// How many of the words were found.
    pub solved: usize,
    /// The points of each round that was played.
    rounds: Vec<Option<u64>>,
}

/// A word, and how many of those who were there did not get it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difficult {
    pub word: String,
    pub missed: usize,
    pub present: usize,
    /// The lives lost on it in all.
    pub misses: usize,
}

impl State {
    /// The words of each closed round.
    fn closed(&self) -> &[Vec<String>] {
        &self.words[..self.closed_rounds()]
    }

    /// The players who are in the room, best first.
    pub fn standings(&self) -> Vec<Standing> {
        self.rank(self.players().map(|(_, seat)| seat))
    }

    /// The same, with those who were removed after playing a round.
    pub fn final_standings(&self) -> Vec<Standing> {
        let has_played = |seat: &Seat| seat.rounds.iter().any(|round| round.played().is_some());
        self.rank(self.seats.iter().filter(|seat| !seat.removed || has_played(seat)))
    }

    pub fn hardest(&self) -> Vec<Difficult> {
        let mut words = Vec::new();
        for (round, goals) in self.closed().iter().enumerate() {
            words.extend(goals.iter().map(|word| self.difficulty(round, word)));
        }
        words.retain(|word| word.missed > 0 || word.misses > 0);
        words.sort_by_key(|word| {
            Reverse((1000 * word.missed / word.present, 1000 * word.misses / word.present))
        });
        words.truncate(10);
        words
    }

    fn difficulty(&self, round: usize, word: &str) -> Difficult {
        let mut difficult = Difficult { word: word.into(), missed: 0, present: 0, misses: 0 };
        for seat in &self.seats {
            match &seat.rounds[round] {
                Attendance::Absent => continue,
                Attendance::Idle => difficult.missed += 1,
                Attendance::Played(score) => {
                    difficult.missed += usize::from(score.missed.iter().any(|goal| goal == word));
                    difficult.misses += score.misses;
                }
            }
            difficult.present += 1;
        }
        difficult
    }

    fn rank<'a>(&self, seats: impl Iterator<Item = &'a Seat>) -> Vec<Standing> {
        let standing = |seat: &Seat| {
            let scores = || seat.rounds.iter().map(Attendance::played);
            Standing {
                place: 1,
                name: seat.name.clone(),
                removed: seat.removed,
                points: scores().flatten().map(|score| score.points).sum(),
                solved: scores()
                    .zip(&self.words)
                    .flat_map(|(score, words)| Some(words.len() - score?.missed.len()))
                    .sum(),
                rounds: scores().map(|score| Some(score?.points)).collect(),
            }
        };
        let mut standings: Vec<_> = seats.map(standing).collect();
        standings.sort_by_key(|standing| Reverse(standing.points));
        for at in 1..standings.len() {
            let tied = standings[at].points == standings[at - 1].points;
            standings[at].place = if tied { standings[at - 1].place } else { at + 1 };
        }
        standings
    }
}

impl Room {
    /// What the round that has just closed adds to its class's marks.
    pub(super) fn marks(&self, at: i64) -> Vec<Mark> {
        let (Some(class), Some(dealt)) = (&self.state.plan.class, &self.state.dealt) else {
            return Vec::new();
        };
        let about = About {
            list: self.topic.list(),
            language: dealt.view().letters.language().into(),
            hint: dealt.meaning().map(String::from),
        };
        let mark = |(_, seat): (usize, &Seat)| {
            let attempt = seat.board.as_ref()?.attempts().pop()?;
            Some(Mark {
                class: class.id.clone(),
                source: self.code.clone(),
                pupil: seat.name.clone(),
                game: self.state.plan.rounds[0].kind().into(),
                word: attempt.word,
                at,
                is_right: attempt.is_right,
                was_missed: !attempt.is_right,
                typed: if attempt.is_right { String::new() } else { attempt.typed },
                about: about.clone(),
            })
        };
        self.state.players().filter_map(mark).collect()
    }

    /// The results for the host's spreadsheet: a row for each player and a column for each round.
    pub fn spreadsheet(&self, owner: &str) -> Result<Vec<Vec<Cell>>, Refusal> {
        if owner != self.state.plan.host {
            return Err(Refusal::HostOnly);
        }
        let words = self.state.closed().iter().filter_map(|words| words.first().cloned());
        let header = [
            t!("results-nickname"),
            t!("results-place"),
            t!("results-points"),
            t!("results-solved"),
        ]
        .into_iter()
        .chain(words);
        let mut rows: Vec<Vec<Cell>> = vec![header.map(Cell::Text).collect()];
        for Standing { place, name, points, solved, rounds, .. } in self.state.final_standings() {
            let mut row = vec![name.into()];
            row.extend([place as u64, points, solved as u64].map(Cell::Number));
            row.extend(rounds.iter().map(|points| points.map_or("".into(), Cell::Number)));
            rows.push(row);
        }
        Ok(rows)
    }
}

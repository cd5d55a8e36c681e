//! The leaderboard, the hardest words and the spreadsheet. They cover closed rounds only.

use std::cmp::Reverse;
use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::state::{Seat, State};
use super::{Refusal, Room};
use crate::kit::Play;
use crate::spreadsheet::Cell;
use crate::store::{About, Mark};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1. Equal points share a place.
    pub place: usize,
    pub name: String,
    pub removed: bool,
    pub points: u64,
    seat: usize,
}

/// A word, and how many of those who were there did not get it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Difficult {
    pub word: String,
    pub missed: usize,
    pub present: usize,
    /// The lives lost on it in all.
    pub misses: usize,
}

/// The words of one round, as its players are counted.
pub(super) struct Tally(Vec<Difficult>);

impl Tally {
    pub fn of(words: Vec<String>) -> Self {
        Self(
            words
                .into_iter()
                .map(|word| Difficult { word, missed: 0, present: 0, misses: 0 })
                .collect(),
        )
    }

    pub fn first_word(&self) -> String {
        self.0.first().map(|first| first.word.clone()).unwrap_or_default()
    }

    /// Counts somebody who was there, with their board if they moved. Says how many words they found.
    pub fn count(&mut self, board: Option<&(dyn Play + 'static)>) -> usize {
        let unfound: Option<HashSet<_>> = board.map(|board| board.unfound().into_iter().collect());
        let misses = board.and_then(|board| board.score().lives).map_or(0, |lives| lives.misses);
        for word in &mut self.0 {
            word.present += 1;
            word.missed +=
                usize::from(unfound.as_ref().is_none_or(|unfound| unfound.contains(&word.word)));
            word.misses += misses;
        }
        unfound.map_or(0, |unfound| self.0.len() - unfound.len())
    }

    pub fn add_to(self, hardest: &mut Vec<Difficult>) {
        hardest.extend(self.0.into_iter().filter(|word| word.missed > 0 || word.misses > 0));
        hardest.sort_by_key(|word| {
            Reverse((1000 * word.missed / word.present, 1000 * word.misses / word.present))
        });
        hardest.truncate(10);
    }
}

impl State {
    /// The players who are in the room, best first.
    pub fn standings(&self) -> Vec<Standing> {
        self.rank(|seat| !seat.removed)
    }

    /// The same, with those who were removed after playing a round.
    pub fn final_standings(&self) -> Vec<Standing> {
        self.rank(|seat| !seat.removed || seat.rounds.iter().any(Option::is_some))
    }

    fn rank(&self, is_ranked: impl Fn(&Seat) -> bool) -> Vec<Standing> {
        let standing = |(seat, Seat { name, removed, rounds, .. }): (usize, &Seat)| Standing {
            place: 1,
            name: name.clone(),
            removed: *removed,
            points: rounds.iter().flatten().sum(),
            seat,
        };
        let seats = self.seats.iter().enumerate().filter(|(_, seat)| is_ranked(seat));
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
        let words = self.state.words.iter().cloned();
        let header = [
            t!("results-nickname"),
            t!("results-place"),
            t!("results-points"),
            t!("results-solved"),
        ]
        .into_iter()
        .chain(words);
        let mut rows: Vec<Vec<Cell>> = vec![header.map(Cell::Text).collect()];
        for Standing { place, name, points, seat, .. } in self.state.final_standings() {
            let Seat { solved, rounds, .. } = &self.state.seats[seat];
            let mut row = vec![name.into()];
            row.extend([place as u64, points, *solved as u64].map(Cell::Number));
            row.extend(rounds.iter().map(|points| points.map_or("".into(), Cell::Number)));
            rows.push(row);
        }
        Ok(rows)
    }
}

//! The leaderboard, the hardest words and the spreadsheet. They cover closed rounds only.

use std::cmp::Reverse;

use super::Room;
use super::rules::{Phase, Refusal, Score, State};
use crate::games::Setup;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    /// From 1. Equal points share a place.
    pub place: usize,
    pub name: String,
    pub points: u64,
    pub solved: usize,
    /// The points of each round that was played.
    rounds: Vec<Option<u64>>,
}

/// A word, and how many of those who tried it did not get it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difficult {
    pub word: String,
    pub missed: usize,
    pub tried: usize,
    /// The lives lost on it in all.
    pub misses: u64,
}

impl State {
    fn closed(&self) -> &[Setup] {
        &self.plan.rounds[..self.round - usize::from(self.phase == Phase::Playing)]
    }

    pub fn standings(&self) -> Vec<Standing> {
        let standings = self.players().map(|(_, seat)| Standing {
            place: 1,
            name: seat.name.clone(),
            points: seat.scores.iter().flatten().map(|score| score.points).sum(),
            solved: seat.scores.iter().flatten().filter(|score| score.record.won).count(),
            rounds: seat.scores.iter().map(|score| Some(score.as_ref()?.points)).collect(),
        });
        let mut standings: Vec<_> = standings.collect();
        standings.sort_by_key(|standing| Reverse(standing.points));
        for at in 1..standings.len() {
            let tied = standings[at].points == standings[at - 1].points;
            standings[at].place = if tied { standings[at - 1].place } else { at + 1 };
        }
        standings
    }

    pub fn hardest(&self) -> Vec<Difficult> {
        let mut words = Vec::new();
        for (round, setup) in self.closed().iter().enumerate() {
            let scores: Vec<&Score> =
                self.players().filter_map(|(_, seat)| seat.scores[round].as_ref()).collect();
            let (goals, misses): (Vec<&str>, _) = match setup {
                Setup::Scramble(setup) => (setup.goals.iter().map(|goal| &*goal.word).collect(), 0),
                _ => (
                    setup.word().into_iter().collect(),
                    scores.iter().map(|s| u64::from(s.record.score)).sum(),
                ),
            };
            for word in goals {
                let missed = scores
                    .iter()
                    .filter(|score| score.missed.iter().any(|missed| missed == word))
                    .count();
                words.push(Difficult { word: word.into(), missed, tried: scores.len(), misses });
            }
        }
        words.retain(|word| word.missed > 0 || word.misses > 0);
        words.sort_by_key(|word| {
            Reverse((1000 * word.missed / word.tried, 1000 * word.misses / word.tried as u64))
        });
        words.truncate(10);
        words
    }
}

impl Room {
    /// The results for the host's spreadsheet: a row for each player and a column for each round.
    pub fn csv(&self, owner: &str) -> Result<Vec<u8>, Refusal> {
        if owner != self.state.plan.host {
            return Err(Refusal::HostOnly);
        }
        let words = self.state.closed().iter().filter_map(Setup::word);
        let header =
            ["Nickname", "Place", "Points", "Solved"].into_iter().chain(words).map(inert).collect();
        let rows = self.state.standings().into_iter().map(
            |Standing { place, name, points, solved, rounds }| {
                let rounds = rounds
                    .into_iter()
                    .map(|points| points.map_or(String::new(), |points| points.to_string()));
                [inert(&name), place.to_string(), points.to_string(), solved.to_string()]
                    .into_iter()
                    .chain(rounds)
                    .collect()
            },
        );
        // Excel reads UTF-8 only after a byte-order mark.
        let mut writer = csv::WriterBuilder::new()
            .quote_style(csv::QuoteStyle::NonNumeric)
            .from_writer(Vec::from("\u{feff}"));
        for row in [header].into_iter().chain(rows) {
            writer.write_record::<Vec<String>, _>(row).expect("rows are equally long");
        }
        Ok(writer.into_inner().expect("memory can be written"))
    }
}

/// Keeps a spreadsheet from running text as a formula, whichever separator it splits at.
fn inert(text: &str) -> String {
    let piece = |piece: &str| match piece
        .trim_start_matches([' ', '"'])
        .starts_with(['=', '+', '-', '@'])
    {
        true => format!("'{piece}"),
        false => piece.into(),
    };
    text.split_inclusive(';').map(piece).collect()
}

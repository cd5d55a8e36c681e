//! A lesson: a round for each entry of a list, and then one more for each entry missed.

use serde::{Deserialize, Serialize};

use super::{Board, Game, Move, Outcome, Record, Refusal, View};
use crate::text::count;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    /// At least one round of Hangman or of Scramble.
    pub rounds: Vec<super::Setup>,
    /// The keyboard of the whole list.
    pub keys: Vec<String>,
    /// What reading the list left out.
    pub note: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Lesson {
    setup: Setup,
    /// The rounds to play, as indices into the setup's. A first miss adds to it.
    queue: Vec<usize>,
    at: usize,
    round: Game,
    records: Vec<Record>,
    given_up: bool,
}

/// Where a lesson stands.
#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    /// "Word 2 of 20", or "Second try 1 of 3".
    pub label: String,
    pub note: Option<String>,
    pub summary: Option<Summary>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    pub headline: String,
    pub practise: Vec<Missed>,
}

/// An entry that was missed the first time.
#[derive(Clone, Debug, PartialEq)]
pub struct Missed {
    pub word: String,
    pub meaning: Option<String>,
    /// Whether the second try was right.
    pub recovered: bool,
}

impl Lesson {
    pub fn new(setup: Setup) -> Self {
        let round = Game::new(setup.rounds[0].clone());
        let queue = (0..setup.rounds.len()).collect();
        Self { setup, queue, at: 0, round, records: Vec::new(), given_up: false }
    }

    pub(super) fn round(&self) -> &Game {
        &self.round
    }

    pub(super) fn apply(&mut self, made: &Move) -> Result<Outcome, Refusal> {
        let outcome = match made {
            Move::Next | Move::GiveUp if self.round.is_over() => Outcome::Done,
            Move::Skip => self.round.apply(&Move::GiveUp)?,
            _ => self.round.apply(made)?,
        };
        if let Some(record) = self.round.record(0).filter(|_| self.records.len() == self.at) {
            let first_miss = !record.won && self.at < self.setup.rounds.len();
            self.queue.extend(first_miss.then_some(self.at));
            self.records.push(record);
        }
        self.given_up = *made == Move::GiveUp;
        if *made == Move::Next {
            self.at += 1;
            self.round = Game::new(self.setup.rounds[self.queue[self.at]].clone());
        }
        Ok(outcome)
    }

    pub(super) fn is_over(&self) -> bool {
        self.given_up || self.records.len() == self.queue.len()
    }

    pub(super) fn record(&self, nth: usize) -> Option<Record> {
        self.records.get(nth).cloned()
    }

    pub(super) fn view(&self) -> View {
        let words = self.setup.rounds.len();
        let label = match self.at.checked_sub(words) {
            None => format!("Word {} of {words}", self.at + 1),
            Some(retry) => format!("Second try {} of {}", retry + 1, self.queue.len() - words),
        };
        let mut board = self.round.view().board;
        if let Board::Hangman(view) = &mut board {
            view.keys.clone_from(&self.setup.keys);
        }
        let note = self.setup.note.clone().filter(|_| self.at == 0);
        let summary = self.is_over().then(|| self.summary());
        View { board, lesson: Some(Progress { label, note, summary }) }
    }

    fn summary(&self) -> Summary {
        let words = self.setup.rounds.len();
        let missed = |(turn, &round): (usize, &usize)| Missed {
            word: self.records[round].word.clone(),
            meaning: match &self.setup.rounds[round] {
                super::Setup::Hangman(setup) => setup.meaning.clone(),
                super::Setup::Scramble(setup) => setup.meaning.clone(),
                _ => None,
            },
            recovered: self.records.get(turn).is_some_and(|record| record.won),
        };
        let practise: Vec<_> = self.queue.iter().enumerate().skip(words).map(missed).collect();
        let met = self.records.len().min(words);
        let right = met - practise.len();
        let headline = format!("Lesson over: {right} of {} right first time.", count(met, "word"));
        Summary { headline, practise }
    }
}

impl Summary {
    /// The heading of the words to practise.
    pub fn advice(&self) -> &'static str {
        if self.practise.is_empty() { "Nothing to practise. Well done!" } else { "To practise:" }
    }
}

impl Missed {
    /// The meaning, and how the second try went.
    pub fn remark(&self) -> String {
        let second = self.recovered.then_some("(right the second time)");
        self.meaning.as_deref().into_iter().chain(second).collect::<Vec<_>>().join(" ")
    }
}

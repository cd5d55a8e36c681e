//! Hangman the other way round: the player holds the word, and the computer asks for letters.

use serde::{Deserialize, Serialize};

use super::hangman::{Lives, Picture};
use super::{Move, Outcome, Refusal, Tile};
use crate::solver::Position;
use crate::text::count;
use crate::words::letters::capital;

pub const RULES: &str = "Think of an English word. The computer asks for one letter at a time, and \
    you mark every place where it goes, or say that it is not there. A mistaken answer can be \
    taken back.";

/// How long the player's word may be.
pub const LENGTHS: std::ops::RangeInclusive<usize> = 2..=24;

/// The order of the letters in English text, for a word that the computer does not know.
const BY_FREQUENCY: &str = "etaoinshrdlcumwfgypbvkjxqz";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub length: usize,
    pub lives: usize,
    pub picture: Picture,
}

/// A letter that the computer asks for, with its reasons.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub letter: char,
    pub candidates: usize,
    pub leading: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Guesser {
    setup: Setup,
    answered: Vec<(Question, Vec<usize>)>,
    asking: Option<Question>,
    given_up: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub tiles: Vec<Tile>,
    /// The letters that missed, as capitals.
    pub wrong: Vec<String>,
    pub lives: Lives,
    pub question: Option<Question>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    /// The word, if the computer found it.
    pub word: Option<String>,
    pub headline: &'static str,
}

impl Question {
    /// The most frequent letter not yet tried, for when no known word fits.
    pub fn blind(position: &Position) -> Option<Self> {
        let letter = BY_FREQUENCY.chars().find(|&letter| !position.has_tried(letter))?;
        Some(Self { letter, candidates: 0, leading: Vec::new() })
    }

    pub fn sentence(&self) -> String {
        format!("Does your word have the letter {}?", self.letter.to_ascii_uppercase())
    }

    pub fn thoughts(&self) -> String {
        let some = self.leading[..self.leading.len().min(4)].join(", ");
        match self.candidates {
            0 => "I know no word like this, so I am guessing. If a mark was wrong, undo it.".into(),
            1 => format!("I think it is {some}."),
            many => format!("I have {} in mind, such as {some}.", count(many, "word")),
        }
    }
}

impl Guesser {
    pub fn new(setup: Setup) -> Self {
        Self { setup, answered: Vec::new(), asking: None, given_up: false }
    }

    pub(super) fn apply(&mut self, made: &Move) -> Result<Outcome, Refusal> {
        match made {
            Move::Ask(question) if self.asking.is_none() => self.asking = Some(question.clone()),
            Move::Mark(places) => {
                let tiles = self.position().tiles;
                if places.iter().any(|&place| tiles.get(place) != Some(&None)) {
                    return Err(Refusal::BadPlace(tiles.len()));
                }
                self.answered.push((self.asking.take().ok_or(Refusal::NotHere)?, places.clone()));
            }
            Move::Undo if !self.given_up => {
                let (question, _) = self.answered.pop().ok_or(Refusal::NothingToUndo)?;
                return Ok(Outcome::TakenBack(self.asking.insert(question).letter));
            }
            Move::GiveUp => self.given_up = true,
            _ => return Err(Refusal::NotHere),
        }
        Ok(Outcome::Done)
    }

    pub fn position(&self) -> Position {
        let mut position = Position::blank(self.setup.length);
        for (Question { letter, .. }, places) in &self.answered {
            position.wrong.extend(places.is_empty().then_some(letter));
            places.iter().for_each(|&place| position.tiles[place] = Some(*letter));
        }
        position
    }

    pub(super) fn is_over(&self) -> bool {
        let position = self.position();
        self.given_up
            || !position.tiles.contains(&None)
            || position.wrong.len() >= self.setup.lives
            || self.answered.len() == BY_FREQUENCY.len()
    }

    pub fn view(&self) -> View {
        let Position { tiles, wrong, .. } = self.position();
        let word: Option<String> = tiles.iter().copied().collect();
        let headline = match word {
            Some(_) => "You lose: I found your word!",
            None if self.given_up => "Your word stays a secret.",
            None => "Congratulations, your word beat me!",
        };
        let tile = |tile: &Option<char>| tile.map_or(Tile::Hidden, |c| Tile::Letter(c.into()));
        let Setup { picture, lives, .. } = self.setup;
        View {
            tiles: tiles.iter().map(tile).collect(),
            lives: Lives { picture, misses: wrong.len(), total: lives },
            wrong: wrong.iter().map(|letter| capital(&letter.to_string())).collect(),
            question: self.asking.clone().filter(|_| !self.given_up),
            ending: self.is_over().then_some(Ending { word, headline }),
        }
    }
}

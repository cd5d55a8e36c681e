//! What a move did, or why it was refused. Every front shows these same sentences.

use std::fmt;

use super::dice::Roll;
use super::hangman::MAX_SECRET;
use crate::text::count;
use crate::words::letters::capital;

/// What a move did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Hit {
        letter: String,
        places: usize,
    },
    Miss(String),
    WordGuessed,
    WrongWord(String),
    Goal {
        word: String,
        points: u32,
    },
    Bonus {
        word: String,
        points: u32,
    },
    Wrong(String),
    AlreadyRight(String),
    AlreadyWrong(String),
    Hint(String),
    Revealed(String),
    Advice(char),
    Shuffled,
    Rolled(Roll),
    TakenBack(char),
    /// The view says it all.
    Done,
}

/// How a sentence should look and sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Good,
    Bad,
    Plain,
}

impl Outcome {
    pub fn mood(&self) -> Mood {
        match self {
            Self::Hit { .. } | Self::WordGuessed | Self::Goal { .. } | Self::Bonus { .. } => {
                Mood::Good
            }
            Self::Miss(_) | Self::WrongWord(_) | Self::Wrong(_) => Mood::Bad,
            Self::Rolled(roll) => Mood::of(roll.won()),
            _ => Mood::Plain,
        }
    }
}

impl Mood {
    pub fn of(won: bool) -> Self {
        if won { Self::Good } else { Self::Bad }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let big = |letter: &char| capital(&letter.to_string());
        match self {
            Self::Hit { letter, places: 1 } => write!(f, "Yes, there is one {}.", capital(letter)),
            Self::Hit { letter, places } => {
                write!(f, "Yes, {} is there {places} times.", capital(letter))
            }
            Self::Miss(letter) => write!(f, "No, there is no {}.", capital(letter)),
            Self::WordGuessed => write!(f, "Yes, that is the word."),
            Self::WrongWord(word) => write!(f, "No, it is not \"{word}\"."),
            Self::Goal { word, points } => write!(f, "Yes, \"{word}\" scores {points}."),
            Self::Bonus { word, points } => write!(f, "Bonus word! \"{word}\" scores {points}."),
            Self::Wrong(word) => write!(f, "No, \"{word}\" does not count here."),
            Self::AlreadyRight(word) => write!(f, "You already found \"{word}\"."),
            Self::AlreadyWrong(word) => write!(f, "You already tried \"{word}\"; it was wrong."),
            Self::Hint(hint) => write!(f, "Hint: {hint}"),
            Self::Revealed(letter) => write!(f, "Hint: it has the letter {}.", capital(letter)),
            Self::Advice(letter) => write!(f, "Hint: the best letter to try is {}.", big(letter)),
            Self::Shuffled => write!(f, "Shuffled."),
            Self::Rolled(roll) => write!(f, "{}", roll.verdict()),
            Self::TakenBack(letter) => write!(f, "Your answer for {} is taken back.", big(letter)),
            Self::Done => Ok(()),
        }
    }
}

/// Why a move was not made. None of these repeats a word that was typed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("Type a letter, or the whole word.")]
    NotALetter,
    #[error("You already tried {}.", capital(.0))]
    RepeatedLetter(String),
    #[error("You already tried that word.")]
    RepeatedWord,
    #[error("Guess one letter, or the whole word of {}.", count(*.0, "letter"))]
    WrongLength(usize),
    #[error("A secret needs 2 letters or more, and at most {MAX_SECRET} characters.")]
    SecretLength,
    #[error("A secret may have only letters, spaces, hyphens and apostrophes.")]
    SecretCharacters,
    #[error("That word is not played in this parlour.")]
    Barred,
    #[error("A word needs at least {}.", count(*.0, "letter"))]
    TooShort(usize),
    #[error("That is longer than the rack, which has {}.", count(*.0, "letter"))]
    TooLong(usize),
    #[error("Use only the letters on the rack.")]
    NotOnRack,
    #[error("The rack has no {}.", capital(.0))]
    Lacks(String),
    #[error("The rack has too few of the letter {}.", capital(.0))]
    TooFew(String),
    #[error("These letters have no other order to show.")]
    NoOtherOrder,
    #[error("No more hints: the last step is yours.")]
    NoMoreHints,
    #[error("The coach knows no word like this one.")]
    NoAdvice,
    #[error("Call under, over or seven.")]
    NotACall,
    #[error("Stake from 1 to {0} chips.")]
    BadStake(u64),
    #[error("Give empty places, from 1 to {0}.")]
    BadPlace(usize),
    #[error("There is no answer to take back.")]
    NothingToUndo,
    #[error("This round is over.")]
    Over,
    #[error("This game has moved on in another window; here it is now.")]
    Stale,
    #[error("That cannot be done here.")]
    NotHere,
}

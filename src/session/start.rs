//! Where a terminal front begins, as the command line has it.

use super::{Order, Session, Style};
use crate::words::Difficulty;

pub enum Start {
    Menu,
    /// Hangman, with the questions that flags have not answered still to ask.
    Hangman(Questions),
    /// The computer guesses, once it is told how long the word is.
    Guesser(Style),
    /// One game, and the order for another like it, if one may be offered.
    Game(Box<Session>, Option<Order>),
}

#[derive(Clone, Debug, Default)]
pub struct Questions {
    pub players: Option<usize>,
    pub difficulty: Option<Difficulty>,
    pub category: Option<String>,
    pub style: Style,
}

/// What Hangman says to no players at all.
pub const THANKS: &str = "Thank you for playing!";

impl Questions {
    /// The round for one player.
    pub fn order(&self, difficulty: Difficulty) -> Order {
        Order::Hangman { difficulty, category: self.category.clone(), style: self.style }
    }
}

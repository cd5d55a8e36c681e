//! Line mode: plain text in reading order, and one answer a line.

mod board;
mod menu;
mod pictures;
mod play;
mod talk;

use std::io;

use crate::session::start::Start;
use crate::session::{self, Player};
pub use talk::{MAX_LINE, Talk};

/// Why the conversation ended early.
#[derive(Debug, thiserror::Error)]
pub enum Stop {
    /// The input ended, or the player typed `/quit` at a question.
    #[error("the input ended")]
    Left,
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Session(#[from] session::Error),
}

struct Front {
    talk: Talk,
    player: Player,
}

pub fn run(player: Player, start: Start) -> Result<(), Stop> {
    let mut front = Front { talk: Talk::new(), player };
    let ended = match start {
        Start::Menu => front.menu(),
        Start::Hangman(questions) => front.hangman(&questions),
        Start::Guesser(style) => front.guesser(style),
        Start::Game(mut session, _) => front.enter(&mut session),
    };
    match ended {
        Ok(()) | Err(Stop::Left) => Ok(front.talk.flush()?),
        Err(stop) => Err(stop),
    }
}

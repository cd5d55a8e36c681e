//! The games, a folder each. `docs/architecture.md` shows how to add one.

use crate::kit::lesson::{self, Lesson};
use crate::kit::run::{self, Run};
use crate::kit::{Game, Kind, Play, Setup, Tally};

/// Declares each game's folder, and lists the `GAME` in it.
macro_rules! games {
    ($($game:ident,)*) => {
        $(pub mod $game;)*

        /// Every game, in the order of the menus.
        pub static ALL: &[&dyn Game] = &[$($game::GAME),*];
    };
}

games! {
    hangman,
    scramble,
    dice,
    spell,
}

pub fn named(id: &str) -> Option<&'static dyn Game> {
    ALL.iter().copied().find(|game| game.id().eq_ignore_ascii_case(id))
}

pub fn tally(id: &str) -> Option<&'static Tally> {
    ALL.iter().flat_map(|game| game.tallies()).find(|tally| tally.id == id)
}

/// Starts to play a setup, unless it is damaged.
pub fn start(setup: &Setup) -> Option<Box<dyn Play>> {
    match setup.kind() {
        lesson::KIND => {
            let setup: lesson::Setup = setup.read()?;
            let kind = kind_of(setup.rounds.first()?)?;
            Some(Box::new(Lesson::new(setup, kind)?))
        }
        run::KIND => {
            let setup: run::Setup = setup.read()?;
            let (game, kind) = (named(&setup.game)?, kind_of(&setup.first)?);
            Some(Box::new(Run::new(setup, game, kind)?))
        }
        _ => (kind_of(setup)?.start)(setup),
    }
}

fn kind_of(setup: &Setup) -> Option<Kind> {
    ALL.iter().flat_map(|game| game.kinds()).find(|kind| kind.id == setup.kind())
}

//! Games in progress: dealing them, turning what players do into moves, and saving each move.

mod action;
pub mod coach;
pub mod daily;
pub mod deal;
mod player;
pub mod room;
pub mod share;
pub mod start;
pub mod stats;
pub mod transfer;

use rand::prelude::*;

use crate::games::{Board, Game, Move, Outcome, Refusal, Setup, View, rack};
use crate::store::{self, Finished, Step, Store};
use crate::words::english;
use crate::{solver, text};
pub use action::Action;
pub use deal::{Order, Style};
pub use player::{Player, Settings};

/// Why a game was not started, or an action not taken.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error(transparent)]
    Rack(#[from] rack::Error),
    #[error(transparent)]
    Code(#[from] share::Error),
    #[error(transparent)]
    Date(#[from] daily::Error),
    #[error(transparent)]
    Solver(#[from] solver::Error),
    #[error(transparent)]
    Room(#[from] room::Refusal),
    #[error("there is no category \"{}\"; the categories are {}", text::excerpt(.0), deal::category_names().join(", "))]
    NoCategory(String),
    #[error("{0} must be from {1} to {2}")]
    OutOfRange(&'static str, usize, usize),
    #[error("there is no unfinished game to resume")]
    NothingToResume,
    #[error("that game is not here")]
    NoGame,
    #[error("the saved moves of that game are damaged")]
    BadReplay,
}

/// One player's game. Every move is stored before its outcome is returned.
pub struct Session {
    store: Store,
    owner: String,
    id: String,
    title: String,
    setup: Setup,
    game: Game,
    /// How many moves have been made.
    turn: usize,
    /// How many of the game's records are in the store.
    recorded: usize,
    rng: StdRng,
}

impl Session {
    /// What the game is stored under. It tells nothing about the puzzle.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn title(&self) -> &str {
        &self.title
    }

    pub fn turn(&self) -> usize {
        self.turn
    }

    pub fn view(&self) -> View {
        self.game.view()
    }

    pub fn is_over(&self) -> bool {
        self.game.is_over()
    }

    /// Whether an action would start a search.
    pub fn is_slow(&self, action: &Action) -> bool {
        match &self.game {
            Game::Hangman(game) => *action == Action::Coach || game.setup().words_left.is_some(),
            game => matches!(game, Game::Guesser(_)),
        }
    }

    /// Does what the player asked, with the computer's reply. It can take as long as a search.
    pub fn act(&mut self, action: Action) -> Result<Outcome, Error> {
        let made = action.into_move(&self.game, &mut self.rng)?;
        let outcome = self.game.apply(&made)?;
        self.commit(vec![made])?;
        Ok(outcome)
    }

    /// Lets the computer move if it is its turn, and stores that after the `moves` just applied.
    fn commit(&mut self, mut moves: Vec<Move>) -> Result<(), Error> {
        if let Some(reply) = action::reply(&self.game) {
            self.game.apply(&reply)?;
            moves.push(reply);
        }
        let finished = (self.recorded..).map_while(|nth| {
            let (id, at) = (format!("{}/{nth}", self.id), store::now());
            Some(Finished { id, at, record: self.game.record(nth)? })
        });
        let finished: Vec<_> = finished.collect();
        let step =
            Step { turn: self.turn, moves: &moves, over: self.is_over(), finished: &finished };
        if !moves.is_empty() && !self.store.append(&self.owner, &self.id, &step)? {
            let (.., moves) = self.store.load(&self.owner, &self.id)?.ok_or(Error::NoGame)?;
            self.replay(&moves)?;
            return Err(Refusal::Stale.into());
        }
        self.turn += moves.len();
        self.recorded += finished.len();
        Ok(())
    }

    fn replay(&mut self, moves: &[Move]) -> Result<(), Error> {
        self.game = Game::new(self.setup.clone());
        moves
            .iter()
            .try_for_each(|made| self.game.apply(made).map(drop))
            .or(Err(Error::BadReplay))?;
        self.turn = moves.len();
        self.recorded = (0..).map_while(|nth| self.game.record(nth)).count();
        Ok(())
    }

    /// The share code of a finished round that was not made from a file.
    pub fn code(&self) -> Option<String> {
        let puzzle = match (&self.game, &self.setup) {
            _ if !self.is_over() => return None,
            (Game::Hangman(game), _) => {
                share::Puzzle::Word { word: game.setup().word.clone(), lives: game.setup().lives }
            }
            (_, Setup::Scramble(setup)) => share::Puzzle::of_rack(setup)?,
            _ => return None,
        };
        Some(puzzle.encode())
    }

    /// The text that a finished daily gives to paste to friends.
    pub fn boast(&self) -> Option<String> {
        daily::is_id(&self.id).then(|| daily::boast(&self.title, &self.view().board))?
    }

    /// Explains a word, if it is one that the game has shown. Any other would be a way to test
    /// guesses for free.
    pub fn define(&self, typed: &str) -> String {
        let Board::Scramble(view) = self.view().board else {
            return "The meaning comes at the end of the round.".into();
        };
        let mut found = view.right.iter().map(|found| &found.word);
        match found.find(|word| view.accents.matches(typed, word)) {
            Some(word) => format!(
                "{word}: {}",
                english::meaning(word).as_deref().unwrap_or("no meaning is known")
            ),
            None => "Only a word that you have found can be explained.".into(),
        }
    }
}

/// Chance that a seed repeats, or else fresh chance.
pub fn chance(seed: Option<u64>) -> StdRng {
    seed.map_or_else(rand::make_rng, StdRng::seed_from_u64)
}

/// A name that nobody can guess, for a game, a list or a browser.
pub fn fresh_id() -> String {
    format!("{:032x}", rand::random::<u128>())
}

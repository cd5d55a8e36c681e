//! The rules. A game is a [`Setup`] and the [`Move`]s made so far; a front sees only its [`View`].
//!
//! No rule does I/O. Chance and the computer's replies arrive inside moves, so replaying a
//! game asks neither the dictionary nor the solver.

pub mod dice;
pub mod guesser;
pub mod hangman;
pub mod lesson;
mod outcome;
pub mod rack;
pub mod scramble;
pub mod set_file;

use serde::{Deserialize, Serialize};

pub use outcome::{Mood, Outcome, Refusal};

/// Everything that is fixed when a game starts. Stored as JSON: see `docs/storage.md`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setup {
    Hangman(hangman::Setup),
    Guesser(guesser::Setup),
    Scramble(scramble::Setup),
    Dice(dice::Setup),
    Lesson(lesson::Setup),
}

/// One step of a game, complete with whatever chance or the computer added to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// A letter or a word.
    Guess(String),
    /// A guess that the evil keeper answers with another word in mind.
    Dodge(String, hangman::Dodge),
    /// A Scramble guess that the dictionary accepted.
    Word(String),
    /// Asks for help. In Scramble it carries the hint for the first open goal, if there is one.
    Hint(Option<String>),
    /// The letter that the coach suggested.
    Advice(char),
    /// The rack's new order.
    Shuffle(Vec<String>),
    Roll(dice::Roll),
    /// The computer asks for a letter.
    Ask(guesser::Question),
    /// The places, from 0, of the letter that the computer asked for.
    Mark(Vec<usize>),
    Undo,
    /// Gives up one word of a lesson.
    Skip,
    /// Goes on to the next word of a lesson.
    Next,
    GiveUp,
}

/// A game in progress.
#[derive(Clone, Debug, PartialEq)]
pub enum Game {
    Hangman(hangman::Hangman),
    Guesser(guesser::Guesser),
    Scramble(scramble::Scramble),
    Dice(dice::Dice),
    Lesson(Box<lesson::Lesson>),
}

/// All that a player may see.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub board: Board,
    pub lesson: Option<lesson::Progress>,
}

/// What a player may see of one round.
#[derive(Clone, Debug, PartialEq)]
pub enum Board {
    Hangman(hangman::View),
    Guesser(guesser::View),
    Scramble(scramble::View),
    Dice(dice::View),
}

/// One place in a word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Tile {
    Hidden,
    Letter(String),
    /// A digit or punctuation, which is never hidden.
    Given(String),
    Space,
}

/// The two games that are played with words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum WordGame {
    #[default]
    Hangman,
    Scramble,
}

/// What the statistics keep of a finished round or a roll.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Record {
    pub game: Tally,
    pub won: bool,
    /// The word, or the longest goal. Empty for a roll.
    pub word: String,
    /// Misses in Hangman, points in Scramble, the total of a roll.
    pub score: u32,
}

/// Where a [`Record`] is counted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tally {
    Hangman,
    TwoPlayer,
    Scramble,
    ScrambleLesson,
    Dice,
}

impl Game {
    pub fn new(setup: Setup) -> Self {
        match setup {
            Setup::Hangman(setup) => Self::Hangman(hangman::Hangman::new(setup)),
            Setup::Guesser(setup) => Self::Guesser(guesser::Guesser::new(setup)),
            Setup::Scramble(setup) => Self::Scramble(scramble::Scramble::new(setup)),
            Setup::Dice(setup) => Self::Dice(dice::Dice::new(setup)),
            Setup::Lesson(setup) => Self::Lesson(Box::new(lesson::Lesson::new(setup))),
        }
    }

    /// Makes a move. A refusal leaves the game as it was.
    pub fn apply(&mut self, made: &Move) -> Result<Outcome, Refusal> {
        match self {
            // Even the answer that ended the game can have been marked wrongly.
            Self::Guesser(game) if *made == Move::Undo => game.apply(made),
            _ if self.is_over() => Err(Refusal::Over),
            Self::Hangman(game) => game.apply(made),
            Self::Guesser(game) => game.apply(made),
            Self::Scramble(game) => game.apply(made),
            Self::Dice(game) => game.apply(made),
            Self::Lesson(game) => game.apply(made),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Hangman(game) => game.is_over(),
            Self::Guesser(game) => game.is_over(),
            Self::Scramble(game) => game.is_over(),
            Self::Dice(game) => game.is_over(),
            Self::Lesson(game) => game.is_over(),
        }
    }

    pub fn view(&self) -> View {
        let board = match self {
            Self::Hangman(game) => Board::Hangman(game.view()),
            Self::Guesser(game) => Board::Guesser(game.view()),
            Self::Scramble(game) => Board::Scramble(game.view()),
            Self::Dice(game) => Board::Dice(game.view()),
            Self::Lesson(game) => return game.view(),
        };
        View { board, lesson: None }
    }

    /// The round being played: the game itself, unless it is a lesson.
    pub fn round(&self) -> &Self {
        if let Self::Lesson(lesson) = self { lesson.round() } else { self }
    }

    /// The `nth` round or roll that this game has finished, from 0.
    pub fn record(&self, nth: usize) -> Option<Record> {
        match self {
            Self::Dice(game) => game.record(nth),
            Self::Lesson(game) => game.record(nth),
            Self::Hangman(game) if nth == 0 && game.is_over() => Some(game.record()),
            Self::Scramble(game) if nth == 0 && game.is_over() => Some(game.record()),
            _ => None,
        }
    }
}

impl Setup {
    /// What the game is called. It gives nothing away.
    pub fn title(&self) -> String {
        match self {
            Self::Hangman(setup) if setup.keeper == hangman::Keeper::Evil => "Evil Hangman".into(),
            Self::Hangman(_) => "Hangman".into(),
            Self::Guesser(_) => "Hangman: the computer guesses".into(),
            Self::Scramble(_) => "Word Scramble".into(),
            Self::Dice(_) => "Over/Under 7".into(),
            Self::Lesson(setup) => format!("{} lesson", setup.rounds[0].title()),
        }
    }

    /// The word that a round is about: the secret, or the first goal.
    pub fn word(&self) -> Option<&str> {
        match self {
            Self::Hangman(setup) => Some(&setup.word),
            Self::Scramble(setup) => setup.goals.first().map(|goal| goal.word.as_str()),
            _ => None,
        }
    }
}

impl Board {
    /// Whether the round has ended.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Hangman(view) => view.ending.is_some(),
            Self::Guesser(view) => view.ending.is_some(),
            Self::Scramble(view) => view.ending.is_some(),
            Self::Dice(view) => view.over,
        }
    }

    /// How the game is played, in a few sentences.
    pub fn rules(&self) -> &'static str {
        match self {
            Self::Hangman(view) if view.words_left.is_some() => hangman::EVIL_RULES,
            Self::Hangman(_) => hangman::RULES,
            Self::Guesser(_) => guesser::RULES,
            Self::Scramble(view) if view.kind == scramble::Kind::Lesson => scramble::LESSON_RULES,
            Self::Scramble(_) => scramble::RULES,
            Self::Dice(_) => dice::RULES,
        }
    }
}

impl WordGame {
    pub const ALL: [Self; 2] = [Self::Hangman, Self::Scramble];

    pub fn name(self) -> &'static str {
        ["Hangman", "Scramble"][self as usize]
    }
}

impl Tile {
    /// The tiles of a word, with just those letters shown that `shown` picks by place and text.
    pub fn row(word: &str, shown: impl Fn(usize, &str) -> bool) -> Vec<Self> {
        let tile = |(place, tile): (usize, &str)| match crate::words::letters::is_letter(tile) {
            true if shown(place, tile) => Self::Letter(tile.into()),
            true => Self::Hidden,
            false if tile == " " => Self::Space,
            false => Self::Given(tile.into()),
        };
        crate::words::letters::tiles(word).enumerate().map(tile).collect()
    }

    /// A row as plain text: `i _ e / _ _ e`.
    pub fn spell(row: &[Self]) -> String {
        row.iter().map(Self::text).collect::<Vec<_>>().join(" ")
    }

    pub fn text(&self) -> &str {
        match self {
            Self::Hidden => "_",
            Self::Space => "/",
            Self::Letter(text) | Self::Given(text) => text,
        }
    }
}

/// What a result says about hints, if any were taken.
pub fn hints_used(hints: usize) -> Option<String> {
    (hints > 0).then(|| format!("You used {}.", crate::text::count(hints, "hint")))
}

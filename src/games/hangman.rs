//! Hangman: find the word before the lives run out.

use serde::{Deserialize, Serialize};

use super::{Move, Outcome, Record, Refusal, Tally, Tile};
use crate::solver::Position;
use crate::text::{self, count};
use crate::words::{Accents, blocked, letters};

pub const RULES: &str = "Find the hidden word one letter at a time. A right letter shows in all \
    its places, and a wrong one costs a life. You may also guess the whole word: a wrong word of \
    the right length costs one life.";
pub const EVIL_RULES: &str = "This keeper is evil: it has not chosen a word, and dodges each guess \
    for as long as some word still fits. It never lies, so good letters corner it.";

/// The longest secret that a player may set, in characters.
pub const MAX_SECRET: usize = 40;
/// One for each letter from a to z.
pub const MAX_LIVES: usize = 26;

/// What shows the lives running out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Picture {
    #[default]
    Gallows,
    Snowman,
    Balloons,
}

impl Picture {
    pub const ALL: [Self; 3] = [Self::Gallows, Self::Snowman, Self::Balloons];
    /// The one for lessons and rooms.
    pub const GENTLE: Self = Self::Snowman;

    pub fn name(self) -> &'static str {
        ["gallows", "snowman", "balloons"][self as usize]
    }
}

/// How much of a picture is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lives {
    pub picture: Picture,
    pub misses: usize,
    pub total: usize,
}

impl Lives {
    pub fn left(self) -> usize {
        self.total - self.misses
    }

    /// How many of a picture's `steps` are drawn: some at the first miss, all only at the last.
    pub fn step(self, steps: usize) -> usize {
        (self.misses * steps / self.total).max(self.misses.min(1))
    }
}

/// Who holds the word.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Keeper {
    #[default]
    Parlour,
    /// Player 1 of two.
    Player,
    /// A vocabulary list, whose hint shows from the start.
    List,
    /// Nobody: the word is only one of those that still fit.
    Evil,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub word: String,
    pub lives: usize,
    pub picture: Picture,
    pub keeper: Keeper,
    pub accents: Accents,
    pub meaning: Option<String>,
    /// The meaning with the word masked.
    pub hint: Option<String>,
    pub category: Option<String>,
    /// How many words the evil keeper can choose from.
    pub words_left: Option<usize>,
}

/// The word that the evil keeper switches to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dodge {
    pub word: String,
    pub meaning: Option<String>,
    pub words_left: usize,
}

/// A guess that counted, or a letter that a hint gave.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// A letter's key, or a word's spelling.
    pub guess: String,
    pub kind: TurnKind,
    pub right: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnKind {
    Letter,
    Word,
    Hint,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Hangman {
    setup: Setup,
    turns: Vec<Turn>,
    hints: usize,
    given_up: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// The tiles found so far; after a loss too.
    pub tiles: Vec<Tile>,
    pub turns: Vec<Turn>,
    /// The keys to offer. Any other letter may be guessed as well.
    pub keys: Vec<String>,
    pub lives: Lives,
    pub hint: Option<String>,
    pub category: Option<String>,
    pub words_left: Option<usize>,
    /// Whether the coach can follow this round: a single word that is not from a list.
    pub coached: bool,
    pub ending: Option<Ending>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    pub won: bool,
    pub headline: String,
    pub word: String,
    pub meaning: Option<String>,
    pub hints: usize,
}

/// Checks and tidies a secret that a player typed.
pub fn secret(typed: &str) -> Result<String, Refusal> {
    let word = text::tidy(typed);
    let allowed = |tile| letters::is_letter(tile) || matches!(tile, " " | "-" | "'" | "’");
    let crowded = word.chars().count() > 4 * MAX_SECRET;
    if typed.contains(text::is_control) || !letters::tiles(&word).all(allowed) {
        Err(Refusal::SecretCharacters)
    } else if crowded
        || letters::letters(&word).count() < 2
        || letters::tiles(&word).count() > MAX_SECRET
    {
        Err(Refusal::SecretLength)
    } else if blocked::is_barred(&word) {
        Err(Refusal::Barred)
    } else {
        Ok(word)
    }
}

impl Hangman {
    pub fn new(setup: Setup) -> Self {
        Self { setup, turns: Vec::new(), hints: 0, given_up: false }
    }

    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub(super) fn apply(&mut self, made: &Move) -> Result<Outcome, Refusal> {
        match made {
            Move::Guess(typed) => self.guess(typed),
            Move::Dodge(typed, dodge) => self.dodge(typed, dodge),
            Move::Hint(_) => self.hint(),
            Move::Advice(letter) => {
                self.hints += 1;
                Ok(Outcome::Advice(*letter))
            }
            Move::GiveUp => {
                self.given_up = true;
                Ok(Outcome::Done)
            }
            _ => Err(Refusal::NotHere),
        }
    }

    /// What some typing would be as a turn, or why it is none.
    pub fn read(&self, typed: &str) -> Result<Turn, Refusal> {
        let Setup { word, accents, .. } = &self.setup;
        let typed = text::tidy(typed);
        let (spelling, length) = (accents.spelling(&typed), letters::letters(&typed).count());
        if length == 1 && letters::tiles(&typed).count() == 1 {
            let guess = accents.key(&typed);
            if self.has_tried(&guess) {
                return Err(Refusal::RepeatedLetter(guess));
            }
            let right = self.keys().any(|key| key == guess);
            return Ok(Turn { guess, kind: TurnKind::Letter, right });
        }
        let turn = Turn { guess: spelling, kind: TurnKind::Word, right: true };
        let stray_digit = typed.contains(char::is_numeric) && !word.contains(char::is_numeric);
        if accents.matches(&typed, word) {
            Ok(turn)
        } else if length < 2 || stray_digit {
            Err(Refusal::NotALetter)
        } else if length != self.keys().count() {
            Err(Refusal::WrongLength(self.keys().count()))
        } else if self.turns.iter().any(|tried| tried.guess == turn.guess) {
            Err(Refusal::RepeatedWord)
        } else {
            Ok(Turn { right: false, ..turn })
        }
    }

    fn guess(&mut self, typed: &str) -> Result<Outcome, Refusal> {
        let turn = self.read(typed)?;
        let guess = turn.guess.clone();
        let outcome = match (turn.kind, turn.right) {
            (TurnKind::Word, true) => Outcome::WordGuessed,
            (TurnKind::Word, false) => Outcome::WrongWord(guess),
            (_, false) => Outcome::Miss(guess),
            (_, true) => {
                let places = self.keys().filter(|key| *key == guess).count();
                Outcome::Hit { letter: guess, places }
            }
        };
        self.turns.push(turn);
        Ok(outcome)
    }

    /// The keeper may switch only to a word that fits every answer, so it cannot lie.
    fn dodge(&mut self, typed: &str, dodge: &Dodge) -> Result<Outcome, Refusal> {
        self.read(typed)?;
        if self.setup.keeper != Keeper::Evil || !self.view().position().fits(&dodge.word) {
            return Err(Refusal::NotHere);
        }
        self.setup.word.clone_from(&dodge.word);
        self.setup.meaning.clone_from(&dodge.meaning);
        self.setup.words_left = Some(dodge.words_left);
        self.guess(typed)
    }

    fn hint(&mut self) -> Result<Outcome, Refusal> {
        if let (None, Some(hint)) = (self.shown_hint(), self.setup.hint.clone()) {
            self.hints += 1;
            return Ok(Outcome::Hint(hint));
        }
        let hidden: Vec<_> = self.keys().filter(|key| !self.has_tried(key)).collect();
        if self.setup.keeper == Keeper::Evil || hidden.iter().all(|key| *key == hidden[0]) {
            return Err(Refusal::NoMoreHints);
        }
        self.hints += 1;
        self.turns.push(Turn { guess: hidden[0].clone(), kind: TurnKind::Hint, right: true });
        Ok(Outcome::Revealed(hidden[0].clone()))
    }

    fn shown_hint(&self) -> Option<String> {
        self.setup.hint.clone().filter(|_| self.hints > 0 || self.setup.keeper == Keeper::List)
    }

    fn keys(&self) -> impl Iterator<Item = String> {
        letters::letters(&self.setup.word).map(|tile| self.setup.accents.key(tile))
    }

    fn has_tried(&self, key: &str) -> bool {
        self.turns.iter().any(|turn| turn.kind != TurnKind::Word && turn.guess == key)
    }

    fn misses(&self) -> usize {
        self.turns.iter().filter(|turn| !turn.right).count()
    }

    fn is_won(&self) -> bool {
        self.turns.last().is_some_and(|turn| turn.kind == TurnKind::Word && turn.right)
            || self.keys().all(|key| self.has_tried(&key))
    }

    pub(super) fn is_over(&self) -> bool {
        self.given_up || self.is_won() || self.misses() >= self.setup.lives
    }

    pub(super) fn record(&self) -> Record {
        let two = self.setup.keeper == Keeper::Player;
        Record {
            game: if two { Tally::TwoPlayer } else { Tally::Hangman },
            won: self.is_won(),
            word: self.setup.word.clone(),
            score: self.misses() as u32,
        }
    }

    pub fn view(&self) -> View {
        let Setup { word, accents, keeper, picture, .. } = &self.setup;
        let won = self.is_won();
        let headline = match (won, keeper) {
            (true, Keeper::Player) => "Congratulations, player 2 wins!",
            (false, Keeper::Player) => "You lose: player 1 wins.",
            (true, Keeper::Evil) => "Congratulations, you cornered the evil keeper!",
            (true, _) => "Congratulations, you found it!",
            (false, _) => "You lose this one.",
        };
        View {
            tiles: Tile::row(word, |_, tile| won || self.has_tried(&accents.key(tile))),
            turns: self.turns.clone(),
            keys: accents.keyboard([word.as_str()]),
            lives: Lives { picture: *picture, misses: self.misses(), total: self.setup.lives },
            hint: self.shown_hint(),
            category: self.setup.category.clone(),
            words_left: self.setup.words_left,
            coached: *keeper != Keeper::List && letters::tiles(word).all(letters::is_letter),
            ending: self.is_over().then(|| Ending {
                won,
                headline: headline.into(),
                word: word.clone(),
                meaning: self.setup.meaning.clone(),
                hints: self.hints,
            }),
        }
    }
}

impl View {
    /// Whether a key was a hit, if it has been tried.
    pub fn mark(&self, key: &str) -> Option<bool> {
        let tried = |turn: &&Turn| turn.kind != TurnKind::Word && turn.guess == key;
        self.turns.iter().find(tried).map(|turn| turn.right)
    }

    /// The wrong letters, or the wrong words, in the order tried.
    pub fn wrong(&self, kind: TurnKind) -> Vec<&str> {
        let wrong = self.turns.iter().filter(|turn| !turn.right && turn.kind == kind);
        wrong.map(|turn| turn.guess.as_str()).collect()
    }

    /// The wrong letters as capitals, and then the wrong words.
    pub fn mistakes(&self) -> Vec<String> {
        let wrong = self.wrong(TurnKind::Letter).into_iter().map(letters::capital);
        wrong.chain(self.wrong(TurnKind::Word).into_iter().map(String::from)).collect()
    }

    /// What the evil keeper owns up to.
    pub fn evil(&self) -> Option<String> {
        let left = count(self.words_left?, "word");
        Some(format!("The keeper is evil, with {left} left."))
    }

    /// The round as the solver takes it.
    pub fn position(&self) -> Position {
        self.position_before(self.turns.len())
    }

    /// The round as it stood before the `nth` turn, from 0.
    pub fn position_before(&self, nth: usize) -> Position {
        let first = |text: &str| text.chars().next();
        let turns = |kind| self.turns[..nth].iter().filter(move |turn| turn.kind == kind);
        let letters = || turns(TurnKind::Letter).chain(turns(TurnKind::Hint));
        let shown = |tile: &Tile| {
            let key = Accents::Loose.key(tile.text());
            first(&key).filter(|_| letters().any(|turn| turn.guess == key))
        };
        Position {
            tiles: self.tiles.iter().map(shown).collect(),
            wrong: letters().filter(|turn| !turn.right).filter_map(|t| first(&t.guess)).collect(),
            wrong_words: turns(TurnKind::Word).map(|turn| turn.guess.clone()).collect(),
        }
    }
}

/// The sentence that shows the answer.
pub fn reveal(word: &str) -> String {
    format!("The word was {word}.")
}

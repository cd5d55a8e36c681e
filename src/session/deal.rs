//! From a player's choices to a complete setup.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;
use std::sync::Arc;

use rand::prelude::*;

use super::{Error, action, share::Puzzle};
use crate::games::hangman::{self, Keeper, Picture};
use crate::games::scramble::{self, Kind};
use crate::games::{Setup, WordGame, dice, guesser, lesson, rack};
use crate::lists::{Entry, List};
use crate::solver::{self, Position};
use crate::words::{Accents, Difficulty, english, letters, mask};

/// How many entries a lesson has, unless the player says otherwise.
pub const LESSON_WORDS: usize = 20;
/// The lengths that the evil keeper can defend.
const EVIL_LENGTHS: RangeInclusive<usize> = 4..=8;
/// A list with more keys than this, as in Chinese, gets a keyboard from the lesson's words alone.
const MAX_KEYS: usize = 120;

/// The options of any Hangman round. What is not given is chosen to suit the round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Style {
    pub lives: Option<usize>,
    pub picture: Option<Picture>,
}

/// What to play.
#[derive(Clone, Debug)]
pub enum Order {
    Hangman {
        difficulty: Difficulty,
        category: Option<String>,
        style: Style,
    },
    /// Two players, one of whom typed this.
    Secret(String, Style),
    Evil(Style),
    /// The computer guesses a word of this length.
    Guesser(usize, Style),
    Scramble(Difficulty),
    Letters(String),
    /// A built-in set, or a random one.
    Set(Option<usize>),
    SetFile(scramble::Setup),
    Lesson {
        game: WordGame,
        list: Arc<List>,
        count: usize,
        accents: Accents,
        style: Style,
    },
    Dice {
        chips: bool,
    },
    Shared(Puzzle, Option<Picture>),
}

/// Chance, and the words that should not come up.
pub struct Dealer<'a> {
    pub rng: &'a mut StdRng,
    /// Met in this sitting: these come again only when nothing else is left.
    pub met: &'a HashSet<String>,
    /// Met lately.
    pub recent: &'a HashSet<String>,
}

pub fn category_names() -> Vec<&'static str> {
    english::categories().map(|(name, _)| name).collect()
}

/// A category's name and words.
pub fn category(name: &str) -> Result<(&'static str, &'static str), Error> {
    let found = english::categories().find(|known| known.0.eq_ignore_ascii_case(name.trim()));
    found.ok_or_else(|| Error::NoCategory(name.into()))
}

pub fn within(
    what: &'static str,
    value: usize,
    range: RangeInclusive<usize>,
) -> Result<usize, Error> {
    let error = Error::OutOfRange(what, *range.start(), *range.end());
    range.contains(&value).then_some(value).ok_or(error)
}

impl Style {
    /// A round on `word`, with the dictionary's meaning if it has one.
    fn round(self, word: &str, keeper: Keeper) -> Result<hangman::Setup, Error> {
        Ok(hangman::Setup {
            word: word.into(),
            lives: self.lives()?,
            picture: self.picture.unwrap_or_default(),
            keeper,
            meaning: english::meaning(word),
            hint: english::hint(word),
            ..hangman::Setup::default()
        })
    }

    fn lives(self) -> Result<usize, Error> {
        within("the lives", self.lives.unwrap_or(solver::LIVES), 1..=hangman::MAX_LIVES)
    }
}

impl Dealer<'_> {
    pub fn deal(&mut self, order: &Order) -> Result<Setup, Error> {
        Ok(match order {
            Order::Hangman { difficulty, category, style } => {
                Setup::Hangman(self.hangman(*difficulty, category.as_deref(), *style)?)
            }
            Order::Secret(typed, style) => {
                Setup::Hangman(style.round(&hangman::secret(typed)?, Keeper::Player)?)
            }
            Order::Evil(style) => Setup::Hangman(self.evil(*style)?),
            Order::Guesser(length, style) => Setup::Guesser(guesser::Setup {
                length: within("the number of letters", *length, guesser::LENGTHS)?,
                lives: style.lives()?,
                picture: style.picture.unwrap_or_default(),
            }),
            Order::Scramble(difficulty) => {
                let round = self.open_round(*difficulty);
                self.shuffled(round)
            }
            Order::Letters(letters) => self.shuffled(rack::round(letters, Kind::Open)?),
            Order::Set(number) => {
                let number = number.unwrap_or_else(|| self.rng.random_range(..rack::SETS.len()));
                let number = within("the set", number, 0..=rack::SETS.len() - 1)?;
                self.shuffled(rack::round(rack::SETS[number], Kind::Set)?)
            }
            Order::SetFile(setup) => self.shuffled(setup.clone()),
            Order::Lesson { game, list, count, accents, style } => {
                Setup::Lesson(self.lesson(*game, list, *count, *accents, *style)?)
            }
            Order::Dice { chips } => {
                Setup::Dice(dice::Setup { chips: chips.then_some(dice::CHIPS) })
            }
            Order::Shared(Puzzle::Word { word, lives }, picture) => {
                let style = Style { lives: Some(*lives), picture: *picture };
                Setup::Hangman(style.round(&hangman::secret(word)?, Keeper::Parlour)?)
            }
            Order::Shared(Puzzle::Rack { letters, set }, _) => {
                Setup::Scramble(rack::round(letters, if *set { Kind::Set } else { Kind::Open })?)
            }
        })
    }

    fn shuffled(&mut self, setup: scramble::Setup) -> Setup {
        Setup::Scramble(rack::shuffled(setup, self.rng))
    }

    /// 0 for a new word, and more the fresher it is in the player's mind.
    fn staleness(&self, word: &str) -> usize {
        if self.met.contains(word) { 2 } else { usize::from(self.recent.contains(word)) }
    }

    fn hangman(
        &mut self,
        difficulty: Difficulty,
        name: Option<&str>,
        style: Style,
    ) -> Result<hangman::Setup, Error> {
        let category = name.map(category).transpose()?;
        let words = category.map_or(difficulty.words(), |(_, words)| words);
        let mut words: Vec<_> = words.split_whitespace().collect();
        words.shuffle(self.rng);
        // A category has few words, so another tier's is better than one that was just met.
        let off_tier = |word| category.is_some() && !difficulty.has(word);
        let word = words.into_iter().min_by_key(|word| (self.staleness(word), off_tier(word)));
        let round = style.round(word.expect("every tier has words"), Keeper::Parlour)?;
        Ok(hangman::Setup { category: category.map(|(name, _)| name.into()), ..round })
    }

    fn evil(&mut self, style: Style) -> Result<hangman::Setup, Error> {
        let length = self.rng.random_range(EVIL_LENGTHS);
        let words = Position::blank(length).fitting(english::familiar());
        let lives = style.lives.map_or_else(|| solver::fair_lives(&words), Ok)?;
        let word = action::plainest(&words, self.rng).expect("every length has words");
        let round = Style { lives: Some(lives), ..style }.round(word, Keeper::Evil)?;
        Ok(hangman::Setup { hint: None, words_left: Some(words.len()), ..round })
    }

    fn open_round(&mut self, difficulty: Difficulty) -> scramble::Setup {
        let (letters, goals) = rack::size(difficulty);
        let mut words: Vec<_> =
            english::COMMON.lines().filter(|w| letters.contains(&w.len())).collect();
        words.shuffle(self.rng);
        let rounds = || {
            let rounds = words.iter().filter_map(|word| rack::round(word, Kind::Open).ok());
            rounds.filter(|round| goals.contains(&round.goals.len()))
        };
        let fresh = |most| rounds().find(|round| self.staleness(&round.goals[0].word) <= most);
        (0..=2).find_map(fresh).expect("every difficulty has racks")
    }

    fn lesson(
        &mut self,
        game: WordGame,
        list: &List,
        count: usize,
        accents: Accents,
        style: Style,
    ) -> Result<lesson::Setup, Error> {
        let count = within("the number of words", count, 1..=crate::lists::MAX_ROWS)?;
        let mut chosen: Vec<&Entry> = list.entries.sample(self.rng, count).collect();
        chosen.shuffle(self.rng);
        let mut keys = accents.keyboard(list.entries.iter().map(|entry| entry.word.as_str()));
        if keys.len() > MAX_KEYS {
            keys = accents.keyboard(chosen.iter().map(|entry| entry.word.as_str()));
        }
        let rounds = match game {
            WordGame::Hangman => {
                let (lives, picture) = (style.lives()?, style.picture.unwrap_or(Picture::GENTLE));
                let round = |Entry { word, hint }: &Entry| hangman::Setup {
                    word: word.clone(),
                    keeper: Keeper::List,
                    meaning: hint.clone(),
                    hint: hint.as_ref().map(|hint| mask(hint, word)),
                    lives,
                    picture,
                    accents,
                    ..hangman::Setup::default()
                };
                chosen.into_iter().map(round).map(Setup::Hangman).collect()
            }
            WordGame::Scramble => self.scrambled(&chosen, list, accents),
        };
        Ok(lesson::Setup { rounds, keys, note: list.left_out() })
    }

    fn scrambled(&mut self, chosen: &[&Entry], list: &List, accents: Accents) -> Vec<Setup> {
        let sorted = |word: &str| letters::sorted(&accents.spelling(word));
        let mut twins = HashMap::<_, Vec<&str>>::new();
        for Entry { word, .. } in &list.entries {
            twins.entry(sorted(word)).or_default().push(word);
        }
        let round = |Entry { word, hint }: &&Entry| {
            let bonus = twins[&sorted(word)].iter().filter(|twin| *twin != word).take(20);
            let bonus = bonus.map(|&twin| twin.into()).collect();
            self.shuffled(scramble::Setup {
                bonus,
                meaning: hint.clone(),
                ..rack::lesson(word, accents)
            })
        };
        chosen.iter().map(round).collect()
    }
}

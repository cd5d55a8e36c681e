//! The built-in English word lists and meanings. `docs/words.md` says how they are made.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Accents, look_up};

/// The common words, one a line.
pub const COMMON: &str = include_str!("../../data/words/common.txt");
const MEANINGS: &str = include_str!("../../data/words/meanings.tsv");
const CATEGORIES: &str = include_str!("../../data/labels/categories.txt");

/// How hard a Hangman word or a Scramble rack is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

impl Difficulty {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    /// The Hangman words of this tier, one a line.
    pub fn words(self) -> &'static str {
        match self {
            Self::Easy => include_str!("../../data/words/easy.txt"),
            Self::Medium => include_str!("../../data/words/medium.txt"),
            Self::Hard => include_str!("../../data/words/hard.txt"),
        }
    }

    pub fn has(self, word: &str) -> bool {
        look_up(self.words(), word).is_some()
    }
}

/// The common words and the Hangman words together, in alphabetical order.
pub fn familiar() -> &'static [&'static str] {
    static WORDS: LazyLock<Vec<&str>> = LazyLock::new(|| {
        let tiers = Difficulty::ALL.into_iter().flat_map(|tier| tier.words().lines());
        let mut words: Vec<_> = COMMON.lines().chain(tiers).collect();
        words.sort();
        words.dedup();
        words
    });
    &WORDS
}

/// What a word means. An inflection gives its base form and the meaning of that.
pub fn meaning(word: &str) -> Option<String> {
    let entry = look_up(MEANINGS, &Accents::Loose.spelling(word))?;
    match entry.strip_prefix('>') {
        Some(base) => Some(format!("from {base}: {}", look_up(MEANINGS, base)?)),
        None => Some(entry.to_owned()),
    }
}

/// The meaning of a word, fit to be a hint.
pub fn hint(word: &str) -> Option<String> {
    let entry = look_up(MEANINGS, &Accents::Loose.spelling(word))?;
    let base = entry.strip_prefix('>').unwrap_or(word);
    Some(super::mask(&super::mask(&meaning(base)?, base), word))
}

/// Each Hangman category, with its words parted by spaces.
pub fn categories() -> impl Iterator<Item = (&'static str, &'static str)> {
    CATEGORIES.lines().filter_map(|line| line.split_once(": "))
}

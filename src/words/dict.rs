//! A dictionary file like Debian's: one word a line.

use std::cmp::Reverse;
use std::path::Path;

use super::{LetterRules, letters};
use crate::text::{self, MB};

/// The largest dictionary file, about six million words.
pub const MAX_BYTES: usize = 64 * MB;
/// The longest rack, pattern or dictionary word, in letters.
pub const MAX_LETTERS: usize = 64;

/// Why a file is no dictionary.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Text(#[from] text::Error),
    #[error("{}", t!("dict-no-words"))]
    NoWords,
}

/// A user's dictionary. It is not filtered by the block list.
pub struct Dict(String);

impl Dict {
    pub fn read(path: &Path) -> Result<Self, Error> {
        let dict = Self(text::decode(&text::read(path, MAX_BYTES)?)?);
        if dict.words().next().is_none() { Err(Error::NoWords) } else { Ok(dict) }
    }

    /// The entries that have no capital and nothing but letters, in file order.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.0.lines().map(str::trim).filter(|entry| is_word(entry))
    }

    /// The words that a rack in plain spelling spells, longest first and then alphabetical.
    /// It costs one pass over the file, which is less than building an index would.
    pub fn anagrams(&self, rack: &str, shortest: usize, rules: &LetterRules) -> Vec<String> {
        let rack: Vec<char> = rack.chars().collect();
        let mut left = Vec::new();
        let mut spells = |word: &str| {
            left.clone_from(&rack);
            word.chars().all(|letter| {
                let tile = |tile| left.iter().position(|&held| held == tile);
                tile(letter).or_else(|| tile('?')).map(|at| left.swap_remove(at)).is_some()
            })
        };
        let spelled = self.words().filter(|word| match word.is_ascii() {
            true => word.len() <= rack.len() && spells(word),
            false => spells(&rules.spelling(word)),
        });
        let mut words: Vec<_> = spelled
            .map(|word| (Reverse(letters::tiles(word).count()), rules.spelling(word), word))
            .filter(|(Reverse(length), ..)| *length >= shortest)
            .map(|(length, plain, word)| (length, plain, text::tidy(word)))
            .collect();
        words.sort_unstable();
        words.dedup();
        words.into_iter().map(|(.., word)| word).collect()
    }
}

fn is_word(entry: &str) -> bool {
    let small = |tile: &str| letters::is_letter(tile) && !tile.starts_with(char::is_uppercase);
    match entry.is_ascii() {
        true => {
            (1..=MAX_LETTERS).contains(&entry.len())
                && entry.bytes().all(|byte| byte.is_ascii_lowercase())
        }
        false => letters::tiles(entry).count() <= MAX_LETTERS && letters::tiles(entry).all(small),
    }
}

//! A sheet to begin with: letters, digits, dice, playing cards and a few tiles, each 12 by 12.
//!
//! ```
//! use parlour::sprite::starter::{self, Suit};
//!
//! let sheet = starter::sheet().zoom(4);
//! let things = vec![starter::die(6), starter::card(12, Suit::Hearts), starter::APPLE];
//! let scene = sheet.scene([starter::text("Hi!"), things])?;
//! assert_eq!(scene.pixels().width, 144);
//! # Ok::<(), parlour::sprite::Error>(())
//! ```
#![allow(missing_docs, reason = "a tile or a suit is what its name says")]

use super::Sheet;

pub const BLANK: usize = 1;
pub const CARD_BACK: usize = 71;
pub const GRASS: usize = 72;
pub const WATER: usize = 73;
pub const BRICK: usize = 74;
pub const TREE: usize = 75;
pub const APPLE: usize = 76;
pub const SNAKE: usize = 77;
pub const SNAKE_HEAD: usize = 78;
pub const HEART: usize = 79;
pub const STAR: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

pub fn sheet() -> Sheet {
    Sheet::from_png(include_bytes!("../../art/starter.png"), 12, 12).expect("the sheet is a PNG")
}

/// A row of sprites for some text, in capitals and without accents. `_` is a Hangman dash, and
/// whatever the sheet lacks is a question mark.
pub fn text(text: &str) -> Vec<usize> {
    const ACCENTED: &str = "ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝŸ’";
    const PLAIN: &str = "AAAAAACEEEEIIIINOOOOOOUUUUYY'";
    let sprite = |letter: char| {
        let plain = ACCENTED.chars().zip(PLAIN.chars()).find(|(accented, _)| *accented == letter);
        let letter = plain.map_or(letter, |(_, plain)| plain);
        BLANK + if (' '..='_').contains(&letter) { letter } else { '?' } as usize - ' ' as usize
    };
    text.to_uppercase().chars().map(sprite).collect()
}

/// A grid of sprites for several lines of text, with blanks at the end of the shorter ones.
pub fn lines(lines: &str) -> Vec<Vec<usize>> {
    let mut rows: Vec<_> = lines.lines().map(text).collect();
    let width = rows.iter().map(Vec::len).max().unwrap_or(0);
    for row in &mut rows {
        row.resize(width, BLANK);
    }
    rows
}

/// # Panics
/// Unless the face is from 1 to 6.
#[track_caller]
pub fn die(face: usize) -> usize {
    assert!((1..=6).contains(&face), "expected a face from 1 to 6, but it is {face}");
    64 + face
}

/// The ace is 1, and the king 13.
///
/// # Panics
/// Unless the rank is from 1 to 13.
#[track_caller]
pub fn card(rank: usize, suit: Suit) -> usize {
    assert!((1..=13).contains(&rank), "expected a rank from 1 to 13, but it is {rank}");
    80 + 13 * suit as usize + rank
}

//! Making Scramble rounds: racks, their goals, and a fair order for their tiles.

use std::ops::RangeInclusive;

use rand::prelude::*;

use super::scramble::{Goal, Kind, SHORTEST, Setup};
use crate::words::graph::{self, Standing};
use crate::words::{Accents, Difficulty, blocked, letters};

/// The racks of the ten built-in sets.
pub const SETS: [&str; 10] = [
    "scramble",
    "emerald",
    "pundit",
    "resolver",
    "maniac",
    "conquistador",
    "wildcats",
    "program",
    "advisor",
    "christmas",
];

/// The most letters on a rack whose goals come from the dictionary.
pub const MAX_LETTERS: usize = 20;

/// Why some letters make no round.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("a rack is made of the letters a to z only")]
    NotLetters,
    #[error("a rack has from {SHORTEST} to {MAX_LETTERS} letters, but this one has {0}")]
    Length(usize),
    #[error("that rack spells no common word of {SHORTEST} or more letters")]
    NoWords,
}

/// How many letters and how many goals an open round has.
pub fn size(difficulty: Difficulty) -> (RangeInclusive<usize>, RangeInclusive<usize>) {
    match difficulty {
        Difficulty::Easy => (6..=6, 8..=15),
        Difficulty::Medium => (7..=7, 15..=30),
        Difficulty::Hard => (8..=9, 30..=60),
    }
}

/// An open round or a built-in set on these letters, in the order given.
pub fn round(typed: &str, kind: Kind) -> Result<Setup, Error> {
    let rack = Accents::Loose.spelling(typed);
    let allowed = |tile| letters::is_letter(tile) || tile == " " || tile == ",";
    if !rack.is_ascii() || !letters::tiles(typed).all(allowed) {
        return Err(Error::NotLetters);
    } else if !(SHORTEST..=MAX_LETTERS).contains(&rack.len()) {
        return Err(Error::Length(rack.len()));
    }
    let least = if kind == Kind::Open { Standing::Common } else { Standing::Listed };
    let mut words = graph::anagrams(&rack, SHORTEST, least);
    // A set's own word is a goal even if it is a name, which the dictionary lacks.
    let same = |word: &&str| letters::sorted(word) == letters::sorted(&rack);
    let own = SETS.into_iter().filter(|_| kind == Kind::Set).find(same);
    if let Some(word) = own.filter(|word| graph::standing(word).is_none()) {
        words.push(word.into());
        words.sort_by(|a, b| b.len().cmp(&a.len()).then(a.cmp(b)));
    }
    let goals: Vec<_> = words.into_iter().map(Goal::new).collect();
    if goals.is_empty() {
        return Err(Error::NoWords);
    }
    Ok(Setup { kind, rack: rack.chars().map(String::from).collect(), goals, ..Setup::default() })
}

/// A round with its rack in a fresh order.
pub fn shuffled(setup: Setup, rng: &mut impl Rng) -> Setup {
    Setup { rack: shuffle(&setup, rng), ..setup }
}

/// A new order for a round's rack. Where it can, it spells no goal, shows no blocked word and
/// differs from the present order, in that order of importance.
pub fn shuffle(setup: &Setup, rng: &mut impl Rng) -> Vec<String> {
    let plain = |text: &str| setup.accents.spelling(text);
    let length = plain(&setup.rack.concat()).len();
    let spellings = setup.goals.iter().map(|goal| plain(&goal.word));
    let answers: Vec<String> = spellings.filter(|word| word.len() == length).collect();
    let faults = |order: &[String]| {
        let jumble = plain(&order.concat());
        (answers.contains(&jumble), blocked::shows_in(&jumble), order == setup.rack)
    };
    let mut order = setup.rack.clone();
    let mut best = (faults(&order), order.clone());
    for _ in 0..200 {
        order.shuffle(rng);
        let found = faults(&order);
        if found == (false, false, false) {
            return order;
        } else if found < best.0 {
            best = (found, order.clone());
        }
    }
    best.1
}

/// The round for one entry of a list, with its letters still in order.
pub fn lesson(word: &str, accents: Accents) -> Setup {
    let rack = letters::letters(word).map(letters::lower).collect();
    Setup { kind: Kind::Lesson, rack, goals: vec![Goal::new(word)], accents, ..Setup::default() }
}

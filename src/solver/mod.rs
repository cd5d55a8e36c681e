//! Hangman strategy, for the guesser and for the keeper of the word.
//! Nothing here knows the secret: every answer follows from a [`Position`].

mod keeper;
mod position;
mod search;
mod table;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;
use serde::Serialize;

use crate::words::graph::Standing;
use crate::words::{Language, LetterRules, letters};
pub use keeper::{dodge, fair_lives};
pub use position::{Error, Position};
pub use search::Effort;
use search::Search;
use table::Table;

/// The lives of a usual game.
pub const LIVES: usize = 6;

/// The best move in a position.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Advice {
    pub letter: char,
    /// How many words fit.
    pub candidates: usize,
    /// The share of those that are won by following the advice to the end.
    pub chance: f64,
    /// A few of the words that fit, the most familiar first.
    pub leading: Vec<String>,
}

/// Advises on the familiar words or, when none of them fits, greedily on all the listed ones.
pub fn advise(
    language: &Language,
    position: &Position,
    lives: usize,
    effort: Effort,
) -> Result<Advice, Error> {
    match advise_among(language, language.familiar(), position, lives, effort) {
        Err(Error::NothingFits) => {
            let rare =
                language.graph().anagrams(&position.rack(), position.tiles.len(), Standing::Listed);
            advise_among(language, &rare, position, lives, Effort::Greedy)
        }
        advice => advice,
    }
}

/// Advises on any words. The language says which of them are the most familiar.
pub fn advise_among(
    language: &Language,
    words: &[impl AsRef<str>],
    position: &Position,
    lives: usize,
    effort: Effort,
) -> Result<Advice, Error> {
    let mut fitting = position.fitting(words);
    let table = Table::new(&fitting, &position.letters)?;
    let everything = table.everything();
    let is_sure = |letter: &usize| everything.iter().all(|&word| table.has(word, *letter));
    let (best, lost) = Search::new(&table, effort).best(&everything, lives);
    // A letter that every word has in the same places tells nothing, but it has to be played.
    let untried = |letter: &usize| !position.has_tried(table.alphabet[*letter]);
    let sure = || (0..table.alphabet.len()).filter(untried).find(is_sure);
    let nothing = if fitting.is_empty() { Error::NothingFits } else { Error::Solved };
    let letter = table.alphabet[best.filter(is_sure).or_else(sure).or(best).ok_or(nothing)?];
    let candidates = fitting.len();
    let chance = 1.0 - f64::from(lost) / candidates as f64;
    fitting
        .sort_by_cached_key(|word| language.tier_of(word).map_or(usize::MAX, |tier| tier as usize));
    let leading = fitting.iter().take(8).map(|&word| word.to_owned()).collect();
    Ok(Advice { letter, candidates, chance, leading })
}

/// The outcome of playing every word.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub words: usize,
    pub won: usize,
}

/// How far [`play_all`] has got.
#[derive(Default)]
pub struct Progress {
    played: AtomicUsize,
    /// The lengths being played now.
    playing: Mutex<BTreeSet<usize>>,
}

impl Progress {
    fn playing(&self) -> MutexGuard<'_, BTreeSet<usize>> {
        self.playing.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl std::fmt::Display for Progress {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        let lengths: Vec<_> = self.playing().iter().map(usize::to_string).collect();
        let played = self.played.load(Ordering::Relaxed);
        f.write_str(&t!("solver-progress", played = played, lengths = lengths.join(", ")))
    }
}

/// Plays every word of 4 or more letters with six lives, by the policy of [`advise_among`].
/// Each core takes one length of word at a time.
pub fn play_all(
    words: &[impl AsRef<str>],
    rules: &LetterRules,
    effort: Effort,
    progress: &Progress,
) -> Result<Tally, Error> {
    let groups = by_length(words.iter().map(AsRef::as_ref)).split_off(&4);
    let play = |(length, group): (&usize, &Vec<&str>)| {
        let table = Table::new(group, rules)?;
        progress.playing().insert(*length);
        let won = Search::new(&table, effort).play(&table.everything(), LIVES);
        progress.playing().remove(length);
        progress.played.fetch_add(group.len(), Ordering::Relaxed);
        Ok(won)
    };
    // Short words take longest, so handing the lengths out in order keeps the cores even.
    let won = groups.iter().par_bridge().map(play).sum::<Result<_, _>>()?;
    Ok(Tally { words: groups.values().map(Vec::len).sum(), won })
}

/// How often the greedy guesser, who knows just these words, misses on each of them.
///
/// # Panics
/// If the words of one length use more than 64 different letters.
pub fn greedy_misses(words: &[&str], rules: &LetterRules) -> Vec<usize> {
    let mut misses = BTreeMap::new();
    for group in by_length(words.iter().copied()).into_values() {
        let table = Table::new(&group, rules).expect("an alphabet of at most 64 letters");
        table.greedy(&table.everything(), 0, &mut |word, count| {
            misses.insert(group[word], count);
        });
    }
    words.iter().map(|word| misses[word]).collect()
}

fn by_length<'a>(words: impl Iterator<Item = &'a str>) -> BTreeMap<usize, Vec<&'a str>> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for word in words {
        groups.entry(letters::tiles(word).count()).or_default().push(word);
    }
    for group in groups.values_mut() {
        group.sort_unstable();
        group.dedup();
    }
    groups
}

//! Making the file that [`super::graph`] reads.

use std::collections::{BTreeSet, HashMap};

use unicode_normalization::UnicodeNormalization;

use super::LetterRules;
use super::graph::{CAPITAL, MAX_SYMBOLS, Standing, true_spelling};

/// The graph of some words. It leaves out any that the language's keys and marks cannot spell.
///
/// # Panics
/// If the words have too many different letters and accents, or share too few endings.
pub fn compile(words: &[(&str, Standing)], rules: &LetterRules) -> Vec<u8> {
    let letters: BTreeSet<char> = rules.alphabet().letters().collect();
    let mut paths = Vec::new();
    let mut marks = BTreeSet::new();
    for &(word, standing) in words {
        let path = path_of(word, rules);
        let own_marks: Vec<_> = path.chars().filter(|symbol| !letters.contains(symbol)).collect();
        let has_keys = rules.spelling(word).chars().all(|key| letters.contains(&key));
        if has_keys && true_spelling(&path, &own_marks) == word {
            marks.extend(own_marks);
            paths.push((path, standing));
        }
    }
    let symbols: Vec<char> = letters.iter().chain(&marks).copied().collect();
    assert!(symbols.len() <= MAX_SYMBOLS, "too many symbols: {symbols:?}");

    let number = |symbol| symbols.iter().position(|&other| other == symbol).unwrap_or(0) as u8;
    let mut paths: Vec<(Vec<u8>, Standing)> = paths
        .into_iter()
        .map(|(path, standing)| (path.chars().map(number).collect(), standing))
        .collect();
    paths.sort();
    let mut builder = Builder::default();
    let root = builder.edge(&paths, 0);
    assert!(builder.edges.len() < 1 << (62 - MAX_SYMBOLS), "too many edges");

    let head = [letters.len() as u64, marks.len() as u64];
    let numbers = head.into_iter().chain(symbols.into_iter().map(u64::from));
    numbers.chain(builder.edges).chain([root]).flat_map(u64::to_le_bytes).collect()
}

fn path_of(word: &str, rules: &LetterRules) -> String {
    let mut path = String::new();
    if word.starts_with(char::is_uppercase) {
        path.push(CAPITAL);
    }
    for letter in rules.lower(word).chars().map(String::from) {
        let plain = rules.spelling(&letter);
        path += &plain;
        if plain != letter {
            let decomposed: String = letter.nfd().collect();
            path += decomposed.strip_prefix(&plain).unwrap_or(&letter);
        }
    }
    path
}

#[derive(Default)]
struct Builder {
    edges: Vec<u64>,
    /// Where each run of edges already stands, so that equal endings are stored once.
    shared: HashMap<Vec<u64>, usize>,
}

impl Builder {
    /// The edge that leads to `paths`, which are sorted and agree in their first `depth` symbols.
    fn edge(&mut self, paths: &[(Vec<u8>, Standing)], depth: usize) -> u64 {
        let (standing, longer) = match paths {
            [(path, standing), longer @ ..] if path.len() == depth => (*standing as u64, longer),
            _ => (0, paths),
        };
        let (mut symbols, mut run) = (0, Vec::new());
        for family in longer.chunk_by(|a, b| a.0[depth] == b.0[depth]) {
            symbols |= 1 << family[0].0[depth];
            run.push(self.edge(family, depth + 1));
        }
        let start = *self.shared.entry(run).or_insert_with_key(|run| {
            self.edges.extend(run);
            self.edges.len() - run.len()
        });
        symbols | standing << MAX_SYMBOLS | (start as u64) << (MAX_SYMBOLS + 2)
    }
}

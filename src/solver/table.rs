//! Words of one length, laid out so that a guess splits them quickly.

use std::cmp::Reverse;

use super::position::{Error, keys};
use crate::words::LetterRules;

/// A word, as its row in a [`Table`].
pub type Word = u32;

pub struct Table {
    /// The letters in use, sorted. A letter is its index here.
    pub alphabet: Vec<char>,
    /// For each word, a bit for each letter that it has.
    letters: Vec<u64>,
    /// For each letter and word, a bit for each place where the word has it.
    places: Vec<Vec<u64>>,
}

impl Table {
    pub fn new(words: &[&str], rules: &LetterRules) -> Result<Self, Error> {
        let mut alphabet: Vec<char> = words.iter().flat_map(|word| keys(word, rules)).collect();
        alphabet.sort_unstable();
        alphabet.dedup();
        if alphabet.len() > 64 {
            return Err(Error::HugeAlphabet);
        }
        let mut letters = vec![0; words.len()];
        let mut places = vec![vec![0; words.len()]; alphabet.len()];
        for (row, word) in words.iter().enumerate() {
            for (place, key) in keys(word, rules).enumerate() {
                let letter = alphabet.partition_point(|&earlier| earlier < key);
                letters[row] |= 1 << letter;
                places[letter][row] |= 1 << place;
            }
        }
        Ok(Self { alphabet, letters, places })
    }

    pub fn everything(&self) -> Vec<Word> {
        (0..self.letters.len() as Word).collect()
    }

    pub fn has(&self, word: Word, letter: usize) -> bool {
        self.letters[word as usize] >> letter & 1 == 1
    }

    /// The letters that tell some of these words apart, with how many words have each: the most
    /// frequent first, then alphabetical. A letter already guessed is never among them.
    pub fn useful(&self, words: &[Word]) -> Vec<(usize, usize)> {
        let mut counts = [0; 64];
        for &word in words {
            let mut letters = self.letters[word as usize];
            while letters != 0 {
                counts[letters.trailing_zeros() as usize] += 1;
                letters &= letters - 1;
            }
        }
        let splits = |&(letter, count): &(usize, usize)| {
            let places = |word: &Word| self.places[letter][*word as usize];
            count > 0
                && (count < words.len() || words.iter().any(|w| places(w) != places(&words[0])))
        };
        let counts = counts[..self.alphabet.len()].iter().copied().enumerate();
        let mut useful = Vec::with_capacity(self.alphabet.len());
        useful.extend(counts.filter(splits));
        useful.sort_unstable_by_key(|&(letter, count)| (Reverse(count), letter));
        useful
    }

    /// Sorts words into the families that answer `letter` alike. The family that lacks it is first.
    pub fn families<'a>(
        &'a self,
        words: &'a mut [Word],
        letter: usize,
    ) -> impl Iterator<Item = &'a [Word]> {
        let places = move |word: &Word| self.places[letter][*word as usize];
        words.sort_unstable_by_key(places);
        words.chunk_by(move |a, b| places(a) == places(b))
    }

    /// Plays the most frequent letter to the end, and reports the misses on each word.
    pub fn greedy(&self, words: &[Word], misses: usize, report: &mut impl FnMut(usize, usize)) {
        let Some(&(letter, _)) = self.useful(words).first() else {
            return words.iter().for_each(|&word| report(word as usize, misses));
        };
        for family in self.families(&mut words.to_vec(), letter) {
            self.greedy(family, misses + usize::from(!self.has(family[0], letter)), report);
        }
    }
}

//! The guesser: a branch-and-bound search for the letter that loses the fewest words.

use rand::prelude::*;
use rustc_hash::FxHashMap;

use super::table::{Table, Word};

/// How many letters the search tries in each position, the most frequent first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Effort {
    /// One.
    Greedy,
    /// Five, and fewer while more than six lives are left.
    #[default]
    Quick,
    /// All.
    Exact,
}

impl Effort {
    fn breadth(self, lives: usize) -> usize {
        match (self, lives) {
            (Self::Exact, _) => usize::MAX,
            (Self::Quick, ..=6) => 5,
            (Self::Quick, 7..=8) => 2,
            _ => 1,
        }
    }
}

/// The memo is emptied at this size, which keeps each core under 300 MB.
const MEMO_ENTRIES: usize = 7_000_000;

/// What is known of the words lost in a position.
#[derive(Clone, Copy)]
enum Known {
    Exactly(u32),
    AtLeast(u32),
}

pub struct Search<'a> {
    table: &'a Table,
    effort: Effort,
    /// A random number for each word. Their sum, with the lives, names a position in the memo.
    marks: Vec<u64>,
    memo: FxHashMap<u64, Known>,
}

impl<'a> Search<'a> {
    pub fn new(table: &'a Table, effort: Effort) -> Self {
        let marks = StdRng::seed_from_u64(0).random_iter().take(table.everything().len());
        Self { table, effort, marks: marks.collect(), memo: FxHashMap::default() }
    }

    /// The letter to play, if any tells these words apart, and how many of them it loses.
    pub fn best(&mut self, words: &[Word], lives: usize) -> (Option<usize>, u32) {
        self.choose(words, lives.max(1), u32::MAX)
    }

    /// Plays [`Self::best`] against each word, and counts the wins.
    pub fn play(&mut self, words: &[Word], lives: usize) -> usize {
        if lives == 0 {
            return 0;
        }
        let (Some(letter), _) = self.best(words, lives) else { return words.len() };
        let table = self.table;
        let play =
            |family: &[Word]| self.play(family, lives - usize::from(!table.has(family[0], letter)));
        table.families(&mut words.to_vec(), letter).map(play).sum()
    }

    /// The words lost if that is below `bound`; otherwise a lower limit that reaches `bound`.
    fn lost_below(&mut self, words: &[Word], lives: usize, bound: u32) -> u32 {
        if lives == 0 {
            return words.len() as u32;
        } else if words.len() <= lives {
            // Each miss rules out a word, so the last one is reached alive.
            return 0;
        }
        let mark = |sum: u64, word: &Word| sum.wrapping_add(self.marks[*word as usize]);
        let name = words.iter().fold(lives as u64, mark);
        match self.memo.get(&name) {
            Some(&Known::Exactly(lost)) => return lost,
            Some(&Known::AtLeast(lost)) if lost >= bound => return lost,
            _ => {}
        }
        let lost = self.choose(words, lives, bound).1;
        if self.memo.len() >= MEMO_ENTRIES {
            self.memo.clear();
        }
        let known = if lost < bound { Known::Exactly(lost) } else { Known::AtLeast(lost) };
        self.memo.insert(name, known);
        lost
    }

    /// The first letter that loses the fewest words, with that number; or no letter and `bound`.
    fn choose(&mut self, words: &[Word], lives: usize, mut bound: u32) -> (Option<usize>, u32) {
        let useful = self.table.useful(words);
        let breadth = match useful.first() {
            None => return (None, 0),
            // A letter in every word costs nothing and can only help.
            Some(&(_, count)) if count == words.len() => 1,
            Some(_) => self.effort.breadth(lives),
        };
        let mut best = None;
        for &(letter, count) in useful.iter().take(breadth) {
            // On the last life every word without the letter is lost, and rarer letters lose more.
            if lives == 1 && (words.len() - count) as u32 >= bound {
                break;
            }
            let lost = self.lost_by(letter, words, lives, bound);
            if lost < bound {
                (best, bound) = (Some(letter), lost);
            }
            if bound == 0 {
                break;
            }
        }
        (best, bound)
    }

    fn lost_by(&mut self, letter: usize, words: &[Word], lives: usize, bound: u32) -> u32 {
        let table = self.table;
        // The miss loses the most, so it is tried first and often settles the matter alone.
        let mut family = Vec::with_capacity(words.len());
        family.extend(words.iter().filter(|&&word| !table.has(word, letter)));
        let mut lost = self.lost_below(&family, lives - 1, bound);
        if lost >= bound || words.len() - family.len() <= lives {
            return lost;
        }
        family.clear();
        family.extend(words.iter().filter(|&&word| table.has(word, letter)));
        for family in table.families(&mut family, letter) {
            lost += self.lost_below(family, lives, bound - lost);
            if lost >= bound {
                break;
            }
        }
        lost
    }
}

//! The accepted words as a graph with shared endings, compiled by `build.rs` and read in place.
//!
//! The graph is an array of 64-bit edges, the first of which leads to the root. An edge describes
//! the node it leads to: bits 0 to 25 are the letters that leave it, bits 26 and 27 its
//! [`Standing`] (0 if no word ends there), and the upper half is where its own edges start, in
//! alphabetical order. A walk therefore learns which letters of a rack go on with a single AND,
//! and never reads an edge that it cannot take.

const ALPHABET: u32 = (1 << 26) - 1;

/// What an accepted word may be used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    /// Counts when typed, but is never shown.
    Unlisted,
    Listed,
    /// Familiar enough to be asked for.
    Common,
}

#[derive(Clone, Copy)]
struct Edge(u64);

impl Edge {
    fn letters(self) -> u32 {
        self.0 as u32 & ALPHABET
    }

    fn standing(self) -> Option<Standing> {
        use Standing::*;
        [None, Some(Unlisted), Some(Listed), Some(Common)][self.0 as usize >> 26 & 3]
    }
}

#[derive(Clone, Copy)]
pub struct Graph(&'static [[u8; 8]]);

impl Graph {
    pub fn new(bytes: &'static [u8]) -> Self {
        Self(bytes.as_chunks().0)
    }

    fn edge(self, index: usize) -> Edge {
        Edge(u64::from_le_bytes(self.0[index]))
    }

    fn follow(self, edge: Edge, bit: u32) -> Edge {
        self.edge((edge.0 >> 32) as usize + (edge.letters() & (bit - 1)).count_ones() as usize)
    }

    /// Looks up a word in plain spelling, with one read for each letter.
    pub fn standing(self, word: &str) -> Option<Standing> {
        let step = |edge: Edge, letter: u8| {
            let bit = letter.is_ascii_lowercase().then(|| 1 << (letter - b'a'))?;
            (edge.letters() & bit != 0).then(|| self.follow(edge, bit))
        };
        word.bytes().try_fold(self.edge(0), step)?.standing()
    }

    /// Calls `found` with each word that a rack spells, in alphabetical order. `?` is a blank
    /// tile; anything else but a to z is ignored.
    pub fn spell(self, rack: &str, found: impl FnMut(&str, Standing)) {
        let mut walk =
            Walk { graph: self, counts: [0; 32], word: String::with_capacity(32), found };
        let mut held = 0;
        for letter in rack.bytes().filter(u8::is_ascii_lowercase) {
            walk.counts[usize::from(letter - b'a')] += 1;
            held |= 1 << (letter - b'a');
        }
        walk.from(self.edge(0), held, rack.matches('?').count());
    }

    /// The words of at least `shortest` letters and at least this standing that a rack spells,
    /// longest first and then alphabetical.
    pub fn anagrams(self, rack: &str, shortest: usize, least: Standing) -> Vec<String> {
        let mut words = self.spelled(rack, shortest, least);
        words.sort_by_key(|word| std::cmp::Reverse(word.len()));
        words
    }

    /// Every word of at least this standing, in alphabetical order.
    pub fn all(self, least: Standing) -> Vec<String> {
        self.spelled(&"?".repeat(64), 1, least)
    }

    fn spelled(self, rack: &str, shortest: usize, least: Standing) -> Vec<String> {
        let mut words = Vec::new();
        self.spell(rack, |word, standing| {
            if word.len() >= shortest && standing >= least {
                words.push(word.to_owned());
            }
        });
        words
    }
}

struct Walk<F> {
    graph: Graph,
    counts: [u32; 32],
    word: String,
    found: F,
}

impl<F: FnMut(&str, Standing)> Walk<F> {
    fn from(&mut self, edge: Edge, held: u32, blanks: usize) {
        let mut open = edge.letters() & if blanks > 0 { ALPHABET } else { held };
        while open != 0 {
            let letter = open.trailing_zeros() as usize;
            let bit = 1 << letter;
            open ^= bit;
            let next = self.graph.follow(edge, bit);
            // A blank is spent only where the letter is missing, so each word is met once.
            let real = u32::from(held & bit != 0);
            let blanks = blanks - (1 - real as usize);
            let held = if self.counts[letter] == 1 { held ^ bit } else { held };
            let goes_on = blanks > 0 || next.letters() & held != 0;
            if !goes_on && next.standing().is_none() {
                continue;
            }
            self.word.push((b'a' + letter as u8).into());
            if let Some(standing) = next.standing() {
                (self.found)(&self.word, standing);
            }
            if goes_on {
                self.counts[letter] -= real;
                self.from(next, held, blanks);
                self.counts[letter] += real;
            }
            self.word.pop();
        }
    }
}

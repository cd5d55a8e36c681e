//! What is proven about positions, in a table of fixed size that all cores share.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// An entry is the top 40 bits of a position's name, whether its number is exact, and the number.
const NAME: u64 = !0 << 24;
const EXACT: u64 = 1 << 23;

/// What is known of the words lost in a position.
#[derive(Clone, Copy)]
pub enum Known {
    Exactly(u32),
    AtLeast(u32),
}

/// A new entry takes the place of an old one, which can be proven again.
pub struct Memo(Vec<AtomicU64>);

impl Memo {
    /// It has room for at least so many entries of 8 bytes.
    pub fn new(entries: usize) -> Self {
        Self((0..entries.next_power_of_two()).map(|_| AtomicU64::new(0)).collect())
    }

    pub fn get(&self, name: u64) -> Known {
        let entry = self.place(name).load(Relaxed);
        let lost = (entry & (EXACT - 1)) as u32;
        if entry & NAME != name & NAME {
            Known::AtLeast(0)
        } else if entry & EXACT != 0 {
            Known::Exactly(lost)
        } else {
            Known::AtLeast(lost)
        }
    }

    pub fn set(&self, name: u64, known: Known) {
        let (flag, lost) = match known {
            Known::Exactly(lost) => (EXACT, u64::from(lost)),
            Known::AtLeast(lost) => (0, u64::from(lost)),
        };
        if lost < EXACT {
            self.place(name).store(name & NAME | flag | lost, Relaxed);
        }
    }

    fn place(&self, name: u64) -> &AtomicU64 {
        &self.0[name as usize & (self.0.len() - 1)]
    }
}

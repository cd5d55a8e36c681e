//! The clock of a timed round, which runs only while its board is on show.

use std::time::{Duration, Instant};

/// The clock is looked at each second. A longer gap was spent on another screen, or suspended.
const LONGEST_GAP: Duration = Duration::from_millis(1500);

pub struct Clock {
    pub left: Duration,
    seen: Instant,
}

impl Clock {
    pub fn start(left: Duration) -> Self {
        Self { left, seen: Instant::now() }
    }

    pub fn run(&mut self) {
        *self = Self::start(self.left.saturating_sub(self.seen.elapsed().min(LONGEST_GAP)));
    }

    /// How soon it shows another second.
    pub fn next_second(&self) -> Duration {
        Duration::from_millis(u64::from(self.left.subsec_millis()) + 1)
    }
}

//! How often each total from 2 to 12 has come up.

use serde::Serialize;

use super::roll::ways;
use crate::kit::{Bar, Chart};

#[derive(Default)]
pub struct Histogram([usize; 11]);

impl Histogram {
    pub fn of(totals: impl Iterator<Item = usize>) -> Self {
        let mut histogram = Self::default();
        for total in totals {
            if let Some(count) = histogram.0.get_mut(total.wrapping_sub(2)) {
                *count += 1;
            }
        }
        histogram
    }

    pub fn chart(&self) -> Chart {
        let rolls: usize = self.0.iter().sum();
        let bar = |(total, value): (usize, usize)| Bar {
            label: total.to_string(),
            value,
            expected: Some(rolls as f64 * ways(total) as f64 / 36.0),
        };
        Chart {
            title: t!("dice-name"),
            lines: vec![t!("dice-totals", rolls = rolls)],
            bars: (2..).zip(self.0).map(bar).collect(),
        }
    }
}

impl Serialize for Histogram {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map((2..).zip(self.0))
    }
}

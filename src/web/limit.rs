//! Rate limits. Each applies to a browser, and more generously to an address, which a whole
//! school may share.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

/// The most visitors that a limit remembers.
const MAX_VISITORS: usize = 20_000;

pub struct Limits {
    pub requests: Limit,
    /// Room codes that were not found.
    pub wrong_codes: Limit,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            requests: Limit::new(
                Rate { burst: 2_000.0, each_second: 200.0 },
                Rate { burst: 10_000.0, each_second: 3_000.0 },
            ),
            wrong_codes: Limit::new(
                Rate { burst: 30.0, each_second: 0.1 },
                Rate { burst: 300.0, each_second: 1.0 },
            ),
        }
    }
}

#[derive(Clone, Copy)]
struct Rate {
    burst: f64,
    each_second: f64,
}

pub struct Limit {
    rates: [Rate; 2],
    /// For each browser and address: what it had spent, and when.
    spent: Mutex<HashMap<String, (f64, Instant)>>,
}

impl Limit {
    fn new(browser: Rate, address: Rate) -> Self {
        Self { rates: [browser, address], spent: Mutex::default() }
    }

    /// Whether a visitor is within the limit; if so, `cost` is counted against it. A browser that
    /// is over its own limit spends nothing of its address's.
    pub fn allows(&self, owner: &str, address: IpAddr, cost: f64) -> bool {
        let (mut spent, now) =
            (self.spent.lock().unwrap_or_else(PoisonError::into_inner), Instant::now());
        if spent.len() >= MAX_VISITORS {
            // Browsers are free to make, so they are forgotten first.
            spent.retain(|name, (_, at)| name.contains('.') && at.elapsed().as_secs() < 600);
        }
        let names = [owner.to_owned(), address.to_string()];
        let levels = [0, 1].map(|at| {
            let drained = |(level, then): &(f64, Instant)| {
                level - self.rates[at].each_second * (now - *then).as_secs_f64()
            };
            spent.get(&names[at]).map_or(0.0, drained).max(0.0)
        });
        let allowed = (0..2).all(|at| levels[at] + 1.0 <= self.rates[at].burst);
        if allowed {
            spent.extend(names.into_iter().zip(levels.map(|level| (level + cost, now))));
        }
        allowed
    }
}

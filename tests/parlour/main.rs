//! All the tests that use Parlour from outside, as one program so that they link once.

mod browser;
mod dailies;
mod hangman;
mod lessons;
mod lists;
mod properties;
mod rooms;
mod saving;
mod scramble;
#[cfg(unix)]
mod screens;
mod solver;
mod sprite;
#[path = "../support/mod.rs"]
mod support;
mod tools;
mod words;

use parlour::session::{Order, Player, Session};
use parlour::store::Store;

/// The same cases on every run.
fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(7);
    proptest::test_runner::Config {
        cases,
        rng_seed,
        failure_persistence: None,
        ..Default::default()
    }
}

fn player(seed: u64) -> Player {
    Player::new(Store::in_memory(), Player::LOCAL, Some(seed))
}

fn start(order: &Order, seed: u64) -> Session {
    player(seed).start(order).unwrap()
}

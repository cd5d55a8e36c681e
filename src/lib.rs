//! Hangman, Word Scramble and Over/Under 7, and the small engine that draws them.
//!
//! The library is [`sprite`]. With `default-features = false` nothing else is built. The other
//! modules are the inside of the `parlour` program, and may change in any release.

#[deny(missing_docs)]
pub mod sprite;

#[cfg(feature = "games")]
pub mod art;
#[cfg(feature = "games")]
pub mod cli;
#[cfg(feature = "games")]
pub mod games;
#[cfg(feature = "games")]
pub mod line;
#[cfg(feature = "games")]
pub mod lists;
#[cfg(feature = "games")]
pub mod session;
#[cfg(feature = "games")]
pub mod solver;
#[cfg(feature = "games")]
pub mod store;
#[cfg(feature = "games")]
pub mod text;
#[cfg(feature = "games")]
pub mod tui;
#[cfg(feature = "games")]
pub mod web;
#[cfg(feature = "games")]
pub mod words;

#[cfg(doctest)]
#[doc = include_str!("../docs/sprites.md")]
struct GuideCompiles;

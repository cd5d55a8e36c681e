//! Hangman, Word Scramble, Spell it and Over/Under 7, and the small engine that draws them.
//!
//! The library is [`sprite`]. With `default-features = false` nothing else is built. The other
//! modules are the inside of the `parlour` program, and may change in any release.
//! `docs/architecture.md` is their map.

#[deny(missing_docs)]
pub mod sprite;

#[cfg(feature = "games")]
#[macro_use]
pub mod messages;

#[cfg(feature = "games")]
pub mod art;
#[cfg(feature = "games")]
pub mod classes;
#[cfg(feature = "games")]
pub mod files;
#[cfg(feature = "games")]
pub mod games;
#[cfg(feature = "games")]
pub mod kit;
#[cfg(feature = "games")]
pub mod lists;
#[cfg(feature = "games")]
pub mod pages;
#[cfg(feature = "games")]
pub mod resources;
#[cfg(feature = "games")]
pub mod rooms;
#[cfg(feature = "games")]
pub mod session;
#[cfg(feature = "games")]
pub mod solver;
#[cfg(feature = "games")]
pub mod spreadsheet;
#[cfg(feature = "games")]
pub mod store;
#[cfg(feature = "games")]
pub mod text;
#[cfg(feature = "games")]
pub mod words;
#[cfg(feature = "games")]
pub mod worksheet;

/// Whether this is the site's first download. It answers no request that takes time, so the
/// compiler leaves out the file readers and all else that only those need.
#[cfg(feature = "games")]
const IS_STARTER: bool = cfg!(all(feature = "starter", target_family = "wasm"));

// The hosts.
#[cfg(all(feature = "games", not(target_family = "wasm")))]
pub mod cli;
#[cfg(all(feature = "games", not(target_family = "wasm")))]
pub mod line;
#[cfg(all(feature = "games", not(target_family = "wasm")))]
pub mod server;
#[cfg(all(feature = "games", not(target_family = "wasm")))]
pub mod terminal;
#[cfg(all(feature = "games", target_family = "wasm"))]
pub mod worker;

#[cfg(all(doctest, feature = "desktop"))]
#[doc = include_str!("../docs/sprites.md")]
struct GuideCompiles;

//! Moving statistics between machines, as a JSON file of results.

use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::games::{Tally, hangman};
use crate::store::{self, Finished, Store};
use crate::text::{self, MB};

const VERSION: u32 = 1;
/// The largest file to import, about two million results.
pub const MAX_BYTES: usize = 256 * MB;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Text(#[from] text::Error),
    #[error(transparent)]
    Store(#[from] store::Error),
    #[error("it is not a whole file from `parlour stats export` (see line {0})")]
    Malformed(usize),
    #[error("it is from a newer Parlour; upgrade to import it")]
    Newer,
    #[error("result {0} in it is impossible")]
    Impossible(usize),
    #[error("another kind of file has that name, and was left as it is")]
    Occupied,
    #[error("it cannot be written ({})", .0.kind())]
    Unwritable(#[from] std::io::Error),
}

#[derive(Serialize, Deserialize)]
struct Export<R> {
    parlour_statistics: u32,
    results: R,
}

/// Writes an owner's results, and counts them. Only an earlier export is ever overwritten.
pub fn export(store: &Store, owner: &str, path: &Path) -> Result<usize, Error> {
    if path.metadata().is_ok_and(|file| file.is_file() && file.len() > 0) && read(path).is_err() {
        return Err(Error::Occupied);
    }
    let results = store.results(owner)?;
    let export = Export { parlour_statistics: VERSION, results: &results };
    std::fs::write(path, serde_json::to_string(&export).map_err(std::io::Error::from)? + "\n")?;
    Ok(results.len())
}

/// Reads and checks a whole export.
pub fn read(path: &Path) -> Result<Vec<Finished>, Error> {
    let text = text::decode(&text::read(path, MAX_BYTES)?)?;
    let malformed = |error: serde_json::Error| Error::Malformed(error.line());
    let head: Export<serde::de::IgnoredAny> = serde_json::from_str(&text).map_err(malformed)?;
    if head.parlour_statistics > VERSION {
        return Err(Error::Newer);
    }
    let Export::<Vec<Finished>> { results, .. } = serde_json::from_str(&text).map_err(malformed)?;
    match results.iter().position(|result| !is_possible(result)) {
        Some(index) => Err(Error::Impossible(index + 1)),
        None => Ok(results),
    }
}

fn is_possible(Finished { id, record, .. }: &Finished) -> bool {
    let scores = match record.game {
        Tally::Hangman | Tally::TwoPlayer => 0..=hangman::MAX_LIVES as u32,
        Tally::Scramble | Tally::ScrambleLesson => 0..=u32::MAX,
        Tally::Dice => 2..=12,
    };
    let harmless = !record.word.contains(|c: char| c.is_control() || text::is_control(c));
    scores.contains(&record.score) && harmless && record.word.len() <= 1000 && id.len() <= 100
}

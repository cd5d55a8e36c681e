//! Moving statistics between machines, as a JSON file of results.

use std::collections::HashSet;
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::files;
use crate::store::Finished;
use crate::text::{self, MB};

const VERSION: u32 = 2;
/// The largest file to import, about two million results.
pub const MAX_BYTES: usize = 256 * MB;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Text(#[from] text::Error),
    #[error(transparent)]
    File(#[from] files::Error),
    #[error("{}", t!("export-malformed", line = .0))]
    Malformed(usize),
    #[error("{}", t!("export-newer"))]
    Newer,
    #[error("{}", t!("export-impossible", nth = .0))]
    Impossible(usize),
    #[error("{}", t!("export-would-lose", results = .0))]
    WouldLose(usize),
}

#[derive(Serialize, Deserialize)]
struct Export<R> {
    parlour_statistics: u32,
    results: R,
}

/// Writes some results. It replaces only an earlier export, all of whose results are among them.
pub fn export(results: &[Finished], path: &Path) -> Result<(), Error> {
    if files::has_contents(path) {
        let earlier = read(path).or(Err(files::Error::Occupied))?;
        let ours: HashSet<_> = results.iter().map(|result| &result.id).collect();
        let lacking = earlier.iter().filter(|result| !ours.contains(&result.id)).count();
        if lacking > 0 {
            return Err(Error::WouldLose(lacking));
        }
    }
    let export = Export { parlour_statistics: VERSION, results };
    let json = serde_json::to_string(&export).expect("results are plain data") + "\n";
    Ok(files::replace(path, json.as_bytes())?)
}

/// Reads and checks a whole export.
pub fn read(path: &Path) -> Result<Vec<Finished>, Error> {
    let text = text::decode(&text::read(path, MAX_BYTES)?)?;
    let malformed = |error: serde_json::Error| Error::Malformed(error.line());
    let head: Export<serde::de::IgnoredAny> = serde_json::from_str(&text).map_err(malformed)?;
    if head.parlour_statistics > VERSION {
        return Err(Error::Newer);
    }
    let export: Export<Vec<Finished>> = serde_json::from_str(&text).map_err(malformed)?;
    let mut results = export.results;
    if let Some(index) = results.iter().position(|result| !is_possible(result)) {
        return Err(Error::Impossible(index + 1));
    }
    if export.parlour_statistics == 1 {
        // Version 1 did not record giving up, but only that loses a round without a miss.
        for Finished { record, .. } in &mut results {
            record.gave_up = record.game == "hangman" && !record.won && record.score == 0;
        }
    }
    Ok(results)
}

pub(super) fn is_possible(Finished { id, record, .. }: &Finished) -> bool {
    let harmless = !record.word.contains(|c: char| c.is_control() || text::is_control(c));
    super::stats::is_possible(record) && harmless && record.word.len() <= 1000 && id.len() <= 100
}

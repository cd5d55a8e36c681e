//! Vocabulary lists, as people really save them. `docs/lists.md` describes each kind.
//!
//! Every reader turns its kind of file into [`rows::Rows`]; `columns` finds the words and hints
//! in those; and [`List::add`] decides what can be played.

mod anki;
mod columns;
mod delimited;
mod headings;
mod kvtml;
mod markers;
mod plain;
mod rows;
mod typed;
mod workbook;
pub mod worksheet;
mod xml;

use std::collections::HashMap;
use std::path::Path;

use serde::Serialize;

use crate::text::{self, MB, count};
use crate::words::letters;

pub const MAX_BYTES: usize = 32 * MB;
pub const MAX_ROWS: usize = 250_000;
/// The longest entry, in characters.
pub const MAX_WORD: usize = 60;
/// The longest hint, in characters.
pub const MAX_HINT: usize = 500;

/// The lists that come with Parlour: a name, and the file's text.
pub const SAMPLES: [(&str, &str); 4] = [
    ("Space", include_str!("../../samples/space.txt")),
    ("Tricky spellings", include_str!("../../samples/spelling.txt")),
    ("French food", include_str!("../../samples/french-food.csv")),
    ("Greek animals", include_str!("../../samples/greek-animals.tsv")),
];

/// Why a file gave no list.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Text(text::Error),
    #[error("it is not UTF-8 (line {0}); save it as \"CSV UTF-8\", or give the workbook itself")]
    NotUtf8(usize),
    #[error("it is {0}; save it as plain text, CSV, xlsx or ods")]
    OtherFormat(&'static str),
    #[error("its XML is broken at line {0} ({1})")]
    BrokenXml(usize, String),
    #[error("the workbook is damaged ({0})")]
    Damaged(String),
    #[error("it holds more than the limit of {0}")]
    TooMuch(String),
    #[error("the separator or the columns that it declares (line {0}) do not fit it")]
    BadSetting(usize),
    #[error("it has no words to play{0}")]
    NoEntries(String),
}

impl From<text::Error> for Error {
    fn from(error: text::Error) -> Self {
        if let text::Error::NotUtf8(line) = error { Self::NotUtf8(line) } else { Self::Text(error) }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Entry {
    pub word: String,
    pub hint: Option<String>,
}

/// Something to tell about a line of the file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Remark {
    pub line: usize,
    pub reason: String,
    /// The start of what stands there.
    pub text: String,
}

/// What was understood of a file, in file order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct List {
    /// At least one.
    pub entries: Vec<Entry>,
    /// The lines left out.
    pub skipped: Vec<Remark>,
    /// What was altered, or taken in one of several possible ways.
    pub notes: Vec<Remark>,
}

impl List {
    pub fn read(path: &Path, swap: bool) -> Result<Self, Error> {
        Self::parse(&text::read(path, MAX_BYTES)?, swap)
    }

    /// Reads any kind of list. `swap` exchanges words and hints.
    pub fn parse(bytes: &[u8], swap: bool) -> Result<Self, Error> {
        let rows = match bytes {
            [b'P', b'K', 3, 4, ..] => workbook::read(bytes)?,
            [0xd0, 0xcf, 0x11, 0xe0, ..] => {
                return Err(Error::OtherFormat("an old or password-protected Office file"));
            }
            _ if bytes.starts_with(b"%PDF-") => return Err(Error::OtherFormat("a PDF")),
            _ if bytes.starts_with(b"{\\rtf") => return Err(Error::OtherFormat("rich text")),
            _ => match text::decode(bytes)? {
                text if kvtml::is_xml(&text) => kvtml::read(&text)?,
                text => {
                    let (text, headings) = plain::without_markdown(&text);
                    let mut rows = if anki::is_export(&text) {
                        anki::read(&text)?
                    } else {
                        plain::read(&text)?
                    };
                    rows.remarks.skipped.extend(headings.skipped);
                    rows
                }
            },
        };
        let (pairs, mut list) = columns::find(rows);
        let mut seen = HashMap::with_capacity(pairs.len());
        for columns::Pair { line, word, hint } in pairs {
            let (word, hint) = if swap { (hint, word) } else { (word, hint) };
            list.add(line, &word, &hint, &mut seen);
        }
        list.skipped.sort_by_key(|remark| remark.line);
        list.notes.sort_by_key(|remark| remark.line);
        if list.entries.is_empty() {
            let why =
                list.skipped.last().map(|last| format!(" (line {}: {})", last.line, last.reason));
            return Err(Error::NoEntries(why.unwrap_or_default()));
        }
        Ok(list)
    }

    fn add(&mut self, line: usize, raw: &str, raw_hint: &str, seen: &mut HashMap<String, usize>) {
        let (word, mut hint) = (text::tidy(raw), text::tidy(raw_hint));
        let crowded = word.len() > 16 * MAX_WORD;
        if word.is_empty() {
            return self.skip(line, "no word", &hint);
        } else if letters::letters(&word).next().is_none() {
            return self.skip(line, "no letters", &word);
        } else if crowded || word.len() > MAX_WORD && letters::tiles(&word).count() > MAX_WORD {
            return self.skip(line, &format!("too long: over {MAX_WORD} characters"), &word);
        } else if let Some(first) = seen.get(&word.to_lowercase()) {
            return self.skip(line, &format!("a repeat of line {first}"), &word);
        }
        if raw.contains(text::is_control) || raw_hint.contains(text::is_control) {
            self.note(line, "control characters were removed", &word);
        }
        if let Some((end, _)) = hint.char_indices().nth(MAX_HINT) {
            hint.replace_range(end.., "…");
            self.note(line, &format!("the hint was cut to {MAX_HINT} characters"), &word);
        }
        seen.insert(word.to_lowercase(), line);
        self.entries.push(Entry { word, hint: Some(hint).filter(|hint| !hint.is_empty()) });
    }

    fn skip(&mut self, line: usize, reason: &str, text: &str) {
        self.skipped.push(Remark { line, reason: reason.into(), text: text::excerpt(text) });
    }

    fn note(&mut self, line: usize, reason: &str, text: &str) {
        self.notes.push(Remark { line, reason: reason.into(), text: text::excerpt(text) });
    }

    /// One sentence on the lines left out, if there are any.
    pub fn left_out(&self) -> Option<String> {
        let each = |remark: &Remark| format!("line {} ({})", remark.line, remark.reason);
        let some: Vec<_> = self.skipped.iter().take(3).map(each).collect();
        let more = if self.skipped.len() > 3 { ", and more" } else { "" };
        let lines = count(self.skipped.len(), "line");
        (!some.is_empty()).then(|| format!("Left out {lines}: {}{more}.", some.join(", ")))
    }
}

impl std::fmt::Display for Remark {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "Line {}: {}", self.line, self.reason)?;
        if self.text.is_empty() { Ok(()) } else { write!(f, " (\"{}\")", self.text) }
    }
}

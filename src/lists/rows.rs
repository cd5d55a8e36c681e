//! The shape that every reader gives: the filled cells of each row, within the limits.

use super::{Error, List, MAX_BYTES, MAX_ROWS};
use crate::text::MB;

const MAX_CELLS: usize = 8 * MAX_ROWS;

#[derive(Default)]
pub struct Row {
    pub line: usize,
    /// The column and text of each cell that is not blank, from left to right.
    pub cells: Vec<(usize, String)>,
    /// Whether a number or a bullet stood in front.
    pub marked: bool,
}

#[derive(Default)]
pub struct Rows {
    pub rows: Vec<Row>,
    /// Whether the file's format has said which column is which: the word, then the hint.
    pub settled: bool,
    /// The separator, if it is one that people also type inside a hint.
    pub punctuation: Option<char>,
    /// The lines that may continue the hint above: Quizlet's without a tab, and indented typed ones.
    pub continued: Vec<usize>,
    /// The reader's own remarks.
    pub remarks: List,
    cells: usize,
    bytes: usize,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.iter().find(|cell| cell.0 == column).map_or("", |cell| &cell.1)
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.1.trim())
    }

    pub fn text(&self) -> String {
        self.texts().collect::<Vec<_>>().join(", ")
    }
}

impl Rows {
    /// Rows whose first column is the word and whose second is the hint.
    pub fn settled() -> Self {
        Self { settled: true, ..Self::default() }
    }

    /// Adds a cell to the row of `line`, unless it is blank.
    pub fn put(&mut self, line: usize, column: usize, text: &str) -> Result<(), Error> {
        match self.rows.last() {
            _ if text.trim().is_empty() => Ok(()),
            Some(row) if row.line == line => self.fill(column, text),
            _ => self.pair(line, "", "").and_then(|()| self.fill(column, text)),
        }
    }

    /// Adds a row of a word and a hint. Several may share a line.
    pub fn pair(&mut self, line: usize, word: &str, hint: &str) -> Result<(), Error> {
        if self.rows.len() == MAX_ROWS {
            return Err(Error::TooMuch(format!("{MAX_ROWS} rows")));
        }
        self.rows.push(Row { line, ..Row::default() });
        let mut filled = [word, hint].into_iter().enumerate().filter(|c| !c.1.trim().is_empty());
        filled.try_for_each(|(column, text)| self.fill(column, text))
    }

    /// The same, for an entry that is surely one, as it had a number or a bullet.
    pub fn marked(&mut self, line: usize, word: &str, hint: &str) -> Result<(), Error> {
        self.pair(line, word, hint)?;
        self.rows.last_mut().expect("a row was just added").marked = true;
        Ok(())
    }

    fn fill(&mut self, column: usize, text: &str) -> Result<(), Error> {
        self.cells += 1;
        // A workbook can repeat one long text many times at no cost to its own size.
        self.bytes += text.len();
        if self.cells > MAX_CELLS {
            return Err(Error::TooMuch(format!("{MAX_CELLS} cells")));
        } else if self.bytes > MAX_BYTES {
            return Err(Error::TooMuch(format!("{} MB of text", MAX_BYTES / MB)));
        }
        self.rows.last_mut().expect("a row was begun").cells.push((column, text.into()));
        Ok(())
    }
}

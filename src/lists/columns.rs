//! Finding the words and the hints among a file's rows.

use super::headings::{self, HINT, WORD, has_letters, is_named};
use super::markers::unmarked;
use super::rows::{Row, Rows};
use super::{List, typed};

pub struct Pair {
    pub line: usize,
    pub word: String,
    pub hint: String,
}

struct Columns {
    word: usize,
    hint: Option<usize>,
    /// What joins the cells beyond the hint to it, if they are only its overflow.
    overflow: Option<char>,
}

/// The word and hint of each row, and an empty list that holds the remarks so far.
pub fn find(file: Rows) -> (Vec<Pair>, List) {
    let Rows { rows, settled, punctuation, continued, remarks: mut list, .. } = file;
    if settled {
        let pair =
            |row: &Row| Pair { line: row.line, word: row.cell(0).into(), hint: row.cell(1).into() };
        return (rows.iter().map(pair).collect(), list);
    }
    let (titles, headed) = headings::find(&rows);
    let (header, body) = (headed.then(|| &rows[titles]), &rows[titles + usize::from(headed)..]);
    rows[..titles].iter().for_each(|row| list.skip(row.line, "a title", &row.text()));
    header.inspect(|row| list.note(row.line, "taken as the header", &row.text()));

    let columns = Columns::choose(header, body, punctuation);
    let mut unused = None;
    let mut pairs: Vec<Pair> = Vec::with_capacity(body.len());
    for row in body {
        let continues = !headed && continued.binary_search(&row.line).is_ok();
        let lone = row.cells.len() == 1 && !row.marked;
        if let Some(above) = pairs.last_mut().filter(|_| continues) {
            above.hint.extend([" ", row.cell(0)]);
            list.note(row.line, "taken to continue the hint above", row.cell(0));
        } else if header.is_some_and(|header| header.texts().eq(row.texts())) {
            list.skip(row.line, "a repeat of the header", &row.text());
        } else if lone && body.len() > 1 && row.texts().all(headings::reads_as_title) {
            list.skip(row.line, "a title", &row.text());
        } else {
            let (pair, spare) = columns.read(row);
            unused = unused.or(spare.map(|text| (row.line, text)));
            match pair.word.is_empty() && pair.hint.is_empty() {
                true => list.skip(row.line, "no word", &row.text()),
                false => pairs.push(pair),
            }
        }
    }
    unused
        .inspect(|(line, text)| list.note(*line, "only the word and hint columns are used", text));
    (pairs, list)
}

impl Columns {
    /// The columns that the header names, or else the first with letters and the next with anything.
    fn choose(header: Option<&Row>, body: &[Row], punctuation: Option<char>) -> Self {
        let names = header.map_or(&[][..], |header| &header.cells);
        let named = |known: &[&str]| {
            let exact =
                |name: &&str| names.iter().find(|cell| cell.1.trim().eq_ignore_ascii_case(name));
            let loose = || names.iter().find(|cell| is_named(&cell.1, known));
            known.iter().find_map(exact).or_else(loose).map(|cell| cell.0)
        };
        let hint = named(&HINT);
        let word = named(&WORD).filter(|&word| Some(word) != hint).unwrap_or_else(|| {
            let first = |row: &Row| {
                let wordy = |cell: &&(usize, String)| Some(cell.0) != hint && has_letters(&cell.1);
                row.cells.iter().find(wordy).map(|cell| cell.0)
            };
            let mut firsts: Vec<_> = body.iter().filter_map(first).collect();
            firsts.sort_unstable();
            firsts.get(firsts.len().saturating_sub(1) / 2).copied().unwrap_or(0)
        });
        let cells = || body.iter().flat_map(|row| &row.cells);
        let after = || cells().map(|cell| cell.0).filter(|&column| column > word).min();
        let before =
            || cells().find(|cell| cell.0 < word && has_letters(&cell.1)).map(|cell| cell.0);
        let hint = hint.or_else(after).or_else(|| header.and_then(|_| before()));

        // A hint overflows at its own unquoted commas, or when tabs were typed to line it up.
        let overflows = hint.is_some_and(|hint| match header {
            Some(_) => names.last().is_some_and(|last| last.0 == hint),
            None => cells().all(|cell| cell.0 <= hint || cell.1.starts_with(' ')),
        });
        let aligned = header.is_none() && body.iter().all(|row| row.cells.len() <= 2);
        Self { word, hint, overflow: punctuation.filter(|_| overflows).or(aligned.then_some(' ')) }
    }

    /// A row's pair, and some text in it that is neither word nor hint.
    fn read<'a>(&self, row: &'a Row) -> (Pair, Option<&'a str>) {
        let (mut word, mut hint, mut spare) = ("", String::new(), None);
        for (column, text) in &row.cells {
            match (self.overflow, self.hint) {
                _ if *column == self.word => {
                    word = unmarked(text).filter(|_| !row.marked).unwrap_or(text)
                }
                (_, Some(at)) if *column == at => hint.clone_from(text),
                (Some(mark), Some(at)) if *column > at => {
                    hint.extend([mark].into_iter().chain(text.chars()))
                }
                _ if has_letters(text) => spare = Some(text.as_str()),
                _ => {}
            }
        }
        // A typed list may have been pasted into one column.
        if self.hint.is_none() && typed::is_dashed(word) {
            let parts = typed::split(word);
            (word, hint) = (parts.0, parts.1.into());
        }
        (Pair { line: row.line, word: word.into(), hint }, spare)
    }
}

//! The entries of a list that was kept in format version 1, which stored only its file.
//!
//! Version 1 read the first sheet whole, knew few headers, and took the leftmost columns. Its
//! maker saw that reading and kept it, so a cleverer one must not take its place.

use super::grid::{Grid, Manner, Row, Source};
use super::names::has_letters;
use super::sheet::Sheet;
use super::top::{self, Verdict};
use super::{Choices, Error, Header, Pair, formats};

/// The headers that it knew, the likeliest first.
const WORD: &str = "word term front vocabulary vocab spelling keyword wort palabra mot";
const HINT: &str = "hint definition meaning clue back translation def description bedeutung \
                    definición définition";
/// Those that made a header without one of the other kind.
const ALONE: &str = "word term hint definition meaning clue";
const EITHER: &str = "question answer english french spanish german italian portuguese latin \
                      greek russian polish chinese japanese korean arabic";

pub fn pairs(file: &[u8]) -> Result<Vec<Pair>, Error> {
    let mut sheets = formats::read(file, "", Manner::Version1)?.sheets;
    let Some(grid) = sheets.iter_mut().find(|grid| !grid.is_empty()) else { return Ok(Vec::new()) };
    grid.tables.clear();
    let sheet = Sheet::read(grid, &choices(grid))?;
    Ok(sheet.pairs.into_iter().map(|(pair, _)| pair).collect())
}

fn choices(grid: &Grid) -> Choices {
    let rows = grid.rows();
    let (titles, verdict) = top::find(grid, &rows);
    let header =
        rows.get(titles).copied().filter(|&row| verdict != Verdict::Entry && is_known(row));
    let body = &rows[titles + usize::from(header.is_some())..];

    let named_hint = header.and_then(|header| column_named(header, HINT));
    let named_word = header.and_then(|header| column_named(header, WORD));
    let word = match named_word {
        Some(word) if named_word != named_hint => word,
        _ if grid.source == Source::Pairs => 0,
        _ => first_with_letters(body, named_hint),
    };
    let columns = || body.iter().flat_map(|row| row.cells()).map(|(column, _)| column);
    let hint = named_hint
        .filter(|&hint| 4 * columns().filter(|&column| column == hint).count() > body.len());
    let hint = hint.or_else(|| columns().filter(|&column| column > word).min());
    Choices {
        word: (word + 1).to_string(),
        hint: hint.map_or(Choices::NONE.into(), |hint| (hint + 1).to_string()),
        header: match header {
            Some(header) => Header::Line(header.line),
            None if verdict == Verdict::Entry => Header::Found,
            None => Header::None,
        },
        ..Choices::default()
    }
}

fn is_known(header: Row) -> bool {
    let names_either = |cell| EITHER.split(' ').any(|name| is_named(cell, name));
    let names_both = column_named(header, WORD).and(column_named(header, HINT)).is_some();
    names_both || column_named(header, ALONE).is_some() || header.texts().all(names_either)
}

fn column_named(header: Row, names: &str) -> Option<usize> {
    let cell = names.split(' ').find_map(|name| header.cells().find(|cell| is_named(cell.1, name)));
    cell.map(|(column, _)| column)
}

/// "Words", "Hint (optional)" and "Spelling word" are names.
fn is_named(cell: &str, name: &str) -> bool {
    let label = cell.split('(').next().unwrap_or_default().trim().to_lowercase();
    let last_word = label.rsplit([' ', '_', '/']).next().unwrap_or_default();
    last_word.trim_end_matches([':', '*', 's']) == name
}

/// The column in which most rows have their first letters.
fn first_with_letters(body: &[Row], except: Option<usize>) -> usize {
    let is_wordy = |&(column, text): &(usize, &str)| Some(column) != except && has_letters(text);
    let mut firsts: Vec<_> = body.iter().filter_map(|row| row.cells().find(is_wordy)).collect();
    firsts.sort_unstable_by_key(|(column, _)| *column);
    firsts.get(firsts.len().saturating_sub(1) / 2).map_or(0, |(column, _)| *column)
}

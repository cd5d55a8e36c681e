//! How version 1 read a typed list.

use super::headings;
use crate::lists::Error;
use crate::lists::grid::Book;
use crate::lists::text::delimited::fields;
use crate::lists::text::markers::{Marker, side_by_side, without_one};

/// Gives the lines that may be more of the hint above.
pub fn read(text: &str, book: &mut Book) -> Result<Vec<usize>, Error> {
    let marker = Marker::of(text);
    let mut continuing = Vec::new();
    let mut last_marked = None;
    for field in fields(text, '\0', true, 1).filter(|field| !field.text.trim().is_empty()) {
        let (line, text) = (field.line, field.text.trim());
        let rest = marker.strip(text).or_else(|| unmarked(text));
        let (word, hint) = split(rest.unwrap_or(text));
        let is_indented = field.text.starts_with("  ") || field.text.starts_with('\t');
        let is_run = rest.is_none() && !is_dashed(text) && hint.contains(',') && labels_words(word);
        if rest.is_none() && is_indented && last_marked == Some(line - 1) {
            continuing.push(line);
            book.pair(line, text, "", false)?;
        } else if hint.starts_with("___") && hint.trim_matches('_').is_empty() {
            // It is a blank to fill in.
        } else if is_run {
            items(hint.split(',')).try_for_each(|word| book.pair(line, word, "", true))?;
        } else if rest.is_some() && hint.is_empty() {
            side_by_side(word).try_for_each(|word| book.pair(line, word, "", true))?;
        } else {
            let may_be_title = text.ends_with(':') && hint.is_empty();
            book.pair(line, if may_be_title { text } else { word }, hint, rest.is_some())?;
        }
        last_marked = (rest.is_some() || is_run).then_some(line);
    }
    Ok(continuing)
}

/// What follows a line's number or bullet. It did not know `[3]`, nor a `・` or `①` without a space.
pub fn unmarked(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let after_bullet = line.strip_prefix(|c| matches!(c, '・' | '①'..='⑳'));
    let is_tight = after_bullet.is_some_and(|rest| !rest.starts_with(char::is_whitespace));
    without_one(line).filter(|_| !line.starts_with('[') && !is_tight)
}

fn labels_words(text: &str) -> bool {
    let spaced = format!(" {}", text.to_lowercase());
    headings::reads_as_title(text)
        || [" words", " this week", " my list"].iter().any(|end| spaced.ends_with(end))
}

/// The words of a run such as `cat, dog, and hen`, given what stands between its commas.
pub fn items<'a>(pieces: impl Iterator<Item = &'a str>) -> impl Iterator<Item = &'a str> {
    pieces.map(str::trim).map(|word| unmarked(word).or(word.strip_prefix("and ")).unwrap_or(word))
}

/// A line's word and hint, parted at the first spaced dash or colon.
pub fn split(line: &str) -> (&str, &str) {
    let parts = |(at, mark): (usize, &str), needs_both_spaces: bool| {
        let (word, hint) = (&line[..at], &line[at + mark.len()..]);
        let hint = if mark == ":" { hint } else { hint.strip_prefix(['-', '>']).unwrap_or(hint) };
        let before = word.ends_with(char::is_whitespace);
        let after = hint.is_empty() || hint.starts_with(char::is_whitespace);
        let is_time = word.ends_with(char::is_numeric) && hint.starts_with(char::is_numeric);
        let is_parted = match mark {
            ":" | "：" => !is_time,
            "—" | "→" => true,
            _ if needs_both_spaces => before && after,
            _ => (before || after) && !hint.is_empty(),
        };
        (is_parted && !word.is_empty()).then(|| (word.trim(), hint.trim()))
    };
    let marks = || line.match_indices([':', '：', '-', '–', '—', '=', '→']);
    let find = |needs_both_spaces| marks().find_map(|mark| parts(mark, needs_both_spaces));
    find(true).or_else(|| find(false)).unwrap_or((line, ""))
}

pub fn is_dashed(text: &str) -> bool {
    text.split_whitespace().skip(1).any(|piece| ["-", "--", "–", "—"].contains(&piece))
}

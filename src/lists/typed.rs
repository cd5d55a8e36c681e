//! A list as it is typed: a word a line, perhaps numbered or bulleted, perhaps with a hint.

use super::delimited::fields;
use super::markers::{Marker, side_by_side, unmarked};
use super::rows::Rows;
use super::{Error, headings};

pub fn read(text: &str) -> Result<Rows, Error> {
    let marker = Marker::of(text);
    let mut rows = Rows::default();
    for field in fields(text, '\0', true, 1).filter(|field| !field.text.trim().is_empty()) {
        let (line, text) = (field.line, field.text.trim());
        let rest = marker.strip(text).or_else(|| unmarked(text));
        if matches!(marker, Marker::Tight) && marker.strip(text).is_some() {
            rows.remarks.note(line, "the dash or star in front was taken for a bullet", text);
        }
        let (word, hint) = split(rest.unwrap_or(text));
        let indented = field.text.starts_with("  ") || field.text.starts_with('\t');
        let follows = |above: &super::rows::Row| above.marked && above.line + 1 == line;
        if rest.is_none() && indented && rows.rows.last().is_some_and(follows) {
            rows.continued.push(line);
            rows.pair(line, text, "")?;
        } else if hint.starts_with("___") && hint.trim_matches('_').is_empty() {
            rows.remarks.skip(line, "a blank to fill in", word);
        } else if rest.is_none()
            && !is_dashed(text)
            && hint.contains(',')
            && headings::labels_words(word)
        {
            rows.remarks.skip(line, "a title", word);
            items(hint.split(',')).try_for_each(|word| rows.marked(line, word, ""))?;
        } else if rest.is_some() && hint.is_empty() {
            side_by_side(word).try_for_each(|word| rows.marked(line, word, ""))?;
        } else if rest.is_some() {
            rows.marked(line, word, hint)?;
        } else {
            // "Animals:" may be a title, which the colon helps to tell.
            rows.pair(
                line,
                if text.ends_with(':') && hint.is_empty() { text } else { word },
                hint,
            )?;
        }
    }
    Ok(rows)
}

/// The words of a run such as `cat, dog, and hen`, given what stands between its commas.
pub fn items<'a>(pieces: impl Iterator<Item = &'a str>) -> impl Iterator<Item = &'a str> {
    let words = pieces.map(str::trim).filter(|piece| !piece.is_empty());
    words.map(|word| unmarked(word).or(word.strip_prefix("and ")).unwrap_or(word))
}

/// A line's word and hint, parted at the first spaced dash or colon.
pub fn split(line: &str) -> (&str, &str) {
    let parts = |(at, mark): (usize, &str), both: bool| {
        let (word, hint) = (&line[..at], &line[at + mark.len()..]);
        let hint = if mark == ":" { hint } else { hint.strip_prefix(['-', '>']).unwrap_or(hint) };
        let before = word.ends_with(char::is_whitespace);
        let after = hint.is_empty() || hint.starts_with(char::is_whitespace);
        let parted = match mark {
            ":" | "：" => {
                !(word.ends_with(char::is_numeric) && hint.starts_with(char::is_numeric))
            }
            "—" | "→" => true,
            _ if both => before && after,
            _ => (before || after) && !hint.is_empty(),
        };
        (parted && !word.is_empty()).then(|| (word.trim(), hint.trim()))
    };
    let marks = || line.match_indices([':', '：', '-', '–', '—', '=', '→']);
    let find = |both| marks().find_map(|mark| parts(mark, both));
    find(true).or_else(|| find(false)).unwrap_or((line, ""))
}

/// Whether some text has a dash with a space on each side.
pub fn is_dashed(text: &str) -> bool {
    text.split_whitespace().skip(1).any(|piece| ["-", "--", "–", "—"].contains(&piece))
}

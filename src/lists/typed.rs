//! A list as it is typed: a word a line, perhaps numbered or bulleted, perhaps with a hint.

use super::delimited::fields;
use super::rows::Rows;
use super::{Error, columns};

pub fn read(text: &str) -> Result<Rows, Error> {
    let lines = || fields(text, '\0', true, 1).filter(|field| !field.text.trim().is_empty());
    let counted = is_counted(text);
    let alone = lines().nth(1).is_none();
    let mut rows = Rows::default();
    for field in lines() {
        let (line, text) = (field.line, field.text.trim());
        let unmarked = unmarked(text).or_else(|| Some(number(text).filter(|_| counted)?.1));
        let (word, hint) = split(unmarked.unwrap_or(text));
        if alone && hint.contains(',') && columns::reads_as_title(word) {
            rows.settled = true;
            rows.remarks.skip(line, "a title", word);
            hint.split(',').try_for_each(|word| rows.pair(line, word, ""))?;
        } else {
            // "Animals:" may be a title, which the colon helps to tell.
            let heading = unmarked.is_none() && hint.is_empty() && text.ends_with(':');
            rows.pair(line, if heading { text } else { word }, hint)?;
            rows.rows.last_mut().expect("a row was just added").marked = unmarked.is_some();
        }
    }
    Ok(rows)
}

/// What follows a line's number or bullet, if it has one.
pub fn unmarked(line: &str) -> Option<&str> {
    let line = line.trim_start();
    let inside = line.strip_prefix('(').unwrap_or(line);
    let spaced = |rest: &&str| rest.starts_with(char::is_whitespace);
    let numbered = inside.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = if numbered.len() < inside.len() {
        let rest = numbered.strip_prefix(".)").or(numbered.strip_prefix(['.', ')', '、']));
        rest.filter(|rest| !rest.starts_with(char::is_numeric))
    } else if let Some(rest) =
        line.strip_prefix(['•', '◦', '▪', '●', '○', '■', '‣', '·', '☐', '\u{f0b7}'])
    {
        Some(rest)
    } else {
        let lettered = inside.strip_prefix(|c: char| c.is_ascii_alphabetic());
        let dotted = inside.strip_prefix(|c: char| c.is_ascii_lowercase());
        (line.strip_prefix(['-', '*', '+', '–', '—']))
            .or(lettered.and_then(|rest| rest.strip_prefix(')')))
            .or(dotted.and_then(|rest| rest.strip_prefix('.')))
            .filter(spaced)
    }?;
    let rest = rest.trim_start();
    Some(rest.strip_prefix("[ ]").or(rest.strip_prefix("[x]")).unwrap_or(rest))
}

/// A leading number without a dot, as in `3 cat` or `3 - cat`, and what follows it.
fn number(line: &str) -> Option<(usize, &str)> {
    let (number, rest) = line.trim_start().split_once([' ', ':', '\t'])?;
    let rest = rest.trim_start();
    Some((number.parse().ok()?, rest.strip_prefix(['-', '–', '—']).unwrap_or(rest)))
}

/// Whether such numbers count the lines. Otherwise they belong to their words: `7 wonders`.
fn is_counted(text: &str) -> bool {
    let numbers: Vec<_> = text.lines().filter_map(number).take(3).map(|line| line.0).collect();
    numbers.len() > 1 && numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(1))
}

/// A line's word and hint, parted at the first spaced dash or colon.
pub fn split(line: &str) -> (&str, &str) {
    let parts = |(at, mark): (usize, &str), both: bool| {
        let (word, hint) = (&line[..at], &line[at + mark.len()..]);
        let hint = if mark == "-" { hint.strip_prefix('-').unwrap_or(hint) } else { hint };
        let before = word.ends_with(char::is_whitespace);
        let after = hint.is_empty() || hint.starts_with(char::is_whitespace);
        let parted = match mark {
            ":" | "：" => {
                !(word.ends_with(char::is_numeric) && hint.starts_with(char::is_numeric))
            }
            "—" => true,
            _ if both => before && after,
            _ => (before || after) && !hint.is_empty(),
        };
        (parted && !word.is_empty()).then(|| (word.trim(), hint.trim()))
    };
    let marks = || line.match_indices([':', '：', '-', '–', '—', '=']);
    let find = |both| marks().find_map(|mark| parts(mark, both));
    find(true).or_else(|| find(false)).unwrap_or((line, ""))
}

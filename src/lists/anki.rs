//! Anki's text export: `#key:value` lines, then separated fields that may hold HTML.

use super::delimited::fields;
use super::rows::Rows;
use super::{Error, plain};

const KEYS: [&str; 7] = ["separator", "html", "columns", "guid", "notetype", "deck", "tags"];

fn setting(line: &str) -> Option<(String, &str)> {
    let (key, value) = line.trim_start().strip_prefix('#')?.split_once(':')?;
    let key = key.trim().to_lowercase();
    KEYS.contains(&key.trim_end_matches(" column")).then_some((key, value))
}

pub fn is_export(text: &str) -> bool {
    text.trim_start().lines().next().and_then(setting).is_some()
}

pub fn read(mut text: &str) -> Result<Rows, Error> {
    let (mut separator, mut html, mut names, mut ignored) = (None, false, None, Vec::new());
    let mut line = 1;
    while let Some(first) = text.split_inclusive('\n').next() {
        match setting(first.trim_end_matches('\n')) {
            Some((key, value)) => match key.as_str() {
                "separator" => {
                    separator = Some(parse_separator(value).ok_or(Error::BadSetting(line))?)
                }
                "html" => html = value.trim().eq_ignore_ascii_case("true"),
                "columns" => names = Some((line, value)),
                _ if key.ends_with(" column") => {
                    ignored.push(value.trim().parse::<usize>().or(Err(Error::BadSetting(line)))?);
                }
                _ => {}
            },
            None if first.trim().is_empty() => {}
            None => break,
        }
        (text, line) = (&text[first.len()..], line + 1);
    }
    ignored.sort_unstable();
    ignored.dedup();
    let separator = separator.or_else(|| plain::separator(text)).unwrap_or('\t');
    let names = names.filter(|(_, names)| super::headings::names_both(names.split(separator)));
    let header = names.into_iter().flat_map(|(line, names)| fields(names, separator, true, line));
    let mut rows = Rows::default();
    rows.settled = names.is_none();
    for field in header.chain(fields(text, separator, true, line)) {
        if let Err(before) = ignored.binary_search(&(field.column + 1)) {
            rows.put(field.line, field.column.saturating_sub(before), &words(&field.text, html))?;
        }
    }
    // The settings have ruled out every column, as when a spreadsheet changed the separator.
    if rows.rows.is_empty() && !text.trim().is_empty() {
        Err(Error::BadSetting(1))
    } else {
        Ok(rows)
    }
}

fn parse_separator(value: &str) -> Option<char> {
    let names = ["comma", "semicolon", "tab", "space", "pipe", "colon"];
    let named = names.iter().position(|name| value.trim().eq_ignore_ascii_case(name));
    let itself = || value.parse().or(value.trim_matches(' ').parse()).ok();
    named.map(|at| [',', ';', '\t', ' ', '|', ':'][at]).or_else(itself)
}

/// What a field says, without its sounds and markup.
fn words(field: &str, html: bool) -> String {
    let field = without(field, "[sound:", ']', |_| Some(" "));
    if !html {
        return field;
    }
    let field = without(&field, "<", '>', |tag| {
        let name = tag.trim_start_matches('/').split([' ', '/']).next().unwrap_or_default();
        let breaks = ["br", "div", "p", "li", "tr", "td", "hr"].contains(&&*name.to_lowercase());
        let is_tag = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '!');
        is_tag.then_some(if breaks { " " } else { "" })
    });
    html_escape::decode_html_entities(&field).into_owned()
}

/// Replaces each stretch from `open` to `close` with what `swap` makes of its inside, if anything.
fn without(text: &str, open: &str, close: char, swap: impl Fn(&str) -> Option<&str>) -> String {
    let mut pieces = text.split(open);
    let mut kept = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let swapped =
            piece.split_once(close).and_then(|(inside, rest)| Some([swap(inside)?, rest]));
        kept.extend(swapped.unwrap_or([open, piece]));
    }
    kept
}

//! A list as it is typed: a word a line, perhaps numbered or bulleted, perhaps with a hint.

use super::delimited::fields;
use super::markers::{Marker, side_by_side, unmarked};
use crate::lists::columns::share;
use crate::lists::grid::{Book, Source};
use crate::lists::{Error, names};

pub fn read(text: &str, book: &mut Book) -> Result<(), Error> {
    book.grid().source = Source::Typing;
    let marker = Marker::of(text);
    let sample = || text.lines().map(str::trim).filter(|line| !line.is_empty()).take(400);
    let has_bracketed_hints =
        share(sample(), |line| split(line).1.is_empty() && split_at_bracket(line).is_some()) > 0.6;
    let is_running = is_spaced_words(text);
    let mut last_marked = None;
    for field in fields(text, '\0', true, 1).filter(|field| !field.text.trim().is_empty()) {
        let (line, text) = (field.line, field.text.trim());
        let rest = marker.strip(text).or_else(|| unmarked(text));
        if matches!(marker, Marker::Tight) && marker.strip(text).is_some() {
            book.grid().remarks.note(line, &t!("remark-bullet"), text);
        }
        let entry = rest.unwrap_or(text);
        let bracketed = split_at_bracket(entry).filter(|_| has_bracketed_hints);
        let (word, hint) = bracketed.unwrap_or_else(|| split(entry));
        let is_indented = field.text.starts_with("  ") || field.text.starts_with('\t');
        if rest.is_none() && is_indented && last_marked == Some(line - 1) {
            book.grid().remarks.note(line, &t!("remark-continues"), text);
            book.continue_hint(text)?;
        } else if hint.starts_with("___") && hint.trim_matches('_').is_empty() {
            book.grid().remarks.skip(line, &t!("remark-blank"), word);
        } else if rest.is_none() && !is_dashed(text) && hint.contains(',') && labels_words(word) {
            book.grid().note_heading(line, word);
            items(hint.split(',')).try_for_each(|word| book.pair(line, word, "", true))?;
        } else if is_running {
            text.split_whitespace().try_for_each(|word| book.pair(line, word, "", true))?;
        } else if rest.is_some()
            && side_by_side(entry).nth(1).is_some()
            && split_at_mark(entry).1.is_empty()
        {
            side_by_side(entry).try_for_each(|word| book.pair(line, word, "", true))?;
        } else {
            // "Animals:" may be a title, which the colon helps to tell.
            let may_be_title = rest.is_none() && text.ends_with(':') && hint.is_empty();
            book.pair(line, if may_be_title { text } else { word }, hint, rest.is_some())?;
        }
        last_marked = rest.map(|_| line);
    }
    if is_running {
        let cause = t!("doubt-spaces");
        book.grid().remarks.doubt(cause, "");
    }
    Ok(())
}

/// Whether some text is long lines of words with only spaces between them. Prose has more short words
/// and more punctuation.
pub fn is_spaced_words(text: &str) -> bool {
    let lines: Vec<_> = text.lines().filter(|line| !line.trim().is_empty()).take(100).collect();
    let words: Vec<_> = lines.iter().flat_map(|line| line.split_whitespace().take(100)).collect();
    let is_like_prose = |word: &&str| word.len() <= 3 || word.contains([',', '.', ':', ';']);
    words.len() > 8 * lines.len() && share(&words, is_like_prose) < 0.15
}

/// Whether the text before a colon announces words, as "Bonus words" and "This week" do.
fn labels_words(text: &str) -> bool {
    let spaced = format!(" {}", text.to_lowercase());
    names::is_title(text)
        || [" words", " this week", " my list"].iter().any(|end| spaced.ends_with(end))
}

/// The words of a run such as `cat, dog, and hen`, given what stands between its commas.
pub fn items<'a>(pieces: impl Iterator<Item = &'a str>) -> impl Iterator<Item = &'a str> {
    let words = pieces.map(str::trim).filter(|piece| !piece.is_empty());
    words.map(|word| unmarked(word).or(word.strip_prefix("and ")).unwrap_or(word))
}

/// A line's word and hint, parted at the first thing that sets them apart.
pub fn split(line: &str) -> (&str, &str) {
    let marked = Some(split_at_mark(line)).filter(|(_, hint)| !hint.is_empty());
    let gap = line.split_once("   ").or_else(|| line.split_once('\u{3000}'));
    let first =
        [marked, split_at_quote(line), split_after_sounds(line), split_at_script(line), gap];
    let is_whole =
        |(word, hint): &(&str, &str)| names::has_letters(word) && !hint.trim().is_empty();
    let Some((word, hint)) =
        first.into_iter().flatten().filter(is_whole).min_by_key(|(word, _)| word.trim().len())
    else {
        return split_at_mark(line);
    };
    (word.trim(), hint.trim())
}

/// The same, at a spaced dash, a colon or the like only.
pub fn split_at_mark(line: &str) -> (&str, &str) {
    let parts = |(at, mark): (usize, &str), needs_both_spaces: bool| {
        let (word, hint) = (&line[..at], &line[at + mark.len()..]);
        let hint =
            hint.strip_prefix(if mark == ":" { &[':'][..] } else { &['-', '>'] }).unwrap_or(hint);
        let before = word.ends_with(char::is_whitespace);
        let after = hint.is_empty() || hint.starts_with(char::is_whitespace);
        let is_ending = mark == "-"
            && !after
            && (word.trim_end().ends_with([',', '¨']) || hint.chars().count() <= 3);
        let parted = match mark {
            _ if word.matches('(').count() > word.matches(')').count() || is_ending => false,
            ":" | "：" => {
                !(word.ends_with(char::is_numeric) && hint.starts_with(char::is_numeric))
            }
            "—" | "→" => true,
            "=" if !needs_both_spaces => !hint.is_empty(),
            _ if needs_both_spaces => before && after,
            _ => (before || after) && !hint.is_empty(),
        };
        (parted && !word.is_empty()).then(|| (word.trim(), hint.trim()))
    };
    let marks = || line.match_indices([':', '：', '-', '–', '—', '=', '→']).take(50);
    let find = |needs_both_spaces| marks().find_map(|mark| parts(mark, needs_both_spaces));
    find(true).or_else(|| find(false)).unwrap_or((line, ""))
}

/// `rāna, f. "frog"`
fn split_at_quote(line: &str) -> Option<(&str, &str)> {
    let split = |(open, close)| {
        let (word, rest) = line.split_once(open)?;
        Some((word, rest.split_once(close)?.0)).filter(|_| !word.trim_end().ends_with(','))
    };
    [(" \"", "\""), (" “", "”"), (" `", "`")].into_iter().find_map(split)
}

/// `kite [kaɪt] a toy`
fn split_after_sounds(line: &str) -> Option<(&str, &str)> {
    let start = line
        .find(" [")
        .or_else(|| line.find(" /").filter(|&at| !line[at + 2..].starts_with(' ')))?
        + 2;
    let end = start + line[start..].find([']', '/'])? + 1;
    let rest = line[end..].trim_start().trim_start_matches(['-', '–', '—', ':', '=']);
    (!line[start..end].is_ascii() || !rest.is_ascii()).then_some((&line[..end], rest))
}

/// `kite 风筝`, or `кошка cat`
fn split_at_script(line: &str) -> Option<(&str, &str)> {
    let is_latin = |c: char| c < '\u{370}' || matches!(c, 'Ḁ'..='ỿ');
    let starts_latin = is_latin(line.chars().find(|c| c.is_alphabetic())?);
    let (at, _) =
        line.char_indices().find(|&(_, c)| c.is_alphabetic() && is_latin(c) != starts_latin)?;
    let (word, _) = line[..at].rsplit_once(' ')?;
    let is_inside_brackets =
        line[..at].matches(['(', '[', '（']).count() > line[..at].matches([')', ']', '）']).count();
    (!is_inside_brackets)
        .then(|| (word.trim_end_matches([' ', '-', '–', '=', ':']), &line[word.len()..]))
}

/// `soy (I am)`, unless the brackets hold grammar.
fn split_at_bracket(line: &str) -> Option<(&str, &str)> {
    let (word, rest) = line.split_once(" (")?;
    let (hint, _) = rest.rsplit_once(')').filter(|_| split_at_mark(word).1.is_empty())?;
    (hint.starts_with(char::is_alphabetic) && !names::is_grammar(hint) && !names::is_article(hint))
        .then_some((word, hint))
}

/// Whether some text has a dash or an equals sign with a space on each side.
pub fn is_dashed(text: &str) -> bool {
    text.split_whitespace().skip(1).any(|piece| ["-", "--", "–", "—", "="].contains(&piece))
}

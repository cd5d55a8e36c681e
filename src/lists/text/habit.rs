//! The ways of parting a word from its hint that would do harm to a stray line, and so are trusted
//! only as the habit of a whole list.

use std::collections::HashSet;

use super::split::{self, Parts, first_of};
use crate::lists::columns::{are_two_languages, is_english, is_phonetic, is_sentence, share};
use crate::lists::names;

type Way = fn(&str) -> Option<Parts<'_>>;

const PLAIN: [Way; 7] = [
    at_lone_mark,
    split::at_label,
    at_bracket,
    split::at_tight_script,
    split::at_two_spaces,
    at_dots,
    at_last_number,
];

/// These are also found inside entries, so what follows must be a translation or a definition.
const MARKS: [Way; 4] = [
    at_dash,
    |line| line.split_once('/'),
    |line| line.split_once(". "),
    |line| line.split_once(" means "),
];

/// After a mere space, it must be a translation.
const SPACES: [Way; 3] = [at_second_article, after_english, before_english];

#[derive(Clone, Copy)]
pub struct Habit {
    way: Option<Way>,
    /// Whether the lines might as well be whole entries.
    pub is_risky: bool,
}

impl Habit {
    /// The first way that parts most of some lines, if the usual ones leave many whole.
    pub fn of(lines: &[&str]) -> Self {
        let plain = Self::plain(lines);
        if plain.way.is_some() {
            return plain;
        }
        let translates = |way| lines.len() >= 6 && are_translated(&parted(lines, way));
        let explains = |way| translates(way) || are_defined(&parted(lines, way));
        let mark = parting_most(&MARKS, lines, 0.6).find(|&way| explains(way));
        let way = mark.or_else(|| parting_most(&SPACES, lines, 0.8).find(|&way| translates(way)));
        Self { way, is_risky: way.is_some() }
    }

    /// The same among the ways that are not risky.
    pub fn plain(lines: &[&str]) -> Self {
        Self { way: parting_most(&PLAIN, lines, 0.6).next(), is_risky: false }
    }

    pub fn split(self, line: &str) -> Parts<'_> {
        let usual = split::line(line);
        first_of([Some(usual), self.way.and_then(|way| way(line))]).unwrap_or(usual)
    }
}

/// The ways that part most of the lines left whole, and give over the share `least` a word of their own.
fn parting_most(ways: &[Way], lines: &[&str], least: f64) -> impl Iterator<Item = Way> {
    let whole: Vec<_> = lines.iter().filter(|line| split::line(line).1.is_empty()).collect();
    let are_many_whole = lines.len() >= 3 && 10 * whole.len() > 3 * lines.len();
    ways.iter().copied().filter(move |&way| {
        if !are_many_whole || share(&whole, |line| way(line).is_some()) <= 0.5 {
            return false;
        }
        let words: HashSet<_> = parted(lines, way).into_iter().map(|(word, _)| word).collect();
        words.len() as f64 > least * lines.len() as f64
    })
}

fn parted<'a>(lines: &[&'a str], way: Way) -> Vec<Parts<'a>> {
    lines.iter().filter_map(|line| first_of([way(line)])).collect()
}

fn are_translated(parted: &[Parts]) -> bool {
    let (words, hints): (Vec<_>, Vec<_>) = parted.iter().copied().unzip();
    let are_endings = share(parted, |(word, hint)| word.len() <= 2 || hint.len() <= 3) > 0.5;
    let are_notes = share(&hints, |hint| split::is_only_notes(hint)) > 0.5;
    let are_nordic_verbs =
        share(&hints, |hint| hint.starts_with("å ") || hint.starts_with("att ")) > 0.7;
    are_nordic_verbs || (are_two_languages(&words, &hints) && !are_endings && !are_notes)
}

fn are_defined(parted: &[Parts]) -> bool {
    share(parted, |(word, hint)| !is_sentence(word) && hint.split(' ').count() > 2) > 0.6
}

/// `soy (I am)`, unless the brackets hold grammar, a pronunciation or a reading.
fn at_bracket(line: &str) -> Option<Parts<'_>> {
    let (word, rest) = line.split_once(['(', '（', '['])?;
    let (hint, after) = rest.rsplit_once([')', '）', ']'])?;
    let is_ending = !word.ends_with(' ') && hint.len() <= 2;
    let is_note = names::is_grammar(hint) || names::is_article(hint) || is_phonetic(hint);
    let is_hint = hint.starts_with(char::is_alphabetic) && !is_ending && !is_note;
    (is_hint && split::at_mark(word).1.is_empty() && !split::has_tight_separator(after))
        .then_some((word, hint))
}

/// `cat . a pet`. The marks that join words, as in `salt & pepper`, are not meant.
fn at_lone_mark(line: &str) -> Option<Parts<'_>> {
    [" . ", " · ", " • ", " _ "].into_iter().find_map(|mark| line.split_once(mark))
}

/// `cat.......a pet`
fn at_dots(line: &str) -> Option<Parts<'_>> {
    let (word, rest) = line.split_once("...").or(line.split_once('…'))?;
    Some((word, rest.trim_start_matches(['.', '…'])))
}

/// A count or a page, and not the number of `Apollo 11`.
fn at_last_number(line: &str) -> Option<Parts<'_>> {
    line.rsplit_once(' ')
        .filter(|(word, last)| word.starts_with(char::is_lowercase) && last.parse::<u64>().is_ok())
}

/// `cat-Katze`, but not `der Teich, -e`.
fn at_dash(line: &str) -> Option<Parts<'_>> {
    line.split_once(['-', '–']).filter(|(word, _)| !word.trim_end().ends_with([',', '¨']))
}

/// A noun or a verb that starts after the first word, as in `dog der Hund` and `parler to speak`.
fn at_second_article(line: &str) -> Option<Parts<'_>> {
    let starts = |word: &str| names::is_article(word) || ["to", "å", "att"].contains(&word);
    spaces(line).find(|(_, rest)| rest.split_once(' ').is_some_and(|(word, _)| starts(word)))
}

/// `ice cream helado`
fn after_english(line: &str) -> Option<Parts<'_>> {
    spaces(line)
        .take_while(|(word, _)| is_english(word))
        .last()
        .filter(|(word, _)| !names::is_article(word))
}

/// `helado ice cream`
fn before_english(line: &str) -> Option<Parts<'_>> {
    spaces(line).find(|(word, hint)| !names::is_article(word) && is_english(hint))
}

fn spaces(line: &str) -> impl Iterator<Item = Parts<'_>> {
    line.match_indices(' ').take(4).map(|(at, _)| (&line[..at], &line[at + 1..]))
}

//! The lines of a note, each with its place in the outline, and the labels that they start with.

use std::collections::{HashMap, HashSet};

use super::{markdown, markers, split};
use crate::lists::names::{self, Role};

/// Anything that comes less often shows no pattern.
pub const FEWEST: usize = 5;
/// Labels such as `Word:` and `Meaning:` speak for themselves.
pub const FEWEST_NAMED: usize = 2;

pub struct Line<'a> {
    pub number: usize,
    pub style: Style,
    /// How many blank lines are above it. At the top and under a heading there are enough.
    pub gap: usize,
    /// Whether its number is 1.
    pub is_first: bool,
    /// Without its marker.
    pub text: &'a str,
    pub word: &'a str,
    pub hint: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    Heading(usize),
    Numbered,
    Bulleted,
    Plain,
    Indented,
}

/// The lines that are not blank.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut above = None;
    let filled = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty());
    filled.map(move |(number, line)| {
        let (style, text) = styled(line);
        let text = text.trim();
        let (word, hint) = text.split_once(['\t', '|']).unwrap_or_else(|| split::stray(text));
        let gap = above.map_or(usize::MAX, |above| number - above - 1);
        let is_first = line.starts_with("1.") || line.starts_with("1)");
        let line = Line { number, style, gap, is_first, text, word, hint };
        above = if line.is_heading() { None } else { Some(number) };
        line
    })
}

fn styled(line: &str) -> (Style, &str) {
    if let Some((level, text)) = markdown::heading(line) {
        return (Style::Heading(level), markers::unmarked(text).unwrap_or(text));
    }
    let text = markers::unmarked(line).unwrap_or(line);
    let marker = &line[..line.len() - text.len()];
    let style = if line.starts_with("  ") || line.starts_with('\t') {
        Style::Indented
    } else if marker.contains(char::is_numeric) {
        Style::Numbered
    } else if marker.is_empty() {
        Style::Plain
    } else {
        Style::Bulleted
    };
    (style, text)
}

impl<'a> Line<'a> {
    pub fn is_heading(&self) -> bool {
        matches!(self.style, Style::Heading(_))
    }

    /// Whether it is only a pronunciation or a part of speech.
    pub fn is_note(&self) -> bool {
        split::is_only_notes(self.text) && names::has_letters(self.text)
    }

    /// What stands before its colon, without any number.
    pub fn label(&self) -> Option<&'a str> {
        let (label, _) = self.text.split_once([':', '：'])?;
        let is_first = label.trim() == self.word;
        is_first.then(|| label.trim_end_matches(|c: char| c.is_numeric() || c == ' '))
    }

    /// What its label says that it holds.
    pub fn role(&self) -> Option<Role> {
        if self.hint.is_empty() {
            None
        } else {
            names::exact_role(self.label().unwrap_or(self.word))
        }
    }
}

/// What stands before a colon again and again. A word with a line for each of its meanings is none,
/// since those lines follow each other.
pub struct Labels<'a> {
    all: HashSet<&'a str>,
    pub of_words: Option<&'a str>,
}

impl<'a> Labels<'a> {
    pub fn of(lines: &[Line<'a>]) -> Self {
        let mut counts = HashMap::<&str, usize>::new();
        let runs = lines.chunk_by(|one, next| one.word == next.word);
        let in_order: Vec<_> = runs.filter_map(|same| same[0].label()).collect();
        for label in &in_order {
            *counts.entry(label).or_default() += 1;
        }
        let is_label = |label: &&str| {
            let is_named = matches!(names::exact_role(label), Some(Role::Word | Role::Hint));
            counts[label] >= if is_named { FEWEST_NAMED } else { FEWEST }
        };
        let all: HashSet<_> = in_order.iter().copied().filter(is_label).collect();
        let mut in_order = in_order.into_iter().filter(|label| all.contains(label));
        let named = in_order.clone().find(|label| names::exact_role(label) == Some(Role::Word));
        // If every line has a label, as with `Q:` and `A:`, the first is the word's.
        let are_everywhere = in_order.clone().count() * 10 > lines.len() * 9;
        let of_words = named.or(in_order.next().filter(|_| are_everywhere));
        Self { all, of_words }
    }

    pub fn has(&self, line: &Line) -> bool {
        line.label().is_some_and(|label| self.all.contains(label))
    }
}

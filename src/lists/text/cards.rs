//! Study notes, in which each word has a few lines under it: its meaning, an example and so on.

use std::collections::{HashMap, HashSet};

use super::{markdown, markers, split};
use crate::lists::columns::{is_sentence, share};
use crate::lists::grid::{Book, Source, check_rows};
use crate::lists::names::{self, Role, is_beyond_latin};
use crate::lists::{Error, MAX_HINT, MAX_ROWS};

/// Fewer cards than this show no pattern.
const FEWEST: usize = 5;
/// How many lines are looked at.
const SAMPLE: usize = 600;

struct Line<'a> {
    number: usize,
    style: Style,
    /// How many blank lines are above it. At the top and under a heading there are enough.
    gap: usize,
    text: &'a str,
    word: &'a str,
    hint: &'a str,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Heading(usize),
    Numbered,
    Bulleted,
    Plain,
    Indented,
}

/// What the lines with the words have in common.
#[derive(Clone, Copy)]
pub enum Lead {
    /// Such as `Word:`.
    Label,
    Heading(usize),
    Number,
    Bullet,
    /// They are plain, and the next line has a bullet or is indented.
    List,
    Gap(usize),
    /// They have no label such as `Example:`, and the others do.
    NoLabel,
}

/// What leads the cards of some text, if it has any.
pub fn lead(text: &str) -> Option<Lead> {
    let lines: Vec<_> = lines(text).take(SAMPLE).collect();
    let labels = labels(&lines);
    let headings = (1..=6).rev().map(Lead::Heading);
    let others =
        [Lead::Number, Lead::List, Lead::Bullet, Lead::Gap(2), Lead::Gap(1), Lead::NoLabel];
    let fits = |lead: &Lead| {
        let cards: Vec<_> = cards(&lines, *lead, &labels).filter(|(is_card, _)| *is_card).collect();
        let cards: Vec<_> = cards.into_iter().map(|(_, card)| card).collect();
        let covered: usize = cards.iter().map(|card| card.len()).sum();
        let words: HashSet<_> = cards.iter().map(|card| lead.entry(&card[0]).0).collect();
        let below = || cards.iter().flat_map(|card| card[1..].iter().map(move |line| (card, line)));
        words.len() >= FEWEST.max(cards.len() * 3 / 4)
            && 3 * covered > 2 * lines.len()
            && share(&words, |word| is_word(word)) > 0.8
            && share(&cards, |card| card.len() > 1) > 0.4
            && share(below(), |(card, line)| line.is_about(card, &labels)) > 0.7
    };
    [Lead::Label].into_iter().chain(headings).chain(others).find(fits)
}

pub fn read(text: &str, lead: Lead, book: &mut Book) -> Result<(), Error> {
    book.grid().source = Source::Pairs;
    book.grid().has_header = Some(false);
    let lines: Vec<_> = lines(text).take(MAX_ROWS + 1).collect();
    check_rows(lines.len())?;
    let labels = labels(&lines[..lines.len().min(SAMPLE)]);
    for (is_card, card) in cards(&lines, lead, &labels) {
        if is_card {
            put(card, lead, &labels, book)?;
            continue;
        }
        for line in card {
            match line.style {
                Style::Heading(_) => book.grid().note_heading(line.number, line.text),
                _ => book.grid().remarks.skip(line.number, &t!("remark-no-word"), line.text),
            }
        }
    }
    Ok(())
}

/// The hint is what is labelled as the meaning, or stands beside the word, or else under it.
fn put(card: &[Line], lead: Lead, labels: &Labels, book: &mut Book) -> Result<(), Error> {
    let (word, beside) = lead.entry(&card[0]);
    let below = &card[1..];
    let labelled = below.iter().find(|line| line.role() == Some(Role::Hint));
    let mut hint = labelled.map_or(beside, |line| line.hint).to_owned();
    let is_open = hint.is_empty() || split::is_only_notes(&hint);
    let has_unnamed = below.iter().any(|line| line.role().is_none());
    for line in below {
        let text = if labels.contains(line.word) { line.hint } else { line.text };
        let is_of_use = line.role().is_none() || !has_unnamed;
        if is_open && is_of_use && hint.len() + text.len() < MAX_HINT {
            hint.extend([if hint.is_empty() { "" } else { "; " }, text]);
        } else if labelled.is_none_or(|used| used.number != line.number) {
            book.grid().remarks.skip(line.number, &t!("remark-label"), line.text);
        }
    }
    if has_unnamed {
        book.grid().remarks.doubt(t!("doubt-cards"), "--word 1");
    }
    book.pair(card[0].number, word, &hint, true)
}

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut last = 0;
    (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).map(
        move |(number, line)| {
            let (style, text) = match (markdown::heading(line), markers::unmarked(line)) {
                (Some((level, text)), _) => {
                    (Style::Heading(level), markers::unmarked(text).unwrap_or(text))
                }
                (_, rest) if line.starts_with("  ") || line.starts_with('\t') => {
                    (Style::Indented, rest.unwrap_or(line))
                }
                (_, Some(rest)) if line[..line.len() - rest.len()].contains(char::is_numeric) => {
                    (Style::Numbered, rest)
                }
                (_, Some(rest)) => (Style::Bulleted, rest),
                (_, None) => (Style::Plain, line),
            };
            let text = text.trim();
            let (word, hint) = text.split_once(['\t', '|']).unwrap_or_else(|| split::line(text));
            let gap = if last == 0 { usize::MAX } else { number - last - 1 };
            last = if matches!(style, Style::Heading(_)) { 0 } else { number };
            Line { number, style, gap, text, word, hint }
        },
    )
}

type Labels<'a> = HashSet<&'a str>;

/// What stands before a colon again and again.
fn labels<'a>(lines: &[Line<'a>]) -> Labels<'a> {
    let mut counts = HashMap::<&str, usize>::new();
    for same in lines.chunk_by(|one, next| one.word == next.word) {
        let Line { word, text, .. } = same[0];
        if text[word.len()..].trim_start().starts_with([':', '：']) {
            *counts.entry(word).or_default() += 1;
        }
    }
    counts.into_iter().filter(|(_, count)| *count >= FEWEST).map(|(label, _)| label).collect()
}

/// The lines in runs, each with whether it is a card. Headings stand between cards.
fn cards<'a>(
    lines: &'a [Line<'a>],
    lead: Lead,
    labels: &'a Labels,
) -> impl Iterator<Item = (bool, &'a [Line<'a>])> {
    let leads = move |at: usize| lead.leads(&lines[at], lines.get(at + 1), labels);
    let ends_card = move |line: &Line| match (line.style, lead) {
        (Style::Heading(level), Lead::Heading(own)) => level < own,
        (style, _) => matches!(style, Style::Heading(_)),
    };
    let mut start = 0;
    std::iter::from_fn(move || {
        lines.get(start)?;
        let end = (start + 1..lines.len()).find(|&at| leads(at) || ends_card(&lines[at]));
        let run = (leads(start), &lines[start..end.unwrap_or(lines.len())]);
        start += run.1.len();
        Some(run)
    })
}

fn is_word(text: &str) -> bool {
    let text = text.split(['(', '[']).next().unwrap_or_default().trim();
    names::has_letters(text) && text.split(' ').count() <= 4 && !names::is_title(text)
}

impl Lead {
    fn leads(self, line: &Line, next: Option<&Line>, labels: &Labels) -> bool {
        let is_heading = matches!(line.style, Style::Heading(_));
        match self {
            Self::Label => line.role() == Some(Role::Word),
            _ if labels.contains(line.word) => false,
            Self::Heading(level) => line.style == Style::Heading(level),
            Self::Number => line.style == Style::Numbered,
            Self::Bullet => line.style == Style::Bulleted,
            Self::List => {
                let starts_list =
                    |next: &Line| !matches!(next.style, Style::Plain | Style::Heading(_));
                line.style == Style::Plain && next.is_some_and(starts_list)
            }
            Self::Gap(least) => line.gap >= least && !is_heading,
            Self::NoLabel => !is_heading,
        }
    }

    fn entry<'a>(self, line: &Line<'a>) -> (&'a str, &'a str) {
        match self {
            Self::Label => (line.hint, ""),
            _ if line.hint.is_empty() => (line.text.trim_end_matches([':', '：']), ""),
            _ => (line.word, line.hint),
        }
    }
}

impl Line<'_> {
    /// What its label says that it holds.
    fn role(&self) -> Option<Role> {
        names::exact_role(self.word).filter(|_| !self.hint.is_empty())
    }

    /// Whether it tells of the word that its card starts with, and is no entry of its own.
    fn is_about(&self, card: &[Line], labels: &Labels) -> bool {
        let first = card[0].word;
        let is_foreign = first.contains(is_beyond_latin) != self.word.contains(is_beyond_latin);
        let is_cell = self.text.contains(['\t', '|']) || split::has_tight_separator(self.text);
        let is_meaning = card.len() == 2
            || (is_foreign && card.len() <= 6)
            || (first.len() > 3 && self.text.to_lowercase().contains(&first.to_lowercase()));
        labels.contains(self.word)
            || !is_cell
                && (is_sentence(self.word)
                    || split::starts_with_note(self.text)
                    || (self.hint.is_empty() && is_meaning)
                    || (card.len() == 2
                        && (is_foreign
                            || (self.style == Style::Plain && card[0].style != Style::Plain))))
    }
}

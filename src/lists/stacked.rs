//! Lists in which a hint stands under its word, and not beside it.

use std::collections::{HashMap, HashSet};

use super::Pair;
use super::columns::{is_sentence, share};
use super::names::{self, Role, is_beyond_latin};
use super::sheet::Sheet;
use crate::words::Language;

/// Fewer lines than this show no pattern.
const FEWEST: usize = 8;

/// A test of what a line holds.
type Kind = fn(&str) -> bool;

impl Sheet {
    /// `headings` are the sheet's, each with its line. Those that were words are taken out.
    pub fn join_stacked(&mut self, headings: &mut Vec<(usize, String)>) {
        if self.has_labelled_lines() {
            self.join_labelled_lines();
        } else if self.has_heading_for_each_word(headings) {
            self.join_to_headings(std::mem::take(headings));
        } else if let Some(kind) = self.alternating_kind() {
            self.join_alternate_lines(kind);
        }
    }

    /// Lines such as `Example: …`, which come again under most of the words. A word that has a line
    /// for each of its meanings is none: those lines follow each other.
    pub fn leave_out_labels(&mut self) {
        let mut counts = HashMap::<String, usize>::new();
        for lines in self.pairs.chunk_by(|(one, _), (next, _)| one.word == next.word) {
            let (pair, _) = &lines[0];
            if !pair.hint.is_empty() {
                *counts.entry(pair.word.clone()).or_default() += 1;
            }
        }
        let words = counts.values().filter(|&&count| count == 1).count();
        let is_label = |word: &str| {
            counts
                .get(word)
                .is_some_and(|&count| count > 3 && (words / 2..2 * words).contains(&count))
        };
        for (pair, _) in self.pairs.extract_if(.., |(pair, _)| is_label(&pair.word)) {
            self.remarks.skip(pair.line, &t!("remark-label"), &pair.word);
        }
    }

    /// Such as `Word: kite`, and then `Meaning: a toy`.
    fn has_labelled_lines(&self) -> bool {
        let labelled = |role| {
            share(self.pairs.iter().take(400), |(pair, _)| {
                !pair.hint.is_empty() && names::exact_role(&pair.word) == Some(role)
            })
        };
        let labels: HashSet<_> = self.pairs.iter().map(|(pair, _)| &pair.word).collect();
        2 * labels.len() <= self.pairs.len()
            && labelled(Role::Word) > 0.1
            && labelled(Role::Hint) > 0.1
    }

    fn join_labelled_lines(&mut self) {
        for (Pair { line, word: label, hint: text, .. }, part) in std::mem::take(&mut self.pairs) {
            match (names::exact_role(&label), self.pairs.last_mut()) {
                (Some(Role::Word), _) => self
                    .pairs
                    .push((Pair { line, word: text, hint: String::new(), is_on: true }, part)),
                (Some(Role::Hint), Some((above, _))) if above.hint.is_empty() => above.hint = text,
                _ => self.remarks.skip(line, &t!("remark-no-word"), &format!("{label} {text}")),
            }
        }
    }

    fn has_heading_for_each_word(&self, headings: &[(usize, String)]) -> bool {
        let is_word =
            |(_, text): &(usize, String)| !names::is_title(text) && text.split(' ').count() <= 3;
        headings.len() >= FEWEST
            && self.pairs.len() <= 2 * headings.len()
            && share(headings, is_word) > 0.8
    }

    fn join_to_headings(&mut self, mut headings: Vec<(usize, String)>) {
        headings.sort();
        let mut below =
            std::mem::take(&mut self.pairs).into_iter().map(|(pair, _)| pair).peekable();
        for (at, (line, word)) in headings.iter().enumerate() {
            let end = headings.get(at + 1).map_or(usize::MAX, |(next, _)| *next);
            let lines = std::iter::from_fn(|| below.next_if(|pair| pair.line < end));
            let texts: Vec<_> = lines
                .flat_map(|pair| [pair.word, pair.hint])
                .filter(|text| !text.is_empty())
                .collect();
            if texts.is_empty() {
                self.remarks.skip(*line, &t!("remark-title"), word);
            } else {
                let pair =
                    Pair { line: *line, word: word.clone(), hint: texts.join("; "), is_on: true };
                self.pairs.push((pair, None));
            }
        }
        self.remarks.doubt(t!("doubt-headings"), "--hint none");
    }

    /// What tells each line from the next, if there are hardly any hints and something nearly always does.
    fn alternating_kind(&self) -> Option<Kind> {
        if self.pairs.len() < FEWEST || share(&self.pairs, |(pair, _)| !pair.hint.is_empty()) > 0.05
        {
            return None;
        }
        let kinds: [Kind; 5] = [
            is_sentence,
            |text| text.contains(is_beyond_latin),
            |text| text.contains(' '),
            |text| text.starts_with(char::is_uppercase),
            is_english,
        ];
        // A short list could alternate by chance.
        let least = if self.pairs.len() < 30 { 0.85 } else { 0.7 };
        let alternates = |kind: &Kind| {
            share(self.pairs.windows(2).take(400), |two| {
                kind(&two[0].0.word) != kind(&two[1].0.word)
            }) > least
        };
        kinds.into_iter().find(alternates)
    }

    /// A word that lacks its hint does not put the rest out of step.
    fn join_alternate_lines(&mut self, kind: Kind) {
        let lines = std::mem::take(&mut self.pairs);
        let kinds: Vec<bool> = lines.iter().map(|(pair, _)| kind(&pair.word)).collect();
        let word_kind = share(kinds.iter().step_by(2).take(5), |&kind| kind) > 0.5;
        let is_word = |at: usize| kinds.get(at).is_none_or(|&kind| kind == word_kind);
        let mut at = 0;
        while let Some((pair, part)) = lines.get(at).cloned() {
            let is_out_of_step = is_word(at + 1) && !is_word(at + 2) && is_word(at + 3);
            let hint =
                lines.get(at + 1).filter(|_| !is_out_of_step).map(|(next, _)| next.word.clone());
            at += if hint.is_some() { 2 } else { 1 };
            self.pairs.push((Pair { hint: hint.unwrap_or_default(), ..pair }, part));
        }
        self.remarks.doubt(t!("doubt-alternate"), "--hint none");
    }
}

fn is_english(text: &str) -> bool {
    text.is_ascii()
        && text
            .split(|c: char| !c.is_alphabetic())
            .filter(|word| word.len() > 1)
            .all(|word| Language::english().graph().standing(&word.to_lowercase()).is_some())
}

//! Lists in which every second line is a hint, and cells in which every line is a word.

use super::Pair;
use super::columns::{is_english, is_sentence, share};
use super::names::{differ_in_script, is_beyond_latin};
use super::sheet::Sheet;
use super::text::split;

/// Fewer lines than this show no pattern.
const FEWEST: usize = 8;

/// A test of what a line holds.
type Kind = fn(&str) -> bool;

/// The entries of a cell that has one on each line, beside a cell that has their hints alike.
pub fn parted(pair: Pair) -> Vec<Pair> {
    if !pair.word.contains('\n') {
        return vec![pair];
    }
    let lines = |cell: &str| -> Vec<String> {
        cell.lines().map(str::trim).filter(|line| !line.is_empty()).map(String::from).collect()
    };
    let (words, mut hints) = (lines(&pair.word), lines(&pair.hint));
    let is_word = |text: &String| {
        !is_sentence(text) && !split::is_only_notes(text) && !differ_in_script(text, &words[0])
    };
    let are_words = words.len() > 3 && share(&words, is_word) > 0.8;
    let are_bare = hints.is_empty() && share(&words, |word| !word.contains(' ')) > 0.5;
    if !are_words || (hints.len() != words.len() && !are_bare) {
        return vec![pair];
    }
    hints.resize(words.len(), String::new());
    words.into_iter().zip(hints).map(|(word, hint)| Pair { word, hint, ..pair }).collect()
}

impl Sheet {
    pub fn join_stacked(&mut self) {
        if let Some(kind) = self.alternating_kind() {
            self.join_alternate_lines(kind);
        }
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

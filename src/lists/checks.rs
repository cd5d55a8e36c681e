//! Whatever misread a file, it shows in what came out. These are the doubts that come of that.

use super::columns::{is_sentence, share};
use super::names::is_beyond_latin;
use super::{Entry, List};
use crate::text::excerpt;

impl List {
    pub(super) fn raise_doubts(&mut self, unplayable: usize, repeats: usize, joined: &[String]) {
        self.doubt_words_outside();
        self.doubt_odd_entries();
        let Self { entries, remarks, .. } = self;
        if unplayable > 2 && 25 * unplayable > entries.len() {
            remarks.doubt(t!("doubt-unplayable", lines = unplayable), "--word");
        }
        if joined.len() > 2.max(entries.len() / 25) {
            remarks.doubt(t!("doubt-joined", entry = excerpt(&joined[0])), "");
        }
        if repeats > 3 * entries.len() {
            remarks.doubt(t!("doubt-repeats"), "--word");
        }
        if share(&*entries, |entry| is_sentence(entry.played())) > 0.5 {
            remarks.doubt(t!("doubt-sentences"), "--word, --swap");
        }
        let same = share(&*entries, |entry| entry.hint.as_ref() == Some(&entry.word));
        if entries.len() > 3 && same > 0.7 {
            remarks.doubt(t!("doubt-same"), "--hint");
        }
        let latin = share(&*entries, |entry| !entry.played().contains(is_beyond_latin));
        if entries.len() >= 8 && (0.1..1.0).contains(&latin) {
            remarks.doubt(t!("doubt-scripts"), "");
        }
    }

    fn doubt_odd_entries(&mut self) {
        let entries = &self.entries;
        let has_run_on = |entry: &Entry| entry.hint.is_none() && runs_on(entry.played());
        let have_run_on = entries.len() >= 8 && share(entries, has_run_on) > 0.8;
        if let Some(odd) = entries.iter().find(|entry| have_run_on || is_odd(entry.played())) {
            self.remarks.doubt(t!("doubt-odd", entry = excerpt(odd.played())), "");
        }
        let is_long = |entry: &&Entry| {
            let text = entry.played();
            entry.hint.is_none()
                && text.starts_with(char::is_uppercase)
                && (text.split(' ').count() > 2 || text.ends_with(char::is_numeric))
        };
        let are_single_words = share(entries, |entry| !entry.played().contains(' ')) > 0.7;
        if let Some(long) = entries.iter().find(is_long).filter(|_| are_single_words) {
            self.remarks.doubt(t!("doubt-long", entry = excerpt(long.played())), "");
        }
    }

    fn doubt_words_outside(&mut self) {
        let reason = t!("remark-outside");
        let is_word = |text: &str| {
            text.split(' ').count() <= 2
                && text.chars().all(|c| c.is_alphabetic() || " |".contains(c))
        };
        let skipped = self.remarks.skipped.iter();
        let words: Vec<_> = skipped.filter(|it| it.reason == reason && is_word(&it.text)).collect();
        if words.len() > 2 {
            self.remarks.doubt(t!("doubt-outside", line = words[0].line), "");
        }
    }
}

/// Whether a German noun starts after the first word, as in `pies der Hund`. The articles of other
/// languages stand there in too many phrases, such as `faire le lit`. Beyond the Latin script, few
/// words have a hyphen.
fn runs_on(text: &str) -> bool {
    text.split(' ').skip(1).any(|word| ["der", "die", "das"].contains(&word))
        || (text.contains('-') && text.contains(is_beyond_latin))
}

/// Whether an answer has marks that no word has, or is in two scripts.
fn is_odd(text: &str) -> bool {
    let has_latin_word = text.split(|c: char| !c.is_ascii_lowercase()).any(|run| run.len() > 1);
    text.contains(['|', '=', '`', '{', '}', '[', ']', '(', ')', '<', '>', '#', '@', '\\', ':'])
        || (text.contains('_') && !text.contains("__"))
        || text.starts_with(['+', '$', '%', '&', '/', '^'])
        || (has_latin_word && text.contains(is_beyond_latin))
}

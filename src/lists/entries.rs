//! Deciding which of a file's pairs can be played.

use std::collections::HashMap;

use super::columns::{is_sentence, share};
use super::names::{is_article, is_beyond_latin};
use super::{Entry, Error, List, MAX_HINT, MAX_WORD, Pair, Reading, answers};
use crate::text;
use crate::words::letters;

impl List {
    /// `swap` exchanges words and hints.
    pub fn of(reading: Reading, swap: bool) -> Result<Self, Error> {
        let Reading { pairs, parts, remarks, picture } = reading;
        let language = picture.languages[usize::from(swap)].map(String::from);
        let mut list = Self { parts, remarks, picture, language, ..Self::default() };
        let mut seen = HashMap::with_capacity(pairs.len());
        let (mut playable, mut unplayable) = (0, 0);
        for pair in pairs.into_iter().filter(|pair| pair.is_on) {
            let pair = if swap { pair.swapped() } else { pair };
            match list.entry(&pair) {
                Ok(entry) => {
                    playable += 1;
                    list.add(entry, pair.line, &mut seen);
                }
                Err(reason) => {
                    unplayable += 1;
                    list.remarks.skip(
                        pair.line,
                        &reason,
                        if pair.word.is_empty() { &pair.hint } else { &pair.word },
                    );
                }
            }
        }
        list.remarks.skipped.sort_by_key(|remark| remark.line);
        list.remarks.notes.sort_by_key(|remark| remark.line);
        if list.entries.is_empty() {
            let aside = |last: &super::Remark| {
                format!(
                    " ({})",
                    t!("remark-aside", line = last.line, reason = last.reason.as_str())
                )
            };
            return Err(Error::NoEntries(
                list.remarks.skipped.last().map(aside).unwrap_or_default(),
            ));
        }
        list.raise_doubts(unplayable, playable - list.entries.len());
        Ok(list)
    }

    /// A pair's entry, or why it has none.
    fn entry(&mut self, pair: &Pair) -> Result<Entry, String> {
        let (word, mut hint) = (text::tidy(&pair.word), text::tidy(&pair.hint));
        let too_long = || t!("remark-too-long", most = MAX_WORD);
        if word.is_empty() {
            return Err(t!("remark-no-word"));
        } else if letters::letters(&word).next().is_none() {
            return Err(t!("remark-no-letters"));
        } else if word.len() > 16 * MAX_WORD {
            return Err(too_long());
        }
        let answers = answers::of(&word);
        if answers[0].len() > MAX_WORD && letters::tiles(&answers[0]).count() > MAX_WORD {
            return Err(too_long());
        } else if letters::letters(&answers[0]).next().is_none() {
            return Err(t!("remark-no-letters"));
        }
        if pair.word.contains(text::is_control) || pair.hint.contains(text::is_control) {
            self.remarks.note(pair.line, &t!("remark-controls"), &word);
        }
        if let Some((end, _)) = hint.char_indices().nth(MAX_HINT) {
            hint = format!("{}…", &hint[..end]);
            self.remarks.note(pair.line, &t!("remark-hint-cut", most = MAX_HINT), &word);
        }
        let article = answers::article(&answers[0]).into();
        Ok(Entry { article, word, hint: Some(hint).filter(|hint| !hint.is_empty()), answers })
    }

    /// `seen` has the line and the index of each entry, by its answer and by that in lower case.
    fn add(&mut self, entry: Entry, line: usize, seen: &mut HashMap<String, (usize, usize)>) {
        let lower = entry.played().to_lowercase();
        // Essen and essen are two words, since they have two meanings.
        let in_other_case = seen
            .get(&lower)
            .filter(|(_, at)| entry.hint.is_none() || self.entries[*at].hint == entry.hint);
        let same =
            seen.get(entry.played()).filter(|(_, at)| self.entries[*at].played() == entry.played());
        let Some(&(first, at)) = same.or(in_other_case) else {
            let place = (line, self.entries.len());
            if lower != entry.played() {
                seen.entry(lower).or_insert(place);
            }
            seen.insert(entry.played().into(), place);
            self.entries.push(entry);
            return;
        };
        let known = &mut self.entries[at].hint;
        let meanings = format!("; {}; ", known.as_deref().unwrap_or_default().to_lowercase());
        let is_new = |hint: &String| {
            meanings.len() < MAX_HINT && !meanings.contains(&format!("; {}; ", hint.to_lowercase()))
        };
        match entry.hint.filter(is_new) {
            Some(hint) => {
                *known =
                    Some(known.take().map_or(hint.clone(), |known| format!("{known}; {hint}")));
                self.remarks.note(line, &t!("remark-second-meaning", line = first), &entry.word);
            }
            None => self.remarks.skip(line, &t!("remark-repeat", line = first), &entry.word),
        }
    }

    /// Whatever misread a file, it shows in what came out.
    fn raise_doubts(&mut self, unplayable: usize, repeats: usize) {
        let is_odd = |entry: &&Entry| {
            entry.played().contains(['|', '=', '`', '_', '{', '[', '<', '"', ':'])
                || mixes_scripts(entry.played())
        };
        let has_run_on = |entry: &Entry| entry.hint.is_none() && runs_on(entry.played());
        let have_run_on = self.entries.len() >= 8 && share(&self.entries, has_run_on) > 0.8;
        self.doubt_words_outside();
        if unplayable > 2 && 5 * unplayable > self.entries.len() {
            let cause = t!("doubt-unplayable", lines = unplayable);
            self.remarks.doubt(cause, "--word");
        }
        if repeats > 3 * self.entries.len() {
            self.remarks.doubt(t!("doubt-repeats"), "--word");
        }
        if share(&self.entries, |entry| is_sentence(entry.played())) > 0.5 {
            self.remarks.doubt(t!("doubt-sentences"), "--word, --swap");
        }
        if self.entries.len() > 3
            && share(&self.entries, |entry| entry.hint.as_ref() == Some(&entry.word)) > 0.7
        {
            self.remarks.doubt(t!("doubt-same"), "--hint");
        }
        let latin = share(&self.entries, |entry| !entry.played().contains(is_beyond_latin));
        if self.entries.len() >= 8 && (0.3..0.7).contains(&latin) {
            self.remarks.doubt(t!("doubt-scripts"), "");
        }
        let odd: Vec<_> =
            self.entries.iter().filter(|entry| have_run_on || is_odd(entry)).collect();
        if odd.len() > 1 && 7 * odd.len() > self.entries.len() {
            let cause = t!("doubt-odd", entry = text::excerpt(odd[0].played()));
            self.remarks.doubt(cause, "");
        }
    }

    fn doubt_words_outside(&mut self) {
        let reason = t!("remark-outside");
        let is_word = |text: &str| {
            text.split(' ').count() <= 2 && text.chars().all(|c| c.is_alphabetic() || c == ' ')
        };
        let skipped = self.remarks.skipped.iter();
        let words: Vec<_> = skipped.filter(|it| it.reason == reason && is_word(&it.text)).collect();
        if words.len() > 2 {
            self.remarks.doubt(t!("doubt-outside", line = words[0].line), "");
        }
    }
}

/// Whether a noun or a verb starts after the first word, as in `dog der Hund` and `parler to speak`.
fn runs_on(text: &str) -> bool {
    let mut later = text.split(' ').skip(1);
    later.any(|word| is_article(word) || ["to", "å", "att"].contains(&word))
}

fn mixes_scripts(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_lowercase()) && text.contains(is_beyond_latin)
}

//! The block list. Barred words are never accepted or shown; unlisted ones count when typed,
//! but are never asked for or shown.

use super::language::File;
use super::{Accents, Language, look_up};

impl Language {
    /// Whether some text is a barred word, has one among its words, or runs one together with others.
    pub fn is_barred(&self, text: &str) -> bool {
        let mut words =
            text.split([' ', '-']).chain([text]).map(|word| Accents::Loose.spelling(word));
        let mut pieces = text.split([' ', '-']).map(|word| Accents::Loose.spelling(word));
        words.any(|word| self.lists(File::Barred, &word))
            || pieces.any(|word| self.hides_barred(&word))
    }

    /// Whether a word in plain spelling is on either level of the list.
    pub fn is_blocked(&self, word: &str) -> bool {
        self.lists(File::Barred, word) || self.lists(File::Unlisted, word)
    }

    /// Whether a blocked word shows anywhere in a jumble of letters, such as a rack or a code.
    pub fn shows_blocked(&self, jumble: &str) -> bool {
        stretches(&Accents::Loose.spelling(jumble), 3).any(|word| self.is_blocked(word))
    }

    /// The words of both levels.
    pub fn blocked(&self) -> impl Iterator<Item = &'static str> {
        self.text(File::Barred).lines().chain(self.text(File::Unlisted).lines())
    }

    /// Whether a word is barred, and unlikely to be inside another by accident.
    pub(super) fn is_telling(&self, word: &str) -> bool {
        (word.len() > 4 || ["fuck", "cunt", "twat"].contains(&word))
            && self.lists(File::Barred, word)
    }

    fn hides_barred(&self, spelling: &str) -> bool {
        stretches(spelling, 4).any(|part| self.is_telling(part))
            && self.graph().standing(spelling).is_none()
    }

    fn lists(&self, level: File, word: &str) -> bool {
        look_up(self.bytes(level), word).is_some()
    }
}

fn stretches(text: &str, shortest: usize) -> impl Iterator<Item = &str> {
    (0..text.len()).flat_map(move |start| {
        (start + shortest..=start + 14).filter_map(move |end| text.get(start..end))
    })
}

//! The letter rules: what a tile is, which key reveals it, and when a typed word matches.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

use super::Language;

/// Whether `e` and `é` are one guess or two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Accents {
    #[default]
    Loose,
    Strict,
}

/// The letter rules of one round, with the language that its words are in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct LetterRules {
    pub accents: Accents,
    /// A BCP 47 tag.
    pub language: String,
}

impl Default for LetterRules {
    fn default() -> Self {
        Self::of("en")
    }
}

impl LetterRules {
    pub fn of(language: &str) -> Self {
        Self { accents: Accents::Loose, language: language.into() }
    }

    /// The built-in words of its language, or else the English ones.
    pub fn dictionary(&self) -> &'static Language {
        Language::named(&self.language).unwrap_or_else(Language::english)
    }

    pub fn key(&self, tile: &str) -> String {
        self.accents.key(tile)
    }

    pub fn spelling(&self, text: &str) -> String {
        self.accents.spelling(text)
    }

    pub fn matches(&self, typed: &str, word: &str) -> bool {
        self.accents.matches(typed, word)
    }

    pub fn keyboard<'a>(&self, words: impl IntoIterator<Item = &'a str>) -> Vec<String> {
        self.accents.keyboard(words)
    }
}

/// The tiles of some text: one for each grapheme.
pub fn tiles(text: &str) -> impl Iterator<Item = &str> {
    text.graphemes(true)
}

/// The tiles that have to be guessed. Spaces, digits and punctuation are given.
pub fn letters(text: &str) -> impl Iterator<Item = &str> {
    tiles(text).filter(|tile| is_letter(tile))
}

/// The characters of a spelling in order, which all its anagrams share.
pub fn sorted(spelling: &str) -> Vec<char> {
    let mut characters: Vec<char> = spelling.chars().collect();
    characters.sort_unstable();
    characters
}

/// Whether a tile has to be guessed.
pub fn is_letter(tile: &str) -> bool {
    // Unicode counts ordinal signs, modifier apostrophes and letter-like symbols as alphabetic.
    let sign = |c| matches!(c, 'ª' | 'º' | 'ʰ'..='˿' | 'ͺ' | '℀'..='⅏' | 'Ⓐ'..='ⓩ' | '🄀'..='🇿');
    let letter = |c: char| c.is_alphabetic() && !c.is_numeric() && !is_combining_mark(c);
    tile.nfc().next().is_some_and(|c| letter(c) && !sign(c))
}

/// A tile in upper case, unless that would make it another letter, as with `ß` and `ı`.
pub fn capital(tile: &str) -> String {
    let upper = tile.to_uppercase();
    if lower(&upper) == lower(tile) { upper } else { tile.to_owned() }
}

/// A tile in lower case, in the one form that all its cases share.
pub fn lower(tile: &str) -> String {
    tile.to_lowercase().replace('ς', "σ").nfc().collect()
}

/// Some keys in rows: as on a typewriter if a to z are among them, and then the rest.
pub fn key_rows<'a>(keys: impl Iterator<Item = &'a str>) -> Vec<Vec<&'a str>> {
    let (latin, other): (Vec<_>, Vec<_>) = keys.partition(|key| key.is_ascii());
    let typewriter = ["qwertyuiop", "asdfghjkl", "zxcvbnm"].map(|row| tiles(row).collect());
    let typewriter = typewriter.into_iter().filter(|_| !latin.is_empty());
    typewriter.chain((!other.is_empty()).then_some(other)).collect()
}

impl Accents {
    /// The key that reveals a letter's tile.
    pub fn key(self, tile: &str) -> String {
        let plain = self.plain(tile);
        let mut marks = plain.chars().skip(1);
        let accented = self == Self::Strict && marks.all(is_accent);
        if accented { plain } else { plain.chars().take(1).collect() }
    }

    /// The letters of some text as they are compared: `Straße!` is `strasse`.
    pub fn spelling(self, text: &str) -> String {
        if text.is_ascii() {
            return text.to_ascii_lowercase().replace(|c: char| !c.is_alphabetic(), "");
        }
        letters(text).map(|tile| self.plain(tile)).collect()
    }

    /// Whether `typed` is `word`. Whatever is given may be left out, but digits may not be wrong.
    pub fn matches(self, typed: &str, word: &str) -> bool {
        let digits = |text: &str| text.nfkd().filter(char::is_ascii_digit).collect::<String>();
        self.spelling(typed) == self.spelling(word)
            && (digits(typed).is_empty() || digits(typed) == digits(word))
    }

    /// The keys that some words need. Each alphabet in use is given whole, so that the keyboard
    /// tells nothing about a word.
    pub fn keyboard<'a>(self, words: impl IntoIterator<Item = &'a str>) -> Vec<String> {
        let used: BTreeSet<&str> = words.into_iter().flat_map(letters).collect();
        let mut keys: BTreeSet<String> = used.iter().map(|tile| self.key(tile)).collect();
        for alphabet in ['a'..='z', 'α'..='ω', 'а'..='я'] {
            let base = |key: &String| key.nfd().next().is_some_and(|c| alphabet.contains(&c));
            if keys.iter().any(base) {
                keys.extend(alphabet.map(|letter| lower(&letter.to_string())));
            }
        }
        keys.into_iter().collect()
    }

    fn plain(self, tile: &str) -> String {
        let tile = lower(tile);
        if self == Self::Strict {
            return tile;
        }
        if !tile.starts_with(is_latin_or_greek) {
            // What is left of the accents after composing is a stress mark, as in Russian primers.
            return tile.replace(is_accent, "");
        }
        let bare: String = tile.nfkd().filter(|&c| !is_combining_mark(c)).collect();
        let mut plain = String::new();
        for c in lower(&bare).chars().filter(|c| is_letter(&c.to_string())) {
            match c {
                'ß' => plain += "ss",
                'œ' => plain += "oe",
                'æ' => plain += "ae",
                'þ' => plain += "th",
                'ø' => plain += "o",
                'ł' => plain += "l",
                'đ' | 'ð' => plain += "d",
                'ħ' => plain += "h",
                'ı' => plain += "i",
                _ => plain.push(c),
            }
        }
        plain
    }
}

fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

fn is_latin_or_greek(c: char) -> bool {
    matches!(c, 'a'..='ɏ' | 'Ͱ'..='Ͽ' | 'Ḁ'..='ῼ' | 'ﬀ'..='ﬆ' | 'ａ'..='ｚ')
}

#[cfg(test)]
mod tests {
    use super::Accents::{Loose, Strict};
    use super::*;

    #[test]
    fn each_tile_has_its_key() {
        let cases = [
            ("É", "e", "é"),
            ("e\u{301}", "e", "é"),
            ("ß", "s", "ß"),
            ("Œ", "o", "œ"),
            ("ǽ", "a", "ǽ"),
            ("Ø", "o", "ø"),
            ("ł", "l", "ł"),
            ("ά", "α", "ά"),
            ("ς", "σ", "σ"),
            ("Й", "й", "й"),
            ("и\u{306}", "й", "й"),
            ("о\u{301}", "о", "о\u{301}"),
            ("कि", "क", "क"),
            ("が", "が", "が"),
        ];
        for (tile, loose, strict) in cases {
            assert_eq!([Loose.key(tile), Strict.key(tile)], [loose, strict], "{tile}");
        }
    }

    #[test]
    fn a_typed_word_matches_by_plain_spelling() {
        let same = [("strasse", "Straße"), ("COEUR", "cœur"), ("icecream", "ice cream")];
        for (typed, word) in same.into_iter().chain([("h2o", "H₂O"), ("ho", "H2O")]) {
            assert!(Loose.matches(typed, word), "{typed}");
        }
        assert!(!Loose.matches("h3o", "H2O"));
        assert!(!Loose.matches("мои", "мой"));
        assert!(!Strict.matches("cafe", "café"));
        assert!(Strict.matches("CAFE\u{301}", "café"));
    }

    #[test]
    fn a_keyboard_holds_whole_alphabets() {
        assert_eq!(Loose.keyboard(["café"]).concat(), "abcdefghijklmnopqrstuvwxyz");
        assert_eq!(Strict.keyboard(["café"]).len(), 27);
        assert_eq!(Loose.keyboard(["γάτα"]).len(), 24);
        assert_eq!([capital("ß"), capital("é")], ["ß", "É"]);
    }
}

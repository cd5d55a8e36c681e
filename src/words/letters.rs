//! What a tile and a letter are, in any language. `rules` adds what a language has to say.

use serde::{Deserialize, Serialize};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

/// Whether `e` and `é` are one guess or two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Accents {
    #[default]
    Loose,
    Strict,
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
    if tile.is_ascii() {
        return tile.starts_with(char::is_alphabetic);
    }
    // Unicode counts ordinal signs, modifier apostrophes and letter-like symbols as alphabetic.
    let sign = |c| matches!(c, 'ª' | 'º' | 'ʰ'..='˿' | 'ͺ' | '℀'..='⅏' | 'Ⓐ'..='ⓩ' | '🄀'..='🇿');
    let letter = |c: char| c.is_alphabetic() && !c.is_numeric() && !is_combining_mark(c);
    tile.nfc().next().is_some_and(|c| letter(c) && !sign(c))
}

/// Which way some text runs, as HTML names it.
pub fn direction(text: &str) -> &'static str {
    let first = text.chars().find(|c| c.is_alphabetic());
    if matches!(first, Some('\u{590}'..='\u{8ff}')) { "rtl" } else { "ltr" }
}

/// A tile in upper case, unless that would make it another letter, as with `ß` and `ı`.
pub(super) fn capital(tile: &str) -> String {
    let upper = tile.to_uppercase();
    if lower(&upper) == lower(tile) { upper } else { tile.to_owned() }
}

/// A tile in lower case, in the one form that all its cases share.
pub fn lower(tile: &str) -> String {
    if tile.is_ascii() {
        return tile.to_ascii_lowercase();
    }
    tile.to_lowercase().replace('ς', "σ").nfc().collect()
}

impl Accents {
    /// The letters of some text as they are compared: `Straße!` is `strasse`.
    pub fn spelling(self, text: &str) -> String {
        if text.is_ascii() {
            return text.to_ascii_lowercase().replace(|c: char| !c.is_alphabetic(), "");
        }
        letters(text).map(|tile| self.plain(tile)).collect()
    }

    pub(super) fn plain(self, tile: &str) -> String {
        let tile = lower(tile);
        if self == Self::Strict || tile.bytes().all(|byte| byte.is_ascii_lowercase()) {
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

pub(super) fn is_accent(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}')
}

fn is_latin_or_greek(c: char) -> bool {
    matches!(c, 'a'..='ɏ' | 'Ͱ'..='Ͽ' | 'Ḁ'..='ῼ' | 'ﬀ'..='ﬆ' | 'ａ'..='ｚ')
}

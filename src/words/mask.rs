//! Hiding a word in its own hint.

use unicode_segmentation::UnicodeSegmentation;

use super::Accents;

/// A hint with `word` blanked out, and with it any relative that would give it away.
pub fn mask(hint: &str, word: &str) -> String {
    let plain = |text| Accents::Loose.spelling(text);
    let whole = plain(word);
    let mut stems: Vec<String> = word.split([' ', '-', '\'', '’', '/', '(']).map(plain).collect();
    stems.retain(|stem| stem.chars().count() >= 3 && !["the", "and", "for"].contains(&&**stem));
    stems.push(whole.clone());

    let pieces: Vec<&str> =
        hint.split_word_bounds().flat_map(|piece| piece.split_inclusive(['\'', '’'])).collect();
    let spellings: Vec<String> = pieces.iter().map(|piece| plain(piece)).collect();
    let (mut masked, mut at) = (String::new(), 0);
    while at < pieces.len() {
        let relative = || stems.iter().any(|stem| related(&spellings[at], stem)).then_some(1);
        let hidden = spelled_by(&whole, &spellings[at..]).or_else(relative);
        masked += if hidden.is_some() { "___" } else { pieces[at] };
        at += hidden.unwrap_or(1);
    }
    masked
}

/// How many of the leading pieces spell `word` between them, if they do.
fn spelled_by(mut word: &str, pieces: &[String]) -> Option<usize> {
    pieces.first().filter(|first| !first.is_empty())?;
    for (at, piece) in pieces.iter().enumerate() {
        word = word.strip_prefix(piece.as_str())?;
        if word.is_empty() {
            return Some(at + 1);
        }
    }
    None
}

fn related(piece: &str, stem: &str) -> bool {
    let (ours, theirs) = (stem.chars().count(), piece.chars().count());
    let shared = piece.chars().zip(stem.chars()).take_while(|(a, b)| a == b).count();
    let inflects = |long: &str, short: &str| {
        let ending = long.strip_prefix(short.trim_end_matches(['e', 'y'])).unwrap_or("");
        let undoubled = short.chars().last().and_then(|last| ending.strip_prefix(last));
        let endings = ["s", "es", "ies", "ed", "ied", "er", "ing", "y", "ys"];
        short.len() >= 3 && endings.iter().any(|&end| ending == end || undoubled == Some(end))
    };
    piece == stem
        || inflects(piece, stem)
        || inflects(stem, piece)
        || ours >= 4 && piece.contains(stem)
        || theirs >= 4 && (stem.starts_with(piece) || stem.ends_with(piece))
        || shared >= 4 && shared + 2 >= ours.min(theirs)
        || shared >= 6
}

#[test]
fn masks_the_word_and_its_relatives() {
    let cases = [
        ("Cats purr; a category", "cat", "___ purr; a category"),
        ("someone who bakes", "baker", "someone who ___"),
        ("the act of running", "run", "the act of ___"),
        ("a figure made of snow", "snowman", "a figure made of ___"),
        ("Ice-cream is cold", "ice cream", "___ is cold"),
        ("a CAFE, in Paris", "café", "a ___, in Paris"),
        ("I run to the shop", "to run", "I ___ to the shop"),
        ("l'eau froide", "eau", "l'___ froide"),
        ("我的学生很好", "学生", "我的___很好"),
    ];
    for (hint, word, masked) in cases {
        assert_eq!(mask(hint, word), masked);
    }
}

//! The block list. Barred words are never accepted or shown; unlisted ones count when typed,
//! but are never asked for or shown.

use super::{Accents, graph, look_up};

const BARRED: &str = include_str!("../../data/labels/barred.txt");
const UNLISTED: &str = include_str!("../../data/labels/unlisted.txt");

/// Whether some text is a barred word, has one among its words, or runs one together with others.
pub fn is_barred(text: &str) -> bool {
    let barred = |word: &str| look_up(BARRED, word).is_some();
    let mut words = text.split([' ', '-']).map(|word| Accents::Loose.spelling(word));
    words.any(|word| barred(&word) || graph::standing(&word).is_none() && hides_barred(&word))
        || barred(&Accents::Loose.spelling(text))
}

/// Whether a word in plain spelling is on either level of the list.
pub fn is_blocked(word: &str) -> bool {
    look_up(BARRED, word).or(look_up(UNLISTED, word)).is_some()
}

/// Whether a blocked word shows anywhere in a jumble of letters, such as a rack or a code.
pub fn shows_in(jumble: &str) -> bool {
    stretches(&Accents::Loose.spelling(jumble), 3).any(is_blocked)
}

/// Whether a name is rude, also when spaced out, run together or spelled with digits.
/// Short and unlisted words count only on their own: many real names contain one.
pub fn is_rude_name(name: &str) -> bool {
    let lookalike = |c| "013457@$".find(c).map_or(c, |at| b"oieastas"[at].into());
    // These are on the list, but are common family names.
    let is_family = |word: &&str| ["Wang", "Dong", "Cummings"].contains(&word.trim());
    let name: &String = &name.split_inclusive(' ').filter(|word| !is_family(word)).collect();
    // A number on its own is only a number.
    let wordy = name.split_inclusive(' ').filter(|word| word.contains(char::is_alphabetic));
    [name.to_owned(), wordy.flat_map(str::chars).map(lookalike).collect()].iter().any(|name| {
        let mut words = name.split(|c: char| !c.is_alphabetic()).chain([name.as_str()]);
        words.any(|word| is_blocked(&Accents::Loose.spelling(word)))
            || hides_barred(&Accents::Loose.spelling(name))
    })
}

/// Whether a spelling has a barred word inside it that is unlikely to be there by accident.
fn hides_barred(spelling: &str) -> bool {
    let telling = |part: &str| part.len() > 4 || ["fuck", "cunt", "twat"].contains(&part);
    stretches(spelling, 4).any(|part| telling(part) && look_up(BARRED, part).is_some())
}

fn stretches(text: &str, shortest: usize) -> impl Iterator<Item = &str> {
    (0..text.len()).flat_map(move |start| {
        (start + shortest..=start + 14).filter_map(move |end| text.get(start..end))
    })
}

//! Which nicknames are unfit for a classroom's screen.

use std::collections::HashMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use super::graph::Standing;
use super::{Accents, Language, letters, look_up};

/// Real names that the rules would refuse.
const ALLOWED: &str = include_str!("../../data/en/labels/nickname-allowed.txt");
/// Words that count inside a compound although they are short, misspelled or also names.
const COARSE: &str = include_str!("../../data/en/labels/nickname-coarse.txt");
const HATE: &str = include_str!("../../data/en/labels/nickname-hate.txt");
/// Words that bring out the coarse sense of a name beside them.
const LEADING: &str = include_str!("../../data/en/labels/nickname-leading.txt");

/// The rude words by their letters without repeats, which stretching does not change.
static RUDE: LazyLock<HashMap<String, Vec<&str>>> = LazyLock::new(|| {
    let mut rude: HashMap<_, Vec<_>> = HashMap::new();
    for word in Language::english().blocked().chain(COARSE.lines()).chain(HATE.lines()) {
        rude.entry(without_repeats(word)).or_default().push(word);
    }
    rude
});

/// Whether a nickname is rude or hateful, also when stretched, spaced out, spelled with digits,
/// decorated or joined to other words. The work grows steeply with length, so limit that first.
pub fn is_rude(name: &str) -> bool {
    let name: &String = &name.nfkc().collect();
    let typed = words(name);
    let has_hate_number = name.split(|c: char| !c.is_ascii_digit()).any(|part| has(HATE, part));
    let undisguised = [words(&with_letters_for_digits(name)), with_letters_joined(&typed)];
    // Nobody needs to disguise a real name.
    let was_disguised = |word: &String| has(COARSE, word) && !typed.contains(word);
    has_hate_number
        || name.split(|c: char| !c.is_alphabetic()).any(is_barred_elsewhere)
        || is_rude_phrase(&typed)
        || undisguised.iter().any(|words| is_rude_phrase(words) || words.iter().any(was_disguised))
}

/// The other languages have no lists of real names, so only their barred words count, and whole.
fn is_barred_elsewhere(word: &str) -> bool {
    let bars = |language: &Language| language.bars(&language.letters().spelling(word));
    Language::all().iter().any(bars) && !is_innocent(&Accents::Loose.spelling(word))
}

fn is_rude_phrase(words: &[String]) -> bool {
    let has_any = |list| words.iter().any(|word| has(list, word));
    if has(ALLOWED, &words.join(" ")) {
        return false;
    }
    words.iter().any(|word| is_rude_word(word))
        || has_any(COARSE) && has_any(LEADING)
        || (2..=words.len()).flat_map(|count| words.windows(count)).any(is_split_rude_word)
}

fn is_split_rude_word(pieces: &[String]) -> bool {
    let word = pieces.concat();
    !is_innocent(&word) && rude_readings(&word).next().is_some()
}

fn is_rude_word(word: &str) -> bool {
    if is_innocent(word) {
        return false;
    }
    word.char_indices().any(|(start, _)| {
        let (before, rest) = word.split_at(start);
        splits(rest).any(|(part, after)| is_rude_part(before, part, after))
    })
}

fn is_rude_part(before: &str, part: &str, after: &str) -> bool {
    // An x at either end is decoration, as in xXnameXx.
    let sides = [before.trim_start_matches('x'), after.trim_end_matches('x')];
    let is_alone = before.is_empty() && after.is_empty();
    let is_joined = || sides.into_iter().all(is_run_of_words);
    rude_readings(part)
        .any(|rude| is_alone || is_telling(rude) || forms_compounds(rude) && is_joined())
}

fn is_innocent(word: &str) -> bool {
    let is_english =
        Language::english().graph().standing(word) >= Some(Standing::Listed) || is_two_words(word);
    has(ALLOWED, word) || is_english && !has(HATE, word) && !Language::english().is_blocked(word)
}

fn is_two_words(text: &str) -> bool {
    // With three letters, "dogs" and "hit" would excuse what they spell.
    let is_long = |word: &str| word.len() > 3 && is_common(word);
    splits(text).any(|(first, second)| is_long(first) && is_long(second))
}

fn is_telling(rude: &str) -> bool {
    Language::english().is_telling(rude) || rude.len() > 5 && has(HATE, rude)
}

fn forms_compounds(rude: &str) -> bool {
    has(COARSE, rude) || has(HATE, rude) || rude.len() > 3 && !has(ALLOWED, rude)
}

fn is_run_of_words(text: &str) -> bool {
    text.is_empty() || splits(text).any(|(first, rest)| is_ordinary(first) && is_run_of_words(rest))
}

fn is_ordinary(word: &str) -> bool {
    // Shorter words would spell out too many real names.
    word.len() > 2 && is_common(word) || has(LEADING, word) || has(COARSE, word)
}

fn is_common(word: &str) -> bool {
    Language::english().graph().standing(word) == Some(Standing::Common)
}

fn splits(text: &str) -> impl Iterator<Item = (&str, &str)> {
    (1..=text.len()).filter_map(|at| text.split_at_checked(at))
}

/// The rude words that some text is, as it stands or with letters repeated.
fn rude_readings(text: &str) -> impl Iterator<Item = &'static str> {
    let alike = RUDE.get(&without_repeats(text)).into_iter().flatten().copied();
    alike.filter(|word| {
        let mut letters = text.chars();
        word.chars().all(|wanted| letters.any(|letter| letter == wanted))
    })
}

fn without_repeats(text: &str) -> String {
    let mut letters: Vec<char> = text.chars().collect();
    letters.dedup();
    letters.into_iter().collect()
}

fn words(name: &str) -> Vec<String> {
    let tiles: Vec<&str> = letters::tiles(name).collect();
    let words = tiles.split(|tile| !letters::is_letter(tile)).filter(|word| !word.is_empty());
    words.map(|word| Accents::Loose.spelling(&word.concat())).collect()
}

fn with_letters_joined(words: &[String]) -> Vec<String> {
    words.chunk_by(|a, b| a.len() == 1 && b.len() == 1).map(<[String]>::concat).collect()
}

fn with_letters_for_digits(name: &str) -> String {
    let lookalike = |c| "0134579@$!".find(c).map_or(c, |at| b"oieastgasi"[at].into());
    let read = |word: &str| {
        if ends_in_plain_number(word) {
            word.to_owned()
        } else {
            word.chars().map(lookalike).collect()
        }
    };
    name.split(' ').map(read).collect::<Vec<_>>().join(" ")
}

/// Whether the digits of a word are only a number, as in `455` and `Player455`.
fn ends_in_plain_number(word: &str) -> bool {
    let stem = word.trim_end_matches(|c: char| c.is_ascii_digit() || c == '!').to_lowercase();
    let is_number = stem.is_empty() && word.len() > 1;
    let is_numbered_name = stem.len() >= 5 && word.len() >= stem.len() + 2;
    is_number || is_numbered_name || is_ordinary(&stem) || has(ALLOWED, &stem)
}

fn has(list: &'static str, word: &str) -> bool {
    look_up(list, word).is_some()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(cases: &[(&str, &str)], rude: bool) {
        for (kind, names) in cases {
            for name in names.split(", ") {
                for name in [name.to_owned(), name.to_lowercase(), name.to_uppercase()] {
                    assert_eq!(is_rude(&name), rude, "{kind}: {name}");
                }
            }
        }
    }

    #[test]
    fn real_names_and_fun_ones_are_allowed() {
        let cases = [
            ("on the block list", "Mick, Randy, Willy, Dick, Fanny, Wang, Dong, Cummings"),
            ("with another word", "Li Wang, Grace Wang, Dick Smith, Willy Wonka, Big Mick"),
            ("with an initial", "Ana L, Don G, Will Y, Wang X"),
            ("holding a blocked word", "Cassandra, Yoshito, Michelle, Hassan, Titus, Annalise"),
            ("like a compound", "Hancock, Dickson"),
            ("like a hate word", "Nazir, Nazia, Aryan, Osama"),
            ("beyond ASCII", "Zoë, Zoe\u{308}, 小明"),
            ("numbered", "Player 455, Player455, Mick5, Yasmin93, 455"),
            ("fun", "Peacock, Grape Ape, Class Act, peacocksauce, xXdragonXx, xXMickXx"),
        ];
        check(&cases, false);
    }

    #[test]
    fn rude_names_are_refused() {
        let cases = [
            ("plain", "Shit, Mick Shit, shït, shit99"),
            ("stretched", "fuuck, shiiit, asssshooole, diiick"),
            ("spaced out", "s h i t, s.h.i.t, fu ck, d i c k, b i g d i c k"),
            ("with digits or signs", "5h1t, 5 h 1 t, d1ck, a55, $hit, sh!t, f*ck"),
            ("decorated", "xXfuckXx, xXshitXx, xX5h1tXx, __shit__, 𝐟𝐮𝐜𝐤"),
            ("joined", "bigdick, big dick, big ass, dickhead, dick head, suckmydick"),
            ("joined to any word", "purplecock, dogshit, shitpanda"),
            ("hateful", "Hitler, Adolf Hitler, H1tler, Nazi, nazikid, KKK, K K K, Bin Laden, 1488"),
        ];
        check(&cases, true);
    }

    #[test]
    fn the_lists_are_sorted_for_look_up() {
        for list in [ALLOWED, COARSE, HATE, LEADING] {
            assert!(list.ends_with('\n') && list.lines().is_sorted_by(|a, b| a < b));
        }
    }
}

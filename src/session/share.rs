//! Share codes. A code carries the word or the rack itself, so it outlives any dictionary.
//! `docs/storage.md` gives the layout.

use std::hash::Hasher;

use super::base32::{self, regroup};
use crate::kit::{Puzzle, Task, Wanted};
use crate::words::{LetterRules, letters};

/// Version 1 is for English, and version 2 names its language. Only that has three-letter words.
const ENGLISH: u8 = 1;
const WITH_LANGUAGE: u8 = 2;
/// The kinds of puzzle. A lower number is a Hangman word's lives.
const SHORT_RACK: u8 = 29;
const OPEN_RACK: u8 = 30;
const CLASSIC_RACK: u8 = 31;
/// The most pieces that a code within a sentence may have been broken into.
const MAX_PIECES: usize = 8;
const LANGUAGE_SYMBOLS: usize = 3;
const CHECK_SYMBOLS: usize = 4;
const MAX_SYMBOLS: usize = 1100;

/// Why a code was refused.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("{}", t!("code-mistyped"))]
    Mistyped,
    #[error("{}", t!("code-newer"))]
    Newer,
}

/// What a game of this puzzle is stored under. It is the same everywhere, and for every order
/// of a rack, which is why a shared puzzle counts once.
pub(super) fn id(puzzle: &Puzzle) -> String {
    let mut text = match &puzzle.task {
        Task::Word { word, lives } => format!("{word} {lives}"),
        Task::Rack { letters, wanted } => {
            let goals = match wanted {
                Wanted::Common => "false",
                Wanted::Listed => "true",
                Wanted::CommonAndShort => "short",
            };
            format!("{} {goals}", String::from_iter(letters::sorted(letters)))
        }
    };
    text.extend(foreign_language(puzzle).map(|code| format!(" {code}")));
    let mut hasher = fnv::FnvHasher::default();
    hasher.write(text.as_bytes());
    format!("code-{:016x}", hasher.finish())
}

fn foreign_language(puzzle: &Puzzle) -> Option<&str> {
    puzzle.letters.language().split('-').next().filter(|&code| code != "en")
}

pub fn encode(puzzle: &Puzzle) -> String {
    let (kind, text) = match &puzzle.task {
        Task::Word { word, lives } => (*lives as u8, word),
        Task::Rack { letters, wanted: Wanted::CommonAndShort } => (SHORT_RACK, letters),
        Task::Rack { letters, wanted: Wanted::Common } => (OPEN_RACK, letters),
        Task::Rack { letters, wanted: Wanted::Listed } => (CLASSIC_RACK, letters),
    };
    let plain = text.bytes().all(|byte| byte.is_ascii_lowercase());
    let text = if plain {
        text.bytes().map(|letter| letter - b'a').collect()
    } else {
        regroup(text.as_bytes(), 8, 5, true)
    };
    let mut language: Vec<u8> =
        foreign_language(puzzle).unwrap_or_default().bytes().map(|letter| letter & 31).collect();
    let version = if language.is_empty() && kind != SHORT_RACK { ENGLISH } else { WITH_LANGUAGE };
    if version == WITH_LANGUAGE {
        language.resize(LANGUAGE_SYMBOLS, 0);
    }
    // The salt changes every symbol, so some salt gives a code that spells nothing rude.
    let salted = |salt: u8| {
        seal(version, [&[salt << 1 | u8::from(plain), kind], &language[..], &text[..]].concat())
    };
    let is_clean = |code: &String| !puzzle.letters.dictionary().shows_blocked(code);
    (0..16).map(salted).find(is_clean).unwrap_or_else(|| salted(0))
}

/// Finds a code in some text, such as a link or a friend's message. It may be in either case, with
/// any spaces or punctuation that it picked up on the way.
pub fn decode(text: &str) -> Result<Puzzle, Error> {
    let words: Vec<_> =
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let after_label = text.trim_end_matches('/').rsplit(['/', ':']).next().unwrap_or_default();
    let runs = (1..=MAX_PIECES).flat_map(|pieces| words.windows(pieces).map(<[_]>::concat));
    let mut error = Error::Mistyped;
    for candidate in [after_label.to_owned()].into_iter().chain(runs) {
        match read(&candidate) {
            Ok(puzzle) => return Ok(puzzle),
            Err(Error::Newer) => error = Error::Newer,
            Err(Error::Mistyped) => {}
        }
    }
    Err(error)
}

fn read(typed: &str) -> Result<Puzzle, Error> {
    let symbols = base32::read(typed).take(MAX_SYMBOLS);
    let (version, body) =
        symbols.collect::<Option<Vec<_>>>().ok_or(Error::Mistyped).and_then(|s| unseal(&s))?;
    let [form, kind, text @ ..] = &body[..] else { return Err(Error::Mistyped) };
    let length = if version == WITH_LANGUAGE { LANGUAGE_SYMBOLS } else { 0 };
    let (language, text) = text.split_at_checked(length).ok_or(Error::Mistyped)?;
    let language = language.iter().filter(|&&letter| (1..=26).contains(&letter));
    let language: String = language.map(|letter| char::from(b'a' - 1 + letter)).collect();
    let text = match form & 1 {
        1 => text.iter().map(|letter| letter + b'a').collect(),
        _ => regroup(text, 5, 8, false),
    };
    let text = String::from_utf8(text).or(Err(Error::Mistyped))?;
    let task = match *kind {
        SHORT_RACK => Task::Rack { letters: text, wanted: Wanted::CommonAndShort },
        OPEN_RACK => Task::Rack { letters: text, wanted: Wanted::Common },
        CLASSIC_RACK => Task::Rack { letters: text, wanted: Wanted::Listed },
        _ => Task::Word { word: text, lives: usize::from(*kind) },
    };
    Ok(Puzzle {
        task,
        letters: LetterRules::of(if language.is_empty() { "en" } else { &language }),
    })
}

fn seal(version: u8, mut body: Vec<u8>) -> String {
    let check = checksum(version, &body);
    disguise(&mut body, &check);
    base32::write([version].into_iter().chain(check).chain(body))
}

fn unseal(symbols: &[u8]) -> Result<(u8, Vec<u8>), Error> {
    let (&version, rest) = symbols.split_first().ok_or(Error::Mistyped)?;
    let (check, body) = rest.split_first_chunk().ok_or(Error::Mistyped)?;
    let mut body = body.to_vec();
    disguise(&mut body, check);
    match version {
        _ if checksum(version, &body) != *check => Err(Error::Mistyped),
        ENGLISH | WITH_LANGUAGE => Ok((version, body)),
        _ => Err(Error::Newer),
    }
}

fn checksum(version: u8, body: &[u8]) -> [u8; CHECK_SYMBOLS] {
    let sum = crc32fast::hash(&[&[version], body].concat());
    std::array::from_fn(|nth| (sum >> (5 * nth) & 31) as u8)
}

/// Hides the letters from a glance, and shows them again when done twice. It is no cipher.
fn disguise(body: &mut [u8], check: &[u8; CHECK_SYMBOLS]) {
    let mut state = u32::from_le_bytes(*check);
    for symbol in body {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        *symbol ^= (state >> 27) as u8;
    }
}

//! From a player's answers to a round.

use std::ops::RangeInclusive;

use rand::prelude::*;

use super::guesser::{self, Guesser};
use super::{Hangman, Keeper, MAX_SECRET, Refusal, Setup, keeper};
use crate::kit::lesson::Entry;
use crate::kit::{self, Answers, Dealer, Refused};
use crate::solver::{self, Position};
use crate::text;
use crate::words::{Language, LetterRules, letters};

/// The lengths that the evil keeper can defend.
const EVIL_LENGTHS: RangeInclusive<usize> = 4..=8;

/// Checks and tidies a secret that a player typed.
pub fn secret(typed: &str, language: &Language) -> Result<String, Refusal> {
    let word = text::tidy(typed);
    let is_allowed = |tile| letters::is_letter(tile) || matches!(tile, " " | "-" | "'" | "’");
    let is_long =
        word.chars().count() > 4 * MAX_SECRET || letters::tiles(&word).count() > MAX_SECRET;
    if typed.contains(text::is_control) || !letters::tiles(&word).all(is_allowed) {
        Err(Refusal::SecretCharacters)
    } else if is_long || letters::letters(&word).count() < 2 {
        Err(Refusal::SecretLength)
    } else if language.is_barred(&word) {
        Err(Refusal::Barred)
    } else {
        Ok(word)
    }
}

pub fn one_player(answers: &Answers, dealer: &mut Dealer) -> kit::Setup {
    let language = dealer.language();
    let difficulty = answers.difficulty();
    let category = language.categories().find(|(name, _)| *name == answers.text("category"));
    let words = category.map_or(language.tier(difficulty), |(_, words)| words);
    let mut words: Vec<_> = words.split_whitespace().collect();
    words.shuffle(dealer.rng);
    // A category has few words, so the nearest tier's is better than one that was just met.
    let tier = |word| category.map_or(difficulty, |_| language.tier_of(word).unwrap_or_default());
    let distance = |word| ((tier(word) as u8).abs_diff(difficulty as u8), tier(word) as u8);
    let word = words.into_iter().min_by_key(|word| (dealer.staleness(word), distance(word)));
    let word = word.expect("every tier has words");
    stored(&Setup {
        category: category.map(|(name, _)| name.into()),
        other_tier: (tier(word) != difficulty).then(|| [difficulty, tier(word)]),
        ..round(word, Keeper::Parlour, answers, &dealer.letters)
    })
}

pub fn two_player_round(answers: &Answers, letters: &LetterRules) -> Result<kit::Setup, Refused> {
    let word = secret(answers.text("secret"), letters.dictionary())?;
    Ok(stored(&round(&word, Keeper::Player, answers, letters)))
}

pub fn evil(answers: &Answers, dealer: &mut Dealer) -> Result<kit::Setup, Refused> {
    let language = dealer.language();
    let words = Position::blank(dealer.rng.random_range(EVIL_LENGTHS), &dealer.letters)
        .fitting(language.familiar());
    let lives =
        answers.get("lives").map_or_else(|| solver::fair_lives(&words, &dealer.letters), Ok)?;
    let word = keeper::plainest(&words, language, dealer.rng).expect("every length has words");
    let round = round(word, Keeper::Evil, answers, &dealer.letters);
    Ok(stored(&Setup { lives, hint: None, words_left: Some(words.len()), ..round }))
}

pub fn computer_guesses(answers: &Answers, dealer: &Dealer) -> kit::Setup {
    kit::Setup::of::<Guesser>(&guesser::Setup {
        length: answers.get("length").unwrap_or(*guesser::LENGTHS.start()),
        lives: answers.get("lives").unwrap_or(solver::LIVES),
        picture: answers.get("picture").unwrap_or_default(),
        letters: dealer.letters.clone(),
    })
}

pub fn lesson_round(entry: &Entry, answers: &Answers, letters: &LetterRules) -> kit::Setup {
    let round = without_meaning(entry.played(), Keeper::List, answers, letters);
    stored(&Setup { meaning: entry.hint.clone(), variants: entry.variants(), ..round })
}

pub fn shared(
    word: &str,
    lives: usize,
    settings: &Answers,
    letters: &LetterRules,
) -> Result<kit::Setup, Refused> {
    super::lives().check(&lives.to_string())?;
    let word = secret(word, letters.dictionary())?;
    Ok(stored(&Setup { lives, ..round(&word, Keeper::Parlour, settings, letters) }))
}

/// A round on `word`, with the dictionary's meaning if it has one.
fn round(word: &str, keeper: Keeper, answers: &Answers, letters: &LetterRules) -> Setup {
    let round = without_meaning(word, keeper, answers, letters);
    let Some(language) = Language::named(letters.language()) else { return round };
    Setup { meaning: language.meaning(word), hint: language.hint(word), ..round }
}

fn without_meaning(word: &str, keeper: Keeper, answers: &Answers, letters: &LetterRules) -> Setup {
    Setup {
        word: word.into(),
        lives: answers.get("lives").unwrap_or(solver::LIVES),
        picture: answers.get("picture").unwrap_or_default(),
        keeper,
        letters: letters.clone(),
        ..Setup::default()
    }
}

fn stored(setup: &Setup) -> kit::Setup {
    kit::Setup::of::<Hangman>(setup)
}

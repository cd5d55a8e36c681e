//! The built-in word data.

use std::collections::HashSet;

use parlour::games::scramble::{Source, rack};
use parlour::solver::greedy_misses;
use parlour::words::graph::Standing;
use parlour::words::{Difficulty, Language, LetterRules};
use strum::IntoEnumIterator;

use crate::support::Home;

const BARRED: &str = include_str!("../../data/en/labels/barred.txt");
const UNLISTED: &str = include_str!("../../data/en/labels/unlisted.txt");

#[test]
fn no_blocked_word_is_asked_for_or_printed() {
    let home = Home::new();
    let block: HashSet<_> = BARRED.lines().chain(UNLISTED.lines()).collect();
    let tiers = ["accepted", "common", "easy", "medium", "hard"]
        .map(|tier| home.ok(&format!("words {tier}"), ""));
    let sets = rack::SETS
        .iter()
        .flat_map(|set| rack::round(set, Source::Set, &LetterRules::default()).unwrap().goals)
        .map(|goal| goal.word + " ");
    let racks: String = block.iter().map(|word| format!("{word}\n")).collect();
    let files = [
        include_str!("../../data/en/words/meanings.tsv"),
        include_str!("../../data/en/labels/categories.txt"),
        include_str!("../../data/en/labels/daily-hangman.txt"),
        include_str!("../../data/en/labels/daily-scramble.txt"),
    ];
    let texts = tiers
        .into_iter()
        .chain([sets.collect(), home.ok("anagram - --min 2", &racks)])
        .chain(files.map(str::to_lowercase));
    for text in texts {
        assert_eq!(
            text.split(|c: char| !c.is_alphabetic()).find(|word| block.contains(word)),
            None
        );
    }
    assert!(
        block.iter().all(|word| Language::english().is_blocked(word)
            && Language::english().meaning(word).is_none())
    );
    assert!(BARRED.lines().all(|word| Language::english().graph().standing(word).is_none()));
}

#[test]
fn the_graph_holds_exactly_the_accepted_words() {
    let accepted: Vec<_> = include_str!("../../data/en/words/accepted.txt").lines().collect();
    assert_eq!(Language::english().graph().all(Standing::Unlisted), accepted);
    assert_eq!(
        Language::english().graph().all(Standing::Common),
        Language::english().common().lines().collect::<Vec<_>>()
    );
    for word in ["internet", "email", "brick", "colour", "color", "cafe", "assess", "pudding"] {
        assert!(Language::english().graph().standing(word) >= Some(Standing::Listed), "{word}");
    }
    let spelled = |word: &&&str| {
        word.chars().all(|c| word.matches(c).count() <= "parlours".matches(c).count())
    };
    let mut found = Language::english().graph().anagrams("parlours", 1, Standing::Unlisted);
    found.sort();
    assert_eq!(found, accepted.iter().filter(spelled).copied().collect::<Vec<_>>());
}

#[test]
fn the_tiers_are_as_hard_as_they_say() {
    let words: Vec<_> =
        Difficulty::iter().flat_map(|tier| Language::english().tier(tier).lines()).collect();
    let mut misses = greedy_misses(&words).into_iter();
    let [easy, medium, hard] =
        [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard].map(|tier| {
            misses.by_ref().take(Language::english().tier(tier).lines().count()).collect::<Vec<_>>()
        });
    let mean = |tier: &[usize]| tier.iter().sum::<usize>() as f64 / tier.len() as f64;
    assert!([&easy, &medium, &hard].iter().all(|tier| tier.len() >= 800));
    assert!(
        easy.iter().all(|&misses| misses <= 3)
            && Language::english().tier(Difficulty::Easy).lines().all(|word| word.len() <= 8)
    );
    assert!(
        mean(&easy) < mean(&medium)
            && mean(&medium) < mean(&hard)
            && mean(&easy) + 1.5 <= mean(&hard)
    );
    assert!(5 * hard.iter().filter(|&&misses| misses < 6).count() >= 4 * hard.len());
    assert_eq!(words.iter().collect::<HashSet<_>>().len(), words.len());
    for word in words {
        let hint = Language::english().hint(word).unwrap();
        assert!(
            !hint.split(|c: char| !c.is_alphabetic()).any(|piece| piece.eq_ignore_ascii_case(word)),
            "{word}: {hint}"
        );
    }
}

#[test]
fn categories_are_made_of_hangman_words() {
    assert!(Language::english().categories().count() >= 8);
    for (name, words) in Language::english().categories() {
        assert!(words.split(' ').count() >= 40, "{name}");
        assert!(words.split(' ').all(|word| Language::english().tier_of(word).is_some()), "{name}");
    }
}

#[test]
fn an_inflection_takes_the_meaning_of_its_own_base() {
    for (word, base) in [
        ("bees", "bee"),
        ("planes", "plane"),
        ("wines", "wine"),
        ("sites", "site"),
        ("nodes", "node"),
        ("tapes", "tape"),
        ("stripes", "stripe"),
        ("suites", "suite"),
        ("devotees", "devotee"),
        ("wined", "wine"),
        ("moping", "mope"),
        ("cutest", "cute"),
        ("hoping", "hope"),
        ("hopping", "hop"),
        ("boxes", "box"),
        ("echoes", "echo"),
        ("stomachs", "stomach"),
        ("bused", "bus"),
        ("hyphened", "hyphen"),
        ("singed", "singe"),
        ("syringes", "syringe"),
        ("cafés", "café"),
    ] {
        let expected = format!("from {base}: {}", Language::english().meaning(base).unwrap());
        assert_eq!(Language::english().meaning(word), Some(expected), "{word}");
    }
}

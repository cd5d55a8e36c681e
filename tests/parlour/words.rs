//! The built-in word data.

use std::collections::HashSet;

use parlour::games::{rack, scramble::Kind};
use parlour::solver::greedy_misses;
use parlour::words::graph::{self, Standing};
use parlour::words::{Difficulty, blocked, english};

use crate::support::Home;

const BARRED: &str = include_str!("../../data/labels/barred.txt");
const UNLISTED: &str = include_str!("../../data/labels/unlisted.txt");

#[test]
fn no_blocked_word_is_asked_for_or_printed() {
    let home = Home::new();
    let block: HashSet<_> = BARRED.lines().chain(UNLISTED.lines()).collect();
    let tiers = ["accepted", "common", "easy", "medium", "hard"]
        .map(|tier| home.ok(&format!("words {tier}"), ""));
    let sets = rack::SETS
        .iter()
        .flat_map(|set| rack::round(set, Kind::Set).unwrap().goals)
        .map(|goal| goal.word + " ");
    let racks: String = block.iter().map(|word| format!("{word}\n")).collect();
    let files = [
        include_str!("../../data/words/meanings.tsv"),
        include_str!("../../data/labels/categories.txt"),
        include_str!("../../data/labels/daily-hangman.txt"),
        include_str!("../../data/labels/daily-scramble.txt"),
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
    assert!(block.iter().all(|word| blocked::is_blocked(word) && english::meaning(word).is_none()));
    assert!(BARRED.lines().all(|word| graph::standing(word).is_none()));
}

#[test]
fn the_graph_holds_exactly_the_accepted_words() {
    let accepted: Vec<_> = include_str!("../../data/words/accepted.txt").lines().collect();
    assert_eq!(graph::all(Standing::Unlisted), accepted);
    assert_eq!(graph::all(Standing::Common), english::COMMON.lines().collect::<Vec<_>>());
    for word in ["internet", "email", "brick", "colour", "color", "cafe", "assess", "pudding"] {
        assert!(graph::standing(word) >= Some(Standing::Listed), "{word}");
    }
    let spelled = |word: &&&str| {
        word.chars().all(|c| word.matches(c).count() <= "parlours".matches(c).count())
    };
    let mut found = graph::anagrams("parlours", 1, Standing::Unlisted);
    found.sort();
    assert_eq!(found, accepted.iter().filter(spelled).copied().collect::<Vec<_>>());
}

#[test]
fn the_tiers_are_as_hard_as_they_say() {
    let words: Vec<_> = Difficulty::ALL.iter().flat_map(|tier| tier.words().lines()).collect();
    let mut misses = greedy_misses(&words).into_iter();
    let [easy, medium, hard] = Difficulty::ALL
        .map(|tier| misses.by_ref().take(tier.words().lines().count()).collect::<Vec<_>>());
    let mean = |tier: &[usize]| tier.iter().sum::<usize>() as f64 / tier.len() as f64;
    assert!([&easy, &medium, &hard].iter().all(|tier| tier.len() >= 800));
    assert!(
        easy.iter().all(|&misses| misses <= 3)
            && Difficulty::Easy.words().lines().all(|word| word.len() <= 8)
    );
    assert!(
        mean(&easy) < mean(&medium)
            && mean(&medium) < mean(&hard)
            && mean(&easy) + 1.5 <= mean(&hard)
    );
    assert!(5 * hard.iter().filter(|&&misses| misses < 6).count() >= 4 * hard.len());
    assert_eq!(words.iter().collect::<HashSet<_>>().len(), words.len());
    for word in words {
        let hint = english::hint(word).unwrap();
        assert!(
            !hint.split(|c: char| !c.is_alphabetic()).any(|piece| piece.eq_ignore_ascii_case(word)),
            "{word}: {hint}"
        );
    }
}

#[test]
fn categories_are_made_of_hangman_words() {
    assert!(english::categories().count() >= 8);
    for (name, words) in english::categories() {
        assert!(words.split(' ').count() >= 40, "{name}");
        assert!(
            words.split(' ').all(|word| Difficulty::ALL.iter().any(|tier| tier.has(word))),
            "{name}"
        );
    }
}

#[test]
fn rude_names_are_told_from_real_ones() {
    for name in ["Shit", "5h1t", "s h i t", "xXfuckXx", "big ass"] {
        assert!(blocked::is_rude_name(name), "{name}");
    }
    for name in [
        "Cassandra",
        "Yoshito",
        "Michelle",
        "Hassan",
        "Titus",
        "Li Wang",
        "Annalise",
        "Zoë",
        "Player 455",
        "小明",
    ] {
        assert!(!blocked::is_rude_name(name), "{name}");
    }
}

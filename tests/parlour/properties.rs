//! What holds for every game.

use std::collections::HashSet;
use std::sync::Arc;

use parlour::games::dice::Call;
use parlour::games::hangman::Picture;
use parlour::games::{Board, Outcome, Setup, WordGame, rack};
use parlour::lists::{List, SAMPLES};
use parlour::session::{Action, Order, Style, share::Puzzle};
use parlour::words::{Accents, Difficulty, blocked};
use proptest::prelude::*;
use proptest::sample::select;

use crate::{player, seeded, start};

fn drawn() -> impl Strategy<Value = Order> {
    let hangman =
        |difficulty| Order::Hangman { difficulty, category: None, style: Style::default() };
    select(
        Difficulty::ALL
            .into_iter()
            .flat_map(|difficulty| [hangman(difficulty), Order::Scramble(difficulty)])
            .collect::<Vec<_>>(),
    )
}

fn orders() -> impl Strategy<Value = Order> {
    let list = Arc::new(List::parse(SAMPLES[2].1.as_bytes(), false).unwrap());
    let lesson = |game| Order::Lesson {
        game,
        list: list.clone(),
        count: 2,
        accents: Accents::Loose,
        style: Style::default(),
    };
    let others = [
        Order::Dice { chips: true },
        Order::Set(Some(2)),
        Order::Guesser(14, Style::default()),
        Order::Evil(Style::default()),
    ];
    prop_oneof![drawn(), select([&others[..], &WordGame::ALL.map(lesson)].concat())]
}

fn actions() -> impl Strategy<Value = Vec<Action>> {
    let action = prop_oneof![
        8 => "[a-z]|[aeinrst]{4,6}|\\PC{0,3}".prop_map(Action::Guess),
        1 => (select(&Call::ALL[..]), 0..200_u64).prop_map(|(call, stake)| Action::Call(call, stake)),
        1 => prop::collection::vec(0..20_usize, 0..3).prop_map(Action::Mark),
        2 => select(vec![Action::Shuffle, Action::Undo, Action::Skip, Action::Next, Action::Hint]),
    ];
    prop::collection::vec(action, 1..30)
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn a_refused_move_changes_nothing_and_the_store_replays_the_rest(order in orders(), actions in actions(), seed: u64) {
        let mut player = player(seed);
        let mut session = player.start(&order).unwrap();
        for action in actions {
            let before = (session.view(), session.turn());
            if session.act(action).is_err() {
                prop_assert_eq!((session.view(), session.turn()), before);
            }
        }
        prop_assert_eq!(player.open(session.id()).unwrap().view(), session.view());
    }

    #[test]
    fn no_view_holds_an_unrevealed_answer(order in drawn(), actions in actions(), seed: u64) {
        let mut hidden: HashSet<String> = match player(seed).deal(&order).unwrap() {
            Setup::Scramble(setup) => setup.goals.into_iter().map(|goal| goal.word).collect(),
            setup => setup.word().map(String::from).into_iter().collect(),
        };
        let mut session = start(&order, seed);
        for action in actions {
            if let Ok(Outcome::Goal { word, .. }) = session.act(action) {
                hidden.remove(&word);
            }
            // Debug quotes every string that a view holds.
            let view = format!("{:?}", session.view());
            prop_assert!(session.is_over() || !view.split('"').any(|text| hidden.contains(text)));
            prop_assert_eq!(session.code().is_some(), session.is_over());
        }
    }

    #[test]
    fn every_round_is_as_promised_and_can_be_finished(order in drawn(), seed: u64) {
        let guesses: Vec<String> = match (player(seed).deal(&order).unwrap(), &order) {
            (Setup::Scramble(setup), Order::Scramble(difficulty)) => {
                let ((letters, goals), jumble) = (rack::size(*difficulty), setup.rack.concat());
                prop_assert!(letters.contains(&jumble.len()) && goals.contains(&setup.goals.len()));
                prop_assert!(!blocked::shows_in(&jumble) && setup.goals.iter().all(|goal| goal.word != jumble));
                prop_assert_eq!(setup.goals[0].word.len(), jumble.len());
                setup.goals.into_iter().map(|goal| goal.word).collect()
            }
            (setup, _) => setup.word().unwrap().chars().map(String::from).collect::<HashSet<_>>().into_iter().collect(),
        };
        let mut session = start(&order, seed);
        for guess in guesses {
            prop_assert_eq!(session.act(Action::Guess(guess)).unwrap().mood(), parlour::games::Mood::Good);
        }
        prop_assert!(session.is_over());
    }

    #[test]
    fn every_entry_can_be_won_with_the_keys_on_offer(
        word in "[\\p{Latin}\\p{Greek}\\p{Cyrillic}a-z\u{300}-\u{308}0-9 '.-]{1,40}",
        accents in select(&[Accents::Loose, Accents::Strict][..]),
    ) {
        let list = List::parse(format!("word\thint\n{word}\ta hint").as_bytes(), false);
        prop_assume!(list.is_ok());
        let list = Arc::new(list.unwrap());
        let entry = list.entries[0].word.clone();
        let needed = || parlour::words::letters::letters(&entry);
        for game in WordGame::ALL {
            let mut session = start(&Order::Lesson { game, list: list.clone(), count: 1, accents, style: Style::default() }, 1);
            let guesses = match session.view().board {
                Board::Hangman(view) => view.keys.into_iter().filter(|key| needed().any(|tile| accents.key(tile) == *key)).collect(),
                Board::Scramble(mut view) => {
                    let mut take = |tile| {
                        let at = view.rack.iter().position(|held| *held == parlour::words::letters::lower(tile));
                        view.rack.swap_remove(at.unwrap())
                    };
                    vec![needed().map(&mut take).collect::<String>()]
                }
                _ => Vec::new(),
            };
            for guess in guesses {
                prop_assert!(session.act(Action::Guess(guess)).is_ok());
            }
            prop_assert_eq!(session.view().lesson.unwrap().summary.map(|summary| summary.practise), Some(Vec::new()));
        }
    }

    #[test]
    fn a_code_round_trips_in_any_script_and_a_typo_is_refused(word in "[a-z]{2,12}|\\PC{1,40}", lives in 1..=26_usize, at: usize, typo in "[0-9A-HJKMNP-TV-Z]") {
        let puzzle = Puzzle::Word { word, lives };
        let code = puzzle.encode();
        prop_assert_eq!(&Puzzle::decode(&format!(" “{}”.", code.to_lowercase())).unwrap(), &puzzle);
        prop_assert!(code.chars().all(|c| c.is_ascii_alphanumeric()));
        let (mut mistyped, at) = (code.clone(), at % code.len());
        mistyped.replace_range(at..=at, &typo);
        prop_assert!(mistyped == code || Puzzle::decode(&mistyped).is_err());
        prop_assert!(Puzzle::decode(&code[..at]).is_err());
    }
}

#[test]
fn no_word_repeats_within_a_sitting() {
    let mut player = player(1);
    let order =
        Order::Hangman { difficulty: Difficulty::Easy, category: None, style: Style::default() };
    let words: HashSet<_> =
        (0..800).map(|_| player.deal(&order).unwrap().word().unwrap().to_owned()).collect();
    assert_eq!(words.len(), 800);
}

#[test]
fn a_picture_starts_at_the_first_miss_and_is_whole_only_at_the_last() {
    for total in 1..=26 {
        let step = |misses| {
            parlour::games::hangman::Lives { picture: Picture::Gallows, misses, total }.step(12)
        };
        assert!(step(0) == 0 && step(1) > 0 && step(total - 1) < 12 && step(total) == 12);
    }
}

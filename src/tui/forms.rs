//! The questions before each game.

use std::path::Path;
use std::sync::Arc;

use super::Go;
use super::form::{Field, Form, Kind};
use super::page::{Page, Row};
use super::play::{Again, Play};
use crate::art::{Art, Icon};
use crate::games::dice::Histogram;
use crate::games::hangman::{MAX_LIVES, Picture};
use crate::games::{WordGame, guesser, rack, set_file};
use crate::lists::{List, SAMPLES};
use crate::session::start::Questions;
use crate::session::stats::Chart;
use crate::session::{Order, Player, Style, daily, deal, share::Puzzle};
use crate::text::{cannot_use, sentence};
use crate::words::{Accents, Difficulty};

const COUNTS: [usize; 7] = [5, 10, 15, deal::LESSON_WORDS, 30, 50, 100];

fn play(order: &Order, again: Option<Again>, player: &mut Player) -> Result<Go, String> {
    Ok(Go::Replace(Box::new(Play::new(player.start(order).map_err(sentence)?, again))))
}

/// Plays an order, and offers another like it afterwards.
fn repeat(order: Order, player: &mut Player) -> Result<Go, String> {
    play(&order.clone(), Some(Again::Deal(order)), player)
}

fn numbers(first: &str, numbers: impl Iterator<Item = usize>) -> impl Iterator<Item = String> {
    [first.to_owned()].into_iter().chain(numbers.map(|number| number.to_string()))
}

fn difficulty(player: &Player) -> Field {
    Field::choice(
        "Difficulty",
        Difficulty::ALL.map(Difficulty::name),
        player.settings().difficulty as usize,
    )
}

fn style_fields(style: Style, picture: Picture) -> [Field; 2] {
    [
        Field::choice("Lives", numbers("usual", 1..=MAX_LIVES), 0).answered(style.lives),
        Field::choice("Picture", Picture::ALL.map(Picture::name), picture as usize)
            .answered(style.picture.map(|p| p as usize)),
    ]
}

fn style(form: &Form) -> Style {
    let lives = Some(form.chosen("Lives")).filter(|&lives| lives > 0);
    Style { lives, picture: Some(Picture::ALL[form.chosen("Picture")]) }
}

pub fn hangman(questions: &Questions, player: &Player) -> Form {
    hangman_for(questions.players.map(|players| players.min(2) - 1), questions, player)
}

pub fn guesser(style: Style, player: &Player) -> Form {
    hangman_for(Some(3), &Questions { style, ..Questions::default() }, player)
}

fn hangman_for(players: Option<usize>, questions: &Questions, player: &Player) -> Form {
    let categories: Vec<_> = ["any"].into_iter().chain(deal::category_names()).collect();
    let category = questions
        .category
        .as_ref()
        .and_then(|name| categories.iter().position(|c| c.eq_ignore_ascii_case(name.trim())));
    let modes = ["1", "2", "evil", "computer"];
    let mut fields = vec![
        Field::choice("Players", modes, 0).answered(players),
        difficulty(player).when("Players", &[0]).answered(questions.difficulty.map(|d| d as usize)),
        Field::choice("Category", categories, 0).when("Players", &[0]).answered(category),
        Field::text("Secret", Kind::Secret, "").when("Players", &[1]),
        Field::choice("Letters", guesser::LENGTHS, 4).when("Players", &[3]),
    ];
    fields.extend(style_fields(questions.style, player.settings().picture));
    let about = match players {
        None => "How many players? Or take on the evil keeper, or let the computer guess.",
        Some(0) => "Find the word before your lives run out.",
        Some(1) => "Player 1, type a secret word while player 2 looks away.",
        Some(_) => "Think of a word. How many letters does it have?",
    };
    Form::new(["Hangman", about, "Play"], Art::icon(Icon::Hangman), fields, |form, player| {
        let style = style(form);
        let category =
            form.chosen("Category").checked_sub(1).map(|at| deal::category_names()[at].into());
        let order = match form.chosen("Players") {
            0 => Order::Hangman {
                difficulty: Difficulty::ALL[form.chosen("Difficulty")],
                category,
                style,
            },
            1 => Order::Secret(form.text("Secret").into(), style),
            2 => Order::Evil(style),
            _ => Order::Guesser(guesser::LENGTHS.start() + form.chosen("Letters"), style),
        };
        play(&order, (!form.is_answered("Players")).then(|| Again::Ask(form.wiped())), player)
    })
}

pub fn scramble(player: &Player) -> Form {
    let fields = vec![
        Field::choice("Round", ["open", "Classic", "letters", "file"], 0),
        difficulty(player).when("Round", &[0]),
        Field::choice("Set", numbers("random", 0..rack::SETS.len()), 0).when("Round", &[1]),
        Field::text("Letters", Kind::Text, "").when("Round", &[2]),
        Field::text("Set file", Kind::File, "").when("Round", &[3]),
    ];
    let about = "An open round asks for common words only. In a Classic set, every word counts.";
    Form::new(
        ["Word Scramble", about, "Play"],
        Art::icon(Icon::Scramble),
        fields,
        |form, player| {
            let path = Path::new(form.text("Set file"));
            let order = match form.chosen("Round") {
                0 => Order::Scramble(Difficulty::ALL[form.chosen("Difficulty")]),
                1 => Order::Set(form.chosen("Set").checked_sub(1)),
                2 => Order::Letters(form.text("Letters").into()),
                _ => Order::SetFile(
                    set_file::read(path).map_err(|error| sentence(cannot_use(path, error)))?,
                ),
            };
            repeat(order, player)
        },
    )
}

pub fn dice() -> Form {
    let fields = vec![
        Field::choice("Play", ["for fun", "chips", "just roll"], 0),
        Field::choice("Rolls", (1..=6).map(|power| 10_usize.pow(power)), 2).when("Play", &[2]),
    ];
    let about = "Call the dice for fun or for play chips, or roll them many times to see the odds.";
    Form::new(["Over/Under 7", about, "Play"], Art::icon(Icon::Dice), fields, |form, player| {
        if form.chosen("Play") < 2 {
            return repeat(Order::Dice { chips: form.chosen("Play") == 1 }, player);
        }
        let totals = Histogram::of(10_usize.pow(form.chosen("Rolls") as u32 + 1), player.rng());
        Ok(Go::Push(Box::new(Page::charts("Many rolls", &[Chart::of_rolls(&totals)]))))
    })
}

pub fn lesson() -> Form {
    let lists = ["from a file"].into_iter().chain(SAMPLES.map(|(name, _)| name));
    let mut fields = vec![
        Field::choice("List", lists, 0),
        Field::text("File", Kind::File, "").when("List", &[0]),
        Field::choice("Game", WordGame::ALL.map(WordGame::name), 0),
        Field::choice("Words", COUNTS, 3),
        Field::choice("Ask for", ["the words", "the hints"], 0),
        Field::choice("Accents", ["optional", "strict"], 0),
    ];
    fields.extend(
        style_fields(Style::default(), Picture::GENTLE).map(|field| field.when("Game", &[0])),
    );
    let about = "Text, CSV, Excel, Quizlet or Anki: any list works. Or try a sample.";
    Form::new(["Your words", about, "Start"], Art::icon(Icon::List), fields, |form, player| {
        let (path, swap) = (Path::new(form.text("File")), form.chosen("Ask for") == 1);
        let list = match form.chosen("List").checked_sub(1) {
            Some(sample) => List::parse(SAMPLES[sample].1.as_bytes(), swap),
            None => List::read(path, swap),
        };
        let order = Order::Lesson {
            game: WordGame::ALL[form.chosen("Game")],
            list: Arc::new(list.map_err(|error| sentence(cannot_use(path, error)))?),
            count: COUNTS[form.chosen("Words")],
            accents: [Accents::Loose, Accents::Strict][form.chosen("Accents")],
            style: style(form),
        };
        repeat(order, player)
    })
}

pub fn daily() -> Form {
    let fields = vec![
        Field::choice("Game", WordGame::ALL.map(WordGame::name), 0),
        Field::text("Date", Kind::Text, daily::today()),
    ];
    let about = "Everyone gets the same puzzles today. Change the date to play an earlier one.";
    Form::new(["Daily puzzles", about, "Play"], Art::icon(Icon::Daily), fields, |form, player| {
        let date = form.text("Date").parse().or(Err("Write the date as YYYY-MM-DD."))?;
        let session = player.daily(WordGame::ALL[form.chosen("Game")], date, daily::today());
        Ok(Go::Replace(Box::new(Play::new(session.map_err(sentence)?, None))))
    })
}

pub fn code() -> Form {
    let names = ["Play a code", "Type or paste the code that someone sent you.", "Play"];
    Form::new(
        names,
        Art::icon(Icon::Share),
        vec![Field::text("Code", Kind::Text, "")],
        |form, player| {
            let puzzle = Puzzle::decode(form.text("Code")).map_err(sentence)?;
            play(&Order::Shared(puzzle, Some(player.settings().picture)), None, player)
        },
    )
}

pub fn share() -> Form {
    let names =
        ["Share a word", "Type a secret word or phrase for a friend to guess.", "Make a code"];
    Form::new(
        names,
        Art::icon(Icon::Share),
        vec![Field::text("Secret", Kind::Secret, "")],
        |form, _| {
            let code = format!(
                "Code: {}",
                Puzzle::of_secret(form.text("Secret")).map_err(sentence)?.encode()
            );
            let how = "Your friend plays it with `parlour play` and the code. It is printed again when you leave Parlour, to copy.";
            let page =
                Page::new("Share a word", [Row::heading(&code), Row::blank(), Row::plain(how)]);
            Ok(Go::Replace(Box::new(page.parting_with(code))))
        },
    )
}

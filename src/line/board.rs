//! Views as plain text. The lines that scripts read are listed in `docs/commands.md`.

use textwrap::core::display_width;

use super::pictures;
use crate::games::dice::{self, Call};
use crate::games::hangman::{self, Lives, TurnKind};
use crate::games::scramble::{self, Kind};
use crate::games::{Board, Tile, View, guesser, lesson};
use crate::session::stats::Chart;
use crate::text::count;
use crate::words::letters::capital;

const WIDTH: usize = 78;

pub fn opening(view: &View) -> String {
    let mut lines = vec!["Type /help for help, or /quit to give up.".to_owned()];
    lines.extend(view.lesson.as_ref().and_then(|lesson| lesson.note.clone()));
    if matches!(&view.board, Board::Dice(view) if view.chips.is_some()) {
        lines.push(dice::PAYOUTS.replace(". ", ".\n"));
    }
    lines.join("\n")
}

pub fn prompt(board: &Board) -> String {
    match board {
        Board::Hangman(_) => "Guess a letter, or the whole word:".into(),
        Board::Scramble(_) => "Your word:".into(),
        Board::Dice(_) => "Call under, over or seven:".into(),
        Board::Guesser(view) => {
            let question = view.question.as_ref().map(guesser::Question::sentence);
            format!("{} (its places, such as 2 4, or no)", question.unwrap_or_default())
        }
    }
}

pub fn help(view: &View) -> String {
    let hangman = matches!(&view.board, Board::Hangman(view) if view.words_left.is_none());
    let coached = matches!(&view.board, Board::Hangman(view) if view.coached);
    let scramble = matches!(view.board, Board::Scramble(_));
    let commands = [
        (hangman || scramble, "/hint         the meaning, then a letter at a time"),
        (coached, "/hint best    the best letter to try"),
        (coached, "/review       compare your guesses with the best ones, after the round"),
        (scramble, "/shuffle      put the letters in another order"),
        (scramble, "/define WORD  explain a word that you found"),
        (matches!(view.board, Board::Guesser(_)), "/undo         take back your last answer"),
        (view.lesson.is_some(), "/skip         show this word, and go on to the next"),
        (true, "/quit         give up, and end the game"),
        (true, "Ctrl-C        leave the game for later: `parlour resume` continues it"),
    ];
    let commands =
        commands.iter().filter(|command| command.0).map(|command| format!("\n  {}", command.1));
    indented(view.board.rules()) + &commands.collect::<String>()
}

/// Everything that a turn shows, and the ending if it has come.
pub fn turn(view: &View) -> String {
    let mut lines = vec![String::new()];
    lines.extend(view.lesson.as_ref().map(|lesson| format!("[{}]", lesson.label)));
    match &view.board {
        Board::Hangman(view) => hangman(view, &mut lines),
        Board::Guesser(view) => guesser(view, &mut lines),
        Board::Scramble(view) => scramble(view, &mut lines),
        Board::Dice(view) => dice(view, &mut lines),
    }
    if let Some(summary) = view.lesson.as_ref().and_then(|lesson| lesson.summary.as_ref()) {
        let missed = |missed: &lesson::Missed| {
            format!("  {}  {}", missed.word, missed.remark()).trim_end().into()
        };
        lines.extend([String::new(), summary.headline.clone(), summary.advice().into()]);
        lines.extend(summary.practise.iter().map(missed));
    }
    lines.join("\n")
}

fn gallows(lives: Lives, tiles: &[Tile], wrong: &[String], lines: &mut Vec<String>) {
    let tiles: Vec<_> = tiles.iter().map(|tile| capital(tile.text())).collect();
    lines.extend([pictures::draw(lives), format!("Word: {}", tiles.join(" "))]);
    if lives.misses > 0 {
        lines.push(
            format!("Wrong {}/{}: {}", lives.misses, lives.total, wrong.join(" "))
                .trim_end()
                .into(),
        );
    }
}

fn hangman(view: &hangman::View, lines: &mut Vec<String>) {
    let wrong: Vec<_> = view.wrong(TurnKind::Letter).into_iter().map(capital).collect();
    gallows(view.lives, &view.tiles, &wrong, lines);
    let words = view.wrong(TurnKind::Word);
    lines.extend((!words.is_empty()).then(|| format!("Not: {}", words.join(", "))));
    let Some(ending) = &view.ending else {
        lines.extend(view.category.as_ref().map(|name| format!("Category: {name}")));
        lines.extend(view.hint.as_ref().map(|hint| format!("Hint: {hint}")));
        lines.extend(
            view.evil()
                .map(|evil| format!("{evil} You have {}.", count(view.lives.left(), "life"))),
        );
        return;
    };
    lines.extend([ending.headline.clone(), hangman::reveal(&ending.word)]);
    closing(ending.meaning.as_deref(), ending.hints, lines);
}

fn closing(meaning: Option<&str>, hints: usize, lines: &mut Vec<String>) {
    lines.extend(meaning.map(|meaning| format!("Meaning: {meaning}")));
    lines.extend(crate::games::hints_used(hints));
}

fn guesser(view: &guesser::View, lines: &mut Vec<String>) {
    gallows(view.lives, &view.tiles, &view.wrong, lines);
    if let Some(ending) = &view.ending {
        lines.push(ending.headline.into());
        lines.extend(ending.word.as_deref().map(hangman::reveal));
    } else if let Some(question) = &view.question {
        let places: Vec<_> = (1..)
            .zip(&view.tiles)
            .filter(|t| *t.1 == Tile::Hidden)
            .map(|t| t.0.to_string())
            .collect();
        lines.extend([format!("Empty places: {}", places.join(" ")), question.thoughts()]);
    }
}

fn scramble(view: &scramble::View, lines: &mut Vec<String>) {
    let Some(ending) = &view.ending else {
        lines.push(format!("Letters: {}", view.rack.join(" ")));
        lines.push(format!("{} left to find", count(view.left, "word")));
        lines.extend(view.clues.iter().map(|clue| format!("Clue: {}", Tile::spell(clue))));
        lines.extend(view.hint.as_ref().map(|hint| format!("Hint: {hint}")));
        lines.extend(guesses(view));
        return lines.push(view.score());
    };
    lines.push(ending.headline.clone());
    match (view.kind, &ending.missed[..]) {
        (_, []) => {}
        (Kind::Lesson, [word]) => lines.push(hangman::reveal(word)),
        (_, missed) => lines.push(indented(&missed.join(" "))),
    }
    lines.push(view.score());
    closing(ending.meaning.as_deref(), ending.hints, lines);
}

/// The right and the wrong guesses, side by side.
fn guesses(view: &scramble::View) -> Vec<String> {
    const RIGHT: usize = 48;
    let right = view
        .right
        .iter()
        .map(|found| format!("{}{}", found.word, if found.bonus { "+" } else { "" }));
    let column = |heading: &str, words: Vec<String>, width| {
        let words = words.join(" ");
        let lines = textwrap::wrap(&words, textwrap::Options::new(width).break_words(false));
        [heading]
            .into_iter()
            .chain(lines.iter().map(AsRef::as_ref))
            .map(String::from)
            .collect::<Vec<_>>()
    };
    let heading =
        if view.right.iter().any(|found| found.bonus) { "Right (+ is a bonus)" } else { "Right" };
    let (right, wrong) = (
        column(heading, right.collect(), RIGHT),
        column("Wrong", view.wrong.clone(), WIDTH - RIGHT - 5),
    );
    let row = |at: usize| {
        let [right, wrong] =
            [&right, &wrong].map(|column| column.get(at).map_or("", String::as_str));
        let padding = " ".repeat(RIGHT.saturating_sub(display_width(right)));
        format!("  {right}{padding} | {wrong}").trim_end().to_owned()
    };
    let rows = if view.right.is_empty() && view.wrong.is_empty() {
        0
    } else {
        right.len().max(wrong.len())
    };
    (0..rows).map(row).collect()
}

fn dice(view: &dice::View, lines: &mut Vec<String>) {
    if view.over {
        return lines.extend([view.farewell(), view.summary()]);
    }
    let [first, second] = view.faces();
    let odds = Call::ALL.map(|call| format!("{} {} in 36", call.name(), call.ways()));
    lines.extend([
        format!("The dice show {first} and {second}."),
        format!("Odds: {}", odds.join(", ")),
    ]);
    lines.extend(view.last.map(|_| Chart::of_rolls(&view.histogram).to_string()));
    lines.push(format!("So far: {}", view.summary()));
    lines.extend(view.chips.map(|chips| format!("Chips: {chips}")));
}

/// Indented, so that no line of it can be taken for one that scripts read.
fn indented(text: &str) -> String {
    textwrap::fill(
        text,
        textwrap::Options::new(WIDTH)
            .initial_indent("  ")
            .subsequent_indent("  ")
            .break_words(false),
    )
}

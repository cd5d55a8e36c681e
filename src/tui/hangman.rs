//! Hangman: the picture, the word and the keyboard.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::canvas::{Canvas, beside, middle, take, take_last};
use super::page::{Page, Row};
use super::play::{Desk, Wish};
use super::tiles::{self, Face, Look, Tiles};
use super::{Input, Keys, edit, theme};
use crate::art::Art;
use crate::games::hangman::{Ending, Lives, View};
use crate::games::{Mood, Tile, hints_used};
use crate::session::{Action, coach};
use crate::text::count;
use crate::words::letters;

const COACH: KeyCode = KeyCode::Char('*');

pub fn keys(view: &View, desk: &Desk) -> Keys {
    let coach = |does| view.coached.then_some((COACH, does));
    match (&view.ending, &desk.typed) {
        (Some(_), _) => coach("review").into_iter().collect(),
        (None, Some(_)) => vec![(KeyCode::Enter, "guess this word")],
        (None, None) => {
            let hint = view.words_left.is_none().then_some((KeyCode::Tab, "hint"));
            [Some((KeyCode::Enter, "whole word")), hint, coach("best letter")]
                .into_iter()
                .flatten()
                .collect()
        }
    }
}

pub fn input(input: Input, view: &View, desk: &mut Desk) -> Wish {
    if view.ending.is_some() {
        return if input == Input::Key(COACH) && view.coached {
            Wish::Show(review(view))
        } else {
            Wish::Nothing
        };
    }
    match (input, &mut desk.typed) {
        (Input::Key(KeyCode::Tab), _) => return Wish::Act(Action::Hint),
        (Input::Key(COACH), _) => return Wish::Act(Action::Coach),
        (Input::Key(KeyCode::Enter), Some(word)) if !word.is_empty() => {
            return Wish::Act(Action::Guess(word.clone()));
        }
        (Input::Key(KeyCode::Enter | KeyCode::Esc), Some(_)) => desk.typed = None,
        (input, Some(word)) => {
            edit(word, &input, 120);
            desk.message = None;
        }
        (Input::Key(KeyCode::Enter), None) => {
            (desk.typed, desk.message) = (Some(String::new()), None)
        }
        (Input::Key(KeyCode::Char(key)), None) => return Wish::Act(Action::Guess(key.into())),
        (Input::Text(key), None) => return Wish::Act(Action::Guess(key)),
        _ => {}
    }
    Wish::Nothing
}

fn review(view: &View) -> Page {
    let mut lines = coach::review_lines(view).into_iter();
    let about = "Each of your guesses, beside the best letter for what you could see.";
    let head = [Row::plain(about), Row::blank()].into_iter().chain(lines.next().map(Row::heading));
    Page::new("Review", head.chain(lines.map(|line| Row::Ready(line.into()))).collect::<Vec<_>>())
}

/// Draws the picture, the lives and the wrong guesses at the left, and gives the room at the right.
pub fn stage(
    canvas: &mut Canvas,
    area: Rect,
    lives: Lives,
    won: Option<bool>,
    wrong: &[String],
) -> Rect {
    let zoom =
        (area.width.saturating_sub(46) / 32).min(area.height.saturating_sub(4) / 16).clamp(1, 3);
    let height = if area.height >= 30 { (16 * zoom + 4).max(28) } else { area.height };
    let [mut left, right] = beside(middle(area, 32 * zoom + 68, height), 32 * zoom);
    left = middle(left, left.width, 16 * zoom + 4);
    canvas.art(take(&mut left, 16 * zoom), Art::hangman(lives, won), zoom);
    take(&mut left, 1);
    let gap = if lives.total <= 8 { " " } else { "" };
    let hearts = format!("♥{gap}").repeat(lives.left()) + &format!("·{gap}").repeat(lives.misses);
    canvas.say(
        &mut left,
        &format!("{hearts} {}", count(lives.left(), "life")),
        theme::CORAL.into(),
    );
    if !wrong.is_empty() {
        canvas.say(&mut left, &format!("Wrong: {}", wrong.join(" ")), theme::QUIET);
    }
    right
}

pub fn draw(canvas: &mut Canvas, area: Rect, view: &View, desk: &Desk) {
    let wrong = view.mistakes();
    let mut area =
        stage(canvas, area, view.lives, view.ending.as_ref().map(|ending| ending.won), &wrong);
    if let Some(ending) = &view.ending {
        return end(canvas, area, view, ending, desk);
    }
    let keyboard = Tiles::fit(&keyboard(view), &tiles::KEYS, area.width, area.height / 3 + 1);
    let mut keys = take_last(&mut area, keyboard.height() + 1);
    keyboard.draw(canvas, &mut keys);
    let talk = take_last(&mut area, 3);
    match &desk.typed {
        Some(word) if desk.message.is_none() => {
            canvas.centred(talk, &format!("The whole word: {word}▏"), theme::STRONG);
        }
        _ => desk.tell(canvas, talk),
    }

    let heading = view.evil().or(view.category.as_ref().map(|name| format!("Category: {name}")));
    let hint = view.hint.as_deref().unwrap_or_default();
    let hint_rows = super::canvas::wrap(hint, area.width).len().clamp(2, 5) as u16;
    let word = view.tiles.iter().map(Face::of).collect();
    let word = Tiles::word(word, area.width, area.height.saturating_sub(hint_rows + 1));
    let mut area = middle(area, area.width, word.height() + hint_rows + 4);
    let spare = area.height.saturating_sub(word.height() + hint_rows + 1);
    let colour = if view.words_left.is_some() { theme::CORAL } else { theme::MUTED };
    canvas.centred(take(&mut area, spare.min(2)), &heading.unwrap_or_default(), colour.into());
    word.draw(canvas, &mut area);
    take(&mut area, 1);
    canvas.centred(area, hint, theme::HINT);
}

fn keyboard(view: &View) -> Vec<Vec<Face>> {
    let face = |key: &str| {
        let (look, sign) = match view.mark(key) {
            None => (Look::Dark(theme::CREAM), None),
            Some(true) => (Look::Bright(theme::MINT), Some('✓')),
            Some(false) => (Look::Bare(theme::CORAL), Some('✗')),
        };
        Face { sign, input: Some(Input::Text(key.into())), ..Face::new(key, look) }
    };
    letters::key_rows(&view.keys)
        .iter()
        .map(|row| row.iter().copied().map(face).collect())
        .collect()
}

fn end(canvas: &mut Canvas, area: Rect, view: &View, ending: &Ending, desk: &Desk) {
    let face = |(shown, tile): (&Tile, Tile)| match shown {
        Tile::Hidden => Face::new(tile.text(), Look::Dark(theme::GOLD)),
        Tile::Letter(_) if ending.won => Face::new(tile.text(), Look::Bright(theme::MINT)),
        _ => Face::of(&tile),
    };
    let word = view.tiles.iter().zip(Tile::row(&ending.word, |_, _| true)).map(face).collect();
    let word = Tiles::word(word, area.width, area.height / 3);
    let mut area = middle(area, area.width, word.height() + 13);
    canvas.say(&mut area, &ending.headline, theme::mood(Mood::of(ending.won)));
    take(&mut area, 1);
    word.draw(canvas, &mut area);
    take(&mut area, 1);
    canvas.say(&mut area, &crate::games::hangman::reveal(&ending.word), theme::PLAIN);
    epilogue(canvas, area, ending.meaning.as_deref(), ending.hints, desk);
}

/// The meaning, the hints used and the share code.
pub fn epilogue(
    canvas: &mut Canvas,
    mut area: Rect,
    meaning: Option<&str>,
    hints: usize,
    desk: &Desk,
) {
    if let Some(meaning) = meaning {
        canvas.say(&mut area, meaning, theme::HINT);
    }
    take(&mut area, 1);
    for line in
        [hints_used(hints), desk.code.as_ref().map(|code| format!("Code: {code}"))].iter().flatten()
    {
        canvas.say(&mut area, line, theme::QUIET);
    }
}

//! The computer guesses, and the player marks where each letter goes.

use std::collections::BTreeSet;

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::canvas::{Canvas, middle, take};
use super::play::{Desk, Wish};
use super::tiles::{self, Face, Look, Tiles};
use super::{Input, Keys, hangman, theme};
use crate::games::Tile;
use crate::games::guesser::View;
use crate::session::Action;

/// The answer that the player is putting together.
#[derive(Default)]
pub struct Marks {
    cursor: usize,
    places: BTreeSet<usize>,
}

pub fn keys(view: &View) -> Keys {
    let marking =
        [(KeyCode::Right, "move"), (KeyCode::Char(' '), "mark"), (KeyCode::Enter, "done")];
    marking
        .into_iter()
        .filter(|_| view.ending.is_none())
        .chain([(KeyCode::Char('<'), "undo")])
        .collect()
}

pub fn input(input: Input, view: &View, marks: &mut Marks) -> Wish {
    let length = view.tiles.len();
    let place = match input {
        Input::Key(KeyCode::Char('<') | KeyCode::Backspace) => return Wish::Act(Action::Undo),
        Input::Key(KeyCode::Enter) => {
            return Wish::Act(Action::Mark(marks.places.iter().copied().collect()));
        }
        Input::Key(KeyCode::Char(' ')) => Some(marks.cursor),
        Input::Key(KeyCode::Char(digit)) => {
            digit.to_digit(10).map(|digit| (digit as usize + 9) % 10)
        }
        Input::Pick(place, _) => Some(place),
        Input::Key(key @ (KeyCode::Left | KeyCode::Right)) => {
            marks.cursor =
                (marks.cursor + if key == KeyCode::Left { length - 1 } else { 1 }) % length;
            None
        }
        _ => None,
    };
    if let Some(place) = place.filter(|&place| view.tiles.get(place) == Some(&Tile::Hidden)) {
        marks.cursor = place;
        marks.places = &marks.places ^ &[place].into();
    }
    Wish::Nothing
}

pub fn draw(canvas: &mut Canvas, area: Rect, view: &View, desk: &Desk) {
    let found = view.ending.as_ref().map(|ending| ending.word.is_some());
    let area = hangman::stage(canvas, area, view.lives, found, &view.wrong);
    let letter =
        view.question.as_ref().map(|question| question.letter.to_string()).unwrap_or_default();
    let face = |(place, tile): (usize, &Tile)| {
        let face = match tile {
            _ if desk.marks.places.contains(&place) => {
                Face::new(&letter, Look::Bright(theme::GOLD))
            }
            Tile::Hidden if place < 10 => {
                Face::new(&((place + 1) % 10).to_string(), Look::Dark(theme::MUTED))
            }
            _ => Face::of(tile),
        };
        let sign = (place == desk.marks.cursor && view.ending.is_none()).then_some('◂');
        Face { sign, input: Some(Input::Pick(place, 0)), ..face }
    };
    let word = Tiles::fit(
        &[view.tiles.iter().enumerate().map(face).collect()],
        &tiles::WORD[..3],
        area.width,
        6,
    );
    let mut area = middle(area, area.width, word.height() + 12);
    let headline = view.ending.as_ref().map(|ending| ending.headline.into());
    let headline = headline.or(view.question.as_ref().map(|question| question.sentence()));
    canvas.centred(take(&mut area, 2), &headline.unwrap_or_default(), theme::STRONG);
    word.draw(canvas, &mut area);
    take(&mut area, 1);
    if let Some(question) = &view.question {
        let answer = if desk.marks.places.is_empty() {
            "No, it is not there"
        } else {
            "Yes, in those places"
        };
        canvas.button(middle(take(&mut area, 1), 26, 1), answer, true, Input::Key(KeyCode::Enter));
        take(&mut area, 2);
        canvas.centred(take(&mut area, 4), &question.thoughts(), theme::HINT);
    }
    desk.tell(canvas, area);
}

//! A word to look at and cover, and its correction.

use ratatui::style::Color;

use super::controls::Controls;
use super::stack::{Block, Room};
use crate::kit::view::Spelling;
use crate::terminal::theme;
use crate::terminal::tiles::{self, Face, Look, Tiles};
use crate::words::letters;

/// The word shows only while nothing is typed, so another look means starting again.
pub fn dictation(word: &str, controls: &Controls, room: Room) -> Vec<Block<'static>> {
    let faces = letters::tiles(word).map(|letter| face(letter, theme::CREAM)).collect();
    let tiles = Tiles::word(faces, tiles::sizes(room.zoom), room.width, room.tile_rows);
    if controls.typed.value().is_empty() {
        let advice = t!("spell-look-well");
        return vec![Block::tiles(tiles), Block::text(&advice, theme::QUIET, room)];
    }
    let advice = t!("spell-look-again");
    vec![Block::new(tiles.height(), |_, _| {}), Block::text(&advice, theme::QUIET, room)]
}

pub fn correction(typed: Option<&Spelling>, word: &Spelling, room: Room) -> Vec<Block<'static>> {
    let row = |spelling: &Spelling, colour, sign| {
        let marked = |(letter, differs): &(String, bool)| match differs {
            true => Face { sign: Some(sign), look: Look::Bright(colour), ..face(letter, colour) },
            false => face(letter, theme::CREAM),
        };
        Block::tiles(Tiles::word(
            spelling.iter().map(marked).collect(),
            tiles::sizes(room.zoom),
            room.width,
            room.tile_rows,
        ))
    };
    let typed = typed.map(|typed| row(typed, theme::CORAL, '✗'));
    typed.into_iter().chain([row(word, theme::MINT, '◂')]).collect()
}

fn face(letter: &str, colour: Color) -> Face {
    let look = if letter == " " { Look::Gap } else { Look::Bright(colour) };
    Face::new(letter, look)
}

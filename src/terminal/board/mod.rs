//! A view on the full screen. The large parts take their places first, and the rest are stacked in
//! the room that is left.

mod controls;
mod dice;
mod goals;
mod letters;
mod picture;
mod spelling;
mod stack;
mod words;

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::canvas::{Canvas, beside, middle, take};
use super::input::Input;
use super::screen::Keys;
use super::theme;
use crate::kit::view::reveal;
use crate::kit::{Action, Mood, Part, Tile, View};
pub use controls::Controls;
use stack::{Block, Room};
pub use words::meanings;

pub fn draw(canvas: &mut Canvas, area: Rect, view: &View, controls: &mut Controls) {
    let zoom = if area.width >= 114 && area.height >= 30 { 2 } else { 1 };
    let has_picture = view.parts.iter().any(|part| matches!(part, Part::Picture { .. }));
    let mut main = if has_picture { area } else { middle(area, 150, 44) };
    let mut under_picture = Rect::ZERO;
    for part in &view.parts {
        match part {
            Part::Picture { lives, won, worth } => {
                (under_picture, main) = picture::draw(canvas, main, *lives, *won, *worth)
            }
            Part::Misses { letters, words, .. } => {
                picture::draw_misses(canvas, under_picture, letters, words)
            }
            Part::Keys(keys) => letters::draw_keys(canvas, &mut main, keys, &view.letters),
            Part::Totals { chart, summary, note } => {
                let [left, right] = beside(
                    middle(main, 36 * zoom + 42, 8 * zoom + 13),
                    (36 * zoom + 4).min(main.width - 36),
                );
                dice::draw_totals(canvas, right, chart, summary, note.as_deref());
                main = left;
            }
            Part::Words { missed, found } => {
                let [left, right] = beside(main, 24 * zoom + 4);
                let inside = canvas.panel(right, &t!("words"));
                controls
                    .words
                    .get_or_insert_with(|| words::all(missed, found))
                    .show(canvas, inside);
                main = left;
            }
            _ => {}
        }
    }

    let mut parts: Vec<_> = view.parts.iter().collect();
    // A correction needs the room that a scene would take.
    if parts.iter().any(|part| matches!(part, Part::Correction { typed: Some(_), .. })) {
        parts.retain(|part| !matches!(part, Part::Scene(_)));
    }
    parts.sort_by_key(|part| !matches!(part, Part::Scene(_) | Part::Headline(..)));
    let controls = &*controls;
    let blocks =
        |room: Room| parts.iter().flat_map(|part| blocks(part, view, controls, room)).collect();
    // Tiles that can be clicked stay at the top, where growing text cannot move them.
    let has_rack = view.parts.iter().any(|part| matches!(part, Part::Rack(_)));
    if has_rack && main.height > 24 {
        take(&mut main, 1);
    }
    stack::draw(canvas, main, zoom, !has_rack, blocks);
}

fn blocks<'a>(
    part: &'a Part,
    view: &'a View,
    controls: &'a Controls,
    room: Room,
) -> Vec<Block<'a>> {
    let rules = &view.letters;
    match part {
        Part::Scene(art) => {
            vec![Block::new(10 * room.zoom, move |canvas, area| canvas.art(area, *art, room.zoom))]
        }
        Part::Headline(text, Mood::Plain) => vec![Block::text(text, theme::STRONG, room)],
        Part::Headline(text, mood) | Part::Note(text, mood) => {
            vec![Block::text(text, theme::mood(*mood), room)]
        }
        Part::Meaning(text) => vec![Block::text(text, theme::HINT, room)],
        Part::Hint { text, may_change } => {
            let hint = Block::text(text.as_deref().unwrap_or_default(), theme::HINT, room);
            vec![if *may_change { hint.at_least(2) } else { hint }]
        }
        Part::Word { tiles, answer } => vec![letters::word(tiles, answer.as_deref(), rules, room)],
        Part::Answer(word) => vec![
            letters::word(&Tile::whole(word), None, rules, room),
            Block::text(&reveal(word), theme::PLAIN, room),
        ],
        Part::Marks { tiles, letter } => letters::marks(tiles, letter, rules, controls, room),
        Part::Rack(rack) => vec![letters::rack(rack, controls, room)],
        Part::Entry { .. } => vec![letters::entry(controls, |typed| rules.capital(typed))],
        Part::Dictation(dictation) => spelling::dictation(&dictation.word, controls, room),
        Part::Pad(_) => vec![letters::entry(controls, str::to_owned)],
        Part::Correction { typed, word } => spelling::correction(typed.as_ref(), word, room),
        Part::Blanks { tiles, article } => {
            vec![letters::blanks(tiles, article, rules, controls, room)]
        }
        Part::Goals(shown) => goals::blocks(shown, rules, room),
        Part::Guesses(guesses) if guesses.is_lesson => vec![words::short_guesses(guesses, room)],
        Part::Guesses(guesses) => vec![words::guesses(guesses, room)],
        Part::Dice(shown) => dice::felt(shown, &controls.dice, room),
        Part::Calls(calls) => vec![dice::calls(calls, &controls.dice)],
        Part::Message => vec![controls.message(room)],
        Part::Picture { .. }
        | Part::Misses { .. }
        | Part::Keys(_)
        | Part::Totals { .. }
        | Part::Words { .. }
        | Part::WholeWord
        | Part::Tools => Vec::new(),
    }
}

/// The keys that work the parts.
pub fn keys(view: &View, controls: &Controls) -> Keys {
    let keys = |part: &Part| match part {
        Part::WholeWord if controls.is_spelling_whole_word => {
            vec![(KeyCode::Enter, t!("key-guess-word"))]
        }
        Part::WholeWord => vec![(KeyCode::Enter, t!("key-whole-word"))],
        Part::Entry { .. } | Part::Pad(_) => vec![(KeyCode::Enter, t!("key-try"))],
        Part::Marks { .. } => vec![
            (KeyCode::Right, t!("key-move")),
            (KeyCode::Char(' '), t!("key-mark")),
            (KeyCode::Enter, t!("key-done")),
        ],
        Part::Calls(calls) => dice::keys(calls),
        Part::Words { .. } => vec![(KeyCode::Down, t!("key-scroll"))],
        _ => Vec::new(),
    };
    view.parts.iter().flat_map(keys).collect()
}

/// Gives an input to the part that takes it, which may make a move of it.
pub fn input(input: &Input, view: &View, controls: &mut Controls) -> Option<Action> {
    for part in &view.parts {
        match (part, input) {
            (Part::Rack(rack), Input::Pick(tile, _)) => return controls.tap(rack, *tile),
            (Part::Entry { .. } | Part::Pad(_), _) => return controls.enter(input),
            (Part::Keys(_), _) => return controls.guess(input),
            (Part::Marks { tiles, .. }, _) => return controls.mark(input, tiles),
            (Part::Calls(calls), _) => return controls.dice.call(input, calls),
            (Part::Words { .. }, _) => controls.words.as_mut()?.scroll(input),
            _ => {}
        }
    }
    None
}

/// Whether Space is a letter just now.
pub fn is_in_phrase(view: &View, controls: &Controls) -> bool {
    !controls.typed.value().is_empty() && view.parts.contains(&Part::Entry { is_phrase: true })
}

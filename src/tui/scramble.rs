//! Word Scramble: the rack, the clues and the guesses.

use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::canvas::{Canvas, beside, middle, take};
use super::page::{Page, Row};
use super::play::{Desk, Wish};
use super::tiles::{self, Face, Look, Tiles};
use super::{Input, Keys, edit, hangman, theme};
use crate::art::Art;
use crate::games::scramble::{Ending, Found, Kind, View};
use crate::games::{Mood, Tile};
use crate::session::Action;
use crate::text::count;
use crate::words::english::meaning;
use crate::words::letters::capital;

const SHUFFLE: KeyCode = KeyCode::Char(' ');
const MEANINGS: KeyCode = KeyCode::Char('=');

pub fn keys(view: &View) -> Keys {
    let playing = [(KeyCode::Enter, "try"), (SHUFFLE, "shuffle"), (KeyCode::Tab, "hint")];
    match (&view.ending, view.kind) {
        (None, Kind::Lesson) => playing.into(),
        (None, _) => playing.into_iter().chain([(MEANINGS, "define")]).collect(),
        (Some(_), Kind::Lesson) => Vec::new(),
        (Some(_), _) => vec![(KeyCode::Down, "scroll")],
    }
}

pub fn input(input: Input, view: &View, desk: &mut Desk) -> Wish {
    if view.ending.is_some() {
        desk.words.iter_mut().for_each(|words| words.scroll(&input));
        return Wish::Nothing;
    }
    let typed = desk.typed.get_or_insert_default();
    let in_phrase = !typed.is_empty() && view.clues[0].contains(&Tile::Space);
    match input {
        Input::Key(KeyCode::Enter) if !typed.is_empty() => {
            return Wish::Act(Action::Guess(typed.clone()));
        }
        Input::Key(SHUFFLE) if !in_phrase => return Wish::Act(Action::Shuffle),
        Input::Key(KeyCode::Tab) => return Wish::Act(Action::Hint),
        Input::Key(MEANINGS) => {
            let none = view
                .right
                .is_empty()
                .then(|| Row::plain("Find a word, and its meaning will be here."));
            return Wish::Show(Page::new(
                "Your words",
                view.right.iter().rev().map(found).chain(none),
            ));
        }
        input => _ = edit(typed, &input, 120),
    }
    Wish::Nothing
}

fn found(found: &Found) -> Row {
    let (word, style) = chip(found);
    Row::Term(word, style, meaning(&found.word).unwrap_or_default())
}

fn chip(found: &Found) -> (String, Style) {
    match found.bonus {
        true => (format!("{}★", found.word), theme::GOLD.into()),
        false => (found.word.clone(), theme::MINT.into()),
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, view: &View, desk: &mut Desk) {
    let mut area = middle(area, 130, 36);
    if let Some(ending) = &view.ending {
        return end(canvas, area, view, ending, desk);
    }
    let typed = desk.typed.as_deref().unwrap_or_default();
    let face = |(tile, lit): (&String, bool)| match lit {
        true => Face {
            sign: Some('·'),
            input: Some(Input::Key(KeyCode::Backspace)),
            ..Face::new(tile, Look::Bright(theme::GOLD))
        },
        false => Face {
            input: Some(Input::Text(tile.clone())),
            ..Face::new(tile, Look::Bright(theme::CREAM))
        },
    };
    let rack = Tiles::fit(
        &[view.rack.iter().zip(view.lit(typed)).map(face).collect()],
        &tiles::WORD,
        area.width,
        6,
    );
    if view.kind == Kind::Lesson {
        area = middle(area, area.width, rack.height() + 17);
    } else if area.height > 24 {
        take(&mut area, 1);
    }
    rack.draw(canvas, &mut area);
    take(&mut area, u16::from(view.kind == Kind::Lesson));
    let entry = middle(take(&mut area, 1), 36.max(typed.width() as u16 + 4), 1);
    canvas.fill(entry, theme::RAISED);
    match typed {
        "" => canvas.centred(entry, "type a word", theme::QUIET),
        _ => canvas.centred(entry, &format!("{}▏", capital(typed)), theme::STRONG),
    };
    canvas.target(entry, Input::Key(KeyCode::Enter));
    desk.tell(canvas, take(&mut area, 2));
    if view.kind == Kind::Lesson { lesson(canvas, area, view) } else { columns(canvas, area, view) }
}

fn lesson(canvas: &mut Canvas, mut area: Rect, view: &View) {
    Tiles::word(view.clues[0].iter().map(Face::of).collect(), area.width, 6)
        .draw(canvas, &mut area);
    take(&mut area, 1);
    canvas.say(&mut area, view.hint.as_deref().unwrap_or_default(), theme::HINT);
    take(&mut area, 1);
    let bonus: Vec<_> = view.right.iter().map(|found| found.word.clone()).collect();
    for (name, words) in
        [("Bonus", &bonus), ("Wrong", &view.wrong)].into_iter().filter(|list| !list.1.is_empty())
    {
        canvas.say(&mut area, &format!("{name}: {}", words.join(", ")), theme::QUIET);
    }
}

fn columns(canvas: &mut Canvas, mut area: Rect, view: &View) {
    let (done, width) = (view.goals - view.left, usize::from(area.width) / 3);
    let filled = done * width / view.goals;
    let progress = vec![
        Span::styled("━".repeat(filled), theme::MINT),
        Span::styled("┄".repeat(width - filled), theme::RAISED),
        Span::raw(format!("  {done} of {}, {} left   ", view.goals, count(view.left, "word"))),
        Span::styled(format!("{} points", view.points), theme::STRONG),
    ];
    canvas.line(take(&mut area, 1), Line::from(progress).centered());
    let widths = [Constraint::Length(29), Constraint::Fill(2), Constraint::Fill(1)];
    let [clues, right, wrong] = Layout::horizontal(widths).areas(area);

    let mut clues = canvas.panel(clues, "Clues");
    let step = if view.hint.is_none() && clues.height >= 9 || clues.height >= 15 { 2 } else { 1 };
    for clue in &view.clues {
        let gap = if 2 * clue.len() > usize::from(clues.width) + 1 { "" } else { " " };
        let tile = |tile: &Tile| {
            Span::styled(
                capital(tile.text()) + gap,
                if *tile == Tile::Hidden { theme::QUIET } else { theme::STRONG },
            )
        };
        canvas.line(take(&mut clues, step), clue.iter().map(tile).collect::<Line>());
    }
    take(&mut clues, 2 - step);
    canvas.centred(clues, view.hint.as_deref().unwrap_or_default(), theme::HINT);

    let bonus = view.right.len() - done;
    let title = format!(
        "Right {}{}",
        view.right.len(),
        if bonus > 0 { format!(" · {bonus} bonus ★") } else { String::new() }
    );
    canvas.target(right, Input::Key(MEANINGS));
    words(canvas, right, &title, view.right.iter().map(chip));
    let missed = view.wrong.iter().map(|word| (word.clone(), theme::CORAL.into()));
    words(canvas, wrong, &format!("Wrong {}", view.wrong.len()), missed);
}

/// A box of words. If they do not all fit, the latest show.
fn words(
    canvas: &mut Canvas,
    area: Rect,
    title: &str,
    words: impl Iterator<Item = (String, Style)>,
) {
    let mut area = canvas.panel(area, title);
    let mut lines: Vec<Line> = Vec::new();
    for (word, style) in words {
        match lines.last_mut().filter(|line| line.width() + word.width() <= area.width.into()) {
            Some(line) => line.push_span(Span::styled(word + "  ", style)),
            None => lines.push(Span::styled(word + "  ", style).into()),
        }
    }
    for line in lines.split_off(lines.len().saturating_sub(area.height.into())) {
        canvas.line(take(&mut area, 1), line);
    }
}

fn end(canvas: &mut Canvas, area: Rect, view: &View, ending: &Ending, desk: &mut Desk) {
    let zoom = if area.width >= 104 && area.height >= 30 { 2 } else { 1 };
    let lesson = view.kind == Kind::Lesson;
    let [left, right] = if lesson { [area, Rect::ZERO] } else { beside(area, 24 * zoom + 2) };
    let mut left = middle(left, left.width, 10 * zoom + 10);
    canvas.art(take(&mut left, 10 * zoom + 1), Art::ending(ending.won), zoom);
    canvas.say(
        &mut left,
        &ending.headline,
        theme::mood(if ending.won { Mood::Good } else { Mood::Plain }),
    );
    canvas.say(
        &mut left,
        &view.answer().map_or(view.score().replacen(", ", "\n", 1), |word| {
            crate::games::hangman::reveal(word)
        }),
        theme::STRONG,
    );
    hangman::epilogue(canvas, left, ending.meaning.as_deref(), ending.hints, desk);
    if !lesson {
        let inside = canvas.panel(right, "Words");
        desk.words.get_or_insert_with(|| all_words(view, ending)).show(canvas, inside);
    }
}

fn all_words(view: &View, ending: &Ending) -> Page {
    let missed = ending
        .missed
        .iter()
        .map(|word| Row::Term(word.clone(), theme::PLAIN, meaning(word).unwrap_or_default()));
    let mut rows = Vec::new();
    for (heading, words) in
        [("Missed", missed.collect::<Vec<_>>()), ("Found", view.right.iter().map(found).collect())]
    {
        if !words.is_empty() {
            rows.extend(
                [Row::heading(format!("{heading} ({})", words.len()))]
                    .into_iter()
                    .chain(words)
                    .chain([Row::blank()]),
            );
        }
    }
    Page::new("", rows)
}

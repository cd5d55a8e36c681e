//! Each game's board, for solo play and for rooms alike.

mod dice;
mod hangman;
mod scramble;

use maud::{Markup, html};

use crate::games::{Board, Mood, Outcome, Refusal, Tile};
use crate::words::letters::capital;
pub use hangman::picture;
pub use scramble::rack;

/// The answer to the last move.
pub type Said = Result<Outcome, Refusal>;

/// Where a board is being played.
pub struct Table {
    /// Where its forms go.
    pub url: String,
    pub round: usize,
    pub turn: usize,
    pub said: Option<Said>,
    /// Whether hints are on offer.
    pub helps: bool,
    pub lesson: bool,
    /// What follows the ending.
    pub after: Markup,
}

pub fn board(board: &Board, table: &Table) -> Markup {
    match board {
        Board::Hangman(view) => hangman::board(view, table),
        Board::Guesser(view) => hangman::guesser(view, table),
        Board::Scramble(view) => scramble::board(view, table),
        Board::Dice(view) => dice::board(view, table),
    }
}

impl Table {
    pub fn form(&self, id: &str, inside: &Markup) -> Markup {
        html! {
            form id=(id) method="post" action=(self.url) {
                input type="hidden" name="round" value=(self.round);
                input type="hidden" name="turn" value=(self.turn);
                (inside)
            }
        }
    }

    /// The last outcome or refusal. Screen readers also hear `state`.
    fn message(&self, state: &str) -> Markup {
        let (text, mood) = match &self.said {
            Some(Ok(outcome)) => (outcome.to_string(), outcome.mood()),
            Some(Err(refusal)) => (refusal.to_string(), Mood::Plain),
            None => (String::new(), Mood::Plain),
        };
        let repeated = matches!(self.said, Some(Ok(Outcome::Hint(_))));
        html! {
            p #message.(class(mood)) data-say {
                span.unseen[repeated] { (text) } span.unseen { " " (state) }
            }
        }
    }

    /// A row of buttons, each with its action, its label and whether it is offered.
    fn tools(&self, tools: &[(&str, &str, bool)]) -> Markup {
        self.form("tools", &html! {
            @for (action, label, _) in tools.iter().chain(&[("skip", "Skip", self.lesson)]).filter(|tool| tool.2) {
                button.quiet name="do" value=(action) { (label) }
            }
            button.quiet name="do" value="give-up" data-confirm="Really give up?" { "Give up" }
        })
    }
}

fn class(mood: Mood) -> &'static str {
    match mood {
        Mood::Good => "good",
        Mood::Bad => "bad",
        Mood::Plain => "plain",
    }
}

/// A word's tiles as they are read aloud.
fn spoken(tiles: &[Tile]) -> String {
    let name = |tile: &Tile| match tile {
        Tile::Hidden => "blank".into(),
        Tile::Space => "space".into(),
        _ => capital(tile.text()),
    };
    tiles.iter().map(name).collect::<Vec<_>>().join(", ")
}

/// Which of the style sheet's tile sizes lets this many stand in a row.
fn size(tiles: usize) -> usize {
    [6, 8, 10, 12].into_iter().find(|&most| tiles <= most).unwrap_or(15)
}

/// A word as tiles, which wrap between words. Those that `found` lacks are marked as missed.
pub fn word(tiles: &[Tile], found: &[Tile]) -> Markup {
    let pairs: Vec<_> = tiles.iter().zip(found).collect();
    let words = || pairs.split(|(tile, _)| **tile == Tile::Space);
    html! {
        div.tiles role="img" aria-label=(spoken(tiles)) dir="auto"
            data-size=(size(words().map(<[_]>::len).max().unwrap_or(0))) {
            @for word in words() {
                span.word {
                    @for (tile, found) in word {
                        @match (tile, found) {
                            (Tile::Hidden, _) => span.tile.hidden {},
                            (Tile::Given(text), _) => span.given { (text) },
                            (_, Tile::Hidden) => span.tile.missed { (capital(tile.text())) },
                            _ => span.tile.shown { (capital(tile.text())) },
                        }
                    }
                }
            }
        }
    }
}

/// Words with what is to be said of each.
pub fn glossary<'a>(words: impl IntoIterator<Item = (&'a str, String)>) -> Markup {
    html! { dl.glossary { @for (word, text) in words { div { dt { bdi { (word) } } dd { bdi { (text) } } } } } }
}

/// The answer of a one-word round, and its meaning.
pub fn answer(word: &str, found: Option<&[Tile]>, meaning: Option<&str>) -> Markup {
    let tiles = Tile::row(word, |_, _| true);
    html! {
        (self::word(&tiles, found.unwrap_or(&tiles)))
        p data-say { (crate::games::hangman::reveal(word)) }
        @if let Some(meaning) = meaning { p.hint data-say { bdi { (meaning) } } }
    }
}

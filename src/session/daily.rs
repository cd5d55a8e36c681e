//! The daily puzzles. Each game has a frozen calendar, so that every release agrees on them.

use jiff::civil::{Date, date};
use rand::prelude::*;

use super::share::Puzzle;
use crate::games::hangman::TurnKind;
use crate::games::scramble::Kind;
use crate::games::{Board, WordGame, rack};
use crate::solver;
use crate::text::count;

/// The day of the first daily.
pub const FIRST: Date = date(2026, 1, 1);

/// Why a day has no daily.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    #[error("the dailies begin on {FIRST}, so there is none for {0}")]
    TooEarly(Date),
    #[error("{0} is in the future, so its daily has to wait")]
    Future(Date),
}

/// The date on the local calendar.
pub fn today() -> Date {
    jiff::ZonedDateTime::now().date()
}

/// The puzzle of a date. Only calendar days are counted, so clock changes make no difference.
pub fn puzzle(game: WordGame, date: Date, today: Date) -> Result<Puzzle, Error> {
    let day = usize::try_from((date - FIRST).get_days()).or(Err(Error::TooEarly(date)))?;
    if date > today {
        return Err(Error::Future(date));
    }
    let calendar = match game {
        WordGame::Hangman => include_str!("../../data/labels/daily-hangman.txt"),
        WordGame::Scramble => include_str!("../../data/labels/daily-scramble.txt"),
    };
    let word = calendar.lines().nth(day % calendar.lines().count()).expect("a line was counted");
    Ok(match game {
        WordGame::Hangman => Puzzle::Word { word: word.into(), lives: solver::LIVES },
        WordGame::Scramble => {
            let round = rack::round(word, Kind::Open).expect("a daily rack spells its own word");
            let order = rack::shuffle(&round, &mut StdRng::seed_from_u64(day as u64));
            Puzzle::Rack { letters: order.concat(), set: false }
        }
    })
}

/// What a daily is stored under. It is the same everywhere, which is why a daily counts once.
pub(super) fn id(game: WordGame, date: Date) -> String {
    format!("daily-{}-{date}", game.name().to_lowercase())
}

pub(super) fn is_id(id: &str) -> bool {
    id.starts_with("daily-")
}

/// The result of a finished round, without a letter of the answer.
pub(super) fn boast(title: &str, board: &Board) -> Option<String> {
    let (result, hints, squares) = match board {
        Board::Hangman(view) => {
            let ending = view.ending.as_ref()?;
            let squares = view.turns.iter().map(|turn| match (turn.kind, turn.right) {
                (TurnKind::Hint, _) => "💡",
                (_, true) => "🟩",
                (_, false) => "❌",
            });
            let verdict = if ending.won { "won" } else { "lost" };
            let result = format!("{verdict}, {}", count(view.lives.misses, "miss"));
            (result, ending.hints, squares.collect())
        }
        Board::Scramble(view) => {
            let found = view.goals - view.left;
            let tenths = 10 * found / view.goals;
            let result = format!("{found}/{} for {} points", view.goals, view.points);
            (result, view.ending.as_ref()?.hints, "🟩".repeat(tenths) + &"⬜".repeat(10 - tenths))
        }
        _ => return None,
    };
    Some(format!("Parlour {title}: {result}, {}\n{squares}", count(hints, "hint")).trim().into())
}

//! The Hangman coach. It is given only a view, so it knows no more than the player does.

use crate::games::hangman::{TurnKind, View};
use crate::solver::{self, Effort};
use crate::words::letters::capital;

/// The letter to try next.
pub fn best_letter(view: &View) -> Option<char> {
    let advise = || solver::advise(&view.position(), view.lives.left(), Effort::Quick).ok();
    view.coached.then(advise)?.map(|advice| advice.letter)
}

/// The headings of a [`review`].
pub const HEADINGS: [&str; 5] = ["Guess", "Result", "Best", "Words left", "Chance with best play"];

/// Each guess of a round beside the best letter at that point, as rows under [`HEADINGS`].
pub fn review(view: &View) -> Vec<[String; 5]> {
    let mut lives = view.lives.total;
    let mut rows = Vec::new();
    for (nth, turn) in view.turns.iter().enumerate().filter(|_| view.coached) {
        let [best, words, chance] =
            match solver::advise(&view.position_before(nth), lives, Effort::Quick) {
                Ok(advice) => [
                    // With one word left, any right guess is as good as another.
                    capital(&if advice.candidates == 1 && turn.right {
                        turn.guess.clone()
                    } else {
                        advice.letter.into()
                    }),
                    advice.candidates.to_string(),
                    format!("{}%", (advice.chance * 100.0).floor()),
                ],
                Err(_) => ["-", "0", "-"].map(String::from),
            };
        let result = match (turn.kind, turn.right) {
            (TurnKind::Hint, _) => "hint",
            (_, true) => "hit",
            (_, false) => "miss",
        };
        rows.push([capital(&turn.guess), result.into(), best, words, chance]);
        lives -= usize::from(!turn.right);
    }
    rows
}

/// A review as lines of aligned text, headings first.
pub fn review_lines(view: &View) -> Vec<String> {
    let rows: Vec<_> = [HEADINGS.map(String::from)].into_iter().chain(review(view)).collect();
    let width = rows.iter().map(|row| row[0].chars().count()).max().unwrap_or_default();
    let line = |[guess, result, best, words, chance]: [String; 5]| {
        format!("{guess:width$}  {result:6}  {best:4}  {words:>10}  {chance}")
    };
    rows.into_iter().map(line).collect()
}

//! The coach goes over a round.

use super::round::{Hangman, TurnKind};
use crate::solver::Advice;

/// Each guess beside the best letter at that point, under a row of headings.
pub fn table(round: &Hangman) -> Vec<Vec<String>> {
    let mut rows = vec![vec![
        t!("review-guess"),
        t!("review-result"),
        t!("review-best"),
        t!("review-words"),
        t!("review-chance"),
    ]];
    for (nth, turn) in round.turns.iter().enumerate() {
        let result = match (turn.kind, turn.right) {
            (TurnKind::Hint, _) => t!("review-hint"),
            (_, true) => t!("review-hit"),
            (_, false) => t!("review-miss"),
        };
        let mut row = vec![round.capital(&turn.guess), result];
        row.extend(match round.advice_before(nth) {
            Some(Advice { letter, candidates, chance, .. }) => {
                // With one word left, any right guess is as good as another.
                let best =
                    if candidates == 1 && turn.right { turn.guess.clone() } else { letter.into() };
                [
                    round.capital(&best),
                    candidates.to_string(),
                    format!("{}%", (chance * 100.0).floor()),
                ]
            }
            None => ["-", "0", "-"].map(String::from),
        });
        rows.push(row);
    }
    rows
}

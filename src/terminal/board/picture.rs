//! The picture of the lives, with the wrong guesses under it.

use ratatui::layout::Rect;

use crate::art::Lives;
use crate::terminal::canvas::{Canvas, beside, middle, take};
use crate::terminal::theme;

/// Draws the picture and the hearts at the left. Gives the room under them, and that at the right.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    lives: Lives,
    won: Option<bool>,
    worth: Option<u64>,
) -> (Rect, Rect) {
    let zoom =
        (area.width.saturating_sub(46) / 32).min(area.height.saturating_sub(4) / 16).clamp(1, 3);
    let height = if area.height >= 30 { (16 * zoom + 4).max(28) } else { area.height };
    let [left, right] = beside(middle(area, 32 * zoom + 68, height), 32 * zoom);
    let mut left = middle(left, left.width, 16 * zoom + 4);
    canvas.art(take(&mut left, 16 * zoom), lives.art(won), zoom);
    let worth = worth.map(|points| t!("worth", points = points)).unwrap_or_default();
    canvas.centred(take(&mut left, 1), &worth, theme::QUIET);
    let gap = if lives.total <= 8 { " " } else { "" };
    let hearts = format!("♥{gap}").repeat(lives.left()) + &format!("·{gap}").repeat(lives.misses);
    let rows = if lives.total > 20 { 2 } else { 1 };
    let lives = t!("lives", lives = lives.left());
    canvas.centred(take(&mut left, rows), &format!("{hearts} {lives}"), theme::CORAL.into());
    (left, right)
}

pub fn draw_misses(canvas: &mut Canvas, area: Rect, letters: &[String], words: &[String]) {
    let wrong = [letters, words].concat();
    if !wrong.is_empty() {
        canvas.centred(area, &t!("wrong-guesses", guesses = wrong.join(" ")), theme::QUIET);
    }
}

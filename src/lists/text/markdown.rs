//! What a list comes with when it is copied from a note or a chat.

use crate::lists::grid::Grid;
use crate::lists::top;

/// The text without its front matter, fences, rules, headings and bold marks. Every line keeps its
/// number, and the grid is told of the headings.
pub fn strip(text: &str, grid: &mut Grid) -> String {
    let mut kept = String::with_capacity(text.len());
    let front_matter = front_matter(text);
    for (number, line) in (1..).zip(text.lines()) {
        let heading = line.trim_start_matches('#');
        let is_heading =
            heading.len() < line.len() && heading.starts_with(' ') && !line.contains('\t');
        let is_rule =
            line.matches(['-', '=']).count() >= 3 && line.chars().all(|c| "-=|: ".contains(c));
        if is_heading && !top::names_both(heading.split([',', ';'])) {
            grid.note_heading(number, &heading.replace("**", ""));
        } else if number > front_matter && !is_rule && !line.starts_with("```") {
            // Without its first bar, a table's row starts in the same column as any other line.
            let is_row = line.trim_end().ends_with('|');
            kept += &without_bold(
                line.trim_start().strip_prefix('|').filter(|_| is_row).unwrap_or(line),
            );
        }
        kept.push('\n');
    }
    kept
}

/// How many lines of settings the text starts with.
fn front_matter(text: &str) -> usize {
    let mut lines = text.lines().map(str::trim).enumerate().filter(|(_, line)| !line.is_empty());
    if lines.next().is_none_or(|(_, line)| line != "---") {
        return 0;
    }
    lines.take(100).find(|(_, line)| *line == "---").map_or(0, |(index, _)| index + 1)
}

/// A bold word with plain text after it is a word and its hint, so the marks leave a wide gap.
fn without_bold(line: &str) -> String {
    match line.split("**").collect::<Vec<_>>()[..] {
        [before, word, after]
            if !before.contains(char::is_alphabetic)
                && !after.contains('|')
                && after.starts_with(' ') =>
        {
            format!("{before}{word}  {after}")
        }
        ref pieces if pieces.len() % 2 == 1 => pieces.concat(),
        _ => line.into(),
    }
}

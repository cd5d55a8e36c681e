//! What a list comes with when it is copied from a note or a chat.

use super::anki;
use crate::lists::columns::share;
use crate::lists::grid::Grid;
use crate::lists::top;

/// The text without its front matter, fences, rules, headings and bold marks. Every line keeps its
/// number, and the grid is told of the headings.
pub fn strip(text: &str, grid: &mut Grid) -> String {
    let mut kept = String::with_capacity(text.len());
    let front_matter = front_matter(text);
    let is_table = is_table(text);
    for (number, line) in (1..).zip(text.lines()) {
        let heading = line.trim_start_matches('#');
        let is_heading =
            heading.len() < line.len() && heading.starts_with(' ') && !line.contains('\t');
        if is_heading && !top::names_both(heading.split([',', ';'])) {
            grid.note_heading(number, &heading.replace("**", ""));
        } else if number <= front_matter || is_rule(line) || line.starts_with("```") {
            // It is only markup.
        } else if is_table && line.contains('|') {
            let row = without_bold(without_first_bar(line)).replace('`', "");
            kept += &html_escape::decode_html_entities(&row);
        } else if is_html_list(line) {
            kept += &anki::words(line, true);
        } else if !is_table {
            kept += &without_bold(without_first_bar(line));
        } else if !line.trim().is_empty() {
            grid.remarks.skip(number, &t!("remark-outside"), line);
        }
        kept.push('\n');
    }
    kept
}

fn is_html_list(line: &str) -> bool {
    let tag = line.trim_start().strip_prefix('<').unwrap_or_default().trim_start_matches('/');
    ["li>", "ul>", "ol>", "div", "details", "summary"].iter().any(|name| tag.starts_with(name))
}

fn is_rule(line: &str) -> bool {
    line.matches(['-', '=']).count() >= 3 && line.chars().all(|c| "-=|: ".contains(c))
}

/// Whether most of some text is in tables, so that the rest is only about them.
fn is_table(text: &str) -> bool {
    let lines =
        || text.lines().map(str::trim).filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines().any(|line| line.contains('|') && is_rule(line))
        && share(lines(), |line| line.contains('|')) > 0.6
}

/// Without its first bar, a table's row starts in the same column as any other line.
fn without_first_bar(line: &str) -> &str {
    line.trim_start().strip_prefix('|').filter(|_| line.trim_end().ends_with('|')).unwrap_or(line)
}

/// How many lines of settings the text starts with.
fn front_matter(text: &str) -> usize {
    let mut lines = text.lines().map(str::trim).enumerate().filter(|(_, line)| !line.is_empty());
    if lines.next().is_none_or(|(_, line)| line != "---") {
        return 0;
    }
    lines.take(100).find(|(_, line)| *line == "---").map_or(0, |(index, _)| index + 1)
}

/// Whether some text ends in a word or a sentence, and not in a bullet or a separator.
fn is_phrase(text: &str) -> bool {
    text.contains(char::is_alphabetic)
        && text.trim_end().ends_with(|c: char| c.is_alphabetic() || ".!?".contains(c))
}

/// Bold text beside plain text is a word and its hint, so the marks leave a wide gap.
fn without_bold(line: &str) -> String {
    match line.split("**").collect::<Vec<_>>()[..] {
        [before, word, after]
            if !before.contains(char::is_alphabetic)
                && !after.contains('|')
                && after.starts_with(' ') =>
        {
            format!("{before}{word}  {after}")
        }
        [word, hint, after]
            if after.trim().is_empty() && word.ends_with(' ') && is_phrase(word) =>
        {
            format!("{word}  {hint}")
        }
        ref pieces if pieces.len() % 2 == 1 => pieces.concat(),
        _ => line.into(),
    }
}

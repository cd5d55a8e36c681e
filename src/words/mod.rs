//! Letters, the built-in English words, and dictionaries that users bring.

pub mod blocked;
pub mod dict;
pub mod english;
pub mod graph;
pub mod letters;
mod mask;

pub use english::Difficulty;
pub use letters::Accents;
pub use mask::mask;

/// Finds the line of a sorted table whose first field is `key`, and gives what follows its tab.
fn look_up(mut table: &'static str, key: &str) -> Option<&'static str> {
    while !table.is_empty() {
        let before = &table.as_bytes()[..table.len() / 2];
        let start = before.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let (line, after) = table[start..].split_once('\n')?;
        let (word, value) = line.split_once('\t').unwrap_or((line, ""));
        table = match word.cmp(key) {
            std::cmp::Ordering::Equal => return Some(value),
            std::cmp::Ordering::Less => after,
            std::cmp::Ordering::Greater => &table[..start],
        };
    }
    None
}

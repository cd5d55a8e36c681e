//! Letters, the built-in languages, and dictionaries that users bring.

mod blocked;
pub mod dict;
pub mod graph;
mod language;
pub mod letters;
mod mask;
pub mod nicknames;

pub use language::{Difficulty, Language};
pub use letters::{Accents, LetterRules};
pub use mask::{mask_definition, mask_hint};

/// Finds the line of a sorted table whose first field is `key`, and gives what follows its tab.
fn look_up<'a>(table: &'a (impl AsRef<[u8]> + ?Sized), key: &str) -> Option<&'a str> {
    let mut table = table.as_ref();
    while !table.is_empty() {
        let before = &table[..table.len() / 2];
        let start = before.iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let end = start + table[start..].iter().position(|&byte| byte == b'\n')?;
        let line = str::from_utf8(&table[start..end]).ok()?;
        let (word, value) = line.split_once('\t').unwrap_or((line, ""));
        table = match word.cmp(key) {
            std::cmp::Ordering::Equal => return Some(value),
            std::cmp::Ordering::Less => &table[end + 1..],
            std::cmp::Ordering::Greater => &table[..start],
        };
    }
    None
}

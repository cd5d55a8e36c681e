//! The Hangman pictures in text. Beside each character, a mask says which part it belongs to.

use crate::art::{Lives, Picture};

const PARTS: usize = 6;

#[rustfmt::skip]
const GALLOWS: &[(&str, &str)] = &[
    (r"  +---+",   "       "),
    (r"  |   |",   "       "),
    (r"  |   O",   "      1"),
    (r"  |  /|\",  "     526"),
    (r"  |  / \",  "     3 4"),
    (r"  |",       "   "),
    (r"=====",     "     "),
];

#[rustfmt::skip]
const SNOWMAN: &[(&str, &str)] = &[
    (r"    _n_",     "    333"),
    (r"   ('v')",    "   44444"),
    (r" --( : )--",  " 115555522"),
    (r"  (  :  )",   "  6666666"),
    (r"~~~~~~~~~~~", "           "),
];

#[rustfmt::skip]
const BALLOONS: &[(&str, &str)] = &[
    (r" O O O O O O", " 1 3 5 6 4 2"),
    (r"  \ \| |/ /",  "  1 35 64 2"),
    (r"    (o.o)",    "         "),
    (r"    (   )",    "         "),
];

/// The gallows gains a part with each miss; the gentle pictures lose one.
pub fn draw(lives: Lives) -> String {
    let (rows, grows) = match lives.picture {
        Picture::Gallows => (GALLOWS, true),
        Picture::Snowman => (SNOWMAN, false),
        Picture::Balloons => (BALLOONS, false),
    };
    let shown = |part: char| {
        part.to_digit(10).is_none_or(|part| (part as usize <= lives.step(PARTS)) == grows)
    };
    let row = |(ink, mask): &(&str, &str)| {
        let row: String = ink
            .chars()
            .zip(mask.chars())
            .map(|(ink, part)| if shown(part) { ink } else { ' ' })
            .collect();
        row.trim_end().to_owned()
    };
    rows.iter().map(row).collect::<Vec<_>>().join("\n")
}

//! Pairs: a whole game on the sprite engine. Turn over two cards; if they match, they stay.
//!
//! Play it with `cargo run --example pairs`.

use parlour::sprite::{Error, Input, Key, Sheet, Window};
use rand::seq::SliceRandom;

const ROWS: usize = 3;
const COLUMNS: usize = 4;
/// The sheet's envelope is the back of a card. Sprites 1 to 6 are the faces.
const BACK: usize = 8;

fn main() -> Result<(), Error> {
    let art = include_bytes!("../art/icons.png");
    let sheet = Sheet::from_png(art, 16, 16)?.zoom(2).background([20, 102, 79]);
    let mut cards: Vec<usize> = (1..=6).chain(1..=6).collect();
    cards.shuffle(&mut rand::rng());

    let mut window = Window::open()?;
    let mut matched = [false; ROWS * COLUMNS];
    let mut turned: Vec<usize> = Vec::new();
    let mut tries = 0;
    loop {
        let face = |card| if matched[card] || turned.contains(&card) { cards[card] } else { BACK };
        let faces: Vec<usize> = (0..cards.len()).map(face).collect();
        let rows: Vec<&[usize]> = faces.chunks(COLUMNS).collect();
        let caption = match matched.contains(&false) {
            true => format!("Click two cards. Tries: {tries}. Esc quits."),
            false => format!("You found every pair in {tries} tries! Esc quits."),
        };
        window.draw(&sheet.scene(rows)?, &caption)?;

        let card = match window.input()? {
            Input::Click(click) => (click.row - 1) * COLUMNS + click.column - 1,
            Input::Key(Key::Esc) => return Ok(()),
            Input::Key(_) => continue,
        };
        // Two cards that did not match stay up until the next click.
        if turned.len() == 2 {
            turned.clear();
        }
        if !matched[card] && !turned.contains(&card) {
            turned.push(card);
        }
        if let [first, second] = turned[..] {
            tries += 1;
            if cards[first] == cards[second] {
                (matched[first], matched[second]) = (true, true);
            }
        }
    }
}

//! Hangman for two players. Play it with `cargo run --example hangman`.

use parlour::sprite::{Error, Key, Sheet, Window, starter};

const LIVES: usize = 6;
/// The row, the column and the look of each part: head, body, two legs and two arms.
const PARTS: [(usize, usize, &str); LIVES] =
    [(1, 2, "O"), (2, 2, "I"), (3, 3, "\\"), (3, 1, "/"), (2, 3, "\\"), (2, 1, "/")];

fn main() -> Result<(), Error> {
    let sheet = starter::sheet().zoom(4).background([43, 37, 71]);
    // For a desktop window, change `open` to `desktop`, and run with `--features desktop`.
    let mut window = Window::open()?.title("Hangman");
    loop {
        let word = ask_for_word(&mut window, &sheet)?;
        let mut right = String::new();
        let mut wrong = String::new();

        while !is_found(&word, &right) && wrong.len() < LIVES {
            let caption = format!("Player 2, press a letter. Esc quits.\nWrong: {wrong}");
            window.draw(&sheet.scene(picture(&word, &right, wrong.len()))?, &caption)?;
            let letter = match window.key()? {
                Key::Char(letter) if letter.is_ascii_alphabetic() => letter.to_ascii_uppercase(),
                Key::Esc => return Ok(()),
                _ => continue,
            };
            if word.contains(letter) {
                right.push(letter);
            } else if !wrong.contains(letter) {
                wrong.push(letter);
            }
        }

        let winner = if is_found(&word, &right) { 2 } else { 1 };
        let caption = format!("Player {winner} wins! The word was {word}.\nEnter plays again.");
        window.draw(&sheet.scene(picture(&word, &word, wrong.len()))?, &caption)?;
        if window.key()? != Key::Enter {
            return Ok(());
        }
    }
}

fn ask_for_word<'a>(window: &mut Window<'a>, sheet: &'a Sheet) -> Result<String, Error> {
    window.draw(
        &sheet.scene(starter::lines(" HANG \n MAN"))?,
        "A word has 2 to 12 letters, A to Z.",
    )?;
    loop {
        let word = window.prompt_hidden("Player 1, type a secret word:")?.trim().to_uppercase();
        if word.len() >= 2 && word.len() <= 12 && word.chars().all(|c| c.is_ascii_alphabetic()) {
            return Ok(word);
        }
    }
}

fn is_found(word: &str, right: &str) -> bool {
    word.chars().all(|letter| right.contains(letter))
}

/// The gallows with a part for each miss, above a dash or a letter for each place of the word.
fn picture(word: &str, right: &str, misses: usize) -> Vec<Vec<usize>> {
    let mut shown = String::new();
    for letter in word.chars() {
        shown.push(if right.contains(letter) { letter } else { '_' });
    }
    let mut rows = starter::lines(&format!("    \n\n\n\n{shown}"));
    for (row, column) in [(0, 2), (0, 1), (0, 0), (1, 0), (2, 0), (3, 0)] {
        rows[row][column] = starter::BRICK;
    }
    for (row, column, part) in &PARTS[..misses] {
        rows[*row][*column] = starter::text(part)[0];
    }
    rows
}

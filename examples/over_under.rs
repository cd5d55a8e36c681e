//! Over/Under 7: call the total of two dice. Play it with `cargo run --example over_under`.

use std::time::Duration;

use parlour::sprite::{Error, Key, Window, starter};

/// The first die tumbles for 20 frames, and then the second for 40 more.
const FIRST_FRAMES: usize = 20;
const SECOND_FRAMES: usize = 40;
const FRAME: Duration = Duration::from_millis(100);

fn main() -> Result<(), Error> {
    let sheet = starter::sheet().zoom(12).background([20, 102, 79]);
    // For a desktop window, change `open` to `desktop`, and run with `--features desktop`.
    let mut window = Window::open()?.title("Over/Under 7");
    let (mut first, mut second) = (1, 1);
    let mut news = String::from("What will the total be?");
    loop {
        let caption = format!("{news}\nPress U for under 7, O for over, or 7. Esc quits.");
        window.draw(&sheet.scene(dice(first, second))?, &caption)?;
        let call = match window.key()? {
            Key::Char('u' | 'U') => "under",
            Key::Char('o' | 'O') => "over",
            Key::Char('7' | 's' | 'S') => "seven",
            Key::Esc => return Ok(()),
            _ => continue,
        };

        (first, second) = (roll(), roll());
        let caption = format!("You called {call}...\nAny key skips.");
        for frame in 0..FIRST_FRAMES + SECOND_FRAMES {
            let left = if frame < FIRST_FRAMES { roll() } else { first };
            window.draw(&sheet.scene(dice(left, roll()))?, &caption)?;
            if window.input_within(FRAME)?.is_some() {
                break;
            }
        }

        let total = first + second;
        let is_right = match call {
            "under" => total < 7,
            "over" => total > 7,
            _ => total == 7,
        };
        let result = if is_right { "You win!" } else { "You lose." };
        news = format!("{first} + {second} = {total}. {result}");
    }
}

fn roll() -> usize {
    rand::random_range(1..=6)
}

fn dice(first: usize, second: usize) -> [[usize; 2]; 1] {
    [[starter::die(first), starter::die(second)]]
}

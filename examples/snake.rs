//! Snake: steer with the arrows, and eat the apples. Play it with `cargo run --example snake`.

use std::time::Duration;

use parlour::sprite::{Error, Input, Key, Window, starter};

const ROWS: usize = 10;
const COLUMNS: usize = 18;
const STEP: Duration = Duration::from_millis(160);

/// A row and a column, from 0.
type Place = (usize, usize);

fn main() -> Result<(), Error> {
    let sheet = starter::sheet().zoom(3);
    // For a desktop window, change `open` to `desktop`, and run with `--features desktop`.
    let mut window = Window::open()?.title("Snake");
    let field = field();
    // The head comes first.
    let mut snake = vec![(ROWS / 2, 3), (ROWS / 2, 2)];
    let mut apple = (ROWS / 2, COLUMNS / 2);
    let mut direction = Key::Right;

    loop {
        let scene = sheet.scene(&field)?.foreground(pieces(&snake, apple))?;
        let apples = snake.len() - 2;
        window.draw(&scene, &format!("Apples: {apples}. Arrows steer, and Esc quits."))?;
        window.pause(STEP)?;
        match window.input_within(Duration::ZERO)? {
            Some(Input::Key(Key::Esc)) => return Ok(()),
            // A snake cannot turn back on itself.
            Some(Input::Key(key @ (Key::Up | Key::Down | Key::Left | Key::Right)))
                if step(snake[0], key) != snake[1] =>
            {
                direction = key
            }
            _ => {}
        }

        let head = step(snake[0], direction);
        if head != apple {
            snake.pop();
        }
        let has_crashed = field[head.0][head.1] == starter::BRICK || snake.contains(&head);
        snake.insert(0, head);
        let is_full = snake.len() == (ROWS - 2) * (COLUMNS - 2);
        if has_crashed || is_full {
            window.draw(&scene, &format!("Game over. Apples: {apples}. Esc quits."))?;
            while window.key()? != Key::Esc {}
            return Ok(());
        }
        while snake.contains(&apple) {
            apple = (rand::random_range(1..ROWS - 1), rand::random_range(1..COLUMNS - 1));
        }
    }
}

fn step((row, column): Place, direction: Key) -> Place {
    match direction {
        Key::Up => (row - 1, column),
        Key::Down => (row + 1, column),
        Key::Left => (row, column - 1),
        _ => (row, column + 1),
    }
}

/// Grass, with a wall around it.
fn field() -> Vec<Vec<usize>> {
    let mut rows = vec![vec![starter::BRICK; COLUMNS]; ROWS];
    for row in &mut rows[1..ROWS - 1] {
        row[1..COLUMNS - 1].fill(starter::GRASS);
    }
    rows
}

fn pieces(snake: &[Place], apple: Place) -> Vec<Vec<usize>> {
    let mut rows = vec![vec![starter::BLANK; COLUMNS]; ROWS];
    rows[apple.0][apple.1] = starter::APPLE;
    for &(row, column) in snake {
        rows[row][column] = starter::SNAKE;
    }
    rows[snake[0].0][snake[0].1] = starter::SNAKE_HEAD;
    rows
}

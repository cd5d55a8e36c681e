//! The guide's first program. Run it with `cargo run --example click --features desktop`.

use parlour::sprite::{Error, Window, starter};

fn main() -> Result<(), Error> {
    let sheet = starter::sheet().zoom(8).background([20, 90, 60]);
    let mut window = Window::desktop()?.title("My game");
    let mut tiles = starter::lines("CLICK\n ME!");
    loop {
        window.draw(&sheet.scene(&tiles)?, "Click a sprite, or close the window.")?;
        let click = window.click()?;
        println!("Row {}, column {}", click.row, click.column);
        tiles[click.row - 1][click.column - 1] = starter::STAR;
    }
}

//! A small sprite engine: a [`Sheet`] of numbered sprites, a [`Scene`] that is a grid of them, and
//! a [`Window`] that shows scenes, in the terminal or on the desktop, and waits for keys and clicks.
//! [`starter`] is a sheet to begin with.
//!
//! ```no_run
//! use parlour::sprite::{Error, Sheet, Window};
//!
//! fn main() -> Result<(), Error> {
//!     let sheet = Sheet::open("art/dice.png", 16, 16)?.zoom(2).background([20, 90, 60]);
//!     let mut window = Window::open()?;
//!     window.draw(&sheet.scene([[1, 2, 3], [4, 5, 6]])?, "Click a die")?;
//!     let click = window.click()?;
//!     drop(window);
//!     println!("Row {}, column {}", click.row, click.column);
//!     Ok(())
//! }
//! ```
//!
//! A scene can also become [`Pixels`] or a PNG, and is a ratatui widget:
//!
//! ```
//! # use parlour::sprite::Sheet;
//! let sheet = Sheet::open("art/gallows.png", 32, 32)?.zoom(3);
//! let pixels = sheet.scene([[1]])?.foreground([[15]])?.pixels();
//! assert_eq!((pixels.width, pixels.height), (96, 96));
//! assert!(pixels.to_png()?.starts_with(b"\x89PNG"));
//! # Ok::<(), parlour::sprite::Error>(())
//! ```

#[cfg(not(target_family = "wasm"))]
mod colours;
#[cfg(not(target_family = "wasm"))]
mod console;
#[cfg(all(feature = "desktop", not(target_family = "wasm")))]
mod desktop;
mod pixels;
mod scene;
#[cfg(not(target_family = "wasm"))]
mod screen;
mod sheet;
pub mod starter;
#[cfg(not(target_family = "wasm"))]
mod terminal;
#[cfg(not(target_family = "wasm"))]
mod widget;
#[cfg(not(target_family = "wasm"))]
mod window;

#[cfg(not(target_family = "wasm"))]
pub use colours::Colours;
#[cfg(not(target_family = "wasm"))]
pub use console::Console;
pub use pixels::Pixels;
pub use scene::Scene;
#[cfg(not(target_family = "wasm"))]
pub use screen::{Button, Click, Input, Key};
pub use sheet::Sheet;
#[cfg(not(target_family = "wasm"))]
pub use window::Window;

/// What can go wrong. Sizes are given as height and then width, or as rows and then columns.
#[derive(thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message says what its variant and fields are")]
pub enum Error {
    #[error("cannot read {}: {source}", path.display())]
    File { path: std::path::PathBuf, source: std::io::Error },
    #[error("expected a PNG file: {0}")]
    Png(#[from] png::DecodingError),
    #[error("expected a sheet of at least one {}x{} sprite, but it is {}x{}", sprite.0, sprite.1, sheet.0, sheet.1)]
    SheetTooSmall { sprite: (usize, usize), sheet: (usize, usize) },
    #[error("expected {0} of at least 1")]
    Zero(&'static str),
    #[error(
        "expected a sprite number from 1 to {sprites}, but row {row}, column {column} has {number}"
    )]
    NoSuchSprite { number: usize, sprites: usize, row: usize, column: usize },
    #[error("expected {expected} sprites in every row, but row {row} has {found}")]
    Ragged { row: usize, expected: usize, found: usize },
    #[error("expected a {}x{} foreground, like the background, but it is {}x{}", expected.0, expected.1, found.0, found.1)]
    Mismatched { expected: (usize, usize), found: (usize, usize) },
    #[error("expected at most {MAX_PIXELS} pixels in a sheet or a zoomed scene")]
    TooLarge,
    #[error("the player pressed Ctrl-C")]
    Interrupted,
    #[error("the player closed the window")]
    Closed,
    #[error("there is no terminal to draw in; run the program from one, and not through a pipe")]
    NoTerminal,
    #[error("there is no display to open a window on ({0}); `Window::open` uses the terminal")]
    NoDisplay(String),
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

/// The most pixels in a sheet or a zoomed scene: 8,192 by 8,192.
pub const MAX_PIXELS: usize = 1 << 26;

/// `main` reports a returned error with `Debug`, and a beginner should get the sentence.
impl std::fmt::Debug for Error {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{self}")
    }
}

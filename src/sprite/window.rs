//! The beginner's way in: draw a scene, then wait for a key or a click.

use ratatui::crossterm::event::{Event, MouseEventKind};
pub use ratatui::crossterm::event::{KeyCode as Key, MouseButton as Button};
use ratatui::layout::{Constraint, Layout, Position, Rect};
use ratatui::text::Line;

use super::{Colours, Console, Error, Scene};

/// A click on a sprite.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Click {
    /// From 1, at the top.
    pub row: usize,
    /// From 1, at the left.
    pub column: usize,
    /// Which button it was.
    pub button: Button,
}

/// What the player did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// Pressed a key.
    Key(Key),
    /// Clicked a sprite.
    Click(Click),
}

/// The terminal, showing one scene at a time until this is dropped.
/// While it waits it follows resizes, and Ctrl-C gives [`Error::Interrupted`].
pub struct Window<'a> {
    console: Console,
    scene: Option<Scene<'a>>,
    caption: String,
    area: Rect,
}

impl<'a> Window<'a> {
    /// Takes over the terminal.
    pub fn open() -> Result<Self, Error> {
        Ok(Self {
            console: Console::open()?,
            scene: None,
            caption: String::new(),
            area: Rect::ZERO,
        })
    }

    /// Shows a scene, scaled down if it does not fit, above a line of text.
    pub fn draw(&mut self, scene: &Scene<'a>, caption: &str) -> Result<(), Error> {
        self.scene = Some(scene.clone().colours(Colours::detect()));
        self.caption = caption.replace(char::is_control, " ");
        self.redraw()
    }

    /// Waits for a key or a click, whichever comes first.
    pub fn input(&mut self) -> Result<Input, Error> {
        loop {
            match self.console.event(None)? {
                Some(Event::Key(key)) => return Ok(Input::Key(key.code)),
                Some(Event::Mouse(mouse)) => {
                    let cell = Position::new(mouse.column, mouse.row);
                    let tile = self.scene.as_ref().and_then(|scene| scene.tile_at(self.area, cell));
                    if let (MouseEventKind::Down(button), Some((row, column))) = (mouse.kind, tile)
                    {
                        return Ok(Input::Click(Click { row, column, button }));
                    }
                }
                _ => self.redraw()?,
            }
        }
    }

    /// Waits for a key.
    pub fn key(&mut self) -> Result<Key, Error> {
        loop {
            if let Input::Key(key) = self.input()? {
                return Ok(key);
            }
        }
    }

    /// Waits for a click on the scene.
    pub fn click(&mut self) -> Result<Click, Error> {
        loop {
            if let Input::Click(click) = self.input()? {
                return Ok(click);
            }
        }
    }

    fn redraw(&mut self) -> Result<(), Error> {
        Ok(self.console.draw(|frame| {
            let [above, below] =
                Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]).areas(frame.area());
            self.area = above;
            self.scene.iter().for_each(|scene| frame.render_widget(scene, above));
            frame.render_widget(Line::from(self.caption.as_str()).centered(), below);
        })?)
    }
}

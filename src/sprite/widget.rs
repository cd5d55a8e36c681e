//! A scene in a terminal: each cell is a half block that shows two pixels, one above the other.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::{Colours, Scene};

impl Scene<'_> {
    /// The cells that the widget fills: the middle of `area`, scaled down if the scene is too large.
    pub fn placed(&self, area: Rect) -> Rect {
        let (width, height) = self.fitted(area);
        let (width, height) = (width as u16, height.div_ceil(2) as u16);
        Rect::new(
            area.x + (area.width - width) / 2,
            area.y + (area.height - height) / 2,
            width,
            height,
        )
    }

    /// The row and column, both from 1, of the sprite that shows in a cell of `area`.
    pub fn tile_at(&self, area: Rect, cell: Position) -> Option<(usize, usize)> {
        let placed = self.placed(area);
        placed.contains(cell).then(|| {
            let (x, y) =
                self.source(area, (cell.x - placed.x).into(), 2 * usize::from(cell.y - placed.y));
            (y / self.sheet.height + 1, x / self.sheet.width + 1)
        })
    }

    /// The size in pixels: at the largest whole zoom that fits, or else shrunk in proportion.
    fn fitted(&self, area: Rect) -> (usize, usize) {
        let (width, height) = self.size();
        let (across, down) = (usize::from(area.width), 2 * usize::from(area.height));
        match self.zoom.min(across / width).min(down / height) {
            _ if area.is_empty() => (0, 0),
            0 if across * height < down * width => (across, (height * across / width).max(1)),
            0 => ((width * down / height).max(1), down),
            zoom => (width * zoom, height * zoom),
        }
    }

    /// The scene's pixel at the middle of a shown one.
    fn source(&self, area: Rect, x: usize, y: usize) -> (usize, usize) {
        let ((width, height), (across, down)) = (self.size(), self.fitted(area));
        ((2 * x + 1) * width / (2 * across), (2 * y + 1) * height / (2 * down))
    }

    /// The colour of a shown pixel, unless what is behind it shows.
    fn ink(&self, area: Rect, x: usize, y: usize) -> Option<Color> {
        if y >= self.fitted(area).1 {
            return None;
        }
        let (x, y) = self.source(area, x, y);
        if self.colours == Colours::None {
            let (width, height) = (self.sheet.width, self.sheet.height);
            let sprite = self.layers.last()?[y / height][x / width];
            let [red, green, blue, alpha] =
                self.sheet.pixel(sprite, x % width, y % height).map(u32::from);
            return (alpha >= 128 && 30 * red + 59 * green + 11 * blue >= 8000)
                .then_some(Color::Reset);
        }
        let [red, green, blue, alpha] = self.pixel(x, y);
        (alpha >= 128).then(|| self.colours.fit(Color::Rgb(red, green, blue)))
    }
}

impl Widget for &Scene<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let placed = self.placed(area);
        for at in placed.intersection(buffer.area).positions() {
            let (x, y) = (usize::from(at.x - placed.x), 2 * usize::from(at.y - placed.y));
            let cell = &mut buffer[at];
            match (self.ink(area, x, y), self.ink(area, x, y + 1)) {
                (None, None) => continue,
                (Some(_), Some(_)) if self.colours == Colours::None => cell.set_char('█'),
                (Some(top), Some(bottom)) => cell.set_char('▀').set_fg(top).set_bg(bottom),
                (Some(top), None) => cell.set_char('▀').set_fg(top),
                (None, Some(bottom)) => cell.set_char('▄').set_fg(bottom),
            };
        }
    }
}

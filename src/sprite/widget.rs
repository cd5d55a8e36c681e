//! A scene in a terminal: each cell is a half block that shows two pixels, one above the other.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use ratatui::widgets::Widget;

use super::{Colours, Pixels, Scene, pixels};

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
        let ((rows, columns), (across, down)) = (self.shape(), self.fitted(area));
        placed.contains(cell).then(|| {
            let (x, y) = (usize::from(cell.x - placed.x), 2 * usize::from(cell.y - placed.y));
            ((2 * y + 1) * rows / (2 * down) + 1, (2 * x + 1) * columns / (2 * across) + 1)
        })
    }

    fn fitted(&self, area: Rect) -> (usize, usize) {
        pixels::fitted(self.size(), self.zoom, (area.width.into(), 2 * usize::from(area.height)))
    }

    /// The light pixels of the top layer, and nothing else.
    fn in_one_ink(&self) -> Pixels {
        let sheet = self.sheet.clone().transparent();
        let layers = self.layers[self.layers.len() - 1..].to_vec();
        let mut pixels = Scene { sheet: &sheet, layers, ..*self }.unzoomed();
        for pixel in &mut pixels.rgba {
            let [red, green, blue, alpha] = pixel.map(u32::from);
            let is_light = alpha >= 128 && 30 * red + 59 * green + 11 * blue >= 8000;
            *pixel = if is_light { [255; 4] } else { [0; 4] };
        }
        pixels
    }
}

impl Widget for &Scene<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (placed, (width, height)) = (self.placed(area), self.fitted(area));
        let pixels =
            if self.colours == Colours::None { self.in_one_ink() } else { self.unzoomed() };
        let pixels = pixels.resized(width, height);
        // The colour of a pixel, unless what is behind it shows.
        let ink = |x, y| {
            let [red, green, blue, alpha] = (y < height).then(|| pixels.at(x, y))?;
            (alpha >= 128).then(|| self.colours.fit(Color::Rgb(red, green, blue)))
        };
        for at in placed.intersection(buffer.area).positions() {
            let (x, y) = (usize::from(at.x - placed.x), 2 * usize::from(at.y - placed.y));
            let cell = &mut buffer[at];
            match (ink(x, y), ink(x, y + 1)) {
                (None, None) => continue,
                (Some(_), Some(_)) if self.colours == Colours::None => cell.set_char('█'),
                (Some(top), Some(bottom)) => cell.set_char('▀').set_fg(top).set_bg(bottom),
                (Some(top), None) => cell.set_char('▀').set_fg(top),
                (None, Some(bottom)) => cell.set_char('▄').set_fg(bottom),
            };
        }
    }
}

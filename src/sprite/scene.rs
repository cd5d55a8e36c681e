//! A grid of sprites, and the pixels that it makes.

use std::io;
use std::path::Path;

#[cfg(not(target_family = "wasm"))]
use super::Colours;
use super::{Error, MAX_PIXELS, Sheet};

/// A grid of sprites, with an optional foreground. [`Sheet::scene`] makes one.
#[derive(Clone)]
pub struct Scene<'a> {
    pub(super) sheet: &'a Sheet,
    /// The background, and perhaps the foreground.
    pub(super) layers: Vec<Vec<Vec<usize>>>,
    pub(super) zoom: usize,
    #[cfg(not(target_family = "wasm"))]
    pub(super) colours: Colours,
}

/// A picture in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pixels {
    /// Pixels across.
    pub width: usize,
    /// Pixels down.
    pub height: usize,
    /// Red, green, blue and alpha, row by row.
    pub rgba: Vec<[u8; 4]>,
}

impl<'a> Scene<'a> {
    pub(super) fn new(sheet: &'a Sheet, rows: &[impl AsRef<[usize]>]) -> Result<Self, Error> {
        let layers = vec![grid(sheet, rows)?];
        Self {
            sheet,
            layers,
            zoom: 1,
            #[cfg(not(target_family = "wasm"))]
            colours: Colours::True,
        }
        .zoom(sheet.zoom)
    }

    /// Draws a second grid of the same shape over the first.
    pub fn foreground<R: AsRef<[usize]>>(mut self, rows: impl AsRef<[R]>) -> Result<Self, Error> {
        let front = grid(self.sheet, rows.as_ref())?;
        let found = (front.len(), front[0].len());
        if found != self.shape() {
            return Err(Error::Mismatched { expected: self.shape(), found });
        }
        self.layers.truncate(1);
        self.layers.push(front);
        Ok(self)
    }

    /// Gives this scene another zoom than its sheet's.
    pub fn zoom(self, zoom: usize) -> Result<Self, Error> {
        let (width, height) = self.size();
        match [height, zoom, zoom].into_iter().fold(width, usize::saturating_mul) {
            0 => Err(Error::Zero("a zoom")),
            1..=MAX_PIXELS => Ok(Self { zoom, ..self }),
            _ => Err(Error::TooLarge),
        }
    }

    /// Sets the colours that the widget may use. The default is all of them.
    #[cfg(not(target_family = "wasm"))]
    pub fn colours(self, colours: Colours) -> Self {
        Self { colours, ..self }
    }

    /// Paints the colour, the background and the foreground, and zooms the result.
    pub fn pixels(&self) -> Pixels {
        let (width, height) = self.size();
        let (width, height) = (width * self.zoom, height * self.zoom);
        let pixel = |at| self.pixel(at % width / self.zoom, at / width / self.zoom);
        Pixels { width, height, rgba: (0..width * height).map(pixel).collect() }
    }

    /// Rows and columns.
    pub(super) fn shape(&self) -> (usize, usize) {
        (self.layers[0].len(), self.layers[0][0].len())
    }

    /// Width and height in pixels, before the zoom.
    pub(super) fn size(&self) -> (usize, usize) {
        (self.shape().1 * self.sheet.width, self.shape().0 * self.sheet.height)
    }

    pub(super) fn pixel(&self, x: usize, y: usize) -> [u8; 4] {
        let Sheet { width, height, background, .. } = *self.sheet;
        let sprites = self.layers.iter().map(|layer| layer[y / height][x / width]);
        sprites.map(|sprite| self.sheet.pixel(sprite, x % width, y % height)).fold(background, over)
    }
}

/// The colour of `top` laid over `bottom`.
fn over(bottom: [u8; 4], top: [u8; 4]) -> [u8; 4] {
    let (above, below) = (255 * u32::from(top[3]), u32::from(bottom[3]) * u32::from(255 - top[3]));
    let cover = above + below;
    let mix = |at: usize| {
        (u32::from(top[at]) * above + u32::from(bottom[at]) * below + cover / 2) / cover.max(1)
    };
    [mix(0), mix(1), mix(2), (cover + 127) / 255].map(|value| value as u8)
}

fn grid(sheet: &Sheet, rows: &[impl AsRef<[usize]>]) -> Result<Vec<Vec<usize>>, Error> {
    let (sprites, expected) = (sheet.sprites(), rows.first().map_or(0, |row| row.as_ref().len()));
    for (row, numbers) in (1..).zip(rows.iter().map(AsRef::as_ref)) {
        if numbers.len() != expected {
            return Err(Error::Ragged { row, expected, found: numbers.len() });
        }
        if let Some((column, &number)) =
            (1..).zip(numbers).find(|(_, n)| !(1..=sprites).contains(n))
        {
            return Err(Error::NoSuchSprite { number, sprites, row, column });
        }
    }
    match expected {
        0 => Err(Error::Zero("a number of rows and columns")),
        _ => Ok(rows.iter().map(|row| row.as_ref().to_vec()).collect()),
    }
}

impl Pixels {
    /// The pixel `x` across and `y` down, both from 0.
    pub fn at(&self, x: usize, y: usize) -> [u8; 4] {
        self.rgba[y * self.width + x]
    }

    /// The bytes of a PNG file.
    pub fn to_png(&self) -> io::Result<Vec<u8>> {
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgba);
        encoder.write_header()?.write_image_data(self.rgba.as_flattened())?;
        Ok(png)
    }

    /// Writes a PNG file.
    pub fn save(&self, path: impl AsRef<Path>) -> io::Result<()> {
        std::fs::write(path, self.to_png()?)
    }
}

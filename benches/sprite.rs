//! The sprite engine: a scene of 10 x 21 sprites of 84 x 84 pixels, in two layers.

use divan::Bencher;
use parlour::sprite::{Pixels, Sheet};
use rand::prelude::*;

const SIDE: usize = 84;

fn main() {
    divan::main();
}

/// Discs of noise with soft edges, in one row.
fn sheet(sprites: usize, rng: &mut impl Rng) -> Sheet {
    let width = sprites * (SIDE + 1) - 1;
    let pixel = |at: usize| {
        let (x, y) = ((at % width % (SIDE + 1)) as f32, (at / width) as f32);
        let alpha = (40.0 - (x - 42.0).hypot(y - 42.0)) * 128.0;
        [rng.random(), rng.random(), rng.random(), alpha as u8]
    };
    let png = Pixels { width, height: SIDE, rgba: (0..width * SIDE).map(pixel).collect() }.to_png();
    Sheet::from_png(&png.unwrap(), SIDE, SIDE).unwrap()
}

/// With 200 different sprites, hardly any two places are alike.
#[divan::bench(args = [4, 200])]
fn two_layers(bencher: Bencher, sprites: usize) {
    let rng = &mut rand::rng();
    let sheet = sheet(sprites, rng);
    let mut grid = || [[0; 21]; 10].map(|row| row.map(|_| rng.random_range(1..=sprites)));
    let (back, front) = (grid(), grid());
    bencher.bench(|| {
        drop(divan::black_box(sheet.scene(back).unwrap().foreground(front).unwrap().pixels()))
    });
}

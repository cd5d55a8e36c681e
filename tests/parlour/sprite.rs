//! The sprite engine, pixel by pixel.

use parlour::sprite::{Colours, Error, Sheet, starter};
use png::{BitDepth, ColorType};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use ratatui::widgets::Widget;

const RED: [u8; 4] = [255, 0, 0, 255];
const BLUE: [u8; 4] = [0, 0, 255, 255];
const BLACK: [u8; 4] = [0, 0, 0, 255];
const GAP: [u8; 4] = [9, 9, 9, 255];

fn png(width: u32, height: u32, colour: ColorType, depth: BitDepth, data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width, height);
    encoder.set_color(colour);
    encoder.set_depth(depth);
    if colour == ColorType::Indexed {
        encoder.set_palette(&[255, 0, 0, 0, 0, 255, 7, 7, 7][..]);
        encoder.set_trns(&[255, 255, 0][..]);
    }
    encoder.write_header().unwrap().write_image_data(data).unwrap();
    bytes
}

/// Sprites of one pixel: red, blue; half-clear white, clear.
fn sheet() -> Sheet {
    let pixels = [RED, GAP, BLUE, GAP, GAP, GAP, [255, 255, 255, 128], GAP, [0; 4]];
    Sheet::from_png(&png(3, 3, ColorType::Rgba, BitDepth::Eight, pixels.as_flattened()), 1, 1)
        .unwrap()
}

#[test]
fn layers_blend_over_the_colour_and_zoom() {
    assert_eq!(
        sheet().scene([[1, 2], [3, 4]]).unwrap().pixels().rgba,
        [RED, BLUE, [128, 128, 128, 255], BLACK]
    );
    let sheet = sheet().background([0, 100, 0]).zoom(2);
    let pixels = sheet.scene([[1, 4]]).unwrap().foreground(vec![vec![3, 4]]).unwrap().pixels();
    let (pink, green) = ([255, 128, 128, 255], [0, 100, 0, 255]);
    assert_eq!(
        (pixels.width, pixels.height, &pixels.rgba[..]),
        (4, 2, &[pink, pink, green, green].repeat(2)[..])
    );
    let again = Sheet::from_png(&pixels.to_png().unwrap(), 2, 4).unwrap();
    assert_eq!(again.scene([[1]]).unwrap().pixels(), pixels);
}

#[test]
fn every_kind_of_png_works() {
    let grey = |level| [level, level, level, 255];
    let cases: [(_, _, &[u8], _); 7] = [
        (ColorType::Indexed, BitDepth::Eight, &[1, 0, 2], [BLUE, BLACK]),
        (ColorType::Indexed, BitDepth::Two, &[0b0010_0100], [RED, BLUE]),
        (ColorType::Grayscale, BitDepth::Eight, &[40, 9, 200], [grey(40), grey(200)]),
        (ColorType::Grayscale, BitDepth::One, &[0b1000_0000], [grey(255), BLACK]),
        (ColorType::Grayscale, BitDepth::Sixteen, &[40, 40, 9, 9, 200, 200], [grey(40), grey(200)]),
        (ColorType::GrayscaleAlpha, BitDepth::Eight, &[40, 255, 9, 9, 200, 0], [grey(40), BLACK]),
        (ColorType::Rgb, BitDepth::Eight, &[255, 0, 0, 9, 9, 9, 0, 0, 255], [RED, BLUE]),
    ];
    for (colour, depth, data, expected) in cases {
        let sheet = Sheet::from_png(&png(3, 1, colour, depth, data), 1, 1).unwrap();
        assert_eq!(sheet.scene([[1, 2]]).unwrap().pixels().rgba, expected, "{colour:?} {depth:?}");
    }
}

#[test]
fn sprites_are_counted_as_the_matlab_engine_does() {
    for (side, sprites) in [(543, 1024), (169, 100), (184, 100), (16, 1)] {
        let png = png(
            side,
            side,
            ColorType::Grayscale,
            BitDepth::Eight,
            &vec![0; (side * side) as usize],
        );
        assert_eq!(Sheet::from_png(&png, 16, 16).unwrap().sprites(), sprites);
    }
}

#[test]
fn errors_say_what_was_expected() {
    let sheet = sheet();
    let tiny = png(1, 1, ColorType::Grayscale, BitDepth::Eight, &[0]);
    let cases: [(Option<Error>, &str); 7] = [
        (
            sheet.scene([[1, 5]]).err(),
            "expected a sprite number from 1 to 4, but row 1, column 2 has 5",
        ),
        (
            sheet.scene([[0]]).err(),
            "expected a sprite number from 1 to 4, but row 1, column 1 has 0",
        ),
        (
            sheet.scene([vec![1, 2], vec![3]]).err(),
            "expected 2 sprites in every row, but row 2 has 1",
        ),
        (
            sheet.scene([[1, 2]]).unwrap().foreground([[1], [2]]).err(),
            "expected a 1x2 foreground, like the background, but it is 2x1",
        ),
        (
            Sheet::from_png(&tiny, 16, 8).err(),
            "expected a sheet of at least one 16x8 sprite, but it is 1x1",
        ),
        (sheet.clone().zoom(0).scene([[1]]).err(), "expected a zoom of at least 1"),
        (
            sheet.clone().zoom(usize::MAX).scene([[1]]).err(),
            "expected at most 67108864 pixels in a sheet or a zoomed scene",
        ),
    ];
    for (error, expected) in cases {
        assert_eq!(error.unwrap().to_string(), expected);
    }
}

#[test]
fn the_widget_draws_half_blocks_and_shrinks_to_fit() {
    let (sheet, area) = (sheet().zoom(50), Rect::new(0, 0, 2, 1));
    let rows = [[1, 1, 2, 2], [1, 1, 2, 2], [2, 2, 1, 1], [2, 2, 1, 1]];
    let (scene, mut buffer) = (sheet.scene(rows).unwrap(), Buffer::empty(area));
    scene.render(area, &mut buffer);
    let cell = &buffer[(0, 0)];
    assert_eq!(
        (cell.symbol(), cell.fg, cell.bg),
        ("▀", Color::Rgb(255, 0, 0), Color::Rgb(0, 0, 255))
    );
    scene.clone().colours(Colours::Indexed).render(area, &mut buffer);
    assert_eq!((buffer[(1, 0)].fg, buffer[(1, 0)].bg), (Color::Indexed(21), Color::Indexed(196)));
    let wide = Rect::new(0, 0, 20, 4);
    assert_eq!(scene.placed(wide), Rect::new(6, 0, 8, 4));
    assert_eq!(
        [(6, 0), (13, 2), (14, 0)].map(|(x, y)| scene.tile_at(wide, Position::new(x, y))),
        [Some((1, 1)), Some((3, 4)), None]
    );
}

#[test]
fn a_scene_that_does_not_fit_is_averaged() {
    let (sheet, area) = (sheet(), Rect::new(0, 0, 1, 1));
    let mut buffer = Buffer::empty(area);
    sheet.scene([[1, 2, 4], [1, 2, 4], [1, 4, 4]]).unwrap().render(area, &mut buffer);
    assert_eq!(buffer[(0, 0)].fg, Color::Rgb(85, 0, 57));
}

#[test]
fn text_becomes_the_starter_sheets_sprites() {
    assert_eq!(starter::text("é_ 9€"), [38, 64, starter::BLANK, 26, 32]);
    assert_eq!(starter::lines("A\nBC"), [[34, starter::BLANK], [35, 36]]);
    let sheet = starter::sheet();
    let picture = |sprite| sheet.scene([[sprite]]).unwrap().pixels().rgba;
    let last = starter::card(13, starter::Suit::Spades);
    assert_eq!((1..=last).map(picture).collect::<std::collections::HashSet<_>>().len(), 132);
}

//! Plays the real binary in a pseudo-terminal, and has Chromium turn its screens into the README's
//! pictures. `tools/pictures.sh` runs it.

#[path = "../tests/support/mod.rs"]
mod support;

use std::path::Path;
use std::process::Command;

use maud::{Markup, html};
use support::{Home, terminal::Terminal};

/// The size of a cell, in pixels.
const CELL: (u16, u16) = (10, 20);

fn main() {
    let home = Home::new();
    let game = |args: &str| Terminal::parlour(&home, args);
    save(&home, "menu", game("").sees("Esc quit"));
    let lantern = format!("play {}", home.code("lantern"));
    save(&home, "hangman", game(&lantern).sees("lives").keys("eos\tain").sees("2 times"));
    let words = "range\rdare\rnard\rgrand\rrega\rdear\rgrade\rgar";
    save(
        &home,
        "scramble",
        game("scramble --letters garden --seed 1").sees("words left").keys(words).sees("GAR"),
    );
    let calls = "u o o u 7 o ".repeat(8);
    save(
        &home,
        "dice",
        game("dice --chips --seed 5")
            .sees("Stake")
            .keys("\x1b[6~")
            .keys(&calls)
            .sees("of 48 calls"),
    );
}

fn save(home: &Home, name: &str, terminal: &Terminal) {
    let page = home.write("page.html", draw(terminal.screen()).into_string()).path("page.html");
    let picture = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("docs/pictures/{name}.png"));
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/browser/pictures.js");
    assert!(Command::new("node").arg(script).args([page, picture]).status().unwrap().success());
}

fn draw(screen: &vt100::Screen) -> Markup {
    let css = |colour| match colour {
        vt100::Color::Rgb(red, green, blue) => format!("rgb({red},{green},{blue})"),
        _ => "none".into(),
    };
    let (width, height) = CELL;
    let cells = (0..24).flat_map(|row| {
        (0..80).filter_map(move |column| {
            Some((column * width, row * height, screen.cell(row, column)?))
        })
    });
    html! {
        meta charset="utf-8";
        svg width=(80 * width) height=(24 * height) font-family="DejaVu Sans Mono, monospace"
            font-size="16.5" shape-rendering="crispEdges" {
            @for (x, y, cell) in cells {
                @let colours = [cell.fgcolor(), cell.bgcolor()].map(css);
                @let (ink, paper) = (&colours[usize::from(cell.inverse())], &colours[usize::from(!cell.inverse())]);
                rect x=(x) y=(y) width=(width) height=(height) fill=(paper) {}
                @match cell.contents() {
                    "▀" => rect x=(x) y=(y) width=(width) height=(height / 2) fill=(ink) {},
                    "▄" => rect x=(x) y=(y + height / 2) width=(width) height=(height / 2) fill=(ink) {},
                    "█" => rect x=(x) y=(y) width=(width) height=(height) fill=(ink) {},
                    text => text x=(x) y=(y + 15) fill=(ink)
                        font-weight=[cell.bold().then_some("bold")] { (text) },
                }
            }
        }
    }
}

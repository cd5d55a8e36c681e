//! QR codes, for the terminal and for pages.

use std::io::IsTerminal;

use maud::{Markup, html};
use qrcode::render::unicode::Dense1x2;
use qrcode::{Color, QrCode};

/// Half blocks. On a terminal they are black on white, whatever its own colours.
pub fn text(url: &str) -> String {
    let code = QrCode::new(url).map(|code| code.render::<Dense1x2>().build()).unwrap_or_default();
    let coloured = std::io::stdout().is_terminal()
        && crate::sprite::Colours::detect() != crate::sprite::Colours::None;
    let line = |line| {
        if coloured { format!("\x1b[38;5;16;48;5;231m{line}\x1b[0m") } else { String::from(line) }
    };
    code.lines().map(line).collect::<Vec<_>>().join("\n")
}

pub fn svg(url: &str) -> Markup {
    let Ok(code) = QrCode::new(url) else { return html! {} };
    let (width, side) = (code.width(), code.width() + 8);
    let dark =
        code.to_colors().into_iter().enumerate().filter(|(_, colour)| *colour == Color::Dark);
    let path: String =
        dark.map(|(at, _)| format!("M{} {}h1v1h-1z", at % width + 4, at / width + 4)).collect();
    html! {
        svg.qr viewBox={ "0 0 " (side) " " (side) } role="img" aria-label={ "QR code for " (url) } {
            path d=(path) {}
        }
    }
}

//! QR codes, as SVG.

use maud::{Markup, html};
use qrcode::{Color, QrCode};

pub fn svg(url: &str) -> Markup {
    let Ok(code) = QrCode::new(url) else { return html! {} };
    let (width, side) = (code.width(), code.width() + 8);
    let dark =
        code.to_colors().into_iter().enumerate().filter(|(_, colour)| *colour == Color::Dark);
    let path: String =
        dark.map(|(at, _)| format!("M{} {}h1v1h-1z", at % width + 4, at / width + 4)).collect();
    html! {
        svg.qr xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (side) " " (side) } role="img" aria-label=(t!("qr-alt", address = url)) {
            path d=(path) {}
        }
    }
}

//! What the server prints when it starts. Scripts read the first line.

use std::io::IsTerminal;

use qrcode::QrCode;
use qrcode::render::unicode::Dense1x2;

use super::app::App;
use crate::sprite::Colours;

pub fn text(app: &App) -> String {
    let urls: Vec<_> = app
        .lan_addresses()
        .iter()
        .map(|address| format!("http://{address}:{}/", app.port))
        .collect();
    let others = match urls.first() {
        Some(first) => {
            format!("{}\n{}", t!("serve-others", addresses = urls.join("  ")), qr(first))
        }
        None if *app.lan.borrow() => t!("serve-no-network"),
        None => t!("serve-local"),
    };
    let lines =
        [app.local_url("/"), t!("serve-open"), t!("serve-private"), app.private_link(), others];
    lines.join("\n") + "\n"
}

/// Half blocks. On a terminal they are black on white, whatever its own colours.
fn qr(url: &str) -> String {
    let code = QrCode::new(url).map(|code| code.render::<Dense1x2>().build()).unwrap_or_default();
    if !std::io::stdout().is_terminal() || Colours::detect() == Colours::None {
        return code;
    }
    code.lines()
        .map(|line| format!("\x1b[38;5;16;48;5;231m{line}\x1b[0m"))
        .collect::<Vec<_>>()
        .join("\n")
}

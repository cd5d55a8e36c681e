//! The files that pages load, all of them embedded.

use std::sync::LazyLock;

use axum::extract::Path;
use axum::http::header;
use axum::response::IntoResponse;

use super::visit::{Problem, Reply};
use crate::art::Art;

const FILES: [(&str, &str, &str); 3] = [
    ("parlour.js", "text/javascript", include_str!("parlour.js")),
    ("parlour.css", "text/css", concat!(include_str!("page.css"), include_str!("board.css"))),
    ("worksheet.css", "text/css", crate::lists::worksheet::STYLE),
];

/// A file's address. It changes with the files, so that browsers may keep them.
pub fn url(name: &str) -> String {
    static VERSION: LazyLock<u32> =
        LazyLock::new(|| crc32fast::hash(FILES.map(|file| file.2).concat().as_bytes()));
    format!("/assets/{name}?{}", *VERSION)
}

pub fn art_url(art: Art) -> String {
    format!("/art/{}.png", art.name())
}

pub async fn file(Path(name): Path<String>) -> Reply {
    let (_, kind, text) =
        FILES.into_iter().find(|file| file.0 == name).ok_or_else(Problem::missing)?;
    send(&format!("{kind}; charset=utf-8"), text.into())
}

pub async fn art(Path(name): Path<String>) -> Reply {
    let art = name.strip_suffix(".png").and_then(Art::named).ok_or_else(Problem::missing)?;
    send("image/png", art.scene().pixels().to_png().map_err(Problem::bad)?)
}

fn send(kind: &str, bytes: Vec<u8>) -> Reply {
    Ok(([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "max-age=86400")], bytes)
        .into_response())
}

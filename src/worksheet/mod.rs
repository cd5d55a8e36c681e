//! A printable page of puzzles from a list, with its answer key.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use rand::prelude::*;

use crate::games::scramble::rack;
use crate::kit::Tile;
use crate::lists::{Entry, List};
use crate::messages::Locale;
use crate::words::letters;

/// The worksheet's style sheet, which stands inside the page.
pub const STYLE: &str = include_str!("worksheet.css");
pub const MAX_VERSIONS: usize = 100;
/// The most puzzles in one file: entries times versions.
pub const MAX_PUZZLES: usize = 20_000;

#[derive(Debug, thiserror::Error)]
#[error("{}", t!("worksheet-too-large", puzzles = self.0, most = MAX_PUZZLES))]
pub struct TooLarge(usize);

struct Puzzle<'a> {
    entry: &'a Entry,
    /// The scrambled letters. A missing-letter puzzle has none.
    rack: Vec<String>,
    tiles: Vec<Tile>,
}

/// A self-contained page with `versions` differently shuffled sheets, and then their keys.
pub fn page(
    list: &List,
    title: &str,
    versions: usize,
    rng: &mut impl Rng,
) -> Result<Markup, TooLarge> {
    Ok(html! {
        (DOCTYPE)
        html lang=(Locale::current().code()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) }
                style { (PreEscaped(STYLE)) }
            }
            body { main { (sheets(list, title, versions, rng)?) } }
        }
    })
}

/// Whether a file is a page that [`page`] made, and so may be replaced by another.
pub fn is_page(file: &str) -> bool {
    file.starts_with("<!DOCTYPE html><html lang=")
        && file.contains(r#"<section class="sheet key"><article>"#)
        && file.ends_with("</section></main></body></html>")
}

/// The sheets and keys alone, for a page that links [`STYLE`].
pub fn sheets(
    list: &List,
    title: &str,
    versions: usize,
    rng: &mut impl Rng,
) -> Result<Markup, TooLarge> {
    let puzzles = list.entries.len().saturating_mul(versions);
    if puzzles > MAX_PUZZLES {
        return Err(TooLarge(puzzles));
    }
    let sheets: Vec<_> = (0..versions).map(|_| deal(list, rng)).collect();
    let language = list.language.as_deref().unwrap_or_default();
    let version = |nth: usize| {
        html! {
            @if versions > 1 { small { " " (t!("worksheet-version", nth = (nth + 1))) } }
        }
    };
    Ok(html! {
        @for (nth, puzzles) in sheets.iter().enumerate() {
            @let (scrambled, gapped) = puzzles.split_at(puzzles.partition_point(|p| !p.rack.is_empty()));
            section.sheet {
                header {
                    h1 { (title) (version(nth)) }
                    p.name { (t!("worksheet-name")) span {} (t!("worksheet-date")) span {} }
                }
                (part(&t!("worksheet-unscramble"), 1, scrambled, language))
                (part(&t!("worksheet-fill-in"), scrambled.len() + 1, gapped, language))
            }
        }
        section.sheet.key {
            @for (nth, puzzles) in sheets.iter().enumerate() {
                article {
                    h1 { (t!("worksheet-key", title = title)) (version(nth)) }
                    ol { @for puzzle in puzzles { li { bdi lang=(language) { (puzzle.entry.word) } } } }
                }
            }
        }
    })
}

/// Every entry once: half of them scrambled, then half with letters missing.
fn deal<'a>(list: &'a List, rng: &mut impl Rng) -> Vec<Puzzle<'a>> {
    let mut entries: Vec<_> = list.entries.iter().collect();
    entries.shuffle(rng);
    let mut to_scramble = entries.len().div_ceil(2);
    let mut puzzles = Vec::new();
    let rules = list.letters();
    for entry in entries {
        let word = entry.played();
        let given = letters::tiles(&entry.article).count();
        let rack = rack::shuffle(&rack::lesson(entry, &rules), rng);
        // Nobody can unscramble a long phrase on paper, and "aa" has no other order.
        if to_scramble > 0
            && rack.len() <= 14
            && !rules.matches(&rack.concat(), &word[entry.article.len()..])
        {
            to_scramble -= 1;
            puzzles.push(Puzzle { entry, rack, tiles: Tile::row(word, |place, _| place < given) });
        } else {
            let places =
                letters::tiles(word).enumerate().skip(given).filter(|t| letters::is_letter(t.1));
            let missing = places.map(|t| t.0).sample(rng, ((rack.len() * 2 + 2) / 5).max(1));
            let tiles = Tile::row(word, |place, _| !missing.contains(&place));
            puzzles.push(Puzzle { entry, rack: Vec::new(), tiles });
        }
    }
    puzzles.sort_by_key(|puzzle| puzzle.rack.is_empty());
    puzzles
}

fn part(heading: &str, first: usize, puzzles: &[Puzzle], language: &str) -> Markup {
    html! {
        @if !puzzles.is_empty() {
            h2 { (heading) }
            ol.puzzles start=(first) {
                @for Puzzle { entry, rack, tiles } in puzzles {
                    li {
                        @if !rack.is_empty() { b.rack lang=(language) dir="auto" { (rack.join(" ")) } }
                        @if let Some(hint) = entry.shown_hint() {
                            bdi.hint lang="" { (hint) }
                        }
                        div.answer lang=(language) dir="auto" {
                            @for word in tiles.split(|tile| *tile == Tile::Space) {
                                span.word {
                                    @for tile in word {
                                        @if *tile == Tile::Hidden { i.blank {} } @else { i { (tile.text()) } }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

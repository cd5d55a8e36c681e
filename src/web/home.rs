//! The front page, the statistics, and making share codes.

use std::sync::atomic::Ordering;

use maud::{Markup, html};

use super::page::{self, heading, page, sprite};
use super::visit::{Fields, Problem, Reply, Visit};
use crate::art::{Art, Icon};
use crate::session::{share::Puzzle, stats};

const GAMES: [(&str, Icon, &str, &str); 3] = [
    ("hangman", Icon::Hangman, "Hangman", "Guess the word, one letter at a time."),
    ("scramble", Icon::Scramble, "Word Scramble", "Find the words hiding in the letters."),
    ("dice", Icon::Dice, "Over/Under 7", "Call the total of two dice."),
];

const MORE: [(&str, Icon, &str); 5] = [
    ("/new/daily", Icon::Daily, "Daily puzzles"),
    ("/lists", Icon::List, "Your words"),
    ("/rooms", Icon::Room, "Play together"),
    ("/share", Icon::Share, "Share a word"),
    ("/stats", Icon::Stats, "Statistics"),
];

pub async fn front(visit: Visit) -> Reply<Markup> {
    let unfinished = visit.work(|visit| Ok(visit.app.store.unfinished(&visit.owner, 5)?)).await?;
    Ok(page(
        "Three games",
        &html! {
            h1.marquee { (sprite(Art::TITLE, "Parlour")) }
            @if visit.app.unsaved.load(Ordering::Relaxed) {
                p.card.bad { "This computer cannot save, so games last only until the server stops." }
            }
            div.games {
                @for (game, icon, name, about) in GAMES {
                    form.card.game method="post" action={ "/new/" (game) } {
                        (sprite(Art::icon(icon), ""))
                        h2 { (name) }
                        p { (about) }
                        div.row {
                            button { "Play" span.unseen { " " (name) } }
                            a.button.quiet href={ "/new/" (game) } { "Options" span.unseen { " for " (name) } }
                        }
                    }
                }
            }
            @if !unfinished.is_empty() {
                section.row.continue {
                    h2 { "Continue" }
                    @for saved in unfinished { a.button.quiet href={ "/game/" (saved.id) } { (saved.title) } }
                }
            }
            (code_form())
            div.more {
                @for (path, icon, name) in MORE {
                    a.card href=(path) { (sprite(Art::icon(icon), "")) (name) }
                }
            }
        },
    ))
}

/// Takes a room's code or a puzzle's.
pub fn code_form() -> Markup {
    html! {
        form.row.entry method="post" action="/join" {
            (page::word_box("Got a code for a room or a puzzle?", "code", false))
            button { "Go" }
        }
    }
}

pub async fn stats(visit: Visit) -> Reply<Markup> {
    let charts = visit.work(|visit| Ok(visit.player().stats()?.charts())).await?;
    Ok(page(
        "Statistics",
        &html! {
            (heading(Icon::Stats, "Statistics"))
            @if charts.is_empty() { p.card { (stats::NO_GAMES) } }
            div.columns {
                @for chart in &charts {
                    section.card {
                        h2 { (chart.title) }
                        @for line in &chart.lines { p.muted { (line) } }
                        (page::chart(chart))
                    }
                }
            }
        },
    ))
}

pub async fn share() -> Markup {
    share_page(&html! {})
}

pub async fn make_code(visit: Visit, fields: Fields) -> Reply<Markup> {
    let code = Puzzle::of_secret(fields.text("secret")).map_err(Problem::bad)?.encode();
    Ok(share_page(
        &html! { div.card.stack { p.good data-say { "Your code is ready." } (code_box(&visit, &code)) } },
    ))
}

/// A share code, and the link that plays it.
pub fn code_box(visit: &Visit, code: &str) -> Markup {
    page::copyable(
        &format!("Challenge a friend with code {code}"),
        &visit.link(&format!("/play/{code}")),
    )
}

fn share_page(result: &Markup) -> Markup {
    page(
        "Share a word",
        &html! {
            div.narrow.stack {
                (heading(Icon::Share, "Share a word"))
                form.card.stack method="post" action="/share" {
                    p {
                        "Choose a word for a friend to guess. The code works in any Parlour, and does not show the word."
                    }
                    (page::word_box("Secret word or phrase", "secret", true))
                    button { "Make a code" }
                }
                (result)
            }
        },
    )
}

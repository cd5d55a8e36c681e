//! The frame of every page, and the small parts that pages share.

use maud::{DOCTYPE, Markup, html};

use super::assets::{art_url, url};
use crate::art::{Art, Icon};
use crate::games::hangman::{MAX_LIVES, Picture};
use crate::session::stats::Chart;
use crate::text::capitalised;
use crate::words::Difficulty;

pub fn page(title: &str, body: &Markup) -> Markup {
    document(
        title,
        "parlour.css",
        &html! {
            nav aria-label="Parlour" {
                a.home href="/" { (sprite(Art::TITLE, "Parlour")) }
                a href="/lists" { "Words" }
                a href="/rooms" { "Rooms" }
                a href="/stats" { "Stats" }
            }
            main { (body) }
            p #toast role="alert" {}
            p #announcer.unseen role="status" {}
        },
    )
}

pub fn document(title: &str, style: &str, body: &Markup) -> Markup {
    html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title) " · Parlour" }
                link rel="icon" href=(art_url(Art::icon(Icon::Dice)));
                link rel="stylesheet" href=(url(style));
                script type="module" src=(url("parlour.js")) {}
            }
            body { (body) }
        }
    }
}

pub fn sprite(art: Art, alt: &str) -> Markup {
    html! { img src=(art_url(art)) alt=(alt) width=(art.size().0) height=(art.size().1); }
}

pub fn heading(icon: Icon, text: &str) -> Markup {
    html! { h1.headed { (sprite(Art::icon(icon), "")) bdi { (text) } } }
}

/// A row of radio buttons, each with a value and a label.
pub fn choices(
    legend: &str,
    name: &str,
    options: impl IntoIterator<Item = (impl ToString, impl maud::Render)>,
    chosen: &str,
) -> Markup {
    html! {
        fieldset.choices {
            legend { (legend) }
            @for (value, label) in options {
                @let value = value.to_string();
                label {
                    input type="radio" name=(name) value=(value) checked[value == chosen]; span {
                        (label)
                    }
                }
            }
        }
    }
}

/// Radio buttons whose labels are their values.
pub fn named(
    legend: &str,
    name: &str,
    names: impl IntoIterator<Item = impl ToString>,
    chosen: &str,
) -> Markup {
    choices(
        legend,
        name,
        names.into_iter().map(|name| (name.to_string(), capitalised(name.to_string()))),
        chosen,
    )
}

pub fn difficulties(chosen: Difficulty) -> Markup {
    named("Difficulty", "difficulty", Difficulty::ALL.map(Difficulty::name), chosen.name())
}

/// The picture and the lives of a Hangman round.
pub fn style(chosen: Picture) -> Markup {
    let option = |picture: Picture| {
        (
            picture.name(),
            html! { (sprite(Art::preview(picture), "")) (capitalised(picture.name().into())) },
        )
    };
    html! {
        (choices("Picture", "picture", Picture::ALL.map(option), chosen.name()))
        label.field { "Lives" input type="number" name="lives" min="1" max=(MAX_LIVES) placeholder="usual"; }
    }
}

/// A box for a word, which no browser should correct or remember.
pub fn word_box(label: &str, name: &str, secret: bool) -> Markup {
    html! {
        label.field {
            (label)
            input id=(name) name=(name) type=(if secret { "password" } else { "text" })
                maxlength="200" data-clear[secret]
                autocomplete="off" autocapitalize="none" autocorrect="off" spellcheck="false";
        }
    }
}

/// Some text with a button that copies it.
pub fn copyable(label: &str, text: &str) -> Markup {
    html! {
        div.copyable {
            label.field { (label) textarea readonly rows=(text.lines().count() + 1) { (text) } }
            button.quiet type="button" data-copy { "Copy" }
        }
    }
}

/// A chart as a table of bars. A mark on a bar shows where it was expected to end.
pub fn chart(chart: &Chart) -> Markup {
    let percent = |value: f64| format!("{:.1}%", 98.0 * value / chart.scale());
    html! {
        table.chart {
            @for bar in &chart.bars {
                tr {
                    th scope="row" { bdi { (bar.label) } }
                    td {
                        svg aria-hidden="true" {
                            rect.bar width=(percent(bar.value as f64)) height="100%" {}
                            @if let Some(expected) = bar.expected {
                                rect.expected x=(percent(expected)) width="3" height="100%" {}
                            }
                        }
                    }
                    td {
                        (bar.value)
                        @if let Some(expected) = bar.expected {
                            small { span.unseen { ", expected" } (format!(" ({expected:.1})")) }
                        }
                    }
                }
            }
        }
    }
}

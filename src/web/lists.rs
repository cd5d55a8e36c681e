//! Vocabulary lists: bringing one, previewing it, keeping it, playing it and printing it.

use std::sync::Arc;

use axum::extract::{Multipart, Path};
use axum::http::StatusCode;
use maud::{Markup, html};

use super::page::{self, heading, named, page};
use super::visit::{Fields, Problem, Reply, Visit, go_to};
use super::{rooms, setup};
use crate::art::Icon;
use crate::games::WordGame;
use crate::games::hangman::Picture;
use crate::lists::{List, Remark, SAMPLES, worksheet};
use crate::session::{Order, deal, fresh_id, room};
use crate::store::StoredList;
use crate::text::{self, MB, count};
use crate::words::Accents;

pub const MAX_UPLOAD: usize = 2 * MB;
/// The most lists that one browser keeps.
const MAX_KEPT: usize = 100;
/// The most that everybody's lists take together.
const MAX_STORED: usize = 500 * MB;
/// How many entries and remarks a preview shows.
const PREVIEWED: usize = 500;

pub async fn all(visit: Visit) -> Reply<Markup> {
    let lists = visit.work(|visit| Ok(visit.app.store.lists(&visit.owner)?)).await?;
    Ok(page(
        "Your words",
        &html! {
            (heading(Icon::List, "Your words"))
            div.columns {
                form.card.stack method="post" action="/lists" enctype="multipart/form-data" {
                    label.field {
                        "Paste a list"
                        textarea name="text" rows="7" spellcheck="false" autocomplete="off"
                        placeholder="comet - a ball of ice with a tail\norbit - the path around a star" {}
                    }
                    label.field {
                        "Or choose a file: Excel, CSV, Quizlet, Anki or text"
                        input type="file" name="file";
                    }
                    button { "Preview" }
                }
                div.stack {
                    @if !lists.is_empty() {
                        section.card.stack {
                            h2 { "Your lists" }
                            ul.links {
                                @for list in &lists {
                                    li {
                                        a href={ "/lists/" (list.id) } { bdi { (list.name) } }
                                        @if !list.kept { small { " not kept" } }
                                    }
                                }
                            }
                        }
                    }
                    form.card.stack method="post" action="/lists" enctype="multipart/form-data" {
                        h2 { "Or try a sample" }
                        div.row.start {
                            @for (name, _) in SAMPLES {
                                button.quiet name="sample" value=(name) { (name) }
                            }
                        }
                    }
                }
            }
        },
    ))
}

pub async fn add(visit: Visit, mut form: Multipart) -> Reply {
    let too_large = || {
        Problem(
            StatusCode::PAYLOAD_TOO_LARGE,
            format!("A list can be at most {} MB.", MAX_UPLOAD / MB),
        )
    };
    let unread = |error: axum::extract::multipart::MultipartError| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => too_large(),
        _ => Problem::bad("the upload did not arrive whole"),
    };
    let mut given = Vec::new();
    while let Some(field) = form.next_field().await.map_err(unread)? {
        // The name of an upload is only a label. Nothing is ever opened by it.
        let name =
            field.file_name().map(|name| text::title_of(name.rsplit('\\').next().unwrap_or(name)));
        let (is_sample, bytes) =
            (field.name() == Some("sample"), field.bytes().await.map_err(unread)?);
        match SAMPLES.iter().find(|sample| is_sample && sample.0.as_bytes() == bytes) {
            Some((name, text)) => given.push((Some(name.to_string()), text.as_bytes().into())),
            None if bytes.trim_ascii().is_empty() => {}
            None => given.push((name, bytes)),
        }
    }
    let [(name, file)] = given
        .try_into()
        .map_err(|_| Problem::bad("either paste a list or choose a file that is not empty"))?;
    if file.len() > MAX_UPLOAD {
        return Err(too_large());
    }
    let keep = move |visit: &Visit| {
        parse(&file, false)?;
        if visit.app.store.list_bytes()? + file.len() > MAX_STORED {
            return Err(Problem::too_many(format!(
                "the lists on this server have reached the limit of {} MB",
                MAX_STORED / MB
            )));
        }
        // A pasted list is not named by its words, as a room shows the name to everyone.
        let name = name.filter(|name| !name.is_empty()).unwrap_or_else(|| {
            jiff::ZonedDateTime::now().strftime("List of %-d %b, %H:%M").to_string()
        });
        let id = fresh_id();
        visit.app.store.add_list(&visit.owner, &id, &name, &file)?;
        go_to(&format!("/lists/{id}"))
    };
    visit.slow_work(keep).await
}

fn parse(file: &[u8], swap: bool) -> Reply<List> {
    List::parse(file, swap)
        .map_err(|error| Problem::bad(format!("that list cannot be used: {error}")))
}

fn stored(visit: &Visit, id: &str) -> Reply<StoredList> {
    visit
        .app
        .store
        .lists(&visit.owner)?
        .into_iter()
        .find(|list| list.id == id)
        .ok_or_else(Problem::missing)
}

fn read(visit: &Visit, stored: &StoredList) -> Reply<List> {
    parse(
        &visit.app.store.list_file(&visit.owner, &stored.id)?.ok_or_else(Problem::missing)?,
        stored.swap,
    )
}

/// The name of one of the visitor's lists, and the lesson on it that a form asks for.
pub fn lesson(visit: &Visit, id: &str, fields: &Fields) -> Reply<(String, Order)> {
    let stored = stored(visit, id)?;
    let count = deal::within(
        "the number of words",
        fields.parse("count")?.unwrap_or(deal::LESSON_WORDS),
        1..=room::MAX_ROUNDS,
    )?;
    let order = Order::Lesson {
        game: fields.choice("game")?.unwrap_or_default(),
        list: Arc::new(read(visit, &stored)?),
        count,
        accents: if fields.get("strict").is_some() { Accents::Strict } else { Accents::Loose },
        style: setup::style(fields)?,
    };
    Ok((stored.name, order))
}

pub async fn change(visit: Visit, Path(id): Path<String>, fields: Fields) -> Reply {
    let change = move |visit: &Visit| {
        let (store, mut list) = (&visit.app.store, stored(visit, &id)?);
        match fields.text("do") {
            "play" => return setup::enter(visit.player().start(&lesson(visit, &id, &fields)?.1)),
            "delete" => return store.delete_list(&visit.owner, &id).map(|()| go_to("/lists"))?,
            "swap" => {
                list.swap = fields.need("swap")?;
                read(visit, &list)?;
            }
            _ if !list.kept
                && store.lists(&visit.owner)?.iter().filter(|list| list.kept).count()
                    >= MAX_KEPT =>
            {
                return Err(Problem::too_many(format!(
                    "a browser keeps at most {MAX_KEPT} lists; delete one first"
                )));
            }
            _ => {
                (list.kept, list.name) = (
                    true,
                    fields.parse::<String>("name")?.map_or(list.name, |name| text::excerpt(&name)),
                )
            }
        }
        store.update_list(&visit.owner, &list)?;
        go_to(&format!("/lists/{id}"))
    };
    visit.slow_work(change).await
}

pub async fn preview(visit: Visit, Path(id): Path<String>) -> Reply<Markup> {
    let render = move |visit: &Visit| {
        let stored = stored(visit, &id)?;
        let list = read(visit, &stored)?;
        Ok(page(
            &stored.name,
            &html! {
                (heading(Icon::List, &stored.name))
                div.columns { div.stack { (contents(&stored, &list)) } div.stack { (uses(&stored, &list)) } }
            },
        ))
    };
    visit.slow_work(render).await
}

fn contents(stored: &StoredList, list: &List) -> Markup {
    let remarks = |heading: &str, remarks: &[Remark]| {
        html! {
            @if !remarks.is_empty() {
                section.card.scrolls tabindex="0" aria-label=(heading) {
                    h2 { (heading) " " small { (remarks.len()) } }
                    ul { @for remark in remarks.iter().take(PREVIEWED) { li { (remark) } } }
                }
            }
        }
    };
    let entries = list.entries.iter().take(PREVIEWED);
    html! {
        (remarks("Left out", &list.skipped))
        section.card.scrolls tabindex="0" aria-label="The words" {
            form.bar method="post" {
                h2 data-say { (count(list.entries.len(), "word")) }
                input type="hidden" name="swap" value=(!stored.swap);
                button.quiet name="do" value="swap" { "Swap words and hints" }
            }
            (super::board::glossary(entries.map(|entry| (entry.word.as_str(), entry.hint.clone().unwrap_or_default()))))
            @if list.entries.len() > PREVIEWED { p.muted { "These are the first " (PREVIEWED) "." } }
        }
        (remarks("Also", &list.notes))
    }
}

fn uses(stored: &StoredList, list: &List) -> Markup {
    html! {
        form.card.stack method="post" {
            input type="hidden" name="list" value=(stored.id);
            (named("Game", "game", WordGame::ALL.map(WordGame::name), WordGame::Hangman.name()))
            label.field {
                "How many words, out of " (list.entries.len())
                input type="number" name="count" min="1" max=(room::MAX_ROUNDS)
                    value=(list.entries.len().min(deal::LESSON_WORDS));
            }
            details #more {
                summary { "More options" }
                div.stack {
                    label.tick { input type="checkbox" name="strict"; "Accents must be right" }
                    (page::style(Picture::GENTLE))
                    (rooms::pace())
                }
            }
            div.row.start {
                button name="do" value="play" { "Play a lesson" }
                button formaction="/rooms" { "Open a room" }
            }
        }
        form.card.row.entry action={ "/lists/" (stored.id) "/worksheet" } {
            label.field {
                "Worksheet versions" input type="number" name="versions" min="1"
                    max=(worksheet::MAX_VERSIONS) value="1";
            }
            button.quiet { "Make a worksheet" }
        }
        form.card.row.entry method="post" {
            label.field { "Name" input name="name" value=(stored.name) maxlength="40" required; }
            button.quiet name="do" value="keep" { @if stored.kept { "Rename" } @else { "Keep for later" } }
            button.quiet name="do" value="delete" data-confirm="Really delete?" { "Delete" }
            @if stored.kept { p.good data-say { "This list is kept." } }
        }
    }
}

pub async fn worksheet(visit: Visit, Path(id): Path<String>, fields: Fields) -> Reply<Markup> {
    let versions = deal::within(
        "the number of versions",
        fields.parse("versions")?.unwrap_or(1),
        1..=worksheet::MAX_VERSIONS,
    )?;
    let render = move |visit: &Visit| {
        let stored = stored(visit, &id)?;
        let sheets =
            worksheet::sheets(&read(visit, &stored)?, &stored.name, versions, visit.player().rng());
        Ok(page::document(
            &stored.name,
            "worksheet.css",
            &html! {
                nav {
                    a href={ "/lists/" (id) } { "Back to the list" }
                    button type="button" data-print { "Print" }
                }
                main { (sheets.map_err(Problem::bad)?) }
            },
        ))
    };
    visit.slow_work(render).await
}

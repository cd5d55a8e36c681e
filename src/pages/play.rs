//! One browser's game.

use maud::{Markup, html};

use super::board::{self, MoveForm, Place};
use super::classes::pupil;
use super::visit::{Problem, Reply, Visit, page};
use super::{parts, start};
use crate::kit::lesson::Summary;
use crate::kit::{Refusal, Said, Tool, View};
use crate::session::Session;

pub fn show(visit: &Visit, id: &str) -> Reply {
    render(visit, &visit.player().open(id)?, Said::default())
}

/// A form names the turn that it was made for, so one that is sent twice counts once.
pub fn act(visit: &Visit, id: &str) -> Reply {
    let form: MoveForm = visit.read()?;
    let mut session = visit.player().open(id)?;
    let action = form.action();
    if session.round().is_slow(&action) {
        visit.take_time()?;
    }
    let finished = session.round().records();
    let result =
        if form.turn == session.turn() { session.act(action) } else { Err(Refusal::Stale.into()) };
    if session.round().records() > finished {
        pupil::hand_in(visit, &session)?;
    }
    render(visit, &session, form.told(result)?)
}

pub fn again(visit: &Visit, id: &str) -> Reply {
    let session = visit.player().open(id)?;
    let order = session.order().ok_or_else(Problem::missing)?;
    start::begin(visit, order.activity().ok_or_else(Problem::missing)?, &order.answers)
}

fn render(visit: &Visit, session: &Session, said: Said) -> Reply {
    let view = session.view();
    let mut place = Place {
        url: format!("/game/{}", session.id()),
        round: 0,
        turn: session.turn(),
        said,
        after: html! {},
    };
    if view.is_over {
        place.after = after_round(visit, session, &view, &place);
    }
    let lesson = view.lesson.as_ref();
    page(
        session.title(),
        html! {
            header.bar data-scene=(board::scene(&view, session.turn())) {
                h1 { (session.title()) }
                @if let Some(lesson) = lesson { p.pill { (lesson.label) } }
            }
            @if let Some(note) = lesson.and_then(|lesson| lesson.note.as_ref()) {
                p.muted.centre { (note) }
            }
            (board::board(&view, &place))
            details #rules {
                summary { (t!("how-to-play")) }
                p {
                    (view.rules)
                    @if visit.store.fault().is_none() {
                        " " (t!("every-move-saved"))
                    }
                }
            }
        },
    )
}

fn after_round(visit: &Visit, session: &Session, view: &View, place: &Place) -> Markup {
    if !session.is_over() {
        let next = html! { button name="do" value="next" autofocus { (t!("next-word")) } };
        return html! { div.row { (place.form("next", next)) (pupil::way_back(session).unwrap_or_default()) } };
    }
    html! {
        @if let Some(summary) = view.lesson.as_ref().and_then(|lesson| lesson.summary.as_ref()) {
            (lesson_summary(summary, view))
        }
        div.row {
            @if let Some(link) = pupil::way_back(session) {
                (link)
            } @else {
                (play_again(session, place))
                @if view.offers(Tool::Review) {
                    a.button.quiet href={ (place.url) "/review" } { (t!("review")) }
                }
                @if session.round().list().is_some() {
                    a.button.quiet href="/lists" { (t!("back-to-lists")) }
                }
            }
        }
        @if let Some(result) = session.result_to_paste() {
            (parts::copyable(&t!("result-to-paste"), &result))
        }
        @if let Some(code) = session.code() { (parts::code_box(visit, &code)) }
    }
}

/// One press deals another round with the same options, unless one of them has to be asked again.
fn play_again(session: &Session, place: &Place) -> Markup {
    let label = t!("play-again");
    let form_path = match session.order().and_then(|order| Some((order, order.activity()?))) {
        Some((order, _)) if !order.asks_again => {
            let path = format!("{}/again", place.url);
            return html! { form #again method="post" action=(path) { button autofocus { (label) } } };
        }
        Some((order, activity)) => format!(
            "/new/{}?{}",
            activity.id(),
            serde_html_form::to_string(&order.answers).unwrap_or_default()
        ),
        None if session.result_to_paste().is_some() => "/new/daily".into(),
        None => "/".into(),
    };
    html! { a.button href=(form_path) autofocus { (label) } }
}

fn lesson_summary(summary: &Summary, view: &View) -> Markup {
    html! {
        section.card.stack {
            h2 data-say { (summary.headline) }
            p { (summary.advice) }
            (parts::glossary(summary.practise.iter().map(|(word, remark)| (word.as_str(), remark.clone())), view.languages()))
        }
    }
}

pub fn review(visit: &Visit, id: &str) -> Reply {
    let session = visit.player().open(id)?;
    if !session.is_over() {
        return Err(Problem::bad(t!("review-too-early")));
    }
    visit.take_time()?;
    let rows = session.round().review();
    let (headings, rows) = rows.split_first().ok_or_else(Problem::missing)?;
    page(
        t!("review"),
        html! {
            div.narrow.stack {
                h1 { (t!("review")) }
                p { (t!("review-about")) }
                table.card.lines {
                    tr { @for heading in headings { th scope="col" { (heading) } } }
                    @for row in rows { tr { @for cell in row { td { (cell) } } } }
                }
                a.button.quiet href={ "/game/" (session.id()) } { (t!("back-to-round")) }
            }
        },
    )
}

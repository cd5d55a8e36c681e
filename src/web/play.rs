//! One browser's game.

use axum::extract::Path;
use maud::{Markup, html};

use super::board::{self, Table};
use super::page::{self, page};
use super::visit::{Fields, Problem, Reply, Visit};
use crate::games::{Board, Outcome, View, lesson};
use crate::session::{Error, Session, coach};

async fn open(visit: &Visit, id: String) -> Reply<Session> {
    visit.work(move |visit| Ok(visit.player().open(&id)?)).await
}

pub async fn show(visit: Visit, Path(id): Path<String>) -> Reply<Markup> {
    let session = open(&visit, id).await?;
    visit.work(move |visit| Ok(render(visit, &session, None))).await
}

/// A form names the turn that it was made for, so one that is sent twice counts once.
pub async fn act(visit: Visit, Path(id): Path<String>, fields: Fields) -> Reply<Markup> {
    let (action, turn) = (fields.action()?, fields.need::<usize>("turn")?);
    let mut session = open(&visit, id).await?;
    let slow = session.is_slow(&action);
    let act = move |visit: &Visit| {
        let said = (turn == session.turn()).then(|| told(session.act(action))).transpose()?;
        Ok(render(visit, &session, said))
    };
    if slow { visit.slow_work(act).await } else { visit.work(act).await }
}

/// A refused move is told on the board, like any outcome. Other errors are problems.
pub fn told(result: Result<Outcome, Error>) -> Reply<board::Said> {
    match result {
        Ok(outcome) => Ok(Ok(outcome)),
        Err(Error::Refused(refusal)) => Ok(Err(refusal)),
        Err(error) => Err(error.into()),
    }
}

fn render(visit: &Visit, session: &Session, said: Option<board::Said>) -> Markup {
    let View { board, lesson } = session.view();
    let url = format!("/game/{}", session.id());
    let mut table = Table {
        url,
        round: 0,
        turn: session.turn(),
        said,
        helps: true,
        lesson: lesson.is_some(),
        after: html! {},
    };
    // The script guards against double taps whenever this changes.
    let scene = match &board {
        Board::Guesser(_) => session.turn().to_string(),
        _ => format!("{:?}-{}", lesson.as_ref().map(|lesson| &lesson.label), board.is_over()),
    };
    let summary = lesson.as_ref().and_then(|lesson| lesson.summary.as_ref());
    let game = match board {
        _ if session.boast().is_some() => "daily",
        Board::Hangman(_) | Board::Guesser(_) => "hangman",
        Board::Scramble(_) => "scramble",
        Board::Dice(_) => "dice",
    };
    if board.is_over() {
        table.after = html! {
            @if let Some(summary) = summary {
                (self::summary(summary))
            } @else if !session.is_over() {
                (table.form("next", &html! { button name="do" value="next" autofocus { "Next word" } }))
            } @else {
                div.row {
                    a.button href={ "/new/" (game) } autofocus { "Play again" }
                    @if matches!(&board, Board::Hangman(view) if view.coached) {
                        a.button.quiet href={ (table.url) "/review" } { "Review" }
                    }
                }
                @if let Some(boast) = session.boast() {
                    (page::copyable("Your result, to paste to friends", &boast))
                }
                @if let Some(code) = session.code() { (super::home::code_box(visit, &code)) }
            }
        };
    }
    page(
        session.title(),
        &html! {
            header.bar data-scene=(scene) {
                h1 { (session.title()) }
                @if let Some(lesson) = &lesson { p.pill { (lesson.label) } }
            }
            @if let Some(note) = lesson.as_ref().and_then(|lesson| lesson.note.as_ref()) {
                p.muted.centre { (note) }
            }
            (board::board(&board, &table))
            details #rules {
                summary { "How to play" } p {
                    (board.rules()) " Every move is saved, so you can leave at any time."
                }
            }
        },
    )
}

fn summary(summary: &lesson::Summary) -> Markup {
    html! {
        section.card.stack {
            h2 data-say { (summary.headline) }
            p { (summary.advice()) }
            (board::glossary(summary.practise.iter().map(|missed| (missed.word.as_str(), missed.remark()))))
            a.button href="/lists" autofocus { "Back to your words" }
        }
    }
}

pub async fn review(visit: Visit, Path(id): Path<String>) -> Reply<Markup> {
    let session = open(&visit, id).await?;
    let Board::Hangman(view) = session.view().board else { return Err(Problem::missing()) };
    if !session.is_over() {
        return Err(Problem::bad("the review comes after the round"));
    }
    let rows = visit.slow_work(move |_| Ok(coach::review(&view))).await?;
    Ok(page(
        "Review",
        &html! {
            div.narrow.stack {
                h1 { "Review" }
                p { "Each of your guesses, beside the best letter for what you could see." }
                table.card.lines {
                    tr { @for heading in coach::HEADINGS { th scope="col" { (heading) } } }
                    @for row in rows { tr { @for cell in row { td { (cell) } } } }
                }
                a.button.quiet href={ "/game/" (session.id()) } { "Back to the round" }
            }
        },
    ))
}

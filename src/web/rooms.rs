//! The addresses of rooms. `room_pages` draws them.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::Path;
use axum::http::{StatusCode, header};
use axum::response::sse::{Event, KeepAlive};
use axum::response::{IntoResponse, Sse};
use maud::{Markup, html};

use super::hall::Live;
use super::page::{self, choices, heading, named, page};
use super::visit::{Fields, Problem, Reply, Visit, go_to};
use super::{lists, play, room_pages};
use crate::art::Icon;
use crate::games::WordGame;
use crate::games::hangman::Picture;
use crate::session::room::{MAX_PLAYERS, MAX_ROUNDS, Plan, Request, Stage};
use crate::session::{self, Order, Style, deal};
use crate::words::Difficulty;

/// The most streams on one room: a few tabs for each player.
const MAX_STREAMS: usize = 4 * MAX_PLAYERS;
/// The least time between two updates on one stream, so that a busy room is sent in batches.
const BREATH: Duration = Duration::from_millis(150);

pub fn pace() -> Markup {
    choices(
        "Pace of a room",
        "seconds",
        [("", "By hand"), ("30", "30 s"), ("60", "1 min"), ("120", "2 min"), ("300", "5 min")],
        "",
    )
}

pub async fn foyer(visit: Visit) -> Reply<Markup> {
    let find = |visit: &Visit| {
        Ok((visit.app.store.hosted(&visit.owner)?, visit.app.store.lists(&visit.owner)?))
    };
    let (hosted, lists) = visit.work(find).await?;
    Ok(page(
        "Play together",
        &html! {
            (heading(Icon::Room, "Play together"))
            div.columns {
                div.stack {
                    div.card.stack { h2 { "Join" } (super::home::code_form()) }
                    form.card.stack method="post" action="/rooms" {
                        h2 { "Duel" }
                        p.muted { "Two devices take turns to set each other Hangman words." }
                        div.row.entry {
                            (page::word_box("Your nickname", "name", false)) button name="do" value="duel" {
                                "Start a duel"
                            }
                        }
                    }
                    @if !hosted.is_empty() {
                        section.card.stack {
                            h2 { "Your rooms" }
                            ul.links {
                                @for (room, over) in hosted.iter().take(100) {
                                    li {
                                        a href={ "/r/" (room.id) } {
                                            (room.id) ": " bdi { (room.title) }
                                        }
                                        small { @if *over { " results" } @else { " open" } }
                                    }
                                }
                            }
                        }
                    }
                }
                form.card.stack method="post" action="/rooms" {
                    h2 { "Host a room" }
                    p.muted { "Everyone gets the same puzzles, each on their own board." }
                    (named("Game", "game", WordGame::ALL.map(WordGame::name), WordGame::Hangman.name()))
                    label.field {
                        span { "Words, or " a href="/lists" { "bring a list" } }
                        select name="list" {
                            option value="" { "Parlour's own" }
                            @for list in &lists { option value=(list.id) { (list.name) } }
                        }
                    }
                    (page::difficulties(Difficulty::Easy))
                    label.field {
                        "Rounds" input type="number" name="count" min="1" max=(MAX_ROUNDS) value="10";
                    }
                    (pace())
                    button { "Open a room" }
                }
            }
        },
    ))
}

fn plan(visit: &Visit, fields: &Fields) -> Reply<Plan> {
    let game: WordGame = fields.choice("game")?.unwrap_or_default();
    let difficulty: Difficulty = fields.choice("difficulty")?.unwrap_or_default();
    let style = Style { lives: None, picture: Some(Picture::GENTLE) };
    let (words, order) = match (fields.text("list"), game) {
        ("", WordGame::Hangman) => {
            (difficulty.name().into(), Order::Hangman { difficulty, category: None, style })
        }
        ("", WordGame::Scramble) => (difficulty.name().into(), Order::Scramble(difficulty)),
        (list, _) => lists::lesson(visit, list, fields)?,
    };
    let seconds = fields
        .parse("seconds")?
        .map(|seconds| deal::within("the seconds of a round", seconds, 1..=3600));
    let (rounds, seconds) = (
        fields.parse("count")?.unwrap_or(deal::LESSON_WORDS),
        seconds.transpose()?.map(|seconds| seconds as u32),
    );
    Ok(Plan::of(&mut visit.player(), format!("{}: {words}", game.name()), &order, rounds, seconds)?)
}

pub async fn open(visit: Visit, fields: Fields) -> Reply {
    let open = move |visit: &Visit| {
        let duellist =
            (fields.text("do") == "duel").then(|| session::room::nickname(fields.text("name")));
        let duellist = duellist.transpose().map_err(Problem::bad)?;
        let plan =
            if duellist.is_some() { Plan::duel(&visit.owner) } else { plan(visit, &fields)? };
        let live = visit.app.hall.open(&visit.app.store, plan)?;
        live.with(|room| {
            if let Some(name) = duellist {
                room.request(&visit.owner, Request::Join(name))?;
            }
            go_to(&format!("/r/{}", room.code()))
        })
    };
    visit.slow_work(open).await
}

/// Finds a room. Once a stranger has tried too many codes, right ones are refused like wrong ones.
fn find(visit: &Visit, code: &str) -> Reply<Arc<Live>> {
    let live = visit.app.hall.find(&visit.app.store, &code.to_ascii_uppercase())?;
    let (known, open) = live.as_ref().map_or((false, false), |live| {
        live.with(|room| (room.knows(&visit.owner), !room.has_ended()))
    });
    if !known && !visit.app.limits.wrong_codes.allows(&visit.owner, visit.address, f64::from(!open))
    {
        return Err(Problem::too_many("that was too many wrong codes; wait a minute"));
    }
    live.filter(|_| known || open)
        .ok_or(Problem(StatusCode::NOT_FOUND, "No open room has that code.".into()))
}

pub async fn show(visit: Visit, Path(code): Path<String>) -> Reply<Markup> {
    let show = move |visit: &Visit| {
        let view = find(visit, &code)?.with(|room| room.view(&visit.owner));
        Ok(page(&view.title, &room_pages::room(visit, &view, None)))
    };
    visit.work(show).await
}

pub async fn request(visit: Visit, Path(code): Path<String>, fields: Fields) -> Reply<Markup> {
    let round = || fields.need("round");
    let request = match fields.text("do") {
        "join" => Request::Join(fields.text("name").into()),
        "set" => Request::Set { round: round()?, secret: fields.text("secret").into() },
        "open" => Request::Open(round()?),
        "close" => Request::Close(round()?),
        "remove" => Request::Remove(fields.need("seat")?),
        "lock" | "unlock" => Request::Lock(fields.text("do") == "lock"),
        "end" => Request::End,
        _ => {
            Request::Play { round: round()?, turn: fields.need("turn")?, action: fields.action()? }
        }
    };
    let answer = move |visit: &Visit| {
        let is_move = matches!(request, Request::Play { .. });
        let (result, view) = find(visit, &code)?
            .with(|room| (room.request(&visit.owner, request), room.view(&visit.owner)));
        let said = if is_move { play::told(result)? } else { Ok(result?) };
        Ok(page(&view.title, &room_pages::room(visit, &view, Some(said))))
    };
    visit.work(answer).await
}

/// The viewer's whole view: at once, and again whenever it may have changed.
pub async fn events(visit: Visit, Path(code): Path<String>) -> Reply {
    let subscribe = move |visit: &Visit| {
        let live = find(visit, &code)?;
        let view = live.with(|room| room.view(&visit.owner));
        let bell = if view.hosting { &live.host } else { &live.players };
        if view.stage == Stage::Door {
            return Err(session::Error::from(session::room::Refusal::NoSeat).into());
        } else if bell.receiver_count() >= MAX_STREAMS {
            return Err(Problem::too_many("this room has too many connections"));
        }
        let mut bell = bell.subscribe();
        bell.mark_changed();
        Ok((live, bell))
    };
    let (live, bell) = visit.work(subscribe).await?;
    let updates = futures_util::stream::unfold(Some((bell, Duration::ZERO)), move |state| {
        let (visit, live) = (visit.clone(), live.clone());
        async move {
            let (mut bell, rest) = state?;
            tokio::time::sleep(rest).await;
            bell.changed().await.ok()?;
            let render = move |visit: &Visit| {
                let view = live.with(|room| room.view(&visit.owner));
                Ok((room_pages::room(visit, &view, None), room_pages::is_live(&view)))
            };
            let (markup, goes_on) = visit.work(render).await.ok()?;
            let event = Event::default().retry(Duration::from_secs(1)).data(markup.into_string());
            Some((Ok::<_, Infallible>(event), goes_on.then_some((bell, BREATH))))
        }
    });
    Ok(Sse::new(updates).keep_alive(KeepAlive::default()).into_response())
}

pub async fn csv(visit: Visit, Path(code): Path<String>) -> Reply {
    let download = move |visit: &Visit| {
        let (code, csv) =
            find(visit, &code)?.with(|room| (room.code().to_owned(), room.csv(&visit.owner)));
        let name = format!("attachment; filename=\"parlour-{code}.csv\"");
        let headers = [
            (header::CONTENT_TYPE, "text/csv; charset=utf-8".into()),
            (header::CONTENT_DISPOSITION, name),
        ];
        Ok((headers, csv.map_err(session::Error::from)?).into_response())
    };
    visit.work(download).await
}

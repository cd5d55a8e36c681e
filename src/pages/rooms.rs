//! The addresses of rooms. `room_view` draws them.

use std::sync::Arc;

use maud::{Markup, html};
use serde::Deserialize;

use super::board::MoveForm;
use super::parts::{self, heading};
use super::visit::{Content, Problem, Reply, Response, Status, Visit, go_to, page};
use super::{fields, frame, room_view};
use crate::art::Art;
use crate::games;
use crate::kit::options::{Choice, Error::OutOfRange, Kind};
use crate::kit::{Answers, Field, Said};
use crate::rooms::{self, LiveRoom, MAX_ROUNDS, OpenRooms, Plan, Refusal, Request, Stage, Topic};
use crate::session::{self, Activity};
use crate::store::Hosted;

/// The longest that a round can be timed for.
const MAX_SECONDS: usize = 3600;

fn open_rooms<'a>(visit: &'a Visit) -> Reply<&'a OpenRooms> {
    let why = || t!("no-rooms-here");
    visit.host.rooms().ok_or_else(|| Problem::new(Status::Missing, why()))
}

pub(super) fn foyer(visit: &Visit) -> Reply {
    let hosted = open_rooms(visit)?.hosted(visit.owner)?;
    page(
        t!("rooms-name"),
        html! {
            (heading(Art::ROOM, &t!("rooms-name")))
            div.columns {
                div.stack {
                    div.card.stack { h2 { (t!("join")) } (parts::code_form()) }
                    form.card.stack method="post" action="/rooms" {
                        h2 { (t!("duel")) }
                        p.muted { (t!("duel-about")) }
                        div.row.entry {
                            label.field { (t!("your-nickname")) (fields::text_box("name", "")) }
                            button name="do" value="duel" { (t!("start-duel")) }
                        }
                    }
                    @if !hosted.is_empty() { (hosted_list(&hosted)) }
                }
                (host_form(visit)?)
            }
        },
    )
}

fn hosted_list(hosted: &[Hosted<Topic>]) -> Markup {
    html! {
        section.card.stack {
            h2 { (t!("your-rooms")) }
            ul.links {
                @for room in hosted {
                    li id={ "room-" (room.code) } {
                        form.bar method="post" action={ "/r/" (room.code) } {
                            span {
                                a href={ "/r/" (room.code) } {
                                    (room.code) ": " bdi { (room.topic.title()) }
                                }
                                " " small {
                                    @if room.over { (t!("room-has-results")) }
                                    @else { (t!("room-is-open")) }
                                }
                            }
                            button.quiet name="do" value="delete"
                                data-confirm=(t!("really-delete-room")) {
                                (t!("delete")) span.unseen { " " (room.code) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn host_form(visit: &Visit) -> Reply<Markup> {
    let player = visit.player();
    let mut lists = vec![Choice::new("", t!("own-words"))];
    lists.extend(player.lists().all()?.iter().map(|list| Choice::new(&list.id, &list.name)));
    let easy = Answers::default().with("difficulty", "easy");
    Ok(html! {
        form.card.stack method="post" action="/rooms" {
            h2 { (t!("host-room")) }
            p.muted { (t!("host-room-about")) }
            (fields::field(&Activity::Lesson.mode_field(&Activity::Lesson.modes(&player)), &easy))
            (fields::select(&t!("words"), "list", &lists, ""))
            a href="/lists" { (t!("bring-list")) }
            (fields::field(&Field::difficulty(String::new()), &easy))
            (fields::field(&rounds_field(), &easy))
            (fields::pace())
            button { (t!("open-room")) }
        }
    })
}

fn rounds_field() -> Field {
    Field::new("count", t!("rounds"), String::new(), Kind::Number(1..=MAX_ROUNDS)).by_default(10)
}

pub(super) fn open(visit: &Visit) -> Reply {
    visit.take_time()?;
    let answers: Answers = visit.read()?;
    let live = if answers.text("do") == "duel" {
        let name = rooms::nickname(answers.text("name"))?;
        let live = open_rooms(visit)?.open(Plan::duel(&visit.player()), Topic::default())?;
        live.with(|room| room.request(visit.owner, Request::Join(name)))?;
        live
    } else {
        let (plan, topic) = plan(visit, &answers)?;
        open_rooms(visit)?.open(plan, topic)?
    };
    live.with(|room| go_to(format!("/r/{}", room.code())))
}

fn plan(visit: &Visit, answers: &Answers) -> Reply<(Plan, Topic)> {
    let mut player = visit.player();
    let game =
        games::named(Activity::Lesson.mode(answers, &player)?.id).ok_or_else(Problem::missing)?;
    let rounds =
        rounds_field().check(answers.text("count")).map_err(Problem::bad)?.parse().unwrap_or(1);
    let seconds = answers.get::<u32>("seconds");
    if seconds.is_some_and(|seconds| !(1..=MAX_SECONDS).contains(&(seconds as usize))) {
        return Err(Problem::bad(OutOfRange(t!("pace"), 1..=MAX_SECONDS)));
    }
    Ok(Plan::deal(&mut player, game, answers, rounds, seconds)?)
}

/// Finds a room. Once a stranger has tried too many codes, right ones are refused like wrong ones.
fn find(visit: &Visit, code: &str) -> Reply<Arc<LiveRoom>> {
    let live = open_rooms(visit)?.find(&code.to_ascii_uppercase())?;
    let is_known = live.as_ref().is_some_and(|live| live.with(|room| room.knows(visit.owner)));
    let is_open = live.as_ref().is_some_and(|live| live.with(|room| !room.has_ended()));
    if !is_known && !visit.host.allows_code(is_open) {
        return Err(Problem::new(Status::TooMany, t!("too-many-codes")));
    }
    live.filter(|_| is_known || is_open)
        .ok_or_else(|| Problem::new(Status::Missing, t!("no-such-room")))
}

pub(super) fn show(visit: &Visit, code: &str) -> Reply {
    let view = find(visit, code)?.with(|room| room.view(visit.owner));
    page(&view.title, room_view::room(visit, &view, None))
}

#[derive(Deserialize)]
struct RoomForm {
    #[serde(default, rename = "do")]
    verb: String,
    #[serde(default)]
    name: String,
    #[serde(default)]
    secret: String,
    round: Option<usize>,
    seat: Option<usize>,
    claim: Option<usize>,
}

impl RoomForm {
    /// A form that is no request to the room is a move.
    fn request(self) -> Option<Request> {
        Some(match self.verb.as_str() {
            "join" => Request::Join(self.name),
            "claim" => Request::Claim(self.name),
            "grant" => Request::Answer { claim: self.claim?, granted: true },
            "refuse" => Request::Answer { claim: self.claim?, granted: false },
            "set" => Request::Set { round: self.round?, secret: self.secret },
            "open" => Request::Open(self.round?),
            "close" => Request::Close(self.round?),
            "remove" => Request::Remove(self.seat?),
            "restore" => Request::Restore(self.seat?),
            "lock" => Request::Lock(true),
            "unlock" => Request::Lock(false),
            "end" => Request::End,
            _ => return None,
        })
    }
}

pub(super) fn request(visit: &Visit, code: &str) -> Reply {
    let form: RoomForm = visit.read()?;
    if form.verb == "delete" {
        open_rooms(visit)?.delete(visit.owner, &code.to_ascii_uppercase())?;
        return go_to("/rooms");
    }
    let live = find(visit, code)?;
    let said = match form.request() {
        Some(request) => live.with(|room| room.request(visit.owner, request))?,
        None => make_move(visit, &live)?,
    };
    let view = live.with(|room| room.view(visit.owner));
    page(&view.title, room_view::room(visit, &view, Some(said)))
}

fn make_move(visit: &Visit, live: &LiveRoom) -> Reply<Said> {
    let form: MoveForm = visit.read()?;
    let request = Request::Play { round: form.round, turn: form.turn, action: form.action() };
    let result: Result<Said, session::Error> =
        match live.with(|room| room.request(visit.owner, request)) {
            Ok(said) => Ok(said),
            Err(rooms::Error::Session(error)) => Err(error),
            Err(rooms::Error::Refused(refusal)) => return Err(refusal.into()),
        };
    form.told(result)
}

pub(super) fn csv(visit: &Visit, code: &str) -> Reply {
    let (name, bytes) = find(visit, code)?
        .with(|room| (format!("parlour-{}.csv", room.code()), room.csv(visit.owner)));
    Ok(Content::Other(Response::Download { name, kind: crate::spreadsheet::CSV, bytes: bytes? }))
}

/// The room that a visitor asks to follow, and whether they are its host.
pub fn follow(visit: &Visit, code: &str) -> Reply<(Arc<LiveRoom>, bool)> {
    let live = find(visit, code)?;
    let view = live.with(|room| room.view(visit.owner));
    if view.stage == (Stage::Door { refused: false }) {
        return Err(Refusal::NoSeat.into());
    }
    Ok((live, view.hosting))
}

/// The inside of a room's page as it is now, and whether it can still change.
pub fn update(visit: &Visit, live: &LiveRoom) -> (String, bool) {
    let view = live.with(|room| room.view(visit.owner));
    visit.store.flush();
    (
        html! { (frame::unsaved(visit.store)) (room_view::room(visit, &view, None)) }.into_string(),
        view.is_live(),
    )
}

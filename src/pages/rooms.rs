//! The addresses of rooms. `room_view` draws them.

use std::sync::Arc;

use maud::html;
use serde::Deserialize;

use super::board::MoveForm;
use super::visit::{Content, Problem, Reply, Response, Status, Visit, go_to, page};
use super::{frame, parts, qr, room_view};
use crate::kit::Said;
use crate::rooms::{self, LiveRoom, OpenRooms, Refusal, Request, Stage};
use crate::session;

pub(super) fn open_rooms<'a>(visit: &'a Visit) -> Reply<&'a OpenRooms> {
    let why = || t!("no-rooms-here");
    visit.host.rooms().ok_or_else(|| Problem::new(Status::Missing, why()))
}

/// Finds a room. Once a stranger has tried too many codes, right ones are refused like wrong ones.
pub(super) fn find(visit: &Visit, code: &str) -> Reply<Arc<LiveRoom>> {
    let live = open_rooms(visit)?.find(&code.to_ascii_uppercase(), visit.owner)?;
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
    if let Some(next) = view.next.as_ref().filter(|_| !view.hosting) {
        return go_to(format!("/r/{next}"));
    }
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

pub(super) fn download(visit: &Visit, code: &str, file: &str) -> Reply {
    visit.take_time()?;
    let (title, rows) = find(visit, code)?
        .with(|room| (format!("parlour-{}", room.code()), room.spreadsheet(visit.owner)));
    parts::spreadsheet(&title, file.trim_start_matches("results."), &rows?)
}

/// It is a file of its own, so that a host's updates need not carry it.
pub(super) fn qr_code(visit: &Visit, code: &str) -> Reply {
    let path = find(visit, code)?.with(|room| format!("/r/{}", room.code()));
    let svg = qr::svg(&visit.host.link(&path).unwrap_or_default());
    Ok(Content::Other(Response::Asset("image/svg+xml", svg.into_string().into())))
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
        view.is_followed,
    )
}

//! The pages of the browser front. They know nothing of sockets: a host hands in a [`Visit`], and
//! sends on the [`Response`]. See `docs/browser.md`.

mod assets;
mod backup;
mod board;
mod calendar;
mod classes;
mod fields;
mod frame;
mod home;
mod lan;
mod lists;
mod parts;
mod play;
mod qr;
mod room_host;
mod room_results;
mod room_setup;
mod room_view;
pub mod rooms;
mod standalone;
mod start;
mod visit;

pub use assets::{STYLES, art_url};
pub use frame::{cannot_run, unsaved};
pub use lists::{MAX_UPLOAD, too_large};
pub use standalone::Standalone;
pub use visit::{Content, Host, Lan, Problem, Reply, Response, Status, Upload, Visit};

/// Answers a request. Whatever the answer shows is in the store before it is given.
pub fn respond(visit: &Visit) -> Response {
    let reply = route(visit);
    visit.store.flush();
    finish(reply, visit)
}

/// Frames a page or a problem, now that it is known whether everything is saved.
pub fn finish(reply: Reply, visit: &Visit) -> Response {
    match reply {
        Ok(Content::Page(page)) => Response::Page(Status::Ok, frame::around(&page, visit)),
        Ok(Content::Other(response)) => response,
        Err(Problem::Said(status, why)) => {
            Response::Page(status, frame::around(&parts::sorry(&why), visit))
        }
        Err(Problem::NeedsTime) => Response::NeedsTime,
    }
}

pub fn route(visit: &Visit) -> Reply {
    let path: Vec<&str> = visit.path.split('/').skip(1).collect();
    match (&path[..], visit.is_post) {
        ([""], false) => home::front(visit),
        (["games"], false) => home::unfinished(visit),
        (["stats"], false) => home::statistics(visit),
        (["new", id] | [id @ "share"], false) => start::options(visit, id),
        (["new", id] | [id @ "share"], true) => start::start(visit, id),
        (["play", code], false) => start::shared(visit, code),
        (["join"], true) => start::join(visit),
        (["game", id], false) => play::show(visit, id),
        (["game", id], true) => play::act(visit, id),
        (["game", id, "again"], true) => play::again(visit, id),
        (["game", id, "review"], false) => play::review(visit, id),
        (["h" | "c", _], false) => classes::pupil::show(visit),
        (["h" | "c", _], true) => classes::pupil::play(visit),
        (["assets", _version, name], false) => {
            assets::file(name).map(Content::Other).ok_or_else(Problem::missing)
        }
        _ if crate::IS_STARTER => Err(Problem::NeedsTime),
        _ => route_for_teachers(visit, &path),
    }
}

/// Lists, classes, rooms and backups, which the site's first download leaves out.
fn route_for_teachers(visit: &Visit, path: &[&str]) -> Reply {
    match (path, visit.is_post) {
        (["lists"], false) => lists::all(visit),
        (["lists"], true) => lists::add(visit),
        (["lists", id], false) => lists::preview(visit, id),
        (["lists", id], true) => lists::change(visit, id),
        (["lists", id, "worksheet"], false) => lists::worksheet::show(visit, id),
        (["lists", id, "edit"], false) => lists::edit::show(visit, id),
        (["lists", id, "edit"], true) => lists::edit::save(visit, id),
        (["lists", id, "download", extension], false) => {
            lists::edit::download(visit, id, extension)
        }
        (["lists", id, "homework"], true) => classes::homework::set(visit, id),
        (["homework", id], false) => classes::homework::show(visit, id),
        (["homework", id], true) => classes::homework::change(visit, id),
        (["homework", id, "file"], false) => classes::homework::file(visit, id),
        (["classes"], false) => classes::all(visit),
        (["classes"], true) => classes::add(visit),
        (["classes", id], false) => classes::show(visit, id),
        (["classes", id], true) => classes::change(visit, id),
        (["classes", id, "download", extension], false) => classes::download(visit, id, extension),
        (["rooms"], false) => room_setup::foyer(visit),
        (["rooms"], true) => room_setup::open(visit),
        (["r", code], false) => rooms::show(visit, code),
        (["r", code], true) => rooms::request(visit, code),
        (["r", code, "qr.svg"], false) => rooms::qr_code(visit, code),
        (["r", code, file @ ("results.csv" | "results.xlsx")], false) => {
            rooms::download(visit, code, file)
        }
        (["backup"], false) => backup::show(visit),
        (["backup"], true) => backup::restore(visit),
        (["backup", "file"], false) => backup::download(visit),
        (["lan"], true) => lan::switch(visit),
        _ => Err(Problem::missing()),
    }
}

//! The open rooms. Each has its own lock, and its own bells that wake its streams.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use tokio::sync::watch;

use super::visit::{Problem, Reply};
use crate::session::room::{Plan, Room};
use crate::store::Store;

const MAX_ROOMS: usize = 200;
const MAX_HOSTED: usize = 10;

#[derive(Default)]
pub struct Hall(Mutex<HashMap<String, Arc<Live>>>);

/// A bell holds no messages: a stream that wakes asks for the whole view. So a slow reader skips
/// updates instead of piling them up.
pub struct Live {
    room: Mutex<Room>,
    /// Rings when the players' screens change.
    pub players: watch::Sender<()>,
    /// Rings at every event.
    pub host: watch::Sender<()>,
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Live {
    fn new(room: Room) -> Arc<Self> {
        Arc::new(Self {
            room: Mutex::new(room),
            players: watch::Sender::new(()),
            host: watch::Sender::new(()),
        })
    }

    /// Works on the room, and rings for whatever that changed.
    pub fn with<T>(&self, job: impl FnOnce(&mut Room) -> T) -> T {
        let mut room = lock(&self.room);
        let before = room.changes();
        let value = job(&mut room);
        for (bell, (before, after)) in
            [&self.host, &self.players].into_iter().zip(before.into_iter().zip(room.changes()))
        {
            bell.send_if_modified(|()| before != after);
        }
        value
    }
}

impl Hall {
    /// The rooms that were open when the server last stopped.
    pub fn reopen(store: &Store) -> Self {
        let rooms = store.open_rooms().unwrap_or_default().into_iter().filter_map(|code| {
            let room =
                Room::load(store, &code).inspect_err(|error| eprintln!("Room {code}: {error}."));
            Some((code, Live::new(room.ok()??)))
        });
        Self(Mutex::new(rooms.collect()))
    }

    pub fn open(&self, store: &Store, plan: Plan) -> Reply<Arc<Live>> {
        let mut rooms = lock(&self.0);
        if rooms.len() >= MAX_ROOMS {
            return Err(Problem::too_many(format!(
                "this server has its limit of {MAX_ROOMS} open rooms"
            )));
        } else if store.hosted(&plan.host)?.iter().filter(|(_, over)| !over).count() >= MAX_HOSTED {
            return Err(Problem::too_many(format!(
                "a host has at most {MAX_HOSTED} open rooms; end one first"
            )));
        }
        let room = Room::open(store, plan)?;
        Ok(rooms.entry(room.code().into()).or_insert(Live::new(room)).clone())
    }

    /// An open room, or one that has ended and so can no longer change.
    pub fn find(&self, store: &Store, code: &str) -> Reply<Option<Arc<Live>>> {
        let open = lock(&self.0).get(code).cloned();
        Ok(match open {
            Some(live) => Some(live),
            None => Room::load(store, code)?.filter(Room::has_ended).map(Live::new),
        })
    }

    /// Runs the rooms' clocks, and lets go of those that have ended.
    pub fn tick(&self) {
        let rooms = lock(&self.0).clone();
        for (code, live) in rooms {
            // A room that cannot store its next step stays as it is, and tries again.
            if live.with(|room| room.tick(Instant::now()).is_ok() && room.has_ended()) {
                lock(&self.0).remove(&code);
            }
        }
    }
}

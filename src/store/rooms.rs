//! Rooms, as their setups and events.

use rusqlite::params;
use serde::{Serialize, de::DeserializeOwned};

use super::{Error, Finished, Json, Saved, Store, now, results, rows, values};

impl Store {
    /// Stores a new room, and says whether its code was free.
    pub fn open_room(
        &self,
        code: &str,
        host: &str,
        title: &str,
        setup: &impl Serialize,
    ) -> Result<bool, Error> {
        let sql = "INSERT OR IGNORE INTO rooms (code, host, title, setup, touched) VALUES (?, ?, ?, ?, ?)";
        self.write(|db| Ok(db.execute(sql, params![code, host, title, Json(setup), now()])? == 1))
    }

    /// Commits an event, with the results that it gives to some owners.
    pub fn add_event(
        &self,
        code: &str,
        turn: usize,
        event: &impl Serialize,
        over: bool,
        finished: &[(String, Finished)],
    ) -> Result<(), Error> {
        self.write(|db| {
            db.prepare_cached("INSERT INTO events VALUES (?, ?, ?)")?.execute(params![
                code,
                turn as i64,
                Json(event)
            ])?;
            db.prepare_cached("UPDATE rooms SET touched = ?, over = ? WHERE code = ?")?
                .execute(params![now(), over, code])?;
            finished.iter().try_for_each(|(owner, result)| {
                results::insert(db, owner, std::slice::from_ref(result)).map(drop)
            })
        })
    }

    /// A room's setup, its events, and when the last of them came.
    pub fn load_room<S, E>(&self, code: &str) -> Result<Option<(S, Vec<E>, i64)>, Error>
    where
        S: DeserializeOwned,
        E: DeserializeOwned,
    {
        self.read(|db| {
            let found = rows(db, "SELECT setup, touched FROM rooms WHERE code = ?", [code])?.pop();
            let Some((Json(setup), touched)) = found else { return Ok(None) };
            let events =
                values(db, "SELECT event FROM events WHERE room = ? ORDER BY turn", [code])?;
            Ok(Some((setup, events, touched)))
        })
    }

    /// The codes of the rooms that have not ended.
    pub fn open_rooms(&self) -> Result<Vec<String>, Error> {
        let found = self.read(|db| rows(db, "SELECT code FROM rooms WHERE over = 0", []))?;
        Ok(found.into_iter().map(|(code,)| code).collect())
    }

    /// A host's rooms, newest first, each with whether it has ended.
    pub fn hosted(&self, host: &str) -> Result<Vec<(Saved, bool)>, Error> {
        let sql = "SELECT code, title, over FROM rooms WHERE host = ? ORDER BY touched DESC";
        let found = self.read(|db| rows(db, sql, [host]))?;
        Ok(found.into_iter().map(|(id, title, over)| (Saved { id, title }, over)).collect())
    }
}

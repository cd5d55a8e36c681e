//! Games, as their setups and moves; and each player's settings.

use rusqlite::params;
use serde::{Serialize, de::DeserializeOwned};

use super::{Error, Finished, Json, Store, now, results, rows, values};
use crate::games::{Move, Setup};

/// An unfinished game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub id: String,
    pub title: String,
}

/// What one action adds to a game.
pub struct Step<'a> {
    /// How many moves came before these.
    pub turn: usize,
    pub moves: &'a [Move],
    pub over: bool,
    pub finished: &'a [Finished],
}

impl Store {
    /// Stores a new game, and says whether its id was free.
    pub fn begin(&self, owner: &str, id: &str, title: &str, setup: &Setup) -> Result<bool, Error> {
        let sql = "INSERT OR IGNORE INTO games (owner, id, title, word, setup, touched, over)
                   VALUES (?, ?, ?, ?, ?, ?, ?)";
        // Until the dice are rolled there is nothing to resume.
        let over = matches!(setup, Setup::Dice(_));
        let row = params![owner, id, title, setup.word(), Json(setup), now(), over];
        self.write(|db| Ok(db.execute(sql, row)? == 1))
    }

    /// Commits a step, unless another window has taken that turn. Says whether it did.
    pub fn append(&self, owner: &str, id: &str, step: &Step) -> Result<bool, Error> {
        self.write(|db| {
            let sql = "SELECT number FROM games WHERE owner = ? AND id = ?";
            for (game,) in rows::<(i64,)>(db, sql, [owner, id])? {
                for (turn, made) in (step.turn as i64..).zip(step.moves) {
                    let mut add =
                        db.prepare_cached("INSERT OR IGNORE INTO moves VALUES (?, ?, ?)")?;
                    if add.execute(params![game, turn, Json(made)])? == 0 {
                        return Ok(false);
                    }
                }
                db.prepare_cached("UPDATE games SET touched = ?, over = ? WHERE number = ?")?
                    .execute(params![now(), step.over, game])?;
            }
            results::insert(db, owner, step.finished).map(|_| true)
        })
    }

    /// A game's title, setup and moves.
    pub fn load(&self, owner: &str, id: &str) -> Result<Option<(String, Setup, Vec<Move>)>, Error> {
        self.read(|db| {
            let sql = "SELECT number, title, setup FROM games WHERE owner = ? AND id = ?";
            let found: Option<(i64, _, _)> = rows(db, sql, [owner, id])?.pop();
            let Some((game, title, Json(setup))) = found else { return Ok(None) };
            let moves = values(db, "SELECT move FROM moves WHERE game = ? ORDER BY turn", [game])?;
            Ok(Some((title, setup, moves)))
        })
    }

    /// The latest unfinished games, newest first.
    pub fn unfinished(&self, owner: &str, most: u32) -> Result<Vec<Saved>, Error> {
        let sql = "SELECT id, title FROM games INDEXED BY unfinished WHERE owner = ? AND over = 0
                   ORDER BY touched DESC LIMIT ?";
        let found = self.read(|db| rows(db, sql, params![owner, most]))?;
        Ok(found.into_iter().map(|(id, title)| Saved { id, title }).collect())
    }

    /// The words of the latest games.
    pub fn recent_words(&self, owner: &str, most: u32) -> Result<Vec<String>, Error> {
        let sql = "SELECT word FROM games WHERE owner = ? ORDER BY touched DESC LIMIT ?";
        let found = self.read(|db| rows(db, sql, params![owner, most]))?;
        Ok(found.into_iter().filter_map(|(word,)| word).collect())
    }

    pub fn settings<T: DeserializeOwned>(&self, owner: &str) -> Result<Option<T>, Error> {
        self.read(|db| {
            Ok(values(db, "SELECT settings FROM settings WHERE owner = ?", [owner])?.pop())
        })
    }

    pub fn set_settings(&self, owner: &str, settings: &impl Serialize) -> Result<(), Error> {
        let sql = "INSERT OR REPLACE INTO settings VALUES (?, ?)";
        self.write(|db| db.execute(sql, params![owner, Json(settings)]).map(drop))
    }
}

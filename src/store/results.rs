//! The results that statistics are made from.

use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, ToSql, params};
use serde::{Deserialize, Serialize};

use super::{Error, Store, rows};
use crate::games::{Record, Tally};

/// A result, with an id that is the same on every machine.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    pub id: String,
    /// Microseconds since 1970.
    pub at: i64,
    #[serde(flatten)]
    pub record: Record,
}

/// The stored names, in the order of the variants.
const TALLIES: [(Tally, &str); 5] = [
    (Tally::Hangman, "hangman"),
    (Tally::TwoPlayer, "two_player"),
    (Tally::Scramble, "scramble"),
    (Tally::ScrambleLesson, "scramble_lesson"),
    (Tally::Dice, "dice"),
];

impl ToSql for Tally {
    fn to_sql(&self, place: Assign) -> rusqlite::Result<()> {
        TALLIES[*self as usize].1.to_sql(place)
    }
}

impl FromSql for Tally {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        let name = value.as_str()?;
        TALLIES
            .iter()
            .find(|known| known.1 == name)
            .map(|known| known.0)
            .ok_or(FromSqlError::InvalidType)
    }
}

impl Store {
    /// All of a player's results, oldest first.
    pub fn results(&self, owner: &str) -> Result<Vec<Finished>, Error> {
        let sql = "SELECT id, at, game, won, word, score FROM results WHERE owner = ? ORDER BY at";
        let finished = |(id, at, game, won, word, score)| Finished {
            id,
            at,
            record: Record { game, won, word, score },
        };
        Ok(self.read(|db| rows(db, sql, [owner]))?.into_iter().map(finished).collect())
    }

    /// The same without their ids, which statistics do not need.
    pub fn records(&self, owner: &str) -> Result<Vec<Record>, Error> {
        let sql = "SELECT at, game, won, word, score FROM results WHERE owner = ?";
        let mut found: Vec<(i64, _, _, _, _)> = self.read(|db| rows(db, sql, [owner]))?;
        found.sort_by_key(|row| row.0);
        Ok(found
            .into_iter()
            .map(|(_, game, won, word, score)| Record { game, won, word, score })
            .collect())
    }

    /// Adds all the results that are new, or none, and counts them.
    pub fn add_results(&self, owner: &str, results: &[Finished]) -> Result<usize, Error> {
        self.write(|db| insert(db, owner, results))
    }
}

pub(super) fn insert(
    db: &Connection,
    owner: &str,
    results: &[Finished],
) -> rusqlite::Result<usize> {
    let mut add =
        db.prepare_cached("INSERT OR IGNORE INTO results VALUES (?, ?, ?, ?, ?, ?, ?)")?;
    let add = |Finished { id, at, record }: &Finished| {
        add.execute(params![owner, id, at, record.game, record.won, record.word, record.score])
    };
    results.iter().map(add).sum()
}

//! The lists that browsers bring. Each is stored as the file itself, so nothing in it is lost.

use rusqlite::params;

use super::{Error, Store, rows};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredList {
    pub id: String,
    pub name: String,
    /// A list that is not kept is only being previewed, and makes way for newer ones.
    pub kept: bool,
    pub swap: bool,
}

/// How many previews each owner has at a time.
const PREVIEWS: u32 = 5;

impl Store {
    pub fn add_list(&self, owner: &str, id: &str, name: &str, file: &[u8]) -> Result<(), Error> {
        self.write(|db| {
            let add = "INSERT INTO lists (owner, id, name, file) VALUES (?, ?, ?, ?)";
            db.execute(add, params![owner, id, name, file])?;
            let trim = "DELETE FROM lists WHERE rowid IN (SELECT rowid FROM lists
                        WHERE owner = ? AND NOT kept ORDER BY rowid DESC LIMIT -1 OFFSET ?)";
            db.execute(trim, params![owner, PREVIEWS]).map(drop)
        })
    }

    /// An owner's lists, newest first.
    pub fn lists(&self, owner: &str) -> Result<Vec<StoredList>, Error> {
        let sql = "SELECT id, name, kept, swap FROM lists WHERE owner = ? ORDER BY rowid DESC";
        let found = self.read(|db| rows(db, sql, [owner]))?;
        Ok(found
            .into_iter()
            .map(|(id, name, kept, swap)| StoredList { id, name, kept, swap })
            .collect())
    }

    pub fn list_file(&self, owner: &str, id: &str) -> Result<Option<Vec<u8>>, Error> {
        let sql = "SELECT file FROM lists WHERE owner = ? AND id = ?";
        Ok(self.read(|db| rows(db, sql, [owner, id]))?.pop().map(|(file,)| file))
    }

    /// The size of everybody's lists together.
    pub fn list_bytes(&self) -> Result<usize, Error> {
        let sql = "SELECT total(length(file)) FROM lists";
        self.read(|db| db.query_row(sql, [], |row| row.get(0))).map(|bytes: f64| bytes as usize)
    }

    pub fn update_list(&self, owner: &str, list: &StoredList) -> Result<(), Error> {
        let sql = "UPDATE lists SET name = ?, kept = ?, swap = ? WHERE owner = ? AND id = ?";
        let row = params![list.name, list.kept, list.swap, owner, list.id];
        self.write(|db| db.execute(sql, row).map(drop))
    }

    pub fn delete_list(&self, owner: &str, id: &str) -> Result<(), Error> {
        self.write(|db| {
            db.execute("DELETE FROM lists WHERE owner = ? AND id = ?", [owner, id]).map(drop)
        })
    }
}

//! The one SQLite file that holds games, results, lists and rooms. See `docs/storage.md`.

mod games;
mod lists;
mod results;
mod rooms;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use etcetera::BaseStrategy;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, ErrorCode, ToSql, Transaction, TransactionBehavior, backup::Backup};
use serde::{Serialize, de::DeserializeOwned};

pub use games::{Saved, Step};
pub use lists::StoredList;
pub use results::Finished;

/// Each script takes the file from the version that is its index to the next.
const MIGRATIONS: [&str; 1] = [include_str!("schema.sql")];
/// How long to wait for another process that is writing.
const PATIENCE: Duration = Duration::from_secs(10);

/// Why the store cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the file {} is from a newer Parlour, and was left untouched; upgrade to use it", .0.display())]
    Newer(PathBuf),
    #[error(
        "the file {} is damaged, and was left untouched; restore it from a backup, or move it away to start afresh",
        .0.display()
    )]
    Damaged(PathBuf),
    #[error("the file {} cannot be written ({})", .0.display(), .1)]
    Unusable(PathBuf, String),
    #[error("there is no data folder; set PARLOUR_HOME to one")]
    Homeless,
}

/// A handle on the store. Clones share one connection.
#[derive(Clone)]
pub struct Store(Arc<Mutex<Inner>>);

struct Inner {
    connection: Connection,
    path: PathBuf,
    /// Whether a fault moves play into memory instead of being an error.
    forgiving: bool,
    warning: Option<Error>,
}

/// Where the file is: in `PARLOUR_HOME`, or else the platform's data folder.
pub fn location() -> Result<PathBuf, Error> {
    let folder = match std::env::var_os("PARLOUR_HOME").filter(|home| !home.is_empty()) {
        Some(home) => home.into(),
        None => {
            let platform = etcetera::base_strategy::choose_native_strategy();
            platform.map_err(|_| Error::Homeless)?.data_dir().join("parlour")
        }
    };
    Ok(folder.join("parlour.db"))
}

/// The time, in microseconds since 1970.
pub fn now() -> i64 {
    jiff::Timestamp::now().as_microsecond()
}

impl Store {
    /// Opens or makes the file. Every fault is an error.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let connection = connect(path).or_else(|error| match error {
            Error::Unusable(..) => connect_to_read(path).unwrap_or(Err(error)),
            _ => Err(error),
        })?;
        Ok(Self::new(connection, path.into()))
    }

    /// From now on a fault moves play into memory, with one [`Self::warning`].
    pub fn forgive(&self) {
        self.lock().forgiving = true;
    }

    /// A store in memory in place of one that failed to open, with one [`Self::warning`].
    pub fn instead(error: Error) -> Self {
        let store = Self::in_memory();
        store.lock().warning = Some(error);
        store
    }

    /// A store that lasts as long as its handles.
    pub fn in_memory() -> Self {
        Self::new(memory(), PathBuf::new())
    }

    fn new(connection: Connection, path: PathBuf) -> Self {
        Self(Arc::new(Mutex::new(Inner { connection, path, forgiving: false, warning: None })))
    }

    /// The sentence that says that nothing is being saved. It is given once.
    pub fn warning(&self) -> Option<String> {
        self.lock().warning.take().map(|error| format!("Cannot save: {error}."))
    }

    fn lock(&self) -> MutexGuard<'_, Inner> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn read<T>(&self, job: impl Fn(&Connection) -> rusqlite::Result<T>) -> Result<T, Error> {
        self.run(|connection| job(connection))
    }

    /// Runs a job as one transaction.
    fn write<T>(&self, job: impl Fn(&Transaction) -> rusqlite::Result<T>) -> Result<T, Error> {
        self.run(|connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let value = job(&transaction)?;
            transaction.commit().map(|()| value)
        })
    }

    fn run<T>(&self, job: impl Fn(&mut Connection) -> rusqlite::Result<T>) -> Result<T, Error> {
        let inner = &mut *self.lock();
        let error = match job(&mut inner.connection) {
            Ok(value) => return Ok(value),
            Err(error) => explain(&inner.path, &error),
        };
        if !std::mem::take(&mut inner.forgiving) {
            return Err(error);
        }
        let mut copy = memory();
        if matches!(error, Error::Unusable(..)) {
            // What cannot be copied is still in the file; play then starts from an empty store.
            let _ = Backup::new(&inner.connection, &mut copy).and_then(|backup| backup.step(-1));
        }
        (inner.connection, inner.warning) = (copy, Some(error));
        job(&mut inner.connection).map_err(|error| explain(&inner.path, &error))
    }
}

fn memory() -> Connection {
    let connection = Connection::open_in_memory().expect("memory needs no disk");
    connection.execute_batch(&MIGRATIONS.concat()).expect("the schema is valid");
    connection
}

fn connect(path: &Path) -> Result<Connection, Error> {
    let folder = std::fs::create_dir_all(path.parent().unwrap_or(path));
    folder.map_err(|error| Error::Unusable(path.into(), error.kind().to_string()))?;
    let fault = |error| explain(path, &error);
    let mut connection = Connection::open(path).map_err(fault)?;
    connection.busy_timeout(PATIENCE).map_err(fault)?;
    if version(&connection, path)? < MIGRATIONS.len() {
        // SQLite does not wait for its lock on a change of journal, so first runs can collide.
        let start = Instant::now();
        while let Err(error) = connection.pragma_update(None, "journal_mode", "WAL") {
            if error.sqlite_error_code() != Some(ErrorCode::DatabaseBusy)
                || start.elapsed() > PATIENCE
            {
                return Err(fault(error));
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        let upgrade = connection.transaction_with_behavior(TransactionBehavior::Immediate);
        let upgrade = upgrade.map_err(fault)?;
        upgrade.execute_batch(&MIGRATIONS[version(&upgrade, path)?..].concat()).map_err(fault)?;
        upgrade.commit().map_err(fault)?;
    }
    connection.pragma_update(None, "synchronous", "NORMAL").map_err(fault)?;
    Ok(connection)
}

/// SQLite needs to make side files even to read. On a read-only or full disk it can do without,
/// so long as no log of changes lies beside the file.
fn connect_to_read(path: &Path) -> Option<Result<Connection, Error>> {
    if path.with_extension("db-wal").metadata().is_ok_and(|log| log.len() > 0) {
        return None;
    }
    let escaped = path.to_str()?.replace('%', "%25").replace('?', "%3f").replace('#', "%23");
    let connection = Connection::open(format!("file:{escaped}?immutable=1&mode=ro")).ok()?;
    match version(&connection, path) {
        Ok(version) => (version == MIGRATIONS.len()).then_some(Ok(connection)),
        Err(error) => Some(Err(error)),
    }
}

fn version(connection: &Connection, path: &Path) -> Result<usize, Error> {
    let query =
        "SELECT user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_user_version";
    let found = connection.query_row(query, [], |row| row.try_into());
    match found.map_err(|error| explain(path, &error))? {
        (version, _) if version > MIGRATIONS.len() as i64 => Err(Error::Newer(path.into())),
        // Tables without a version are some other program's.
        (..0, _) | (0, 1_i64..) => Err(Error::Damaged(path.into())),
        (version, _) => Ok(version as usize),
    }
}

fn explain(path: &Path, error: &rusqlite::Error) -> Error {
    let why = match error.sqlite_error_code() {
        None | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => {
            return Error::Damaged(path.into());
        }
        Some(ErrorCode::DiskFull) => "the disk is full".into(),
        Some(ErrorCode::ReadOnly) => "it is read-only".into(),
        Some(ErrorCode::CannotOpen) => "it cannot be opened".into(),
        Some(_) => error.to_string(),
    };
    Error::Unusable(path.into(), why)
}

/// A value that is stored as JSON text.
struct Json<T>(T);

impl<T: Serialize> ToSql for Json<T> {
    fn to_sql(&self, place: Assign) -> rusqlite::Result<()> {
        let text = serde_json::to_string(&self.0);
        text.map_err(|error| rusqlite::Error::ToSqlConversionFailure(error.into()))?.into_sql(place)
    }
}

impl<T: DeserializeOwned> FromSql for Json<T> {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        serde_json::from_str(value.as_str()?).map(Json).map_err(FromSqlError::other)
    }
}

/// All the rows of a query, each as a tuple.
fn rows<T>(
    connection: &Connection,
    sql: &str,
    params: impl rusqlite::Params,
) -> rusqlite::Result<Vec<T>>
where
    T: for<'a> TryFrom<&'a rusqlite::Row<'a>, Error = rusqlite::Error>,
{
    connection.prepare_cached(sql)?.query_map(params, |row| row.try_into())?.collect()
}

/// The first column of all the rows of a query, decoded from JSON.
fn values<T: DeserializeOwned>(
    connection: &Connection,
    sql: &str,
    params: impl rusqlite::Params,
) -> rusqlite::Result<Vec<T>> {
    Ok(rows(connection, sql, params)?.into_iter().map(|(Json(value),)| value).collect())
}

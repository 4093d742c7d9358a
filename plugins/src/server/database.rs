//! The SQLite file. One server has it at a time, and a commit survives a loss of power.

use std::path::{Path, PathBuf};

use rusqlite::{Connection, ErrorCode, OpenFlags};
use wordglass_core::Error;

/// Rises when an older program would misread the file.
const FORMAT: i32 = 1;

/// A change to the database. It is made again if its transaction fails.
pub type Write = Box<dyn Fn(&Connection) -> rusqlite::Result<()> + Send>;

/// What a file can be for.
pub struct Schema {
    /// SQLite's `application_id`.
    pub mark: [u8; 4],
    pub purpose: &'static str,
    pub tables: &'static str,
}

pub struct Database {
    pub path: PathBuf,
    connection: Connection,
}

impl Database {
    /// Opens a file, or makes it. One that is not ours is left as it was.
    pub fn open(path: &Path, schema: &Schema) -> Result<Self, Error> {
        let mut options = std::fs::File::options();
        // It holds password hashes.
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        options.append(true).create(true).open(path).map_err(|cause| fault(path, cause))?;
        // A whole path can be taken for nothing else, as `:memory:` would be.
        let whole = std::path::absolute(path).map_err(|cause| fault(path, cause))?;
        let connection = Connection::open_with_flags(whole, OpenFlags::SQLITE_OPEN_READ_WRITE);
        let connection = connection.map_err(|cause| fault(path, cause))?;
        let this = Self { path: path.to_owned(), connection };
        let mark = i32::from_be_bytes(schema.mark);
        match this.read(identify)? {
            (0, 0, 0) => this.read(|db| {
                db.execute_batch(&format!(
                    "BEGIN; PRAGMA application_id = {mark}; PRAGMA user_version = {FORMAT}; {} COMMIT",
                    schema.tables
                ))
            })?,
            (found, ..) if found != mark => {
                return Err(this.fault(format!("this is not the database of {}", schema.purpose)));
            }
            (_, FORMAT, _) => {}
            (_, format, _) => {
                let cause = format!("it has format {format}, and this version reads {FORMAT}");
                return Err(this.fault(cause));
            }
        }
        this.read(|db| db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL"))?;
        Ok(this)
    }

    pub fn read<T>(
        &self,
        read: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Error> {
        read(&self.connection).map_err(|cause| match cause.sqlite_error_code() {
            Some(ErrorCode::DatabaseBusy) => self.fault("another server or program has it open"),
            _ => self.fault(cause),
        })
    }

    /// Every row of a query.
    pub fn rows<T>(
        &self,
        query: &str,
        row: impl FnMut(&rusqlite::Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, Error> {
        self.read(|db| db.prepare(query)?.query_map([], row)?.collect())
    }

    pub fn commit(&mut self, writes: &[Write]) -> Result<(), Error> {
        self.read(|db| {
            let transaction = db.unchecked_transaction()?;
            writes.iter().try_for_each(|write| write(&transaction))?;
            transaction.commit()
        })
    }

    pub fn fault(&self, cause: impl std::fmt::Display) -> Error {
        fault(&self.path, cause)
    }
}

/// Takes the lock for good, and gives the file's mark, its format and its number of tables.
fn identify(db: &Connection) -> rusqlite::Result<(i32, i32, i32)> {
    db.busy_timeout(std::time::Duration::from_secs(1))?;
    db.execute_batch("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")?;
    let query = "SELECT *, (SELECT count(*) FROM sqlite_schema)
        FROM pragma_application_id, pragma_user_version";
    db.query_row(query, [], |row| row.try_into())
}

/// An error that names a file.
pub fn fault(path: &Path, cause: impl std::fmt::Display) -> Error {
    Error::new(format!("{}: {cause}", path.display()))
}

//! SQLite, on a thread of its own, so that no match ever waits for it.

use std::{
    path::Path,
    sync::mpsc,
    thread,
    time::{SystemTime, UNIX_EPOCH},
};

use anyhow::{Context, Result, ensure};
use rusqlite::{Connection, Transaction};
use rusqlite_migration::{M, Migrations};
use tokio::sync::oneshot;

use super::refusal::Refusal;

/// A database's version is how many of these it has had. Add to them, and never change one.
const SCHEMA: &[M] =
    &[M::up(include_str!("schema/1-accounts.sql")), M::up(include_str!("schema/2-matches.sql"))];

type Job = Box<dyn FnOnce(&mut Connection) + Send>;

#[derive(Clone)]
pub(super) struct Database(mpsc::Sender<Job>);

impl Database {
    pub(super) fn open(path: &Path) -> Result<Self> {
        let mut connection =
            connect(path, SCHEMA).with_context(|| format!("cannot open {}", path.display()))?;
        let (jobs, queue) = mpsc::channel::<Job>();
        let work = move || queue.into_iter().for_each(|job| job(&mut connection));
        thread::Builder::new().name("database".into()).spawn(work)?;
        Ok(Self(jobs))
    }

    /// Queues one transaction at once. It is on the disk by the time that the answer comes, which
    /// need not be waited for.
    pub(super) fn run<T: Send + 'static, W>(
        &self,
        work: W,
    ) -> impl Future<Output = Result<T, Refusal>> + use<T, W>
    where
        W: FnOnce(&Transaction) -> Result<T, Refusal> + Send + 'static,
    {
        let (answer, answered) = oneshot::channel();
        let whole = |connection: &mut Connection| {
            let transaction = connection.transaction()?;
            let value = work(&transaction)?;
            transaction.commit()?;
            Ok(value)
        };
        let _ = self.0.send(Box::new(|connection| drop(answer.send(whole(connection)))));
        async { answered.await.unwrap_or_else(|_| Err(Refusal::full("The database has stopped."))) }
    }

    /// Queues the emptying of the log, which still has whatever was deleted from the tables.
    pub(super) fn forget(&self) {
        // Only another program's reading can hold it up, and the next one makes up for that.
        let truncate = "PRAGMA wal_checkpoint(TRUNCATE)";
        let _ = self.0.send(Box::new(|it| drop(it.query_one(truncate, [], |_| Ok(())))));
    }
}

/// In seconds since 1970.
pub(super) fn now() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |since| since.as_secs().cast_signed())
}

fn connect(path: &Path, schema: &[M]) -> Result<Connection> {
    let mut connection = Connection::open(path)?;
    // This comes before anything is written.
    let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    ensure!(
        version as usize <= schema.len(),
        "it has schema version {version}, and this Tickreel knows up to {}: update Tickreel",
        schema.len()
    );
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;
         PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON;",
    )?;
    Migrations::from_slice(schema).to_latest(&mut connection)?;
    Ok(connection)
}

#[cfg(test)]
mod tests {
    use super::*;

    const ADA: &str = "INSERT INTO accounts VALUES (7, 'Ada', 'hash', 0)";

    fn number(connection: &Connection, query: &str) -> u32 {
        connection.query_one(query, [], |row| row.get(0)).unwrap()
    }

    #[test]
    fn every_earlier_version_is_brought_up_to_date_with_its_rows() {
        for version in 1..=SCHEMA.len() {
            let file = tempfile::NamedTempFile::new().unwrap();
            connect(file.path(), &SCHEMA[..version]).unwrap().execute(ADA, []).unwrap();
            let latest = connect(file.path(), SCHEMA).unwrap();
            assert_eq!(number(&latest, "PRAGMA user_version") as usize, SCHEMA.len());
            assert_eq!(number(&latest, "SELECT id FROM accounts WHERE name = 'ada'"), 7);
            assert_eq!(number(&latest, "SELECT count(*) FROM slots"), 0);
        }
    }

    #[test]
    fn a_migration_that_fails_changes_nothing() {
        let file = tempfile::NamedTempFile::new().unwrap();
        connect(file.path(), SCHEMA).unwrap().execute(ADA, []).unwrap();
        let broken = [SCHEMA, &[M::up("DELETE FROM accounts; DROP TABLE nowhere;")]].concat();
        assert!(connect(file.path(), &broken).is_err());
        let same = connect(file.path(), SCHEMA).unwrap();
        assert_eq!(number(&same, "SELECT count(*) FROM accounts"), 1);
    }
}

//! Writing to SQLite, which has one writer and pays for every commit with a flush to disk.
//!
//! Writers take turns in one transaction, each under a savepoint so that it can fail alone. A task
//! at the back of their queue commits for them all, and nobody is told of success before that.
//!
//! sqlx runs SQLite on a thread of its own, and waking that costs more than most statements. So a
//! turn sends everything that it has at once, and its savepoint travels with its first statements.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{Mutex, OwnedMutexGuard, watch};

use super::connect::BUSY_TIME;
use super::connection::Connection;
use super::error::{Error, Result, patiently};
use super::sql::{Row, Sink, Statement, sql};

/// When the last commit was shared, the next waits this long for company.
const GATHERING: Duration = Duration::from_millis(4);
const UNDO: &str = "ROLLBACK TO turn";

#[derive(Clone)]
pub(in crate::store) struct Writer(Arc<Mutex<Shared>>);

struct Shared {
    /// `None` once closed.
    connection: Option<Connection>,
    batch: Option<Batch>,
    last_was_shared: bool,
}

/// The open transaction.
struct Batch {
    outcome: watch::Sender<Option<Result<()>>>,
    latest: Latest,
}

/// What the next statements must do about the turn before them.
#[derive(Clone, Copy, PartialEq)]
enum Latest {
    Nothing,
    Keep,
    Undo,
    /// It was dropped in the middle of its statements, so nothing in the batch can be trusted.
    Unknown,
}

/// One writer's turn. Dropping it undoes what it wrote, and nothing else.
pub(in crate::store) struct SqliteTx {
    shared: OwnedMutexGuard<Shared>,
    has_savepoint: bool,
}

impl Writer {
    pub(in crate::store) fn new(connection: Connection) -> Self {
        Self(Arc::new(Mutex::new(Shared {
            connection: Some(connection),
            batch: None,
            last_was_shared: false,
        })))
    }

    /// Only this wait has a time limit. A turn that has begun runs to its end, so its outcome is
    /// known.
    pub(in crate::store) async fn begin(&self) -> Result<SqliteTx> {
        let mut shared = patiently(async { Ok(self.0.clone().lock_owned().await) }).await?;
        shared.abandon_if_cut_off().await;
        if shared.batch.is_none() {
            shared.batch = Some(Batch {
                outcome: watch::Sender::new(None),
                latest: Latest::Nothing,
            });
            tokio::spawn(self.clone().commit_in_turn(shared.last_was_shared));
        }
        Ok(SqliteTx {
            shared,
            has_savepoint: false,
        })
    }

    /// Runs statements that cannot be part of a transaction. Afterwards none is open, and foreign
    /// keys are on.
    pub(in crate::store) async fn run_alone(&self, statement: Statement) -> Result<()> {
        let mut shared = self.0.lock().await;
        shared.commit().await;
        let ran = shared
            .run(statement, &mut |_| {})
            .await
            .map_err(|(error, _)| error);
        shared.end_batch(ran.clone()).await;
        ran.and(shared.execute("PRAGMA foreign_keys = ON").await)
    }

    /// Moves the log into the database file, and empties it. False if a reader, such as a backup,
    /// was in the way.
    pub(in crate::store) async fn fold_log(&self) -> Result<bool> {
        let mut shared = self.0.lock().await;
        shared.commit().await;
        // Waiting for that reader would hold up every writer.
        shared.execute("PRAGMA busy_timeout = 0").await?;
        let mut is_folded = false;
        let mut read = |row: Row| is_folded = row.get("busy").is_ok_and(|is_busy: bool| !is_busy);
        let ran = shared
            .run(sql!("PRAGMA wal_checkpoint(TRUNCATE)"), &mut read)
            .await;
        let restored = shared
            .run(
                sql!(format!("PRAGMA busy_timeout = {}", BUSY_TIME.as_millis())),
                &mut |_| {},
            )
            .await;
        ran.and(restored)
            .map(|()| is_folded)
            .map_err(|(error, _)| error)
    }

    pub(in crate::store) async fn close(&self) {
        let mut shared = self.0.lock().await;
        shared.commit().await;
        if let Some(connection) = shared.connection.take() {
            let _ = connection.close().await;
        }
    }

    async fn commit_in_turn(self, is_busy: bool) {
        if is_busy {
            tokio::time::sleep(GATHERING).await;
        }
        // Twice, so that those who came during the first wait are served by this flush too.
        drop(self.0.lock().await);
        self.0.lock().await.commit().await;
    }
}

impl Shared {
    async fn commit(&mut self) {
        self.abandon_if_cut_off().await;
        let committed = match self.batch.as_ref().map(|batch| batch.latest) {
            Some(Latest::Keep) => self.execute("COMMIT").await,
            Some(Latest::Undo) => self.execute("ROLLBACK TO turn; COMMIT").await,
            _ => Ok(()),
        };
        self.end_batch(committed).await;
    }

    async fn abandon_if_cut_off(&mut self) {
        if self
            .batch
            .as_ref()
            .is_some_and(|batch| batch.latest == Latest::Unknown)
        {
            self.end_batch(Err(Error::CutOff)).await;
        }
    }

    async fn end_batch(&mut self, outcome: Result<()>) {
        if outcome.is_err() {
            // It fails if SQLite has rolled back already.
            let _ = self.execute("ROLLBACK").await;
        }
        if let Some(batch) = self.batch.take() {
            self.last_was_shared = batch.outcome.receiver_count() > 1;
            batch.outcome.send_replace(Some(outcome));
        }
    }

    async fn execute(&mut self, text: &'static str) -> Result<()> {
        self.run(sql!(text), &mut |_| {})
            .await
            .map_err(|(error, _)| error)
    }

    async fn run(
        &mut self,
        script: Statement,
        sink: Sink<'_>,
    ) -> std::result::Result<(), (Error, usize)> {
        self.connection
            .as_mut()
            .ok_or((Error::CutOff, 0))?
            .run(script, sink)
            .await
    }

    fn set_latest(&mut self, latest: Latest) -> Result<Latest> {
        Ok(std::mem::replace(
            &mut self.batch.as_mut().ok_or(Error::CutOff)?.latest,
            latest,
        ))
    }
}

impl SqliteTx {
    pub(in crate::store) async fn run(
        &mut self,
        statements: Vec<Statement>,
        sink: Sink<'_>,
    ) -> Result<()> {
        let opening: &[_] = match self.shared.set_latest(Latest::Unknown)? {
            Latest::Unknown => return Err(Error::CutOff),
            _ if self.has_savepoint => &[],
            Latest::Nothing => &["BEGIN IMMEDIATE", "SAVEPOINT turn"],
            Latest::Keep => &["RELEASE turn", "SAVEPOINT turn"],
            // Which leaves the savepoint standing.
            Latest::Undo => &[UNDO],
        };
        let mut script = sql!(opening.join(";"));
        statements
            .into_iter()
            .for_each(|statement| script.append(";", statement));
        let ran = self.shared.run(script, sink).await;
        // After some errors, such as a full disk, SQLite has rolled back the whole transaction.
        if let Err((cause, finished)) = &ran
            && (*finished < opening.len() || self.shared.execute(UNDO).await.is_err())
        {
            self.shared.end_batch(Err(cause.clone())).await;
            return Err(cause.clone());
        }
        self.has_savepoint = true;
        self.shared.set_latest(Latest::Undo)?;
        ran.map_err(|(cause, _)| cause)
    }

    pub(in crate::store) fn undo(&mut self) {
        self.has_savepoint = false;
    }

    pub(in crate::store) async fn commit(mut self) -> Result<()> {
        if self.has_savepoint && self.shared.set_latest(Latest::Keep)? == Latest::Unknown {
            self.shared.set_latest(Latest::Unknown)?;
        }
        let mut outcome = self
            .shared
            .batch
            .as_ref()
            .ok_or(Error::CutOff)?
            .outcome
            .subscribe();
        drop(self);
        let outcome = outcome
            .wait_for(Option::is_some)
            .await
            .ok()
            .and_then(|outcome| outcome.clone());
        outcome.unwrap_or(Err(Error::CutOff))
    }
}

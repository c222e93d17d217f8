//! The two ways to reach a place's rows: a [`Reader`], and a [`Tx`] that may also write.
//!
//! The futures that reach an engine are boxed, or every handler would hold and compile its own copy
//! of them.

use std::fs::File;
use std::ops::{Deref, DerefMut};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use futures_util::future::BoxFuture;

use super::engine::connection::Pool;
use super::engine::error::{Result, patiently};
use super::engine::file::OpenFiles;
use super::engine::sql::{Row, Sink, Statement};
use super::engine::{postgres, sqlite};
use super::finishes::Finishes;
use crate::game::{Kind, Place};

/// The lock for rows that belong to no place.
const NO_PLACE: i64 = 0;
/// Keeps the text that SQLite compiles at once small.
const STATEMENTS_AT_ONCE: usize = 16;

/// An open, migrated database. Clones share its connections.
#[derive(Clone)]
pub(crate) struct Store {
    pub(super) readers: Pool,
    pub(super) writer: Writer,
    /// A SQLite database's files, and the lock that tells `restore` that they are in use.
    pub(super) files: Option<Arc<(OpenFiles, File)>>,
    /// Whether a write has failed since the last check of health.
    pub(super) is_suspect: Arc<AtomicBool>,
    /// Whether a player has been erased since the file was last wiped.
    pub(super) has_erased: Arc<AtomicBool>,
    pub(crate) finishes: Arc<Finishes>,
}

#[derive(Clone)]
pub(super) enum Writer {
    Sqlite(sqlite::Writer),
    Postgres(postgres::Writer),
}

/// Reads one place's rows. By itself it holds nothing between queries.
pub(crate) struct Reader {
    pub(super) place: i64,
    link: Link,
    /// A [`Tx`]'s writes, which go out with its next read or its commit.
    unsent: Vec<Statement>,
}

enum Link {
    Pool(Pool),
    Sqlite(sqlite::SqliteTx),
    Postgres(postgres::PostgresTx),
}

/// A transaction that excludes every other writer to its place, in any process. Its reads see its
/// own writes. Dropping it undoes them.
pub(crate) struct Tx {
    reader: Reader,
    pub(super) has_stale_totals: bool,
    /// The games that it ends, which count once it is committed.
    pub(super) finished: Vec<Kind>,
    pub(super) has_unjudged: bool,
    finishes: Arc<Finishes>,
    is_suspect: Arc<AtomicBool>,
    pub(super) has_erased: Arc<AtomicBool>,
}

impl Store {
    pub(crate) fn read(&self, place: Place) -> Reader {
        Reader {
            place: place.id(),
            ..self.read_everywhere()
        }
    }

    pub(crate) async fn write(&self, place: Place) -> Result<Tx> {
        self.lock(place.id()).await
    }

    /// The last connection to close folds SQLite's log into the database file.
    pub(crate) async fn close(&self) {
        self.readers.close().await;
        if let Writer::Sqlite(writer) = &self.writer {
            writer.close().await;
        }
    }

    pub(super) fn read_everywhere(&self) -> Reader {
        Reader {
            place: NO_PLACE,
            link: Link::Pool(self.readers.clone()),
            unsent: Vec::new(),
        }
    }

    pub(super) async fn write_nowhere(&self) -> Result<Tx> {
        self.lock(NO_PLACE).await
    }

    fn lock(&self, place: i64) -> BoxFuture<'_, Result<Tx>> {
        Box::pin(async move {
            let link = match &self.writer {
                Writer::Sqlite(writer) => Link::Sqlite(writer.begin().await?),
                // Boxed, or its 8 KB would be set aside and copied for SQLite too.
                Writer::Postgres(writer) => Link::Postgres(Box::pin(writer.begin(place)).await?),
            };
            Ok(Tx {
                reader: Reader {
                    place,
                    link,
                    unsent: Vec::new(),
                },
                has_stale_totals: false,
                finished: Vec::new(),
                has_unjudged: false,
                finishes: self.finishes.clone(),
                is_suspect: self.is_suspect.clone(),
                has_erased: self.has_erased.clone(),
            })
        })
    }
}

impl Reader {
    pub(super) async fn all<T: Send>(
        &mut self,
        query: Statement,
        read: impl Fn(Row) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        let mut rows = Vec::new();
        self.unsent.push(query);
        self.send(&mut |row| rows.push(read(row))).await?;
        rows.into_iter().collect()
    }

    pub(super) async fn first<T: Send>(
        &mut self,
        query: Statement,
        read: impl Fn(Row) -> Result<T> + Sync,
    ) -> Result<Option<T>> {
        Ok(self.all(query, read).await?.into_iter().next())
    }

    pub(super) async fn exists(&mut self, query: Statement) -> Result<bool> {
        Ok(self.first(query, |_| Ok(())).await?.is_some())
    }

    fn send<'a>(&'a mut self, sink: Sink<'a>) -> BoxFuture<'a, Result<()>> {
        Box::pin(async move {
            let mut unsent = std::mem::take(&mut self.unsent).into_iter();
            while unsent.len() > 0 {
                let some: Vec<_> = unsent.by_ref().take(STATEMENTS_AT_ONCE).collect();
                match &mut self.link {
                    Link::Sqlite(tx) => tx.run(some, sink).await?,
                    Link::Postgres(tx) => tx.run(some, sink).await?,
                    Link::Pool(pool) => {
                        for query in some {
                            patiently(pool.run(query, sink)).await?;
                        }
                    }
                }
            }
            Ok(())
        })
    }
}

impl Tx {
    /// Its error, if it has one, comes from the next read or from the commit.
    pub(super) fn queue(&mut self, write: Statement) {
        self.reader.unsent.push(write);
    }

    /// Takes back every write so far, and keeps the lock.
    pub(crate) fn undo(&mut self) {
        self.reader.unsent.clear();
        self.has_stale_totals = false;
        self.finished.clear();
        match &mut self.reader.link {
            Link::Sqlite(tx) => tx.undo(),
            Link::Postgres(tx) => tx.undo(),
            Link::Pool(_) => {}
        }
    }

    /// Whether [`Store::recount`] will have work once this is committed.
    pub(crate) fn needs_recount(&self) -> bool {
        self.has_stale_totals
    }

    /// The writes are on disk when it succeeds, and undone after any error but `Unconfirmed`.
    pub(crate) fn commit(mut self) -> BoxFuture<'static, Result<()>> {
        Box::pin(async move {
            let committed = match (self.reader.send(&mut |_| {}).await, self.reader.link) {
                (Ok(()), Link::Sqlite(tx)) => tx.commit().await,
                (Ok(()), Link::Postgres(tx)) => tx.commit().await,
                (sent, _) => sent,
            };
            committed.inspect_err(|_| self.is_suspect.store(true, Relaxed))?;
            self.finished
                .into_iter()
                .for_each(|kind| self.finishes.add(kind));
            if self.has_unjudged {
                self.finishes.to_judge.notify_one();
            }
            Ok(())
        })
    }
}

impl Deref for Tx {
    type Target = Reader;

    fn deref(&self) -> &Reader {
        &self.reader
    }
}

impl DerefMut for Tx {
    fn deref_mut(&mut self) -> &mut Reader {
        &mut self.reader
    }
}

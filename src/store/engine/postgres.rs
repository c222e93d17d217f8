//! Writing to PostgreSQL, where each action is a transaction of its own under its place's lock.

use std::sync::Arc;

use sqlx::{AssertSqlSafe, PgPool, Postgres, Transaction};

use super::error::{Error, Result, patiently};
use super::sql::{Sink, Statement, sql};
use crate::queues::{self, Queues};

#[derive(Clone)]
pub(in crate::store) struct Writer {
    pool: PgPool,
    /// A place's writers wait here before they take a connection, so that one place cannot hold
    /// them all.
    places: Arc<Queues<i64>>,
}

/// Dropping it rolls it back.
pub(in crate::store) struct PostgresTx {
    transaction: Transaction<'static, Postgres>,
    must_undo: bool,
    _place: queues::QueueGuard,
}

impl Writer {
    pub(in crate::store) fn new(pool: PgPool) -> Self {
        Self {
            pool,
            places: Arc::default(),
        }
    }

    pub(in crate::store) async fn begin(&self, place: i64) -> Result<PostgresTx> {
        patiently(async {
            let _place = self.places.wait(place).await;
            let begin = format!("BEGIN; SELECT pg_advisory_xact_lock({place}); SAVEPOINT turn");
            Ok(PostgresTx {
                transaction: self.pool.begin_with(AssertSqlSafe(begin)).await?,
                must_undo: false,
                _place,
            })
        })
        .await
    }
}

impl PostgresTx {
    pub(in crate::store) async fn run(
        &mut self,
        statements: Vec<Statement>,
        sink: Sink<'_>,
    ) -> Result<()> {
        let undo = std::mem::take(&mut self.must_undo).then(|| sql!("ROLLBACK TO turn"));
        for statement in undo.into_iter().chain(statements) {
            patiently(async {
                statement
                    .run(&mut *self.transaction, sink)
                    .await
                    .map_err(|(error, _)| error)
            })
            .await?;
        }
        Ok(())
    }

    pub(in crate::store) fn undo(&mut self) {
        self.must_undo = true;
    }

    /// Once COMMIT is on its way, silence or an error does not show that it failed.
    pub(in crate::store) async fn commit(mut self) -> Result<()> {
        self.run(Vec::new(), &mut |_| {}).await?;
        let committed = patiently(async { Ok(self.transaction.commit().await?) }).await;
        committed.map_err(|cause| Error::Unconfirmed(cause.into()))
    }
}

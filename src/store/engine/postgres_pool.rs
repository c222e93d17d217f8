//! PostgreSQL's pool: within the server's limit, and holding only connections that can write.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use sqlx::pool::PoolConnectionMetadata;
use sqlx::postgres::PgPoolOptions;
use sqlx::{Connection as _, PgConnection, PgPool, Row as _};
use tokio::time::{Instant, timeout};

use super::connection::Connection;
use super::error::Result;
use super::postgres_url::PostgresUrl;
use super::sql::sql;

/// A place's lock is what orders its writers, so each must see what the last one committed,
/// whatever the server's default. And a process that freezes must not keep that lock for ever.
pub(super) const SESSION: &str = "SET default_transaction_isolation = 'read committed';
    SET idle_in_transaction_session_timeout = '30s'; SET client_min_messages = warning";
/// The key of the lock that every connection of a bot shares. A key in two parts can be no place's.
pub(super) const IN_USE: &str = "1651862636, 1";

pub(super) const CONNECT_TIME: Duration = Duration::from_secs(5);
/// A connection that takes longer over a trivial question counts as dead.
const ANSWER_TIME: Duration = Duration::from_secs(2);
const MOST_CONNECTIONS: u32 = 10;

const LIMIT: &str = "SELECT CAST(LEAST(
    (SELECT NULLIF(rolconnlimit, -1) FROM pg_roles WHERE rolname = session_user),
    (SELECT NULLIF(datconnlimit, -1) FROM pg_database WHERE datname = current_database()),
    CAST(current_setting('max_connections') AS INT) -
    CAST(current_setting('superuser_reserved_connections') AS INT)
    ) AS BIGINT) AS allowed";

/// When a connection last turned out dead or read-only. Those made before then lead to the same
/// server.
#[derive(Clone, Default)]
struct LastFailure(Arc<Mutex<Option<Instant>>>);

pub(super) async fn open(url: &PostgresUrl, first: &mut Connection) -> Result<PgPool> {
    let allowed = first
        .all(sql!(LIMIT))
        .await?
        .first()
        .map(|row| row.get::<u32>("allowed"))
        .transpose()?;
    // Under half, which leaves room for a second process and a backup.
    let size = (allowed.unwrap_or_default().saturating_sub(1) / 2).clamp(1, MOST_CONNECTIONS);
    let on_taking = LastFailure::default();
    let on_returning = on_taking.clone();
    let options = PgPoolOptions::new()
        .max_connections(size)
        // It holds the lock that shows the database to be in use.
        .min_connections(1)
        .acquire_timeout(CONNECT_TIME)
        .after_connect(|connection, _| Box::pin(set_up(connection)))
        // sqlx's own tests would wait for ever on a connection that has gone silent, as in a
        // failover.
        .test_before_acquire(false)
        .before_acquire(move |connection, about| {
            Box::pin(on_taking.clone().test(about, check_writable(connection)))
        })
        .after_release(move |connection, about| {
            Box::pin(on_returning.clone().test(about, connection.ping()))
        });
    Ok(options.connect_lazy_with(url.options.clone()))
}

async fn set_up(connection: &mut PgConnection) -> sqlx::Result<()> {
    let script = format!("{SESSION}; SELECT pg_advisory_lock_shared({IN_USE})");
    sqlx::raw_sql(sqlx::AssertSqlSafe(script))
        .execute(&mut *connection)
        .await?;
    check_writable(connection).await
}

async fn check_writable(connection: &mut PgConnection) -> sqlx::Result<()> {
    let answer = sqlx::raw_sql("SHOW transaction_read_only")
        .fetch_one(connection)
        .await?;
    match answer.try_get(0)? {
        "off" => Ok(()),
        _ => Err(sqlx::Error::Protocol("the server is read-only".into())),
    }
}

impl LastFailure {
    /// After an error, sqlx drops the connection without a word to the server, and goes on to
    /// another.
    async fn test(
        self,
        connection: PoolConnectionMetadata,
        question: impl Future<Output = sqlx::Result<()>>,
    ) -> sqlx::Result<bool> {
        let last = || self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if last().is_some_and(|failed| connection.age > failed.elapsed()) {
            return Err(sqlx::Error::Protocol(
                "it is older than one that failed".into(),
            ));
        }
        let answer = timeout(ANSWER_TIME, question).await;
        let answer = answer.unwrap_or_else(|late| Err(std::io::Error::from(late).into()));
        if let Err(cause) = &answer {
            tracing::warn!("dropping the connections to PostgreSQL, since one failed: {cause}");
            *last() = Some(Instant::now());
        }
        answer.map(|()| true)
    }
}

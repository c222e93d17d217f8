//! What can go wrong with a database that is open.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::timeout;

/// A database that hangs must not hold a player, or a lock, for ever.
pub(in crate::store) const PATIENCE: Duration = Duration::from_secs(20);

const POOLER_CURE: &str = ". That comes of a pooler in transaction mode, which hands one client's \
    prepared statements to another. Set its pool_mode to session, use the provider's session port, \
    or connect directly.";

const POOL_CURE: &str = ". PostgreSQL is out of reach, has no connection to spare, or is \
                         read-only, as after a failover.";

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// `Clone`, so that everyone who shared a commit gets its real cause.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Error {
    #[error("{0}{cure}", cure = cure(.0))]
    Database(Arc<sqlx::Error>),
    /// Names the column and not its value, which may be a secret.
    #[error("a row is damaged: its `{0}` is not a value that Bullpen writes")]
    Damaged(&'static str),
    #[error("no answer in {0:?}; the database may be locked or out of reach")]
    TimedOut(Duration),
    #[error("the transaction was cut off")]
    CutOff,
    /// The only error after which a write may have been stored.
    #[error("a commit was not confirmed: {0}")]
    Unconfirmed(Box<Error>),
}

impl Error {
    /// Whether PostgreSQL went away or stopped being the primary, which waiting may mend.
    pub(in crate::store) fn is_lost_connection(&self) -> bool {
        let is_cut = matches!(self, Self::Database(cause) if matches!(**cause, sqlx::Error::Io(_)));
        // A failed connection, a server that is shutting down, and one that is read-only. SQLite's
        // codes are shorter.
        let code = self.code();
        is_cut
            || code.len() == 5
                && ["08", "57P", "25006"]
                    .iter()
                    .any(|class| code.starts_with(class))
    }

    /// The database's own code for it, or nothing.
    pub(super) fn code(&self) -> String {
        let Self::Database(error) = self else {
            return String::new();
        };
        error
            .as_database_error()
            .and_then(|error| error.code())
            .unwrap_or_default()
            .into()
    }
}

impl From<sqlx::Error> for Error {
    fn from(error: sqlx::Error) -> Self {
        Self::Database(error.into())
    }
}

fn cure(error: &sqlx::Error) -> &'static str {
    match error {
        sqlx::Error::PoolTimedOut => POOL_CURE,
        _ if is_from_pooler(error) => POOLER_CURE,
        _ => "",
    }
}

/// PostgreSQL's codes for a prepared statement that exists already, and for one that has gone.
pub(super) fn is_from_pooler(error: &sqlx::Error) -> bool {
    error
        .as_database_error()
        .and_then(|error| error.code())
        .is_some_and(|code| code == "42P05" || code == "26000")
}

pub(in crate::store) async fn patiently<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    timeout(PATIENCE, work)
        .await
        .unwrap_or(Err(Error::TimedOut(PATIENCE)))
}

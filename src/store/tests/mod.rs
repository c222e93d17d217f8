//! The store's own tests, and the database that every other test uses.

mod files;
mod queries;

use sqlx::{AssertSqlSafe, Connection};
use tempfile::TempDir;

use super::*;

/// A new SQLite file, or a new database on the server in `TEST_POSTGRES_URL`.
pub(crate) struct TestStore {
    pub(crate) store: Store,
    pub(crate) location: Location,
    _folder: TempDir,
}

impl TestStore {
    pub(crate) async fn new() -> Self {
        Self::prepared(async |_| {}).await
    }

    /// `prepare` gets the database while it is still empty.
    async fn prepared(prepare: impl AsyncFnOnce(&Location)) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let location = match std::env::var("TEST_POSTGRES_URL") {
            Ok(server) => {
                let name = format!("bullpen_test_{}", rand::random::<u64>());
                let mut connection = connect::connect_to_read(&server.parse().unwrap()).await.unwrap();
                sqlx::raw_sql(AssertSqlSafe(format!("CREATE DATABASE {name}"))).execute(&mut connection).await.unwrap();
                connection.close().await.unwrap();
                let mut url = reqwest::Url::parse(&server).unwrap();
                url.set_path(&name);
                url.as_str().parse().unwrap()
            }
            Err(_) => Location::File(folder.path().join("test.db")),
        };
        prepare(&location).await;
        Self { store: Store::open(&location, None).await.unwrap(), location, _folder: folder }
    }

    /// A database as the first release made it, with rows of every kind, opened by this version.
    pub(crate) async fn of_format_1() -> Self {
        Self::prepared(async |location| {
            let first = sqlx::migrate::Migrator::with_migrations(open::MIGRATOR.iter().take(1).cloned().collect());
            let old = Store::open_with(location, None, &first).await.unwrap();
            sqlx::raw_sql(include_str!("../../../tests/fixtures/format-1.sql")).execute(&old.writers).await.unwrap();
            old.close().await;
        })
        .await
    }

    /// Asserts that every player's totals are what a recount of their games gives.
    pub(crate) async fn assert_totals_match_games(&self) {
        let players: Vec<(GuildId, PlayerId)> =
            sqlx::query_as("SELECT guild, player FROM players").fetch_all(&self.store.readers).await.unwrap();
        for (guild, player) in players {
            let mut session = self.store.session(guild);
            let (settings, _) = session.guild_and_name(None).await.unwrap();
            assert_eq!(
                session.tally(player).await.unwrap(),
                session.fold_games(player, &settings.calendar).await.unwrap()
            );
        }
    }

    /// The tables in which some BIGINT or TEXT column holds this value.
    pub(crate) async fn tables_holding(&self, value: impl ToString) -> Vec<&'static str> {
        let mut found = Vec::new();
        for table in transfer::TABLES {
            let rows = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {table}")))
                .fetch_all(&self.store.readers)
                .await
                .unwrap();
            let holds = |row: &sqlx::any::AnyRow| {
                use sqlx::Row;
                let cell = |at| row.try_get::<i64, _>(at).map(|number| number.to_string()).or_else(|_| row.try_get(at));
                (0..row.len()).flat_map(cell).any(|cell| cell == value.to_string())
            };
            found.extend(rows.iter().any(holds).then_some(table));
        }
        found
    }
}

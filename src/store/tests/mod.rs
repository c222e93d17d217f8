//! The store's own tests, and the database that every other test uses.

mod copies;
mod files;
mod queries;
mod upgrade;
mod writers;

use jiff::Timestamp;
use sqlx::AssertSqlSafe;
use tempfile::TempDir;

use super::copies::catalogue::{Table, tables};
use super::engine::connect;
use super::engine::connection::Connection;
use super::engine::migrations::{MIGRATOR, latest, migrate, up_to};
use super::engine::sql::{Row, Value, sql};
use super::tables::game_row;
use super::{BackupDir, Location, Storage, Store, Tx};
use crate::game::{GuildId, Person, Place, PlayerId, Retention};

const PLACE: Place = Place::Server(GuildId(77));
const FIXTURES: [&str; 3] = [
    include_str!("../../../tests/fixtures/format-1.sql"),
    include_str!("../../../tests/fixtures/format-2.sql"),
    include_str!("../../../tests/fixtures/format-3.sql"),
];

/// A new SQLite file, or a new database on the server in `TEST_POSTGRES_URL`.
pub(crate) struct TestStore {
    pub(crate) store: Store,
    pub(crate) location: Location,
    _folder: TempDir,
}

impl TestStore {
    pub(crate) async fn new() -> Self {
        Self::open(empty_database().await).await
    }

    /// A database as a release made it, with rows of every kind and these changes, opened by this
    /// version.
    pub(crate) async fn of_format(format: usize, changes: &str) -> Self {
        Self::open(database_of_format(format, changes).await).await
    }

    async fn open((location, _folder): (Location, TempDir)) -> Self {
        Self {
            store: open(&location).await.unwrap(),
            location,
            _folder,
        }
    }

    pub(crate) async fn execute(&self, script: &str) {
        execute(&self.location, script).await;
    }

    /// Asserts that every player's totals are what a recount of their games gives.
    pub(crate) async fn assert_totals_match_games(&self, now: Timestamp) {
        for (place, _) in self.store.places().await.unwrap() {
            let mut db = self.store.read(place);
            let calendar = db.settings().await.unwrap().calendar;
            let players = db.all(
                sql!("SELECT player FROM players WHERE place = $1", place.id()),
                |row| row.get("player"),
            );
            for player in players.await.unwrap() {
                assert_eq!(
                    db.totals(player).await.unwrap(),
                    db.fold(player, &calendar, now).await.unwrap()
                );
            }
        }
    }

    /// Asserts that every game can be read, and that its row is what saving it afresh would give.
    pub(crate) async fn assert_columns_follow_from_states(&self) {
        for row in self
            .store
            .read(PLACE)
            .all(sql!("SELECT * FROM games"), Ok)
            .await
            .unwrap()
        {
            let game = game_row::read_unless_damaged(&row).expect("a game that can be read");
            for (name, due) in game_row::columns(&game) {
                let stored = match due {
                    Value::Number(_) => Value::Number(row.maybe(name).unwrap()),
                    Value::Text(_) => Value::Text(row.maybe(name).unwrap()),
                };
                assert_eq!(stored, due, "{name} of {}", game.id());
            }
        }
    }

    pub(crate) async fn count(&self, table: &str) -> usize {
        self.rows(&format!("SELECT * FROM {table}")).await.len()
    }

    /// The tables in which some column holds this value, alone or within JSON.
    pub(crate) async fn tables_holding(&self, value: impl ToString) -> Vec<String> {
        let wanted = value.to_string();
        let holds_it = |cell: &Value| match cell {
            Value::Number(number) => number.is_some_and(|number| number.to_string() == wanted),
            Value::Text(text) => text.as_ref().is_some_and(|text| text.contains(&wanted)),
        };
        let mut found = Vec::new();
        for table in lasting_tables().await {
            let rows = self.rows(&format!("SELECT * FROM {table}")).await;
            found.extend(rows.iter().flatten().any(holds_it).then_some(table));
        }
        found
    }

    async fn rows(&self, query: &str) -> Vec<Vec<Value>> {
        self.store
            .read(PLACE)
            .all(sql!(query.to_owned()), |row: Row| row.values())
            .await
            .unwrap()
    }
}

/// With no backups, so that on PostgreSQL nothing is written in the working folder.
async fn open(location: &Location) -> anyhow::Result<Store> {
    Store::open(&Storage::new(location.clone(), BackupDir::Off)).await
}

async fn lasting_tables() -> Vec<String> {
    let tables = tables(latest(&MIGRATOR)).await.unwrap();
    tables
        .into_iter()
        .filter(Table::is_lasting)
        .map(|table| table.name)
        .collect()
}

async fn empty_database() -> (Location, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let Ok(server) = std::env::var("TEST_POSTGRES_URL") else {
        return (Location::File(folder.path().join("test.db")), folder);
    };
    let name = format!("bullpen_test_{}", rand::random::<u64>());
    let mut url = reqwest::Url::parse(&server).unwrap();
    execute(&server.parse().unwrap(), &format!("CREATE DATABASE {name}")).await;
    url.set_path(&name);
    (url.as_str().parse().unwrap(), folder)
}

async fn database_of_format(format: usize, changes: &str) -> (Location, TempDir) {
    let (location, folder) = empty_database().await;
    let mut connection = connect::to_write(&location).await.unwrap();
    migrate(&mut connection, &location, &up_to(format as i64))
        .await
        .unwrap();
    connection.close().await.unwrap();
    execute(&location, &[FIXTURES[format - 1], changes].concat()).await;
    (location, folder)
}

async fn execute(location: &Location, script: &str) {
    let mut connection = connect::to_write(location).await.unwrap();
    let script = sqlx::raw_sql(AssertSqlSafe(script));
    match &mut connection {
        Connection::Sqlite(connection) => drop(script.execute(connection).await.unwrap()),
        Connection::Postgres(connection) => drop(script.execute(connection).await.unwrap()),
    }
    connection.close().await.unwrap();
}

/// A transaction that has stored this player, and is not yet committed.
async fn storing(store: &Store, player: i64, name: &str) -> Tx {
    let mut tx = store.write(PLACE).await.unwrap();
    tx.add_place(PLACE, Retention::new(true, Timestamp::UNIX_EPOCH));
    tx.save_person(&Person::new(PlayerId(player), name, None));
    tx
}

async fn name_of(store: &Store, player: i64) -> Option<String> {
    store.read(PLACE).name(PlayerId(player)).await.unwrap()
}

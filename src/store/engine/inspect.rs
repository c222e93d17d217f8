//! Judging a database before anything is written to it.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use sqlx::migrate::Migrator;

use super::advice::{damaged, explain};
use super::connect;
use super::connection::Connection;
use super::file::check_place;
use super::location::Location;
use super::migrations::{MIGRATOR, latest};
use super::sql::sql;
use crate::fault::Fatal;

const SQLITE_TABLES: &str = "SELECT name AS found FROM sqlite_schema WHERE type = 'table'";
/// Not an extension's, such as PostGIS puts in every database that it is added to.
const POSTGRES_TABLES: &str = "SELECT CAST(relname AS TEXT) AS found FROM pg_class
    WHERE relkind IN ('r', 'p') AND relnamespace = (SELECT oid FROM pg_namespace
    WHERE nspname = current_schema())
    AND oid NOT IN (SELECT objid FROM pg_depend WHERE classid = CAST('pg_class' AS regclass)
    AND deptype = 'e')";

/// One connection, which asks for one column at a time and explains its failures.
struct Inspector<'a> {
    location: &'a Location,
    connection: Connection,
}

/// Checks that a bot could use a database, without changing it. False if there is none yet.
pub(crate) async fn inspect(location: &Location) -> Result<bool> {
    let format = format_of(location, &MIGRATOR).await?;
    check_server(location).await?;
    Ok(format.is_some())
}

/// The last migration applied to a database that is sound and that this version can use.
pub(in crate::store) async fn format_of(
    location: &Location,
    migrator: &Migrator,
) -> Result<Option<i64>> {
    let Some(mut database) = Inspector::of(location).await? else {
        return Ok(None);
    };
    database.check_sound().await?;
    let tables = database.tables().await?;
    let has = |table: &str| tables.iter().any(|name| name == table);
    let checksums = if has("_sqlx_migrations") && has("guilds") {
        database.checksums().await?
    } else if tables.iter().all(|name| name == "_sqlx_migrations") {
        database.check_may_create().await?;
        Vec::new()
    } else {
        bail!(Fatal(format!(
            "{location} is another program's database. Give Bullpen one of its own."
        )));
    };
    database.connection.close().await?;
    let format = checksums.len() as i64;
    if format > latest(migrator) {
        bail!(Fatal(format!(
            "the database at {location} is from a newer Bullpen, and was left untouched. \
             Run that version, or restore the backup that it made before upgrading."
        )));
    }
    let mut applied = migrator.iter().zip(&checksums);
    if let Some((edited, _)) =
        applied.find(|(ours, stored)| hex::encode(&ours.checksum) != **stored)
    {
        bail!(Fatal(format!(
            "{location} was made by a Bullpen whose migration {} differs from this one's. Build \
             with that file as it was, including its line endings, and make changes in a new one.",
            edited.version
        )));
    }
    Ok((format > 0).then_some(format))
}

/// Refuses a PostgreSQL that could be read from, but not played on. Being a second client, this is
/// also where a pooler in transaction mode shows itself.
pub(in crate::store) async fn check_server(location: &Location) -> Result<()> {
    if !location.is_postgres() {
        return Ok(());
    }
    let mut server = Inspector {
        location,
        connection: connect::to_read(location).await?,
    };
    let encoding = server
        .found("SELECT current_setting('server_encoding') AS found")
        .await?
        .concat();
    let is_read_only = server
        .found("SELECT current_setting('transaction_read_only') AS found")
        .await?
        == ["on"];
    server.connection.close().await?;
    if encoding != "UTF8" {
        bail!(Fatal(format!(
            "{location} is in {encoding}, and players' names need UTF-8. Make a database with \
             `CREATE DATABASE name ENCODING 'UTF8' TEMPLATE template0`, and move any games to it \
             with `bullpen transfer`."
        )));
    }
    ensure!(
        !is_read_only,
        "{location} is read-only, as a standby is. Name the primary, or wait for a failover to end."
    );
    Ok(())
}

/// Whether a database has any table but sqlx's own. It is quick, since nothing is verified.
pub(in crate::store) async fn has_tables(location: &Location) -> Result<bool> {
    let Some(mut database) = Inspector::of(location).await? else {
        return Ok(false);
    };
    let tables = database.tables().await?;
    database.connection.close().await?;
    Ok(tables.iter().any(|name| name != "_sqlx_migrations"))
}

/// What tells one database from another at a glance. Nothing is verified.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Summary {
    /// Shared with its copies. There is none before format 3.
    pub(crate) origin: Option<i64>,
    /// The id of the game that was begun last, which is greater in a database that was played in
    /// later.
    pub(crate) newest_game: Option<i64>,
}

impl Summary {
    /// Empty for whatever is not a Bullpen database.
    pub(crate) async fn of(location: &Location) -> Result<Self> {
        let Some(mut database) = Inspector::of(location).await? else {
            return Ok(Self::default());
        };
        let tables = database.tables().await?;
        let has = |table: &str| tables.iter().any(|name| name == table);
        let mut summary = Self::default();
        if has("guilds") && has("games") {
            summary.newest_game = database
                .number("SELECT id AS found FROM games ORDER BY id DESC LIMIT 1")
                .await?;
        }
        if has("guilds") && has("origin") {
            summary.origin = database.number("SELECT id AS found FROM origin").await?;
        }
        database.connection.close().await?;
        Ok(summary)
    }

    pub(crate) async fn of_file(file: &Path) -> Result<Self> {
        Self::of(&Location::File(file.into())).await
    }

    pub(crate) fn has_games(self) -> bool {
        self.newest_game.is_some()
    }

    pub(crate) fn shares_origin_with(self, other: Self) -> bool {
        self.origin.is_some() && self.origin == other.origin
    }
}

/// Whether SQLite finds every page of a file in order.
pub(in crate::store) async fn check_sound(location: &Location) -> Result<()> {
    let Some(mut database) = Inspector::of(location).await? else {
        bail!("there is no file at {location}")
    };
    database.check_sound().await?;
    Ok(database.connection.close().await?)
}

impl<'a> Inspector<'a> {
    /// `None` for a file that does not exist.
    async fn of(location: &'a Location) -> Result<Option<Self>> {
        if let Location::File(path) = location {
            check_place(path)?;
            if !path.exists() {
                return Ok(None);
            }
        }
        Ok(Some(Self {
            location,
            connection: connect::to_read(location).await?,
        }))
    }

    async fn found(&mut self, query: &'static str) -> Result<Vec<String>> {
        self.connection
            .column(sql!(query), "found")
            .await
            .map_err(|error| explain(error, self.location))
    }

    async fn number(&mut self, query: &'static str) -> Result<Option<i64>> {
        let mut found = self
            .connection
            .column(sql!(query), "found")
            .await
            .map_err(|error| explain(error, self.location))?;
        Ok(found.pop())
    }

    async fn tables(&mut self) -> Result<Vec<String>> {
        self.found(if self.location.is_postgres() {
            POSTGRES_TABLES
        } else {
            SQLITE_TABLES
        })
        .await
    }

    async fn checksums(&mut self) -> Result<Vec<String>> {
        self.found(match self.location.is_postgres() {
            true => {
                "SELECT encode(checksum, 'hex') AS found FROM _sqlx_migrations ORDER BY version"
            }
            false => "SELECT lower(hex(checksum)) AS found FROM _sqlx_migrations ORDER BY version",
        })
        .await
    }

    async fn check_sound(&mut self) -> Result<()> {
        let query = "SELECT quick_check AS found FROM pragma_quick_check LIMIT 1";
        if !self.location.is_postgres() && self.found(query).await? != ["ok"] {
            bail!(damaged(self.location));
        }
        Ok(())
    }

    async fn check_may_create(&mut self) -> Result<()> {
        let query = "SELECT 'no' AS found WHERE NOT COALESCE(has_schema_privilege(current_schema(),
                     'CREATE'), false)";
        if self.location.is_postgres() && !self.found(query).await?.is_empty() {
            bail!(Fatal(format!(
                "this user may not create tables in {}. Make it the database's owner.",
                self.location
            )));
        }
        Ok(())
    }
}

//! Keeping a copy from filling the disk, on which the games themselves may be.

use std::path::Path;

use anyhow::{Result, ensure};
use indicatif::HumanBytes;

use crate::paths::nearest_existing;
use crate::store::engine::connect;
use crate::store::engine::location::Location;
use crate::store::engine::sql::sql;

/// Left free by every copy. SQLite's log grows for as long as one is being made.
const RESERVE: u64 = 32 << 20;

const SQLITE_SIZE: &str = "SELECT (page_count - freelist_count) * page_size AS size
                           FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
/// By PostgreSQL's own estimate of the live rows, since its files can be mostly dead ones. A game
/// takes under 300 bytes.
const POSTGRES_SIZE: &str =
    "SELECT CAST(COALESCE(SUM(GREATEST(reltuples, 0)), 0) * 300 AS BIGINT) AS size FROM pg_class
    WHERE relkind = 'r' AND relnamespace = (SELECT oid FROM pg_namespace
    WHERE nspname = current_schema())";

/// Refuses a folder that a copy of the database would leave too full. Returns the bytes that are
/// free there.
pub(crate) async fn check_room_for(database: &Location, folder: &Path) -> Result<u64> {
    let mut connection = connect::to_read(database).await?;
    let query = if database.is_postgres() {
        POSTGRES_SIZE
    } else {
        SQLITE_SIZE
    };
    let size: Vec<u64> = connection.column(sql!(query), "size").await?;
    connection.close().await?;
    check_room(folder, size.iter().sum())
}

/// Returns the bytes that are free.
pub(crate) fn check_room(folder: &Path, needed: u64) -> Result<u64> {
    let free = fs4::available_space(nearest_existing(folder))?;
    ensure!(
        free >= needed + RESERVE,
        "the disk that holds {} has {} free. A copy needs {}, and leaves {} to play in. Make room \
         there.",
        folder.display(),
        HumanBytes(free),
        HumanBytes(needed),
        HumanBytes(RESERVE)
    );
    Ok(free)
}

//! What a restored database must learn from the one that it replaces: who has deleted their data,
//! and what Discord has been sent.

use std::path::Path;

use anyhow::Result;
use jiff::Timestamp;

use crate::game::{Day, PlayerId, RoleId};
use crate::store::access::Store;
use crate::store::engine::connect;
use crate::store::engine::connection::Connection;
use crate::store::engine::error;
use crate::store::engine::inspect::Summary;
use crate::store::engine::location::Location;
use crate::store::engine::sql::{Row, sql};
use crate::store::tables::erasures::{self, Erasure};

/// Each part is `None` if it could not be read, as from a database that is damaged or older.
#[derive(Default)]
pub(super) struct Handover {
    pub(super) summary: Summary,
    pub(super) erasures: Option<Vec<Erasure>>,
    pub(super) sent: Option<Sent>,
}

/// Each row begins with its place.
pub(super) struct Sent {
    greeted: Vec<(i64, Day)>,
    closed_contests: Vec<(i64, u32)>,
    waiting: Vec<(i64, i64, i64, Option<Timestamp>)>,
    role_holders: Vec<(i64, RoleId, PlayerId)>,
}

impl Handover {
    pub(super) async fn from_file(file: &Path) -> Self {
        if !file.is_file() {
            return Self::default();
        }
        let Ok(mut connection) = connect::to_read(&Location::File(file.into())).await else {
            return Self::default();
        };
        let erasures = rows(&mut connection, erasures::ALL, erasures::read)
            .await
            .ok();
        let sent = Sent::read(&mut connection).await.ok();
        let _ = connection.close().await;
        Self {
            summary: Summary::of_file(file).await.unwrap_or_default(),
            erasures,
            sent,
        }
    }
}

impl Sent {
    async fn read(connection: &mut Connection) -> error::Result<Self> {
        let greeted = "SELECT id, greeted FROM places WHERE greeted IS NOT NULL";
        let closed =
            "SELECT place, MAX(number) AS number FROM contests WHERE is_closed = 1 GROUP BY place";
        let waiting = "SELECT place, target, subject, tried FROM outbox";
        let holders = "SELECT place, role, player FROM role_holders";
        let read_waiting = |row: Row| {
            Ok((
                row.get("place")?,
                row.get("target")?,
                row.get("subject")?,
                row.maybe("tried")?,
            ))
        };
        let read_holder = |row: Row| Ok((row.get("place")?, row.get("role")?, row.get("player")?));
        Ok(Self {
            greeted: rows(connection, greeted, |row| {
                Ok((row.get("id")?, row.get("greeted")?))
            })
            .await?,
            closed_contests: rows(connection, closed, |row| {
                Ok((row.get("place")?, row.get("number")?))
            })
            .await?,
            waiting: rows(connection, waiting, read_waiting).await?,
            role_holders: rows(connection, holders, read_holder).await?,
        })
    }
}

async fn rows<T>(
    connection: &mut Connection,
    query: &'static str,
    read: impl Fn(Row) -> error::Result<T>,
) -> error::Result<Vec<T>> {
    connection
        .all(sql!(query))
        .await?
        .into_iter()
        .map(read)
        .collect()
}

impl Store {
    /// Leaves no post to be made that the replaced database had made. `is_whole` says that it went
    /// on from this copy.
    pub(super) async fn catch_up_with(&self, sent: &Sent, is_whole: bool) -> Result<()> {
        let mut tx = self.write_nowhere().await?;
        for (place, day) in &sent.greeted {
            let update = "UPDATE places SET greeted = $2 WHERE id = $1 AND (greeted IS NULL
                OR greeted < $2)";
            tx.queue(sql!(update, *place, *day));
        }
        for (place, number) in &sent.closed_contests {
            tx.queue(sql!(
                "UPDATE contests SET is_closed = 1 WHERE place = $1 AND number <= $2",
                *place,
                *number
            ));
        }
        let posts =
            sql!("SELECT place, target, subject FROM outbox WHERE kind IN ('morning', 'contest')");
        for (place, target, subject) in tx.all(posts, read_key).await? {
            let is_it = |it: &&(i64, i64, i64, _)| (it.0, it.1, it.2) == (place, target, subject);
            let key = "WHERE place = $1 AND target = $2 AND subject = $3";
            tx.queue(match sent.waiting.iter().find(is_it) {
                Some((.., tried)) => {
                    sql!(
                        format!("UPDATE outbox SET tried = $4 {key}"),
                        place,
                        target,
                        subject,
                        *tried
                    )
                }
                None => sql!(format!("DELETE FROM outbox {key}"), place, target, subject),
            });
        }
        // Or a role that was given since the copy would never be taken back.
        if is_whole {
            tx.queue(sql!("DELETE FROM role_holders"));
        }
        for (place, role, player) in &sent.role_holders {
            let insert = "INSERT INTO role_holders (place, role, player) SELECT id, $2, $3
                FROM places WHERE id = $1
                          ON CONFLICT DO NOTHING";
            tx.queue(sql!(insert, *place, *role, *player));
        }
        Ok(tx.commit().await?)
    }

    /// With no whole record of what was posted, whatever has fallen due may have been.
    pub(super) async fn skip_posts_due(&self, now: Timestamp) -> Result<()> {
        for place in self.places_with_mornings_due(now).await? {
            let mut tx = self.write(place).await?;
            let calendar = tx.settings().await?.calendar;
            tx.save_mornings(calendar.next_morning(now), calendar.morning_of(now));
            tx.commit().await?;
        }
        let mut tx = self.write_nowhere().await?;
        tx.queue(sql!(
            "UPDATE contests SET is_closed = 1 WHERE ends <= $1",
            now
        ));
        tx.queue(sql!(
            "DELETE FROM outbox WHERE kind IN ('morning', 'contest')"
        ));
        Ok(tx.commit().await?)
    }
}

fn read_key(row: Row) -> error::Result<(i64, i64, i64)> {
    Ok((row.get("place")?, row.get("target")?, row.get("subject")?))
}

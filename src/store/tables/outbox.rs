//! Deliveries that wait to be run, the latest that failed, and who has been given a champion's
//! role.

use jiff::Timestamp;

use super::places::read_place;
use crate::game::{Day, Place, PlayerId, RoleId};
use crate::outbox::{Delivery, Failure, OutboxEntry};
use crate::store::access::{Reader, Store, Tx};
use crate::store::engine::error::{Error, Result};
use crate::store::engine::sql::{Column, Row, sql};

impl Store {
    /// The places that have a delivery due. Retries come first, since a post may be repeated only
    /// for a short while, and then those that have waited longest.
    pub(crate) async fn places_with_deliveries(&self, now: Timestamp) -> Result<Vec<Place>> {
        let query = "SELECT id, places.kind FROM outbox JOIN places ON id = place WHERE due <= $1
                     GROUP BY id, places.kind ORDER BY MIN(tried) NULLS LAST, MIN(due)";
        self.read_everywhere()
            .all(sql!(query, now), |row| read_place(&row))
            .await
    }

    pub(crate) async fn places_with_mornings_due(&self, now: Timestamp) -> Result<Vec<Place>> {
        self.read_everywhere()
            .all(
                sql!("SELECT id, kind FROM places WHERE morning <= $1", now),
                |row| read_place(&row),
            )
            .await
    }
}

impl Reader {
    pub(crate) async fn next_in_outbox(&mut self, now: Timestamp) -> Result<Option<OutboxEntry>> {
        let query =
            "SELECT kind, target, subject, due, tried FROM outbox WHERE place = $1 AND due <= $2
                     ORDER BY tried NULLS LAST, due, kind LIMIT 1";
        self.first(sql!(query, self.place, now), read).await
    }

    /// The latest of a post, and the latest of a role.
    pub(crate) async fn failures(&mut self) -> Result<Vec<(Failure, Timestamp)>> {
        let query = sql!(
            "SELECT cause, at FROM failures WHERE place = $1 ORDER BY of_post DESC",
            self.place
        );
        self.all(query, |row| Ok((row.get("cause")?, row.get("at")?)))
            .await
    }

    /// When the next morning is due, and the day of the last one.
    pub(crate) async fn mornings(&mut self) -> Result<(Option<Timestamp>, Option<Day>)> {
        let query = sql!(
            "SELECT morning, greeted FROM places WHERE id = $1",
            self.place
        );
        Ok(self
            .first(query, |row| {
                Ok((row.maybe("morning")?, row.maybe("greeted")?))
            })
            .await?
            .unwrap_or_default())
    }

    /// Not those from whom it is about to be taken.
    pub(crate) async fn role_holders(&mut self) -> Result<Vec<(RoleId, PlayerId)>> {
        let query = "SELECT role, player FROM role_holders WHERE place = $1
                     EXCEPT SELECT target, subject FROM outbox WHERE place = $1
                     AND kind = 'role_to_take'";
        self.all(sql!(query, self.place), |row| {
            Ok((row.get("role")?, row.get("player")?))
        })
        .await
    }
}

impl Tx {
    /// Adds it, or takes the place of an earlier delivery about the same post, or the same role and
    /// player.
    pub(crate) fn queue_delivery(
        &mut self,
        OutboxEntry {
            delivery,
            due,
            tried,
        }: OutboxEntry,
    ) {
        let (kind, target, subject) = columns(delivery);
        let insert = "INSERT INTO outbox (place, kind, target, subject, due, tried)
                      VALUES ($1, $2, $3, $4, $5, $6)
                      ON CONFLICT (place, target, subject) DO UPDATE
                      SET kind = $2, due = $5, tried = $6";
        self.queue(sql!(insert, self.place, kind, target, subject, due, tried));
    }

    pub(crate) fn cancel_roles_to_give(&mut self) {
        self.queue(sql!(
            "DELETE FROM outbox WHERE place = $1 AND kind = 'role_to_give'",
            self.place
        ));
    }

    /// False if another delivery has taken its place.
    pub(crate) async fn remove_delivery(&mut self, delivery: Delivery) -> Result<bool> {
        let (kind, target, subject) = columns(delivery);
        let delete = "DELETE FROM outbox WHERE place = $1 AND kind = $2 AND target = $3
                      AND subject = $4 RETURNING kind";
        let delete = sql!(delete, self.place, kind, target, subject);
        self.exists(delete).await
    }

    pub(crate) fn save_failure(&mut self, failure: Failure, at: Timestamp) {
        let insert = "INSERT INTO failures (place, of_post, cause, at) VALUES ($1, $2, $3, $4)
                      ON CONFLICT (place, of_post) DO UPDATE SET cause = $3, at = $4";
        self.queue(sql!(insert, self.place, failure.is_of_post(), failure, at));
    }

    pub(crate) async fn forget_failures(
        &mut self,
        is_over: impl Fn(Failure) -> bool,
    ) -> Result<()> {
        for (failure, _) in self
            .failures()
            .await?
            .into_iter()
            .filter(|&(failure, _)| is_over(failure))
        {
            self.queue(sql!(
                "DELETE FROM failures WHERE place = $1 AND cause = $2",
                self.place,
                failure
            ));
        }
        Ok(())
    }

    pub(crate) fn save_mornings(&mut self, next: Timestamp, greeted: Option<Day>) {
        let update =
            "UPDATE places SET morning = $2, greeted = COALESCE($3, greeted) WHERE id = $1";
        self.queue(sql!(update, self.place, next, greeted));
    }

    pub(crate) fn save_role_holder(&mut self, role: RoleId, player: PlayerId, may_hold: bool) {
        let write = match may_hold {
            true => {
                "INSERT INTO role_holders (place, role, player) VALUES ($1, $2, $3)
                 ON CONFLICT DO NOTHING"
            }
            false => "DELETE FROM role_holders WHERE place = $1 AND role = $2 AND player = $3",
        };
        self.queue(sql!(write, self.place, role, player));
    }
}

/// A contest's number is negative, to keep it apart from the days.
fn columns(delivery: Delivery) -> (&'static str, i64, i64) {
    match delivery {
        Delivery::Morning(channel, day) => ("morning", channel.0, day.store()),
        Delivery::ContestResult(channel, number) => ("contest", channel.0, -i64::from(number)),
        Delivery::GiveRole(role, player) => ("role_to_give", role.0, player.0),
        Delivery::TakeRole(role, player) => ("role_to_take", role.0, player.0),
    }
}

fn read(row: Row) -> Result<OutboxEntry> {
    let delivery = match row.get::<String>("kind")?.as_str() {
        "morning" => Delivery::Morning(row.get("target")?, row.get("subject")?),
        "contest" => Delivery::ContestResult(
            row.get("target")?,
            row.get::<i64>("subject")?.unsigned_abs() as u32,
        ),
        "role_to_give" => Delivery::GiveRole(row.get("target")?, row.get("subject")?),
        "role_to_take" => Delivery::TakeRole(row.get("target")?, row.get("subject")?),
        _ => return Err(Error::Damaged("kind")),
    };
    Ok(OutboxEntry {
        delivery,
        due: row.get("due")?,
        tried: row.maybe("tried")?,
    })
}

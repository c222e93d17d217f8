//! What falls due without a request: games at their deadlines, and places whose data has had its
//! time.

use jiff::Timestamp;

use super::saving::save_game;
use super::services::Services;
use crate::game::{Calendar, Membership, Outage, Place};
use crate::store::{Result, Tx};

/// Few enough that other places, which on SQLite share the one writer, never wait long.
const BOARDS_A_TRANSACTION: u32 = 25;

impl Services {
    /// Allows for any outage, and then settles the games that have fallen due. A request waits for
    /// this first, so it always sees the truth.
    pub(crate) async fn settle(&self, place: Place) -> Result<()> {
        // However many of the place's requests are waiting, only one at a time is in the writer's
        // queue.
        let _turn = self.settling.wait(place).await;
        loop {
            let mut tx = self.store.write(place).await?;
            let mut settings = tx.settings().await?;
            let now = self.now();
            if let Some(outage) = self.new_outage(place, &settings.calendar, now) {
                tx.extend_duels(outage);
                if let Some(days) = settings.calendar.allow_for(outage) {
                    tx.mark_stale_if_hurt_by(days);
                }
                tx.save_settings(&settings);
            }
            let has_more = settle_some(&mut tx, &settings.calendar, now).await?;
            tx.commit().await?;
            if !has_more {
                return Ok(());
            }
        }
    }

    /// One that the place has yet to allow for.
    pub(super) fn new_outage(
        &self,
        place: Place,
        calendar: &Calendar,
        now: Timestamp,
    ) -> Option<Outage> {
        calendar.new_part_of((self.outages)(place, now)?)
    }

    pub(crate) async fn recount(&self, place: Place) -> Result<()> {
        self.store.recount(place, || self.now()).await
    }

    /// Notes whether the bot is in a place, and erases the place if its time is up. That takes many
    /// small transactions, and play between any two of them stops it.
    pub(crate) async fn review_retention(&self, place: Place, is_member: bool) -> Result<()> {
        loop {
            let mut tx = self.store.write(place).await?;
            let Some(stored) = tx.retention().await? else {
                tracing::info!(guild = place.id(), "erased a place's data");
                return Ok(());
            };
            let now = self.now();
            let retention = stored.observing(is_member, now);
            if !retention.has_expired(now) {
                if stored.membership == Membership::Member && !is_member {
                    tracing::info!(
                        guild = place.id(),
                        "removed from a server; without play, its data goes in 30 days"
                    );
                }
                tx.save_retention(retention);
                return tx.commit().await;
            }
            tx.erase_some_of_place().await?;
            tx.commit().await?;
        }
    }
}

/// True if there may be more.
async fn settle_some(tx: &mut Tx, calendar: &Calendar, now: Timestamp) -> Result<bool> {
    let boards = tx.due_boards(now, BOARDS_A_TRANSACTION).await?;
    for &board in &boards {
        let Some(before) = tx.game(board).await? else {
            tx.set_aside(board);
            continue;
        };
        let mut after = before.clone().settled(now);
        save_game(tx, &before, &mut after, calendar, now).await?;
        if after == before {
            tx.clear_deadline_if_past(board, now);
        }
    }
    Ok(boards.len() == BOARDS_A_TRANSACTION as usize)
}

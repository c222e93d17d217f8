//! What falls due without a request: games at their deadlines, and places whose data has had its time.

use jiff::Timestamp;

use super::saving::save_game;
use super::services::Services;
use crate::game::{Calendar, Membership, Place};
use crate::store::{Result, Tx};

/// Settles the place's games that have fallen due. A request does this first, so it always sees the truth.
pub(crate) async fn settle_games(tx: &mut Tx, calendar: &Calendar, now: Timestamp) -> Result<()> {
    for board in tx.due_boards(now).await? {
        match tx.game(board).await? {
            Some(game) => save_game(tx, &game, &mut game.clone().settled(now), calendar, now).await?,
            None => tx.set_aside(board),
        }
    }
    Ok(())
}

impl Services {
    pub(crate) async fn settle(&self, place: Place) -> Result<()> {
        let mut tx = self.store.write(place).await?;
        let calendar = tx.settings().await?.calendar;
        settle_games(&mut tx, &calendar, self.now()).await?;
        tx.commit().await
    }

    pub(crate) async fn recount(&self, place: Place) -> Result<()> {
        self.store.recount(place, || self.now()).await
    }

    /// Notes whether the bot is in a place, and erases the place if its time is up. That takes many small
    /// transactions, and play between any two of them stops it.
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
                    tracing::info!(guild = place.id(), "removed from a server; without play, its data goes in 30 days");
                }
                tx.save_retention(retention);
                return tx.commit().await;
            }
            tx.erase_some_of_place().await?;
            tx.commit().await?;
        }
    }
}

//! Deleting a player's data: at their own request, at the owner's, and again after a restore.

use jiff::Timestamp;

use super::saving::save_game;
use crate::game::PlayerId;
use crate::store::{Result, Store};

/// Erases them everywhere, and puts them on the list that a restore reads. Returns how many places
/// had their data.
pub(crate) async fn erase_player(
    store: &Store,
    player: PlayerId,
    now: impl Fn() -> Timestamp,
) -> Result<usize> {
    // Before, in case this is cut short, and after, so that a copy made meanwhile counts as older.
    store.note_erasure(player, now()).await?;
    let places = erase_from_places(store, player, &now).await?;
    store.note_erasure(player, now()).await?;
    Ok(places)
}

/// A transaction for each place, since two locks at once could deadlock.
pub(crate) async fn erase_from_places(
    store: &Store,
    player: PlayerId,
    now: impl Fn() -> Timestamp,
) -> Result<usize> {
    let places = store.places_of(player).await?;
    for &place in &places {
        let mut tx = store.write(place).await?;
        let calendar = tx.settings().await?.calendar;
        let now = now();
        for game in tx.games_of(player).await? {
            save_game(&mut tx, &game, &mut game.abandoned(now), &calendar, now).await?;
        }
        tx.erase_player(player, calendar.daily(now), now).await?;
        tx.commit().await?;
    }
    Ok(places.len())
}

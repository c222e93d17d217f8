//! Saving a game together with what its ending brings, which its own state cannot tell: ratings, or lateness.

use jiff::Timestamp;

use crate::game::{Calendar, Duel, Game};
use crate::store::{Result, Tx};

/// Leaves `after` as it is stored.
pub(crate) async fn save_game(
    tx: &mut Tx,
    before: &Game,
    after: &mut Game,
    calendar: &Calendar,
    now: Timestamp,
) -> Result<()> {
    match after {
        _ if !before.is_unsettled() => {}
        Game::Duel(duel) => rate(tx, duel).await?,
        Game::Daily(daily) => daily.note_lateness(calendar, now),
        Game::Solo(_) | Game::Contest(_) | Game::Team(_) => {}
    }
    tx.save_game(before, after, calendar, now).await
}

async fn rate(tx: &mut Tx, duel: &mut Duel) -> Result<()> {
    if duel.may_be_rated()
        && let Some((rival, (_, at))) = duel.rival.as_ref().map(|it| it.player).zip(duel.decided())
        && let Some(meetings) = tx.meetings([duel.own.player, rival], at).await?
    {
        let ratings = [tx.rating(duel.own.player).await?, tx.rating(rival).await?];
        duel.rate(ratings.map(Option::unwrap_or_default), &meetings);
    }
    Ok(())
}

//! Saving a game together with what its ending brings, which its own state cannot tell: ratings, or
//! lateness.

use jiff::Timestamp;

use crate::game::{Calendar, Game, Unrated};
use crate::store::{Result, Tx};

/// Leaves `after` as it is stored.
pub(crate) async fn save_game(
    tx: &mut Tx,
    before: &Game,
    after: &mut Game,
    calendar: &Calendar,
    now: Timestamp,
) -> Result<()> {
    if before.is_unsettled() {
        after.follow_calendar(calendar, now);
        rate(tx, after).await?;
    }
    tx.save_game(before, after, calendar, now).await
}

async fn rate(tx: &mut Tx, game: &mut Game) -> Result<()> {
    let was_contested = game.was_contested();
    let Some(duel) = game.duel_mut() else {
        return Ok(());
    };
    let Some(([player, rival], at)) = duel.to_rate() else {
        return Ok(());
    };
    if !was_contested {
        duel.unrated = Some(Unrated::NoGuess);
    } else if let Some(meetings) = tx.meetings([player, rival], at).await? {
        let ratings = [tx.rating(player).await?, tx.rating(rival).await?];
        duel.rate(ratings.map(Option::unwrap_or_default), &meetings);
    }
    Ok(())
}

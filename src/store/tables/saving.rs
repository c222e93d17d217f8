//! Storing games, and with them whatever they add to the totals.

use jiff::Timestamp;

use super::game_row;
use crate::game::{Calendar, Game, GameId, PlayerId, Teammate};
use crate::store::access::Tx;
use crate::store::engine::error::Result;
use crate::store::engine::sql::sql;

impl Tx {
    pub(crate) fn add_game(&mut self, game: &Game) {
        for side in [game].into_iter().chain(&game.counterpart()) {
            self.queue(game_row::insert(self.place, side));
        }
        self.save_mates(game, &[]);
    }

    /// Writes whatever differs between two states of one game.
    pub(crate) async fn save_game(
        &mut self,
        before: &Game,
        after: &Game,
        calendar: &Calendar,
        now: Timestamp,
    ) -> Result<()> {
        if before.is_unsettled() && !after.is_unsettled() {
            self.finished.push(after.kind());
        }
        self.has_unjudged |= after.awaits_skill();
        self.save_seat(before, after, calendar, now).await?;
        // Boxed, or every game's save would have room for two duels.
        if let Some(pair) = before.counterpart().zip(after.counterpart()).map(Box::new) {
            self.save_seat(&pair.0, &pair.1, calendar, now).await?;
        }
        self.save_mates(after, before.mates());
        Ok(())
    }

    /// After a change of zone, which moves the end of their day.
    pub(crate) fn make_dailies_due(&mut self, now: Timestamp) {
        self.queue(sql!(
            "UPDATE games SET due = $2 WHERE place = $1 AND due > $2 AND day + 0 IS NOT NULL",
            self.place,
            now
        ));
    }

    /// Keeps a board that cannot be read, but out of the way of new games and of the scheduler.
    pub(crate) fn set_aside(&mut self, board: GameId) {
        self.queue(sql!(
            "UPDATE games SET in_hand = 0, channel = NULL, due = NULL WHERE id = $1",
            board
        ));
    }

    /// For a board that has nothing to settle, so that it cannot stay due for ever.
    pub(crate) fn clear_deadline_if_past(&mut self, board: GameId, now: Timestamp) {
        self.queue(sql!(
            "UPDATE games SET due = NULL WHERE id = $1 AND due <= $2",
            board,
            now
        ));
    }

    async fn save_seat(
        &mut self,
        before: &Game,
        after: &Game,
        calendar: &Calendar,
        now: Timestamp,
    ) -> Result<()> {
        let Some(update) = game_row::update(before, after) else {
            return Ok(());
        };
        self.queue(update);
        let Some(player) = after.player().filter(|&player| player != PlayerId::BOT) else {
            return Ok(());
        };
        let is_struck = |game: &Game| game.board().verdicts.is_struck;
        match (before.score(), after.score()) {
            (old, new) if old == new && is_struck(before) == is_struck(after) => Ok(()),
            // One that is dated earlier than now may be from before a reset.
            (None, Some((_, at))) if at < now && at <= self.counted_since(player).await? => Ok(()),
            (None, Some((score, at))) => {
                self.change_totals(player, |totals| totals.add(score, at, calendar, now))
                    .await
            }
            _ => self.recount_player(player, calendar, now).await,
        }
    }

    fn save_mates(&mut self, game: &Game, stored: &[Teammate]) {
        for mate in game.mates().iter().filter(|mate| !stored.contains(mate)) {
            self.queue(sql!(
                "INSERT INTO teammates (game, place, player, guesses, opened)
                 VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT (game, player) DO UPDATE
                 SET guesses = excluded.guesses, opened = excluded.opened",
                game.id(),
                self.place,
                mate.player,
                mate.guesses,
                mate.opened,
            ));
        }
    }
}

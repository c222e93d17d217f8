//! Storing games, and with them whatever they add to the totals.

use jiff::Timestamp;

use super::game_row;
use crate::game::{Calendar, Game, GameId, Teammate};
use crate::store::access::Tx;
use crate::store::engine::error::Result;
use crate::store::engine::sql::sql;

impl Tx {
    pub(crate) fn add_game(&mut self, game: &Game) {
        for board in [game].into_iter().chain(&game.counterpart()) {
            self.queue(game_row::insert(self.place, board));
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
        self.save_board(before, after, calendar, now).await?;
        // Boxed, or every game's save would have room for two duels.
        if let Some(pair) = before.counterpart().zip(after.counterpart()).map(Box::new) {
            self.save_board(&pair.0, &pair.1, calendar, now).await?;
        }
        self.save_mates(after, mates(before));
        Ok(())
    }

    /// After a change of zone, which moves the end of their day.
    pub(crate) fn make_dailies_due(&mut self, now: Timestamp) {
        self.queue(sql!("UPDATE games SET due = $2 WHERE place = $1 AND due > $2 AND kind = 'daily'", self.place, now));
    }

    /// Keeps a board that cannot be read, but out of the way of new games and of the scheduler.
    pub(crate) fn set_aside(&mut self, board: GameId) {
        self.queue(sql!("UPDATE games SET in_hand = 0, channel = NULL, due = NULL WHERE id = $1", board));
    }

    /// For a board that has nothing to settle, so that it cannot stay due for ever.
    pub(crate) fn clear_deadline_if_past(&mut self, board: GameId, now: Timestamp) {
        self.queue(sql!("UPDATE games SET due = NULL WHERE id = $1 AND due <= $2", board, now));
    }

    async fn save_board(&mut self, before: &Game, after: &Game, calendar: &Calendar, now: Timestamp) -> Result<()> {
        let standing = |game: &Game| {
            (game.board().state(), game.board().secret(), game.score(), game.due(), game.is_untold(), game.is_in_hand())
        };
        let progress = |game: &Game| (game.opened(), game.has_guide());
        if standing(before) != standing(after) || game_row::duel_channel(before) != game_row::duel_channel(after) {
            self.queue(game_row::update_all(after));
        } else if before.board() != after.board() || progress(before) != progress(after) {
            self.queue(game_row::update_progress(after));
        }
        let Some(player) = after.player() else { return Ok(()) };
        match (before.overdue(), after.overdue(), after.score().filter(|_| before.score().is_none())) {
            (None, Some(day), _) if after.board().started() > self.counted_since(player).await? => {
                self.change_totals(player, |totals| totals.add_overdue(day, calendar, now)).await
            }
            (Some(_), None, _) => self.recount_player(player, calendar, now).await,
            (.., Some((score, at))) => self.change_totals(player, |totals| totals.add(score, at, calendar, now)).await,
            (.., None) => Ok(()),
        }
    }

    fn save_mates(&mut self, game: &Game, stored: &[Teammate]) {
        for mate in mates(game).iter().filter(|mate| !stored.contains(mate)) {
            self.queue(sql!(
                "INSERT INTO teammates (game, place, player, guesses, opened) VALUES ($1, $2, $3, $4, $5)
                 ON CONFLICT (game, player) DO UPDATE SET guesses = excluded.guesses, opened = excluded.opened",
                game.id(),
                self.place,
                mate.player,
                mate.guesses,
                mate.opened,
            ));
        }
    }
}

fn mates(game: &Game) -> &[Teammate] {
    match game {
        Game::Team(team) => &team.mates,
        Game::Solo(_) | Game::Daily(_) | Game::Duel(_) | Game::Contest(_) => &[],
    }
}

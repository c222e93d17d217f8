//! Keeping the `totals` table equal to the fold over games.

use jiff::Timestamp;

use super::game_row::read_score;
use crate::game::{Calendar, Place, PlayerId, Ranking, Statistics, Total, Totals};
use crate::store::access::{Reader, Store, Tx};
use crate::store::engine::error::{Error, Result};
use crate::store::engine::sql::{Row, sql};

/// Small enough that a recount never holds SQLite's one writer for long.
const PLAYERS_A_TRANSACTION: u32 = 20;

/// The games that have counted for player `$2` since time `$3`.
macro_rules! counted {
    () => {
        " FROM games WHERE place = $1 AND player = $2 AND ended IS NOT NULL AND COALESCE(decided, ended) > $3
         AND struck = 0"
    };
}

impl Reader {
    pub(crate) async fn statistics(&mut self, player: PlayerId) -> Result<Statistics> {
        let query = concat!(
            "SELECT kind, mode, state, result, stakes, cost, MIN(day) AS day, MIN(points) AS points, MIN(rated) AS rated,
             late, MIN(skill) AS skill, MIN(contest) AS contest, MIN(rounds) AS rounds,
             CAST(1 AS BIGINT) AS was_guessed_in, COUNT(*) AS games",
            counted!(),
            " GROUP BY kind, mode, state, result, stakes, cost, late"
        );
        let since = self.counted_since(player).await?;
        let query = sql!(query, self.place, player, since);
        let groups = self.all(query, |row| Ok(read_score(&row)?.zip(row.maybe("games")?))).await?;
        let mut statistics = Statistics::default();
        groups.into_iter().flatten().for_each(|(score, games)| statistics.add(score, games));
        let query = "SELECT mate.guesses AS own, games.guesses FROM teammates AS mate JOIN games ON id = game
                     WHERE mate.place = $1 AND mate.player = $2 AND mate.guesses <> 0 AND state = 'won' AND ended > $3";
        let read = |row: Row| Ok((row.get("own")?, row.get::<String>("guesses")?.split(' ').count()));
        let team_wins = self.all(sql!(query, self.place, player, since), read).await?;
        team_wins.into_iter().for_each(|(own, guesses)| statistics.add_team_win(own, guesses));
        Ok(statistics)
    }

    pub(in crate::store) async fn totals(&mut self, player: PlayerId) -> Result<Totals> {
        let query = "SELECT track, slot, start, games, total, solved, skill, judged, rating FROM totals WHERE player = $2 AND place = $1";
        let read = |row: Row| {
            let total = Total {
                start: row.get("start")?,
                games: row.get("games")?,
                total: row.get("total")?,
                solved: row.get("solved")?,
                skill: row.get("skill")?,
                judged: row.get("judged")?,
                rating: row.maybe("rating")?,
            };
            Ok((Ranking { track: row.get("track")?, slot: row.get("slot")? }, total))
        };
        Ok(Totals(self.all(sql!(query, self.place, player), read).await?.into_iter().collect()))
    }

    /// The player's totals from their games alone.
    pub(in crate::store) async fn fold(
        &mut self,
        player: PlayerId,
        calendar: &Calendar,
        now: Timestamp,
    ) -> Result<Totals> {
        let query = concat!(
            "SELECT kind, mode, state, result, stakes, rated, cost, day, points, late, skill, contest, rounds,
             CAST(LENGTH(guesses) AS BIGINT) AS was_guessed_in, COALESCE(decided, ended) AS at",
            counted!(),
            " ORDER BY at, duel"
        );
        let since = self.counted_since(player).await?;
        let query = sql!(query, self.place, player, since);
        let scores = self.all(query, |row| Ok(read_score(&row)?.zip(row.maybe::<Timestamp>("at")?))).await?;
        let mut totals = Totals::default();
        scores.into_iter().flatten().for_each(|(score, at)| totals.add(score, at, calendar, now));
        let overdue = "SELECT day FROM games WHERE place = $1 AND player = $2 AND in_hand = 1 AND kind = 'daily'
                       AND state = 'playing' AND late = 1 AND started > $3";
        if let Some(day) = self.first(sql!(overdue, self.place, player, since), |row| row.get("day")).await? {
            totals.add_overdue(day, calendar, now);
        }
        Ok(totals)
    }
}

impl Tx {
    /// Leaves one player's totals, or everyone's, to be rebuilt by [`Store::recount`].
    pub(crate) fn mark_stale(&mut self, player: Option<PlayerId>) {
        let update = "UPDATE players SET stale = 1 WHERE place = $1 AND player = COALESCE($2, player)";
        self.queue(sql!(update, self.place, player));
        self.has_stale_totals = true;
    }

    pub(super) async fn change_totals(&mut self, player: PlayerId, change: impl FnOnce(&mut Totals)) -> Result<()> {
        let before = self.totals(player).await?;
        let mut changed = before.clone();
        change(&mut changed);
        changed.0.retain(|ranking, total| before.0.get(ranking) != Some(total));
        self.save_totals(player, changed);
        Ok(())
    }

    fn save_totals(&mut self, player: PlayerId, totals: Totals) {
        if totals.0.is_empty() {
            return;
        }
        let mut insert = sql!(
            "INSERT INTO totals (place, player, track, slot, start, games, total, solved, skill, judged, rating, score)"
        );
        for (index, (Ranking { track, slot }, row)) in totals.0.into_iter().enumerate() {
            let (Total { start, games, total, solved, skill, judged, rating }, score) = (row, row.sort_key(track));
            let row = sql!(
                "($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12)",
                self.place,
                player,
                track,
                slot,
                start,
                games,
                total,
                solved,
                skill,
                judged,
                rating,
                score
            );
            insert.append(if index == 0 { " VALUES " } else { ", " }, row);
        }
        let replace = "ON CONFLICT (player, place, track, slot) DO UPDATE
                       SET start = excluded.start, games = excluded.games, total = excluded.total,
                       solved = excluded.solved, skill = excluded.skill, judged = excluded.judged, rating = excluded.rating,
                       score = excluded.score";
        insert.append(" ", sql!(replace));
        self.queue(insert);
    }

    pub(crate) async fn recount_player(&mut self, player: PlayerId, calendar: &Calendar, now: Timestamp) -> Result<()> {
        match self.fold(player, calendar, now).await {
            Ok(totals) => {
                self.queue(sql!("DELETE FROM totals WHERE player = $2 AND place = $1", self.place, player));
                self.save_totals(player, totals);
            }
            Err(error @ Error::Damaged(_)) => {
                tracing::error!(place = self.place, "a player was not recounted: {error}")
            }
            Err(error) => return Err(error),
        }
        self.queue(sql!("UPDATE players SET stale = 0 WHERE player = $2 AND place = $1", self.place, player));
        Ok(())
    }

    /// False once there are no stale players left.
    async fn recount_some(&mut self, now: impl Fn() -> Timestamp) -> Result<bool> {
        let query = sql!(
            "SELECT player FROM players WHERE place = $1 AND stale = 1 LIMIT $2",
            self.place,
            PLAYERS_A_TRANSACTION
        );
        let players: Vec<PlayerId> = self.all(query, |row| row.get("player")).await?;
        let (calendar, now) = (self.settings().await?.calendar, now());
        for &player in &players {
            self.recount_player(player, &calendar, now).await?;
        }
        Ok(players.len() == PLAYERS_A_TRANSACTION as usize)
    }
}

impl Store {
    /// Rebuilds the totals of the place's stale players, a few in each transaction.
    pub(crate) async fn recount(&self, place: Place, now: impl Fn() -> Timestamp) -> Result<()> {
        loop {
            let mut tx = self.write(place).await?;
            let has_more = tx.recount_some(&now).await?;
            tx.commit().await?;
            if !has_more {
                return Ok(());
            }
        }
    }
}

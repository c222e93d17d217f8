//! Keeping the `totals` table equal to the fold over scores.

use jiff::Timestamp;

use super::game_row::score_unless_damaged;
use crate::game::{Calendar, Place, PlayerId, Ranking, Score, Statistics, Total, Totals};
use crate::store::access::{Reader, Store, Tx};
use crate::store::engine::error::{Error, Result};
use crate::store::engine::sql::{Column, Row, Statement, sql};

/// Small enough that a recount never holds SQLite's one writer for long.
const PLAYERS_A_TRANSACTION: u32 = 20;

/// The scores that have counted for player `$2` since time `$3`.
macro_rules! counted {
    () => {
        " FROM games WHERE place = $1 AND player = $2 AND scored > $3 AND struck = 0"
    };
}

pub(in crate::store) const SCORES: &str =
    concat!("SELECT score, scored", counted!(), " ORDER BY scored, pair");

impl Reader {
    pub(crate) async fn statistics(&mut self, player: PlayerId) -> Result<Statistics> {
        let since = self.counted_since(player).await?;
        let mut statistics = Statistics::default();

        let own = concat!(
            "SELECT score, COUNT(*) AS games",
            counted!(),
            " GROUP BY score"
        );
        for (score, games) in self
            .scores_with(sql!(own, self.place, player, since), "games")
            .await?
        {
            statistics.add(score, games);
        }

        let shared = "SELECT score, guesses FROM teammates AS mate JOIN games ON id = game
                      WHERE mate.place = $1 AND mate.player = $2 AND scored > $3";
        let shared = sql!(shared, self.place, player, since);
        for (score, own_guesses) in self.scores_with(shared, "guesses").await? {
            statistics.add_shared(score, own_guesses);
        }
        Ok(statistics)
    }

    /// Each score that can be read, with another of its row's columns.
    async fn scores_with<T: Column + Send>(
        &mut self,
        query: Statement,
        column: &'static str,
    ) -> Result<Vec<(Score, T)>> {
        let read = |row: Row| Ok(score_unless_damaged(&row).zip(row.maybe(column)?));
        Ok(self.all(query, read).await?.into_iter().flatten().collect())
    }

    pub(in crate::store) async fn totals(&mut self, player: PlayerId) -> Result<Totals> {
        let query = "SELECT track, slot, start, games, total, solved, skill, judged, rating
                     FROM totals WHERE player = $2 AND place = $1";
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
            Ok((
                Ranking {
                    track: row.get("track")?,
                    slot: row.get("slot")?,
                },
                total,
            ))
        };
        Ok(Totals(
            self.all(sql!(query, self.place, player), read)
                .await?
                .into_iter()
                .collect(),
        ))
    }

    /// The player's totals from their scores alone.
    pub(in crate::store) async fn fold(
        &mut self,
        player: PlayerId,
        calendar: &Calendar,
        now: Timestamp,
    ) -> Result<Totals> {
        let since = self.counted_since(player).await?;
        let mut totals = Totals::default();
        let scores = sql!(SCORES, self.place, player, since);
        for (score, at) in self.scores_with(scores, "scored").await? {
            totals.add(score, at, calendar, now);
        }
        Ok(totals)
    }
}

impl Tx {
    /// Leaves one player's totals, or everyone's, to be rebuilt by [`Store::recount`].
    pub(crate) fn mark_stale(&mut self, player: Option<PlayerId>) {
        let update =
            "UPDATE players SET stale = 1 WHERE place = $1 AND player = COALESCE($2, player)";
        self.queue(sql!(update, self.place, player));
        self.has_stale_totals = true;
    }

    pub(super) async fn change_totals(
        &mut self,
        player: PlayerId,
        change: impl FnOnce(&mut Totals),
    ) -> Result<()> {
        let before = self.totals(player).await?;
        let mut changed = before.clone();
        change(&mut changed);
        changed
            .0
            .retain(|ranking, total| before.0.get(ranking) != Some(total));
        self.save_totals(player, changed);
        Ok(())
    }

    fn save_totals(&mut self, player: PlayerId, totals: Totals) {
        if totals.0.is_empty() {
            return;
        }
        let mut insert = sql!(
            "INSERT INTO totals (place, player, track, slot, start, games, total, solved, skill,
             judged, rating, score)"
        );
        for (index, (Ranking { track, slot }, row)) in totals.0.into_iter().enumerate() {
            let Total {
                start,
                games,
                total,
                solved,
                skill,
                judged,
                rating,
            } = row;
            let score = row.sort_key(track);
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
                       SET start = excluded.start, games = excluded.games,
                       total = excluded.total,
                       solved = excluded.solved, skill = excluded.skill, judged = excluded.judged,
                       rating = excluded.rating,
                       score = excluded.score";
        insert.append(" ", sql!(replace));
        self.queue(insert);
    }

    pub(super) async fn recount_player(
        &mut self,
        player: PlayerId,
        calendar: &Calendar,
        now: Timestamp,
    ) -> Result<()> {
        match self.fold(player, calendar, now).await {
            Ok(totals) => {
                self.queue(sql!(
                    "DELETE FROM totals WHERE player = $2 AND place = $1",
                    self.place,
                    player
                ));
                self.save_totals(player, totals);
            }
            Err(error @ Error::Damaged(_)) => {
                tracing::error!(place = self.place, "a player was not recounted: {error}")
            }
            Err(error) => return Err(error),
        }
        self.queue(sql!(
            "UPDATE players SET stale = 0 WHERE player = $2 AND place = $1",
            self.place,
            player
        ));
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
        let calendar = self.settings().await?.calendar;
        let now = now();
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

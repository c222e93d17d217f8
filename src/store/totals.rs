//! Keeping the `totals` table equal to the fold over games.

use std::fmt::Write;

use sqlx::{AssertSqlSafe, Row};

use super::columns::Columns;
use super::tally::{Finished, Tally, Total};
use super::{Board, Calendar, Day, GuildId, PlayerId, Result, Session, Store, bounded};

/// Small enough that a recount never holds SQLite's one writer for long.
const PLAYERS_A_TRANSACTION: i64 = 20;

impl Session {
    pub(super) async fn add_to_totals(&mut self, player: PlayerId, game: &Finished, calendar: &Calendar) -> Result<()> {
        let before = self.tally(player).await?;
        let mut changed = before.clone();
        changed.add(game, calendar);
        changed.0.retain(|board, total| before.0.get(board) != Some(total));
        self.save_tally(player, &changed).await
    }

    /// Leaves one player's totals, or everyone's, to be rebuilt by [`Store::recount`].
    pub(crate) async fn mark_stale(&mut self, player: Option<PlayerId>) -> Result<()> {
        let query = sqlx::query("UPDATE players SET stale = 1 WHERE guild = $1 AND player = COALESCE($2, player)");
        query.bind(self.guild).bind(player).execute(self.writer()?).await.map(drop)
    }

    pub(super) async fn tally(&mut self, player: PlayerId) -> Result<Tally> {
        let query =
            sqlx::query("SELECT track, period, start, games, total FROM totals WHERE player = $2 AND guild = $1");
        let mut tally = Tally::default();
        for row in query.bind(self.guild).bind(player).fetch_all(self.reader().await?).await? {
            let total =
                Total { start: row.try_get("start")?, games: row.try_get("games")?, total: row.try_get("total")? };
            tally.0.insert(Board { track: row.parsed("track")?, period: row.parsed("period")? }, total);
        }
        Ok(tally)
    }

    /// The player's totals from their games alone.
    pub(super) async fn fold_games(&mut self, player: PlayerId, calendar: &Calendar) -> Result<Tally> {
        let since = self.counted_since(player).await?;
        let query = sqlx::query(
            "SELECT kind, mode, round, result, cost, points, ended FROM games
             WHERE guild = $1 AND player = $2 AND ended > $3 ORDER BY ended",
        );
        let mut tally = Tally::default();
        for row in query.bind(self.guild).bind(player).bind(since).fetch_all(self.reader().await?).await? {
            let game = Finished {
                kind: row.parsed("kind")?,
                mode: row.parsed("mode")?,
                day: row.try_get::<Option<Day>, _>("round")?.unwrap_or_default(),
                result: row.parsed_or_null("result")?,
                cost: row.try_get("cost")?,
                points: row.try_get("points")?,
                ended: row.time("ended")?,
            };
            tally.add(&game, calendar);
        }
        Ok(tally)
    }

    async fn save_tally(&mut self, player: PlayerId, tally: &Tally) -> Result<()> {
        if tally.0.is_empty() {
            return Ok(());
        }
        let mut sql =
            String::from("INSERT INTO totals (guild, player, track, period, start, games, total, score) VALUES");
        for row in 0..tally.0.len() {
            let [a, b, c, d, e, f] = std::array::from_fn(|column| 3 + 6 * row + column);
            let _ = write!(sql, "{} ($1, $2, ${a}, ${b}, ${c}, ${d}, ${e}, ${f})", if row > 0 { "," } else { "" });
        }
        sql += " ON CONFLICT (player, guild, track, period) DO UPDATE
                 SET start = excluded.start, games = excluded.games, total = excluded.total, score = excluded.score";
        let mut query = sqlx::query(AssertSqlSafe(sql)).bind(self.guild).bind(player);
        for (board, row) in &tally.0 {
            query = query.bind(<&str>::from(board.track)).bind(<&str>::from(board.period));
            query = query.bind(row.start).bind(row.games).bind(row.total).bind(row.score(board.track));
        }
        query.execute(self.writer()?).await.map(drop)
    }

    async fn recount_player(&mut self, player: PlayerId, calendar: &Calendar) -> Result<()> {
        let tally = self.fold_games(player, calendar).await?;
        for sql in [
            "DELETE FROM totals WHERE player = $2 AND guild = $1",
            "UPDATE players SET stale = 0 WHERE player = $2 AND guild = $1",
        ] {
            sqlx::query(sql).bind(self.guild).bind(player).execute(self.writer()?).await?;
        }
        self.save_tally(player, &tally).await
    }
}

impl Store {
    /// Rebuilds the totals of the server's stale players, a few in each transaction.
    pub(crate) async fn recount(&self, guild: GuildId) -> Result<()> {
        while bounded(self.recount_some(guild)).await? {}
        Ok(())
    }

    /// False once there are none left.
    async fn recount_some(&self, guild: GuildId) -> Result<bool> {
        let mut session = self.write(guild).await?;
        let query = sqlx::query_scalar("SELECT player FROM players WHERE guild = $1 AND stale = 1 LIMIT $2");
        let players: Vec<PlayerId> = query.bind(guild).bind(PLAYERS_A_TRANSACTION).fetch_all(session.writer()?).await?;
        let (settings, _) = session.guild_and_name(None).await?;
        for &player in &players {
            session.recount_player(player, &settings.calendar).await?;
        }
        session.commit().await?;
        Ok(players.len() == PLAYERS_A_TRANSACTION as usize)
    }

    /// Servers whose recount was interrupted, or is under way.
    pub(crate) async fn stale_guilds(&self) -> Result<Vec<GuildId>> {
        sqlx::query_scalar("SELECT DISTINCT guild FROM players WHERE stale = 1").fetch_all(&self.readers).await
    }
}

//! Erasing a player, a server, and rows that have outlived their use.

use jiff::{SignedDuration, Timestamp};

use super::{Challenge, Day, GuildId, PlayerId, Result, Session, Store};

/// Well past the 15 minutes for which an interaction or a `Confirm` is good.
const SEEN_LIFE: SignedDuration = SignedDuration::from_hours(1);
const MARK_LIFE: SignedDuration = SignedDuration::from_hours(48);

impl Session {
    /// Leaves only rows that others share, made anonymous, and a mark if today's daily was opened.
    pub(crate) async fn erase_player(&mut self, player: PlayerId, today: Day, now: Timestamp) -> Result<()> {
        let mark = sqlx::query(
            "INSERT INTO daily_marks (guild, player, day, at) SELECT guild, player, round, $4 FROM games
             WHERE round = $3 AND guild = $1 AND player = $2 AND kind = 'daily'",
        );
        mark.bind(self.guild).bind(player).bind(today).bind(now.as_microsecond()).execute(self.writer()?).await?;
        for sql in [
            "UPDATE games SET player = NULL WHERE guild = $1 AND player = $2 AND kind = 'team'",
            "UPDATE actions SET actor = NULL WHERE guild = $1 AND actor = $2",
            "UPDATE actions SET target = NULL WHERE guild = $1 AND target = $2",
            "DELETE FROM players WHERE guild = $1 AND player = $2",
        ] {
            sqlx::query(sql).bind(self.guild).bind(player).execute(self.writer()?).await?;
        }
        Ok(())
    }
}

impl Store {
    /// Erases a server that the bot left before `cutoff`, a little in each transaction.
    pub(crate) async fn erase_guild(&self, guild: GuildId, cutoff: Timestamp) -> Result<()> {
        for sql in [
            "DELETE FROM players WHERE guild = $1 AND player IN
             (SELECT player FROM players JOIN guilds ON id = guild WHERE guild = $1 AND left_at <= $2 LIMIT 10)",
            "DELETE FROM guilds WHERE id = $1 AND left_at <= $2",
        ] {
            self.delete_all(guild, sql, &[guild.0, cutoff.as_microsecond()]).await?;
        }
        Ok(())
    }

    pub(crate) async fn erase_expired(&self, now: Timestamp) -> Result<()> {
        for (sql, life) in [
            ("DELETE FROM seen WHERE id IN (SELECT id FROM seen WHERE at <= $1 LIMIT 2000)", SEEN_LIFE),
            ("DELETE FROM daily_marks WHERE at <= $1", MARK_LIFE),
            ("DELETE FROM challenges WHERE at <= $1", Challenge::LIFE),
        ] {
            self.delete_all(GuildId::NONE, sql, &[(now - life).as_microsecond()]).await?;
        }
        Ok(())
    }

    /// Repeats a statement, in a transaction each time, until it finds nothing.
    async fn delete_all(&self, lock: GuildId, sql: &'static str, arguments: &[i64]) -> Result<()> {
        loop {
            let mut session = self.write(lock).await?;
            let query = arguments.iter().fold(sqlx::query(sql), |query, argument| query.bind(argument));
            let deleted = query.execute(session.writer()?).await?.rows_affected();
            session.commit().await?;
            if deleted == 0 {
                return Ok(());
            }
        }
    }
}

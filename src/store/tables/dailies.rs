//! Each day's secret, and the attempts of those who have deleted their data.

use jiff::Timestamp;

use super::marks::Mark;
use crate::game::{Code, Day, Mode, PlayerId};
use crate::store::access::{Reader, Tx};
use crate::store::engine::error::{Error, Result};
use crate::store::engine::sql::{Row, sql};

impl Reader {
    /// The days on which someone whose scores still count solved the daily, latest first.
    pub(crate) async fn days_solved(&mut self) -> Result<Vec<Day>> {
        let query = "SELECT day FROM dailies WHERE place = $1 AND EXISTS (
            SELECT 1 FROM games
            WHERE place = $1 AND day = dailies.day AND result = 'won' AND struck = 0
            AND player NOT IN (SELECT player FROM blocks WHERE place = $1)
            AND NOT EXISTS (
                SELECT 1 FROM actions WHERE place = $1 AND at >= scored AND undone = 0
                AND (kind = 'reset_all_scores' OR kind = 'reset_scores' AND target = player)
            )
        ) ORDER BY day DESC";
        self.all(sql!(query, self.place), |row| row.get("day"))
            .await
    }

    /// Whether the player opened this daily and then deleted their data.
    pub(crate) async fn has_daily_mark(
        &mut self,
        player: PlayerId,
        day: Day,
        now: Timestamp,
    ) -> Result<bool> {
        self.has_mark(player, Mark::Attempt(day), now).await
    }
}

impl Tx {
    /// The day's mode and secret, which are these if nobody has opened it yet.
    pub(crate) async fn daily_secret(
        &mut self,
        day: Day,
        mode: Mode,
        drawn: Code,
    ) -> Result<(Mode, Code)> {
        let insert = "INSERT INTO dailies (place, day, mode, secret) VALUES ($1, $2, $3, $4)
                      ON CONFLICT DO NOTHING";
        self.queue(sql!(
            insert,
            self.place,
            day,
            mode,
            mode.rules().digits(drawn)
        ));
        let query = sql!(
            "SELECT mode, secret FROM dailies WHERE place = $1 AND day = $2",
            self.place,
            day
        );
        let read = |row: Row| {
            let mode: Mode = row.get("mode")?;
            let secret = mode
                .rules()
                .code_of(row.get::<String>("secret")?.as_bytes());
            Ok(Some(mode).zip(secret))
        };
        self.first(query, read)
            .await?
            .flatten()
            .ok_or(Error::Damaged("secret"))
    }
}

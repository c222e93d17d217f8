//! Each day's secret, and the attempts of those who have deleted their data.

use jiff::Timestamp;

use super::marks::Mark;
use crate::game::formats::Daily;
use crate::game::{Code, Day, PlayerId};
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
    /// The day's secret, which is `drawn` if nobody has opened it yet.
    pub(crate) async fn daily_secret(&mut self, day: Day, drawn: Code) -> Result<Code> {
        let insert =
            "INSERT INTO dailies (place, day, secret) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        self.queue(sql!(insert, self.place, day, Daily::RULES.digits(drawn)));
        let query = sql!(
            "SELECT secret FROM dailies WHERE place = $1 AND day = $2",
            self.place,
            day
        );
        let read = |row: Row| Ok(Daily::RULES.code_of(row.get::<String>("secret")?.as_bytes()));
        self.first(query, read)
            .await?
            .flatten()
            .ok_or(Error::Damaged("secret"))
    }
}

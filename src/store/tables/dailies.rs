//! Each day's secret, and the attempts of those who have deleted their data.

use crate::game::{Code, Daily, Day, PlayerId};
use crate::store::access::{Reader, Tx};
use crate::store::engine::error::{Error, Result};
use crate::store::engine::sql::{Row, sql};

impl Reader {
    /// Whether the player opened this daily and then deleted their data.
    pub(crate) async fn has_daily_mark(&mut self, player: PlayerId, day: Day) -> Result<bool> {
        let query = "SELECT 1 FROM daily_marks WHERE place = $1 AND player = $2 AND day = $3";
        self.exists(sql!(query, self.place, player, day)).await
    }
}

impl Tx {
    /// The day's secret, which is `drawn` if nobody has opened it yet.
    pub(crate) async fn daily_secret(&mut self, day: Day, drawn: Code) -> Result<Code> {
        let insert = "INSERT INTO dailies (place, day, secret) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING";
        self.queue(sql!(insert, self.place, day, Daily::RULES.digits(drawn)));
        let query = sql!("SELECT secret FROM dailies WHERE place = $1 AND day = $2", self.place, day);
        let read = |row: Row| Ok(Daily::RULES.code_of(row.get::<String>("secret")?.as_bytes()));
        self.first(query, read).await?.flatten().ok_or(Error::Damaged("secret"))
    }
}

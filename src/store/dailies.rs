//! Each day's secret, and who has used their attempt at it.

use super::columns::unreadable;
use super::games::select_games;
use super::{Day, Game, PlayerId, Result, Session};
use crate::game::{Code, Rules};

impl Session {
    /// The day's secret, which is `drawn` if nobody has opened it yet.
    pub(crate) async fn daily_secret(&mut self, day: Day, rules: Rules, drawn: Code) -> Result<Code> {
        let query = sqlx::query_scalar(
            "INSERT INTO dailies (guild, day, secret) VALUES ($1, $2, $3)
             ON CONFLICT (guild, day) DO UPDATE SET secret = dailies.secret RETURNING secret",
        );
        let query = query.bind(self.guild).bind(day).bind(rules.digits(drawn));
        let secret: String = query.fetch_one(self.writer()?).await?;
        rules.read(&secret).map_err(|_| unreadable("secret"))
    }

    pub(crate) async fn daily_game(&mut self, player: PlayerId, day: Day) -> Result<Option<Game>> {
        let query = sqlx::query_as(select_games!("WHERE round = $3 AND guild = $1 AND player = $2 AND kind = 'daily'"));
        query.bind(self.guild).bind(player).bind(day).fetch_optional(self.reader().await?).await
    }

    /// Whether the player opened this daily and then deleted their data.
    pub(crate) async fn has_daily_mark(&mut self, player: PlayerId, day: Day) -> Result<bool> {
        let query = sqlx::query("SELECT 1 FROM daily_marks WHERE guild = $1 AND player = $2 AND day = $3");
        Ok(query.bind(self.guild).bind(player).bind(day).fetch_optional(self.reader().await?).await?.is_some())
    }
}

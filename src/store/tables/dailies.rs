//! Each day's secret, and the attempts of those who have deleted their data.

use jiff::Timestamp;

use super::games::still_counts;
use super::marks::Mark;
use crate::game::formats::DailyCode;
use crate::game::{Code, Day, Mode, PlayerId};
use crate::store::access::{Reader, Tx};
use crate::store::engine::error::{Error, Result};
use crate::store::engine::sql::{Row, sql};

macro_rules! select_codes {
    ($which:literal) => {
        concat!(
            "SELECT day, number, mode, secret, par FROM dailies WHERE place = $1 ",
            $which
        )
    };
}

impl Reader {
    /// The days on which someone whose scores still count solved the daily, latest first.
    pub(crate) async fn days_solved(&mut self) -> Result<Vec<Day>> {
        let query = concat!(
            "SELECT day FROM dailies WHERE place = $1 AND EXISTS (
             SELECT 1 FROM games WHERE place = $1 AND day = dailies.day AND result = 'won' AND ",
            still_counts!(),
            ") ORDER BY day DESC"
        );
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

    /// `None` if nobody has opened that day's.
    pub(crate) async fn daily_code(&mut self, day: Day) -> Result<Option<DailyCode>> {
        let query = select_codes!("AND day = $2");
        self.first(sql!(query, self.place, day), read_code).await
    }

    pub(crate) async fn daily_code_numbered(&mut self, number: u32) -> Result<Option<DailyCode>> {
        let query = select_codes!("AND number = $2");
        self.first(sql!(query, self.place, number), read_code).await
    }

    pub(crate) async fn dailies_so_far(&mut self) -> Result<u32> {
        let query = "SELECT COUNT(*) AS days FROM dailies WHERE place = $1";
        let days = self.first(sql!(query, self.place), |row| row.get("days"));
        Ok(days.await?.unwrap_or_default())
    }

    /// The latest before `today` that the player has never opened, of those whose numbers begin
    /// with these digits.
    pub(crate) async fn dailies_left(
        &mut self,
        player: PlayerId,
        today: Day,
        digits: &str,
        most: u32,
    ) -> Result<Vec<(u32, Day)>> {
        let query = "SELECT number, day FROM dailies
            WHERE place = $1 AND day < $3 AND CAST(number AS TEXT) LIKE $4
            AND NOT EXISTS (SELECT 1 FROM games WHERE place = $1 AND day = dailies.day AND player = $2)
            AND NOT EXISTS (SELECT 1 FROM games WHERE place = $1 AND source = number AND player = $2)
            ORDER BY day DESC LIMIT $5";
        let query = sql!(query, self.place, player, today, format!("{digits}%"), most);
        self.all(query, |row| Ok((row.get("number")?, row.get("day")?)))
            .await
    }
}

impl Tx {
    pub(crate) fn add_daily_code(&mut self, code: DailyCode) {
        self.queue(sql!(
            "INSERT INTO dailies (place, day, number, mode, secret, par) VALUES ($1, $2, $3, $4, $5, $6)",
            self.place,
            code.day,
            code.number,
            code.mode,
            code.mode.rules().digits(code.secret),
            code.par
        ));
    }
}

fn read_code(row: Row) -> Result<DailyCode> {
    let (mode, secret) = read_secret(&row)?;
    Ok(DailyCode {
        day: row.get("day")?,
        number: row.get("number")?,
        mode,
        secret,
        par: row.maybe("par")?,
    })
}

/// From the columns `mode` and `secret`.
pub(super) fn read_secret(row: &Row) -> Result<(Mode, Code)> {
    let mode: Mode = row.get("mode")?;
    let secret = mode
        .rules()
        .code_of(row.get::<String>("secret")?.as_bytes());
    Ok((mode, secret.ok_or(Error::Damaged("secret"))?))
}

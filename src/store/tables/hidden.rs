//! Hidden codes, and how their players did.

use jiff::Timestamp;

use super::dailies::read_secret;
use super::game_row::score_unless_damaged;
use super::games::still_counts;
use super::marks::Mark;
use crate::game::formats::HiddenCode;
use crate::game::{GameId, PlayerId, Score};
use crate::store::access::{Reader, Tx};
use crate::store::engine::error::Result;
use crate::store::engine::sql::{Row, sql};

macro_rules! select_codes {
    ($which:literal) => {
        concat!(
            "SELECT id, setter, mode, secret, to_beat, closes FROM hidden_codes WHERE place = $1 ",
            $which
        )
    };
}

impl Reader {
    pub(crate) async fn hidden_code(&mut self, id: GameId) -> Result<Option<HiddenCode>> {
        let query = select_codes!("AND id = $2");
        self.first(sql!(query, self.place, id), read_code).await
    }

    /// One player's, or everyone's, that close after this time.
    pub(crate) async fn hidden_codes(
        &mut self,
        setter: Option<PlayerId>,
        after: Timestamp,
    ) -> Result<Vec<HiddenCode>> {
        let query = match setter {
            Some(setter) => sql!(
                select_codes!("AND setter = $2 AND closes > $3 ORDER BY closes"),
                self.place,
                setter,
                after
            ),
            None => sql!(
                select_codes!("AND closes > $2 ORDER BY closes"),
                self.place,
                after
            ),
        };
        self.all(query, read_code).await
    }

    /// Each who has finished, earliest first, with their guesses if they found it.
    pub(crate) async fn hidden_results(
        &mut self,
        code: GameId,
    ) -> Result<Vec<(PlayerId, Option<u32>)>> {
        let query = concat!(
            "SELECT player, score FROM games WHERE place = $1 AND source = $2 AND score IS NOT NULL AND ",
            still_counts!(),
            " ORDER BY ended, id"
        );
        let read = |row: Row| match score_unless_damaged(&row) {
            Some(Score::Hidden { guesses }) => Ok(Some((row.get("player")?, guesses))),
            _ => Ok(None),
        };
        let query = sql!(query, self.place, code);
        Ok(self.all(query, read).await?.into_iter().flatten().collect())
    }

    /// Whether the player tried this code and then deleted their data.
    pub(crate) async fn has_hidden_mark(
        &mut self,
        player: PlayerId,
        code: GameId,
        now: Timestamp,
    ) -> Result<bool> {
        self.has_mark(player, Mark::Hidden(code), now).await
    }
}

impl Tx {
    pub(crate) fn add_hidden_code(&mut self, code: &HiddenCode) {
        self.queue(sql!(
            "INSERT INTO hidden_codes (id, place, setter, mode, secret, to_beat, closes)
             VALUES ($1, $2, $3, $4, $5, $6, $7)",
            code.id,
            self.place,
            code.setter,
            code.mode,
            code.mode.rules().digits(code.secret),
            code.to_beat,
            code.closes
        ));
    }

    /// Closes one player's open codes, or everyone's, with the games at them. Returns how many
    /// codes there were.
    pub(crate) async fn close_hidden_codes(
        &mut self,
        setter: Option<PlayerId>,
        now: Timestamp,
    ) -> Result<usize> {
        let codes = self.hidden_codes(setter, now).await?;
        let calendar = self.settings().await?.calendar;
        for code in &codes {
            self.queue(sql!(
                "UPDATE hidden_codes SET closes = $2 WHERE id = $1",
                code.id,
                now
            ));
            for before in self.tries_at(code.id.0).await? {
                let mut after = before.clone();
                after.close_early(now);
                self.save_game(&before, &after, &calendar, now).await?;
            }
        }
        Ok(codes.len())
    }
}

fn read_code(row: Row) -> Result<HiddenCode> {
    let (mode, secret) = read_secret(&row)?;
    Ok(HiddenCode {
        id: row.get("id")?,
        setter: row.maybe("setter")?,
        mode,
        secret,
        to_beat: row.maybe("to_beat")?,
        closes: row.get("closes")?,
    })
}

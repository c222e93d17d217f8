//! What has passed between two players, and the ratings that come of it.

use jiff::Timestamp;

use super::game_row::score_unless_damaged;
use super::marks::Mark;
use crate::game::{Meetings, PlayerId, Rating, Tally};
use crate::store::access::Reader;
use crate::store::engine::error::Result;
use crate::store::engine::sql::sql;

/// Player `$2`'s sides of duels against `$3`.
macro_rules! meetings {
    () => {
        " FROM games AS own JOIN games AS theirs ON theirs.pair = own.pair
         AND theirs.id <> own.id
         WHERE own.place = $1 AND own.player = $2 AND own.pair IS NOT NULL
         AND theirs.player + 0 = $3"
    };
}

pub(in crate::store) const RECORD: &str = concat!(
    "SELECT own.result, COUNT(*) AS games",
    meetings!(),
    " AND own.scored > $4 AND own.result IS NOT NULL AND own.struck = 0 GROUP BY own.result"
);

impl Reader {
    /// The player's results against another, since their scores were last reset.
    pub(crate) async fn record_against(
        &mut self,
        player: PlayerId,
        rival: PlayerId,
    ) -> Result<Tally> {
        let query = sql!(
            RECORD,
            self.place,
            player,
            rival,
            self.counted_since(player).await?
        );
        let mut tally = Tally::default();
        let results = self
            .all(query, |row| Ok((row.get("result")?, row.get("games")?)))
            .await?;
        results
            .into_iter()
            .for_each(|(result, games)| tally.add(result, games));
        Ok(tally)
    }

    /// `None` until their first rated duel.
    pub(crate) async fn rating(&mut self, player: PlayerId) -> Result<Option<Rating>> {
        Ok(self.totals(player).await?.rating())
    }

    /// As they stand at one time. `None` unless the two have a duel stored.
    pub(crate) async fn meetings(
        &mut self,
        [player, rival]: [PlayerId; 2],
        at: Timestamp,
    ) -> Result<Option<Meetings>> {
        let first = sql!(
            concat!("SELECT MIN(own.pair) AS first", meetings!()),
            self.place,
            player,
            rival
        );
        let Some(first) = self.first(first, |row| row.maybe("first")).await?.flatten() else {
            return Ok(None);
        };
        let lately = concat!("SELECT own.score", meetings!(), " AND own.scored > $4");
        let lately = sql!(lately, self.place, player, rival, at - Meetings::DAY);
        let scores = self
            .all(lately, |row| Ok(score_unless_damaged(&row)))
            .await?;
        Ok(Some(Meetings {
            first,
            rated_lately: scores
                .iter()
                .flatten()
                .filter(|score| score.is_rated())
                .count() as u32,
            is_one_back_from_deletion: self.has_mark(player, Mark::Rated, at).await?
                || self.has_mark(rival, Mark::Rated, at).await?,
        }))
    }
}

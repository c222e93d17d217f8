//! What has passed between two players, and the ratings that come of it.

use jiff::Timestamp;

use crate::game::{Meetings, PlayerId, Rating, Tally};
use crate::store::access::Reader;
use crate::store::engine::error::Result;
use crate::store::engine::sql::{Row, sql};

/// Player `$2`'s sides of duels against `$3`.
macro_rules! meetings {
    () => {
        " FROM games AS own JOIN games AS theirs ON theirs.duel = own.duel AND theirs.id <> own.id
         WHERE own.place = $1 AND own.player = $2 AND own.duel IS NOT NULL AND theirs.player + 0 = $3"
    };
}

pub(in crate::store) const RECORD: &str = concat!(
    "SELECT own.result, COUNT(*) AS games",
    meetings!(),
    " AND own.decided > $4 AND own.struck = 0 GROUP BY own.result"
);

impl Reader {
    /// The player's results against another, since their scores were last reset.
    pub(crate) async fn record_against(&mut self, player: PlayerId, rival: PlayerId) -> Result<Tally> {
        let query = sql!(RECORD, self.place, player, rival, self.counted_since(player).await?);
        let mut tally = Tally::default();
        let results = self.all(query, |row| Ok((row.get("result")?, row.get("games")?))).await?;
        results.into_iter().for_each(|(result, games)| tally.add(result, games));
        Ok(tally)
    }

    /// `None` until their first rated duel.
    pub(crate) async fn rating(&mut self, player: PlayerId) -> Result<Option<Rating>> {
        Ok(self.totals(player).await?.rating())
    }

    /// Between two who have a duel stored, as they stand at one time.
    pub(crate) async fn meetings(&mut self, [player, rival]: [PlayerId; 2], at: Timestamp) -> Result<Option<Meetings>> {
        let query = concat!(
            "SELECT MIN(own.duel) AS first, COUNT(CASE WHEN own.decided > $4 THEN own.rated END) AS rated_lately,
             (SELECT COUNT(*) FROM marks WHERE place = $1 AND player IN ($2, $3) AND kind = 'rated' AND at > $5) AS marks",
            meetings!()
        );
        let read = |row: Row| {
            Ok(Meetings {
                first: row.get("first")?,
                rated_lately: row.get("rated_lately")?,
                is_one_back_from_deletion: row.get("marks")?,
            })
        };
        self.first(sql!(query, self.place, player, rival, at - Meetings::DAY, at), read).await
    }
}

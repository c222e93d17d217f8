//! What has passed between two players, and the ratings that come of it.

use jiff::Timestamp;

use crate::game::{Calendar, Duel, Meetings, PlayerId, Rating, Tally};
use crate::store::access::{Reader, Tx};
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
}

impl Tx {
    /// For a duel that has just been decided.
    pub(super) async fn rate(&mut self, duel: &mut Duel, calendar: &Calendar) -> Result<()> {
        let (Some(rival), Some((_, at))) = (duel.rival.as_ref().map(|it| it.player), duel.decided()) else {
            return Ok(());
        };
        let query = concat!(
            "SELECT MIN(own.duel) AS first, COUNT(CASE WHEN own.decided >= $4 THEN own.rated END) AS rated_today,
             (SELECT COUNT(*) FROM marks WHERE place = $1 AND player IN ($2, $3) AND kind = 'rated' AND at > $5) AS marks",
            meetings!()
        );
        let read = |row: Row| {
            Ok(Meetings {
                first: row.get("first")?,
                rated_today: row.get("rated_today")?,
                is_one_back_from_deletion: row.get("marks")?,
            })
        };
        let query = sql!(query, self.place, duel.own.player, rival, calendar.start_of_day(at), at);
        if let Some(meetings) = self.first(query, read).await? {
            let ratings = [self.rating(duel.own.player).await?, self.rating(rival).await?];
            duel.rate(ratings.map(Option::unwrap_or_default), &meetings);
        }
        Ok(())
    }
}

impl Reader {
    pub(crate) async fn last_ping(&mut self, challenger: PlayerId, invited: PlayerId) -> Result<Option<Timestamp>> {
        let query = "SELECT at FROM pings WHERE place = $1 AND challenger = $2 AND invited = $3";
        self.first(sql!(query, self.place, challenger, invited), |row| row.get("at")).await
    }
}

impl Tx {
    pub(crate) fn save_ping(&mut self, challenger: PlayerId, invited: PlayerId, at: Timestamp) {
        let insert = "INSERT INTO pings (place, challenger, invited, at) VALUES ($1, $2, $3, $4)
                      ON CONFLICT (challenger, place, invited) DO UPDATE SET at = excluded.at";
        self.queue(sql!(insert, self.place, challenger, invited, at));
    }
}

//! Reading leaderboards.

use std::ops::RangeInclusive;

use jiff::Timestamp;

use crate::game::{Calendar, Day, PlayerId, Ranking, Standing};
use crate::store::access::Reader;
use crate::store::engine::error::Result;
use crate::store::engine::sql::{Bind, Row, Statement, sql};

/// The current rows of one ranking, as `$1` to `$5`.
macro_rules! current {
    () => {
        " FROM totals WHERE place = $1 AND track = $2 AND period = $3 AND start BETWEEN $4 AND $5"
    };
}

/// Names and ranks a few rows. Counting the better rows in the index beats ranking every row.
macro_rules! standings {
    ($which:literal) => {
        concat!(
            "SELECT player, name, games, total,
             CASE WHEN score IS NOT NULL THEN (SELECT COUNT(*) + 1",
            current!(),
            " AND score < chosen.score) END AS rank
             FROM (SELECT place, player, games, total, score",
            current!(),
            $which,
            ") AS chosen JOIN players USING (player, place) ORDER BY score, player"
        )
    };
}

pub(in crate::store) const PAGE: &str = standings!(" AND score IS NOT NULL ORDER BY score, player LIMIT $6 OFFSET $7");
pub(in crate::store) const STANDING: &str = standings!(" AND player = $6");
pub(in crate::store) const LISTED: &str = concat!("SELECT COUNT(*) AS listed", current!(), " AND score IS NOT NULL");

/// One ranking as it stands at one moment.
pub(crate) struct Leaderboard<'a> {
    db: &'a mut Reader,
    ranking: Ranking,
    days: RangeInclusive<Day>,
}

impl Reader {
    pub(crate) fn leaderboard(&mut self, ranking: Ranking, calendar: &Calendar, now: Timestamp) -> Leaderboard<'_> {
        Leaderboard { db: self, ranking, days: ranking.current(calendar, now) }
    }
}

impl Leaderboard<'_> {
    pub(crate) async fn listed(&mut self) -> Result<u32> {
        Ok(self.db.first(self.query(LISTED, &[]), |row| row.get("listed")).await?.unwrap_or_default())
    }

    pub(crate) async fn rows(&mut self, most: u32, skip: u32) -> Result<Vec<Standing>> {
        self.db.all(self.query(PAGE, &[most.into(), skip.into()]), read).await
    }

    pub(crate) async fn standing(&mut self, player: PlayerId) -> Result<Option<Standing>> {
        self.db.first(self.query(STANDING, &[player.0]), read).await
    }

    fn query(&self, text: &'static str, more: &[i64]) -> Statement {
        let Ranking { track, period } = self.ranking;
        let mut query = sql!(text, self.db.place, track, period, *self.days.start(), *self.days.end());
        query.values.extend(more.iter().map(Bind::value));
        query
    }
}

fn read(row: Row) -> Result<Standing> {
    Ok(Standing {
        player: row.get("player")?,
        name: row.get("name")?,
        games: row.get("games")?,
        total: row.get("total")?,
        rank: row.maybe("rank")?,
    })
}

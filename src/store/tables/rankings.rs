//! Reading leaderboards.

use crate::game::{LeaderboardRows, OtherPlayers, PlayerId, Ranking, Scope, Standing};
use crate::store::access::Reader;
use crate::store::engine::error::Result;
use crate::store::engine::sql::{Bind, Row, Statement, sql};

/// The rows of one scope, as `$1` to `$5`.
macro_rules! current {
    () => {
        " FROM totals WHERE place = $1 AND track = $2 AND slot = $3 AND start BETWEEN $4 AND $5"
    };
}

/// Names and ranks a few rows. Counting the better rows in the index beats ranking every row.
macro_rules! standings {
    ($which:expr) => {
        concat!(
            "SELECT player, name, start, games, total, solved, skill, judged,
             CASE WHEN score IS NOT NULL THEN (SELECT COUNT(*) + 1",
            current!(),
            " AND score < chosen.score) END AS rank
             FROM (SELECT place, player, start, games, total, solved, skill, judged, score",
            current!(),
            $which,
            ") AS chosen JOIN players USING (player, place) ORDER BY score, player"
        )
    };
}

pub(in crate::store) const PAGE: &str =
    standings!(" AND score IS NOT NULL ORDER BY score, player LIMIT $6 OFFSET $7");
pub(in crate::store) const STANDING: &str = standings!(" AND player = $6");
const TOP: &str = standings!(concat!(" AND score = (SELECT MIN(score)", current!(), ")"));
pub(in crate::store) const LISTED: &str = concat!(
    "SELECT COUNT(*) AS listed",
    current!(),
    " AND score IS NOT NULL"
);

pub(crate) struct Leaderboard<'a> {
    db: &'a mut Reader,
    scope: Scope,
}

impl Reader {
    pub(crate) fn leaderboard(&mut self, scope: Scope) -> Leaderboard<'_> {
        Leaderboard { db: self, scope }
    }
}

impl Leaderboard<'_> {
    pub(crate) async fn listed(&mut self) -> Result<u32> {
        Ok(self
            .db
            .first(self.query(LISTED, &[]), |row| row.get("listed"))
            .await?
            .unwrap_or_default())
    }

    pub(crate) async fn rows(
        &mut self,
        most: u32,
        skip: u32,
        viewer: Option<PlayerId>,
    ) -> Result<LeaderboardRows> {
        let rows = self
            .db
            .all(self.query(PAGE, &[most.into(), skip.into()]), read)
            .await?;
        let own = match viewer.filter(|&viewer| rows.iter().all(|row| row.player != viewer)) {
            Some(viewer) => self.standing(viewer).await?,
            None => None,
        };
        let namesakes = self
            .db
            .namesakes(
                &rows
                    .iter()
                    .chain(&own)
                    .map(|row| row.player)
                    .collect::<Vec<_>>(),
            )
            .await?;
        Ok(LeaderboardRows {
            rows,
            viewer,
            own,
            namesakes,
        })
    }

    pub(crate) async fn standing(&mut self, player: PlayerId) -> Result<Option<Standing>> {
        self.db.first(self.query(STANDING, &[player.0]), read).await
    }

    /// All who share the first place.
    pub(crate) async fn top(&mut self) -> Result<Vec<Standing>> {
        self.db.all(self.query(TOP, &[]), read).await
    }

    /// In one day's table, all but a player who took this many guesses.
    pub(crate) async fn others(
        &mut self,
        player: PlayerId,
        guesses: i64,
    ) -> Result<Option<OtherPlayers>> {
        let query = concat!(
            "SELECT COUNT(*) AS players, CAST(SUM(solved) AS BIGINT) AS solved,
             CAST(SUM(total) AS BIGINT) AS guesses,
             COUNT(CASE WHEN solved = 0 OR total > $7 THEN 1 END) AS behind",
            current!(),
            " AND player <> $6 HAVING COUNT(*) > 0"
        );
        let read = |row: Row| {
            Ok(OtherPlayers {
                players: row.get("players")?,
                solved: row.get("solved")?,
                guesses: row.get("guesses")?,
                behind: row.get("behind")?,
            })
        };
        self.db
            .first(self.query(query, &[player.0, guesses]), read)
            .await
    }

    fn query(&self, text: &'static str, more: &[i64]) -> Statement {
        let Scope {
            ranking: Ranking { track, slot },
            ref days,
        } = self.scope;
        let mut query = sql!(text, self.db.place, track, slot, *days.start(), *days.end());
        query.values.extend(more.iter().map(Bind::value));
        query
    }
}

fn read(row: Row) -> Result<Standing> {
    Ok(Standing {
        player: row.get("player")?,
        name: row.get("name")?,
        start: row.get("start")?,
        games: row.get("games")?,
        total: row.get("total")?,
        solved: row.get("solved")?,
        skill: row.get("skill")?,
        judged: row.get("judged")?,
        rank: row.maybe("rank")?,
    })
}

//! Reading leaderboards and statistics.

use jiff::Timestamp;
use sqlx::any::AnyArguments;
use sqlx::{Arguments, Row};

use super::columns::Columns;
use super::{Board, Calendar, Day, DuelResult, Kind, PlayerId, Result, Session, State};
use crate::game::Mode;

#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub(crate) struct Standing {
    pub(crate) player: PlayerId,
    pub(crate) name: String,
    pub(crate) games: i64,
    pub(crate) total: i64,
    /// Ties share one. `None` for a row that is not listed, such as an average of too few games.
    pub(crate) rank: Option<i64>,
}

/// How many of a player's counted games ended in one way.
pub(crate) struct Record {
    pub(crate) kind: Kind,
    pub(crate) mode: Mode,
    pub(crate) state: State,
    pub(crate) result: Option<DuelResult>,
    pub(crate) cost: Option<i64>,
    pub(crate) games: i64,
}

/// The current rows of one ranking, as `$1` to `$4`.
macro_rules! current {
    () => {
        " FROM totals WHERE track = $1 AND period = $2 AND guild = $3 AND start >= $4"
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
             FROM (SELECT guild, player, games, total, score",
            current!(),
            $which,
            ") AS chosen JOIN players USING (player, guild) ORDER BY score, player"
        )
    };
}

pub(super) const PAGE: &str = standings!(" AND score IS NOT NULL ORDER BY score, player LIMIT $5 OFFSET $6");
pub(super) const STANDING: &str = standings!(" AND player = $5");
pub(super) const LISTED: &str = concat!("SELECT COUNT(*)", current!(), " AND score IS NOT NULL");

/// One ranking as it stands at one moment.
pub(crate) struct Ranking<'a> {
    session: &'a mut Session,
    board: Board,
    since: Day,
}

impl Ranking<'_> {
    pub(crate) async fn listed(&mut self) -> Result<i64> {
        sqlx::query_scalar_with(LISTED, self.arguments(&[])?).fetch_one(self.session.reader().await?).await
    }

    pub(crate) async fn page(&mut self, rows: i64, skip: i64) -> Result<Vec<Standing>> {
        sqlx::query_as_with(PAGE, self.arguments(&[rows, skip])?).fetch_all(self.session.reader().await?).await
    }

    pub(crate) async fn standing(&mut self, player: PlayerId) -> Result<Option<Standing>> {
        sqlx::query_as_with(STANDING, self.arguments(&[player.0])?).fetch_optional(self.session.reader().await?).await
    }

    fn arguments(&self, more: &[i64]) -> Result<AnyArguments> {
        let mut arguments = AnyArguments::default();
        arguments.add(<&str>::from(self.board.track)).map_err(sqlx::Error::Encode)?;
        arguments.add(<&str>::from(self.board.period)).map_err(sqlx::Error::Encode)?;
        for number in [self.session.guild.0, self.since.0].iter().chain(more) {
            arguments.add(number).map_err(sqlx::Error::Encode)?;
        }
        Ok(arguments)
    }
}

impl Session {
    pub(crate) fn ranking(&mut self, board: Board, calendar: &Calendar, now: Timestamp) -> Ranking<'_> {
        Ranking { session: self, board, since: board.since(calendar, now) }
    }

    /// The player's games since their last reset, grouped by how they ended.
    pub(crate) async fn records(&mut self, player: PlayerId) -> Result<Vec<Record>> {
        let since = self.counted_since(player).await?;
        let query = sqlx::query(
            "SELECT kind, mode, state, result, cost, COUNT(*) AS games FROM games
             WHERE guild = $1 AND player = $2 AND ended > $3 GROUP BY kind, mode, state, result, cost",
        );
        let rows = query.bind(self.guild).bind(player).bind(since).fetch_all(self.reader().await?).await?;
        rows.iter()
            .map(|row| {
                Ok(Record {
                    kind: row.parsed("kind")?,
                    mode: row.parsed("mode")?,
                    state: row.parsed("state")?,
                    result: row.parsed_or_null("result")?,
                    cost: row.try_get("cost")?,
                    games: row.try_get("games")?,
                })
            })
            .collect()
    }
}

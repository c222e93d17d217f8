//! A place's last two contests. The earlier is kept for its result's post.

use jiff::Timestamp;

use super::marks::Mark;
use super::places::read_place;
use crate::game::formats::{Contest, Entry};
use crate::game::{Place, PlayerId};
use crate::store::access::{Reader, Store, Tx};
use crate::store::engine::error::Result;
use crate::store::engine::sql::{Row, sql};

/// A void game has no score.
pub(in crate::store) const PLAYED: &str = "SELECT COUNT(*) AS played FROM games
    WHERE place = $1 AND contest = $3 AND player = $2 AND (ended IS NULL OR scored > $4)";

impl Store {
    pub(crate) async fn places_with_contests_due(&self, now: Timestamp) -> Result<Vec<Place>> {
        let query = "SELECT id, kind FROM places WHERE id IN (SELECT place FROM contests
                     WHERE is_closed = 0 AND ends <= $1)";
        self.read_everywhere()
            .all(sql!(query, now), |row| read_place(&row))
            .await
    }
}

impl Reader {
    /// The one with this number, or else the latest.
    pub(crate) async fn contest(&mut self, number: Option<u32>) -> Result<Option<Contest>> {
        let query = "SELECT number, mode, games, ends FROM contests WHERE place = $1
                     AND number = COALESCE($2, number)
                     ORDER BY number DESC LIMIT 1";
        self.first(sql!(query, self.place, number), read).await
    }

    pub(crate) async fn entry(
        &mut self,
        contest: Contest,
        player: PlayerId,
        now: Timestamp,
    ) -> Result<Entry> {
        if self
            .has_mark(player, Mark::Entry(contest.number), now)
            .await?
        {
            return Ok(Entry::Withdrawn);
        }
        let since = self.counted_since(player).await?;
        let played = self
            .first(
                sql!(PLAYED, self.place, player, contest.number, since),
                |row| row.get("played"),
            )
            .await?;
        Ok(Entry::Played(played.unwrap_or_default()))
    }
}

impl Tx {
    pub(crate) fn add_contest(
        &mut self,
        Contest {
            number,
            mode,
            games,
            ends,
        }: Contest,
    ) {
        self.queue(sql!(
            "DELETE FROM contests WHERE place = $1 AND number < $2 - 1",
            self.place,
            number
        ));
        let insert =
            "INSERT INTO contests (place, number, mode, games, ends) VALUES ($1, $2, $3, $4, $5)";
        self.queue(sql!(insert, self.place, number, mode, games, ends));
    }

    /// Brings the end of the open contest, and of its games, forward to now.
    pub(crate) fn cut_contest_short(&mut self, now: Timestamp) {
        self.queue(sql!(
            "UPDATE contests SET ends = $2 WHERE place = $1 AND ends > $2",
            self.place,
            now
        ));
        self.queue(sql!(
            "UPDATE games SET due = $2 WHERE place = $1 AND due > $2 AND contest IS NOT NULL",
            self.place,
            now
        ));
    }

    /// Returns the number of a contest that has ended, the first time that this is asked.
    pub(crate) async fn close_contest(&mut self, now: Timestamp) -> Result<Option<u32>> {
        let update = "UPDATE contests SET is_closed = 1 WHERE place = $1 AND is_closed = 0
                      AND ends <= $2 RETURNING number";
        let update = sql!(update, self.place, now);
        self.first(update, |row| row.get("number")).await
    }
}

fn read(row: Row) -> Result<Contest> {
    Ok(Contest {
        number: row.get("number")?,
        mode: row.get("mode")?,
        games: row.get("games")?,
        ends: row.get("ends")?,
    })
}

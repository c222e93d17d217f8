//! What briefly remains of a player who deleted their data, so that deleting gains them nothing.

use jiff::{SignedDuration, Timestamp};

use super::game_row::score_unless_damaged;
use crate::game::{Day, GameId, Meetings, PlayerId, Score};
use crate::store::access::{Reader, Tx};
use crate::store::engine::error::Result;
use crate::store::engine::sql::{Column, Row, sql};

/// Longer than any day lasts.
const ATTEMPT_LIFE: SignedDuration = SignedDuration::from_hours(48);

#[derive(Clone, Copy)]
pub(super) enum Mark {
    /// They had used this day's attempt.
    Attempt(Day),
    /// They had entered the contest with this number.
    Entry(u32),
    /// They had tried this hidden code.
    Hidden(GameId),
    /// They had lately played a rated duel.
    Rated,
}

impl Mark {
    fn kind_and_subject(self) -> (&'static str, i64) {
        match self {
            Self::Attempt(day) => ("attempt", day.store()),
            Self::Entry(number) => ("entry", number.into()),
            Self::Hidden(code) => ("hidden", code.0),
            Self::Rated => ("rated", 0),
        }
    }
}

impl Reader {
    pub(super) async fn has_mark(
        &mut self,
        player: PlayerId,
        mark: Mark,
        now: Timestamp,
    ) -> Result<bool> {
        let (kind, subject) = mark.kind_and_subject();
        let query = "SELECT 1 FROM marks WHERE place = $1 AND player = $2 AND kind = $3
                     AND subject = $4 AND at > $5";
        self.exists(sql!(query, self.place, player, kind, subject, now))
            .await
    }
}

impl Tx {
    /// While their games are still there to be read.
    pub(super) async fn leave_marks(
        &mut self,
        player: PlayerId,
        today: Day,
        now: Timestamp,
    ) -> Result<()> {
        let attempt = "SELECT 1 FROM games WHERE place = $1 AND player = $2 AND day = $3";
        let attempt = sql!(attempt, self.place, player, today);
        if self.exists(attempt).await? {
            self.save_mark(player, Mark::Attempt(today), now + ATTEMPT_LIFE);
        }

        let lately = "SELECT score FROM games WHERE place = $1 AND player = $2 AND scored > $3";
        let lately = sql!(lately, self.place, player, now - Meetings::TIME_UNRATED);
        let scores = self
            .all(lately, |row| Ok(score_unless_damaged(&row)))
            .await?;
        if scores.into_iter().flatten().any(Score::is_rated) {
            self.save_mark(player, Mark::Rated, now + Meetings::TIME_UNRATED);
        }

        let tried = "SELECT code.id, closes FROM hidden_codes AS code JOIN games
                     ON games.place = $1 AND source = code.id AND player = $2
                     WHERE code.place = $1 AND closes > $3";
        let tried = sql!(tried, self.place, player, now);
        let read = |row: Row| Ok((row.get("id")?, row.get("closes")?));
        for (code, closes) in self.all(tried, read).await? {
            self.save_mark(player, Mark::Hidden(code), closes);
        }

        if let Some(contest) = self
            .contest(None)
            .await?
            .filter(|contest| contest.is_open(now))
        {
            let entry =
                "SELECT 1 FROM games WHERE place = $1 AND contest = $2 AND player = $3 LIMIT 1";
            let entry = sql!(entry, self.place, contest.number, player);
            if self.exists(entry).await? {
                self.save_mark(player, Mark::Entry(contest.number), contest.ends);
            }
        }
        Ok(())
    }

    fn save_mark(&mut self, player: PlayerId, mark: Mark, lapses: Timestamp) {
        let (kind, subject) = mark.kind_and_subject();
        let insert = "INSERT INTO marks (place, player, kind, subject, at)
                      VALUES ($1, $2, $3, $4, $5)
                      ON CONFLICT (place, player, kind, subject) DO UPDATE SET at = excluded.at";
        self.queue(sql!(insert, self.place, player, kind, subject, lapses));
    }
}

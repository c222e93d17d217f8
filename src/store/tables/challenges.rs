//! Duels that wait for an opponent, and the pings that they sent.

use jiff::Timestamp;

use crate::game::{Challenge, GameId, PlayerId};
use crate::store::access::{Reader, Tx};
use crate::store::engine::error::Result;
use crate::store::engine::sql::{Row, sql};

impl Reader {
    /// The open challenges of one player, who has at most one, or of everyone.
    pub(crate) async fn challenges(
        &mut self,
        by: Option<PlayerId>,
        now: Timestamp,
    ) -> Result<Vec<Challenge>> {
        let mut query = sql!(
            "SELECT id, challenger, invited, mode, style, language, channel, at FROM challenges
             WHERE place = $1",
            self.place
        );
        if let Some(challenger) = by {
            query.append(" AND ", sql!("challenger = $1", challenger));
        }
        Ok(self
            .all(query, read)
            .await?
            .into_iter()
            .filter(|challenge| challenge.is_open(now))
            .collect())
    }

    pub(crate) async fn open_challenge(
        &mut self,
        id: GameId,
        now: Timestamp,
    ) -> Result<Option<Challenge>> {
        let query = "SELECT id, challenger, invited, mode, style, language, channel, at
                     FROM challenges WHERE place = $1 AND id = $2";
        Ok(self
            .first(sql!(query, self.place, id), read)
            .await?
            .filter(|challenge| challenge.is_open(now)))
    }

    pub(crate) async fn last_ping(
        &mut self,
        challenger: PlayerId,
        invited: PlayerId,
    ) -> Result<Option<Timestamp>> {
        let query = "SELECT at FROM pings WHERE place = $1 AND challenger = $2 AND invited = $3";
        self.first(sql!(query, self.place, challenger, invited), |row| {
            row.get("at")
        })
        .await
    }
}

impl Tx {
    /// Replaces any earlier challenge by the same player.
    pub(crate) fn add_challenge(
        &mut self,
        Challenge {
            id,
            challenger,
            invited,
            mode,
            style,
            language,
            channel,
            at,
        }: Challenge,
    ) {
        self.withdraw_challenge(challenger);
        let insert =
            "INSERT INTO challenges (id, place, challenger, invited, mode, style, language,
                      channel, at)
                      VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)";
        self.queue(sql!(
            insert, id, self.place, challenger, invited, mode, style, language, channel, at
        ));
    }

    pub(crate) fn save_ping(&mut self, challenger: PlayerId, invited: PlayerId, at: Timestamp) {
        let insert = "INSERT INTO pings (place, challenger, invited, at) VALUES ($1, $2, $3, $4)
                      ON CONFLICT (challenger, place, invited) DO UPDATE SET at = excluded.at";
        self.queue(sql!(insert, self.place, challenger, invited, at));
    }

    pub(crate) fn withdraw_challenge(&mut self, challenger: PlayerId) {
        self.queue(sql!(
            "DELETE FROM challenges WHERE place = $1 AND challenger = $2",
            self.place,
            challenger
        ));
    }
}

fn read(row: Row) -> Result<Challenge> {
    Ok(Challenge {
        id: row.get("id")?,
        challenger: row.get("challenger")?,
        invited: row.maybe("invited")?,
        mode: row.get("mode")?,
        style: row.get("style")?,
        language: row.get("language")?,
        channel: row.maybe("channel")?,
        at: row.get("at")?,
    })
}

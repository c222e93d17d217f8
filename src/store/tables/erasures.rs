//! The list of those who deleted their data lately, by which a restore erases them again. It holds
//! no plain id.

use std::collections::{BTreeSet, HashMap};

use jiff::{SignedDuration, Timestamp};
use sha2::{Digest, Sha256};

use crate::game::PlayerId;
use crate::store::access::Store;
use crate::store::engine::error::Result;
use crate::store::engine::sql::{Row, sql};

/// As long as the bot keeps any copy of its own.
pub(in crate::store) const KEPT_FOR: SignedDuration = SignedDuration::from_hours(30 * 24);
pub(in crate::store) const ALL: &str = "SELECT digest, salt, at FROM erasures";

pub(in crate::store) struct Erasure {
    digest: String,
    salt: String,
    at: Timestamp,
}

pub(in crate::store) fn read(row: Row) -> Result<Erasure> {
    Ok(Erasure {
        digest: row.get("digest")?,
        salt: row.get("salt")?,
        at: row.get("at")?,
    })
}

fn digest(salt: &str, player: PlayerId) -> String {
    hex::encode(Sha256::digest(format!("{salt} {player}")))
}

impl Store {
    pub(crate) async fn note_erasure(&self, player: PlayerId, at: Timestamp) -> Result<()> {
        // One salt serves the whole list, so that a restore hashes each player once.
        let in_use = self
            .read_everywhere()
            .first(sql!("SELECT salt FROM erasures LIMIT 1"), |row| {
                row.get("salt")
            })
            .await?;
        let salt = in_use.unwrap_or_else(|| hex::encode(rand::random::<[u8; 16]>()));
        self.add_erasures(&[Erasure {
            digest: digest(&salt, player),
            salt,
            at,
        }])
        .await
    }

    pub(in crate::store) async fn add_erasures(&self, erasures: &[Erasure]) -> Result<()> {
        let insert = "INSERT INTO erasures (digest, salt, at) VALUES ($1, $2, $3)
                      ON CONFLICT (digest) DO UPDATE SET at = excluded.at
                      WHERE excluded.at > erasures.at";
        let mut tx = self.write_nowhere().await?;
        for Erasure { digest, salt, at } in erasures {
            tx.queue(sql!(insert, *digest, *salt, *at));
        }
        tx.commit().await
    }

    /// The players here whom a later list names. One who deleted their data before this copy was
    /// made, and then came back, is on its own list too, and stays.
    pub(in crate::store) async fn erased_since(
        &self,
        later: &[Erasure],
    ) -> Result<Vec<(PlayerId, Timestamp)>> {
        let mut db = self.read_everywhere();
        let own: HashMap<_, _> = db
            .all(sql!(ALL), read)
            .await?
            .into_iter()
            .map(|it| (it.digest, it.at))
            .collect();
        let forgotten = self.last_activity().await?.map(|last| last - KEPT_FOR);
        let is_new = |it: &&Erasure| Some(it.at) > own.get(&it.digest).copied().max(forgotten);
        let new: HashMap<_, _> = later
            .iter()
            .filter(is_new)
            .map(|it| (&it.digest, it.at))
            .collect();
        let salts: BTreeSet<_> = later.iter().filter(is_new).map(|it| &it.salt).collect();

        let players: Vec<PlayerId> = db
            .all(sql!("SELECT DISTINCT player FROM players"), |row| {
                row.get("player")
            })
            .await?;
        let erased_at = |player| {
            salts
                .iter()
                .find_map(|salt| new.get(&digest(salt, player)).copied())
        };
        Ok(players
            .into_iter()
            .filter_map(|player| Some((player, erased_at(player)?)))
            .collect())
    }

    /// The last time at which a bot is known to have been using this database.
    pub(in crate::store) async fn last_activity(&self) -> Result<Option<Timestamp>> {
        let query = "SELECT MAX(at) AS at FROM (SELECT at FROM seen UNION ALL SELECT at FROM uptime
                     UNION ALL SELECT played FROM places) AS times";
        Ok(self
            .read_everywhere()
            .first(sql!(query), |row| row.maybe("at"))
            .await?
            .flatten())
    }
}

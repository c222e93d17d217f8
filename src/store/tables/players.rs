//! Players' names.

use super::places::read_place;
use crate::game::{Names, Person, Place, PlayerId};
use crate::store::access::{Reader, Store, Tx};
use crate::store::engine::error::Result;
use crate::store::engine::sql::sql;

impl Store {
    /// The places that hold anything about this player, and their name in each.
    pub(crate) async fn places_of(&self, player: PlayerId) -> Result<Vec<(Place, String)>> {
        let query =
            sql!("SELECT id, kind, name FROM players JOIN places ON id = place WHERE player = $1 ORDER BY id", player);
        self.read_everywhere().all(query, |row| Ok((read_place(&row)?, row.get("name")?))).await
    }
}

impl Reader {
    pub(crate) async fn name(&mut self, player: PlayerId) -> Result<Option<String>> {
        Ok(self.names(&[player]).await?.remove(&player))
    }

    pub(crate) async fn names(&mut self, players: &[PlayerId]) -> Result<Names> {
        let Some((first, rest)) = players.split_first() else { return Ok(Names::new()) };
        let mut query = sql!("SELECT player, name FROM players WHERE place = $1 AND player IN ($2", self.place, *first);
        rest.iter().for_each(|&player| query.append(", ", sql!("$1", player)));
        query.append(")", sql!(""));
        Ok(self.all(query, |row| Ok((row.get("player")?, row.get("name")?))).await?.into_iter().collect())
    }
}

impl Tx {
    /// Stores the name, adding the player if they are new.
    pub(crate) fn save_person(&mut self, person: &Person) {
        self.queue(sql!(
            "INSERT INTO players (place, player, name) VALUES ($1, $2, $3)
             ON CONFLICT (player, place) DO UPDATE SET name = excluded.name",
            self.place,
            person.id,
            person.name,
        ));
    }
}

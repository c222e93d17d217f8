//! Players' names, and their choices of keypad and guide.

use super::places::read_place;
use crate::game::{Names, Person, Place, PlayerId};
use crate::keypad::Keypads;
use crate::store::access::{Reader, Store, Tx};
use crate::store::engine::error::Result;
use crate::store::engine::sql::{Bind, Row, Statement, sql};

/// `None` for a player who is not stored.
pub(super) fn read_person(id: PlayerId, row: &Row) -> Result<Option<Person>> {
    let username = row.maybe("username")?;
    Ok(row.maybe("name")?.map(|name| Person {
        id,
        name,
        username,
        is_bot: false,
    }))
}

pub(super) fn read_keypads(row: &Row) -> Result<Keypads> {
    let chosen = row.maybe("digit_keypad")?.zip(row.maybe("colour_keypad")?);
    Ok(
        chosen.map_or_else(Keypads::default, |(digits, colours)| Keypads {
            digits,
            colours,
        }),
    )
}

impl Store {
    /// The places that hold anything about this player.
    pub(crate) async fn places_of(&self, player: PlayerId) -> Result<Vec<Place>> {
        let query = sql!(
            "SELECT id, kind FROM players JOIN places ON id = place WHERE player = $1 ORDER BY id",
            player
        );
        self.read_everywhere()
            .all(query, |row| read_place(&row))
            .await
    }

    /// The places, by id, that have blocked them, and those that have made them a champion. Both
    /// outlast their data.
    pub(crate) async fn blocks_and_roles(&self, player: PlayerId) -> Result<[Vec<i64>; 2]> {
        let places = async |query: &'static str| {
            self.read_everywhere()
                .all(sql!(query, player), |row| row.get("place"))
                .await
        };
        Ok([
            places("SELECT place FROM blocks WHERE player = $1 ORDER BY place").await?,
            places("SELECT DISTINCT place FROM role_holders WHERE player = $1 ORDER BY place")
                .await?,
        ])
    }

    /// Those where they are in the middle of a game.
    pub(crate) async fn places_playing_in(&self, player: PlayerId) -> Result<Vec<Place>> {
        let query =
            "SELECT id, kind FROM players JOIN places ON id = place WHERE player = $1 AND EXISTS
                     (SELECT 1 FROM games WHERE place = places.id AND player = $1 AND in_hand = 1)";
        self.read_everywhere()
            .all(sql!(query, player), |row| read_place(&row))
            .await
    }
}

impl Reader {
    pub(crate) async fn player(&mut self, id: PlayerId) -> Result<Option<(Person, Keypads)>> {
        let query = "SELECT name, username, digit_keypad, colour_keypad FROM players
                     WHERE place = $1 AND player = $2";
        let read = |row: Row| Ok(read_person(id, &row)?.zip(Some(read_keypads(&row)?)));
        Ok(self
            .first(sql!(query, self.place, id), read)
            .await?
            .flatten())
    }

    pub(crate) async fn wants_guide(&mut self, player: PlayerId) -> Result<bool> {
        let query = "SELECT 1 FROM players WHERE place = $1 AND player = $2 AND guide = 1";
        self.exists(sql!(query, self.place, player)).await
    }

    pub(crate) async fn name(&mut self, player: PlayerId) -> Result<Option<String>> {
        Ok(self.names(&[player]).await?.remove(&player))
    }

    pub(crate) async fn names(&mut self, players: &[PlayerId]) -> Result<Names> {
        let query = sql!(
            "SELECT player, name FROM players WHERE place = $1 AND player",
            self.place
        );
        let Some(query) = among(query, players) else {
            return Ok(Names::new());
        };
        Ok(self
            .all(query, |row| Ok((row.get("player")?, row.get("name")?)))
            .await?
            .into_iter()
            .collect())
    }

    /// Those of these players who share their name with someone else who has a score in the place.
    pub(crate) async fn namesakes(&mut self, players: &[PlayerId]) -> Result<Vec<Person>> {
        let query = "SELECT player, name, username FROM players AS own WHERE place = $1
                     AND EXISTS
                     (SELECT 1 FROM players AS other WHERE place = $1 AND name = own.name
                     AND player <> own.player
                      AND EXISTS (SELECT 1 FROM totals WHERE player = other.player AND place = $1))
                      AND player";
        let Some(query) = among(sql!(query, self.place), players) else {
            return Ok(Vec::new());
        };
        Ok(self
            .all(query, |row| read_person(row.get("player")?, &row))
            .await?
            .into_iter()
            .flatten()
            .collect())
    }
}

/// Ends a query with `IN` and a list, which SQL does not allow to be empty.
fn among(mut query: Statement, items: &[impl Bind + Copy]) -> Option<Statement> {
    let (&first, rest) = items.split_first()?;
    query.append(" IN (", sql!("$1", first));
    rest.iter()
        .for_each(|&item| query.append(", ", sql!("$1", item)));
    query.append(")", sql!(""));
    Some(query)
}

impl Tx {
    /// Stores the names, adding the player if they are new.
    pub(crate) fn save_person(&mut self, person: &Person) {
        self.queue(sql!(
            "INSERT INTO players (place, player, name, username) VALUES ($1, $2, $3, $4)
             ON CONFLICT (player, place) DO UPDATE
             SET name = excluded.name, username = excluded.username",
            self.place,
            person.id,
            person.name,
            person.username,
        ));
    }

    pub(crate) fn save_has_had_board(&mut self, player: PlayerId) {
        self.queue(sql!(
            "UPDATE players SET has_had_board = 1 WHERE place = $1 AND player = $2",
            self.place,
            player
        ));
    }

    pub(crate) fn save_wants_guide(&mut self, player: PlayerId, wants_guide: bool) {
        let update = "UPDATE players SET guide = $3 WHERE place = $1 AND player = $2";
        self.queue(sql!(update, self.place, player, wants_guide));
    }

    pub(crate) fn save_keypads(&mut self, player: PlayerId, Keypads { digits, colours }: Keypads) {
        let update = "UPDATE players SET digit_keypad = $3, colour_keypad = $4 WHERE place = $1
                      AND player = $2";
        self.queue(sql!(update, self.place, player, digits, colours));
    }
}

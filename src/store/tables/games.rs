//! Finding games.

use jiff::Timestamp;

use super::game_row::{self, game_columns};
use crate::game::{Day, Game, GameId, Hand, Kind, Mode, PlayerId, Teammate};
use crate::store::access::Reader;
use crate::store::engine::error::Result;
use crate::store::engine::sql::{Row, Statement, sql};

macro_rules! select_games {
    ($rest:literal) => {
        concat!("SELECT ", game_columns!(), " FROM games ", $rest)
    };
}

/// Of a row of `games` in place `$1`: it is not struck, nor its player blocked or reset since.
macro_rules! still_counts {
    () => {
        "struck = 0 AND player NOT IN (SELECT player FROM blocks WHERE place = $1)
         AND NOT EXISTS (
            SELECT 1 FROM actions WHERE place = $1 AND at >= scored AND undone = 0
            AND (kind = 'reset_all_scores' OR kind = 'reset_scores' AND target = player)
         )"
    };
}
pub(super) use still_counts;

pub(in crate::store) const HAND: &str =
    select_games!("WHERE place = $1 AND player = $2 AND in_hand = 1");
pub(in crate::store) const DAILY: &str =
    select_games!("WHERE place = $1 AND player = $2 AND day = $3");
pub(in crate::store) const UNSETTLED: &str = concat!(
    select_games!("WHERE place = $1 AND in_hand = 1 AND pair IS NULL UNION ALL "),
    select_games!("WHERE place = $1 AND due IS NOT NULL AND pair <> id UNION ALL "),
    select_games!("WHERE place = $1 AND channel IS NOT NULL")
);

impl Reader {
    pub(crate) async fn game(&mut self, id: GameId) -> Result<Option<Game>> {
        Ok(self
            .games(sql!(
                select_games!("WHERE id = $2 AND place = $1"),
                self.place,
                id
            ))
            .await?
            .pop())
    }

    /// A player's own games, without any channel's.
    pub(crate) async fn hand(&mut self, player: PlayerId) -> Result<Hand> {
        let query = sql!(HAND, self.place, player);
        Ok(Hand::new(player, self.games(query).await?))
    }

    /// Their hand, and any duel that they have finished their side of and left.
    pub(crate) async fn games_of(&mut self, player: PlayerId) -> Result<Vec<Game>> {
        let query = select_games!(
            "WHERE place = $1 AND due IS NOT NULL AND player + 0 = $2 AND in_hand = 0"
        );
        let left = self.games(sql!(query, self.place, player)).await?;
        Ok([self.hand(player).await?.games(), &left].concat())
    }

    /// Every game in the place that is not settled, a duel only once.
    pub(crate) async fn unsettled_games(&mut self) -> Result<Vec<Game>> {
        let games = self.games(sql!(UNSETTLED, self.place)).await?;
        Ok(games.into_iter().filter(Game::is_unsettled).collect())
    }

    /// The boards that have fallen due, earliest first.
    pub(crate) async fn due_boards(&mut self, now: Timestamp, most: u32) -> Result<Vec<GameId>> {
        let query =
            "SELECT id FROM games WHERE place = $1 AND due <= $2 ORDER BY due, pair LIMIT $3";
        self.all(sql!(query, self.place, now, most), |row| row.get("id"))
            .await
    }

    /// The duel that came of a challenge, as this player has it if they are in it.
    pub(crate) async fn duel(
        &mut self,
        challenge: GameId,
        player: PlayerId,
    ) -> Result<Option<Game>> {
        let query = select_games!(
            "WHERE pair = $2 AND place + 0 = $1 ORDER BY player = $3 DESC NULLS LAST LIMIT 1"
        );
        Ok(self
            .games(sql!(query, self.place, challenge, player))
            .await?
            .pop())
    }

    pub(crate) async fn daily(&mut self, player: PlayerId, day: Day) -> Result<Option<Game>> {
        let query = sql!(DAILY, self.place, player, day);
        Ok(self.games(query).await?.pop())
    }

    /// Their one try at a hidden code or a past daily.
    pub(crate) async fn try_at(&mut self, player: PlayerId, source: i64) -> Result<Option<Game>> {
        let query = select_games!("WHERE place = $1 AND source = $3 AND player = $2");
        Ok(self
            .games(sql!(query, self.place, player, source))
            .await?
            .pop())
    }

    /// Everyone's.
    pub(super) async fn tries_at(&mut self, source: i64) -> Result<Vec<Game>> {
        let query = select_games!("WHERE place = $1 AND source = $2");
        self.games(sql!(query, self.place, source)).await
    }

    /// Everyone else's finished boards of that day, earliest first.
    pub(crate) async fn others_dailies(
        &mut self,
        player: PlayerId,
        day: Day,
        most: u32,
        skip: u32,
    ) -> Result<Vec<Game>> {
        let query = concat!(
            select_games!(
                "WHERE place = $1 AND day = $3 AND player <> $2 AND is_reviewable = 1 AND "
            ),
            still_counts!(),
            " ORDER BY ended, id LIMIT $4 OFFSET $5"
        );
        self.games(sql!(query, self.place, player, day, most, skip))
            .await
    }

    /// Their last finished games of a kind that count, newest first, and in one mode if it is
    /// given.
    pub(crate) async fn latest(
        &mut self,
        player: PlayerId,
        kind: Kind,
        mode: Option<Mode>,
        most: u32,
    ) -> Result<Vec<Game>> {
        let since = self.counted_since(player).await?;
        let score = mode.map_or("%".into(), |mode| format!(r#"%"mode":"{mode}"%"#));
        let query = select_games!(
            "WHERE place = $1 AND player = $2 AND ended > $3 AND kind = $4 AND struck = 0
             AND result IS NOT NULL AND score LIKE $5 ORDER BY ended DESC LIMIT $6"
        );
        self.games(sql!(
            query,
            self.place,
            player,
            since,
            kind.name(),
            score,
            most
        ))
        .await
    }

    /// The last game with guesses that this player finished, alone or in a team.
    pub(crate) async fn last_finished(&mut self, player: PlayerId) -> Result<Option<Game>> {
        let query = select_games!(
            "WHERE id IN (
                (SELECT id FROM games WHERE place = $1 AND player = $2 AND ended IS NOT NULL
                 AND is_communal = 0 AND is_reviewable = 1 ORDER BY ended DESC LIMIT 1),
                (SELECT id FROM teammates t JOIN games ON id = game WHERE t.place = $1
                AND t.player = $2
                 AND t.guesses <> 0 AND is_reviewable = 1 ORDER BY ended DESC LIMIT 1)
             ) ORDER BY ended DESC LIMIT 1"
        );
        Ok(self.games(sql!(query, self.place, player)).await?.pop())
    }

    /// Their own last few games that count, or would if they were not struck. Newest first.
    pub(crate) async fn last_counted(
        &mut self,
        player: PlayerId,
        most: u32,
        skip: u32,
    ) -> Result<Vec<Game>> {
        let query = select_games!(
            "WHERE place = $1 AND player = $2 AND ended IS NOT NULL
             AND result IS NOT NULL AND is_communal = 0
             ORDER BY ended DESC, id DESC LIMIT $3 OFFSET $4"
        );
        self.games(sql!(query, self.place, player, most, skip))
            .await
    }

    pub(crate) async fn has_won_another(
        &mut self,
        player: PlayerId,
        kind: Kind,
        but: GameId,
    ) -> Result<bool> {
        let query =
            "SELECT 1 FROM games WHERE place = $1 AND player = $2 AND id <> $3 AND kind = $4
                     AND result = 'won' LIMIT 1";
        self.exists(sql!(query, self.place, player, but, kind.name()))
            .await
    }

    /// The next few games that this player owns, started or joined, oldest first, with nobody else
    /// in them. If there may be more, also where to go on from.
    pub(crate) async fn games_after(
        &mut self,
        player: PlayerId,
        after: GameId,
        most: u32,
    ) -> Result<(Vec<Game>, Option<GameId>)> {
        let query = concat!(
            "SELECT ",
            game_columns!(),
            ", mate.guesses AS mate_guesses, mate.opened AS mate_opened FROM (
                SELECT id FROM (SELECT id FROM games WHERE place = $1 AND player = $2 AND id > $3
                                ORDER BY id LIMIT $4) AS own
                UNION SELECT game FROM (SELECT game FROM teammates WHERE place = $1 AND player = $2
                AND game > $3
                                        ORDER BY game LIMIT $4) AS joined
                ORDER BY id LIMIT $4
             ) AS page JOIN games ON games.id = page.id
             LEFT JOIN teammates AS mate ON mate.game = games.id AND mate.player = $2
             ORDER BY games.id"
        );
        let read = |row: Row| {
            let mut game = game_row::read_unless_damaged(&row);
            if let (Some(game), Some(guesses)) = (&mut game, row.maybe("mate_guesses")?) {
                game.set_mates(vec![Teammate {
                    player,
                    guesses,
                    opened: row.get("mate_opened")?,
                }]);
            }
            Ok((row.get("id")?, game))
        };
        let page = self
            .all(sql!(query, self.place, player, after, most), read)
            .await?;
        let last = page.get(most as usize - 1).map(|&(id, _)| id);
        Ok((
            page.into_iter().filter_map(|(_, game)| game).collect(),
            last,
        ))
    }

    async fn games(&mut self, query: Statement) -> Result<Vec<Game>> {
        let games = self
            .all(query, |row| Ok(game_row::read_unless_damaged(&row)))
            .await?;
        self.with_company(games.into_iter().flatten().collect())
            .await
    }

    /// Adds what other rows hold: a rival's seat, or those who have joined a channel's board.
    pub(super) async fn with_company(&mut self, mut games: Vec<Game>) -> Result<Vec<Game>> {
        for game in &mut games {
            if let Some(duel) = game.duel_mut() {
                let query = sql!(
                    select_games!("WHERE pair = $1 AND id <> $2"),
                    duel.id,
                    duel.own.id
                );
                let theirs = self
                    .first(query, |row| Ok(game_row::read_unless_damaged(&row)))
                    .await?;
                duel.rival = theirs.flatten().map(|theirs| theirs.seat().clone());
            }
            if game.traits().is_communal {
                let query = sql!(
                    "SELECT player, guesses, opened FROM teammates WHERE game = $1",
                    game.id()
                );
                game.set_mates(self.all(query, read_mate).await?);
            }
        }
        Ok(games)
    }
}

fn read_mate(row: Row) -> Result<Teammate> {
    Ok(Teammate {
        player: row.get("player")?,
        guesses: row.get("guesses")?,
        opened: row.get("opened")?,
    })
}

//! Games of every kind.

use jiff::{SignedDuration, Timestamp};
use sqlx::any::AnyRow;
use sqlx::{FromRow, Row};

use super::columns::{Columns, unreadable};
use super::tally::Finished;
use super::{Calendar, ChannelId, Day, GameId, PlayerId, Result, Session};
use crate::game::{GUESS_LIMIT, Puzzle, Rules};

/// A duel lapses this long after it is accepted.
const DUEL_TIME: SignedDuration = SignedDuration::from_hours(24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Kind {
    Solo,
    Daily,
    Duel,
    Team,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum State {
    Playing,
    Won,
    /// Given up, or out of guesses.
    Lost,
    /// Ended by something other than its player.
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum DuelResult {
    Won,
    Lost,
    Draw,
    Void,
}

/// One board. The schema explains each field.
#[derive(Clone, Debug)]
pub(crate) struct Game {
    pub(crate) id: GameId,
    pub(crate) player: Option<PlayerId>,
    pub(crate) kind: Kind,
    pub(crate) round: Option<i64>,
    pub(crate) slot: Option<i64>,
    pub(crate) puzzle: Puzzle,
    pub(crate) private: bool,
    pub(crate) state: State,
    pub(crate) result: Option<DuelResult>,
    pub(crate) touched: i64,
    pub(crate) started: Timestamp,
}

impl Game {
    pub(crate) fn day(&self) -> Day {
        Day(self.round.unwrap_or_default())
    }

    /// Only solo games of the standard length: a secret that two people share can be leaked.
    pub(crate) fn pays(&self) -> bool {
        self.kind == Kind::Solo && self.puzzle.rules.is_standard()
    }

    pub(crate) fn points(&self) -> u32 {
        if self.pays() && self.state == State::Won { self.puzzle.prize() } else { 0 }
    }

    pub(crate) fn is_undecided_duel(&self) -> bool {
        self.kind == Kind::Duel && self.result.is_none()
    }

    pub(crate) fn is_overdue(&self, now: Timestamp) -> bool {
        self.is_undecided_duel() && now.duration_since(self.started) >= DUEL_TIME
    }

    /// Whether it ended in its player's absence, and holds their place until they hear of it.
    pub(crate) fn is_untold(&self) -> bool {
        self.slot.is_some() && self.state != State::Playing && !self.is_undecided_duel()
    }

    /// Whether it can take a guess.
    pub(crate) fn is_live(&self, now: Timestamp) -> bool {
        self.state == State::Playing && !self.is_overdue(now)
    }

    /// What the game adds to an average, or where it ranks in its daily, if it counts.
    pub(crate) fn cost(&self) -> Option<i64> {
        let guesses = self.puzzle.guesses.len();
        match (self.kind, self.state) {
            (_, State::Playing | State::Void) => None,
            (Kind::Daily, State::Won) => Some(guesses as i64),
            (Kind::Daily, State::Lost) => Some(GUESS_LIMIT as i64 + 1),
            _ => (self.pays() && guesses > 0).then(|| self.puzzle.cost().into()),
        }
    }

    fn guesses_column(&self) -> String {
        self.puzzle.guesses.iter().map(|&guess| self.puzzle.rules.digits(guess)).collect::<Vec<_>>().join(" ")
    }
}

impl FromRow<'_, AnyRow> for Game {
    fn from_row(row: &AnyRow) -> Result<Self> {
        let secret: &str = row.try_get("secret")?;
        let rules = Rules::playable(row.parsed("mode")?, secret.len() as u8).ok_or_else(|| unreadable("secret"))?;
        let code = |digits| rules.read(digits).map_err(|_| unreadable("secret or guesses"));
        let puzzle = Puzzle {
            rules,
            secret: code(secret)?,
            guesses: row.try_get::<&str, _>("guesses")?.split_whitespace().map(code).collect::<Result<_>>()?,
            hints: row.try_get::<i64, _>("hints")?.cast_unsigned(),
        };
        Ok(Self {
            id: row.try_get("id")?,
            player: row.try_get("player")?,
            kind: row.parsed("kind")?,
            round: row.try_get("round")?,
            slot: row.try_get("slot")?,
            puzzle,
            private: row.flag("private")?,
            state: row.parsed("state")?,
            result: row.parsed_or_null("result")?,
            touched: row.try_get("touched")?,
            started: row.time("started")?,
        })
    }
}

/// A query for whole games. The columns are named, since PostgreSQL's cached plans fail when `*` grows.
macro_rules! select_games {
    ($rest:literal) => {
        concat!(
            "SELECT id, player, kind, round, slot, mode, secret, guesses, hints, private, state, result, touched,
             started FROM games ",
            $rest
        )
    };
}
pub(super) use select_games;

pub(super) const HELD: &str =
    select_games!("WHERE slot IN ($2, $3) AND guild = $1 AND slot = CASE kind WHEN 'team' THEN $3 ELSE $2 END");

impl Session {
    pub(crate) async fn game(&mut self, id: GameId) -> Result<Option<Game>> {
        let query = sqlx::query_as(select_games!("WHERE id = $2 AND guild = $1"));
        query.bind(self.guild).bind(id).fetch_optional(self.reader().await?).await
    }

    /// The games that hold this player's places, and the channel's.
    pub(crate) async fn held_games(&mut self, player: PlayerId, channel: Option<ChannelId>) -> Result<Vec<Game>> {
        sqlx::query_as(HELD).bind(self.guild).bind(player).bind(channel).fetch_all(self.reader().await?).await
    }

    pub(crate) async fn all_held_games(&mut self) -> Result<Vec<Game>> {
        let query = sqlx::query_as(select_games!("WHERE slot IS NOT NULL AND guild + 0 = $1"));
        query.bind(self.guild).fetch_all(self.reader().await?).await
    }

    /// Both sides of a duel, the challenger's first, less any whose player has deleted their data.
    pub(crate) async fn duel(&mut self, round: Option<i64>) -> Result<Vec<Game>> {
        let query = sqlx::query_as(select_games!("WHERE round = $2 AND guild = $1 AND kind = 'duel' ORDER BY id"));
        query.bind(self.guild).bind(round).fetch_all(self.reader().await?).await
    }

    pub(crate) async fn overdue_duels(&mut self, now: Timestamp) -> Result<Vec<Game>> {
        let query =
            sqlx::query_as(select_games!("WHERE guild = $1 AND kind = 'duel' AND result IS NULL AND started <= $2"));
        query.bind(self.guild).bind((now - DUEL_TIME).as_microsecond()).fetch_all(self.reader().await?).await
    }

    /// The last game with guesses that this player finished, alone or in a team.
    pub(crate) async fn last_finished(&mut self, player: PlayerId) -> Result<Option<Game>> {
        let query = sqlx::query_as(select_games!(
            "WHERE id IN (
                (SELECT id FROM games WHERE guild = $1 AND player = $2 AND ended IS NOT NULL AND kind <> 'team'
                 AND state <> 'void' AND guesses <> '' ORDER BY ended DESC LIMIT 1),
                (SELECT id FROM teammates t JOIN games ON id = game WHERE t.guild = $1 AND t.player = $2
                 AND t.guesses <> 0 AND state IN ('won', 'lost') ORDER BY ended DESC LIMIT 1)
             ) ORDER BY ended DESC LIMIT 1"
        ));
        query.bind(self.guild).bind(player).fetch_optional(self.reader().await?).await
    }

    /// Every game that this player owns, started or joined, oldest first.
    pub(crate) async fn games_of(&mut self, player: PlayerId) -> Result<Vec<Game>> {
        let query = sqlx::query_as(select_games!(
            "WHERE id IN (SELECT id FROM games WHERE guild = $1 AND player = $2
                          UNION SELECT game FROM teammates WHERE guild = $1 AND player = $2) ORDER BY started"
        ));
        query.bind(self.guild).bind(player).fetch_all(self.reader().await?).await
    }

    pub(crate) async fn add_game(&mut self, game: &Game) -> Result<()> {
        sqlx::query(
            "INSERT INTO games (id, guild, player, kind, round, slot, mode, secret, guesses, hints, private, state,
             touched, started) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, '', 0, $9, 'playing', $10, $11)",
        )
        .bind(game.id)
        .bind(self.guild)
        .bind(game.player)
        .bind(<&str>::from(game.kind))
        .bind(game.round)
        .bind(game.slot)
        .bind(<&str>::from(game.puzzle.rules.mode()))
        .bind(game.puzzle.rules.digits(game.puzzle.secret))
        .bind(i64::from(game.private))
        .bind(game.touched)
        .bind(game.started.as_microsecond())
        .execute(self.writer()?)
        .await
        .map(drop)
    }

    /// Saves guesses and hints. It sets no indexed column, which keeps the commonest write to one page.
    pub(crate) async fn save_progress(&mut self, game: &Game) -> Result<()> {
        sqlx::query("UPDATE games SET guesses = $2, hints = $3, touched = $4 WHERE id = $1")
            .bind(game.id)
            .bind(game.guesses_column())
            .bind(game.puzzle.hints.cast_signed())
            .bind(game.touched)
            .execute(self.writer()?)
            .await
            .map(drop)
    }

    /// Saves how the game ended, and adds it to its player's totals in the same transaction.
    pub(crate) async fn save_end(&mut self, game: &Game, calendar: &Calendar, now: Timestamp) -> Result<()> {
        sqlx::query(
            "UPDATE games SET state = $2, result = $3, slot = $4, ended = $5, cost = $6, points = $7 WHERE id = $1",
        )
        .bind(game.id)
        .bind(<&str>::from(game.state))
        .bind(game.result.map(<&str>::from))
        .bind(game.slot)
        .bind(now.as_microsecond())
        .bind(game.cost())
        .bind(i64::from(game.points()))
        .execute(self.writer()?)
        .await?;
        match game.player {
            Some(player) => self.add_to_totals(player, &Finished::of(game, now), calendar).await,
            None => Ok(()),
        }
    }

    /// Frees the place of a game whose player has now heard that it ended.
    pub(crate) async fn release(&mut self, game: GameId) -> Result<()> {
        sqlx::query("UPDATE games SET slot = NULL WHERE id = $1").bind(game).execute(self.writer()?).await.map(drop)
    }
}

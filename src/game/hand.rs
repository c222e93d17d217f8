//! The games that one player has going, and which of them a `/guess` goes to.

use jiff::{SignedDuration, Timestamp};

use super::formats::Game;
use super::formats::duel::Duel;
use super::formats::kind::Kind;
use super::ids::{GameId, PlayerId, RequestId};
use super::places::calendar::Day;
use super::places::people::Actor;
use super::refusal::Refusal;
use super::rules::code::Code;

/// After this long, a player may well have another game in mind.
const ATTENTION_SPAN: SignedDuration = SignedDuration::from_mins(10);

/// How strong a game's claim to a player's next `/guess` is, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Attention {
    Bystander,
    Unopened,
    Opened(RequestId),
}

/// At most one game of each kind: the player's own that are unsettled or untold, and their
/// channel's.
#[derive(Clone, Debug)]
pub(crate) struct Hand {
    player: PlayerId,
    games: Vec<Game>,
    is_missing_one: bool,
}

impl Hand {
    pub(crate) fn new(player: PlayerId, mut games: Vec<Game>) -> Self {
        games.sort_by_key(|game| Kind::all().position(|kind| kind == game.kind()));
        Self {
            player,
            games,
            is_missing_one: false,
        }
    }

    /// Notes whether a game of theirs could not be read. A guess that was meant for it must not go
    /// to another.
    pub(crate) fn missing_one(self, is_missing_one: bool) -> Self {
        Self {
            is_missing_one,
            ..self
        }
    }

    pub(crate) fn games(&self) -> &[Game] {
        &self.games
    }

    pub(crate) fn find(&self, id: GameId) -> Option<&Game> {
        self.games.iter().find(|game| game.id() == id)
    }

    pub(crate) fn of_kind(&self, kind: Kind) -> Option<&Game> {
        self.games.iter().find(|game| game.kind() == kind)
    }

    pub(crate) fn duel(&self) -> Option<&Duel> {
        self.games.iter().find_map(|game| game.duel())
    }

    pub(crate) fn is_duelling(&self) -> bool {
        self.duel().is_some_and(Duel::is_binding)
    }

    /// The unfinished game that they last opened or guessed in. It may have ended in their absence.
    pub(crate) fn current(&self) -> Result<&Game, Refusal> {
        if self.is_missing_one {
            return Err(Refusal::GameDamaged);
        }
        let unfinished = self.games.iter().filter(|game| !game.board().is_won());
        let none = if self.duel().is_some() {
            Refusal::AwaitingRival
        } else {
            Refusal::NoGame
        };
        unfinished
            .max_by_key(|game| self.attention(game))
            .ok_or(none)
    }

    /// If they must be asked which game a guess is for, each game that can read it, with its
    /// reading. That is when they have left the current one alone for a while, and other people are
    /// waiting in another.
    pub(crate) fn could_mean(&self, typed: &str, actor: Actor) -> Vec<(&Game, Code)> {
        let is_idle = |game: &&Game| {
            game.is_live(actor.now)
                && actor.request.time().duration_since(self.touched(game)) >= ATTENTION_SPAN
        };
        let Some(current) = self.current().ok().filter(is_idle) else {
            return Vec::new();
        };
        let live = self
            .games
            .iter()
            .filter(|game| game.check_may_guess(actor).is_ok());
        let readings: Vec<_> = live
            .filter_map(|game| Some((game, game.board().rules().read(typed).ok()?)))
            .collect();
        let is_waiting = |&(game, _): &(&Game, _)| {
            game != current && (game.is_shared() || game.duel().is_some())
        };
        if readings.iter().any(is_waiting) {
            readings
        } else {
            Vec::new()
        }
    }

    /// Whether this game, as it now stands, is the one that their next `/guess` goes to.
    pub(crate) fn favours(&self, game: &Game) -> bool {
        let others = self
            .games
            .iter()
            .filter(|other| other.kind() != game.kind())
            .cloned();
        Self::new(self.player, others.chain([game.clone()]).collect()).current() == Ok(game)
    }

    /// The other kinds that they could switch to.
    pub(crate) fn alternatives(&self, to: Kind, now: Timestamp) -> Vec<Kind> {
        self.games
            .iter()
            .filter(|game| game.kind() != to && game.is_live(now))
            .map(Game::kind)
            .collect()
    }

    /// The bot does not guess for someone with a game of their own, since its guesses would be free
    /// hints.
    pub(crate) fn check_bot_may_guess(&self, now: Timestamp) -> Result<(), Refusal> {
        let own = self
            .games
            .iter()
            .find(|game| game.player().is_some() && game.is_live(now));
        own.map_or(Ok(()), |game| Err(Refusal::FinishFirst(game.kind())))
    }

    /// The same for a hand in another place, where only the games that others compete in matter.
    pub(crate) fn check_bot_may_guess_elsewhere(
        &self,
        today: Day,
        now: Timestamp,
    ) -> Result<(), Refusal> {
        let is_contested = |game: &&Game| {
            game.traits().is_competitive && game.day().is_none_or(|day| day == today)
        };
        let contested = self
            .games
            .iter()
            .filter(is_contested)
            .find(|game| game.is_live(now));
        contested.map_or(Ok(()), |game| {
            Err(Refusal::FinishElsewhereFirst(game.kind()))
        })
    }

    fn attention(&self, game: &Game) -> Attention {
        if game.traits().is_communal {
            let mate = game.mates().iter().find(|mate| mate.player == self.player);
            mate.map_or(Attention::Bystander, |mate| Attention::Opened(mate.opened))
        } else {
            game.seat()
                .opened
                .map_or(Attention::Unopened, Attention::Opened)
        }
    }

    /// When the player last opened it or guessed in it, or else when it began.
    fn touched(&self, game: &Game) -> Timestamp {
        match self.attention(game) {
            Attention::Opened(request) => request.time(),
            Attention::Bystander | Attention::Unopened => game.board().started(),
        }
    }
}

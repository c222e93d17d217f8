//! What a way to play must say, and all that it may do differently.

use jiff::Timestamp;

use super::duel::{Audience, Duel};
use crate::game::board::Ending;
use crate::game::ids::{ChannelId, PlayerId};
use crate::game::places::calendar::{Calendar, Day};
use crate::game::places::people::Actor;
use crate::game::places::server::Channel;
use crate::game::refusal::Refusal;
use crate::game::scores::score::Score;
use crate::game::seat::{Seat, Teammate};
use crate::locales::Language;

/// What shared code needs to know of a game as it now stands.
#[derive(Clone, Copy, Default)]
pub(crate) struct Traits {
    pub(crate) seen_by: SeenBy,
    /// Anyone in its channel may play on it, and it is nobody's own.
    pub(crate) is_communal: bool,
    /// Others are ranked against it. So `/botguess` is refused in every place while it lasts, and
    /// its player is told of a reset.
    pub(crate) is_competitive: bool,
    /// A win is given a Skill, a little later.
    pub(crate) is_judged: bool,
    /// Each costs a step.
    pub(crate) has_hints: bool,
    /// It is solved from the clues that it gives, so it has a solution in place of a review.
    pub(crate) has_solution: bool,
    /// Its player is warned of a guess that cannot be the secret.
    pub(crate) has_guide: bool,
    /// Its codes could spoil someone else's game, so no export shows them.
    pub(crate) could_spoil: bool,
    /// It takes guesses even once it is due.
    pub(crate) outlives_deadline: bool,
    pub(crate) giving_up: GivingUp,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum SeenBy {
    /// Unless the place has made all games private.
    #[default]
    Anyone,
    Player,
    /// Several people play on one public message, which keeps the language that it began in.
    Sharers(Language),
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum GivingUp {
    IsFree,
    CountsAsLoss,
    /// It costs something that a new game would not bring back, so `/giveup` asks first.
    #[default]
    IsFinal,
}

/// A way to play. The defaults are those of one player alone at a board, who loses if it falls due.
///
/// A format is stored whole, through serde. So a field that is added later needs
/// `#[serde(default)]`.
pub(crate) trait Format: Send + Sync {
    fn seat(&self) -> &Seat;

    fn seat_mut(&mut self) -> &mut Seat;

    fn traits(&self) -> Traits;

    /// What it counts as for its player, and from when.
    fn score(&self) -> Option<(Score, Timestamp)>;

    /// The points that a win on the next guess would pay.
    fn prize(&self) -> u32 {
        0
    }

    /// Whether it is over, but others are still after its secret, which a second account could
    /// pass on.
    fn keeps_its_secret(&self, _calendar: &Calendar, _now: Timestamp) -> bool {
        false
    }

    // Moves. The board's own rules are checked elsewhere.

    fn check_turn(&self) -> Result<(), Refusal> {
        Ok(())
    }

    fn check_may_be_ended_by(&self, _actor: Actor) -> Result<(), Refusal> {
        Ok(())
    }

    /// Before a move that is made `here`. `stand_in` gives the channel in which play can go on for
    /// another, if any.
    fn come_to(
        &mut self,
        _here: Channel,
        _stand_in: &dyn Fn(Channel) -> Option<ChannelId>,
    ) -> Result<(), Refusal> {
        Ok(())
    }

    fn note_opening(&mut self, actor: Actor) {
        self.seat_mut().opened = Some(actor.request);
    }

    /// After the actor's guess has been put on the board.
    fn note_guess(&mut self, actor: Actor) {
        self.note_opening(actor);
    }

    /// Works out whatever follows from the moves or the time. It comes after each move, and when
    /// the game is due.
    fn settle(&mut self, now: Timestamp) {
        let may_lapse = !self.traits().outlives_deadline;
        let seat = self.seat_mut();
        match seat.due {
            _ if !seat.board.is_playing() => seat.due = None,
            Some(due) if may_lapse && now >= due => seat.cut_short(Ending::Lost, due),
            _ => {}
        }
    }

    /// Before a game that was in play is saved.
    fn follow_calendar(&mut self, _calendar: &Calendar, _now: Timestamp) {}

    /// A moderator's own game is lost rather than void, or they could undo any bad game.
    fn reset(&mut self, moderator: PlayerId, now: Timestamp) {
        let traits = self.traits();
        let seat = self.seat_mut();
        if seat.player == moderator && !traits.is_communal {
            seat.board.end(Ending::Lost, now);
        } else {
            seat.board.end(Ending::Void, now);
            seat.is_untold = traits.is_competitive;
        }
    }

    /// Its player has been blocked, or is deleting their data.
    fn abandon(&mut self, _now: Timestamp) {}

    /// Its source has closed before its time, and shows its secret from now on.
    fn close_early(&mut self, _now: Timestamp) {}

    /// Notes that its player is shown how it stands. Returns who should see a result apart from the
    /// board, if anyone.
    fn tell(&mut self, _may_announce: bool) -> Option<Audience> {
        self.seat_mut().is_untold = false;
        None
    }

    // What it belongs to, and is found by.

    /// The day whose one attempt it is.
    fn day(&self) -> Option<Day> {
        None
    }

    /// The contest's number.
    fn contest(&self) -> Option<u32> {
        None
    }

    /// What it is its player's one try at: a hidden code's id, or a past daily's number, which is
    /// far below any id.
    fn source(&self) -> Option<i64> {
        None
    }

    /// The only channel that it is played in.
    fn channel(&self) -> Option<ChannelId> {
        None
    }

    // Other players. They are stored apart, so that each can delete their data.

    fn mates(&self) -> &[Teammate] {
        &[]
    }

    fn set_mates(&mut self, _mates: Vec<Teammate>) {}

    fn duel(&self) -> Option<&Duel> {
        None
    }

    fn duel_mut(&mut self) -> Option<&mut Duel> {
        None
    }

    /// Whose turn it is, in a format that has turns.
    fn mover(&self) -> Option<&Seat> {
        None
    }

    /// Whether a duel that has been decided was played enough to move the ratings.
    fn was_contested(&self) -> bool {
        false
    }
}

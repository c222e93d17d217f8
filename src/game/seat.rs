//! What every format has: a board, and how its player stands to it.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::board::{Board, Ending, is_default};
use super::ids::{GameId, PlayerId, RequestId};
use super::places::people::Actor;
use super::scores::rating::Rated;

/// The first three fields are columns of their own, which queries change. The rest is saved with
/// its format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seat {
    #[serde(skip)]
    pub(crate) id: GameId,
    /// On a channel's board, its starter. The bot takes the place of one who has deleted their
    /// data.
    #[serde(skip)]
    pub(crate) player: PlayerId,
    /// When the game must be settled, even if nobody moves.
    #[serde(skip)]
    pub(crate) due: Option<Timestamp>,
    pub(crate) board: Board,
    /// The request in which its player last opened it or guessed in it.
    pub(crate) opened: Option<RequestId>,
    /// It ended in its player's absence. It then stays in their hand until they have seen that, or
    /// a guess that was meant for it could land on a public board.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) is_untold: bool,
    /// Its player has gone on to another game of its kind, though this one is not settled or not
    /// told.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) has_left: bool,
    /// How it moved its player's rating.
    #[serde(default, skip_serializing_if = "is_default")]
    pub(crate) rated: Option<Rated>,
}

/// One of those who have joined a channel's board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Teammate {
    pub(crate) player: PlayerId,
    /// Bit n is set if the guess at index n was theirs.
    pub(crate) guesses: u64,
    pub(crate) opened: RequestId,
}

impl Seat {
    /// The actor's, who is looking at it.
    pub(crate) fn new(actor: Actor, board: Board) -> Self {
        Self {
            opened: Some(actor.request),
            ..Self::unopened(actor.request.into(), actor.player, board)
        }
    }

    pub(crate) fn unopened(id: GameId, player: PlayerId, board: Board) -> Self {
        let has_left = player == PlayerId::BOT;
        Self {
            id,
            player,
            due: None,
            board,
            opened: None,
            is_untold: false,
            has_left,
            rated: None,
        }
    }

    /// Ends the board in its player's absence, unless it is over.
    pub(super) fn cut_short(&mut self, ending: Ending, at: Timestamp) {
        self.is_untold |= self.board.is_playing();
        self.due = None;
        self.board.end(ending, at);
    }
}

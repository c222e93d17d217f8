//! `/giveup`

use super::parts::button::button;
use super::parts::message::Message;
use super::parts::text::say;
use crate::game::{Game, GameId, LOSS_COST};

button!(GiveUp = "giveup", game: GameId);
button!(
    /// `position` is how many guesses there were when the player was asked.
    ConfirmGiveUp = "giveup-yes", game: GameId, position: usize
);

pub(crate) fn question(game: &Game) -> Message {
    let consequence = match game {
        Game::Solo(solo) if solo.counts() => say!("giveup-counted", guesses = LOSS_COST),
        Game::Solo(_) => say!("giveup-not-counted"),
        Game::Daily(_) => say!("giveup-daily"),
        Game::Duel(_) => say!("giveup-duel"),
        Game::Team(_) => say!("giveup-team"),
    };
    let yes = ConfirmGiveUp { game: game.id(), position: game.board().guesses().len() };
    Message::question(say!("giveup-title", kind = game.kind()), consequence, yes)
}

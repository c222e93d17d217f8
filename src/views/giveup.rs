//! `/giveup`

use super::formats::look_of;
use super::guess::Show;
use super::parts::button::{Button, button};
use super::parts::message::Message;
use super::parts::text::say;
use crate::game::{Game, GameId};

button!(GiveUp = "giveup", game: GameId);
button!(
    /// `position` is how many guesses there were when the player was asked.
    ConfirmGiveUp = "giveup-yes", game: GameId, position: usize
);

button!(
    /// The same, on the board itself.
    ConfirmGiveUpHere = "giveup-here", game: GameId, position: usize
);

pub(crate) fn question(game: &Game) -> Message {
    ask(
        game,
        ConfirmGiveUp {
            game: game.id(),
            position: game.position(),
        },
    )
}

pub(crate) fn question_on(board: Message, game: &Game) -> Message {
    board.asking(
        ask(
            game,
            ConfirmGiveUpHere {
                game: game.id(),
                position: game.position(),
            },
        ),
        Show { game: game.id() },
    )
}

fn ask(game: &Game, yes: impl Button) -> Message {
    let consequence = look_of(game).cost_of_giving_up();
    Message::question(say!("giveup-title", kind = game.kind()), consequence, yes)
}

//! `/hint`

use super::common::{prize, spelt};
use super::guess::Show;
use super::parts::button::{Tone, button};
use super::parts::message::Message;
use super::parts::text::{Icon, Line, say, sentences, spans};
use crate::game::{Game, GameId, HintPrice};
use crate::solver;

button!(Hint = "hint", game: GameId);
button!(
    /// `position` is how many guesses there were when the player was asked.
    ConfirmHint = "hint-here", game: GameId, position: usize
);

pub(crate) fn question_on(board: Message, game: &Game) -> Message {
    let price = match (game.prize(), game.with_hint().prize()) {
        (before, after) if before == after => say!("hint-price"),
        (_, 0) => say!("hint-price-last-point"),
        (before, after) => say!("hint-price-in-points", points = after, before = before),
    };
    let yes = ConfirmHint {
        game: game.id(),
        position: game.position(),
    };
    board.asking(
        Message::question(say!("hint-question"), price, yes),
        Show { game: game.id() },
    )
}

/// The game is as it was before the hint.
pub(crate) fn hint(game: &Game, hint: &solver::Hint) -> Message {
    let price = match game.board().hint_price() {
        HintPrice::FreeAtTheStart => say!("hint-was-free"),
        HintPrice::AlreadyPaid => say!("hint-was-paid"),
        HintPrice::OneStep => say!("hint-cost-a-step"),
    };
    let mut message = Message::new(Tone::Active, say!("hint-title"))
        .private(true)
        .line(say!("hint-codes-left", codes = hint.left))
        .line(spans![
            Icon::Idea,
            say!("hint-best", code = spelt(game.board().rules(), hint.guess))
        ]);
    message
        .lines
        .extend((!hint.fits).then(|| Line::from(say!("hint-cannot-win"))));
    message
        .lines
        .extend((!hint.exact).then(|| Line::from(say!("hint-estimate"))));
    message.paragraph([sentences(
        [price].into_iter().chain(prize(&game.with_hint())),
    )])
}

//! `/newgame`, and the look of a solo game.

use super::guess::why_not;
use super::hidden::ChallengeOthers;
use super::look::{BoardView, Look};
use super::parts::button::{Button, Control, Tone, button};
use super::parts::message::Message;
use super::parts::text::{Icon, Line, Phrase, say, spans};
use crate::game::formats::Solo;
use crate::game::{Ending, LOSS_COST, Rules};

button!(NewGame = "new", rules: Rules, private: bool, hard: bool);
button!(
    /// As bare `/newgame`.
    UsualGame = "start"
);

button!(GuidedGame = "start-guided", rules: Rules, private: bool);

pub(crate) fn offer_of_guide(after: &Solo, clues_broken: usize) -> Message {
    let guided = GuidedGame {
        rules: after.seat.board.rules(),
        private: after.is_private,
    };
    let offer = say!("guide-offer", guesses = clues_broken);
    Message::notice(Tone::Active, spans![Icon::Idea, offer])
        .row([guided.labelled(say!("guide-offer-button"), Tone::Active)])
}

pub(super) fn start_button() -> Control {
    UsualGame {}.labelled(say!("newgame-button"), Tone::Active)
}

impl Look for Solo {
    fn title(&self) -> Phrase {
        let board = &self.seat.board;
        let title = match board.mode() {
            Some(mode) => say!("title-solo", mode = mode),
            None => say!(
                "title-practice",
                mode = board.family(),
                length = board.rules().length()
            ),
        };
        if board.is_hard() {
            say!("title-hard", title = title)
        } else {
            title
        }
    }

    fn cost_of_giving_up(&self) -> Phrase {
        if self.counts() {
            say!("giveup-counted", guesses = LOSS_COST)
        } else {
            say!("giveup-not-counted")
        }
    }

    fn remark(&self) -> Option<Phrase> {
        let board = &self.seat.board;
        let (guess, broken) = board.fatal_guess()?;
        Some(why_not(board, guess, broken))
    }

    fn consequence(&self, _: &BoardView) -> Option<Line> {
        let is_lost = self.seat.board.ending() == Some(Ending::Lost);
        (is_lost && self.pays() && !self.counts()).then(|| say!("board-not-counted").into())
    }

    fn first_win_tip(&self) -> Option<Phrase> {
        Some(say!("board-first-win"))
    }

    fn last_button(&self) -> Option<Control> {
        let challenge = ChallengeOthers { game: self.seat.id };
        (self.pays() && self.seat.board.is_won())
            .then(|| challenge.labelled(say!("hide-challenge-button"), Tone::Plain))
    }

    fn play_again(&self, rules: Rules, view: &BoardView) -> Option<Control> {
        // It repeats the player's own choice of privacy, not one that the server made for them.
        let private = self.is_private && !view.settings.private;
        Some(
            NewGame {
                rules,
                private,
                hard: self.seat.board.is_hard(),
            }
            .labelled(say!("play-again"), Tone::Good),
        )
    }
}

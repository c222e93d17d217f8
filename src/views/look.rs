//! What a format's view must say, and all that it may show differently. `board.rs` puts the pieces
//! together.

use jiff::Timestamp;

use super::parts::button::Control;
use super::parts::message::Message;
use super::parts::text::{Line, Phrase, Span, say};
use crate::game::{
    Audience, Game, Kind, Names, OtherPlayers, Person, Rules, Settings, Standing, Tally,
};
use crate::keypad::Draft;

pub(crate) enum Keys {
    /// In the terminal.
    NotOffered,
    /// On a shared board, whose keys come in a private message.
    Apart,
    Off,
    On(Draft),
}

/// All that a board is drawn from.
pub(crate) struct BoardView<'a> {
    pub(crate) game: &'a Game,
    pub(crate) viewer: &'a Person,
    pub(crate) settings: &'a Settings,
    /// Of the game's company.
    pub(crate) names: &'a Names,
    /// The viewer's other games.
    pub(crate) alternatives: &'a [Kind],
    /// Whether `/guess` goes to this game rather than to one of those.
    pub(crate) is_favoured: bool,
    /// Where a win leaves the viewer, in points or in streaks.
    pub(crate) standing: Option<Standing>,
    /// After today's daily, if others have played it.
    pub(crate) others: Option<OtherPlayers>,
    /// After a duel, the viewer's against that opponent.
    pub(crate) record: Tally,
    pub(crate) is_first_win: bool,
    pub(crate) keys: Keys,
    pub(crate) note: Option<Phrase>,
    pub(crate) now: Timestamp,
}

/// From the top of a board to its foot.
pub(crate) trait Look {
    fn title(&self) -> Phrase;

    /// For the question that comes first.
    fn cost_of_giving_up(&self) -> Phrase;

    /// Takes the place of all the lines below. If it has no buttons, the usual ones are added.
    fn own_layout(&self, _blank: &Message, _view: &BoardView) -> Option<Message> {
        None
    }

    /// Above the guesses.
    fn status(&self, _view: &BoardView) -> Option<Phrase> {
        None
    }

    /// Before the first guess. `shape` says what a code is.
    fn task(&self, shape: Phrase) -> Phrase {
        say!("board-task", shape = shape)
    }

    /// Under the newest feedback.
    fn remark(&self) -> Option<Phrase> {
        None
    }

    /// What a game in play is for, if that is not points.
    fn stake(&self) -> Option<Phrase> {
        None
    }

    /// For a board that was lost with guesses to spare.
    fn when_lost(&self, secret: Span) -> Phrase {
        say!("board-given-up", secret = secret)
    }

    /// The same, while others are still after its secret.
    fn when_kept(&self) -> Phrase {
        say!("board-secret-kept")
    }

    fn when_void(&self) -> Phrase {
        say!("board-reset")
    }

    /// Under the ending: where it leaves the player, besides any points.
    fn consequence(&self, _view: &BoardView) -> Option<Line> {
        None
    }

    fn first_win_tip(&self) -> Option<Phrase> {
        None
    }

    /// A last paragraph for a finished board.
    fn afterword(&self, _view: &BoardView) -> Vec<Phrase> {
        Vec::new()
    }

    /// Among the buttons of a game in play.
    fn extra_button(&self) -> Option<Control> {
        None
    }

    /// Starts a game like this one, by these rules.
    fn play_again(&self, _rules: Rules, _view: &BoardView) -> Option<Control> {
        None
    }

    /// Any other buttons of a finished game.
    fn next_buttons(&self) -> Vec<Control> {
        Vec::new()
    }

    /// One that matters less than Review, and so comes after it.
    fn last_button(&self) -> Option<Control> {
        None
    }

    /// A message that follows the board, when the format's `tell` gives it an audience.
    fn result(&self, _names: &Names, _record: Tally, _audience: Audience) -> Option<Message> {
        None
    }

    /// Takes a ping for the rival that an edit of a shared board could not deliver.
    fn nudge(&self, _names: &Names) -> Option<Message> {
        None
    }
}

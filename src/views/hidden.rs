//! `/hide`: the form, the post, its results, and the look of a try at it.

use std::cmp::Ordering;

use jiff::Timestamp;

use super::common::{code, code_form, deadline, name, shape};
use super::look::{BoardView, Look};
use super::parts::button::{Button, Control, Tone, button};
use super::parts::message::{Form, Message};
use super::parts::text::{Line, Phrase, Span, say};
use super::standings::Figure;
use crate::game::formats::{HiddenCode, HiddenGame};
use crate::game::{GameId, LeaderboardRows, Mode, Names, RequestId, Standing};

button!(
    /// `opened` gives each form an id of its own, since a phone keeps what was typed under an id.
    HideForm = "hide", mode: Mode, opened: RequestId
);
button!(ChallengeOthers = "hide-like", game: GameId);
button!(PlayHidden = "seek", code: GameId);
button!(Results = "results", code: GameId);

pub(crate) fn form(mode: Mode, opened: RequestId) -> Form {
    let submit = HideForm { mode, opened };
    Form {
        is_secret: true,
        ..code_form(submit, say!("turns-form-title"), mode.rules(), &[])
    }
}

pub(super) fn results_button(code: GameId) -> Control {
    Results { code }.labelled(say!("hide-results-button"), Tone::Plain)
}

pub(crate) fn post(hidden: &HiddenCode, names: &Names, now: Timestamp) -> Message {
    let play = PlayHidden { code: hidden.id }.labelled(say!("play"), Tone::Active);
    introduction(hidden, names)
        .line(say!("hide-terms", when = deadline(hidden.closes, now)))
        .row([play, results_button(hidden.id)])
}

/// `players` is how many have finished, and `found` how many of them found it.
pub(crate) fn results(
    hidden: &HiddenCode,
    names: &Names,
    leaders: &LeaderboardRows,
    [players, found]: [usize; 2],
    now: Timestamp,
) -> Message {
    let state = match hidden.revealed(now) {
        Some(secret) => say!("hide-closed", secret = code(hidden.mode.rules(), secret)),
        None => say!("hide-still-open", when = deadline(hidden.closes, now)),
    };
    let figure = |row: &Standing| match row.solved {
        0 => Figure::of(say!("leaderboard-not-solved"), false),
        _ => Figure::of(say!("guess-count", guesses = row.total), true),
    };
    let message = introduction(hidden, names).private(true).line(state);
    match players {
        0 => message.paragraph([say!("contest-nobody-played")]),
        _ => message.table(leaders, figure).footer(say!(
            "hide-tally",
            players = players,
            found = found
        )),
    }
}

fn introduction(hidden: &HiddenCode, names: &Names) -> Message {
    let name = name(names, hidden.setter);
    let shape = shape(hidden.mode.rules());
    let line = match hidden.to_beat {
        _ if hidden.setter.is_none() => say!("hide-task", shape = shape),
        Some(guesses) => say!(
            "hide-challenged",
            name = name,
            guesses = guesses,
            shape = shape
        ),
        None => say!("hide-hid", name = name, shape = shape),
    };
    Message::new(Tone::Active, say!("title-hidden", mode = hidden.mode)).line(line)
}

impl Look for HiddenGame {
    fn title(&self) -> Phrase {
        say!("title-hidden", mode = self.seat.board.family())
    }

    fn cost_of_giving_up(&self) -> Phrase {
        say!("giveup-hidden")
    }

    fn status(&self, view: &BoardView) -> Option<Phrase> {
        Some(say!(
            "hide-closes",
            when = deadline(self.seat.due?, view.now)
        ))
    }

    fn task(&self, shape: Phrase) -> Phrase {
        say!("hide-task", shape = shape)
    }

    fn stake(&self) -> Option<Phrase> {
        Some(say!("hide-to-beat", guesses = self.to_beat?))
    }

    fn when_lost(&self, secret: Span) -> Phrase {
        say!("board-not-solved", secret = secret)
    }

    fn when_void(&self) -> Phrase {
        say!("hide-void")
    }

    fn consequence(&self, _: &BoardView) -> Option<Line> {
        let board = &self.seat.board;
        let to_beat = self.to_beat.filter(|_| board.is_won())?;
        let verdict = match (board.guesses().len() as u32).cmp(&to_beat) {
            Ordering::Less => say!("hide-beaten", guesses = to_beat),
            Ordering::Equal => say!("hide-equalled"),
            Ordering::Greater => say!("hide-unbeaten", guesses = to_beat),
        };
        Some(verdict.into())
    }

    fn when_kept(&self) -> Phrase {
        say!("hide-secret-kept")
    }

    fn next_buttons(&self) -> Vec<Control> {
        vec![results_button(self.code)]
    }
}

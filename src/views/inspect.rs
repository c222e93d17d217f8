//! `/inspect`. It shows no code at all, so it can help nobody in any game.

use super::formats::look_of;
use super::parts::button::{Button, Tone, button};
use super::parts::message::Message;
use super::parts::text::{Line, joined, mono, say, spans, strong};
use super::refusal;
use crate::game::{Game, GameId, Refusal, Suspect, Ticket};
use crate::solver::Review;

button!(Strike = "strike", ticket: Ticket, suspect: Suspect, game: GameId, on: bool, skip: u32);
button!(Older = "inspect", ticket: Ticket, suspect: Suspect, skip: u32);
button!(Block = "block", ticket: Ticket, suspect: Suspect, on: bool);

pub(crate) struct InspectView {
    pub(crate) suspect: Suspect,
    pub(crate) name: Option<String>,
    /// Newest first, each with its review if the coach can judge it.
    pub(crate) games: Vec<(Game, Option<Review>)>,
    /// How many newer games come before these.
    pub(crate) skip: u32,
    pub(crate) has_older: bool,
    pub(crate) is_blocked: bool,
    pub(crate) ticket: Ticket,
    /// The error is why the viewer may only look.
    pub(crate) may_act: Result<(), Refusal>,
    pub(crate) may_unblock: bool,
}

impl InspectView {
    pub(crate) fn draw(self) -> Message {
        let skip = self.skip;
        let numbered = || self.games.iter().zip(skip.saturating_add(1)..=u32::MAX);
        let message = Message::new(
            Tone::Plain,
            if skip == 0 {
                say!("inspect-title")
            } else {
                say!("inspect-older-title")
            },
        )
        .about(self.name.as_deref())
        .private(true)
        .paragraph(self.is_blocked.then(|| say!("inspect-blocked")))
        .paragraph(
            numbered().flat_map(|((game, review), number)| entry(number, game, review.as_ref())),
        )
        .paragraph(self.games.is_empty().then(|| say!("inspect-no-games")))
        .footer(say!("inspect-key"));
        let Self {
            ticket, suspect, ..
        } = self;
        let label = if self.is_blocked {
            say!("inspect-unblock-button")
        } else {
            say!("inspect-block-button")
        };
        let block = Block {
            ticket,
            suspect,
            on: !self.is_blocked,
        }
        .labelled(label, Tone::Bad);
        match self.may_act {
            Ok(()) => {}
            Err(_) if self.is_blocked && self.may_unblock => return message.row([block]),
            Err(why) => return message.paragraph(refusal::advice(why).lines),
        }
        let strike = |((game, _), number): (&(Game, _), u32)| {
            let on = !game.board().verdicts.is_struck;
            let label = if on {
                say!("inspect-strike-button", number = number)
            } else {
                say!("inspect-restore-button", number = number)
            };
            Strike {
                ticket,
                suspect,
                game: game.id(),
                on,
                skip,
            }
            .labelled(label, if on { Tone::Plain } else { Tone::Active })
        };
        let mut buttons: Vec<_> = numbered().map(strike).collect();
        let older = Older {
            ticket,
            suspect,
            skip: skip.saturating_add(self.games.len() as u32),
        };
        buttons.extend(
            self.has_older
                .then(|| older.labelled(say!("inspect-older-button"), Tone::Plain)),
        );
        buttons.push(block);
        // No more fit across a phone.
        buttons
            .chunks(3)
            .fold(message, |message, row| message.row(row.to_vec()))
    }
}

fn entry(number: u32, game: &Game, review: Option<&Review>) -> [Line; 2] {
    let board = game.board();
    let guesses = game.position();
    let facts = [
        Some(if board.is_won() {
            say!("guess-count", guesses = guesses)
        } else {
            say!("inspect-unsolved", guesses = guesses)
        }),
        (board.paid_hints() > 0).then(|| say!("inspect-hints", hints = board.paid_hints())),
        review
            .and_then(|review| review.skill)
            .map(|skill| say!("leaderboard-skill-figure", skill = skill)),
        review.map(|review| say!("inspect-luck", luck = review.luck)),
    ];
    let mut heading = spans![mono(number.to_string()), " ", strong(look_of(game).title())];
    heading.extend(
        board
            .verdicts
            .is_struck
            .then(|| spans![" ", say!("inspect-struck")])
            .into_iter()
            .flatten(),
    );
    [heading, joined(" · ", facts.into_iter().flatten())]
}

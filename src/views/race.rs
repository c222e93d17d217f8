//! The look of a race: a private board for each, and one message with the result.

use super::common::{code, deadline, guess_rows, name, table};
use super::duel::{aftermath, headline, how_it_went, rematch_button};
use super::look::{BoardView, Look};
use super::parts::button::{Control, Tone};
use super::parts::message::Message;
use super::parts::text::{Phrase, say};
use crate::game::formats::Race;
use crate::game::{Audience, GameResult, Names, Style, Tally};

impl Look for Race {
    fn title(&self) -> Phrase {
        say!(
            "title-duel",
            mode = self.duel.own.board.family(),
            style = Style::Race
        )
    }

    fn cost_of_giving_up(&self) -> Phrase {
        say!("giveup-duel")
    }

    /// Whom it is against, and how it stands. It never says how well the other side has done.
    fn status(&self, view: &BoardView) -> Option<Phrase> {
        let duel = &self.duel;
        let rival = name(view.names, duel.rival.as_ref().map(|rival| rival.player));
        let when = deadline(duel.deadline().unwrap_or(view.now), view.now);
        Some(match duel.result() {
            None if duel.rival.as_ref().is_some_and(|it| !it.board.is_playing()) => {
                say!("duel-rival-finished", rival = rival, when = when)
            }
            None if duel.own.board.is_playing() => say!("duel-against", rival = rival, when = when),
            None => say!("duel-waiting", rival = rival, when = when),
            Some(GameResult::Won) => say!("duel-won", rival = rival),
            Some(GameResult::Lost) => say!("duel-lost", rival = rival),
            Some(GameResult::Draw) => say!("duel-drawn", rival = rival),
            Some(GameResult::Void) => say!("duel-void", rival = rival),
        })
    }

    fn when_void(&self) -> Phrase {
        say!("board-duel-ended")
    }

    fn next_buttons(&self) -> Vec<Control> {
        if self.duel.is_running() {
            Vec::new()
        } else {
            vec![rematch_button(&self.duel, Tone::Good)]
        }
    }

    /// Both boards, the winner's first.
    fn result(&self, names: &Names, record: Tally, audience: Audience) -> Option<Message> {
        let duel = &self.duel;
        let mut seats = duel.in_order();
        seats.sort_by_key(|seat| seat.id);
        let players: Vec<_> = seats.iter().map(|seat| seat.player).collect();
        seats.sort_by_key(|seat| Some(seat.player) != duel.winner());

        let board = &duel.own.board;
        let mut message = Message::new(Tone::Good, self.title())
            .line(headline(duel, names))
            .line(say!(
                "duel-result-secret",
                secret = code(board.rules(), board.secret())
            ));
        for seat in seats {
            let guesses = table(board.rules(), guess_rows(&seat.board.clues()));
            message = message.paragraph(
                [how_it_went(duel, seat, names).into()]
                    .into_iter()
                    .chain(guesses),
            );
        }
        let message = message
            .paragraph(aftermath(duel, names, record))
            .row([rematch_button(duel, Tone::Active)]);
        Some(match audience {
            Audience::Everyone => message.pinging(players).in_language(duel.language),
            Audience::Player => message.private(true),
        })
    }
}

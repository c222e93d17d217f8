//! The look of a past daily.

use super::common::date;
use super::daily::{in_mode, par};
use super::look::{BoardView, Look};
use super::parts::text::{Line, Phrase, Span, say};
use crate::game::Day;
use crate::game::formats::PastDaily;

pub(crate) fn suggestion(number: u32, day: Day) -> Span {
    say!(
        "title-numbered-daily",
        number = number.to_string(),
        date = date(day)
    )
    .into()
}

impl Look for PastDaily {
    fn title(&self) -> Phrase {
        let title = say!(
            "title-past-daily",
            number = self.number.to_string(),
            date = date(self.day)
        );
        in_mode(title, self.seat.board.family())
    }

    fn cost_of_giving_up(&self) -> Phrase {
        say!("giveup-not-counted")
    }

    fn stake(&self) -> Option<Phrase> {
        self.seat
            .board
            .guesses()
            .is_empty()
            .then(|| say!("archive-stake"))
    }

    fn consequence(&self, _: &BoardView) -> Option<Line> {
        par(self.par.filter(|_| self.seat.board.is_played_out()), true)
    }
}

//! The morning's post. It has no code in it, and pings nobody.

use super::common::date;
use super::daily::PlayDaily;
use super::parts::button::{Button, Tone};
use super::parts::message::Message;
use super::parts::text::{Icon, Line, say, spans};
use super::standings::{Figure, line};
use crate::game::{Day, Extract, Period};

pub(crate) struct Morning {
    pub(crate) yesterday: Day,
    pub(crate) players: u32,
    pub(crate) leaders: Extract,
    /// Days in a row on which someone here has solved the daily.
    pub(crate) streak: usize,
    /// On a Monday, how many topped last week's table, and the first few of them.
    pub(crate) champions: u32,
    pub(crate) last_week: Extract,
}

impl Morning {
    /// `None` if there is nothing to tell.
    pub(crate) fn draw(self) -> Option<Message> {
        let section = |heading: Line, count, table: &Extract, period| {
            let rows = table.rows.iter().map(|row| line(table, row, Figure::of_dailies(row, period)));
            let more = u32::saturating_sub(count, table.rows.len() as u32);
            let more = (more > 0).then(|| say!("morning-more", more = more).into());
            if count == 0 { Vec::new() } else { [heading].into_iter().chain(rows).chain(more).collect() }
        };
        let crowned = spans![Icon::Trophy, say!("morning-champions", champions = self.champions)];
        let played = say!("morning-yesterday", date = date(self.yesterday), players = self.players);
        let streak = (self.streak > 1).then(|| spans![Icon::Streak, say!("morning-streak", days = self.streak)]);
        let post = Message::new(Tone::Active, say!("morning-title"))
            .paragraph(section(crowned, self.champions, &self.last_week, Period::LastWeek))
            .paragraph(section(played.into(), self.players, &self.leaders, Period::Yesterday))
            .paragraph(streak)
            .row([PlayDaily {}.labelled(say!("play"), Tone::Active)]);
        (self.players + self.champions > 0).then_some(post)
    }
}

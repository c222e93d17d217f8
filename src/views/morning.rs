//! The morning's post. It has no code in it, and pings nobody.

use super::common::date;
use super::daily::PlayDaily;
use super::parts::button::{Button, Tone};
use super::parts::message::Message;
use super::parts::text::{Icon, Line, say, spans};
use super::standings::{Figure, line};
use crate::game::{Day, LeaderboardRows, Period};

pub(crate) struct Morning {
    pub(crate) yesterday: Day,
    pub(crate) players: u32,
    pub(crate) leaders: LeaderboardRows,
    /// Days in a row on which someone here has solved the daily.
    pub(crate) streak: usize,
    /// On a Monday, how many topped last week's table, and the first few of them.
    pub(crate) champions: u32,
    pub(crate) last_week: LeaderboardRows,
}

impl Morning {
    /// `None` if there is nothing to tell.
    pub(crate) fn draw(self) -> Option<Message> {
        let section = |heading: Line, count, table: &LeaderboardRows, period| {
            let solvers = table.rows.iter().filter(|row| row.solved > 0);
            let more = match (solvers.clone().count() as u32, count) {
                (0, _) => Some(say!("morning-unsolved").into()),
                (shown, all) => {
                    (all > shown).then(|| say!("morning-more", more = all - shown).into())
                }
            };
            let rows = solvers.map(|row| line(table, row, Figure::of_dailies(row, period)));
            if count == 0 {
                Vec::new()
            } else {
                [heading].into_iter().chain(rows).chain(more).collect()
            }
        };
        let crowned = spans![
            Icon::Trophy,
            say!("morning-champions", champions = self.champions)
        ];
        let played = say!(
            "morning-yesterday",
            date = date(self.yesterday),
            players = self.players
        );
        let streak = (self.streak > 1)
            .then(|| spans![Icon::Streak, say!("morning-streak", days = self.streak)]);
        let post = Message::new(Tone::Active, say!("morning-title"))
            .paragraph(section(
                crowned,
                self.champions,
                &self.last_week,
                Period::LastWeek,
            ))
            .paragraph(section(
                played.into(),
                self.players,
                &self.leaders,
                Period::Yesterday,
            ))
            .paragraph(streak)
            .row([PlayDaily {}.labelled(say!("play"), Tone::Active)]);
        (self.players + self.champions > 0).then_some(post)
    }
}

//! The rows of any leaderboard.

use super::parts::message::Message;
use super::parts::text::{Icon, Line, Span, fitted, mono, say, spans, strong, user};
use crate::game::{LeaderboardRows, Period, Person, Standing};

/// What a row says after the name.
pub(super) struct Figure {
    pub(super) line: Line,
    /// Nobody gets a medal for nothing.
    pub(super) deserves_medal: bool,
}

impl Figure {
    pub(super) fn of(main: impl Into<Span>, deserves_medal: bool) -> Self {
        Self {
            line: spans![strong(main)],
            deserves_medal,
        }
    }

    pub(super) fn and(mut self, more: Option<impl Into<Span>>) -> Self {
        self.line
            .extend(more.into_iter().flat_map(|more| spans![" · ", more.into()]));
        self
    }

    /// With the Skill that breaks its ties.
    pub(super) fn and_skill(self, row: &Standing) -> Self {
        let skill = row.mean_skill().filter(|_| self.deserves_medal);
        self.and(skill.map(|skill| say!("leaderboard-skill-figure", skill = format!("{skill:.0}"))))
    }

    pub(super) fn of_dailies(row: &Standing, period: Period) -> Self {
        let guesses = say!("guess-count", guesses = row.total);
        match row.solved {
            0 => Self::of(say!("leaderboard-not-solved"), false),
            _ if period.is_one_day() => Self::of(guesses, true).and_skill(row),
            solved => {
                Self::of(say!("leaderboard-solved", solved = solved), true).and(Some(guesses))
            }
        }
    }
}

impl Message {
    pub(super) fn table(
        self,
        table: &LeaderboardRows,
        figure: impl Fn(&Standing) -> Figure,
    ) -> Self {
        let line = |row| line(table, row, figure(row));
        self.paragraph(table.rows.iter().map(line))
            .paragraph(table.own.iter().map(line))
    }
}

pub(super) fn line(table: &LeaderboardRows, row: &Standing, figure: Figure) -> Line {
    let mut line = Line::new();
    if let Some(rank) = row.rank {
        let medal = [Icon::Gold, Icon::Silver, Icon::Bronze]
            .into_iter()
            .nth(rank as usize - 1);
        line.extend(spans![mono(format!("#{rank}")), " "]);
        line.extend(medal.filter(|_| figure.deserves_medal).map(Span::from));
    }
    line.extend(
        spans![name(table, row), " · "]
            .into_iter()
            .chain(figure.line),
    );
    if Some(row.player) == table.viewer && row.rank.is_some() {
        line.extend(spans![" ", say!("leaderboard-you")]);
    }
    line
}

fn name(table: &LeaderboardRows, row: &Standing) -> Span {
    // Version 0.1 stored some names that show as nothing.
    let name = Person::new(row.player, &row.name, None).name;
    let Some(namesake) = table.namesakes.iter().find(|it| it.id == row.player) else {
        return user(fitted(&name, Person::MAX_NAME));
    };
    // A username is stored once they next use the bot.
    let mark = namesake
        .username
        .as_ref()
        .map_or(format!("…{:04}", row.player.0 % 10_000), |it| {
            format!("@{it}")
        });
    say!(
        "leaderboard-namesake",
        name = user(fitted(&name, Person::MAX_NAME / 2)),
        mark = user(mark)
    )
    .into()
}

//! `/leaderboard`

use strum::VariantArray;

use super::common::date;
use super::parts::button::{Button, Control, Tone, button};
use super::parts::message::Message;
use super::parts::text::{Line, decimal, joined, say, spans, strong};
use super::standings::{Figure, line};
use crate::game::{
    Activity, By, DAILIES_FOR_SKILL, DAYS_LISTED, DUELS_FOR_RATING, Day, GAMES_FOR_AVERAGE,
    LeaderboardRows, Mode, PUZZLES_FOR_RATING, Period, PlayerId, RIVALS_FOR_RATING, Standing,
};

button!(
    /// `page` counts from 0. Only `asker` can change the message, and anyone else gets a copy.
    #[derive(Clone, Copy, PartialEq)]
    Table = "table", asker: PlayerId, by: By, mode: Mode, period: Period, page: u32
);

pub(crate) struct LeaderboardView {
    pub(crate) shown: Table,
    /// An option that was typed is either applied or said not to be.
    pub(crate) was_given_mode: bool,
    pub(crate) was_given_period: bool,
    pub(crate) last_page: u32,
    pub(crate) today: Day,
    pub(crate) table: LeaderboardRows,
    // The rest is for a bare `/leaderboard`.
    pub(crate) todays_daily: LeaderboardRows,
    /// Of all time, if the caller is in neither table.
    pub(crate) own_dailies: Option<Standing>,
    /// If no table has anyone.
    pub(crate) activity: Option<Activity>,
}

impl LeaderboardView {
    pub(crate) fn draw(mut self) -> Message {
        let Self {
            shown:
                shown @ Table {
                    by,
                    mode,
                    period,
                    page,
                    ..
                },
            last_page,
            ..
        } = self;
        let every_mode = say!("leaderboard-every-mode");
        let (title, note, command) = match by {
            By::Points => (
                say!("leaderboard-points", period = period),
                every_mode,
                "/newgame",
            ),
            By::Average => {
                let note = say!("leaderboard-average-note", games = GAMES_FOR_AVERAGE);
                (
                    say!("leaderboard-average", mode = mode, period = period),
                    note,
                    "/newgame",
                )
            }
            By::Daily if period.is_one_day() => (
                say!("title-daily", date = date(period.start(self.today))),
                say!("leaderboard-daily-note"),
                "/daily",
            ),
            By::Daily => (
                say!("leaderboard-dailies", period = period),
                say!("leaderboard-dailies-note"),
                "/daily",
            ),
            By::Skill => (
                say!("leaderboard-skill", period = period),
                say!("leaderboard-skill-note", dailies = DAILIES_FOR_SKILL),
                "/daily",
            ),
            By::Streak => (
                say!("leaderboard-streaks"),
                say!("leaderboard-streak-note"),
                "/daily",
            ),
            By::Duels => (
                say!("leaderboard-duels", period = period),
                every_mode,
                "/duel",
            ),
            By::Rating => {
                let note = say!(
                    "leaderboard-rating-note",
                    duels = DUELS_FOR_RATING,
                    rivals = RIVALS_FOR_RATING,
                    days = i64::from(DAYS_LISTED)
                );
                (say!("leaderboard-ratings"), note, "/duel")
            }
            By::Puzzles => (
                say!("leaderboard-kind", by = by, mode = mode),
                say!("leaderboard-puzzles-note", puzzles = PUZZLES_FOR_RATING),
                "/puzzle",
            ),
        };
        self.table
            .own
            .take_if(|own| own.rank.is_none() && by == By::Streak);
        let empty = match period {
            Period::Yesterday | Period::LastWeek | Period::LastMonth if by.has_periods() => {
                say!("leaderboard-was-empty")
            }
            _ => say!("leaderboard-empty", command = command.to_owned()),
        };
        let activity = self.activity.as_ref().map(|it| {
            say!(
                "leaderboard-activity",
                players = it.players,
                games = it.games
            )
        });
        let unapplied = [
            (self.was_given_mode && !by.has_modes()).then(|| say!("leaderboard-no-modes")),
            (self.was_given_period && !by.has_periods())
                .then(|| say!("leaderboard-no-periods", by = by)),
        ];
        let message = Message {
            menus: menus(shown),
            ..Message::new(Tone::Active, title)
        }
        .paragraph(
            activity
                .into_iter()
                .chain(self.table.rows.is_empty().then_some(empty)),
        )
        .table(&self.table, |row| self.figure(row))
        .paragraph(self.todays_daily())
        .paragraph(self.own_dailies())
        .paragraph(unapplied.into_iter().flatten());
        // Under another table, it would seem to be about that.
        let note =
            (self.todays_daily.rows.is_empty() && self.own_dailies.is_none()).then_some(note);
        if last_page == 0 {
            return message.footer(joined(" · ", note));
        }
        let turn = |label, page, enabled| Control {
            enabled,
            ..Table { page, ..shown }.labelled(label, Tone::Plain)
        };
        message
            .footer(joined(
                " · ",
                note.into_iter().chain([say!(
                    "page-of-pages",
                    page = page + 1,
                    pages = last_page + 1
                )]),
            ))
            .row([
                turn(say!("page-previous"), page.saturating_sub(1), page > 0),
                turn(say!("page-next"), page + 1, page < last_page),
            ])
    }

    fn own_dailies(&self) -> Vec<Line> {
        let lines = |row| {
            [
                spans![strong(say!("leaderboard-dailies", period = Period::All))],
                line(&self.table, row, Figure::of_dailies(row, Period::All)),
            ]
        };
        self.own_dailies.iter().flat_map(lines).collect()
    }

    fn todays_daily(&self) -> Vec<Line> {
        let table = &self.todays_daily;
        let heading = (!table.rows.is_empty()).then(|| say!("leaderboard-todays-daily").into());
        let rows = table.rows.iter().chain(&table.own);
        let lines = rows.map(|row| line(table, row, Figure::of_dailies(row, Period::Today)));
        heading.into_iter().chain(lines).collect()
    }

    fn figure(&self, row: &Standing) -> Figure {
        let Table { by, period, .. } = self.shown;
        let figure = match by {
            By::Points | By::Duels => Figure::of(say!("number", number = row.total), row.total > 0),
            By::Rating | By::Puzzles => Figure::of(row.total.to_string(), true),
            By::Average => Figure::of(decimal(row.total as f64 / row.games as f64, 2), true),
            By::Daily => Figure::of_dailies(row, period),
            By::Skill => Figure::of(
                decimal(row.mean_skill().unwrap_or_default(), 1),
                row.skill > 0,
            ),
            By::Streak => Figure::of(say!("day-count", days = row.total), true),
        };
        figure.and(row.rank.is_none().then(|| match by {
            By::Average => say!(
                "leaderboard-unranked",
                games = GAMES_FOR_AVERAGE - row.games
            ),
            _ => say!("leaderboard-provisional"),
        }))
    }
}

/// One for the kind of table, and one for its period if it has any.
fn menus(shown: Table) -> Vec<Vec<Control>> {
    let first = Table { page: 0, ..shown };
    let choice = |table: Table, label| Control {
        enabled: table != first,
        ..table.labelled(label, Tone::Plain)
    };
    let kinds = By::VARIANTS.iter().flat_map(|&by| {
        let period = if first.period == first.by.usual_period() {
            by.usual_period()
        } else {
            first.period
        };
        let modes = Mode::all().filter(move |&mode| by.has_modes() || mode == first.mode);
        modes.map(move |mode| {
            choice(
                Table {
                    by,
                    mode,
                    period,
                    ..first
                },
                say!("leaderboard-kind", by = by, mode = mode),
            )
        })
    });
    let periods = Period::VARIANTS.iter().map(|&period| {
        choice(
            Table { period, ..first },
            say!("leaderboard-period-choice", period = period),
        )
    });
    [kinds.collect()]
        .into_iter()
        .chain(shown.by.has_periods().then(|| periods.collect()))
        .collect()
}

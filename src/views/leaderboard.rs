//! `/leaderboard`

use strum::VariantArray;

use super::common::date;
use super::parts::button::{Button, Control, Tone, button};
use super::parts::message::Message;
use super::parts::text::{Icon, Line, Span, fitted, joined, mono, say, spans, strong, user};
use crate::game::{
    By, DUELS_FOR_RATING, DailyResult, Day, GAMES_FOR_AVERAGE, Mode, Period, Person, PlayerId, RIVALS_FOR_RATING,
    Standing,
};

button!(
    /// `page` counts from 0. Only `asker` can change the message, and anyone else gets a copy.
    #[derive(Clone, Copy, PartialEq)]
    Table = "table", asker: PlayerId, by: By, mode: Mode, period: Period, page: u32
);
button!(
    /// Version 0.1's, which belongs to nobody.
    Page = "page", by: By, mode: Mode, period: Period, page: u32
);

pub(crate) struct LeaderboardView {
    pub(crate) shown: Table,
    /// An option that was typed is either applied or said not to be.
    pub(crate) was_given_mode: bool,
    pub(crate) was_given_period: bool,
    pub(crate) last_page: u32,
    pub(crate) today: Day,
    pub(crate) rows: Vec<Standing>,
    /// The asker's row, if it is not among the others.
    pub(crate) own: Option<Standing>,
    pub(crate) namesakes: Vec<Person>,
}

impl LeaderboardView {
    pub(crate) fn draw(self) -> Message {
        let Self { shown: shown @ Table { by, mode, period, page, .. }, last_page, .. } = self;
        let every_mode = say!("leaderboard-every-mode");
        let (title, note, command) = match by {
            By::Points => (say!("leaderboard-points", period = period), every_mode, "/newgame"),
            By::Average => {
                let note = say!("leaderboard-average-note", games = GAMES_FOR_AVERAGE);
                (say!("leaderboard-average", mode = mode, period = period), note, "/newgame")
            }
            By::Daily => (say!("title-daily", date = date(self.today)), say!("leaderboard-daily-note"), "/daily"),
            By::Streak => (say!("leaderboard-streaks"), say!("leaderboard-streak-note"), "/daily"),
            By::Duels => (say!("leaderboard-duels", period = period), every_mode, "/duel"),
            By::Rating => {
                let note = say!("leaderboard-rating-note", duels = DUELS_FOR_RATING, rivals = RIVALS_FOR_RATING);
                (say!("leaderboard-ratings"), note, "/duel")
            }
        };
        let own = self.own.as_ref().filter(|own| own.rank.is_some() || matches!(by, By::Average | By::Rating));
        let unapplied = [
            (self.was_given_mode && !by.has_modes()).then(|| say!("leaderboard-no-modes")),
            (self.was_given_period && !by.has_periods()).then(|| say!("leaderboard-no-periods", by = by)),
        ];
        let message = Message { menus: menus(shown), ..Message::new(Tone::Active, title) }
            .paragraph(self.rows.iter().map(|row| self.line(row)))
            .paragraph(self.rows.is_empty().then(|| say!("leaderboard-empty", command = command.to_owned())))
            .paragraph(own.map(|own| self.line(own)))
            .paragraph(unapplied.into_iter().flatten());
        if last_page == 0 {
            return message.footer(note);
        }
        let turn = |label, page, enabled| Control { enabled, ..Table { page, ..shown }.labelled(label, Tone::Plain) };
        message.footer(joined(" · ", [note, say!("leaderboard-page", page = page + 1, pages = last_page + 1)])).row([
            turn(say!("leaderboard-previous"), page.saturating_sub(1), page > 0),
            turn(say!("leaderboard-next"), page + 1, page < last_page),
        ])
    }

    fn line(&self, row: &Standing) -> Line {
        let is_unsolved = self.shown.by == By::Daily && row.total >= DailyResult::UNSOLVED_COST.into();
        let figure = match self.shown.by {
            By::Points | By::Duels => strong(say!("number", number = row.total)),
            By::Rating => strong(row.total.to_string()),
            By::Average => strong(format!("{:.2}", row.total as f64 / row.games as f64)),
            By::Daily if is_unsolved => strong(say!("leaderboard-not-solved")),
            By::Daily => strong(say!("guess-count", guesses = row.total)),
            By::Streak => strong(say!("day-count", days = row.total)),
        };
        let Some(rank) = row.rank else {
            let needed = match self.shown.by {
                By::Rating => say!("leaderboard-provisional"),
                _ => say!("leaderboard-unranked", games = GAMES_FOR_AVERAGE - row.games),
            };
            return spans![self.name(row), " · ", figure, " · ", needed];
        };
        let mut line = spans![mono(format!("#{rank}")), " "];
        let medal = [Icon::Gold, Icon::Silver, Icon::Bronze].into_iter().nth(rank as usize - 1);
        line.extend(medal.filter(|_| row.total > 0 && !is_unsolved).map(Span::from));
        line.extend(spans![self.name(row), " · ", figure]);
        if row.player == self.shown.asker {
            line.extend(spans![" ", say!("leaderboard-you")]);
        }
        line
    }

    fn name(&self, row: &Standing) -> Span {
        // Version 0.1 stored some names that show as nothing.
        let name = Person::new(row.player, &row.name, None).name;
        let Some(namesake) = self.namesakes.iter().find(|it| it.id == row.player) else {
            return user(fitted(&name, Person::MAX_NAME));
        };
        // A username is stored once they next use the bot.
        let mark = namesake.username.as_ref().map_or(format!("…{:04}", row.player.0 % 10_000), |it| format!("@{it}"));
        say!("leaderboard-namesake", name = user(fitted(&name, Person::MAX_NAME / 2)), mark = user(mark)).into()
    }
}

/// One for the kind of table, and one for its period if it has any.
fn menus(shown: Table) -> Vec<Vec<Control>> {
    let first = Table { page: 0, ..shown };
    let choice = |table: Table, label| Control { enabled: table != first, ..table.labelled(label, Tone::Plain) };
    let kinds = By::VARIANTS.iter().flat_map(|&by| {
        let modes = if by.has_modes() { Mode::VARIANTS } else { std::slice::from_ref(&first.mode) };
        modes
            .iter()
            .map(move |&mode| choice(Table { by, mode, ..first }, say!("leaderboard-kind", by = by, mode = mode)))
    });
    let periods = Period::VARIANTS
        .iter()
        .map(|&period| choice(Table { period, ..first }, say!("leaderboard-period-choice", period = period)));
    [kinds.collect()].into_iter().chain(shown.by.has_periods().then(|| periods.collect())).collect()
}

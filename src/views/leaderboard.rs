//! `/leaderboard`

use unicode_width::UnicodeWidthStr;

use super::common::date;
use super::parts::button::{Button, Control, Tone, button};
use super::parts::message::Message;
use super::parts::text::{Icon, Line, Span, joined, mono, say, spans, strong, user};
use crate::game::{By, DailyResult, Day, GAMES_FOR_AVERAGE, Mode, Period, Person, PlayerId, Standing};

button!(
    /// `page` counts from 0.
    Page = "page", by: By, mode: Mode, period: Period, page: u32
);

pub(crate) struct LeaderboardView {
    pub(crate) shown: Page,
    pub(crate) last_page: u32,
    pub(crate) today: Day,
    pub(crate) rows: Vec<Standing>,
    pub(crate) viewer: PlayerId,
    /// The viewer's row, if it is not among the others.
    pub(crate) own: Option<Standing>,
}

impl LeaderboardView {
    pub(crate) fn draw(self) -> Message {
        let Self { shown: Page { by, mode, period, page }, last_page, .. } = self;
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
        };
        let own = self.own.as_ref().filter(|own| own.rank.is_some() || by == By::Average);
        let message = Message::new(Tone::Active, title)
            .paragraph(self.rows.iter().map(|row| self.line(row)))
            .paragraph(self.rows.is_empty().then(|| say!("leaderboard-empty", command = command.to_owned())))
            .paragraph(own.map(|own| self.line(own)));
        if last_page == 0 {
            return message.footer(note);
        }
        let turn =
            |label, page, enabled| Control { enabled, ..Page { by, mode, period, page }.labelled(label, Tone::Plain) };
        message.footer(joined(" · ", [note, say!("leaderboard-page", page = page + 1, pages = last_page + 1)])).row([
            turn(say!("leaderboard-previous"), page.saturating_sub(1), page > 0),
            turn(say!("leaderboard-next"), page + 1, page < last_page),
        ])
    }

    fn line(&self, row: &Standing) -> Line {
        let is_unsolved = self.shown.by == By::Daily && row.total >= DailyResult::UNSOLVED_COST.into();
        let figure = match self.shown.by {
            By::Points | By::Duels => strong(say!("number", number = row.total)),
            By::Average => strong(format!("{:.2}", row.total as f64 / row.games as f64)),
            By::Daily if is_unsolved => strong(say!("leaderboard-not-solved")),
            By::Daily => strong(say!("guess-count", guesses = row.total)),
            By::Streak => strong(say!("day-count", days = row.total)),
        };
        let Some(rank) = row.rank else {
            let needed = say!("leaderboard-unranked", games = GAMES_FOR_AVERAGE - row.games);
            return spans![fitted(&row.name), " · ", figure, " · ", needed];
        };
        let mut line = spans![mono(format!("#{rank}")), " "];
        let medal = [Icon::Gold, Icon::Silver, Icon::Bronze].into_iter().nth(rank as usize - 1);
        line.extend(medal.filter(|_| row.total > 0 && !is_unsolved).map(Span::from));
        line.extend(spans![fitted(&row.name), " · ", figure]);
        if row.player == self.viewer {
            line.extend(spans![" ", say!("leaderboard-you")]);
        }
        line
    }
}

/// Cuts a name of wide characters to the room that the longest narrow one takes.
fn fitted(name: &str) -> Span {
    let mut kept = name.to_owned();
    while kept.width() > Person::MAX_NAME {
        kept.pop();
    }
    user(if kept.len() < name.len() { kept + "…" } else { kept })
}

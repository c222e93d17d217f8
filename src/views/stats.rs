//! `/stats`: a paragraph for each way that a player has played, the commonest first.

use jiff::Timestamp;

use super::chart::{BestPlay, chart};
use super::common::{rating, tally};
use super::daily::freezes;
use super::parts::button::Tone;
use super::parts::message::{Attachment, Message};
use super::parts::text::{Line, Phrase, Span, decimal, joined, say, user};
use crate::game::{
    Calendar, LOSS_COST, Mode, Person, Rating, Record, Standing, Statistics, Tally, Trend, Way,
};

pub(crate) struct StatsView<'a> {
    pub(crate) player: Person,
    pub(crate) mode: Mode,
    /// In the order that they are shown.
    pub(crate) ways: Vec<Way>,
    pub(crate) statistics: Statistics,
    /// In solo games of the mode, or in dailies, whichever is shown first.
    pub(crate) trend: Option<Trend>,
    pub(crate) points: Option<Standing>,
    pub(crate) streak: Option<Standing>,
    pub(crate) best_streak: Option<Standing>,
    pub(crate) skill: Option<Standing>,
    pub(crate) rating: Option<Rating>,
    pub(crate) puzzles: Option<Standing>,
    /// The player's duels against whoever asked, and that person's name.
    pub(crate) against_viewer: Tally,
    pub(crate) viewer: String,
    pub(crate) best: BestPlay,
    pub(crate) calendar: &'a Calendar,
    pub(crate) now: Timestamp,
}

impl StatsView<'_> {
    /// The error is advice for a player with nothing to show.
    pub(crate) fn draw(&self) -> Result<Message, Phrase> {
        let mut message =
            Message::new(Tone::Active, say!("stats-title")).about(Some(&self.player.name));
        for &way in &self.ways {
            let mut lines = match way {
                Way::Solo => self.solo(),
                Way::Dailies => self.dailies(),
                Way::Duels => self.duels(),
                Way::Puzzles => self.puzzles(),
                Way::Team => self.team(),
            };
            if Way::with_trend(&self.ways) == Some(way) {
                lines.extend(self.trend.iter().flat_map(trend));
            }
            message = message.paragraph(lines);
        }
        if message.lines.is_empty() {
            return Err(say!("stats-none", name = user(&self.player.name)));
        }
        // Both of the chart's parts are of the same games.
        let is_of_solo = self.trend.is_none() || Way::with_trend(&self.ways) == Some(Way::Solo);
        let record = self.statistics.record(self.mode).filter(|_| is_of_solo);
        Ok(Message {
            attachment: chart(record, &self.best, self.trend.as_ref()).map(Attachment::Chart),
            ..message
        })
    }

    fn solo(&self) -> Vec<Line> {
        let mode = self.mode;
        let mut lines = match self.statistics.record(mode) {
            Some(record) => self.in_mode(record),
            None => vec![say!("stats-none-in-mode", mode = mode)],
        };
        let points = self.points.as_ref().filter(|it| it.total > 0);
        lines.extend(points.map(|it| {
            say!(
                "stats-points",
                points = it.total,
                rank = it.rank.unwrap_or_default().to_string()
            )
        }));
        lines.into_iter().map(Line::from).collect()
    }

    fn in_mode(&self, record: &Record) -> Vec<Phrase> {
        let mut lines = vec![
            say!(
                "stats-games",
                mode = self.mode,
                games = record.games(),
                wins = record.wins
            ),
            say!(
                "stats-average",
                average = decimal(record.average(), 2),
                best_play = decimal(self.best.average(), 2),
                proof = self.best.proof()
            ),
        ];
        lines.extend(record.best.map(|best| match best {
            LOSS_COST.. => say!("stats-best-or-more", guesses = best),
            _ => say!("stats-best", guesses = best),
        }));
        lines.extend(self.statistics.hard_record(self.mode).map(|hard| {
            let average = decimal(hard.average(), 2);
            say!(
                "stats-hard",
                games = hard.games(),
                wins = hard.wins,
                average = average
            )
        }));
        lines
    }

    fn dailies(&self) -> Vec<Line> {
        let solved = &self.statistics.dailies;
        let streak = self.streak.as_ref().map_or(0, |streak| streak.total);
        let counts = |best: &Standing| {
            say!(
                "stats-dailies",
                solved = best.games,
                streak = streak,
                best = best.total
            )
        };
        let mut lines = Vec::from_iter(self.best_streak.as_ref().map(counts).map(Line::from));
        lines.extend(freezes(self.streak.as_ref(), self.calendar, self.now));
        if solved.games() > 0 {
            let bar = |(&guesses, &games): (&u32, &i64)| {
                say!("stats-daily-bar", guesses = guesses, games = games)
            };
            lines.push(
                say!(
                    "stats-daily-average",
                    average = decimal(solved.average(), 2)
                )
                .into(),
            );
            lines.push(
                say!(
                    "stats-daily-spread",
                    spread = joined(" · ", solved.costs.iter().map(bar))
                )
                .into(),
            );
        }
        let skill = self.skill.as_ref().and_then(Standing::mean_skill);
        lines.extend(skill.map(|it| say!("stats-daily-skill", skill = decimal(it, 1)).into()));
        lines
    }

    fn duels(&self) -> Vec<Line> {
        let played = |record: Tally| (!record.is_empty()).then(|| tally(record));
        let against = |rival: Span, record| {
            Some(say!(
                "stats-against",
                rival = rival,
                tally = played(record)?
            ))
        };
        let against_people = [
            played(self.statistics.duels).map(|tally| say!("stats-duels", tally = tally)),
            self.rating
                .map(|it| say!("stats-rating", rating = rating(it.points(), it.change))),
            against(user(&self.viewer), self.against_viewer),
        ];
        let against_bot = self
            .statistics
            .against_bot
            .iter()
            .map(|(&level, &record)| against(say!("bot-name", level = level).into(), record));
        against_people
            .into_iter()
            .chain(against_bot)
            .flatten()
            .map(Line::from)
            .collect()
    }

    fn puzzles(&self) -> Vec<Line> {
        let line = |it: &Standing| {
            say!(
                "stats-puzzles",
                rating = it.total.to_string(),
                solved = it.solved,
                puzzles = it.games
            )
            .into()
        };
        self.puzzles.iter().map(line).collect()
    }

    fn team(&self) -> Vec<Line> {
        let Statistics {
            team_wins,
            team_finds,
            ..
        } = self.statistics;
        vec![say!("stats-team", wins = team_wins, finds = team_finds).into()]
    }
}

fn trend(trend: &Trend) -> [Line; 2] {
    let games = trend.span();
    let [earlier, later] = trend.forms().map(|form| {
        let average = say!("stats-form-average", average = decimal(form.average, 2));
        let skill = form
            .skill
            .map(|it| say!("leaderboard-skill-figure", skill = format!("{it:.0}")));
        joined(" · ", [average].into_iter().chain(skill))
    });
    [
        say!("stats-latest", games = games, form = later).into(),
        say!("stats-before", games = games, form = earlier).into(),
    ]
}

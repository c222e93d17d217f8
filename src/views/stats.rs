//! `/stats`

use super::common::{rating, tally};
use super::parts::button::Tone;
use super::parts::message::{Attachment, Chart, Message};
use super::parts::text::{Arg, Phrase, Span, decimal, joined, say, user};
use crate::game::{LOSS_COST, Mode, Person, Rating, Record, Standing, Statistics, Tally};

pub(crate) struct StatsView {
    pub(crate) player: Person,
    pub(crate) mode: Mode,
    pub(crate) statistics: Statistics,
    pub(crate) points: Option<Standing>,
    pub(crate) streak: Option<Standing>,
    pub(crate) best_streak: Option<Standing>,
    pub(crate) skill: Option<Standing>,
    pub(crate) rating: Option<Rating>,
    pub(crate) puzzles: Option<Standing>,
    /// The player's duels against whoever asked, and that person's name.
    pub(crate) against_viewer: Tally,
    pub(crate) viewer: String,
    /// How many secrets the best play finds in one guess, in two, and so on.
    pub(crate) best: Vec<u32>,
    /// Whether that is proved to be perfect.
    pub(crate) is_proved: bool,
}

impl StatsView {
    /// The error is advice for a player with nothing to show.
    pub(crate) fn draw(&self) -> Result<Message, Phrase> {
        let mode = self.mode;
        let overall = self.overall();
        let message = Message::new(Tone::Active, say!("stats-title", mode = mode))
            .about(Some(&self.player.name));
        let record = match self.statistics.record(mode) {
            Some(record) => record,
            None if overall.is_empty() => {
                return Err(say!("stats-none", name = user(&self.player.name)));
            }
            None => {
                return Ok(message.line(say!("stats-none-in-mode")).paragraph(overall));
            }
        };
        let best: f64 = (1..=self.best.len() as u32)
            .map(|cost| f64::from(cost) * self.best_share(cost))
            .sum();
        let mut message = message
            .line(say!(
                "stats-games",
                games = record.games(),
                wins = record.wins
            ))
            .line(say!(
                "stats-average",
                average = decimal(record.average(), 2),
                best_play = decimal(best, 2),
                proof = self.proof()
            ));
        message.lines.extend(record.best.map(|best| match best {
            LOSS_COST.. => say!("stats-best-or-more", guesses = best).into(),
            _ => say!("stats-best", guesses = best).into(),
        }));
        message
            .lines
            .extend(self.statistics.hard_record(mode).map(|hard| {
                let average = decimal(hard.average(), 2);
                say!(
                    "stats-hard",
                    games = hard.games(),
                    wins = hard.wins,
                    average = average
                )
                .into()
            }));
        Ok(Message {
            attachment: Some(Attachment::Chart(self.chart(record))),
            ..message.paragraph(overall)
        })
    }

    /// What is not tied to one mode: points, dailies and duels.
    fn overall(&self) -> Vec<Phrase> {
        let streak = self.streak.as_ref().map_or(0, |streak| streak.total);
        let points = |it: &Standing| {
            say!(
                "stats-points",
                points = it.total,
                rank = it.rank.unwrap_or_default().to_string()
            )
        };
        let dailies = |best: &Standing| {
            say!(
                "stats-dailies",
                solved = best.games,
                streak = streak,
                best = best.total
            )
        };
        let played = |record: Tally| (!record.is_empty()).then(|| tally(record));
        let against = |rival: Span, record| {
            Some(say!(
                "stats-against",
                rival = rival,
                tally = played(record)?
            ))
        };
        let against_bot = self.statistics.against_bot.iter();
        let Statistics {
            dailies: ref dailies_solved,
            team_wins,
            team_finds,
            ..
        } = self.statistics;
        let spread = |(&guesses, &games): (&u32, &i64)| {
            say!("stats-daily-bar", guesses = guesses, games = games)
        };
        let solved = dailies_solved.games() > 0;
        let lines = [
            self.points.as_ref().filter(|it| it.total > 0).map(points),
            self.best_streak.as_ref().map(dailies),
            solved.then(|| {
                say!(
                    "stats-daily-average",
                    average = decimal(dailies_solved.average(), 2)
                )
            }),
            self.skill
                .as_ref()
                .and_then(Standing::mean_skill)
                .map(|it| say!("stats-daily-skill", skill = decimal(it, 1))),
            solved.then(|| {
                say!(
                    "stats-daily-spread",
                    spread = joined(" · ", dailies_solved.costs.iter().map(spread))
                )
            }),
            (team_wins > 0).then(|| say!("stats-team", wins = team_wins, finds = team_finds)),
            played(self.statistics.duels).map(|tally| say!("stats-duels", tally = tally)),
            self.rating
                .map(|it| say!("stats-rating", rating = rating(it.points(), it.change))),
            against(user(&self.viewer), self.against_viewer),
            self.puzzles.as_ref().map(|it| {
                say!(
                    "stats-puzzles",
                    rating = it.total.to_string(),
                    solved = it.solved,
                    puzzles = it.games
                )
            }),
        ];
        let against_bot = against_bot
            .map(|(&level, &record)| against(say!("bot-name", level = level).into(), record));
        lines.into_iter().chain(against_bot).flatten().collect()
    }

    /// A bar for each number of guesses, paid hints included. The last takes longer games and
    /// losses.
    fn chart(&self, record: &Record) -> Chart {
        let costs = 1..=record
            .costs
            .keys()
            .copied()
            .fold(self.best.len() as u32, u32::max)
            .min(LOSS_COST);
        let label = |cost: u32| {
            if cost == LOSS_COST {
                format!("{cost}+")
            } else {
                cost.to_string()
            }
        };
        let share = |cost| {
            record
                .costs
                .get(&cost)
                .map_or(0.0, |&games| games as f64 / record.games() as f64)
        };
        let bars = record.costs.iter().map(|(&cost, &games)| {
            let percent = format!("{:.0}", self.best_share(cost) * 100.0);
            say!(
                "chart-alt-bar",
                label = label(cost),
                games = games,
                percent = percent,
                proof = self.proof()
            )
        });
        Chart {
            alt: say!("chart-alt", bars = joined("; ", bars)),
            labels: costs.clone().map(label).collect(),
            player: costs.clone().map(share).collect(),
            best_name: say!("chart-best", proof = self.proof()),
            best: costs.map(|cost| self.best_share(cost)).collect(),
        }
    }

    fn proof(&self) -> Arg {
        Arg::Variant(if self.is_proved { "proved" } else { "unproved" })
    }

    fn best_share(&self, cost: u32) -> f64 {
        let found = self
            .best
            .get((cost as usize).wrapping_sub(1))
            .copied()
            .unwrap_or_default();
        f64::from(found) / f64::from(self.best.iter().sum::<u32>())
    }
}

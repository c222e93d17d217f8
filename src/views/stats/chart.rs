//! What the picture under a player's statistics shows.

use super::StatsView;
use crate::game::{LOSS_COST, Record, Way};
use crate::views::parts::message::{Chart, Spread, TrendLine};
use crate::views::parts::text::{Phrase, joined, list, say, sentences};

impl StatsView<'_> {
    /// Both of its parts are of the same games.
    pub(super) fn chart(&self) -> Option<Chart> {
        let is_of_solo = self.trend.is_none() || Way::with_trend(&self.ways) == Some(Way::Solo);
        let record = self.statistics.record(self.mode).filter(|_| is_of_solo);
        let trend = self.trend.as_ref().map(|trend| TrendLine {
            costs: trend.costs(),
            averages: trend.forms().map(|form| form.average),
        });
        let trend_in_words = trend.as_ref().map(|trend| {
            let costs = list(trend.costs.iter().map(u32::to_string));
            say!("chart-alt-trend", costs = costs)
        });
        let alt = record
            .map(|it| self.spread_in_words(it))
            .into_iter()
            .chain(trend_in_words);
        (record.is_some() || trend.is_some()).then(|| Chart {
            alt: sentences(alt),
            spread: record.map(|it| self.spread(it)),
            trend,
        })
    }

    /// A bar for each number of guesses, paid hints included. The last takes longer games and
    /// losses.
    fn spread(&self, record: &Record) -> Spread {
        let longest = record
            .costs
            .keys()
            .copied()
            .fold(self.best.len() as u32, u32::max);
        let costs = 1..=longest.min(LOSS_COST);
        let share = |cost| {
            let games = record.costs.get(&cost).copied().unwrap_or_default();
            games as f64 / record.games() as f64
        };
        Spread {
            labels: costs.clone().map(label).collect(),
            player: costs.clone().map(share).collect(),
            best_name: say!("chart-best", proof = self.proof()),
            best: costs.map(|cost| self.best_share(cost)).collect(),
        }
    }

    fn spread_in_words(&self, record: &Record) -> Phrase {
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
        say!("chart-alt", bars = joined("; ", bars))
    }
}

fn label(cost: u32) -> String {
    if cost == LOSS_COST {
        format!("{cost}+")
    } else {
        cost.to_string()
    }
}

//! What the picture under a player's statistics shows.

use super::parts::message::{Chart, Spread, TrendLine};
use super::parts::text::{Arg, Phrase, joined, list, say, sentences};
use crate::game::{LOSS_COST, Record, Trend};

/// How the best play does in a mode.
pub(crate) struct BestPlay {
    /// How many secrets it finds in one guess, in two, and so on.
    pub(crate) found: Vec<u32>,
    /// Whether it is proved to be perfect.
    pub(crate) is_proved: bool,
}

impl BestPlay {
    pub(super) fn average(&self) -> f64 {
        let costs = 1..=self.found.len() as u32;
        costs.map(|cost| f64::from(cost) * self.share(cost)).sum()
    }

    pub(super) fn proof(&self) -> Arg {
        Arg::Variant(if self.is_proved { "proved" } else { "unproved" })
    }

    fn share(&self, cost: u32) -> f64 {
        let found = self.found.get((cost as usize).wrapping_sub(1));
        f64::from(found.copied().unwrap_or_default()) / f64::from(self.found.iter().sum::<u32>())
    }
}

/// `None` if there is nothing to draw.
pub(super) fn chart(
    record: Option<&Record>,
    best: &BestPlay,
    trend: Option<&Trend>,
) -> Option<Chart> {
    let trend = trend.map(|trend| TrendLine {
        costs: trend.costs(),
        averages: trend.forms().map(|form| form.average),
    });
    let trend_in_words = trend.as_ref().map(|trend| {
        let costs = list(trend.costs.iter().map(u32::to_string));
        say!("chart-alt-trend", costs = costs)
    });
    let spread_in_words = record.map(|it| spread_in_words(it, best));
    (record.is_some() || trend.is_some()).then(|| Chart {
        alt: sentences(spread_in_words.into_iter().chain(trend_in_words)),
        spread: record.map(|it| spread(it, best)),
        trend,
    })
}

/// A bar for each number of guesses, paid hints included. The last takes longer games and losses.
fn spread(record: &Record, best: &BestPlay) -> Spread {
    let longest = record
        .costs
        .keys()
        .copied()
        .fold(best.found.len() as u32, u32::max);
    let costs = 1..=longest.min(LOSS_COST);
    let share = |cost| {
        let games = record.costs.get(&cost).copied().unwrap_or_default();
        games as f64 / record.games() as f64
    };
    Spread {
        labels: costs.clone().map(label).collect(),
        player: costs.clone().map(share).collect(),
        best_name: say!("chart-best", proof = best.proof()),
        best: costs.map(|cost| best.share(cost)).collect(),
    }
}

fn spread_in_words(record: &Record, best: &BestPlay) -> Phrase {
    let bars = record.costs.iter().map(|(&cost, &games)| {
        let percent = format!("{:.0}", best.share(cost) * 100.0);
        say!(
            "chart-alt-bar",
            label = label(cost),
            games = games,
            percent = percent,
            proof = best.proof()
        )
    });
    say!("chart-alt", bars = joined("; ", bars))
}

fn label(cost: u32) -> String {
    if cost == LOSS_COST {
        format!("{cost}+")
    } else {
        cost.to_string()
    }
}

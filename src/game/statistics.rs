//! One player's record, as `/stats` gives it.

use std::collections::{BTreeMap, HashMap};

use strum::VariantArray;

use super::duel_result::Tally;
use super::rules::Mode;
use super::score::{Level, Score};

#[derive(Debug, Default)]
pub(crate) struct Statistics {
    solo: HashMap<Mode, Record>,
    pub(crate) duels: Tally,
    pub(crate) against_bot: BTreeMap<Level, Tally>,
}

/// The solo games of one mode. There is at least one.
#[derive(Debug, Default)]
pub(crate) struct Record {
    /// How many games had each cost.
    pub(crate) costs: BTreeMap<u32, i64>,
    pub(crate) wins: i64,
    /// The lowest cost of a win.
    pub(crate) best: Option<u32>,
}

impl Statistics {
    pub(crate) fn add(&mut self, score: Score, times: i64) {
        match score {
            Score::Solo { mode, is_win, cost, .. } => {
                let record = self.solo.entry(mode).or_default();
                *record.costs.entry(cost).or_default() += times;
                if is_win {
                    record.wins += times;
                    record.best = Some(record.best.map_or(cost, |best| best.min(cost)));
                }
            }
            Score::Duel(result, _) => self.duels.add(result, times),
            Score::BotDuel(level, result) => self.against_bot.entry(level).or_default().add(result, times),
            Score::Daily(..) => {}
        }
    }

    pub(crate) fn record(&self, mode: Mode) -> Option<&Record> {
        self.solo.get(&mode)
    }

    pub(crate) fn most_played(&self) -> Mode {
        let games = |&mode: &Mode| self.record(mode).map(Record::games);
        Mode::VARIANTS.iter().copied().rev().max_by_key(games).unwrap_or_default()
    }
}

impl Record {
    pub(crate) fn games(&self) -> i64 {
        self.costs.values().sum()
    }

    pub(crate) fn average(&self) -> f64 {
        self.costs.iter().map(|(&cost, games)| i64::from(cost) * games).sum::<i64>() as f64 / self.games() as f64
    }
}

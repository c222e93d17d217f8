//! One player's record, as `/stats` gives it.

use std::collections::{BTreeMap, HashMap};

use super::result::Tally;
use super::score::{Level, Score};
use crate::game::rules::modes::Mode;

#[derive(Debug, Default)]
pub(crate) struct Statistics {
    solo: HashMap<Mode, Record>,
    /// Those of the same games that were in hard mode.
    hard: HashMap<Mode, Record>,
    /// Of those solved on their own days.
    pub(crate) dailies: Record,
    dailies_played: i64,
    puzzles_played: i64,
    pub(crate) team_wins: i64,
    /// Those in which the winning guess was theirs.
    pub(crate) team_finds: i64,
    pub(crate) duels: Tally,
    pub(crate) against_bot: BTreeMap<Level, Tally>,
}

/// The parts of a player's statistics.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Way {
    Solo,
    Dailies,
    Duels,
    Puzzles,
    Team,
}

impl Way {
    /// The first in which fewer guesses mean better play.
    pub(crate) fn with_trend(ways: &[Self]) -> Option<Self> {
        ways.iter()
            .copied()
            .find(|way| matches!(way, Self::Solo | Self::Dailies))
    }
}

/// The games that a place has finished in some period. Each side of a duel is one.
pub(crate) struct Activity {
    pub(crate) players: i64,
    pub(crate) games: i64,
}

/// The solo games of one mode, or the dailies.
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
            Score::Points {
                mode,
                is_win,
                cost: Some(cost),
                is_hard,
                ..
            } => {
                self.solo.entry(mode).or_default().add(cost, is_win, times);
                if is_hard {
                    self.hard.entry(mode).or_default().add(cost, is_win, times);
                }
            }
            Score::Duel(result, _) => self.duels.add(result, times),
            Score::BotDuel(level, result) => self
                .against_bot
                .entry(level)
                .or_default()
                .add(result, times),
            Score::Daily(_, result) => {
                self.dailies_played += times;
                result.on_its_day().into_iter().for_each(|(guesses, _)| {
                    *self.dailies.costs.entry(guesses).or_default() += times
                });
            }
            Score::Puzzle { .. } => self.puzzles_played += times,
            Score::Points { cost: None, .. }
            | Score::Contest { .. }
            | Score::Hidden { .. }
            | Score::SharedWin { .. } => {}
        }
    }

    /// For a channel's board. `own_guesses` has a bit for each guess that was the player's.
    pub(crate) fn add_shared(&mut self, score: Score, own_guesses: u64) {
        if let (Score::SharedWin { guesses }, Some(last_own)) = (score, own_guesses.checked_ilog2())
        {
            self.team_wins += 1;
            self.team_finds += i64::from(last_own + 1 == guesses);
        }
    }

    pub(crate) fn record(&self, mode: Mode) -> Option<&Record> {
        self.solo.get(&mode)
    }

    pub(crate) fn hard_record(&self, mode: Mode) -> Option<&Record> {
        self.hard.get(&mode)
    }

    /// Those that they have played, the commonest first.
    pub(crate) fn ways(&self) -> Vec<Way> {
        let duels = self.against_bot.values().chain([&self.duels]);
        let mut games = [
            (Way::Solo, self.solo.values().map(Record::games).sum()),
            (Way::Dailies, self.dailies_played),
            (
                Way::Duels,
                duels.map(|it| it.won + it.drawn + it.lost).sum(),
            ),
            (Way::Puzzles, self.puzzles_played),
            (Way::Team, self.team_wins),
        ];
        games.sort_by_key(|&(_, games)| -games);
        let played = games.into_iter().filter(|&(_, games)| games > 0);
        played.map(|(way, _)| way).collect()
    }

    pub(crate) fn most_played(&self) -> Option<Mode> {
        let played = Mode::all()
            .rev()
            .filter_map(|mode| Some((mode, self.record(mode)?)));
        Some(played.max_by_key(|(_, record)| record.games())?.0)
    }
}

impl Record {
    fn add(&mut self, cost: u32, is_win: bool, times: i64) {
        *self.costs.entry(cost).or_default() += times;
        if is_win {
            self.wins += times;
            self.best = Some(self.best.map_or(cost, |best| best.min(cost)));
        }
    }

    pub(crate) fn games(&self) -> i64 {
        self.costs.values().sum()
    }

    pub(crate) fn average(&self) -> f64 {
        self.costs
            .iter()
            .map(|(&cost, games)| i64::from(cost) * games)
            .sum::<i64>() as f64
            / self.games() as f64
    }
}

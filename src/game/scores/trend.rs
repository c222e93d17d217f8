//! Whether a player is improving: their last few games beside as many before them.

/// One finished game.
#[derive(Clone, Copy)]
pub(crate) struct Played {
    /// As it counts in an average.
    pub(crate) cost: u32,
    pub(crate) skill: Option<u8>,
}

/// Two spans of as many games each, oldest first.
pub(crate) struct Trend(Vec<Played>);

/// The means of one span.
pub(crate) struct Form {
    pub(crate) average: f64,
    pub(crate) skill: Option<f64>,
}

impl Trend {
    const LONGEST_SPAN: usize = 20;
    /// Fewer games than this say nothing but luck.
    pub(crate) const FEWEST_GAMES: usize = 10;
    pub(crate) const MOST_GAMES: u32 = 2 * Self::LONGEST_SPAN as u32;

    /// From games that are newest first. `None` if there are too few.
    pub(crate) fn of(latest: &[Played]) -> Option<Self> {
        let span = (latest.len() / 2).min(Self::LONGEST_SPAN);
        let games = latest[..2 * span].iter().rev().copied();
        (latest.len() >= Self::FEWEST_GAMES).then(|| Self(games.collect()))
    }

    pub(crate) fn span(&self) -> usize {
        self.0.len() / 2
    }

    pub(crate) fn costs(&self) -> Vec<u32> {
        self.0.iter().map(|game| game.cost).collect()
    }

    /// The earlier span's, and then the later's.
    pub(crate) fn forms(&self) -> [Form; 2] {
        let (earlier, later) = self.0.split_at(self.span());
        [earlier, later].map(|games| Form {
            average: mean(games.iter().map(|game| game.cost)).unwrap_or_default(),
            skill: mean(games.iter().filter_map(|game| game.skill).map(u32::from)),
        })
    }
}

fn mean(numbers: impl Iterator<Item = u32> + Clone) -> Option<f64> {
    let count = numbers.clone().count();
    (count > 0).then(|| f64::from(numbers.sum::<u32>()) / count as f64)
}

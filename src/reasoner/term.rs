//! A small number that depends on the secret, and that a sum adds up.

use super::fact::Fact;
use super::knowledge::Knowledge;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Term {
    /// 1 if the symbol is at the place.
    Place { symbol: u8, place: u8 },
    /// How many copies of the symbol the secret has, counting only those `after` so many and
    /// `up_to` so many.
    Copies { symbol: u8, after: u8, up_to: u8 },
    /// The cows that a guess gets for having the symbol at these places.
    Cows { symbol: u8, places: Vec<u8> },
}

impl Term {
    pub(super) fn least(&self, known: &Knowledge) -> u8 {
        match *self {
            Self::Place { symbol, place } => known.is_at(symbol, place).into(),
            Self::Copies {
                symbol,
                after,
                up_to,
            } => known.least(symbol).clamp(after, up_to) - after,
            Self::Cows { symbol, ref places } => {
                let cows = Cows {
                    symbol,
                    places,
                    known,
                };
                cows.matched().saturating_sub(cows.possible_bulls())
            }
        }
    }

    pub(super) fn most(&self, known: &Knowledge) -> u8 {
        match *self {
            Self::Place { symbol, place } => known.could_be_at(symbol, place).into(),
            Self::Copies {
                symbol,
                after,
                up_to,
            } => known.most(symbol).clamp(after, up_to) - after,
            Self::Cows { ref places, .. } => places.len() as u8,
        }
    }

    /// The known facts that keep it from being less than [`Self::least`].
    pub(super) fn why_no_less(&self, known: &Knowledge) -> Vec<Fact> {
        match (self, self.least(known)) {
            (_, 0) => Vec::new(),
            (&Self::Place { symbol, place }, _) => vec![Fact::At { symbol, place }],
            (&Self::Copies { symbol, after, .. }, least) => vec![Fact::AtLeast {
                symbol,
                count: after + least,
            }],
            (&Self::Cows { symbol, ref places }, _) => Cows {
                symbol,
                places,
                known,
            }
            .why_matched(),
        }
    }

    /// The same for [`Self::most`].
    pub(super) fn why_no_more(&self, known: &Knowledge) -> Vec<Fact> {
        match (self, self.most(known)) {
            (&Self::Place { symbol, place }, 0) => vec![Fact::NotAt { symbol, place }],
            (
                &Self::Copies {
                    symbol,
                    after,
                    up_to,
                },
                most,
            ) if after + most < up_to => {
                vec![Fact::AtMost {
                    symbol,
                    count: after + most,
                }]
            }
            _ => Vec::new(),
        }
    }

    /// What follows if it is no more than this, which must be from its least to under its most.
    pub(super) fn capped(&self, known: &Knowledge, most: u8) -> Vec<Fact> {
        match *self {
            Self::Place { symbol, place } => vec![Fact::NotAt { symbol, place }],
            Self::Copies { symbol, after, .. } => vec![Fact::AtMost {
                symbol,
                count: after + most,
            }],
            Self::Cows { symbol, ref places } => Cows {
                symbol,
                places,
                known,
            }
            .capped(most),
        }
    }

    /// What follows if it is no less than this, which must be over its least and up to its most.
    pub(super) fn raised(&self, least: u8) -> Vec<Fact> {
        match *self {
            Self::Place { symbol, place } => vec![Fact::At { symbol, place }],
            Self::Copies { symbol, after, .. } => vec![Fact::AtLeast {
                symbol,
                count: after + least,
            }],
            // The other two counts of a clue already say nearly all that this would.
            Self::Cows { .. } => Vec::new(),
        }
    }

    /// Whether capping or raising it could have given this fact.
    pub(super) fn could_give(&self, fact: Fact) -> bool {
        match (self, fact) {
            (
                &Self::Place { symbol, place },
                Fact::At { place: its, .. } | Fact::NotAt { place: its, .. },
            ) => symbol == fact.symbol() && place == its,
            (&Self::Copies { symbol, .. }, _) => symbol == fact.symbol() && fact.is_a_count(),
            (Self::Cows { symbol, places }, Fact::At { place, .. }) => {
                *symbol == fact.symbol() && places.contains(&place)
            }
            (&Self::Cows { symbol, .. }, _) => symbol == fact.symbol(),
            _ => false,
        }
    }

    /// The known facts, besides its cap, by which it gave this one.
    pub(super) fn why_it_gave(&self, known: &Knowledge, fact: Fact) -> Vec<Fact> {
        let &Self::Cows { symbol, ref places } = self else {
            return Vec::new();
        };
        let cows = Cows {
            symbol,
            places,
            known,
        };
        match fact {
            Fact::At { .. } => cows.why_matched(),
            _ => cows.why_not_bulls(),
        }
    }
}

/// A symbol's pegs in a guess. Each that the secret matches is a bull or else a cow.
struct Cows<'a> {
    symbol: u8,
    places: &'a [u8],
    known: &'a Knowledge,
}

impl Cows<'_> {
    /// How many are known to be matched.
    fn matched(&self) -> u8 {
        self.known.least(self.symbol).min(self.places.len() as u8)
    }

    fn open_places(&self) -> impl Iterator<Item = u8> {
        let places = self.places.iter().copied();
        places.filter(|&place| self.known.could_be_at(self.symbol, place))
    }

    fn possible_bulls(&self) -> u8 {
        self.open_places().count() as u8
    }

    fn why_not_bulls(&self) -> Vec<Fact> {
        let symbol = self.symbol;
        let places = self.places.iter().copied();
        places
            .filter(|&place| !self.known.could_be_at(symbol, place))
            .map(|place| Fact::NotAt { symbol, place })
            .collect()
    }

    fn why_matched(&self) -> Vec<Fact> {
        let matched = Fact::AtLeast {
            symbol: self.symbol,
            count: self.matched(),
        };
        [vec![matched], self.why_not_bulls()].concat()
    }

    fn capped(&self, most_cows: u8) -> Vec<Fact> {
        let symbol = self.symbol;
        let room = most_cows + self.possible_bulls();
        let mut facts = Vec::new();
        if room < self.known.most(symbol).min(self.places.len() as u8) {
            facts.push(Fact::AtMost {
                symbol,
                count: room,
            });
        }
        if room == self.matched() {
            let unplaced = self
                .open_places()
                .filter(|&it| !self.known.is_at(symbol, it));
            facts.extend(unplaced.map(|place| Fact::At { symbol, place }));
        }
        facts
    }
}

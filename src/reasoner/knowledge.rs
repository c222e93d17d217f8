//! The facts that steps have stated, and what goes without saying once they have.
//!
//! Nobody needs to be told that a symbol which is out is not first, or that a place holds only one
//! symbol. So such things take no step, and their grounds are the facts that were stated.

use super::fact::Fact;
use crate::game::{Code, Rules};

const SYMBOLS: usize = 10;

#[derive(Clone)]
pub(super) struct Knowledge {
    rules: Rules,
    /// For each place, a bit for each symbol that could be there.
    open: [u16; Code::MAX_LENGTH],
    placed: [Option<u8>; Code::MAX_LENGTH],
    least: [u8; SYMBOLS],
    most: [u8; SYMBOLS],
    stated: Vec<Fact>,
}

impl Knowledge {
    /// What the rules alone say.
    pub(super) fn of(rules: Rules) -> Self {
        let most = if rules.allows_repeats() {
            rules.length()
        } else {
            1
        };
        let mut known = Self {
            rules,
            open: [(1 << rules.symbols()) - 1; _],
            placed: [None; _],
            least: [0; _],
            most: [most; _],
            stated: Vec::new(),
        };
        if !rules.may_lead(0) {
            known.learn(Fact::NotAt {
                symbol: 0,
                place: 0,
            });
        }
        known
    }

    pub(super) fn learn(&mut self, fact: Fact) {
        self.stated.push(fact);
        let symbol = fact.symbol();
        let index = usize::from(symbol);
        match fact {
            Fact::At { place, .. } => {
                self.placed[usize::from(place)] = Some(symbol);
                self.open[usize::from(place)] = 1 << symbol;
            }
            Fact::NotAt { place, .. } => self.open[usize::from(place)] &= !(1 << symbol),
            Fact::AtLeast { count, .. } => self.least[index] = self.least[index].max(count),
            Fact::AtMost { count, .. } => self.most[index] = self.most[index].min(count),
        }
        let placed = self.places_of(symbol).count() as u8;
        self.least[index] = self.least[index].max(placed);
        if placed >= self.most[index] {
            for (open, placed) in self.open.iter_mut().zip(self.placed) {
                if placed != Some(symbol) {
                    *open &= !(1 << symbol);
                }
            }
        }
    }

    pub(super) fn learn_all(&mut self, facts: &[Fact]) {
        facts.iter().for_each(|&fact| self.learn(fact));
    }

    pub(super) fn stated(&self) -> &[Fact] {
        &self.stated
    }

    pub(super) fn least(&self, symbol: u8) -> u8 {
        self.least[usize::from(symbol)]
    }

    pub(super) fn most(&self, symbol: u8) -> u8 {
        self.most[usize::from(symbol)]
    }

    pub(super) fn is_at(&self, symbol: u8, place: u8) -> bool {
        self.placed[usize::from(place)] == Some(symbol)
    }

    pub(super) fn could_be_at(&self, symbol: u8, place: u8) -> bool {
        self.open[usize::from(place)] >> symbol & 1 == 1
    }

    fn places_of(&self, symbol: u8) -> impl Iterator<Item = u8> {
        (0..self.rules.length()).filter(move |&place| self.is_at(symbol, place))
    }

    /// Whether every place has its symbol.
    pub(super) fn is_complete(&self) -> bool {
        self.placed.iter().flatten().count() == usize::from(self.rules.length())
    }

    /// Each fact that is not known to be true or false. Its opposite is one too.
    pub(super) fn open_questions(&self) -> impl Iterator<Item = Fact> {
        (0..self.rules.symbols()).flat_map(move |symbol| {
            let counts = (self.least(symbol)..self.most(symbol)).map(move |count| Fact::AtLeast {
                symbol,
                count: count + 1,
            });
            let places = (0..self.rules.length())
                .filter(move |&place| self.could_be_at(symbol, place) && !self.is_at(symbol, place))
                .map(move |place| Fact::At { symbol, place });
            counts.chain(places)
        })
    }

    /// A symbol that is known to occur more often than it can, which only a false supposition leads
    /// to.
    pub(super) fn overused_symbol(&self) -> Option<u8> {
        (0..self.rules.symbols()).find(|&symbol| self.least(symbol) > self.most(symbol))
    }

    /// The stated facts that give a known one, or none if the rules alone do. Of several ways, it
    /// takes the one that adds least to the facts that are `at_hand`.
    pub(super) fn grounds(&self, fact: Fact, at_hand: &[Fact]) -> Vec<Fact> {
        let added = |way: &Vec<Fact>| way.iter().filter(|it| !at_hand.contains(it)).count();
        self.ways_to(fact)
            .into_iter()
            .min_by_key(added)
            .unwrap_or_default()
    }

    /// The plainest first.
    fn ways_to(&self, fact: Fact) -> Vec<Vec<Fact>> {
        let symbol = fact.symbol();
        let stated_that = |gives_it: &dyn Fn(Fact) -> bool| {
            let facts = self.stated.iter().filter(|&&it| gives_it(it));
            Vec::from_iter(facts.map(|&it| vec![it]))
        };
        let placed = Vec::from_iter(
            self.places_of(symbol)
                .map(|place| Fact::At { symbol, place }),
        );
        match fact {
            Fact::At { .. } => vec![vec![fact]],
            Fact::AtMost { count, .. } => stated_that(
                &|it| matches!(it, Fact::AtMost { count: most, .. } if it.symbol() == symbol && most <= count),
            ),
            Fact::AtLeast { count, .. } => {
                let mut ways = stated_that(
                    &|it| matches!(it, Fact::AtLeast { count: least, .. } if it.symbol() == symbol && least >= count),
                );
                ways.extend(placed.get(..count.into()).map(Vec::from));
                ways
            }
            Fact::NotAt { place, .. } => {
                let mut ways = Vec::new();
                let most = self.most(symbol);
                if placed.len() >= most.into() {
                    let no_more = self.grounds(
                        Fact::AtMost {
                            symbol,
                            count: most,
                        },
                        &[],
                    );
                    ways.push([placed, no_more].concat());
                }
                if let Some(symbol) = self.placed[usize::from(place)] {
                    ways.push(vec![Fact::At { symbol, place }]);
                }
                ways.extend(stated_that(&|it| it == fact));
                ways
            }
        }
    }
}

//! Guesses that are the same in all but name.
//!
//! Renaming symbols or reordering places, in secret and guess alike, changes no feedback. So if
//! such a relabelling maps a set onto itself, it maps each guess to one that costs the same, and
//! only the lowest of them need be tried. At the start of a classic game that leaves 1 guess of
//! 5,040, and after it 20.
//!
//! Where no code may begin with 0, the 0 and the first place must stay as they are. Otherwise a
//! strategy could be carried over to one with guesses that are not allowed.
//!
//! Symmetries are read from the set, not from the guesses that led to it, which also finds those
//! that arise by chance. Each is checked against the whole set. Missing one costs time but never
//! changes a result.

use std::array;
use std::sync::OnceLock;

use rand::Rng;
use rand::seq::SliceRandom;

use super::panel::Id;
use super::table::Table;
use crate::game::{Code, Rules, Zero};

const SYMBOLS: usize = 10;
type Places = [u8; Code::MAX_LENGTH];

#[derive(Clone, Copy)]
pub(super) struct Relabelling {
    /// Where each place takes its symbol from.
    places: Places,
    /// What each symbol becomes.
    symbols: [u8; SYMBOLS],
}

impl Relabelling {
    const NONE: Self = Self {
        places: [0, 1, 2, 3, 4, 5, 6, 7],
        symbols: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9],
    };

    /// One that turns the first code of each pair into the second. If they are the same, it changes
    /// nothing.
    pub(super) fn between(rules: Rules, pairs: &[(Code, Code)]) -> Option<Self> {
        orders(rules).find_map(|places| Self::with_order(rules, places, pairs, 0..SYMBOLS as u8))
    }

    /// Any of those, all being equally likely.
    pub(super) fn at_random(
        rules: Rules,
        pairs: &[(Code, Code)],
        rng: &mut impl Rng,
    ) -> Option<Self> {
        let mut orders = Vec::from_iter(orders(rules));
        let mut symbols = Vec::from_iter(0..rules.symbols());
        orders.shuffle(rng);
        symbols.shuffle(rng);
        orders
            .into_iter()
            .find_map(|places| Self::with_order(rules, places, pairs, symbols.iter().copied()))
    }

    /// Symbols that the pairs leave open take the first of `symbols` that are free.
    fn with_order(
        rules: Rules,
        places: Places,
        pairs: &[(Code, Code)],
        symbols: impl Iterator<Item = u8>,
    ) -> Option<Self> {
        let mut names = [None; SYMBOLS];
        names[0] = is_pinned(rules, 0).then_some(0);
        for (from, to) in pairs {
            for (&place, &new) in places.iter().zip(to.symbols()) {
                let old = usize::from(from.symbols()[usize::from(place)]);
                if names[old] != Some(new) && (names[old].is_some() || names.contains(&Some(new))) {
                    return None;
                }
                names[old] = Some(new);
            }
        }
        let mut spare = symbols.filter(|&symbol| !names.contains(&Some(symbol)));
        Some(Self {
            places,
            symbols: names.map(|name| name.or_else(|| spare.next()).unwrap_or_default()),
        })
    }

    pub(super) fn apply(&self, code: Code) -> Code {
        Code::new(self.image(&code))
    }

    fn image(&self, code: &Code) -> impl Iterator<Item = u8> {
        let symbols = code.symbols();
        self.places[..symbols.len()]
            .iter()
            .map(|&place| self.symbols[usize::from(symbols[usize::from(place)])])
    }
}

/// Renames symbols and reorders places at random, as far as the rules allow. That changes no
/// feedback.
pub(crate) fn any_relabelling(rules: Rules, rng: &mut impl Rng) -> Option<impl Fn(Code) -> Code> {
    let relabelling = Relabelling::at_random(rules, &[], rng)?;
    Some(move |code| relabelling.apply(code))
}

/// Whether the symbol, or the place, with this number must stay as it is.
fn is_pinned(rules: Rules, number: usize) -> bool {
    number == 0 && rules.zero() == Zero::NotFirst
}

/// The orders of places that are tried, the unchanged one first.
fn orders(rules: Rules) -> impl Iterator<Item = Places> {
    let orders = orders_of_length(rules.length()).iter().copied();
    orders.filter(move |places| places[0] == 0 || !is_pinned(rules, 0))
}

/// Past length 5 there are too many to try them all.
fn orders_of_length(length: u8) -> &'static [Places] {
    let most_moved = if length <= 5 { 5 } else { 4 };
    static ORDERS: [OnceLock<Vec<Places>>; Code::MAX_LENGTH + 1] = [const { OnceLock::new() }; _];
    ORDERS[usize::from(length)].get_or_init(|| {
        let mut orders = vec![Relabelling::NONE.places];
        for last in 1..usize::from(length) {
            for (at, other) in
                (0..orders.len()).flat_map(|at| (0..last).map(move |other| (at, other)))
            {
                let mut order = orders[at];
                order.swap(last, other);
                orders.push(order);
            }
        }
        orders.retain(|order| {
            order
                .iter()
                .zip(0..)
                .filter(|&(&from, to)| from != to)
                .count()
                <= most_moved
        });
        orders
    })
}

/// The symmetries of one set.
pub(super) struct Symmetry {
    /// For each symbol, a bit for every symbol that it can simply be swapped with, itself included.
    twins: [u16; SYMBOLS],
    /// Symbols in no secret, where one of them can stand for all because a guess may repeat it.
    absent: u16,
    /// At most one relabelling for each order of places; the others differ from it by swapping
    /// twins.
    relabellings: Vec<Relabelling>,
}

impl Symmetry {
    pub(super) fn of(table: &Table, set: &[Id]) -> Self {
        let rules = table.rules;
        let codes = || set.iter().map(|&id| &table.codes[usize::from(id)]);
        let numbers: Vec<u32> = codes()
            .map(|code| number(code.symbols().iter().copied()))
            .collect();
        let keeps_set = |it: &Relabelling| {
            codes().all(|code| numbers.binary_search(&number(it.image(code))).is_ok())
        };

        // How often each symbol is in each place. A symmetry must keep these counts, which rules
        // out most at a glance.
        let symbols = usize::from(rules.symbols());
        let mut counts = [[0u16; Code::MAX_LENGTH]; SYMBOLS];
        for code in codes() {
            for (place, &symbol) in code.symbols().iter().enumerate() {
                counts[usize::from(symbol)][place] += 1;
            }
        }

        let mut eldest: [usize; SYMBOLS] = array::from_fn(|symbol| symbol);
        for symbol in 1..symbols {
            let twin = (0..symbol).find(|&other| {
                let mut swap = Relabelling::NONE;
                swap.symbols.swap(symbol, other);
                eldest[other] == other
                    && !is_pinned(rules, other)
                    && counts[other] == counts[symbol]
                    && keeps_set(&swap)
            });
            eldest[symbol] = twin.unwrap_or(symbol);
        }
        let bits = |test: &dyn Fn(usize) -> bool| {
            (0..symbols).filter(|&it| test(it)).map(|it| 1 << it).sum()
        };
        let twins = eldest.map(|first| bits(&|symbol| eldest[symbol] == first));
        let absent = bits(&|symbol| rules.allows_repeats() && counts[symbol] == [0; _]);

        let reordered = orders(rules).skip(1).filter_map(|places| {
            let mut relabelling = Relabelling {
                places,
                ..Relabelling::NONE
            };
            let mut taken = [false; SYMBOLS];
            for old in 0..symbols {
                let moved = places.map(|place| counts[old][usize::from(place)]);
                let new = (0..symbols).find(|&new| !taken[new] && counts[new] == moved)?;
                if new != old && is_pinned(rules, old) {
                    return None;
                }
                taken[new] = true;
                relabelling.symbols[old] = new as u8;
            }
            keeps_set(&relabelling).then_some(relabelling)
        });
        Self {
            twins,
            absent,
            relabellings: [Relabelling::NONE].into_iter().chain(reordered).collect(),
        }
    }

    /// False if a lower guess is known to be just as good.
    pub(super) fn is_lowest(&self, guess: Code) -> bool {
        let own = number(guess.symbols().iter().copied());
        self.relabellings
            .iter()
            .all(|relabelling| self.lowest_by_twins(relabelling.image(&guess)) >= own)
    }

    /// Renames each symbol, as it first appears, to the lowest of its twins that is still free.
    fn lowest_by_twins(&self, code: impl Iterator<Item = u8>) -> u32 {
        let mut names = [None; SYMBOLS];
        let mut taken = 0;
        number(code.map(|symbol| {
            *names[usize::from(symbol)].get_or_insert_with(|| {
                let name = (self.twins[usize::from(symbol)] & !taken).trailing_zeros();
                taken |= (1 << name) & !self.absent;
                name as u8
            })
        }))
    }
}

/// A code as a number that sorts as codes do.
fn number(symbols: impl Iterator<Item = u8>) -> u32 {
    symbols.fold(0, |number, symbol| number << 4 | u32::from(symbol))
}

//! The clues and the rules, written as sums.

use super::step::{Bound, Count, Reason};
use super::sum::Sum;
use super::term::Term;
use crate::game::{Clue, Code, Rules};

/// More differences than this between two guesses are too many to hold in mind.
const MOST_DIFFERENCES: usize = 6;
/// Where the count stays the same, readers follow one symbol for another, and no more.
const MOST_IN_A_TIE: usize = 2;

/// Each list has the plainer kinds of sum first.
pub(super) struct Sums {
    /// Of one clue, or of the rules.
    pub(super) easy: Vec<Sum>,
    /// Of two clues.
    pub(super) medium: Vec<Sum>,
}

impl Sums {
    pub(super) fn of(rules: Rules, clues: &[Clue]) -> Self {
        let writer = Writer { rules, clues };
        let numbers = || 0..clues.len();
        let mut easy = Vec::new();
        for count in [Count::Right, Count::Bulls] {
            easy.extend(numbers().flat_map(|clue| writer.of_clue(clue, count)));
        }
        easy.extend((0..rules.symbols()).map(|symbol| writer.of_symbol(symbol)));
        easy.extend(writer.of_length());
        easy.extend((0..rules.length()).map(|place| writer.of_place(place)));
        easy.extend(numbers().map(|clue| writer.of_cows(clue)));
        easy.extend(numbers().flat_map(|clue| writer.of_rest(vec![clue])));
        easy.extend(numbers().filter_map(|clue| writer.of_no_cows(clue)));

        let pairs = || numbers().flat_map(|later| (0..later).map(move |first| [first, later]));
        let mut medium = Vec::from_iter(pairs().flat_map(|pair| writer.of_rest(pair.into())));
        for count in [Count::Right, Count::Bulls] {
            medium.extend(pairs().flat_map(|pair| writer.compared(pair, count)));
        }
        Self { easy, medium }
    }
}

struct Writer<'a> {
    rules: Rules,
    clues: &'a [Clue],
}

type Terms = Vec<(i8, Term)>;

impl Writer<'_> {
    fn of_clue(&self, clue: usize, count: Count) -> [Sum; 2] {
        let guess = self.clues[clue].guess;
        let terms = match count {
            Count::Bulls => places(guess).map(|term| (1, term)).collect(),
            _ => self.matches_beyond(guess, None),
        };
        let reason = |bound| Reason::Clue { clue, count, bound };
        exactly(terms, self.counted(clue, count), reason)
    }

    fn of_cows(&self, clue: usize) -> Sum {
        let guess = self.clues[clue].guess;
        let mut terms = Vec::new();
        for symbol in 0..self.rules.symbols() {
            let places = Vec::from_iter(places_of(symbol, guess));
            // Pluses judge each place alone.
            let together = if self.rules.has_pluses() {
                1
            } else {
                Code::MAX_LENGTH
            };
            let cows = |places: &[u8]| Term::Cows {
                symbol,
                places: places.into(),
            };
            terms.extend(places.chunks(together).map(|places| (1, cows(places))));
        }
        Sum {
            reason: Reason::Clue {
                clue,
                count: Count::Cows,
                bound: Bound::NoMore,
            },
            terms,
            limit: self.counted(clue, Count::Cows),
        }
    }

    /// With no cows and no repeats, a guess's symbols are nowhere but where it has them.
    fn of_no_cows(&self, clue: usize) -> Option<Sum> {
        if self.rules.allows_repeats() || self.counted(clue, Count::Cows) > 0 {
            return None;
        }
        let mut terms = Vec::new();
        for (&symbol, own) in self.clues[clue].guess.symbols().iter().zip(0..) {
            let elsewhere = (0..self.rules.length()).filter(|&place| place != own);
            terms.extend(elsewhere.map(|place| (1, Term::Place { symbol, place })));
        }
        Some(Sum {
            terms,
            ..self.of_cows(clue)
        })
    }

    /// What the guesses' right symbols leave of the code's length is made up of other symbols.
    fn of_rest(&self, clues: Vec<usize>) -> Vec<Sum> {
        let guessed_in = |symbol| {
            let has_it = |&&clue: &&usize| copies(symbol, self.clues[clue].guess) > 0;
            clues.iter().filter(has_it).count()
        };
        let symbols = 0..self.rules.symbols();
        // Pluses can count one peg twice, and so can two guesses that share a symbol.
        let counts_twice = self.rules.has_pluses() || symbols.clone().any(|it| guessed_in(it) > 1);
        // The code's length says the same more plainly, once that guess's symbols are out.
        let has_a_blank = clues.iter().any(|&it| self.counted(it, Count::Right) == 0);
        if counts_twice || has_a_blank {
            return Vec::new();
        }
        let others = symbols.filter(|&symbol| guessed_in(symbol) == 0);
        let terms = others.map(|symbol| (1, self.all_copies(symbol))).collect();
        let right: i8 = clues.iter().map(|&it| self.counted(it, Count::Right)).sum();
        let reason = |bound| Reason::Rest {
            clues: clues.clone(),
            bound,
        };
        let [no_more, no_fewer] = exactly(terms, self.rules.length() as i8 - right, reason);
        // With repeats, further copies of the guesses' own symbols could make it up instead.
        if self.rules.allows_repeats() {
            vec![no_more]
        } else {
            vec![no_more, no_fewer]
        }
    }

    /// What two guesses have in common counts the same for both, and so drops out.
    fn compared(&self, mut clues: [usize; 2], count: Count) -> Vec<Sum> {
        clues.sort_by_key(|&clue| -self.counted(clue, count));
        let [more, fewer] = clues.map(|clue| self.clues[clue].guess);
        let only_in = |guess: Code, other: Code| match count {
            Count::Bulls => {
                let own = places(guess).filter(|term| !places(other).any(|it| it == *term));
                own.map(|term| (1, term)).collect()
            }
            _ => self.matches_beyond(guess, Some(other)),
        };
        let terms = [only_in(more, fewer), negated(only_in(fewer, more))].concat();
        let difference = self.counted(clues[0], count) - self.counted(clues[1], count);
        let most = if difference == 0 {
            MOST_IN_A_TIE
        } else {
            MOST_DIFFERENCES
        };
        if terms.len() > most {
            return Vec::new();
        }
        exactly(terms, difference, |_| Reason::Compared { clues, count }).into()
    }

    fn of_symbol(&self, symbol: u8) -> Sum {
        let places = (0..self.rules.length()).map(|place| (-1, Term::Place { symbol, place }));
        Sum {
            reason: Reason::Symbol(symbol),
            terms: places.chain([(1, self.all_copies(symbol))]).collect(),
            limit: 0,
        }
    }

    fn of_place(&self, place: u8) -> Sum {
        let symbols = 0..self.rules.symbols();
        Sum {
            reason: Reason::Place(place),
            terms: symbols
                .map(|symbol| (-1, Term::Place { symbol, place }))
                .collect(),
            limit: -1,
        }
    }

    fn of_length(&self) -> [Sum; 2] {
        let terms = (0..self.rules.symbols()).map(|symbol| (1, self.all_copies(symbol)));
        exactly(terms.collect(), self.rules.length() as i8, Reason::Length)
    }

    /// The right symbols of a guess, less those that another guess is sure to have too.
    fn matches_beyond(&self, guess: Code, other: Option<Code>) -> Terms {
        let term = |symbol| {
            let up_to = copies(symbol, guess);
            let after = other.map_or(0, |other| copies(symbol, other));
            let surplus = up_to.checked_sub(after).filter(|&it| it > 0)?;
            // With pluses, one copy in the secret answers for all in the guess.
            let (weight, after, up_to) = if self.rules.has_pluses() {
                (surplus as i8, 0, 1)
            } else {
                (1, after, up_to)
            };
            Some((
                weight,
                Term::Copies {
                    symbol,
                    after,
                    up_to,
                },
            ))
        };
        (0..self.rules.symbols()).filter_map(term).collect()
    }

    fn all_copies(&self, symbol: u8) -> Term {
        Term::Copies {
            symbol,
            after: 0,
            up_to: self.rules.length(),
        }
    }

    fn counted(&self, clue: usize, count: Count) -> i8 {
        count.in_clue(self.clues[clue]) as i8
    }
}

fn exactly(terms: Terms, total: i8, reason: impl Fn(Bound) -> Reason) -> [Sum; 2] {
    [
        Sum {
            reason: reason(Bound::NoMore),
            terms: terms.clone(),
            limit: total,
        },
        Sum {
            reason: reason(Bound::NoFewer),
            terms: negated(terms),
            limit: -total,
        },
    ]
}

fn negated(terms: Terms) -> Terms {
    terms
        .into_iter()
        .map(|(weight, term)| (-weight, term))
        .collect()
}

fn places(guess: Code) -> impl Iterator<Item = Term> {
    let places = 0..guess.symbols().len();
    places.map(move |place| Term::Place {
        symbol: guess.symbols()[place],
        place: place as u8,
    })
}

fn places_of(symbol: u8, guess: Code) -> impl Iterator<Item = u8> {
    let places = 0..guess.symbols().len() as u8;
    places.filter(move |&place| guess.symbols()[usize::from(place)] == symbol)
}

fn copies(symbol: u8, guess: Code) -> u8 {
    places_of(symbol, guess).count() as u8
}

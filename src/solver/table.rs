//! Every code of one rule set, numbered, and the reply of each to each.
//!
//! A plain table of replies would take 100 MB for plusminus. But a reply, written as one number, is
//! a sum over the secret's places, so it is enough to keep a row for each front half of a secret
//! and each back half, and add the two. That takes under 1 MB for classic, which stays in the
//! processor's cache.

use std::collections::HashMap;

use super::cache::Cache;
use crate::game::{Code, Rules, Scoring};

/// The most codes that a rule set may have.
pub(super) const MAX_CODES: usize = 10_000;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("these rules have {codes} codes, and the search takes at most {MAX_CODES}")]
pub(crate) struct TooLarge {
    pub(super) codes: usize,
}

/// A code's place among [`Rules::codes`]. A *set* is a rising slice of these: the secrets that are
/// still possible.
pub(super) type Id = u16;

/// Feedback as one number: `length * exact + (exact + near)`. The win is the highest.
pub(super) type Reply = u8;
const REPLY_RANGE: usize = Code::MAX_LENGTH * (Code::MAX_LENGTH + 1) + 1;

/// Guesses in a block: as many bytes as four of the widest vectors hold.
pub(super) const LANES: usize = 256;

/// What one half of a secret adds to the replies of a block of guesses.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [Reply; LANES]);

pub(super) struct Table {
    pub(super) rules: Rules,
    pub(super) codes: Vec<Code>,
    /// The replies that the rules allow, rising, so the win is last.
    pub(super) replies: Vec<Reply>,
    /// For each secret, which two rows of a block add up to its replies.
    pub(super) halves: Vec<[u16; 2]>,
    /// Block after block. Lanes past the last code are zero, so they look like guesses that teach
    /// nothing.
    rows: Vec<Row>,
    rows_per_block: usize,
    bits: [u64; 256],
}

/// One place of a secret, with all that its share of a reply depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Peg {
    place: usize,
    symbol: u8,
    /// How often the symbol came earlier in the secret.
    earlier: usize,
}

impl Peg {
    fn of(rules: Rules, secret: Code, place: usize) -> Self {
        let symbol = secret.symbols()[place];
        let earlier = secret.symbols()[..place]
            .iter()
            .filter(|&&other| other == symbol)
            .count();
        Self {
            place,
            symbol,
            earlier: if rules.has_pluses() {
                earlier.min(1)
            } else {
                earlier
            },
        }
    }

    fn share(self, rules: Rules, guess: Code) -> Reply {
        let copies = guess
            .symbols()
            .iter()
            .filter(|&&symbol| symbol == self.symbol)
            .count();
        let present = match rules.scoring() {
            // The secret's first copy of a symbol answers for every copy in the guess.
            Scoring::Pluses => copies as u8 * u8::from(self.earlier == 0),
            Scoring::Bulls => u8::from(copies > self.earlier),
        };
        rules.length() * u8::from(guess.symbols()[self.place] == self.symbol) + present
    }
}

impl Table {
    pub(super) fn checked(rules: Rules) -> Result<Self, TooLarge> {
        let choices = |place| rules.symbols() - if rules.allows_repeats() { 0 } else { place };
        let codes = (0..rules.length())
            .map(|place| usize::from(choices(place)))
            .product();
        if codes > MAX_CODES {
            Err(TooLarge { codes })
        } else {
            Ok(Self::new(rules))
        }
    }

    fn new(rules: Rules) -> Self {
        let codes: Vec<Code> = rules.codes().collect();
        let length = rules.length();
        let mut numbers = HashMap::new();
        let mut halves = Vec::new();
        for &secret in &codes {
            halves.push([0..length / 2, length / 2..length].map(|places| {
                let pegs: Vec<Peg> = places
                    .map(|place| Peg::of(rules, secret, place.into()))
                    .collect();
                let next = numbers.len() as u16;
                *numbers.entry(pegs).or_insert(next)
            }));
        }

        let rows_per_block = numbers.len();
        let mut rows = vec![Row([0; LANES]); codes.len().div_ceil(LANES) * rows_per_block];
        let mut shares: HashMap<Peg, Vec<Reply>> = HashMap::new();
        for (pegs, number) in numbers {
            for peg in pegs {
                let shares = shares
                    .entry(peg)
                    .or_insert_with(|| codes.iter().map(|&g| peg.share(rules, g)).collect());
                for (block, shares) in rows.chunks_mut(rows_per_block).zip(shares.chunks(LANES)) {
                    block[usize::from(number)]
                        .0
                        .iter_mut()
                        .zip(shares)
                        .for_each(|(sum, share)| *sum += share);
                }
            }
        }

        let mut replies: Vec<Reply> = (0..=length)
            .flat_map(|exact| (exact..=length).map(move |present| length * exact + present))
            .collect();
        if rules.scoring() == Scoring::Bulls {
            // With all but one in place, the last has nowhere else to be.
            replies.remove(replies.len() - 2);
        }
        let mut bits = [0; 256];
        replies
            .iter()
            .zip(0..)
            .for_each(|(&reply, bit)| bits[usize::from(reply)] = 1 << bit);
        Self {
            rules,
            codes,
            replies,
            halves,
            rows,
            rows_per_block,
            bits,
        }
    }

    /// For a mode's rules, which a test holds to [`MAX_CODES`]. Built on first use, then shared.
    pub(super) fn of(rules: Rules) -> &'static Self {
        static TABLES: Cache<Rules, Table> = Cache::new();
        TABLES.get_or_build(rules, || Self::new(rules))
    }

    pub(super) fn everything(&self) -> Vec<Id> {
        (0..self.codes.len() as Id).collect()
    }

    pub(super) fn code(&self, id: Id) -> Code {
        self.codes[usize::from(id)]
    }

    /// The code must be one of these rules'.
    pub(super) fn id(&self, code: Code) -> Id {
        self.codes.partition_point(|&lower| lower < code) as Id
    }

    /// A different bit for each reply.
    pub(super) fn bit(&self, reply: Reply) -> u64 {
        self.bits[usize::from(reply)]
    }

    pub(super) fn blocks(&self) -> impl Iterator<Item = &[Row]> {
        self.rows.chunks_exact(self.rows_per_block)
    }

    /// What each secret of the set replies to one guess.
    pub(super) fn replies_to(&self, guess: Id, set: &[Id]) -> impl Iterator<Item = Reply> {
        let block = usize::from(guess) / LANES;
        let lane = usize::from(guess) % LANES;
        let block = &self.rows[block * self.rows_per_block..][..self.rows_per_block];
        set.iter().map(move |&secret| {
            let [front, back] = self.halves[usize::from(secret)];
            block[usize::from(front)].0[lane] + block[usize::from(back)].0[lane]
        })
    }

    /// The groups that a guess splits a set into, the win left out. They are slices of `store`.
    pub(super) fn split<'a>(&self, guess: Id, set: &[Id], store: &'a mut Vec<Id>) -> Vec<&'a [Id]> {
        let replies: Vec<Reply> = self.replies_to(guess, set).collect();
        let mut cursors = [0u16; REPLY_RANGE];
        for &reply in &replies {
            cursors[usize::from(reply)] += 1;
        }
        let mut start = 0;
        for &reply in &self.replies {
            start += std::mem::replace(&mut cursors[usize::from(reply)], start);
        }
        store.resize(set.len(), 0);
        for (&secret, &reply) in set.iter().zip(&replies) {
            store[usize::from(cursors[usize::from(reply)])] = secret;
            cursors[usize::from(reply)] += 1;
        }

        let mut groups = Vec::with_capacity(self.replies.len());
        let mut start = 0;
        for &reply in &self.replies[..self.replies.len() - 1] {
            let end = usize::from(cursors[usize::from(reply)]);
            if end > start {
                groups.push(&store[start..end]);
            }
            start = end;
        }
        groups
    }
}

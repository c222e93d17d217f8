//! Every code of one variant, numbered, and the reply of each to each.

use std::borrow::Cow;

use super::cache::Cache;
use super::panel::{Id, Panel, Peg, Reply};
use super::variant::Variant;
use crate::game::{Code, Rules, Scoring};

const REPLY_RANGE: usize = Code::MAX_LENGTH * (Code::MAX_LENGTH + 1) + 1;

/// It is a prime over ten, so that a sample has every symbol in every place.
const SAMPLE_STEP: usize = 11;

/// Which of the guesses that are allowed get weighed.
#[derive(Clone, Copy)]
pub(super) enum Breadth {
    Every,
    /// Some thousands, which is enough for an estimate.
    Sample,
}

/// For each place of a secret, which row of a block it adds to its replies.
pub(super) type PegRows = [u8; Code::MAX_LENGTH];

pub(super) struct Table {
    pub(super) rules: Rules,
    pub(super) is_hard: bool,
    pub(super) codes: Vec<Code>,
    /// The replies that the rules allow, rising, so the win is last.
    pub(super) replies: Vec<Reply>,
    /// Each that some secret has, in the order of a block's rows.
    pegs: Vec<Peg>,
    pub(super) peg_rows: Vec<PegRows>,
    every_guess: Panel,
    /// `None` if there are few enough to weigh them all.
    sample: Option<Panel>,
    /// A different one for each reply.
    bits: [u64; 256],
}

impl Table {
    pub(super) fn new(variant @ Variant { rules, is_hard }: Variant) -> Self {
        let codes: Vec<Code> = rules.codes().collect();
        let length = rules.length();
        let mut pegs = Vec::new();
        let mut numbers = foldhash::HashMap::default();
        let mut peg_rows = vec![PegRows::default(); codes.len()];
        for (rows, &secret) in peg_rows.iter_mut().zip(&codes) {
            for place in 0..length {
                let peg = Peg::of(rules, secret, place);
                rows[usize::from(place)] = *numbers.entry(peg).or_insert_with(|| {
                    pegs.push(peg);
                    (pegs.len() - 1) as u8
                });
            }
        }
        let everything = Vec::from_iter(0..codes.len() as Id);
        let every_guess = Panel::new(rules, &pegs, &codes, &everything);
        let sample = variant.is_large().then(|| {
            let guesses = Vec::from_iter(everything.into_iter().step_by(SAMPLE_STEP));
            Panel::new(rules, &pegs, &codes, &guesses)
        });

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
            is_hard,
            codes,
            replies,
            pegs,
            peg_rows,
            every_guess,
            sample,
            bits,
        }
    }

    /// Built on first use, then shared.
    pub(super) fn of(variant: Variant) -> &'static Self {
        static TABLES: Cache<Variant, Table> = Cache::new();
        TABLES.get_or_build(variant, || Self::new(variant))
    }

    pub(super) fn variant(&self) -> Variant {
        Variant {
            rules: self.rules,
            is_hard: self.is_hard,
        }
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

    /// Guesses that may be made when these secrets are left.
    pub(super) fn guesses_at(&self, set: &[Id], breadth: Breadth) -> Cow<'_, Panel> {
        match (&self.sample, breadth) {
            _ if self.is_hard => Cow::Owned(Panel::new(self.rules, &self.pegs, &self.codes, set)),
            (Some(sample), Breadth::Sample) => Cow::Borrowed(sample),
            _ => Cow::Borrowed(&self.every_guess),
        }
    }

    /// What each secret of the set replies to one guess.
    pub(super) fn replies_to(&self, guess: Id, set: &[Id]) -> impl Iterator<Item = Reply> {
        let (block, lane) = self.every_guess.lane(guess.into());
        let length = usize::from(self.rules.length());
        set.iter().map(move |&secret| {
            self.peg_rows[usize::from(secret)][..length]
                .iter()
                .map(|&row| block[usize::from(row)].0[lane])
                .sum()
        })
    }

    /// How many groups a guess splits a set into, the win counted as one.
    pub(super) fn groups_made(&self, guess: Id, set: &[Id]) -> u8 {
        let bit = |reply| self.bits[usize::from(reply)];
        let seen = self
            .replies_to(guess, set)
            .fold(0, |seen, reply| seen | bit(reply));
        seen.count_ones() as u8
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

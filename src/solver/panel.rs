//! Guesses laid out so that a vector of them can be scored at once.
//!
//! A plain table of replies would take a gigabyte for Super Mastermind. But a reply, written as one
//! number, is a sum over the secret's places. So it is enough to keep a row for each *peg* that a
//! secret can have, and add up one row for each place. A block's rows then stay in the processor's
//! nearest cache.

use crate::game::{Code, Rules, Scoring};

/// A code's place among [`Rules::codes`]. A *set* is a rising slice of these: the secrets that are
/// still possible.
pub(super) type Id = u16;

/// Feedback as one number: `length * exact + (exact + near)`. The win is the highest.
pub(super) type Reply = u8;

/// Guesses in a block: as many bytes as four of the widest vectors hold.
pub(super) const LANES: usize = 256;

/// A byte for each guess of a block.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Row(pub(super) [u8; LANES]);

/// One place of a secret, with all that its share of a reply depends on.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Peg {
    place: u8,
    symbol: u8,
    /// How often the symbol came earlier in the secret.
    earlier: u8,
}

impl Peg {
    pub(super) fn of(rules: Rules, secret: Code, place: u8) -> Self {
        let (before, rest) = secret.symbols().split_at(place.into());
        let symbol = rest[0];
        let earlier = before.iter().filter(|&&other| other == symbol).count() as u8;
        Self {
            place,
            symbol,
            earlier: match rules.scoring() {
                Scoring::Bulls => earlier,
                Scoring::Pluses => earlier.min(1),
            },
        }
    }

    /// What it adds to the replies of a block of guesses, from the symbols that they have in its
    /// place and the copies that they have of its symbol.
    fn shares(self, rules: Rules, in_place: &Row, copies: &Row) -> Row {
        let mut shares = match rules.scoring() {
            Scoring::Bulls => copies.0.map(|copies| u8::from(copies > self.earlier)),
            // The secret's first copy of a symbol answers for every copy in the guess.
            Scoring::Pluses if self.earlier == 0 => copies.0,
            Scoring::Pluses => [0; LANES],
        };
        for (share, &symbol) in shares.iter_mut().zip(&in_place.0) {
            *share += rules.length() * u8::from(symbol == self.symbol);
        }
        Row(shares)
    }
}

#[derive(Clone)]
pub(super) struct Panel {
    guesses: Vec<Id>,
    /// Block after block, with a row for each peg. Lanes past the last guess are zero.
    rows: Vec<Row>,
    rows_per_block: usize,
}

impl Panel {
    pub(super) fn new(rules: Rules, pegs: &[Peg], codes: &[Code], guesses: &[Id]) -> Self {
        const NO_SYMBOL: u8 = u8::MAX;
        let mut rows = Vec::with_capacity(guesses.len().div_ceil(LANES) * pegs.len());
        for block in guesses.chunks(LANES) {
            let mut by_place = [Row([NO_SYMBOL; LANES]); Code::MAX_LENGTH];
            let mut by_symbol = [Row([0; LANES]); 10];
            for (lane, &guess) in block.iter().enumerate() {
                for (place, &symbol) in codes[usize::from(guess)].symbols().iter().enumerate() {
                    by_place[place].0[lane] = symbol;
                    by_symbol[usize::from(symbol)].0[lane] += 1;
                }
            }
            rows.extend(pegs.iter().map(|peg| {
                let in_place = &by_place[usize::from(peg.place)];
                peg.shares(rules, in_place, &by_symbol[usize::from(peg.symbol)])
            }));
        }
        Self {
            guesses: guesses.to_vec(),
            rows,
            rows_per_block: pegs.len(),
        }
    }

    /// Each block's guesses, and its rows.
    pub(super) fn blocks(&self) -> impl Iterator<Item = (&[Id], &[Row])> {
        self.guesses
            .chunks(LANES)
            .zip(self.rows.chunks_exact(self.rows_per_block))
    }

    /// The rows of the block that has the guess at this index, and its lane in them.
    pub(super) fn lane(&self, index: usize) -> (&[Row], usize) {
        let rows = &self.rows[index / LANES * self.rows_per_block..][..self.rows_per_block];
        (rows, index % LANES)
    }
}

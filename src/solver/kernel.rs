//! The inner loops: how every guess splits a set, a whole vector of guesses at a time.
//!
//! Each lane of a vector follows one guess while the loop runs over the set's secrets, so lanes
//! never need to talk to each other. `dispatch!` compiles each loop once per instruction set and
//! picks one at run time; whatever it calls must be inlined into it to get those instructions. So
//! these loops avoid `zip`, which is inlined only if it happens to be compiled in the same unit.

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x16};

use super::panel::{Id, LANES, Reply, Row};
use super::table::{Breadth, PegRows, Table};

/// How many secrets give one reply, for each guess of a block.
pub(super) type Sizes = [u16; LANES];

/// Vectors that share one pass over a secret's pegs.
const ABREAST: usize = 4;

/// Gives each reply of a range its own bit of a byte, by a 16-entry look-up that is one
/// instruction.
struct Bits {
    /// What to take off a reply to get its entry. The entries at the ends stand for the replies
    /// that are out of range.
    less: u8,
    entries: [u8; 16],
}

/// For codes of up to four places. No feedback is written 13, 14 or 17 to 19.
const FOUR_BITS: [Bits; 2] = [
    Bits::new(0, [0, 1, 2, 3, 4, 5, 6, 7]),
    Bits::new(7, [8, 9, 10, 11, 12, 15, 16, 20]),
];
const FIVE_BITS: [Bits; 3] = [
    Bits::new(0, [0, 1, 2, 3, 4, 5, 6, 7]),
    Bits::new(7, [8, 9, 10, 12, 13, 14, 15, 18]),
    Bits::new(18, [19, 20, 24, 25, 30]),
];

impl Bits {
    const fn new<const N: usize>(less: u8, replies: [Reply; N]) -> Self {
        let mut entries = [0; 16];
        let mut bit = 0;
        while bit < N {
            entries[(replies[bit] - less) as usize] = 1 << bit;
            bit += 1;
        }
        Self { less, entries }
    }
}

/// The guesses that may be made at a set, to be tried against each of its secrets.
#[derive(Clone, Copy)]
pub(super) struct Scan<'a> {
    pub(super) level: Level,
    pub(super) table: &'a Table,
    pub(super) set: &'a [Id],
    pub(super) breadth: Breadth,
}

impl<'a> Scan<'a> {
    pub(super) fn new(table: &'a Table, set: &'a [Id], breadth: Breadth) -> Self {
        Self {
            level: Level::new(),
            table,
            set,
            breadth,
        }
    }

    /// Finds the guesses that split the set into at least `need` groups, the win counted as one.
    ///
    /// `found` gets each such guess and its number of groups, lowest guess first, and returns the
    /// need from then on. This is several times quicker than [`Self::tally`], as it notes only
    /// which replies occur and not how often.
    pub(super) fn sift(self, mut need: u8, mut found: impl FnMut(Id, u8) -> u8) {
        /// Fewer guesses than this are not worth a block.
        const FEW: usize = 20;
        let Self { table, set, .. } = self;
        if need > self.most_groups() {
            return;
        }
        let is_few = table.is_hard && set.len() < FEW;
        if !is_few && table.rules.length() <= 5 {
            let found = &mut found;
            return match table.rules.length() {
                5 => dispatch!(self.level, simd => sift_with(simd, &FIVE_BITS, self, need, found)),
                _ => dispatch!(self.level, simd => sift_with(simd, &FOUR_BITS, self, need, found)),
            };
        }
        let mut offer = |guess, groups| {
            if groups >= need {
                need = found(guess, groups);
            }
        };
        if is_few {
            for &guess in set {
                offer(guess, table.groups_made(guess, set));
            }
        } else {
            self.tally(|guesses, sizes| {
                for (lane, &guess) in guesses.iter().enumerate() {
                    offer(guess, sizes.iter().filter(|it| it[lane] > 0).count() as u8);
                }
            });
        }
    }

    /// Counts every guess's groups. `visit` gets a block's guesses, and their sizes for each of
    /// [`Table::replies`]. Lanes past the last guess look like guesses that teach nothing.
    pub(super) fn tally(self, mut visit: impl FnMut(&[Id], &[Sizes])) {
        dispatch!(self.level, simd => tally_with(simd, self, &mut visit));
    }

    fn most_groups(self) -> u8 {
        self.set.len().min(self.table.replies.len()) as u8
    }

    /// The rows that each secret adds up, side by side for the loops to run through.
    fn secrets(self) -> Vec<PegRows> {
        let peg_rows = |&secret| self.table.peg_rows[usize::from(secret)];
        self.set.iter().map(peg_rows).collect()
    }
}

#[inline(always)]
fn sift_with<S: Simd, const BYTES: usize>(
    simd: S,
    bits: &[Bits; BYTES],
    scan: Scan,
    mut need: u8,
    found: &mut dyn FnMut(Id, u8) -> u8,
) {
    let length = usize::from(scan.table.rules.length());
    let secrets = scan.secrets();
    let nothing = S::u8s::splat(simd, 0);
    for (guesses, block) in scan.table.guesses_at(scan.set, scan.breadth).blocks() {
        for start in (0..guesses.len()).step_by(ABREAST * S::u8s::LEN) {
            let mut seen = [[nothing; BYTES]; ABREAST];
            for pegs in &secrets {
                let replies = replies(simd, block, &pegs[..length], start);
                for at in 0..ABREAST {
                    for byte in 0..BYTES {
                        let mut entry = replies[at];
                        if byte > 0 {
                            entry = entry.saturating_sub(bits[byte].less);
                        }
                        if byte + 1 < BYTES {
                            entry = entry.min(15);
                        }
                        seen[at][byte] |=
                            look_up(simd, &bits[byte].entries).swizzle_dyn_within_blocks(entry);
                    }
                }
            }
            for (at, seen) in seen.iter().enumerate() {
                let mut groups = nothing;
                for byte in seen {
                    groups += byte.count_ones();
                }
                let mut hits = groups.simd_ge(need).to_bitmask();
                while hits != 0 {
                    let hit = hits.trailing_zeros() as usize;
                    hits &= hits - 1;
                    if let Some(&guess) = guesses.get(start + at * S::u8s::LEN + hit)
                        && groups.as_slice()[hit] >= need
                    {
                        need = found(guess, groups.as_slice()[hit]);
                    }
                }
            }
        }
        if need > scan.most_groups() {
            return;
        }
    }
}

#[inline(always)]
fn tally_with<S: Simd>(simd: S, scan: Scan, visit: &mut impl FnMut(&[Id], &[Sizes])) {
    let length = usize::from(scan.table.rules.length());
    let secrets = scan.secrets();
    let possible = &scan.table.replies;
    let batches = Batch::cover(possible);
    let mut sizes = vec![[0; LANES]; possible.len()];
    let mut counts = vec![Row([0; LANES]); possible.len() + Batch::SIZE];
    let mut scored = [Row([0; LANES]); 0x0f];
    for (guesses, block) in scan.table.guesses_at(scan.set, scan.breadth).blocks() {
        sizes.fill([0; LANES]);
        // The narrower a counter, the more fit in a vector, and the sooner it must be emptied into
        // a wider one. So half-bytes count up to 15 secrets, bytes up to 255, and words the whole
        // set.
        for secrets in secrets.chunks(0xff) {
            counts.fill(Row([0; LANES]));
            for secrets in secrets.chunks(0x0f) {
                let scored = &mut scored[..secrets.len()];
                for (at, pegs) in secrets.iter().enumerate() {
                    score(simd, block, &pegs[..length], &mut scored[at]);
                }
                for batch in &batches {
                    batch.count(simd, scored, &mut counts[batch.first..][..Batch::SIZE]);
                }
            }
            for (reply, sizes) in sizes.iter_mut().enumerate() {
                let Row(counts) = &counts[reply];
                for lane in 0..LANES {
                    sizes[lane] += u16::from(counts[lane]);
                }
            }
        }
        visit(guesses, &sizes);
    }
}

/// Neighbouring replies that are counted in one pass over the secrets, two to a byte.
struct Batch {
    /// Where it starts in [`Table::replies`].
    first: usize,
    lowest: Reply,
    /// For each pair of replies, a look-up from `reply - lowest` to what their byte gains: 1, 16 or
    /// nothing.
    gains: [[u8; 16]; Self::SIZE / 2],
}

impl Batch {
    const SIZE: usize = 8;
    /// The look-ups' last entry stands for every reply that is not the batch's.
    const OTHER: u8 = 15;

    fn cover(replies: &[Reply]) -> Vec<Self> {
        let mut batches = Vec::new();
        let mut next = 0;
        while let Some(&lowest) = replies.get(next) {
            let mut batch = Self {
                first: next,
                lowest,
                gains: Default::default(),
            };
            let offsets = replies[next..]
                .iter()
                .take(Self::SIZE)
                .map(|reply| reply - lowest);
            for (at, offset) in offsets
                .take_while(|&offset| offset < Self::OTHER)
                .enumerate()
            {
                batch.gains[at / 2][usize::from(offset)] = 1 << (at % 2 * 4);
                next += 1;
            }
            batches.push(batch);
        }
        batches
    }

    #[inline(always)]
    fn count<S: Simd>(&self, simd: S, scored: &[Row], counts: &mut [Row]) {
        let lowest = S::u8s::splat(simd, self.lowest);
        let [a, b, c, d] = &self.gains;
        let gains = [
            look_up(simd, a),
            look_up(simd, b),
            look_up(simd, c),
            look_up(simd, d),
        ];
        for lane in (0..LANES).step_by(S::u8s::LEN) {
            let mut pairs = [S::u8s::splat(simd, 0); Self::SIZE / 2];
            for Row(replies) in scored {
                let replies = S::u8s::from_slice(simd, &replies[lane..][..S::u8s::LEN]);
                let offset = (replies - lowest).min(Self::OTHER);
                for at in 0..pairs.len() {
                    pairs[at] += gains[at].swizzle_dyn_within_blocks(offset);
                }
            }
            for (at, counts) in counts.iter_mut().enumerate() {
                let counts = &mut counts.0[lane..][..S::u8s::LEN];
                let gained = if at % 2 == 0 {
                    pairs[at / 2] & 0x0f
                } else {
                    pairs[at / 2] >> 4
                };
                (S::u8s::from_slice(simd, counts) + gained).store_slice(counts);
            }
        }
    }
}

/// Sixteen entries in the form that a vector of indices can look up with one instruction.
#[inline(always)]
fn look_up<S: Simd>(simd: S, entries: &[u8; 16]) -> S::u8s {
    S::u8s::block_splat(u8x16::from_slice(simd, entries))
}

/// One secret's replies to a whole block.
#[inline(always)]
fn score<S: Simd>(simd: S, block: &[Row], pegs: &[u8], Row(scored): &mut Row) {
    for start in (0..LANES).step_by(ABREAST * S::u8s::LEN) {
        for (at, replies) in replies(simd, block, pegs, start).iter().enumerate() {
            replies.store_slice(&mut scored[start + at * S::u8s::LEN..][..S::u8s::LEN]);
        }
    }
}

/// One secret's replies to some vectors of guesses, from the lane `start` on.
#[inline(always)]
fn replies<S: Simd>(simd: S, block: &[Row], pegs: &[u8], start: usize) -> [S::u8s; ABREAST] {
    let mut replies = [S::u8s::splat(simd, 0); ABREAST];
    for &peg in pegs {
        let shares = &block[usize::from(peg)].0[start..][..ABREAST * S::u8s::LEN];
        for (at, reply) in replies.iter_mut().enumerate() {
            *reply += S::u8s::from_slice(simd, &shares[at * S::u8s::LEN..][..S::u8s::LEN]);
        }
    }
    replies
}

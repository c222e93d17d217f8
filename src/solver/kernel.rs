//! The inner loops: how every guess splits a set, a whole vector of guesses at a time.
//!
//! Each lane of a vector follows one guess while the loop runs over the set's secrets, so lanes
//! never need to talk to each other. `dispatch!` compiles each loop once per instruction set and
//! picks one at run time; whatever it calls must be inlined into it to get those instructions. So
//! these loops avoid `zip`, which is inlined only if it happens to be compiled in the same unit.

use std::ops::Range;

use fearless_simd::{Level, Simd, dispatch, prelude::*, u8x16};

use super::table::{Id, LANES, Reply, Row, Table};

/// How many secrets give one reply, for each guess of a block.
pub(super) type Sizes = [u16; LANES];

/// The highest reply that [`sift`] has a bit for: the win at length 4.
const HIGHEST_SIFTED: u8 = 20;

/// Finds the guesses that split the set into at least `need` groups, the win counted as one.
///
/// `found` gets each such guess and its number of groups, lowest guess first, and returns the need
/// from then on. This is several times quicker than [`tally`], as it notes only which replies occur
/// and not how often.
pub(super) fn sift(
    level: Level,
    table: &Table,
    set: &[Id],
    mut need: u8,
    mut found: impl FnMut(Id, u8) -> u8,
) {
    let most = set.len().min(table.replies.len()) as u8;
    if need > most {
        return;
    }
    if table.replies.last() <= Some(&HIGHEST_SIFTED) {
        return dispatch!(level, simd => sift_with(simd, table, set, need, most, &mut found));
    }
    tally(level, table, set, |guesses, sizes| {
        for (lane, guess) in guesses.enumerate() {
            let groups = sizes.iter().filter(|sizes| sizes[lane] > 0).count() as u8;
            if groups >= need {
                need = found(guess, groups);
            }
        }
    });
}

#[inline(always)]
fn sift_with<S: Simd>(
    simd: S,
    table: &Table,
    set: &[Id],
    mut need: u8,
    most: u8,
    found: &mut dyn FnMut(Id, u8) -> u8,
) {
    /// Vectors that share one pass over the secrets.
    const ABREAST: usize = 4;
    // Each reply gets a bit in one of two bytes, by a 16-entry look-up that is a single
    // instruction. Replies 0 to 7 index the first as they are; the rest index the second, less 7.
    // No feedback is written 13, 14 or 17 to 19.
    const LOW: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
    const HIGH: [u8; 16] = [0, 1, 2, 4, 8, 16, 0, 0, 32, 64, 0, 0, 0, 128, 0, 0];
    let low_bits = look_up(simd, &LOW);
    let high_bits = look_up(simd, &HIGH);
    let halves = halves(table, set);
    for (number, block) in table.blocks().enumerate() {
        for start in (0..LANES).step_by(ABREAST * S::u8s::LEN) {
            let mut seen = [[S::u8s::splat(simd, 0); 2]; ABREAST];
            for &half in &halves {
                for (at, [low, high]) in seen.iter_mut().enumerate() {
                    let reply = replies(simd, block, half, start + at * S::u8s::LEN);
                    *low |= low_bits.swizzle_dyn_within_blocks(reply.min(8));
                    *high |= high_bits.swizzle_dyn_within_blocks(reply.saturating_sub(7));
                }
            }
            for (at, [low, high]) in seen.into_iter().enumerate() {
                let groups = low.count_ones() + high.count_ones();
                let mut hits = groups.simd_ge(need).to_bitmask();
                while hits != 0 {
                    let hit = hits.trailing_zeros() as usize;
                    hits &= hits - 1;
                    let guess = number * LANES + start + at * S::u8s::LEN + hit;
                    if groups.as_slice()[hit] >= need && guess < table.codes.len() {
                        need = found(guess as Id, groups.as_slice()[hit]);
                    }
                }
            }
        }
        if need > most {
            return;
        }
    }
}

/// Counts every guess's groups. `visit` gets a block's guesses, and their sizes for each of
/// [`Table::replies`].
pub(super) fn tally(
    level: Level,
    table: &Table,
    set: &[Id],
    mut visit: impl FnMut(Range<Id>, &[Sizes]),
) {
    dispatch!(level, simd => tally_with(simd, table, set, &mut visit));
}

#[inline(always)]
fn tally_with<S: Simd>(
    simd: S,
    table: &Table,
    set: &[Id],
    visit: &mut impl FnMut(Range<Id>, &[Sizes]),
) {
    let halves = halves(table, set);
    let batches = Batch::cover(&table.replies);
    let mut sizes = vec![[0; LANES]; table.replies.len()];
    let mut counts = vec![Row([0; LANES]); table.replies.len() + Batch::SIZE];
    for (number, block) in table.blocks().enumerate() {
        sizes.fill([0; LANES]);
        // The narrower a counter, the more fit in a vector, and the sooner it must be emptied into
        // a wider one. So half-bytes count up to 15 secrets, bytes up to 255, and words the whole
        // set.
        for halves in halves.chunks(0xff) {
            counts.fill(Row([0; LANES]));
            for halves in halves.chunks(0x0f) {
                for batch in &batches {
                    batch.count(
                        simd,
                        block,
                        halves,
                        &mut counts[batch.first..][..Batch::SIZE],
                    );
                }
            }
            for (reply, sizes) in sizes.iter_mut().enumerate() {
                let Row(counts) = &counts[reply];
                for lane in 0..LANES {
                    sizes[lane] += u16::from(counts[lane]);
                }
            }
        }
        let first = number * LANES;
        visit(
            first as Id..table.codes.len().min(first + LANES) as Id,
            &sizes,
        );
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
    fn count<S: Simd>(&self, simd: S, block: &[Row], halves: &[[u16; 2]], counts: &mut [Row]) {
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
            for &half in halves {
                let offset = (replies(simd, block, half, lane) - lowest).min(Self::OTHER);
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

fn halves(table: &Table, set: &[Id]) -> Vec<[u16; 2]> {
    set.iter()
        .map(|&secret| table.halves[usize::from(secret)])
        .collect()
}

/// One secret's replies to a vector of guesses.
#[inline(always)]
fn replies<S: Simd>(simd: S, block: &[Row], [front, back]: [u16; 2], lane: usize) -> S::u8s {
    S::u8s::from_slice(simd, &block[usize::from(front)].0[lane..][..S::u8s::LEN])
        + S::u8s::from_slice(simd, &block[usize::from(back)].0[lane..][..S::u8s::LEN])
}

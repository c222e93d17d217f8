//! The inner loops: how every guess splits a set, a whole vector of guesses at a time.
//!
//! Each lane of a vector follows one guess while the loop runs over the set's secrets, so lanes never need to talk to
//! each other. `dispatch!` compiles each loop once per instruction set and picks one at run time; whatever it calls
//! must be inlined into it to get those instructions.

use fearless_simd::{Level, Simd, dispatch, prelude::*};

use super::table::{Id, LANES, Row, Table};

/// How many secrets give one reply, for each guess of a block.
pub(super) type Sizes = [u16; LANES];

/// The highest reply that [`sift`] has a bit for: the win at length 4.
const HIGHEST_SIFTED: u8 = 20;

/// Finds the guesses that split the set into at least `need` groups, the win counted as one.
///
/// `found` gets each such guess and its number of groups, lowest guess first, and returns the need from then on.
/// This is several times quicker than [`tally`], as it notes only which replies occur and not how often.
pub(super) fn sift(level: Level, table: &Table, set: &[Id], mut need: u8, mut found: impl FnMut(Id, u8) -> u8) {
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
fn sift_with<S: Simd>(simd: S, table: &Table, set: &[Id], mut need: u8, most: u8, found: &mut dyn FnMut(Id, u8) -> u8) {
    /// Vectors that share one pass over the secrets.
    const ABREAST: usize = 4;
    // Each reply gets a bit in one of two bytes, by a 16-entry look-up that is a single instruction. Replies 0 to 7
    // index the first as they are; the rest index the second, less 7. No feedback is written 13, 14 or 17 to 19.
    const LOW: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0];
    const HIGH: [u8; 16] = [0, 1, 2, 4, 8, 16, 0, 0, 32, 64, 0, 0, 0, 128, 0, 0];
    let [low_bits, high_bits] = [LOW, HIGH].map(|bits| S::u8s::from_fn(simd, |lane| bits[lane % 16]));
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

/// Counts every guess's groups. `visit` gets a block's guesses, and their sizes for each of [`Table::replies`].
pub(super) fn tally(level: Level, table: &Table, set: &[Id], mut visit: impl FnMut(std::ops::Range<Id>, &[Sizes])) {
    dispatch!(level, simd => tally_with(simd, table, set, &mut visit));
}

#[inline(always)]
fn tally_with<S: Simd>(simd: S, table: &Table, set: &[Id], visit: &mut impl FnMut(std::ops::Range<Id>, &[Sizes])) {
    /// Counters kept in registers at once.
    const BATCH: usize = 7;
    let halves = halves(table, set);
    let mut sizes = vec![[0; LANES]; table.replies.len()];
    for (number, block) in table.blocks().enumerate() {
        sizes.fill([0; LANES]);
        for lane in (0..LANES).step_by(S::u8s::LEN) {
            // Bytes count twice as many guesses at once as words would, but must be emptied before they overflow.
            for halves in halves.chunks(u8::MAX.into()) {
                for (wanted, sizes) in table.replies.chunks(BATCH).zip(sizes.chunks_mut(BATCH)) {
                    let mut counts = [S::u8s::splat(simd, 0); BATCH];
                    let mut targets = counts;
                    for (target, &reply) in targets.iter_mut().zip(wanted) {
                        *target = S::u8s::splat(simd, reply);
                    }
                    for &half in halves {
                        let reply = replies(simd, block, half, lane);
                        for at in 0..BATCH {
                            counts[at] = reply.simd_eq(targets[at]).select(counts[at] + 1, counts[at]);
                        }
                    }
                    for (sizes, counts) in sizes.iter_mut().zip(counts) {
                        for (size, &count) in sizes[lane..][..S::u8s::LEN].iter_mut().zip(counts.as_slice()) {
                            *size += u16::from(count);
                        }
                    }
                }
            }
        }
        let first = number * LANES;
        visit(first as Id..table.codes.len().min(first + LANES) as Id, &sizes);
    }
}

fn halves(table: &Table, set: &[Id]) -> Vec<[u16; 2]> {
    set.iter().map(|&secret| table.halves[usize::from(secret)]).collect()
}

/// One secret's replies to a vector of guesses.
#[inline(always)]
fn replies<S: Simd>(simd: S, block: &[Row], [front, back]: [u16; 2], lane: usize) -> S::u8s {
    S::u8s::from_slice(simd, &block[usize::from(front)].0[lane..][..S::u8s::LEN])
        + S::u8s::from_slice(simd, &block[usize::from(back)].0[lane..][..S::u8s::LEN])
}

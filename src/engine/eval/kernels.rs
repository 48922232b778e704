//! The evaluation's arithmetic, written once over [`Lanes`] and compiled for each width.
//!
//! A point's *activation* is the sum of its four lines' rows, kept from 0 to 127, where 1.0 is 32.
//! The *pool* is the sum of all empty points' activations. `B` is the number of 32-channel
//! blocks in a row.

use super::lanes::{self, LANES, Lanes, Plain, WEIGHT_BITS};
use super::weights::{Channels, HIDDEN, Head, Layer, Weights};
use crate::engine::board::{Board, Change};

/// 16.0, where 1.0 is 256.
const MAX_HIDDEN: i16 = 4096;
const MAX_BLOCKS: usize = 4;

pub type Pool = [[[i16; LANES]; 2]; MAX_BLOCKS];
pub type Hidden = [i16; HIDDEN];

/// A move, and how promising it looks, in 256ths of a natural logarithm.
#[derive(Clone, Copy, Default)]
#[repr(C, align(4))]
pub struct Rated {
    pub cell: u16,
    pub rating: i16,
}

impl Rated {
    /// The rating in the upper half, so that many can be compared at once.
    pub fn word(self) -> i32 {
        i32::from(self.rating) << 16 | i32::from(self.cell)
    }
}

#[derive(Clone, Copy)]
pub struct Kernels {
    /// Sums a whole board.
    pub pool: fn(&Weights, &Board, &mut Pool),
    /// Follows a move: the features of the point that it covers, and the lines that it changed.
    pub update: fn(&Weights, &[u16; 4], &[Change], &Pool, &mut Pool),
    pub value: fn(&Head, &Pool, &mut Hidden) -> i32,
    pub rate: fn(&Weights, &Head, &Hidden, &Board, &mut [Rated]),
}

impl Kernels {
    pub fn new(weights: &Weights, use_vectors: bool) -> Self {
        fn of_width<const B: usize>(use_vectors: bool) -> Kernels {
            if use_vectors && lanes::vector::is_available() {
                return vector::kernels::<B>();
            }
            Kernels {
                pool: pool::<Plain, B>,
                update: update::<Plain, B>,
                value: value::<Plain, B>,
                rate: rate::<Plain, B>,
            }
        }
        match weights.blocks {
            1 => of_width::<1>(use_vectors),
            2 => of_width::<2>(use_vectors),
            _ => of_width::<MAX_BLOCKS>(use_vectors),
        }
    }
}

mod vector {
    use super::*;

    /// Compiles a kernel with the vector instructions enabled.
    macro_rules! enable {
        ($name:ident($($argument:ident: $type:ty),*) $(-> $result:ty)?) => {{
            #[cfg_attr(target_arch = "x86_64", target_feature(enable = "avx2"))]
            #[cfg_attr(target_arch = "wasm32", target_feature(enable = "simd128"))]
            unsafe fn enabled<const B: usize>($($argument: $type),*) $(-> $result)? {
                $name::<lanes::vector::Vector, B>($($argument),*)
            }
            // SAFETY: `Kernels::new` has checked that the processor has them.
            |$($argument),*| unsafe { enabled::<B>($($argument),*) }
        }};
    }

    pub fn kernels<const B: usize>() -> Kernels {
        Kernels {
            pool: enable!(pool(weights: &Weights, board: &Board, to: &mut Pool)),
            update: enable!(update(weights: &Weights, covered: &[u16; 4], changes: &[Change], from: &Pool, to: &mut Pool)),
            value: enable!(value(head: &Head, pool: &Pool, hidden: &mut Hidden) -> i32),
            rate: enable!(rate(weights: &Weights, head: &Head, hidden: &Hidden, board: &Board, moves: &mut [Rated])),
        }
    }
}

type Row<const B: usize> = [Channels; B];

/// Sums saturate, so their grouping matters: this order keeps the straight lines together, and
/// the diagonals.
#[inline(always)]
fn rows_of<'a, const B: usize>(rows: &'a [Row<B>], features: &[u16; 4]) -> [&'a Row<B>; 4] {
    let row = |place: usize| &rows[usize::from(features[place])];
    [row(0), row(2), row(1), row(3)]
}

#[inline(always)]
fn activation<V: Lanes, const B: usize>([a, b, c, d]: [&Row<B>; 4], block: usize) -> V::Bytes {
    let first = V::add_saturating(V::load_bytes(&a[block]), V::load_bytes(&b[block]));
    let second = V::add_saturating(V::load_bytes(&c[block]), V::load_bytes(&d[block]));
    V::at_least_zero(V::add_saturating(first, second))
}

#[inline(always)]
fn accumulate<V: Lanes>(total: &mut [V; 2], bytes: V::Bytes) {
    let [low, high] = V::widen(bytes);
    *total = [total[0].add(low), total[1].add(high)];
}

#[inline(always)]
fn store<V: Lanes, const B: usize>(totals: [[V; 2]; B], to: &mut Pool) {
    for (to, [low, high]) in to.iter_mut().zip(totals) {
        *to = [low.store(), high.store()];
    }
}

#[inline(always)]
fn pool<V: Lanes, const B: usize>(weights: &Weights, board: &Board, to: &mut Pool) {
    let mut totals = [[V::repeat([0, 0]); 2]; B];
    for cell in board.empty_cells() {
        let lines = rows_of::<B>(weights.rows(), board.features(cell));
        for (block, total) in totals.iter_mut().enumerate() {
            accumulate(total, activation::<V, B>(lines, block));
        }
    }
    store(totals, to);
}

#[inline(always)]
fn update<V: Lanes, const B: usize>(
    weights: &Weights,
    covered: &[u16; 4],
    changes: &[Change],
    from: &Pool,
    to: &mut Pool,
) {
    let (rows, nothing) = (weights.rows::<B>(), V::load_bytes(&[0; 2 * LANES]));
    let mut totals = [[V::repeat([0, 0]); 2]; B];
    let lines = rows_of(rows, covered);
    for (block, total) in totals.iter_mut().enumerate() {
        *total = [V::load(&from[block][0]), V::load(&from[block][1])];
        accumulate(total, V::sub_bytes(nothing, activation::<V, B>(lines, block)));
    }
    for change in changes {
        let before = rows_of(rows, &change.old_features);
        let after = [&rows[usize::from(change.new_feature)], before[1], before[2], before[3]];
        for (block, total) in totals.iter_mut().enumerate() {
            accumulate(
                total,
                V::sub_bytes(activation::<V, B>(after, block), activation::<V, B>(before, block)),
            );
        }
    }
    store(totals, to);
}

/// One block of a layer's outputs, each kept from `floor` to `MAX_HIDDEN`.
#[inline(always)]
fn dense<V: Lanes>(layer: &Layer, block: usize, inputs: &[i16], floor: i16) -> [i16; 32] {
    let pairs = inputs.as_chunks::<2>().0;
    let [a, b, c, d] = &layer.biases[block];
    let mut sums = [V::load_sums(a), V::load_sums(b), V::load_sums(c), V::load_sums(d)];
    for (&pair, weights) in pairs.iter().zip(&layer.weights[block * pairs.len()..][..pairs.len()]) {
        let pair = V::repeat(pair);
        for (sum, weights) in sums.iter_mut().zip(weights) {
            *sum = pair.dot(V::load(weights), *sum);
        }
    }
    let mut outputs = [0; 32];
    for (outputs, &sums) in outputs.as_chunks_mut().0.iter_mut().zip(sums.as_chunks().0) {
        *outputs = V::narrow(sums, floor, MAX_HIDDEN).store();
    }
    outputs
}

#[inline(always)]
fn value<V: Lanes, const B: usize>(head: &Head, pool: &Pool, hidden: &mut Hidden) -> i32 {
    *hidden = dense::<V>(&head.first, 0, pool[..B].as_flattened().as_flattened(), 0);
    let second = dense::<V>(&head.second, 0, hidden, 0);
    let mut sums = V::load_sums(&[0; 8]);
    for (inputs, weights) in second.as_chunks().0.iter().zip(head.value.as_chunks().0) {
        sums = V::load(inputs).dot(V::load(weights), sums);
    }
    V::total(sums).wrapping_add(head.value_bias) >> WEIGHT_BITS
}

/// The whole position decides what to look for; each move's own activation says if it is there.
#[inline(always)]
fn rate<V: Lanes, const B: usize>(
    weights: &Weights,
    head: &Head,
    hidden: &Hidden,
    board: &Board,
    moves: &mut [Rated],
) {
    let mut wanted = [[0; 32]; B];
    for (block, wanted) in wanted.iter_mut().enumerate() {
        *wanted = dense::<V>(&head.policy, block, hidden, -MAX_HIDDEN);
    }
    for rated in moves {
        let lines = rows_of::<B>(weights.rows(), board.features(rated.cell.into()));
        let mut sums = V::load_sums(&[0; 8]);
        for (block, wanted) in wanted.iter().enumerate() {
            for (seen, wanted) in
                V::widen(activation::<V, B>(lines, block)).into_iter().zip(wanted.as_chunks().0)
            {
                sums = seen.dot(V::load(wanted), sums);
            }
        }
        rated.rating += (V::total(sums) >> 5).clamp(-12_000, 12_000) as i16;
    }
}

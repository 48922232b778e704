//! The depthwise convolution of `src/engine/eval/convolution.rs`, forwards and backwards.
//!
//! A batch's points are rows: all its positions' moves, and then all their other points.

use std::slice::{from_raw_parts, from_raw_parts_mut};

use wuziqi::engine::board::{CELLS, Cell, step};
use wuziqi::engine::eval::REACH;

use crate::samples::Sample;
use crate::{Data, clip, sums};

const CHANNELS: usize = 64;

/// The mover's half of a point's signals, and the opponent's.
type Signals = [[f32; 16]; 2];
/// For straight lines and for diagonals, by distance.
type Kernel = [Signals; 2 * REACH];

/// # Safety
///
/// There must be `size` indices.
unsafe fn batch(data: &Data, indices: *const i64, size: usize) -> Vec<&Sample> {
    // SAFETY: the caller gives that many.
    let indices = unsafe { from_raw_parts(indices, size) };
    indices.iter().map(|&index| &data.samples[index as usize]).collect()
}

/// For each sample, the row of each of its points.
fn rows(batch: &[&Sample]) -> Vec<Vec<usize>> {
    let (mut moves, mut others) = (0.., batch.iter().map(|sample| sample.moves).sum()..);
    let of_sample = |sample: &&Sample| {
        let others = others.by_ref().take(sample.points.len() - sample.moves);
        moves.by_ref().take(sample.moves).chain(others).collect()
    };
    batch.iter().map(of_sample).collect()
}

/// For each sample, the number of its moves and of its other points.
///
/// # Safety
///
/// `indices` and `counts` must have `size` rows.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn count_points(
    data: &Data,
    indices: *const i64,
    size: usize,
    counts: *mut [i64; 2],
) {
    // SAFETY: the caller vouches for the sizes.
    let (batch, counts) = unsafe { (batch(data, indices, size), from_raw_parts_mut(counts, size)) };
    for (sample, counts) in batch.into_iter().zip(counts) {
        *counts = [sample.moves, sample.points.len() - sample.moves].map(|count| count as i64);
    }
}

/// # Safety
///
/// There must be `size` indices, a row of the table for each feature, and one of `activations` for
/// each point.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn activate(
    data: &Data,
    indices: *const i64,
    size: usize,
    table: *const [f32; CHANNELS],
    activations: *mut [f32; CHANNELS],
) {
    // SAFETY: the caller vouches for the sizes.
    let (batch, table) =
        unsafe { (batch(data, indices, size), from_raw_parts(table, data.features.count())) };
    for (sample, rows) in batch.iter().zip(rows(&batch)) {
        for (point, row) in sample.points.iter().zip(rows) {
            // SAFETY: there is a row for each point.
            unsafe { *activations.add(row) = sums(table, point).map(clip) };
        }
    }
}

/// Without gradients it fills in `outputs`. With them, `outputs` holds a gradient, and it adds to
/// those of the signals and the kernel.
///
/// # Safety
///
/// The buffers must be apart. There must be `size` indices, a row of `signals` and of their
/// gradient for each point, and one of `outputs` for each move.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn convolve(
    data: &Data,
    indices: *const i64,
    size: usize,
    signals: *const Signals,
    kernel: &Kernel,
    outputs: *mut Signals,
    for_signals: *mut Signals,
    mut for_kernel: Option<&mut Kernel>,
) {
    // SAFETY: the caller gives `size` indices.
    let batch = unsafe { batch(data, indices, size) };
    for (sample, rows) in batch.iter().zip(rows(&batch)) {
        for half in 0..2 {
            let sight = sight(sample, &rows, half);
            for (&cell, &row) in sample.cells[..sample.moves].iter().zip(&rows) {
                // SAFETY: there is a row for each move.
                let output = unsafe { &mut (*outputs.add(row))[half] };
                let mut total = if for_kernel.is_some() { *output } else { [0.0; 16] };
                let (taps, count) = taps(&sight, cell.into());
                for &(tap, seen) in &taps[..count] {
                    // SAFETY: there is a row for each point.
                    let signal = unsafe { (*signals.add(seen))[half] };
                    let weight = kernel[tap][half];
                    if let Some(for_kernel) = &mut for_kernel {
                        add_product(&mut for_kernel[tap][half], total, signal);
                        // SAFETY: the gradient has the shape of the signals.
                        add_product(unsafe { &mut (*for_signals.add(seen))[half] }, total, weight);
                    } else {
                        add_product(&mut total, signal, weight);
                    }
                }
                *output = total;
            }
        }
    }
}

/// What a ray meets where there is no row.
const NOTHING: u32 = u32::MAX - 1;
const BLOCK: u32 = u32::MAX;

/// Each cell's row, as one half of the signals sees it: the other side's stones stop its rays.
fn sight(sample: &Sample, rows: &[usize], half: usize) -> [u32; CELLS] {
    let mut sight = [NOTHING; CELLS];
    for (&cell, &row) in sample.cells.iter().zip(rows) {
        sight[usize::from(cell)] = row as u32;
    }
    sample.stones[1 - half].iter().for_each(|&cell| sight[usize::from(cell)] = BLOCK);
    sight
}

/// For each point in sight, its place in the kernel and its row; and how many there are.
#[inline(always)]
fn taps(sight: &[u32; CELLS], cell: Cell) -> ([(usize, usize); 8 * REACH], usize) {
    let (mut taps, mut count) = ([(0, 0); 8 * REACH], 0);
    for direction in 0..4 {
        for sign in [-1, 1] {
            let mut is_open = true;
            for distance in 0..REACH {
                let seen = sight[step(cell, direction, sign * (distance as i32 + 1))];
                is_open &= seen != BLOCK;
                taps[count] = (direction / 2 * REACH + distance, seen as usize);
                count += usize::from(is_open & (seen < NOTHING));
            }
        }
    }
    (taps, count)
}

#[inline(always)]
fn add_product(total: &mut [f32; 16], a: [f32; 16], b: [f32; 16]) {
    (0..16).for_each(|lane| total[lane] += a[lane] * b[lane]);
}

//! The policy's close look, which sees across lines: what the points that a move lines up with
//! have on their other lines.
//!
//! Each empty point's activation becomes *signals*. A depthwise convolution sums those along a
//! move's eight rays. Half the signals are the mover's, and stop at the opponent's stones; the
//! other half stop at the mover's.

use super::kernels::{Hidden, MAX_HIDDEN, Rated, activation, dense, dot, rows_of};
use super::lanes::{LANES, Lanes};
use super::weights::{HIDDEN, Layer, Weights};
use crate::engine::board::{Board, CELLS, Cell, side, step};

/// The channels of an activation. Only networks of this width have a convolution.
pub const CHANNELS: usize = 64;
/// How far a ray runs.
pub const REACH: usize = 4;
/// A move that is rated this far below the best is left as it is, which halves the work.
const MAX_GAP: i16 = 1400;

pub struct Convolution {
    pub signal: Layer,
    /// For straight lines and then diagonals, by distance: each half's fractions of 32,768.
    pub kernel: [[[i16; LANES]; 2]; 2 * REACH],
    /// From the sums along the rays, and the move's own activation.
    pub mix: Layer,
    /// What the whole position makes the policy look for in that.
    pub wanted: Layer,
}

/// Room for each cell's signals.
pub type Signals = Vec<Hidden>;

/// The mover's view first.
#[inline(always)]
fn write_activation<V: Lanes>(weights: &Weights, board: &Board, cell: Cell, to: &mut [i16]) {
    let lines = rows_of::<2>(weights.rows(), board.features(cell));
    for (view, to) in to.as_chunks_mut().0.as_chunks_mut().0.iter_mut().enumerate() {
        let [low, high] = V::widen(activation::<V, 2>(lines, view ^ side(board.turn())));
        *to = [low.store(), high.store()];
    }
}

/// Adds its opinion to each move's rating.
#[inline(always)]
pub fn refine<V: Lanes>(
    weights: &Weights,
    layers: &Convolution,
    hidden: &Hidden,
    board: &Board,
    signals: &mut Signals,
    moves: &mut [Rated],
) {
    signals.resize(CELLS, [0; HIDDEN]);
    let mut is_known = [false; CELLS];
    let wanted = dense::<V>(&layers.wanted, 0, hidden, -MAX_HIDDEN);
    let blockers = [board.turn().other(), board.turn()];
    let best = moves.iter().map(|rated| rated.rating).max().unwrap_or(0);
    for rated in moves.iter_mut().filter(|rated| rated.rating >= best - MAX_GAP) {
        let mut sums = [V::repeat([0, 0]); 2];
        for ray in 0..8 {
            let mut is_open = [true; 2];
            for distance in 0..REACH {
                let steps = (distance as i32 + 1) * if ray % 2 == 0 { 1 } else { -1 };
                let cell = step(rated.cell.into(), ray / 2, steps);
                if !board.is_empty(cell) {
                    is_open = [0, 1]
                        .map(|half| is_open[half] && board.stone(cell) != Some(blockers[half]));
                    continue;
                }
                if !std::mem::replace(&mut is_known[cell], true) {
                    let mut inputs = [0; CHANNELS];
                    write_activation::<V>(weights, board, cell, &mut inputs);
                    let is_idle = inputs == [0; CHANNELS];
                    signals[cell] = if is_idle {
                        [0; HIDDEN]
                    } else {
                        dense::<V>(&layers.signal, 0, &inputs, 0)
                    };
                }
                let fractions = &layers.kernel[ray / 4 * REACH + distance];
                for (half, signal) in signals[cell].as_chunks().0.iter().enumerate() {
                    if is_open[half] {
                        sums[half] =
                            sums[half].add(V::load(signal).scale(V::load(&fractions[half])));
                    }
                }
            }
        }
        let mut inputs = [0; HIDDEN + CHANNELS];
        inputs[..HIDDEN].copy_from_slice([sums[0].store(), sums[1].store()].as_flattened());
        write_activation::<V>(weights, board, rated.cell.into(), &mut inputs[HIDDEN..]);
        let mixed = dense::<V>(&layers.mix, 0, &inputs, 0);
        rated.rating += (dot::<V>(&mixed, &wanted) >> 8).clamp(-8000, 8000) as i16;
    }
}

//! A position's value, and which moves look promising.
//!
//! The built-in *pattern evaluation* and the downloadable *networks* share this arithmetic. They
//! differ in width, and in what they are told about each line: see [`Features`].

mod kernels;
mod lanes;
mod weights;

use std::rc::Rc;

pub use kernels::Rated;
use kernels::{Hidden, Kernels, Pool};
pub use weights::{Weights, WeightsError, adler32};

use super::board::{Board, Features, side};

/// Estimates stay within this, well clear of the scores of wins.
pub const MAX_ESTIMATE: i32 = 5000;

/// The chance that a score stands for, a draw counting half.
pub fn chance(score: i32) -> f64 {
    1.0 / (1.0 + (-f64::from(score) / 256.0).exp())
}

#[derive(Clone, Default)]
struct Frame {
    /// The position that the pool belongs to, and the one that `hidden` and `value` do.
    pool_key: u64,
    value_key: u64,
    pool: Pool,
    hidden: Hidden,
    value: i32,
}

/// Follows one board lazily: moves cost nothing until a position is asked about, and undoing is
/// free.
pub struct Evaluator {
    weights: Rc<Weights>,
    kernels: Kernels,
    /// The stones on the board at the start.
    base: usize,
    /// By moves since the start.
    frames: Vec<Frame>,
}

impl Evaluator {
    pub fn new(weights: Rc<Weights>, board: &Board) -> Self {
        Self::with_vectors(weights, board, true)
    }

    /// Without vector instructions it is slower, and gives the same results.
    pub fn with_vectors(weights: Rc<Weights>, board: &Board, use_vectors: bool) -> Self {
        let kernels = Kernels::new(&weights, use_vectors);
        let mut root = Frame::default();
        (kernels.pool)(&weights, board, &mut root.pool);
        Self { weights, kernels, base: board.stone_count(), frames: vec![root] }
    }

    pub fn features(&self) -> Features {
        self.weights.features
    }

    /// The score for the side to move: 256 times the log-odds of winning.
    pub fn value(&mut self, board: &Board) -> i32 {
        let ply = board.stone_count() - self.base;
        if self.frames.len() <= ply {
            self.frames.resize(ply + 8, Frame::default());
        }
        if self.frames[ply].value_key != board.key() {
            self.catch_up(board, ply);
            let frame = &mut self.frames[ply];
            let head = &self.weights.heads[side(board.turn())];
            let value = (self.kernels.value)(head, &frame.pool, &mut frame.hidden);
            frame.value = value.clamp(-MAX_ESTIMATE, MAX_ESTIMATE);
            frame.value_key = board.key();
        }
        self.frames[ply].value
    }

    /// Adds its opinion to each move's rating.
    pub fn rate(&mut self, board: &Board, moves: &mut [Rated]) {
        self.value(board);
        let hidden = &self.frames[board.stone_count() - self.base].hidden;
        let head = &self.weights.heads[side(board.turn())];
        (self.kernels.rate)(&self.weights, head, hidden, board, moves);
    }

    fn catch_up(&mut self, board: &Board, ply: usize) {
        let key_at = |ply| board.key_after_stone(self.base + ply - 1);
        let known = (1..=ply).rev().find(|&ply| self.frames[ply].pool_key == key_at(ply));
        for ply in known.unwrap_or(0)..ply {
            let (covered, changes) = board.history(self.base + ply);
            let [from, to, ..] = &mut self.frames[ply..] else { return };
            (self.kernels.update)(
                &self.weights,
                board.features(covered),
                changes,
                &from.pool,
                &mut to.pool,
            );
            to.pool_key = key_at(ply + 1);
        }
    }
}

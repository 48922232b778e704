//! Alpha-beta search. Its scores are estimates, wins included, unless it is exhaustive.

mod memory;
mod node;
mod node_cache;
mod ordering;
mod path;
mod reading;
mod root;
mod root_moves;
mod tactics;
mod transposition;
mod tuning;

pub use memory::Memory;
pub use ordering::quiet_moves;
pub use root::{Deepening, Plan};
pub use root_moves::{RootMove, Roots};
#[cfg(feature = "tools")]
pub use tactics::is_evaluated;
pub use tactics::quick_win;
pub use tuning::Tuning;

use super::budget::Budget;
use super::eval::{Evaluator, Rated};
use super::stack::Stack;

/// The score of having won. A win that is n plies away scores n less.
pub const WIN: i32 = 30_000;
const MAX_PLY: i32 = 120;

pub const fn is_decisive(score: i32) -> bool {
    score.abs() > WIN - 1000
}

const fn is_loss(score: i32) -> bool {
    score < 0 && is_decisive(score)
}

/// One slice of a search.
struct Searcher<'a> {
    path: path::Path<'a>,
    evaluator: &'a mut Evaluator,
    transpositions: &'a mut transposition::TranspositionTable,
    nodes: &'a mut node_cache::NodeCache,
    budget: &'a mut Budget,
    history: &'a mut ordering::History,
    tuning: &'a Tuning,
    /// Whether every move is tried to the full depth, so that wins, losses and draws are proofs.
    exhaustive: bool,
    noise: i32,
    seed: u64,
    salt: u64,
    root_depth: i32,
    /// The moves of every node on the current path.
    moves: Stack<ordering::Move>,
    /// Where the evaluation rates one node's moves.
    rated: Stack<Rated>,
    /// By ply, along the current path.
    estimates: [i32; MAX_PLY as usize],
}

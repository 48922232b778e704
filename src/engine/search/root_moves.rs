//! The moves that a search starts from.

use super::ordering::quiet_moves;
use super::{Plan, WIN};
use crate::engine::board::{Board, Cell, CellSet, Threat, cell_of};
use crate::engine::eval::{Evaluator, Rated};
use crate::engine::random::{jitter, mix};
use crate::engine::sort_by_key;

#[derive(Clone)]
pub struct RootMove {
    pub cell: Cell,
    pub score: i32,
    /// The expected play, from this move on. Empty until the move has been among the best.
    pub line: Vec<Cell>,
    /// How far the evaluation rates it below its favourite.
    pub(super) gap: i32,
    pub(super) nodes: u64,
}

/// Which legal moves a search may choose from.
#[derive(Clone, Copy)]
pub enum Roots {
    /// All that are worth a look.
    Any,
    /// Those of these that are worth a look, and at least one.
    Among(CellSet),
    /// These, however bad, unless one of them makes five.
    Exactly(CellSet),
}

impl Roots {
    pub fn without(self, excluded: &CellSet) -> Self {
        match self {
            Self::Any => Self::Any,
            Self::Among(cells) => Self::Among(cells.without(excluded)),
            Self::Exactly(cells) => Self::Exactly(cells.without(excluded)),
        }
    }

    fn allow(&self, cell: Cell) -> bool {
        match self {
            Self::Any => true,
            Self::Among(cells) | Self::Exactly(cells) => cells.contains(cell),
        }
    }
}

/// Sets of moves by urgency: the first that has a legal move is the one to search.
fn tiers(board: &Board, lines: usize, roots: Roots, exhaustive: bool) -> Vec<CellSet> {
    let us = board.turn();
    let mut tiers = vec![board.making(us, Threat::Five)];
    if !matches!(roots, Roots::Exactly(_)) {
        if board.can_make(us.other(), Threat::Five) {
            tiers.extend([board.blocks(), board.making(us.other(), Threat::Five)]);
        } else if let Some(defences) = board.defences() {
            let token_defences = board.making(us.other(), Threat::Unstoppable);
            tiers.push(defences.union(&token_defences));
        }
        if board.stone_count() == 0 && lines == 1 && !exhaustive {
            tiers.push([cell_of(board.size().centre())].into_iter().collect());
        }
        tiers.push(quiet_moves(board, exhaustive));
    }
    tiers.push(board.empty_cells());
    tiers
}

/// The most promising first.
pub(super) fn root_moves(
    board: &mut Board,
    evaluator: &mut Evaluator,
    plan: Plan,
    roots: Roots,
    exhaustive: bool,
) -> Vec<RootMove> {
    let mut rated = Vec::new();
    for cells in tiers(board, plan.lines, roots, exhaustive) {
        let legal = cells.filter(|&cell| roots.allow(cell) && board.is_legal(cell));
        rated.extend(legal.map(|cell| Rated { cell: cell as u16, rating: 0 }));
        if !rated.is_empty() {
            break;
        }
    }
    evaluator.rate(board, &mut rated);
    let score = evaluator.value(board);
    let to_root_move = |rated: &Rated| {
        let cell = Cell::from(rated.cell);
        // The seed breaks ties, such as those between mirror images.
        let shake = jitter(mix(board.key_after(cell) ^ plan.seed), plan.noise + 2);
        let winning = i32::from(board.threat(cell, board.turn()) >= Threat::Unstoppable);
        let gap = shake - i32::from(rated.rating) - winning * WIN;
        RootMove { cell, score, line: Vec::new(), gap, nodes: 0 }
    };
    let mut moves: Vec<_> = rated.iter().map(to_root_move).collect();
    sort_by_key(&mut moves, |root| root.gap);
    let least = moves.first().map_or(0, |root| root.gap);
    moves.iter_mut().for_each(|root| root.gap -= least);
    moves
}

//! Which moves a node tries, and in what order.

use super::{Searcher, tuning::PLY};
use crate::board::Stone;
use crate::engine::board::{Board, CELLS, Cell, CellSet, side};
use crate::engine::eval::Rated;
use crate::rules::Rule;

const MAX_HISTORY: i32 = 256;

/// Moves that have refuted others in this search.
pub struct History {
    scores: [[i16; CELLS]; 2],
    /// By the move before: the reply that last refuted it.
    killers: [[u16; CELLS]; 2],
}

impl History {
    pub fn new() -> Box<Self> {
        Box::new(Self { scores: [[0; CELLS]; 2], killers: [[CELLS as u16; CELLS]; 2] })
    }

    /// Moves a score towards the limit, more slowly as it nears it.
    fn nudge(&mut self, stone: Stone, cell: Cell, amount: i32) {
        let score = &mut self.scores[side(stone)][cell];
        *score += (amount - i32::from(*score) * amount.abs() / MAX_HISTORY) as i16;
    }
}

/// The moves of a side that faces neither a four nor an open three.
pub fn quiet_moves(board: &Board, exhaustive: bool) -> CellSet {
    if !exhaustive {
        return board.nearby_cells();
    }
    // Under the exact rules one's own stone can do harm, so a dead point is a useful waiting move.
    let useful = |&cell: &Cell| board.rule() != Rule::Freestyle || board.is_live(cell);
    board.empty_cells().filter(useful).collect()
}

impl Searcher<'_> {
    /// Puts the moves, rated, on the move stack. Returns the best rating.
    pub(super) fn push_moves(&mut self, cells: CellSet, first: Option<Cell>) -> i32 {
        let start = self.moves.len();
        self.moves.extend(cells.map(|cell| Rated { cell: cell as u16, rating: 0 }));
        self.evaluator.rate(self.board, &mut self.moves[start..]);
        let us = side(self.board.turn());
        let killer = self.history.killers[us][self.board.last_cell()];
        let mut best = i32::MIN / 2;
        for rated in &mut self.moves[start..] {
            let history = i32::from(self.history.scores[us][usize::from(rated.cell) % CELLS]);
            let bonus = history * self.tuning.history / 16
                + i32::from(rated.cell == killer) * self.tuning.killer;
            rated.rating += bonus as i16;
            best = best.max(rated.rating.into());
            if Some(rated.cell.into()) == first {
                rated.rating = i16::MAX;
            }
        }
        best
    }

    /// Brings the best of the remaining moves to this place on the stack. Most nodes need few.
    pub(super) fn pick_move(&mut self, place: usize) -> Rated {
        let rest = &mut self.moves[place..];
        let rank = |(index, rated): (i32, &Rated)| i32::from(rated.rating) << 10 | index;
        let best = (0..).zip(rest.iter()).map(rank).fold(i32::MIN, i32::max);
        rest.swap(0, best as usize % CELLS);
        rest[0]
    }

    /// Learns from a cut-off by the last move of this stretch of the stack.
    pub(super) fn reward(&mut self, tried: std::ops::Range<usize>, depth: i32) {
        let Some((best, others)) = self.moves[tried].split_last() else { return };
        let (us, amount) = (self.board.turn(), (4 + 6 * depth / PLY).min(MAX_HISTORY / 3));
        self.history.killers[side(us)][self.board.last_cell()] = best.cell;
        self.history.nudge(us, best.cell.into(), amount);
        others.iter().for_each(|other| self.history.nudge(us, other.cell.into(), -amount / 2));
    }
}

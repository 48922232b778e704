//! Which moves a node tries, and in what order.

use std::ops::Range;

use super::{Searcher, tuning::PLY};
use crate::board::Stone;
use crate::engine::board::{Board, CELLS, Cell, CellSet, side};
use crate::engine::eval::Rated;
use crate::rules::Rule;

/// Moves that have refuted others in this search.
pub struct History {
    scores: [[i16; CELLS]; 2],
    /// By the move before: the reply that last refuted it.
    countermoves: [[u16; CELLS]; 2],
}

impl History {
    pub fn new() -> Box<Self> {
        Box::new(Self { scores: [[0; CELLS]; 2], countermoves: [[CELLS as u16; CELLS]; 2] })
    }

    /// Moves a score `amount` 256ths of the way to the limit.
    fn nudge(&mut self, stone: Stone, cell: Cell, amount: i32, limit: i32) {
        let score = &mut self.scores[side(stone)][cell];
        *score += ((amount * limit - i32::from(*score) * amount.abs()) / 256) as i16;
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

#[inline(never)]
fn list(cells: &CellSet, scores: &[i16; CELLS], moves: &mut [Rated]) {
    cells.fold(0, |place, cell| {
        moves[place] = Rated { cell: cell as u16, rating: scores[cell % CELLS] };
        place + 1
    });
}

impl Searcher<'_> {
    /// Puts the moves, rated, on the move stack. Returns the best rating.
    pub(super) fn push_moves(&mut self, cells: &CellSet, first: Option<Cell>) -> i32 {
        let us = side(self.board.turn());
        let (scores, countermove) =
            (&self.history.scores[us], self.history.countermoves[us][self.board.last_cell()]);
        let moves = self.moves.grow(cells.len());
        list(cells, scores, moves);
        self.evaluator.rate(self.board, moves);
        if let Some(place) = cells.place(countermove.into()) {
            moves[place].rating += self.tuning.killer as i16;
        }
        let best = moves.iter().map(|rated| rated.word()).fold(i32::MIN, i32::max) >> 16;
        if let Some(place) = first.and_then(|first| cells.place(first)) {
            moves[place].rating = i16::MAX;
        }
        best
    }

    /// Moves those rated at least `floor` ahead of the others, and returns where they end.
    pub(super) fn shortlist(&mut self, start: usize, floor: i32) -> usize {
        let (moves, mut listed) = (&mut self.moves[start..], 0);
        for index in 0..moves.len() {
            if i32::from(moves[index].rating) >= floor {
                moves.swap(listed, index);
                listed += 1;
            }
        }
        start + listed
    }

    /// Brings the best of these moves to the front of them. Most nodes need few.
    pub(super) fn pick_move(&mut self, among: Range<usize>) -> Rated {
        let rest = &mut self.moves[among];
        let rank = |(index, rated): (i32, &Rated)| i32::from(rated.rating) << 10 | index;
        let best = (0..).zip(rest.iter()).map(rank).fold(i32::MIN, i32::max);
        rest.swap(0, best as usize % CELLS);
        rest[0]
    }

    /// Learns from a cut-off by the last move of this stretch of the stack.
    pub(super) fn reward(&mut self, tried: Range<usize>, depth: i32) {
        let Some((best, others)) = self.moves[tried].split_last() else { return };
        let (us, amount) = (self.board.turn(), (4 + 6 * depth / PLY).min(85));
        self.history.countermoves[side(us)][self.board.last_cell()] = best.cell;
        self.history.nudge(us, best.cell.into(), amount, self.tuning.history);
        others.iter().for_each(|other| {
            self.history.nudge(us, other.cell.into(), -amount / 2, self.tuning.history)
        });
    }
}

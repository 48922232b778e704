//! Which moves a node tries, and in what order.

use std::ops::Range;

use super::node_cache::{NodeKind, Open};
use super::{Searcher, tuning::PLY};
use crate::board::Stone;
use crate::engine::board::{Board, CELLS, Cell, CellSet, Threat, side};
use crate::engine::eval::Rated;
use crate::rules::Rule;

/// A legal move, with all that the search asks about it before playing it.
#[derive(Clone, Copy, Default)]
#[repr(C, align(4))]
pub struct Move {
    /// The cell, plus `CELLS` times the threat that it makes.
    code: u16,
    pub rating: i16,
}

impl Move {
    /// The code that stands in for all the moves that are not favourites.
    const THE_REST: u16 = u16::MAX;

    pub fn on(board: &Board, cell: Cell, rating: i16) -> Self {
        Self { code: (cell + CELLS * board.threat(cell, board.turn()) as usize) as u16, rating }
    }

    /// Not a move: how the node cache ends a list of them.
    pub fn length(moves: usize) -> Self {
        Self { code: moves as u16, rating: 0 }
    }

    pub fn as_length(self) -> usize {
        self.code.into()
    }

    pub fn cell(self) -> Cell {
        usize::from(self.code) % CELLS
    }

    pub fn makes(self, at_least: Threat) -> bool {
        usize::from(self.code) / CELLS >= at_least as usize
    }

    pub fn is_the_rest(self) -> bool {
        self.code == Self::THE_REST
    }
}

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
fn list(cells: &CellSet, moves: &mut [Rated]) {
    cells.fold(0, |place, cell| {
        moves[place] = Rated { cell: cell as u16, rating: 0 };
        place + 1
    });
}

impl Searcher<'_> {
    /// Puts the favourite moves on the move stack, rated, and one entry for the rest if there are
    /// any. Returns the best rating.
    pub(super) fn push_favourites(&mut self, open: &mut Open, first: Option<Cell>) -> i32 {
        let start = self.moves.len();
        if let Some(known) = open.favourites.and_then(|id| self.nodes.list(id)) {
            self.moves.grow(known.len()).copy_from_slice(known);
        } else {
            self.find_favourites();
            open.favourites = self.nodes.add_list(&self.moves[start..]);
            self.nodes.set(self.key(), NodeKind::Open(*open));
        }
        let best = self.add_history(start);
        if let Some(first) = first {
            match self.moves[start..].iter_mut().find(|listed| listed.cell() == first) {
                Some(listed) => listed.rating = i16::MAX,
                None => self.moves.grow(1)[0] = Move::on(self.path.board(), first, i16::MAX),
            }
        }
        best
    }

    fn find_favourites(&mut self) {
        self.rate_all();
        let best = self.rated.iter().map(|rated| rated.word()).fold(i32::MIN, i32::max) >> 16;
        let floor = (best - self.tuning.favourites).max(i16::MIN.into()) as i16;
        let (all, mut kept) = (&mut self.rated[..], 0);
        for index in 0..all.len() {
            all[kept] = all[index];
            kept += usize::from(all[index].rating >= floor);
        }
        let has_rest = kept < all.len();
        self.rated.pop_from(kept);
        self.push_rated(&CellSet::default());
        if has_rest {
            self.moves.grow(1)[0] = Move { code: Move::THE_REST, rating: floor };
        }
    }

    /// Adds the node's other moves to those that the move stack has from `start` on.
    pub(super) fn push_the_rest(&mut self, start: usize) {
        let listed = self.moves[start..].iter().map(|listed| listed.cell()).collect();
        let end = self.moves.len();
        self.rate_all();
        self.push_rated(&listed);
        self.add_history(end);
    }

    fn rate_all(&mut self) {
        let board = self.path.board();
        let cells = board.defences().unwrap_or_else(|| quiet_moves(board, self.exhaustive));
        self.rated.pop_from(0);
        list(&cells, self.rated.grow(cells.len()));
        self.evaluator.rate(board, &mut self.rated);
    }

    fn push_rated(&mut self, except: &CellSet) {
        let board = self.path.board();
        for &Rated { cell, rating } in self.rated.iter() {
            if !except.contains(cell.into()) && board.is_legal(cell.into()) {
                self.moves.grow(1)[0] = Move::on(board, cell.into(), rating);
            }
        }
    }

    /// Raises the moves from `start` on by what they have refuted. Returns the best rating.
    fn add_history(&mut self, start: usize) -> i32 {
        let us = side(self.path.turn());
        let countermove = Cell::from(self.history.countermoves[us][self.path.last_cell()]);
        let mut best = i16::MIN;
        for listed in &mut self.moves[start..] {
            listed.rating += self.history.scores[us][listed.cell()];
            listed.rating += self.tuning.killer as i16 * i16::from(listed.cell() == countermove);
            best = best.max(listed.rating);
        }
        best.into()
    }

    /// Brings the best of these moves to the front of them. Most nodes need few.
    pub(super) fn pick_move(&mut self, among: Range<usize>) -> Move {
        let rest = &mut self.moves[among];
        let rank = |(index, listed): (i32, &Move)| i32::from(listed.rating) << 10 | index;
        let best = (0..).zip(rest.iter()).map(rank).fold(i32::MIN, i32::max);
        rest.swap(0, best as usize % CELLS);
        rest[0]
    }

    /// Learns from a cut-off by the last move of this stretch of the stack.
    pub(super) fn reward(&mut self, tried: Range<usize>, depth: i32) {
        let Some((best, others)) = self.moves[tried].split_last() else { return };
        let (us, amount) = (self.path.turn(), (4 + 6 * depth / PLY).min(85));
        self.history.countermoves[side(us)][self.path.last_cell()] = best.cell() as u16;
        self.history.nudge(us, best.cell(), amount, self.tuning.history);
        for other in others.iter().filter(|other| !other.is_the_rest()) {
            self.history.nudge(us, other.cell(), -amount / 2, self.tuning.history);
        }
    }
}

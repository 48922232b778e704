//! The moves from the root to the node in hand. They are put on the board only when something has
//! to be read from it, which for a position in the node cache is seldom.

use crate::board::Stone;
use crate::engine::board::{Board, Cell, key_after};

pub struct Path<'a> {
    board: &'a mut Board,
    /// The latest moves, which the board does not have yet.
    ahead: Vec<Cell>,
    key: u64,
    turn: Stone,
}

impl<'a> Path<'a> {
    pub fn new(board: &'a mut Board) -> Self {
        Self { key: board.key(), turn: board.turn(), ahead: Vec::new(), board }
    }

    /// The board, brought up to date. Whoever plays on it must take those moves back.
    pub fn board(&mut self) -> &mut Board {
        for cell in self.ahead.drain(..) {
            self.board.play(cell);
        }
        self.board
    }

    pub fn key(&self) -> u64 {
        self.key
    }

    pub fn turn(&self) -> Stone {
        self.turn
    }

    pub fn last_cell(&self) -> Cell {
        self.ahead.last().copied().unwrap_or_else(|| self.board.last_cell())
    }

    pub fn play(&mut self, cell: Cell) {
        self.ahead.push(cell);
        self.key = key_after(self.key, cell, self.turn);
        self.turn = self.turn.other();
    }

    pub fn undo(&mut self) {
        self.turn = self.turn.other();
        self.key = key_after(self.key, self.last_cell(), self.turn);
        if self.ahead.pop().is_none() {
            self.board.undo();
        }
    }
}

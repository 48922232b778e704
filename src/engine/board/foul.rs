//! Renju fouls, read from the shapes.

use super::{Board, Cell, CellSet, Threat, shape, step};
use crate::board::Stone::{self, Black};

impl Board {
    /// Whether the side to move may play on this empty cell.
    #[inline]
    pub fn is_legal(&mut self, cell: Cell) -> bool {
        !self.rule().restricts(self.turn) || !self.is_foul(cell)
    }

    /// Whether `stone` may play here whatever one opposing stone changes on other lines.
    pub fn is_surely_legal(&self, cell: Cell, stone: Stone) -> bool {
        !self.rule().restricts(stone) || !self.may_be_foul(cell)
    }

    /// The cells that are forbidden to `stone` whatever else is on the board.
    pub fn sure_fouls(&self, stone: Stone) -> CellSet {
        if !self.rule().restricts(stone) {
            return CellSet::default();
        }
        self.making(stone, Threat::Foul).without(&self.making(stone, Threat::Build))
    }

    fn may_be_foul(&self, cell: Cell) -> bool {
        match self.threat(cell, Black) {
            Threat::Foul | Threat::DoubleThree => true,
            Threat::FourThree | Threat::Unstoppable => {
                self.shapes(cell, Black).count(shape::is_open_three) > 1
            }
            _ => false,
        }
    }

    fn is_foul(&mut self, cell: Cell) -> bool {
        if !self.may_be_foul(cell) {
            return false;
        }
        if self.threat(cell, Black) == Threat::Foul {
            return true;
        }
        let (turn, shapes) = (self.turn, self.shapes(cell, Black));
        self.set_turn(Black);
        self.play(cell);
        let threes = (0..4)
            .filter(|&line| {
                shape::is_open_three(shapes.get(line)) && self.is_real_three(cell, line)
            })
            .count();
        self.undo();
        self.set_turn(turn);
        threes > 1
    }

    /// Whether the three through this stone can legally become a straight four.
    fn is_real_three(&mut self, cell: Cell, direction: usize) -> bool {
        [-1, 1].into_iter().any(|sign| {
            let mut end = cell;
            while self.stone(end) == Some(Black) {
                end = step(end, direction, sign);
            }
            self.is_empty(end)
                && self.shapes(end, Black).get(direction) == shape::OPEN_FOUR
                && self.threat(end, Black) != Threat::Five
                && !self.is_foul(end)
        })
    }
}

//! Fouls, read from the shapes.

use super::{Board, Cell, CellSet, Threat, shape, step};
use crate::board::Stone;

impl Board {
    /// Whether the side to move may play on this empty cell.
    #[inline]
    pub fn is_legal(&mut self, cell: Cell) -> bool {
        !self.rule().restricts(self.turn) || !self.is_foul(cell, self.turn)
    }

    /// Whether `stone` may play here whatever one opposing stone changes on other lines.
    pub fn is_surely_legal(&self, cell: Cell, stone: Stone) -> bool {
        !self.rule().restricts(stone) || !self.may_be_foul(cell, stone)
    }

    /// The cells that are forbidden to `stone` whatever else is on the board.
    pub fn sure_fouls(&self, stone: Stone) -> CellSet {
        if !self.rule().restricts(stone) {
            return CellSet::default();
        }
        self.making(stone, Threat::Foul).without(&self.making(stone, Threat::Build))
    }

    fn may_be_foul(&self, cell: Cell, stone: Stone) -> bool {
        match self.threat(cell, stone) {
            Threat::Foul | Threat::DoubleThree => true,
            Threat::FourThree | Threat::Unstoppable => {
                self.shapes(cell, stone).count(shape::is_open_three) > 1
            }
            _ => false,
        }
    }

    fn is_foul(&mut self, cell: Cell, stone: Stone) -> bool {
        if !self.may_be_foul(cell, stone) {
            return false;
        }
        if self.threat(cell, stone) == Threat::Foul {
            return true;
        }
        let (turn, shapes) = (self.turn, self.shapes(cell, stone));
        self.set_turn(stone);
        self.play(cell);
        let threes = (0..4)
            .filter(|&line| {
                shape::is_open_three(shapes.get(line)) && self.is_real_three(cell, line, stone)
            })
            .count();
        self.undo();
        self.set_turn(turn);
        threes > 1
    }

    /// Whether the three through this stone can legally become a straight four.
    fn is_real_three(&mut self, cell: Cell, direction: usize, stone: Stone) -> bool {
        // How many of our stones follow a cell without a gap.
        let run = |board: &Self, from: Cell, sign: i32| {
            (1..)
                .take_while(|steps| board.stone(step(from, direction, sign * steps)) == Some(stone))
                .count() as i32
        };
        [-1, 1].into_iter().any(|sign| {
            let end = step(cell, direction, sign * (run(self, cell, sign) + 1));
            // Under Omok, two fours on one line are an open four but no straight one.
            self.is_empty(end)
                && self.shapes(end, stone).get(direction) == shape::OPEN_FOUR
                && run(self, end, -1) + run(self, end, 1) == 3
                && self.threat(end, stone) != Threat::Five
                && !self.is_foul(end, stone)
        })
    }
}

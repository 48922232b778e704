//! Writes a proof out as one line of play: the attacker's quickest, the defender's longest.

use super::expand::{Expansion, legal};
use super::proof_numbers::Prover;
use crate::engine::board::{Cell, CellSet, Threat};

impl Prover<'_> {
    /// The moves from a position that is won in `left`, to the five. The line stops short only if
    /// the defender has no legal move, or the table has lost a part that the budget cannot redo.
    pub fn line(&mut self, mut left: u8) -> Vec<Cell> {
        let mut line = Vec::new();
        while let Some((cell, moves)) = self.next_in_line(left) {
            let wins = self.board.threat(cell, self.board.turn()) == Threat::Five;
            line.push(cell);
            self.board.play(cell);
            left = moves;
            if wins {
                break;
            }
        }
        line.iter().for_each(|_| self.board.undo());
        line
    }

    /// A move, and the attacker's moves that are left after it.
    fn next_in_line(&mut self, left: u8) -> Option<(Cell, u8)> {
        let attacker = self.attack.attacker;
        let attacking = self.board.turn() == attacker;
        match self.attack.expand(self.board, left) {
            Expansion::Won(1) if attacking => {
                Some((self.board.making(attacker, Threat::Five).next()?, 0))
            }
            Expansion::Won(_) if attacking => Some((self.board.unstoppable_move()?, 1)),
            Expansion::Won(moves) => Some((self.token_defence()?, moves)),
            Expansion::Moves(cells) if attacking => self.quickest(cells, left - 1),
            Expansion::Moves(cells) => self.longest(cells, left),
            Expansion::Quiet => {
                let answers = self.answers_to_hidden_threat(left).ok()?;
                let longest = self.longest(answers.spoilers, left);
                longest.or_else(|| Some((self.token_defence()?, left)))
            }
            Expansion::Failed if attacking => None,
            Expansion::Failed => {
                let cells = legal(self.board, self.board.empty_cells())?;
                self.longest(cells, left)
            }
        }
    }

    fn quickest(&mut self, mut cells: CellSet, left: u8) -> Option<(Cell, u8)> {
        let recalled =
            |cell| Some((cell, self.recall(self.board.key_after(cell), left)?.won_in()?));
        let known = cells.filter_map(recalled).min_by_key(|&(_, moves)| moves);
        known.or_else(|| cells.find_map(|cell| self.won_after(cell, left)))
    }

    /// Among equals a real defence is preferred to a four that only delays.
    fn longest(&mut self, cells: CellSet, left: u8) -> Option<(Cell, u8)> {
        let lengths: Vec<_> = cells.filter_map(|cell| self.won_after(cell, left)).collect();
        let is_quiet = |cell| self.board.threat(cell, self.board.turn()) < Threat::Four;
        lengths.into_iter().max_by_key(|&(cell, moves)| (moves, is_quiet(cell)))
    }

    fn won_after(&mut self, cell: Cell, left: u8) -> Option<(Cell, u8)> {
        self.board.play(cell);
        let moves = self.settle(left).won_in();
        self.board.undo();
        Some((cell, moves?))
    }

    /// When nothing holds, the defender still blocks something.
    fn token_defence(&mut self) -> Option<Cell> {
        let threats = [Threat::Five, Threat::Unstoppable]
            .map(|threat| self.board.making(self.attack.attacker, threat));
        let others = [self.board.nearby_cells(), self.board.empty_cells()];
        threats.into_iter().chain(others).flatten().find(|&cell| self.board.is_legal(cell))
    }
}

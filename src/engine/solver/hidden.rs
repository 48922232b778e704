//! A defender who faces neither a three nor a four may play anywhere, but can still be lost: to a
//! run of fours that the attacker has prepared.

use super::expand::{Weapons, legal};
use super::proof_numbers::{ProofNumbers, Prover};
use crate::engine::board::{Cell, Threat};

impl Prover<'_> {
    /// Every legal move, each with its numbers if the same run of fours still wins after it.
    /// `Err` with the node's numbers if there is no such run, or the budget stops first.
    pub(super) fn answers_to_hidden_threat(
        &mut self,
        left: u8,
    ) -> Result<Vec<(Cell, Option<ProofNumbers>)>, ProofNumbers> {
        let (run, won) = self.run_after_pass(left)?;
        let cells = legal(self.board, self.board.empty_cells()).ok_or(won)?;
        let mut answer = |cell| {
            self.board.play(cell);
            let still_wins = self.replays(&run);
            self.board.undo();
            (cell, still_wins.then_some(won))
        };
        Ok(cells.map(&mut answer).collect())
    }

    fn run_after_pass(&mut self, left: u8) -> Result<(Vec<Cell>, ProofNumbers), ProofNumbers> {
        let weapons = std::mem::replace(&mut self.attack.weapons, Weapons::Fours);
        self.board.pass();
        let numbers = self.settle(left);
        let run = numbers.won_in().map(|moves| (self.line(moves), numbers));
        self.board.pass();
        self.attack.weapons = weapons;
        run.ok_or(numbers)
    }

    /// Whether these moves are legal fours, each with no other answer, that end in five.
    fn replays(&mut self, run: &[Cell]) -> bool {
        let attacker = self.attack.attacker;
        let Some((&cell, rest)) = run.split_first() else { return false };
        if !self.board.is_empty(cell) || !self.board.is_legal(cell) {
            return false;
        }
        if self.board.threat(cell, attacker) == Threat::Five {
            return true;
        }
        self.budget.tick();
        self.board.play(cell);
        let forcing = self.board.can_make(attacker, Threat::Five)
            && !self.board.can_make(attacker.other(), Threat::Five);
        let wins = forcing
            && legal(self.board, self.board.blocks()).into_iter().flatten().all(|block| {
                self.board.play(block);
                let wins = self.replays(rest.get(1..).unwrap_or_default());
                self.board.undo();
                wins
            });
        self.board.undo();
        wins
    }
}

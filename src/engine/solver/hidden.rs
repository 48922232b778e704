//! A defender who faces neither a three nor a four may play anywhere, but can still be lost: to a
//! run of fours that the attacker has prepared.

use super::expand::{Weapons, legal};
use super::proof_numbers::{ProofNumbers, Prover};
use crate::engine::board::{Cell, CellSet, Threat};

/// The moves that a four-three takes, the five included.
const NEAR_RUN: u8 = 3;

/// How the defender can meet a hidden threat.
pub struct Answers {
    /// The legal moves that spoil the run of fours.
    pub spoilers: CellSet,
    /// The numbers after any other move.
    pub ignored: ProofNumbers,
}

impl Prover<'_> {
    /// `Err` with the node's numbers if there is no run of fours, or the budget stops first.
    pub(super) fn answers_to_hidden_threat(&mut self, left: u8) -> Result<Answers, ProofNumbers> {
        let (run, ignored) = self.run_after_pass(left)?;
        let suspects = self.suspects(&run).unwrap_or_else(|| self.board.empty_cells());
        let cells = legal(self.board, suspects).unwrap_or_default();
        let spoils = |&cell: &Cell| {
            self.board.play(cell);
            let still_wins = self.replays(&run);
            self.board.undo();
            !still_wins
        };
        Ok(Answers { spoilers: cells.filter(spoils).collect(), ignored })
    }

    fn run_after_pass(&mut self, left: u8) -> Result<(Vec<Cell>, ProofNumbers), ProofNumbers> {
        let weapons = std::mem::replace(&mut self.attack.weapons, Weapons::Fours);
        self.board.pass();
        let numbers =
            self.settle(if weapons == Weapons::NearThreats { left.min(NEAR_RUN) } else { left });
        let run = numbers.won_in().map(|moves| (self.line(moves), numbers));
        self.board.pass();
        self.attack.weapons = weapons;
        run.ok_or(numbers)
    }

    /// The only cells where a stone could spoil this run: its own, and those that would make a four
    /// with its blocks. `None` where a stone elsewhere could too: under Caro, or if a foul is in
    /// question.
    fn suspects(&mut self, run: &[Cell]) -> Option<CellSet> {
        let (attacker, defender) = (self.attack.attacker, self.attack.attacker.other());
        let mut suspects: CellSet = run.iter().copied().collect();
        let mut is_plain = !self.board.rule().is_caro();
        let mut ends_in_five = false;
        self.board.pass();
        for &cell in run {
            suspects = suspects.union(&self.board.making(defender, Threat::Four));
            suspects = suspects.union(&self.board.sure_fouls(defender));
            if self.board.turn() == attacker {
                is_plain &= self.board.is_surely_legal(cell, attacker);
            } else {
                let fives = self.board.making(attacker, Threat::Five);
                suspects = suspects.union(&fives);
                is_plain &= fives.len() > 1 || fives.contains(cell);
            }
            ends_in_five = self.board.threat(cell, attacker) == Threat::Five;
            self.budget.tick();
            self.board.play(cell);
        }
        run.iter().for_each(|_| self.board.undo());
        self.board.pass();
        (is_plain && ends_in_five).then_some(suspects)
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

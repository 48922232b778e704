//! The threat solver: wins by continuous fours (VCF), or by threes and fours (VCT), proven against
//! every defence.

mod expand;
mod line;
mod proof_numbers;

use expand::Attack;
pub use proof_numbers::Entry;
use proof_numbers::{Prover, UNLIMITED};

use super::board::{Board, Threat, point_of};
use super::budget::Budget;
use super::table::Table;
use crate::board::Point;

/// The nodes that fours alone get before threes are tried too.
const FOURS_FIRST_NODES: u64 = 150_000;
/// The least that is spent on looking for a shorter win.
const SHORTENING_NODES: u64 = 20_000;
/// The most that is spent on writing out a line.
const LINE_NODES: u64 = 50_000;

/// What the solver is asked.
#[derive(Clone, Copy, Debug, Default)]
pub struct Question {
    /// Ask whether the side to move *loses* by force, whatever it plays, not whether it wins.
    pub defending: bool,
    pub fours_only: bool,
    /// The most moves that the attacker may take, the five included.
    pub max_moves: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The attacker wins, against every defence.
    Win,
    NoForcingWin,
    Unknown,
}

#[derive(Clone, Debug)]
pub struct Solution {
    pub verdict: Verdict,
    /// For a win: both sides' moves from the side to move, ending in the five.
    pub line: Vec<Point>,
    /// For a win: the most moves that the attacker needs.
    pub moves: u8,
    /// Whether no quicker forcing win exists.
    pub shortest: bool,
    pub nodes: u64,
}

enum Stage {
    /// Fours alone, which settle quickly.
    Fours,
    Threats,
    /// Looking for a quicker win, until this many nodes.
    Shortening(u64),
    Finished,
}

/// A proof in progress. It can stop at any node and resume, as its state is in the table.
pub struct Proof {
    question: Question,
    stage: Stage,
    solution: Solution,
}

impl Proof {
    pub fn new(question: Question) -> Self {
        let stage =
            if question.defending || question.fours_only { Stage::Threats } else { Stage::Fours };
        let solution = Solution {
            verdict: Verdict::Unknown,
            line: Vec::new(),
            moves: 0,
            shortest: false,
            nodes: 0,
        };
        Self { question, stage, solution }
    }

    pub fn question(&self) -> Question {
        self.question
    }

    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    pub fn is_finished(&self) -> bool {
        matches!(self.stage, Stage::Finished)
    }

    /// Works until the proof is finished or the budget stops.
    pub fn advance(&mut self, board: &mut Board, table: &mut Table<Entry>, budget: &mut Budget) {
        loop {
            self.attempt(board, table, budget);
            if self.is_finished() || budget.is_stopped() {
                return;
            }
        }
    }

    fn attempt(&mut self, board: &mut Board, table: &mut Table<Entry>, budget: &mut Budget) {
        let Question { defending, fours_only, max_moves } = self.question;
        let attacker = if defending { board.turn().other() } else { board.turn() };
        let limit = max_moves.unwrap_or(UNLIMITED);
        let (fours_only, left, until) = match self.stage {
            Stage::Fours => (true, limit, FOURS_FIRST_NODES),
            Stage::Threats => (fours_only, limit, u64::MAX),
            Stage::Shortening(until) => (fours_only, self.solution.moves - 1, until),
            Stage::Finished => return,
        };
        let attack = Attack { attacker, fours_only };
        let quiet = defending && is_quiet(board, fours_only);
        let (standing, nodes) = budget.lend(until.saturating_sub(self.solution.nodes), |budget| {
            let mut prover = Prover { board, table, budget, attack, children: Vec::new() };
            if quiet { prover.settle_quiet(left) } else { prover.settle(left) }
        });
        self.solution.nodes += nodes;
        if let Some(moves) = standing.won_in() {
            let budget = &mut Budget::of_nodes(LINE_NODES);
            let line = Prover { board, table, budget, attack, children: Vec::new() }.line(moves);
            self.solution.line = line.into_iter().map(point_of).collect();
            (self.solution.verdict, self.solution.moves) = (Verdict::Win, moves);
            if !matches!(self.stage, Stage::Shortening(_)) {
                self.stage = Stage::Shortening(2 * self.solution.nodes + SHORTENING_NODES);
            }
        } else if standing.has_failed() || self.solution.nodes >= until {
            match self.stage {
                Stage::Fours => return self.stage = Stage::Threats,
                Stage::Threats => self.solution.verdict = Verdict::NoForcingWin,
                _ => self.solution.shortest = standing.has_failed(),
            }
            self.stage = Stage::Finished;
        }
    }
}

/// Whether the defender, to move, is free to play anywhere.
fn is_quiet(board: &Board, fours_only: bool) -> bool {
    let us = board.turn();
    let has_five = [us, us.other()].into_iter().any(|stone| board.can_make(stone, Threat::Five));
    !has_five && (fours_only || board.defences().is_none())
}

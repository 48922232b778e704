//! The threat solver: wins by continuous fours (VCF), or by threes and fours (VCT), proven against
//! every defence.

mod expand;
mod hidden;
mod line;
mod proof_numbers;

use expand::{Attack, Weapons};
pub use proof_numbers::Entry;
use proof_numbers::{Prover, UNLIMITED};
use serde::{Deserialize, Serialize};

use super::board::{Board, Threat, point_of};
use super::budget::Budget;
use super::table::Table;
use crate::board::Point;

/// The nodes that fours alone get before threes are tried too.
const FOURS_FIRST_NODES: u64 = 150_000;
/// The most that is spent on hidden threats, which can seldom all be refuted: on the near ones,
/// which win far more often, and then on all.
const NEAR_THREAT_NODES: u64 = 1_500_000;
const HIDDEN_THREAT_NODES: u64 = 500_000;
/// The least that is spent on looking for a shorter win.
const SHORTENING_NODES: u64 = 20_000;
/// The most that is spent on writing out a line.
const LINE_NODES: u64 = 50_000;

/// What the solver is asked.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Question {
    /// Ask whether the side to move *loses* by force, whatever it plays, not whether it wins.
    pub defending: bool,
    pub fours_only: bool,
    /// Where threes and fours fail, try for a while quiet moves that threaten a run of fours.
    pub hidden_threats: bool,
    /// The most moves that the attacker may take, the five included.
    pub max_moves: Option<u8>,
}

impl Question {
    /// Whether the side to move wins, by any means that the solver has.
    pub const ANY_WIN: Self =
        Self { defending: false, fours_only: false, hidden_threats: true, max_moves: None };

    fn weapons(self) -> Weapons {
        if self.fours_only { Weapons::Fours } else { Weapons::Threes }
    }
}

/// What the solver has found.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// The attacker wins, against every defence.
    Win,
    /// Threes and fours do not win.
    NoForcingWin,
    /// The limits ran out first.
    #[default]
    Unknown,
}

#[derive(Clone, Debug, Default)]
pub struct Solution {
    pub verdict: Verdict,
    /// For a win: both sides' moves from the side to move, ending in the five.
    pub line: Vec<Point>,
    /// For a win: the most moves that the attacker needs.
    pub moves: u8,
    /// Whether no quicker forcing win exists.
    pub shortest: bool,
    /// Without a win: whether every weapon that was asked for ran out of moves to try. The verdict
    /// does not wait for hidden threats.
    pub exhausted: bool,
    pub nodes: u64,
}

impl Solution {
    pub fn win_in(&self) -> Option<u8> {
        (self.verdict == Verdict::Win).then_some(self.moves)
    }
}

/// A [`Solution`] as JavaScript sees it.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct SolveResult {
    #[cfg_attr(target_arch = "wasm32", tsify(type = r#""win" | "no-forcing-win" | "unknown""#))]
    pub verdict: Verdict,
    /// For a win: both sides' moves from the attacker's first, ending in the five.
    pub line: Vec<Point>,
    /// For a win: the most moves that the attacker needs.
    pub win_in: Option<u8>,
    /// Whether no quicker forcing win exists.
    pub shortest: bool,
    pub nodes: u64,
}

impl From<Solution> for SolveResult {
    fn from(solution: Solution) -> Self {
        let win_in = solution.win_in();
        let Solution { verdict, line, shortest, nodes, .. } = solution;
        Self { verdict, line, win_in, shortest, nodes }
    }
}

/// One attempt: with these weapons, until the proof has taken this many nodes in all.
#[derive(Clone, Copy)]
struct Stage {
    weapons: Weapons,
    until: u64,
}

/// A proof in progress. It can stop at any node and resume, as its state is in the table.
pub struct Proof {
    question: Question,
    stage: Option<Stage>,
    solution: Solution,
}

impl Proof {
    pub fn new(question: Question) -> Self {
        // Fours alone settle quickly, so they go first.
        let stage = Some(if question.defending || question.fours_only {
            Stage { weapons: question.weapons(), until: u64::MAX }
        } else {
            Stage { weapons: Weapons::Fours, until: FOURS_FIRST_NODES }
        });
        Self { question, stage, solution: Solution::default() }
    }

    pub fn question(&self) -> Question {
        self.question
    }

    pub fn solution(&self) -> &Solution {
        &self.solution
    }

    pub fn is_finished(&self) -> bool {
        self.stage.is_none()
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
        let Some(Stage { weapons, until }) = self.stage else { return };
        let Question { defending, max_moves, .. } = self.question;
        let attacker = if defending { board.turn().other() } else { board.turn() };
        // Once there is a win, each attempt looks for a quicker one.
        let has_win = self.solution.verdict == Verdict::Win;
        let left = if has_win { self.solution.moves - 1 } else { max_moves.unwrap_or(UNLIMITED) };
        let attack = Attack { attacker, weapons };
        let quiet = defending && is_quiet(board, weapons);
        let (numbers, nodes) =
            budget.run_for(until.saturating_sub(self.solution.nodes), |budget| {
                let mut prover = Prover { board, table, budget, attack, children: Vec::new() };
                if quiet { prover.settle_quiet(left) } else { prover.settle(left) }
            });
        self.solution.nodes += nodes;
        if let Some(moves) = numbers.won_in() {
            let budget = &mut Budget::of_nodes(LINE_NODES);
            let line = Prover { board, table, budget, attack, children: Vec::new() }.line(moves);
            self.solution.line = line.into_iter().map(point_of).collect();
            self.solution.verdict = Verdict::Win;
            self.solution.moves = moves;
            if !has_win {
                let weapons =
                    if weapons == Weapons::Fours { self.question.weapons() } else { weapons };
                self.stage =
                    Some(Stage { weapons, until: 2 * self.solution.nodes + SHORTENING_NODES });
            }
        } else if numbers.has_failed() || self.solution.nodes >= until {
            self.solution.shortest = has_win && numbers.has_failed();
            self.stage = if has_win { None } else { self.after_failure(weapons) };
            self.solution.exhausted = !has_win && self.is_finished() && numbers.has_failed();
        }
    }

    fn after_failure(&mut self, weapons: Weapons) -> Option<Stage> {
        if weapons == Weapons::Fours && !self.question.fours_only {
            return Some(Stage { weapons: Weapons::Threes, until: u64::MAX });
        }
        self.solution.verdict = Verdict::NoForcingWin;
        let (weapons, nodes) = match weapons {
            Weapons::Threes if self.question.hidden_threats => {
                (Weapons::NearThreats, NEAR_THREAT_NODES)
            }
            Weapons::NearThreats => (Weapons::HiddenThreats, HIDDEN_THREAT_NODES),
            _ => return None,
        };
        Some(Stage { weapons, until: self.solution.nodes + nodes })
    }
}

/// Whether the defender, to move, is free to play anywhere.
fn is_quiet(board: &Board, weapons: Weapons) -> bool {
    let us = board.turn();
    let has_five = [us, us.other()].into_iter().any(|stone| board.can_make(stone, Threat::Five));
    !has_five && (weapons == Weapons::Fours || board.defences().is_none())
}

//! Searches and proofs that run a slice at a time, so that a worker can stop between slices.

use super::Engine;
use super::board::{Board, point_of};
use super::budget::Budget;
use super::eval::chance;
use super::search::{Deepening, RootMove, WIN, is_decisive};
use super::solver::{Proof, Question, Solution, Verdict};
use crate::board::Point;

/// About 10 ms of work on a laptop.
pub const SLICE: u64 = 20_000;
/// The most that is spent on proving what the search believes.
const PROOF_NODES: u64 = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proven {
    Win,
    Loss,
    Draw,
}

/// A move and what is expected of it, for the side that plays it.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub point: Point,
    /// 256 times the log-odds of winning; beyond ±29,000, a win or loss has been seen.
    pub score: i32,
    pub proven: Option<Proven>,
    /// Where a win or loss is proven: the winner's moves to five.
    pub win_in: Option<u8>,
    /// Both sides' moves, from this one on.
    pub line: Vec<Point>,
}

impl Choice {
    pub(super) fn unexamined(point: Point, score: i32) -> Self {
        Self { point, score, proven: None, win_in: None, line: vec![point] }
    }

    /// From 0 to 1, a draw counting half.
    pub fn chance(&self) -> f64 {
        chance(self.score)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Report {
    /// Best first. Empty only if the side to move has no legal move.
    pub choices: Vec<Choice>,
    pub depth: u32,
    pub nodes: u64,
}

impl Report {
    pub fn best_point(&self) -> Option<Point> {
        self.choices.first().map(|choice| choice.point)
    }
}

pub struct Search(State);

enum State {
    /// The low levels choose without searching.
    Chosen(Report),
    Thinking(Box<Thinking>),
}

struct Thinking {
    board: Board,
    budget: Budget,
    deepening: Deepening,
    lines: usize,
    /// Whether a win or loss that the search sees is handed to the solver.
    proves: bool,
    proof: Option<Proof>,
}

impl Search {
    pub(super) fn chosen(choice: Option<Choice>) -> Self {
        Self(State::Chosen(Report { choices: choice.into_iter().collect(), ..Report::default() }))
    }

    pub(super) fn thinking(
        board: Board,
        budget: Budget,
        deepening: Deepening,
        lines: usize,
        proves: bool,
    ) -> Self {
        Self(State::Thinking(Box::new(Thinking {
            board,
            budget,
            deepening,
            lines,
            proves,
            proof: None,
        })))
    }

    /// Works for up to `nodes`, and tells whether the search is over.
    pub fn step(&mut self, engine: &mut Engine, nodes: u64) -> bool {
        match &mut self.0 {
            State::Chosen(_) => true,
            State::Thinking(thinking) => thinking.step(engine, nodes),
        }
    }

    /// The result so far. It has a legal move from the start.
    pub fn report(&self) -> Report {
        match &self.0 {
            State::Chosen(report) => report.clone(),
            State::Thinking(thinking) => thinking.report(),
        }
    }
}

impl Thinking {
    fn step(&mut self, engine: &mut Engine, nodes: u64) -> bool {
        self.budget.resume(nodes);
        loop {
            self.begin_proof(engine);
            let won =
                self.proof.as_ref().is_some_and(|proof| proof.solution().verdict == Verdict::Win);
            match &mut self.proof {
                Some(proof) if !proof.is_finished() && proof.solution().nodes < PROOF_NODES => {
                    let allowed = PROOF_NODES - proof.solution().nodes;
                    self.budget.lend(allowed, |budget| {
                        proof.advance(&mut self.board, &mut engine.proofs, budget)
                    });
                }
                _ if self.deepening.is_finished() || (won && self.lines == 1) => return true,
                _ => self.deepening.deepen(&mut self.board, &mut engine.memory, &mut self.budget),
            }
            if self.budget.is_stopped() {
                return self.budget.is_spent();
            }
        }
    }

    fn begin_proof(&mut self, engine: &mut Engine) {
        let Some(&RootMove { score, .. }) = self.deepening.moves().first() else { return };
        // A loss waits for the end of the search, which finds the longest defence.
        let ripe = self.deepening.is_finished() || (score > 0 && self.deepening.is_decided());
        let wanted =
            self.proves && is_decisive(score) && !self.deepening.proves(&self.board, score);
        if self.proof.is_none() && ripe && wanted {
            engine.proofs.prepare(PROOF_NODES, true);
            self.proof = Some(Proof::new(Question { defending: score < 0, ..Question::ANY_WIN }));
        }
    }

    fn report(&self) -> Report {
        let moves = self.deepening.moves().iter().take(self.lines).enumerate();
        let scored = moves.filter(|(index, root)| *index == 0 || !root.line.is_empty());
        let mut choices: Vec<_> = scored.map(|(_, root)| self.choice(root)).collect();
        // In the middle of a depth the later lines still have the last depth's scores.
        choices.sort_by_key(|choice| -choice.score);
        if let Some(proof) = &self.proof
            && let Some(choice) = proven_choice(proof)
        {
            choices.retain(|other| other.point != choice.point);
            choices.insert(0, choice);
            choices.truncate(self.lines);
        }
        Report { choices, depth: self.deepening.depth(), nodes: self.budget.nodes() }
    }

    fn choice(&self, root: &RootMove) -> Choice {
        let mut choice = Choice::unexamined(point_of(root.cell), root.score);
        choice.line.extend(root.line.iter().skip(1).copied().map(point_of));
        if self.deepening.proves(&self.board, root.score) {
            choice.proven = Some(match root.score {
                score if !is_decisive(score) => Proven::Draw,
                1.. => Proven::Win,
                _ => Proven::Loss,
            });
            choice.win_in =
                is_decisive(root.score).then(|| ((WIN - root.score.abs() + 1) / 2) as u8);
        }
        choice
    }
}

fn proven_choice(proof: &Proof) -> Option<Choice> {
    let Solution { line, moves, .. } = proof.solution();
    let plies = 2 * i32::from(*moves);
    let (score, proven) = if proof.question().defending {
        (plies - WIN, Proven::Loss)
    } else {
        (WIN - plies + 1, Proven::Win)
    };
    Some(Choice {
        point: *line.first()?,
        score,
        proven: Some(proven),
        win_in: Some(*moves),
        line: line.clone(),
    })
}

pub struct Solve {
    pub(super) board: Board,
    pub(super) budget: Budget,
    pub(super) proof: Proof,
}

impl Solve {
    /// Works for up to `nodes`, and tells whether the proof is over.
    pub fn step(&mut self, engine: &mut Engine, nodes: u64) -> bool {
        self.budget.resume(nodes);
        self.proof.advance(&mut self.board, &mut engine.proofs, &mut self.budget);
        self.proof.is_finished() || self.budget.is_spent()
    }

    /// The result so far.
    pub fn solution(&self) -> &Solution {
        self.proof.solution()
    }
}

//! Searches and proofs that run a slice at a time, so that a worker can stop between slices.

use serde::Serialize;

use super::board::{Board, point_of};
use super::budget::Budget;
use super::eval::chance;
use super::opening::Allowed;
use super::search::{Deepening, RootMove, WIN, is_decisive};
use super::solver::{Proof, Question, Solution, Verdict};
use super::{Analysis, Engine, sort_by_key};
use crate::board::Point;

/// About 10 ms of work on a laptop.
pub const SLICE: u64 = 20_000;
/// What is spent on proving a win or loss that the search has seen.
pub(super) const PROOF_NODES: u64 = 200_000;
/// From this score on, about 83%, a forced win is likely enough to be worth the solver's time.
const HOPEFUL_SCORE: i32 = 400;

/// When a search calls on the solver.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Proving {
    Never,
    /// For a win or loss that it has seen.
    WhenSeen,
    /// Also for a win that it only hopes for, and with no fixed limit for one that it has seen.
    WhenLikely,
}

/// A result that holds against every reply, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Proven {
    /// It wins.
    Win,
    /// It loses.
    Loss,
    /// Neither side can force a win.
    Draw,
}

/// A move and what is expected of it, for the side that plays it.
#[derive(Clone, Debug, PartialEq)]
pub struct Candidate {
    /// The move.
    pub point: Point,
    /// In an analysis: the moves that a symmetry of the board makes the same as this one.
    pub twins: Vec<Point>,
    /// 256 times the log-odds of winning; beyond ±29,000, a win or loss has been seen.
    pub score: i32,
    /// The result, if it holds against every reply.
    pub proven: Option<Proven>,
    /// Where a win or loss is proven: the winner's moves to five.
    pub win_in: Option<u8>,
    /// Both sides' moves, from this one on.
    pub line: Vec<Point>,
}

impl Candidate {
    pub(super) fn unexamined(point: Point, score: i32) -> Self {
        Self { point, twins: Vec::new(), score, proven: None, win_in: None, line: vec![point] }
    }

    fn estimated(root: &RootMove) -> Self {
        let mut candidate = Self::unexamined(point_of(root.cell), root.score);
        candidate.line.extend(root.line.iter().skip(1).copied().map(point_of));
        candidate
    }

    pub(super) fn searched(search: &Deepening, board: &Board, root: &RootMove) -> Self {
        let mut candidate = Self::estimated(root);
        if search.proves(board, root.score) {
            candidate.proven = Some(match root.score {
                score if !is_decisive(score) => Proven::Draw,
                1.. => Proven::Win,
                _ => Proven::Loss,
            });
            candidate.win_in =
                is_decisive(root.score).then(|| ((WIN - root.score.abs() + 1) / 2) as u8);
        }
        candidate
    }

    /// The first move of a line that wins or loses, in so many of the winner's moves.
    pub(super) fn decided(proven: Proven, moves: u8, line: Vec<Point>) -> Self {
        let plies = 2 * i32::from(moves);
        let score = if proven == Proven::Loss { plies - WIN } else { WIN - plies + 1 };
        let unexamined = Self::unexamined(line[0], score);
        Self { proven: Some(proven), win_in: Some(moves), line, ..unexamined }
    }

    /// From 0 to 1, a draw counting half.
    pub fn chance(&self) -> f64 {
        chance(self.score)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SearchReport {
    /// Best first. Empty only if the side to move has no legal move.
    pub candidates: Vec<Candidate>,
    /// In an analysis: the move that was to be scored however bad.
    pub also: Option<Candidate>,
    pub depth: u32,
    pub nodes: u64,
    pub elapsed_ms: f64,
}

impl SearchReport {
    pub fn nodes_per_second(&self) -> u32 {
        (self.nodes as f64 * 1000.0 / self.elapsed_ms.max(1.0)) as u32
    }

    pub fn best_point(&self) -> Option<Point> {
        self.candidates.first().map(|candidate| candidate.point)
    }
}

pub struct Search(State);

enum State {
    /// The low levels choose without searching.
    Chosen(SearchReport),
    Thinking(Box<Thinking>),
    /// An opening rule has its say.
    InOpening(Box<Analysis>),
}

struct Thinking {
    board: Board,
    budget: Budget,
    deepening: Deepening,
    proving: Proving,
    proof: Option<Proof>,
}

impl Search {
    pub(super) fn chosen(candidate: Option<Candidate>) -> Self {
        Self(State::Chosen(SearchReport {
            candidates: candidate.into_iter().collect(),
            ..SearchReport::default()
        }))
    }

    pub(super) fn in_opening(analysis: Analysis) -> Self {
        Self(State::InOpening(Box::new(analysis)))
    }

    pub(super) fn thinking(
        board: Board,
        budget: Budget,
        deepening: Deepening,
        proving: Proving,
    ) -> Self {
        Self(State::Thinking(Box::new(Thinking { board, budget, deepening, proving, proof: None })))
    }

    /// Works for up to `nodes`, and tells whether the search is over.
    pub fn step(&mut self, engine: &mut Engine, nodes: u64) -> bool {
        match &mut self.0 {
            State::Chosen(_) => true,
            State::Thinking(thinking) => thinking.step(engine, nodes),
            State::InOpening(analysis) => analysis.step(engine, nodes),
        }
    }

    /// The result so far. It has a legal move from the start.
    pub fn report(&self) -> SearchReport {
        match &self.0 {
            State::Chosen(report) => report.clone(),
            State::Thinking(thinking) => thinking.report(),
            State::InOpening(analysis) => analysis.report(),
        }
    }
}

impl Thinking {
    fn step(&mut self, engine: &mut Engine, nodes: u64) -> bool {
        self.budget.resume(nodes);
        loop {
            engine.memory.grow_for(&self.budget);
            self.begin_proof(engine);
            let won =
                self.proof.as_ref().is_some_and(|proof| proof.solution().verdict == Verdict::Win);
            let allowed = self.nodes_due_to_proof();
            match &mut self.proof {
                Some(proof) if allowed > 0 => {
                    self.budget.run_for(allowed, |budget| {
                        proof.advance(&mut self.board, &mut engine.proofs, budget)
                    });
                }
                _ if self.deepening.is_finished() || (won && self.deepening.lines() == 1) => {
                    return true;
                }
                _ => self.deepening.deepen(&mut self.board, &mut engine.memory, &mut self.budget),
            }
            if self.budget.is_stopped() {
                return self.budget.is_spent();
            }
        }
    }

    fn score(&self) -> i32 {
        self.deepening.moves().first().map_or(0, |best| best.score)
    }

    /// A loss waits for the end of the search, which finds the longest defence.
    fn has_seen_the_end(&self) -> bool {
        let is_ripe =
            self.deepening.is_finished() || (self.score() > 0 && self.deepening.is_decided());
        is_decisive(self.score()) && is_ripe
    }

    fn is_hopeful(&self) -> bool {
        self.proving == Proving::WhenLikely && self.score() >= HOPEFUL_SCORE
    }

    fn begin_proof(&mut self, engine: &mut Engine) {
        let score = self.score();
        let is_wanted = self.proving != Proving::Never
            && (self.has_seen_the_end() || self.is_hopeful())
            && !self.deepening.proves(&self.board, score);
        let defending = score < 0;
        let has_begun = self.proof.as_ref().is_some_and(|proof| {
            proof.question().defending == defending || proof.solution().verdict == Verdict::Win
        });
        if is_wanted && !has_begun {
            let room = if self.is_hopeful() { 2 * PROOF_NODES } else { PROOF_NODES };
            engine.proofs.prepare(room, true);
            self.proof = Some(Proof::new(Question { defending, ..Question::ANY_WIN }));
        }
    }

    /// How many more nodes the solver gets before the search goes on.
    fn nodes_due_to_proof(&self) -> u64 {
        let Some(proof) = self.proof.as_ref().filter(|proof| !proof.is_finished()) else {
            return 0;
        };
        let Solution { verdict, nodes: taken, .. } = *proof.solution();
        let searched = self.budget.nodes().saturating_sub(taken);
        let share = match (self.has_seen_the_end(), self.is_hopeful()) {
            _ if verdict == Verdict::Win => PROOF_NODES,
            (true, true) if self.deepening.is_finished() => u64::MAX,
            (true, true) => PROOF_NODES.max(2 * searched),
            (true, false) => PROOF_NODES,
            // A forced move is hardly searched at all.
            (false, true) if self.deepening.is_finished() => searched.max(PROOF_NODES / 4),
            (false, true) => searched / 2,
            (false, false) => 0,
        };
        share.saturating_sub(taken)
    }

    fn report(&self) -> SearchReport {
        let searched = |root| Candidate::searched(&self.deepening, &self.board, root);
        let mut candidates: Vec<_> = self.deepening.scored().map(searched).collect();
        // In the middle of a depth the later lines still have the last depth's scores.
        sort_by_key(&mut candidates, |candidate| -candidate.score);
        if let Some(proof) = self.proof.as_ref().filter(|proof| !proof.solution().line.is_empty()) {
            let Solution { line, moves, .. } = proof.solution();
            let proven = if proof.question().defending { Proven::Loss } else { Proven::Win };
            candidates.retain(|other| other.point != line[0]);
            candidates.insert(0, Candidate::decided(proven, *moves, line.clone()));
            candidates.truncate(self.deepening.lines());
        }
        SearchReport {
            candidates,
            also: None,
            depth: self.deepening.depth(),
            nodes: self.budget.nodes(),
            elapsed_ms: self.budget.elapsed_ms(),
        }
    }
}

pub struct Solve {
    pub(super) board: Board,
    pub(super) budget: Budget,
    pub(super) proof: Proof,
    pub(super) allowed: Option<Allowed>,
}

impl Solve {
    /// Works for up to `nodes`, and tells whether the proof is over.
    pub fn step(&mut self, engine: &mut Engine, nodes: u64) -> bool {
        self.budget.resume(nodes);
        self.proof.advance(&mut self.board, &mut engine.proofs, &mut self.budget);
        self.proof.is_finished() || self.budget.is_spent()
    }

    /// The result so far.
    pub fn solution(&self) -> Solution {
        let solution = self.proof.solution().clone();
        match &self.allowed {
            Some(allowed) => allowed.confirm(solution),
            None => solution,
        }
    }
}

//! A search that its user steers: several lines, each with its own proof.
//!
//! It works on the position turned upright, and on one of each set of twins, so that symmetric
//! positions and symmetric moves get the very same scores.

mod frame;
mod loans;

use frame::Frame;
use loans::Loan;

use super::board::{Board, Cell};
use super::budget::Budget;
use super::eval::Evaluator;
use super::search::{Deepening, Plan, RootMove, Roots, is_decisive};
use super::solver::{Proof, Question, Verdict};
use super::thinking::PROOF_NODES;
use super::{Candidate, Engine, Level, Limits, Proven, SearchReport, sort_by_key};
use crate::board::Point;
use crate::rules::Position;

/// What is said of a move holds for its twins too.
#[derive(Clone, Debug, Default)]
pub struct Steering {
    pub lines: usize,
    /// A move that is scored however bad it is.
    pub also: Option<Point>,
    pub exclude: Vec<Point>,
    /// If there are any, the lines begin with these moves alone.
    pub only: Vec<Point>,
    pub max_depth: Option<u8>,
}

pub struct Analysis {
    /// Turned upright, as the board is.
    position: Position,
    level: Level,
    board: Board,
    budget: Budget,
    best: Deepening,
    also: Option<Deepening>,
    /// For each move that the search has seen to win or lose: a proof from the position after it.
    proofs: Vec<(Cell, Proof)>,
    steering: Steering,
    frame: Frame,
    /// Whether only time, or its user, ends it.
    is_open_ended: bool,
    /// The lines that helpers have. They are no longer among those of `best`.
    loans: Vec<Loan>,
    helpers_nodes: u64,
}

impl Analysis {
    /// The position's game must not be over. The level decides only which evaluation is used.
    pub fn new(
        engine: &mut Engine,
        position: &Position,
        steering: Steering,
        level: Level,
        limits: Limits,
    ) -> Self {
        let budget = Budget::new(engine.clock, limits);
        let (frame, position) = Frame::of(position);
        let weights = engine.weights(position.ruleset(), level);
        let mut board = engine.board_with(&position, weights.features());
        engine.memory.begin_search(limits.expected_nodes(), limits.nodes.is_some());

        let mut deepening = |lines: usize, roots: Roots| {
            let plan = Plan {
                lines,
                max_depth: steering.max_depth,
                tuning: engine.tuning,
                ..Plan::default()
            };
            let evaluator = Evaluator::new(weights.clone(), &board);
            Deepening::new(&mut board, evaluator, plan, roots)
        };
        let cells = |points: &[Point]| points.iter().map(|&point| frame.cell(point)).collect();
        let roots = if steering.only.is_empty() {
            let all = position.ruleset().size().points().collect::<Vec<_>>();
            Roots::Among(cells(&all))
        } else {
            Roots::Exactly(cells(&steering.only))
        };
        let best = deepening(steering.lines.max(1), roots.without(&cells(&steering.exclude)));
        let also = steering.also.map(|point| deepening(1, Roots::Exactly(cells(&[point]))));
        Self {
            is_open_ended: limits.nodes.is_none() && steering.max_depth.is_none(),
            position,
            level,
            board,
            budget,
            best,
            also,
            proofs: Vec::new(),
            steering,
            frame,
            loans: Vec::new(),
            helpers_nodes: 0,
        }
    }

    /// Works for up to `nodes`, and tells whether the analysis is over.
    pub fn step(&mut self, engine: &mut Engine, nodes: u64) -> bool {
        self.budget.resume(nodes);
        loop {
            self.recall_lines();
            self.begin_proofs(engine);
            if !self.prove(engine) && !self.deepen(engine) {
                return true;
            }
            if self.budget.is_stopped() {
                return self.budget.is_spent();
            }
        }
    }

    /// Every move whose score is reported, with the search that it belongs to.
    fn scored(&self) -> impl Iterator<Item = (&Deepening, &RootMove)> {
        let searches = [Some(&self.best), self.also.as_ref()].into_iter().flatten();
        searches.flat_map(|search| search.scored().map(move |root| (search, root)))
    }

    fn begin_proofs(&mut self, engine: &mut Engine) {
        let is_unproven = |(search, root): &(&Deepening, &RootMove)| {
            is_decisive(root.score)
                && !search.proves(&self.board, root.score)
                && self.proof_of(root.cell).is_none()
        };
        let Some((_, &RootMove { cell, score, .. })) = self.scored().find(is_unproven) else {
            return;
        };
        if self.proofs.is_empty() {
            engine.proofs.prepare(PROOF_NODES, true);
        }
        self.proofs
            .push((cell, Proof::new(Question { defending: score > 0, ..Question::ANY_WIN })));
    }

    fn proof_of(&self, cell: Cell) -> Option<&Proof> {
        self.proofs.iter().find(|(proved, _)| *proved == cell).map(|(_, proof)| proof)
    }

    /// Works on a proof, and tells whether there was one to work on.
    fn prove(&mut self, engine: &mut Engine) -> bool {
        let is_open = |proof: &Proof| !proof.is_finished() && proof.solution().nodes < PROOF_NODES;
        let Some((cell, proof)) = self.proofs.iter_mut().find(|(_, proof)| is_open(proof)) else {
            return false;
        };
        self.board.play(*cell);
        self.budget.lend(PROOF_NODES - proof.solution().nodes, |budget| {
            proof.advance(&mut self.board, &mut engine.proofs, budget)
        });
        self.board.undo();
        true
    }

    /// Works on the search that is behind, and tells whether either has anything left to do.
    fn deepen(&mut self, engine: &mut Engine) -> bool {
        let searches = [self.also.as_mut(), Some(&mut self.best)].into_iter().flatten();
        let open = searches.filter(|search| !search.is_finished());
        let Some(search) = open.min_by_key(|search| search.depth()) else { return false };
        search.deepen(&mut self.board, &mut engine.memory, &mut self.budget);
        true
    }

    /// The result so far.
    pub fn report(&self) -> SearchReport {
        let candidates_of = |search: &Deepening| -> Vec<Candidate> {
            search.scored().map(|root| self.candidate(search, root)).collect()
        };
        let mut best = candidates_of(&self.best);
        best.extend(self.loans.iter().map(|loan| Candidate::estimated(&loan.root)));
        sort_by_key(&mut best, |candidate| -candidate.score);
        // A move that is among the lines has one score, not two.
        let also = self.also.as_ref().and_then(|search| candidates_of(search).pop()).map(|also| {
            best.iter().find(|candidate| candidate.point == also.point).cloned().unwrap_or(also)
        });
        let Steering { also: asked, only, .. } = &self.steering;
        let preferred = if only.is_empty() { asked.as_slice() } else { only };
        SearchReport {
            candidates: best.into_iter().map(|best| self.frame.outward(best, preferred)).collect(),
            also: also.map(|also| self.frame.outward(also, asked.as_slice())),
            depth: self.loans.iter().map(|loan| loan.root.depth).fold(self.best.depth(), u32::min),
            nodes: self.budget.nodes() + self.helpers_nodes,
            elapsed_ms: self.budget.elapsed_ms(),
        }
    }

    fn candidate(&self, search: &Deepening, root: &RootMove) -> Candidate {
        let searched = Candidate::searched(search, &self.board, root);
        let proof =
            self.proof_of(root.cell).filter(|proof| proof.solution().verdict == Verdict::Win);
        let Some(proof) = proof else { return searched };
        let line = [&[searched.point], proof.solution().line.as_slice()].concat();
        if proof.question().defending {
            Candidate::decided(Proven::Win, proof.solution().moves + 1, line)
        } else {
            Candidate::decided(Proven::Loss, proof.solution().moves, line)
        }
    }
}

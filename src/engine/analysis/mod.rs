//! A search that its user steers: several lines, each with its own proof.
//!
//! It works on the position turned upright, and on one of each set of twins, so that symmetric
//! positions and symmetric moves get the very same scores.

mod frame;

use frame::Frame;

use super::board::{Board, Cell};
use super::budget::Budget;
use super::eval::Evaluator;
use super::opening::Allowed;
use super::search::{Deepening, Plan, RootMove, Roots, is_decisive};
use super::solver::{Proof, Question, Verdict};
use super::thinking::PROOF_NODES;
use super::{Candidate, Engine, Level, Limits, Proven, SearchReport, sort_by_key};
use crate::board::Point;
use crate::game::Game;
use crate::rules::{Position, Twins};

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

impl Steering {
    /// Drops the moves that are not allowed. If it `narrows` the search, `only` lists the rest.
    fn keep_to(&mut self, allowed: &[Point], narrows: bool) {
        self.also = self.also.filter(|also| allowed.contains(also));
        if narrows && self.only.is_empty() {
            self.only = allowed.to_vec();
        }
        self.only.retain(|point| allowed.contains(point));
    }
}

pub struct Analysis {
    /// Turned upright.
    board: Board,
    budget: Budget,
    best: Deepening,
    also: Option<Deepening>,
    /// For each move that the search has seen to win or lose: a proof from the position after it.
    proofs: Vec<(Cell, Proof)>,
    steering: Steering,
    frame: Frame,
    allowed: Option<Allowed>,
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
        Self::start(engine, position, None, steering, level, limits)
    }

    /// As [`Self::new`], with only such moves as the game's opening rule allows. Where White is to
    /// select an offer, the worst for Black comes first.
    pub fn of_game(
        engine: &mut Engine,
        game: &Game,
        steering: Steering,
        level: Level,
        limits: Limits,
    ) -> Self {
        Self::start(engine, game.position(), Allowed::of(game), steering, level, limits)
    }

    fn start(
        engine: &mut Engine,
        position: &Position,
        allowed: Option<Allowed>,
        mut steering: Steering,
        level: Level,
        limits: Limits,
    ) -> Self {
        let budget = Budget::new(engine.clock, limits);
        let is_narrowed = !steering.only.is_empty()
            || allowed
                .as_ref()
                .is_some_and(|allowed| allowed.points.len() < position.legal_moves().count());
        steering.lines = steering.lines.max(1);
        let mut lines = steering.lines;
        if let Some(allowed) = &allowed {
            steering.keep_to(&allowed.points, is_narrowed);
            if allowed.is_selection() {
                lines = allowed.points.len();
            }
        }
        let twins = allowed.as_ref().map_or(Twins::exact as fn(&_) -> _, Allowed::twins);
        let (frame, position) = Frame::of(position, twins);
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
        let roots = if is_narrowed {
            Roots::Exactly(cells(&steering.only))
        } else {
            Roots::Among(cells(&position.ruleset().size().points().collect::<Vec<_>>()))
        };
        let best = deepening(lines, roots.without(&cells(&steering.exclude)));
        let also = steering.also.map(|point| deepening(1, Roots::Exactly(cells(&[point]))));
        Self { board, budget, best, also, proofs: Vec::new(), steering, frame, allowed }
    }

    /// Works for up to `nodes`, and tells whether the analysis is over.
    pub fn step(&mut self, engine: &mut Engine, nodes: u64) -> bool {
        self.budget.resume(nodes);
        loop {
            engine.memory.grow_for(&self.budget);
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
        self.budget.run_for(PROOF_NODES - proof.solution().nodes, |budget| {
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
            search.steady_lines().iter().map(|root| self.candidate(search, root)).collect()
        };
        let mut best = candidates_of(&self.best);
        let order = if self.allowed.as_ref().is_some_and(Allowed::is_selection) { 1 } else { -1 };
        sort_by_key(&mut best, |candidate| order * candidate.score);
        best.truncate(self.steering.lines);
        // A move that is among the lines has one score, not two.
        let also = self.also.as_ref().and_then(|search| candidates_of(search).pop()).map(|also| {
            best.iter().find(|candidate| candidate.point == also.point).cloned().unwrap_or(also)
        });
        let Steering { also: asked, only, .. } = &self.steering;
        let preferred = if only.is_empty() { asked.as_slice() } else { only };
        let outward = |candidate, preferred| {
            let candidate = self.frame.outward(candidate, preferred);
            match &self.allowed {
                Some(allowed) => allowed.trim(candidate),
                None => candidate,
            }
        };
        SearchReport {
            candidates: best.into_iter().map(|best| outward(best, preferred)).collect(),
            also: also.map(|also| outward(also, asked.as_slice())),
            depth: self.best.depth(),
            nodes: self.budget.nodes(),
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

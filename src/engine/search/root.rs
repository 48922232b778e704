//! Iterative deepening. It can stop at any node and resume: the table brings it back quickly.

use super::node::Node;
use super::ordering::{History, Move};
use super::path::Path;
use super::root_moves::{RootMove, Roots, root_moves};
use super::tuning::PLY;
use super::{MAX_PLY, Memory, Searcher, Tuning, WIN, is_decisive, quick_win};
use crate::engine::board::{Board, Cell, Threat};
use crate::engine::budget::Budget;
use crate::engine::eval::Evaluator;
use crate::engine::random::mix;
use crate::engine::sort_by_key;
use crate::rules::Rule;

/// With no more empty points than this, nothing is pruned.
const EXHAUSTIVE_POINTS: usize = 30;
const MAX_DEPTH: i32 = 60;

#[derive(Clone, Copy, Default)]
pub struct Plan {
    /// How many of the best moves get a true score.
    pub lines: usize,
    pub max_depth: Option<u8>,
    /// Whether to stop early when more thought is unlikely to change the move.
    pub thrifty: bool,
    /// How far each estimate may be off, as decided by the seed.
    pub noise: i32,
    pub seed: u64,
    pub tuning: Tuning,
}

pub struct Deepening {
    plan: Plan,
    evaluator: Evaluator,
    history: Box<History>,
    exhaustive: bool,
    /// Best first.
    moves: Vec<RootMove>,
    /// As of the last whole depth.
    steady_lines: Vec<RootMove>,
    /// Where the search has got to: the last whole depth, the line, the move, and the window.
    depth: i32,
    line: usize,
    next: usize,
    window: Option<Window>,
    /// Whole depths for which the best move has stood, and for which its score has been decisive.
    steady: i32,
    decided: i32,
    last_score: i32,
    finished: bool,
}

#[derive(Clone, Copy)]
struct Window {
    alpha: i32,
    beta: i32,
    width: i32,
}

impl Window {
    fn around(score: i32, width: i32) -> Self {
        if is_decisive(score) || width > 1000 {
            return Self { alpha: -WIN, beta: WIN, width };
        }
        Self { alpha: score - width, beta: score + width, width }
    }
}

impl Deepening {
    pub fn new(board: &mut Board, mut evaluator: Evaluator, plan: Plan, roots: Roots) -> Self {
        // Passing, which the search leaves out, could upset a proof under Renju.
        let exhaustive = board.empty_count() <= EXHAUSTIVE_POINTS && board.rule() != Rule::Renju;
        let mut moves = root_moves(board, &mut evaluator, plan, roots, exhaustive);
        let score = evaluator.value(board);
        let makes_five = |root: &RootMove| board.threat(root.cell, board.turn()) == Threat::Five;
        let has_five = moves.first().is_some_and(makes_five);
        if has_five {
            for root in &mut moves {
                root.score = WIN - 1;
                root.line = vec![root.cell];
            }
        }
        Self {
            plan,
            evaluator,
            history: History::new(),
            exhaustive,
            finished: has_five || moves.is_empty(),
            moves,
            steady_lines: Vec::new(),
            depth: 0,
            line: 0,
            next: 0,
            window: None,
            steady: 0,
            decided: 0,
            last_score: score,
        }
    }

    /// Best first. Empty only if the side to move has no legal move.
    pub fn moves(&self) -> &[RootMove] {
        &self.moves
    }

    /// The best move, and those of the other lines that have been searched.
    pub fn scored(&self) -> impl Iterator<Item = &RootMove> {
        let lines = self.moves.iter().take(self.plan.lines).enumerate();
        lines.filter(|(index, root)| *index == 0 || !root.line.is_empty()).map(|(_, root)| root)
    }

    pub fn lines(&self) -> usize {
        self.plan.lines
    }

    /// The lines as an analysis shows them. In the middle of a depth a score may be only a bound,
    /// so these are of the last whole one, but for a win or loss that has been seen since.
    pub fn steady_lines(&self) -> Vec<RootMove> {
        let is_news = |root: &&RootMove| self.steady_lines.is_empty() || is_decisive(root.score);
        let mut lines: Vec<_> = self.scored().filter(is_news).cloned().collect();
        for known in &self.steady_lines {
            if lines.iter().all(|line| line.cell != known.cell) {
                lines.push(known.clone());
            }
        }
        lines
    }

    /// Averages each line's score with what it had, since single depths swing.
    fn settle_lines(&mut self) {
        let settle = |root: &RootMove| {
            let known = self.steady_lines.iter().find(|known| known.cell == root.cell);
            let is_estimate = |score| !self.exhaustive && !is_decisive(score);
            match known {
                Some(known) if is_estimate(known.score) && is_estimate(root.score) => {
                    RootMove { score: (known.score + root.score) / 2, ..root.clone() }
                }
                _ => root.clone(),
            }
        };
        self.steady_lines = self.scored().map(settle).collect();
    }

    pub fn depth(&self) -> u32 {
        self.depth as u32
    }

    pub fn is_finished(&self) -> bool {
        self.finished
    }

    /// Whether this score of a root move is a proof, not an estimate.
    pub fn proves(&self, board: &Board, score: i32) -> bool {
        let to_the_end = self.depth as usize >= board.empty_count();
        // A loss may stand first in the middle of a depth, before the other moves have been tried.
        let seen = is_decisive(score) && (score > 0 || self.decided > 0);
        // A five, or a four with no block, needs no search.
        score >= WIN - 3 || (self.exhaustive && (to_the_end || seen))
    }

    /// Whether the best move has been found to win or lose, at a whole depth.
    pub fn is_decided(&self) -> bool {
        self.decided > 0
    }

    /// Searches one depth further, unless the budget stops first.
    pub fn deepen(&mut self, board: &mut Board, memory: &mut Memory, budget: &mut Budget) {
        let Plan { tuning, noise, seed, .. } = self.plan;
        let salt =
            mix(u64::MAX - 2 * self.evaluator.features() as u64 - u64::from(self.exhaustive));
        let estimate = self.evaluator.value(board);
        let mut searcher = Searcher {
            path: Path::new(board),
            evaluator: &mut self.evaluator,
            transpositions: &mut memory.transpositions,
            nodes: &mut memory.nodes,
            budget,
            history: &mut self.history,
            tuning: &tuning,
            exhaustive: self.exhaustive,
            noise: if self.exhaustive { 0 } else { noise },
            seed,
            salt,
            root_depth: (self.depth + 1) * PLY,
            moves: Default::default(),
            rated: Default::default(),
            estimates: [estimate; MAX_PLY as usize],
        };
        while self.line < self.plan.lines.min(self.moves.len()) {
            let moves = &mut self.moves[self.line..];
            let width = if self.depth < 3 || self.exhaustive { WIN } else { tuning.aspiration };
            let window = *self.window.get_or_insert(Window::around(moves[0].score, width));
            let leader = moves[0].cell;
            let score = searcher.search_root(moves, &mut self.next, window);
            if moves[0].cell != leader && self.line == 0 {
                self.steady = 0;
            }
            let Some(score) = score else { return };
            let wider = Window::around(score, window.width * 2);
            self.next = 0;
            self.window = match score {
                _ if score <= window.alpha => Some(Window { beta: window.beta, ..wider }),
                _ if score >= window.beta => Some(Window { alpha: window.alpha, ..wider }),
                _ => None,
            };
            if self.window.is_none() {
                self.line += 1;
            }
        }
        sort_by_key(&mut self.moves[..self.line], |root| -root.score);
        self.line = 0;
        self.depth += 1;
        self.settle_lines();
        self.take_stock(board, budget);
    }

    fn take_stock(&mut self, board: &Board, budget: &Budget) {
        let score = self.moves[0].score;
        self.steady += 1;
        self.decided = if is_decisive(score) { self.decided + 1 } else { 0 };
        let all_decided =
            self.moves.iter().take(self.plan.lines).all(|root| is_decisive(root.score));
        let end = if self.exhaustive { board.empty_count() as i32 } else { MAX_DEPTH };
        // A few more depths find a quicker win or a longer defence.
        let settled = all_decided && (self.decided > 6 || self.depth >= WIN - score.abs());
        self.finished = self.depth
            >= self.plan.max_depth.map_or(end, |depth| end.min(depth.into()))
            || settled
            || (self.plan.thrifty && self.has_seen_enough(budget));
        self.last_score = score;
    }

    /// Time goes to moves whose choice is in doubt, or whose score is falling.
    fn has_seen_enough(&self, budget: &Budget) -> bool {
        if self.moves.len() == 1 {
            return self.depth >= 4;
        }
        let effort = self.moves[0].nodes as f64 / budget.nodes().max(1) as f64;
        let fall = f64::from((self.last_score - self.moves[0].score).clamp(0, 100)) / 100.0;
        let doubt = (1.5 - effort) * (1.3 - 0.08 * f64::from(self.steady.min(8))) * (1.0 + fall);
        !self.exhaustive && budget.share_used() > 0.4 * doubt
    }
}

impl Searcher<'_> {
    /// Goes on from move `next`, keeping the best in front. `None` if the budget stops first.
    fn search_root(
        &mut self,
        moves: &mut [RootMove],
        next: &mut usize,
        window: Window,
    ) -> Option<i32> {
        let threatened = self.path.board().defences().is_some();
        while let Some(&RootMove { cell, gap, .. }) = moves.get(*next) {
            let alpha = if *next == 0 { window.alpha } else { window.alpha.max(moves[0].score) };
            let node =
                Node { alpha, beta: window.beta, depth: self.root_depth, ply: 0, cut: false };
            let (root, before) = (Move::on(self.path.board(), cell, 0), self.budget.nodes());
            let depth = node.depth - self.cost(root, threatened);
            let score = self.try_move(node, cell, depth, *next as i32, gap);
            moves[*next].nodes += self.budget.nodes() - before;
            if self.budget.is_stopped() {
                return None;
            }
            if *next == 0 || score > alpha {
                moves[*next].score = score;
                moves[*next].line = self.expected_line(cell);
                moves[..=*next].rotate_right(1);
            }
            if score >= window.beta {
                break;
            }
            *next += 1;
        }
        Some(moves[0].score)
    }

    /// Follows forced moves and the table's best moves.
    fn expected_line(&mut self, first: Cell) -> Vec<Cell> {
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(cell) = next {
            let board = self.path.board();
            if !board.is_empty(cell) || !board.is_legal(cell) {
                break;
            }
            let wins = board.threat(cell, board.turn()) == Threat::Five;
            line.push(cell);
            self.path.play(cell);
            next = if wins || line.len() >= 40 { None } else { self.expected_move() };
        }
        line.iter().for_each(|_| self.path.undo());
        line
    }

    fn expected_move(&mut self) -> Option<Cell> {
        let (key, board) = (self.key(), self.path.board());
        let five = |stone| board.making(stone, Threat::Five).next();
        five(board.turn())
            .or_else(|| five(board.turn().other()))
            .or_else(|| Some(quick_win(board)?.0))
            .or_else(|| self.transpositions.get(key)?.best())
    }
}

//! Iterative deepening. It can stop at any node and resume: the table brings it back quickly.

use super::node::Node;
use super::ordering::{History, quiet_moves};
use super::tuning::PLY;
use super::{MAX_PLY, Memory, Searcher, Tuning, WIN, is_decisive, quick_win};
use crate::engine::board::{Board, Cell, CellSet, Threat, cell_of};
use crate::engine::budget::Budget;
use crate::engine::eval::{Evaluator, Rated};
use crate::engine::random::{jitter, mix};
use crate::rules::Rule;

/// With no more empty points than this, nothing is pruned.
const EXHAUSTIVE_POINTS: usize = 30;
const MAX_DEPTH: i32 = 60;

#[derive(Clone, Copy)]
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

#[derive(Clone)]
pub struct RootMove {
    pub cell: Cell,
    pub score: i32,
    /// The expected play, from this move on. Empty until the move has been among the best.
    pub line: Vec<Cell>,
    gap: i32,
    nodes: u64,
}

pub struct Deepening {
    plan: Plan,
    evaluator: Evaluator,
    history: Box<History>,
    exhaustive: bool,
    /// Best first.
    moves: Vec<RootMove>,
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

/// Every legal move that is worth a look, and at least one if there is any.
fn root_cells(board: &mut Board, exhaustive: bool, lines: usize) -> Vec<Cell> {
    let us = board.turn();
    let urgent = if board.can_make(us, Threat::Five) {
        [board.making(us, Threat::Five); 2]
    } else if board.can_make(us.other(), Threat::Five) {
        [board.blocks(), board.making(us.other(), Threat::Five)]
    } else {
        let token_defences = board.making(us.other(), Threat::Unstoppable);
        [board.defences().map_or_else(CellSet::default, |cells| cells.union(&token_defences)); 2]
    };
    let opening = board.stone_count() == 0 && lines == 1 && !exhaustive;
    let centre = opening.then(|| cell_of(board.size().centre())).into_iter().collect();
    let choices =
        urgent.into_iter().chain([centre, quiet_moves(board, exhaustive), board.empty_cells()]);
    let mut legal =
        choices.map(|cells| cells.filter(|&cell| board.is_legal(cell)).collect::<Vec<_>>());
    legal.find(|cells| !cells.is_empty()).unwrap_or_default()
}

impl Deepening {
    pub fn new(board: &mut Board, mut evaluator: Evaluator, plan: Plan) -> Self {
        // Passing, which the search leaves out, could upset a proof under Renju.
        let exhaustive = board.empty_count() <= EXHAUSTIVE_POINTS && board.rule() != Rule::Renju;
        let cells = root_cells(board, exhaustive, plan.lines).into_iter();
        let mut rated: Vec<_> = cells.map(|cell| Rated { cell: cell as u16, rating: 0 }).collect();
        evaluator.rate(board, &mut rated);
        let (us, score) = (board.turn(), evaluator.value(board));
        let to_root_move = |rated: &Rated| {
            let cell = Cell::from(rated.cell);
            // The seed breaks ties, such as those between mirror images.
            let shake = jitter(mix(board.key_after(cell) ^ plan.seed), plan.noise + 2);
            let winning = i32::from(board.threat(cell, us) >= Threat::Unstoppable);
            let gap = shake - i32::from(rated.rating) - winning * WIN;
            RootMove { cell, score, line: Vec::new(), gap, nodes: 0 }
        };
        let mut moves: Vec<_> = rated.iter().map(to_root_move).collect();
        moves.sort_by_key(|root| root.gap);
        let least = moves.first().map_or(0, |root| root.gap);
        moves.iter_mut().for_each(|root| root.gap -= least);
        let has_five = board.can_make(us, Threat::Five);
        if has_five {
            moves.iter_mut().for_each(|root| (root.score, root.line) = (WIN - 1, vec![root.cell]));
        }
        Self {
            plan,
            evaluator,
            history: History::new(),
            exhaustive,
            finished: has_five || moves.is_empty(),
            moves,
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
        let mut searcher = Searcher {
            board,
            evaluator: &mut self.evaluator,
            memory,
            budget,
            history: &mut self.history,
            tuning: &tuning,
            exhaustive: self.exhaustive,
            noise: if self.exhaustive { 0 } else { noise },
            seed,
            salt: if self.exhaustive { mix(u64::MAX - 1) } else { 0 },
            root_depth: (self.depth + 1) * PLY,
            moves: Default::default(),
            estimates: [self.last_score; MAX_PLY as usize],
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
            self.line += usize::from(self.window.is_none());
        }
        self.moves[..self.line].sort_by_key(|root| -root.score);
        self.line = 0;
        self.depth += 1;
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
        let threatened = self.board.defences().is_some();
        while let Some(&RootMove { cell, gap, .. }) = moves.get(*next) {
            let alpha = if *next == 0 { window.alpha } else { window.alpha.max(moves[0].score) };
            let node =
                Node { alpha, beta: window.beta, depth: self.root_depth, ply: 0, cut: false };
            let (depth, before) = (node.depth - self.cost(cell, threatened), self.budget.nodes());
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
        while let Some(cell) =
            next.filter(|&cell| self.board.is_empty(cell) && self.board.is_legal(cell))
        {
            let wins = self.board.threat(cell, self.board.turn()) == Threat::Five;
            line.push(cell);
            self.board.play(cell);
            next = if wins || line.len() >= 40 { None } else { self.expected_move() };
        }
        line.iter().for_each(|_| self.board.undo());
        line
    }

    fn expected_move(&mut self) -> Option<Cell> {
        let us = self.board.turn();
        let five = |stone| self.board.making(stone, Threat::Five).next();
        five(us)
            .or_else(|| five(us.other()))
            .or_else(|| Some(quick_win(self.board)?.0))
            .or_else(|| self.memory.table.get(self.key())?.best())
    }
}

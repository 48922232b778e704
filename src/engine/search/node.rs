//! Principal-variation search below the root, as a series of steps that each may settle a node.

use super::node_cache::{NodeKind, Open};
use super::ordering::Move;
use super::transposition::{Bound, Entry, NodeResult};
use super::tuning::PLY;
use super::{MAX_PLY, Searcher, WIN, is_decisive, is_loss};
use crate::engine::board::{Cell, Threat};
use crate::engine::random::{jitter, mix};

#[derive(Clone, Copy)]
pub struct Node {
    pub alpha: i32,
    pub beta: i32,
    pub depth: i32,
    pub ply: i32,
    /// Whether a cut-off is expected here.
    pub cut: bool,
}

impl Node {
    fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    fn child(self, depth: i32) -> Self {
        let cut = !self.is_pv() && !self.cut;
        Self { alpha: -self.beta, beta: -self.alpha, depth, ply: self.ply + 1, cut }
    }

    /// A child that is only asked whether it beats alpha.
    fn probe(self, depth: i32, cut: bool) -> Self {
        Self { alpha: -self.alpha - 1, cut, ..self.child(depth) }
    }
}

/// 16 times the base-two logarithm, roughly, in integers.
fn log(value: i32) -> i32 {
    let whole = value.max(1).ilog2();
    16 * whole as i32 + ((value.max(1) << 4) >> whole) - 16
}

impl Searcher<'_> {
    /// The score for the side to move. It means nothing once the budget has stopped.
    pub(super) fn search(&mut self, mut node: Node) -> i32 {
        let ply = node.ply;
        if self.budget.tick() {
            return 0;
        }
        let open = &mut match self.node_kind() {
            NodeKind::Drawn => return 0,
            NodeKind::Won { plies } => return WIN - ply - i32::from(plies),
            NodeKind::Lost => return ply + 2 - WIN,
            NodeKind::Forced { block } => return self.answer_four(node, block.into()),
            NodeKind::SeveralBlocks => return self.choose_block(node),
            NodeKind::Open(open) => open,
        };
        // No line from here can beat a win that is already in hand.
        node.alpha = node.alpha.max(ply + 4 - WIN);
        node.beta = node.beta.min(WIN - ply - 3);
        if node.alpha >= node.beta {
            return node.alpha;
        }
        if node.depth <= 0 || ply >= MAX_PLY {
            return self.horizon(node, open);
        }

        let entry = self.transpositions.get(self.key());
        if let Some(score) = entry.and_then(|entry| table_cutoff(entry, node)) {
            return score;
        }
        let estimate = self.estimate(open, ply);
        self.estimates[ply as usize] = estimate;
        if !self.exhaustive
            && !node.is_pv()
            && let Some(score) = self.prune(node, open, estimate, entry)
        {
            return score;
        }
        if entry.is_none()
            && let Some((cell, score)) = self.win_by_fours(open, ply)
        {
            self.store(
                node,
                NodeResult { score, bound: Bound::Lower, best: Some(cell), depth: node.depth },
            );
            if score >= node.beta || !self.exhaustive {
                return score;
            }
        }
        // With no move remembered the ordering is poor: a shallower search finds one cheaply.
        let first = entry.and_then(Entry::best);
        if !self.exhaustive && node.depth >= 4 * PLY && first.is_none() {
            node.depth -= self.tuning.reduce_unknown;
        }
        let result = self.try_moves(node, open, first);
        let score = result.score;
        self.store(node, result);
        score
    }

    /// Pruned and exhaustive searches must not trust each other's results, nor two evaluations
    /// each other's.
    pub(super) fn key(&self) -> u64 {
        self.path.key() ^ self.salt
    }

    fn store(&mut self, node: Node, result: NodeResult) {
        if !self.budget.is_stopped() {
            self.transpositions.store(self.key(), node.ply, result);
        }
    }

    /// The evaluation's errors differ from move to move, so a mean with the last one has less.
    fn estimate(&self, open: &Open, ply: i32) -> i32 {
        let (own, inherited) = (i32::from(open.estimate), self.inherited_estimate(ply));
        let value = own + (inherited - own) * self.tuning.smoothing / 256;
        if self.noise == 0 {
            return value;
        }
        value + jitter(mix(self.path.key() ^ self.seed), self.noise)
    }

    /// The estimate of the position before, for the side that is now to move.
    fn inherited_estimate(&self, ply: i32) -> i32 {
        self.estimates.get(ply as usize - 1).map_or(0, |before| -before)
    }

    /// A four leaves no choice, so its answer costs no depth.
    fn answer_four(&mut self, node: Node, block: Cell) -> i32 {
        if node.ply < MAX_PLY {
            self.estimates[node.ply as usize] = self.inherited_estimate(node.ply);
        }
        self.path.play(block);
        let score = -self.search(node.child(node.depth));
        self.path.undo();
        score
    }

    fn choose_block(&mut self, mut node: Node) -> i32 {
        let mut best = node.ply + 2 - WIN;
        for block in self.path.board().blocks() {
            if best < node.beta {
                best = best.max(self.answer_four(node, block));
                node.alpha = node.alpha.max(best);
            }
        }
        best
    }

    /// At the horizon the estimate stands, unless continuous fours win.
    fn horizon(&mut self, node: Node, open: &mut Open) -> i32 {
        let estimate = self.estimate(open, node.ply);
        if estimate >= node.beta {
            return estimate;
        }
        self.score_by_fours(open, node.ply).unwrap_or(estimate)
    }

    /// Trusts an estimate that is far outside the window, the further the deeper the search.
    fn prune(
        &mut self,
        node: Node,
        open: &mut Open,
        estimate: i32,
        entry: Option<Entry>,
    ) -> Option<i32> {
        let tuning = self.tuning;
        if is_decisive(node.beta) {
            return None;
        }
        let improving = node.ply >= 2 && estimate > self.estimates[node.ply as usize - 2];
        let estimate = entry.map_or(estimate, |entry| match (entry.bound, entry.score(node.ply)) {
            (Bound::Lower, score) => score.max(estimate),
            (Bound::Upper, score) => score.min(estimate),
            (Bound::Exact, score) => score,
        });
        let margin = tuning.futility_base
            + tuning.futility * node.depth / PLY
            + tuning.futility_threatened * i32::from(open.threatened)
            - tuning.futility_improving * i32::from(improving);
        if estimate - margin.max(0) >= node.beta {
            return Some((estimate + node.beta) / 2);
        }
        if estimate + tuning.razor_base + tuning.razor * node.depth / PLY <= node.alpha {
            return Some(self.score_by_fours(open, node.ply).unwrap_or(estimate));
        }
        None
    }

    /// `first` is the move that the table remembers.
    fn try_moves(&mut self, node: Node, open: &mut Open, first: Option<Cell>) -> NodeResult {
        let start = self.moves.len();
        let mut result = self.try_each(node, open, first);
        self.moves.pop_from(start);
        if result.score == -WIN {
            // No move: the threat wins, or there is nothing left to play for.
            result.score = if open.threatened { node.ply + 4 - WIN } else { 0 };
        } else if result.bound == Bound::Lower {
            result.score = self.tempered(node, result.score);
        }
        result
    }

    /// One shallow line that is far above beta is apt to flatter the position.
    fn tempered(&self, node: Node, score: i32) -> i32 {
        if self.exhaustive || is_decisive(score) || is_decisive(node.beta) {
            return score;
        }
        let blend = self.tuning.blend;
        score - (score - node.beta) * blend / (node.depth + 2 * PLY).max(blend)
    }

    fn try_each(&mut self, mut node: Node, open: &mut Open, first: Option<Cell>) -> NodeResult {
        let (tuning, start) = (self.tuning, self.moves.len());
        let top_rating = self.push_favourites(open, first);
        let max_moves = tuning.moves_base + tuning.moves * node.depth / (16 * PLY);
        let max_gap = tuning.gap_base + tuning.gap * node.depth / PLY;
        let mut result =
            NodeResult { score: -WIN, bound: Bound::Upper, best: None, depth: node.depth };
        let mut tried = 0;
        for place in start.. {
            // Unlikely moves are left out, but only once some move is known not to lose.
            let may_stop = !self.exhaustive && !is_loss(result.score);
            if place == self.moves.len() || (may_stop && tried >= max_moves) {
                break;
            }
            let next = self.pick_move(place..self.moves.len());
            let (cell, gap) = (next.cell(), (top_rating - i32::from(next.rating)).max(0));
            if may_stop && gap > max_gap {
                break;
            }
            if next.is_the_rest() {
                self.push_the_rest(start);
                continue;
            }
            let depth = node.depth - self.cost(next, open.threatened);
            let score = self.try_move(node, cell, depth, tried, gap);
            tried += 1;
            if self.budget.is_stopped() {
                break;
            }
            result.score = result.score.max(score);
            if score > node.alpha {
                (result.best, result.bound, node.alpha) = (Some(cell), Bound::Exact, score);
            }
            if score >= node.beta {
                result.bound = Bound::Lower;
                self.reward(start..place + 1, node.depth);
                break;
            }
        }
        result
    }

    /// Forced play is searched deeper, as it has few branches.
    pub(super) fn cost(&self, next: Move, threatened: bool) -> i32 {
        match next {
            _ if self.exhaustive => PLY,
            _ if next.makes(Threat::Four) => self.tuning.cost_four,
            _ if threatened => self.tuning.cost_defence,
            _ if next.makes(Threat::Three) => self.tuning.cost_three,
            _ => PLY,
        }
    }

    /// The first move gets a full search. A later one must first beat alpha in a reduced one.
    pub(super) fn try_move(
        &mut self,
        node: Node,
        cell: Cell,
        depth: i32,
        tried: i32,
        gap: i32,
    ) -> i32 {
        self.path.play(cell);
        let mut score = node.alpha + 1;
        if tried > 0 {
            let reduced = (depth - self.reduction(node, tried, gap)).max(depth.min(1));
            if reduced < depth {
                score = -self.search(node.probe(reduced, true));
            }
            if score > node.alpha {
                score = -self.search(node.probe(depth, !node.cut));
            }
        }
        if tried == 0 || (score > node.alpha && score < node.beta) {
            score = -self.search(node.child(depth));
        }
        self.path.undo();
        score
    }

    fn reduction(&self, node: Node, tried: i32, gap: i32) -> i32 {
        if self.exhaustive {
            return 0;
        }
        let tuning = self.tuning;
        tuning.reduce_late * log(node.depth / PLY) * log(tried + 1) / 512
            + tuning.reduce_gap * gap.min(2048) / 256
            + tuning.reduce_cut * i32::from(node.cut)
            - tuning.reduce_pv * i32::from(node.is_pv())
    }
}

/// An earlier result that settles the node. A win or loss holds at any depth.
fn table_cutoff(entry: Entry, node: Node) -> Option<i32> {
    let score = entry.score(node.ply);
    let (at_least, at_most) = (entry.bound != Bound::Upper, entry.bound != Bound::Lower);
    let deep_enough = entry.depth() >= node.depth && !node.is_pv();
    let high = at_least && score >= node.beta && (deep_enough || is_loss(-score));
    let low = at_most && score <= node.alpha && (deep_enough || is_loss(score));
    (high || low).then_some(score)
}

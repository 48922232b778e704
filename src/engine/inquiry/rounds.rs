//! Every defence: all moves are judged, in rounds that give those still open more and more nodes.

use std::cell::RefCell;

use serde::Serialize;

use super::judge::Batch;
use super::{Defence, DefenceVerdict, after_pass};
use crate::board::Point;
use crate::engine::subtasks::Subtasks;
use crate::engine::task::{Advisor, Anytime, Effort};
use crate::engine::{Clock, Limits, Question, SolveResult, Verdict};
use crate::rules::{Position, Twins};

/// Every move gets this many nodes at first, and those still open get more in each round.
const FIRST_ROUND_NODES: u64 = 4_000;
const ROUND_GROWTH: u64 = 6;
/// What a move that holds against threes and fours gets, to look for a hidden threat.
const HIDDEN_THREAT_NODES: u64 = 100_000;
/// Moves are judged in subtasks of about this many nodes, and so many are planned ahead.
const BATCH_NODES: u64 = 50_000;
const BATCHES_AHEAD: usize = 16;

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Defences {
    /// The opponent's win, were the side to move to pass.
    pub threat: SolveResult,
    /// Every legal move.
    pub moves: Vec<Defence>,
    /// The share of the moves that are settled.
    pub progress: f32,
}

/// Settles every legal move of a position whose game is not over.
pub fn defences(
    clock: Clock,
    position: &Position,
    question: Question,
    limits: Limits,
) -> Anytime<Defences> {
    let moves = position.legal_moves().map(|point| Defence::new(point, DefenceVerdict::Unknown));
    let unknown = Defences { moves: moves.collect(), ..Defences::default() };
    let position = position.clone();
    let subtasks = Subtasks::new::<Batch>(clock, position.clone());
    Anytime::with_subtasks(
        clock,
        limits,
        unknown,
        subtasks,
        async move |advisor, subtasks, so_far| {
            let rounds =
                Rounds { advisor, subtasks, twins: Twins::exact(position.board()), so_far };
            let plain = Question { hidden_threats: false, ..question };
            let mut nodes = FIRST_ROUND_NODES;
            while !advisor.is_spent() && !so_far.borrow().is_settled() {
                if so_far.borrow().threat.verdict == Verdict::Unknown {
                    let effort = Effort::share(1.0).at_most(nodes.saturating_mul(ROUND_GROWTH));
                    let threat = advisor.solve(&after_pass(&position), plain, effort).await;
                    so_far.borrow_mut().threat = threat.into();
                }
                rounds.revise(DefenceVerdict::Unknown, plain, nodes).await;
                nodes = nodes.saturating_mul(ROUND_GROWTH);
            }
            if question.hidden_threats && so_far.borrow().threat.verdict == Verdict::Win {
                rounds.revise(DefenceVerdict::Holds, question, HIDDEN_THREAT_NODES).await;
            }
        },
    )
}

struct Rounds<'a> {
    advisor: &'a Advisor,
    subtasks: &'a Subtasks,
    twins: Twins,
    so_far: &'a RefCell<Defences>,
}

impl Rounds<'_> {
    /// Judges again, with so many nodes each, the moves that have this verdict.
    async fn revise(&self, verdict: DefenceVerdict, question: Question, nodes: u64) {
        let Self { advisor, subtasks, twins, so_far } = self;
        let is_due =
            |known: &&Defence| known.verdict == verdict && twins.leader(known.point) == known.point;
        let due: Vec<_> =
            so_far.borrow().moves.iter().filter(is_due).map(|due| due.point).collect();
        let batches: Vec<_> = due.chunks(BATCH_NODES.div_ceil(nodes) as usize).collect();
        let subtask = |points: &&[Point]| {
            let limits = Limits::nodes(nodes.saturating_mul(points.len() as u64));
            (Batch { points: points.to_vec(), question, nodes }, limits)
        };
        for next in (0..batches.len()).take_while(|_| !advisor.is_spent()) {
            let upcoming = batches[next..].iter().take(BATCHES_AHEAD).map(subtask);
            for found in subtasks.first(advisor, upcoming).await {
                so_far.borrow_mut().learn(&found, twins);
            }
        }
    }
}

impl Defences {
    fn open_moves(&self) -> usize {
        self.moves.iter().filter(|defence| defence.verdict == DefenceVerdict::Unknown).count()
    }

    fn is_settled(&self) -> bool {
        self.threat.verdict != Verdict::Unknown && self.open_moves() == 0
    }

    /// Takes what was found about a move for its twins as well.
    fn learn(&mut self, found: &Defence, twins: &Twins) {
        for defence in &mut self.moves {
            let point = defence.point;
            if twins.leader(point) == found.point {
                let line = twins.carry(&found.line, found.point, point);
                *defence = Defence { point, line, ..*found };
            }
        }
        self.progress = 1.0 - self.open_moves() as f32 / self.moves.len() as f32;
    }
}

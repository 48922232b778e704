//! One step of a proof: the winning move, and the answer to each defence.

use serde::Serialize;

use super::{Defence, after, after_pass, faces_four, legal_points};
use crate::engine::task::{Anytime, Effort};
use crate::engine::{Clock, Limits, Question, SolveResult, sort_by_key};
use crate::rules::Position;

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ProofStep {
    /// Its line begins with the attacker's move.
    pub solution: SolveResult,
    /// The replies to that move that put up a fight, the longest first. Others ignore its threat.
    pub defences: Vec<Defence>,
}

/// The winning move in a position whose game is not over, and the answer to each defence.
pub fn proof_step(
    clock: Clock,
    position: &Position,
    question: Question,
    limits: Limits,
) -> Anytime<ProofStep> {
    let position = position.clone();
    Anytime::new(clock, limits, ProofStep::default(), async move |advisor, so_far| {
        let all = Effort::share(1.0);
        let solution = advisor.solve(&position, question, all).await;
        so_far.borrow_mut().solution = solution.clone().into();
        let Some(next) = solution.line.first().and_then(|&point| after(&position, point)) else {
            return;
        };
        let rest = Question { max_moves: Some(solution.moves - 1), ..question };
        let board = advisor.board(&next).await;
        let forced = if faces_four(&board) { Some(board.blocks()) } else { board.defences() };
        // After a hidden threat any move is possible. Those that do no more than a pass are left out.
        let if_ignored = match forced {
            Some(_) => None,
            None => advisor.solve(&after_pass(&next), rest, all).await.win_in(),
        };
        for point in legal_points(&next, forced.unwrap_or_else(|| board.empty_cells())) {
            let Some(defended) = after(&next, point) else { continue };
            let defence = Defence::against(point, advisor.solve(&defended, rest, all).await);
            if defence.win_in.is_none() || defence.win_in > if_ignored {
                let defences = &mut so_far.borrow_mut().defences;
                defences.push(defence);
                sort_by_key(defences, |defence| -i32::from(defence.win_in.unwrap_or(u8::MAX)));
            }
        }
    })
}

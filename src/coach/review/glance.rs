//! A quick look at one position.

use crate::coach::defence::is_lost;
use crate::engine::search::WIN;
use crate::engine::task::{Advisor, Effort, Win};
use crate::engine::{Proven, Question, Verdict};
use crate::rules::Position;

/// Each question takes this much of what is left. The rest is for proving a win that was seen.
const QUESTION: Effort = Effort::share(0.3);

#[derive(Default)]
pub struct Glance {
    /// For the side to move.
    pub score: i32,
    pub win: Option<Win>,
    /// Whether the solver ran out of time, so that a win may have been overlooked.
    pub unsettled: bool,
}

/// If the position was `attacked` from a won one, the first question is whether it is still lost.
pub async fn glance(advisor: &Advisor, position: &Position, attacked: bool) -> Glance {
    let defending = Question { defending: true, ..Question::default() };
    if attacked && advisor.solve(position, defending, QUESTION).await.verdict == Verdict::Win {
        return Glance { score: -WIN, ..Glance::default() };
    }
    let solution = advisor.solve(position, Question::default(), QUESTION).await;
    let unsettled = solution.verdict == Verdict::Unknown;
    if let Some(win) = Win::of(solution) {
        return Glance { score: WIN, win: Some(win), unsettled };
    }
    let Some(best) = advisor.search(position, 1, QUESTION).await.pop() else {
        return Glance { unsettled, ..Glance::default() };
    };
    let win = match (best.proven, best.win_in) {
        (Some(Proven::Win), Some(moves)) => Some(Win { moves, line: best.line }),
        _ if is_lost(-best.score) => seek_win(advisor, position).await,
        _ => None,
    };
    Glance { score: best.score, win, unsettled }
}

/// Gives the solver all that is left.
pub async fn seek_win(advisor: &Advisor, position: &Position) -> Option<Win> {
    Win::of(advisor.solve(position, Question::default(), Effort::share(1.0)).await)
}

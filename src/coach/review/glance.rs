//! A quick look at one position.

use crate::coach::defence::is_lost;
use crate::engine::search::WIN;
use crate::engine::task::{Advisor, Effort, Win};
use crate::engine::{Proven, Question, Verdict};
use crate::rules::Position;

/// Each question takes this much of what is left. The rest is for proving a win that was seen.
const QUESTION: Effort = Effort::share(0.3);

/// A score for the side to move, and its win if one is proven. If it was `attacked` from a won
/// position, the first question is whether it is still lost.
pub async fn glance(advisor: &Advisor, position: &Position, attacked: bool) -> (i32, Option<Win>) {
    let defending = Question { defending: true, ..Question::default() };
    if attacked && advisor.solve(position, defending, QUESTION).await.verdict == Verdict::Win {
        return (-WIN, None);
    }
    if let Some(win) = Win::of(advisor.solve(position, Question::default(), QUESTION).await) {
        return (WIN, Some(win));
    }
    let Some(best) = advisor.search(position, 1, QUESTION).await.pop() else { return (0, None) };
    let win = match (best.proven, best.win_in) {
        (Some(Proven::Win), Some(moves)) => Some(Win { moves, line: best.line }),
        _ if is_lost(-best.score) => {
            Win::of(advisor.solve(position, Question::default(), Effort::share(1.0)).await)
        }
        _ => None,
    };
    (best.score, win)
}

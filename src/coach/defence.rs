//! Finds the moves that hold. The search proposes them and the solver checks them: the search can
//! overlook a long forcing win, and the solver takes a mere delay for a defence.

use super::task::{Advisor, Effort};
use super::threats::{after, makes_four, passed};
use crate::board::Point;
use crate::engine::search::is_decisive;
use crate::engine::{Choice, Question, Verdict};
use crate::rules::Position;

const CANDIDATES: usize = 6;
/// A defence is not offered if its winning chance is this much less than another's.
const MARGIN: f64 = 0.2;
/// What is spent on finding that a defence loses after all, to a quiet move. Such a search seldom
/// runs out of moves to try, so it needs a limit of its own.
const HIDDEN_THREAT_NODES: u64 = 150_000;

/// Whether the search has seen a loss for the side that has this score.
pub const fn is_lost(score: i32) -> bool {
    score < 0 && is_decisive(score)
}

pub struct Defence {
    /// The move, or some fours with their blocks and then the move.
    pub line: Vec<Point>,
    /// The search's score for the defender.
    pub score: i32,
}

pub struct Defences {
    /// Plain moves before fours, and otherwise best first. Empty if the position seems lost.
    pub holding: Vec<Defence>,
    /// Whether each of them is proven to leave the opponent no win by threes and fours.
    pub proven: bool,
    /// The search's own choice, which in a lost position resists the longest.
    pub best: Option<Choice>,
}

impl Defences {
    pub fn points(&self) -> Vec<Point> {
        self.holding.iter().map(|defence| defence.line[0]).collect()
    }
}

/// Up to `wanted` defences for the side to move. Each proof gets `proving`.
pub async fn defences(
    advisor: &Advisor,
    position: &Position,
    wanted: usize,
    searching: Effort,
    proving: Effort,
) -> Defences {
    let choices = advisor.search(position, CANDIDATES, searching).await;
    let board = advisor.board(position).await;
    let (mut proven, mut likely) = (Vec::new(), Vec::new());
    let mut standard = None;
    for fours in [false, true] {
        if !proven.is_empty() {
            break;
        }
        for choice in choices.iter().filter(|choice| makes_four(&board, choice.point) == fours) {
            let outclassed = standard.is_some_and(|best| choice.chance() < best - MARGIN);
            if is_lost(choice.score) || outclassed || proven.len() == wanted {
                break;
            }
            let (line, verdict) = test(advisor, position, &choice.line, proving).await;
            let list = match verdict {
                Verdict::Win => continue,
                Verdict::NoForcingWin => &mut proven,
                Verdict::Unknown => &mut likely,
            };
            list.push(Defence { line, score: choice.score });
            standard = standard.or(Some(choice.chance()));
        }
    }
    likely.truncate(wanted);
    let is_proven = !proven.is_empty();
    let holding = if is_proven { proven } else { likely };
    Defences { holding, proven: is_proven, best: choices.into_iter().next() }
}

/// Follows a line past the defender's fours, which only put the question off, and asks whether the
/// opponent then wins. Gives the moves that it followed.
async fn test(
    advisor: &Advisor,
    position: &Position,
    line: &[Point],
    effort: Effort,
) -> (Vec<Point>, Verdict) {
    let (mut position, mut length) = (position.clone(), 0);
    let mut complete = false;
    for (index, &point) in line.iter().enumerate() {
        let ours = index % 2 == 0;
        complete = ours && !makes_four(&advisor.board(&position).await, point);
        length += 1;
        match after(&position, point) {
            Some(next) => position = next,
            None => {
                let verdict = if ours { Verdict::NoForcingWin } else { Verdict::Unknown };
                return (line[..length].to_vec(), verdict);
            }
        }
        if complete {
            break;
        }
    }
    if length % 2 == 0 {
        position = passed(&position);
    }
    let verdict = match advisor.solve(&position, Question::default(), effort).await.verdict {
        // The line stopped short: at a four yet to be blocked, or with a move still to come.
        Verdict::NoForcingWin if !complete && length % 2 == 1 => Verdict::Unknown,
        Verdict::Win if length % 2 == 0 => Verdict::Unknown,
        Verdict::NoForcingWin => {
            let effort = effort.at_most(HIDDEN_THREAT_NODES);
            let hidden = advisor.solve(&position, Question::ANY_WIN, effort).await.verdict;
            if hidden == Verdict::Win && complete { hidden } else { Verdict::NoForcingWin }
        }
        verdict => verdict,
    };
    (line[..length].to_vec(), verdict)
}

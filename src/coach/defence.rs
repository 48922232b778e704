//! Finds the moves that hold. The search proposes them and the solver checks them: the search can
//! overlook a long forcing win, and the solver takes a mere delay for a defence.

use super::threats::{after, makes_four, with_turn};
use crate::board::Point;
use crate::engine::eval::chance;
use crate::engine::search::is_decisive;
use crate::engine::task::{Advisor, Effort};
use crate::engine::{Candidate, Question, Verdict};
use crate::rules::Position;

const CANDIDATES: usize = 6;
/// A defence is not offered if its winning chance is this much less than another's.
const MARGIN: f64 = 0.2;
/// With less winning chance than this, a defence often loses to a string of quiet moves, which
/// the solver cannot see.
const SAFE_CHANCE: f64 = 0.45;
/// What is spent on that chance again, for one defence alone. The search that proposes several
/// can be far out on each.
const SECOND_OPINION_NODES: u64 = 60_000;
/// What is spent on finding that a defence loses after all, to a quiet move. Such a search can
/// go on for very long, so it needs a limit of its own.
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
    /// The search's whole line, from the move on.
    pub expected: Vec<Point>,
    footing: Footing,
}

/// How safe a defence is from a win that needs quiet moves.
enum Footing {
    /// It ends the game.
    Final,
    /// The solver ran out of quiet threats to try in this position, where the opponent is to move.
    Searched(Position),
    Doubtful,
}

impl Defence {
    async fn is_beyond_doubt(&self, advisor: &Advisor, effort: Effort) -> bool {
        match &self.footing {
            Footing::Final => true,
            Footing::Searched(position) if chance(self.score) >= SAFE_CHANCE => {
                !looks_dangerous(advisor, position, effort).await
            }
            _ => false,
        }
    }
}

pub struct Defences {
    /// Plain moves before fours, and otherwise best first. Empty if the position seems lost.
    pub holding: Vec<Defence>,
    /// Whether each of them is proven to leave the opponent no win by threes and fours.
    pub proven: bool,
    /// The search's own choice, which in a lost position resists the longest.
    pub best: Option<Candidate>,
}

impl Defences {
    /// Drops the doubtful defences, or if all are, the claim to be proven. It searches each one
    /// again, which only a review needs.
    pub async fn beyond_doubt(mut self, advisor: &Advisor, effort: Effort) -> Self {
        if !self.proven {
            return self;
        }
        let (mut sure, mut doubtful) = (Vec::new(), Vec::new());
        for defence in self.holding {
            let is_sure = defence.is_beyond_doubt(advisor, effort).await;
            if is_sure { &mut sure } else { &mut doubtful }.push(defence);
        }
        self.proven = !sure.is_empty();
        self.holding = if self.proven { sure } else { doubtful };
        self
    }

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
            let (defence, verdict) = test(advisor, position, choice, proving).await;
            let list = match verdict {
                Verdict::Win => continue,
                Verdict::NoForcingWin => &mut proven,
                Verdict::Unknown => &mut likely,
            };
            list.push(defence);
            standard = standard.or(Some(choice.chance()));
        }
    }
    likely.truncate(wanted);
    let is_proven = !proven.is_empty();
    let holding = if is_proven { proven } else { likely };
    Defences { holding, proven: is_proven, best: choices.into_iter().next() }
}

/// Follows a choice's line past the defender's fours, which only put the question off, and asks
/// whether the opponent then wins.
async fn test(
    advisor: &Advisor,
    position: &Position,
    choice: &Candidate,
    effort: Effort,
) -> (Defence, Verdict) {
    let (score, expected) = (choice.score, choice.line.clone());
    let mut defence = Defence { line: Vec::new(), score, expected, footing: Footing::Doubtful };
    let (mut now, mut complete) = (position.clone(), false);
    for &point in &choice.line {
        let ours = now.turn() == position.turn();
        complete = ours && !makes_four(&advisor.board(&now).await, point);
        defence.line.push(point);
        let Some(next) = after(&now, point) else {
            defence.footing = Footing::Final;
            return (defence, if ours { Verdict::NoForcingWin } else { Verdict::Unknown });
        };
        now = next;
        if complete {
            break;
        }
    }
    // The line may stop short: with a move still to come, or at a four that is yet to be blocked.
    let move_to_come = now.turn() == position.turn();
    let now = with_turn(&now, position.turn().other());
    let mut verdict = advisor.solve(&now, Question::default(), effort).await.verdict;
    if verdict == Verdict::NoForcingWin {
        let hidden =
            advisor.solve(&now, Question::ANY_WIN, effort.at_most(HIDDEN_THREAT_NODES)).await;
        if hidden.verdict == Verdict::Win {
            verdict = Verdict::Win;
        } else if hidden.exhausted {
            defence.footing = Footing::Searched(now);
        }
    }
    let stands = complete || move_to_come == (verdict == Verdict::NoForcingWin);
    (defence, if stands { verdict } else { Verdict::Unknown })
}

/// Whether the search leaves the side that has just moved less than a safe chance.
async fn looks_dangerous(advisor: &Advisor, position: &Position, effort: Effort) -> bool {
    let replies = advisor.search(position, 1, effort.at_most(SECOND_OPINION_NODES)).await;
    replies.first().is_some_and(|reply| 1.0 - reply.chance() < SAFE_CHANCE)
}

//! Judges an answer to a puzzle by playing against it. No answer is stored, so any that works
//! is accepted.

use super::defence::{defences, is_lost};
use super::threats::{after, fork, makes_four, passed};
use crate::advice::{Assignment, Goal, Judgement, Ruling, Trap};
use crate::board::Point;
use crate::engine::board::{Threat, point_of};
use crate::engine::task::{Advisor, Effort, Win};
use crate::engine::{Candidate, Proven, Question, Verdict};
use crate::rules::{Outcome, Position};

/// A move that keeps all but this much of the best move's winning chance is as good.
const MARGIN: f64 = 0.1;
/// How much of an estimated line is worth showing.
pub(super) const ESTIMATED_LINE: usize = 5;

impl Judgement {
    fn won(ruling: Ruling, Win { moves, line }: Win) -> Self {
        Self { moves: Some(moves), ..Self::new(ruling, true, line) }
    }
}

/// Judges a legal move by the side to move.
pub async fn judge(
    advisor: &Advisor,
    position: &Position,
    point: Point,
    assignment: Assignment,
) -> Judgement {
    let mut next = position.clone();
    let judgement = match (next.play(point), assignment.goal) {
        (Ok(None), Goal::Win) => attempt_to_win(advisor, position, point, &next, assignment).await,
        (Ok(None), Goal::Defend) => defence(advisor, &next).await,
        (Ok(None), Goal::Improve) => improvement(advisor, position, point, &next).await,
        (Ok(Some(Outcome::Draw)), Goal::Win) => Judgement::new(Ruling::Escapes, true, Vec::new()),
        (Ok(Some(_)), _) => Judgement::new(Ruling::Solved, true, Vec::new()),
        (Err(_), _) => Judgement::new(Ruling::Unknown, false, Vec::new()),
    };
    Judgement { trap: Trap::of(&next, &judgement.line), ..judgement }
}

/// Holds a move against the win that is known, and the idea that is taught.
async fn attempt_to_win(
    advisor: &Advisor,
    position: &Position,
    point: Point,
    next: &Position,
    Assignment { within, strict, fork: taught, .. }: Assignment,
) -> Judgement {
    let board = advisor.board(position).await;
    let missed_five = board.can_make(position.turn(), Threat::Five);
    let pace = match within {
        Some(0 | 1) => Verdict::NoForcingWin,
        Some(moves) => {
            let max_moves = Some(moves - 1);
            let question = Question { defending: true, max_moves, ..Question::default() };
            let solution = advisor.solve(next, question, Effort::share(0.3)).await;
            let verdict = solution.verdict;
            if let Some(win) = Win::of(solution) {
                if taught.is_some() && taught != fork(&board, point) {
                    return Judgement::new(Ruling::OtherIdea, true, Vec::new());
                }
                let win = longest_resistance(advisor, next, win).await;
                return Judgement::won(Ruling::GoesOn, win);
            }
            verdict
        }
        None => Verdict::Unknown,
    };
    let is_slower = pace == Verdict::NoForcingWin;
    let judgement = attack(advisor, next).await;
    let turned_down = is_slower && (strict || missed_five);
    let judgement = match judgement.ruling {
        Ruling::GoesOn | Ruling::Unknown if turned_down => {
            Judgement::new(Ruling::Slower, judgement.proven, Vec::new())
        }
        Ruling::GoesOn => Judgement { detour: is_slower, ..judgement },
        _ => judgement,
    };
    Judgement { missed_five, ..judgement }
}

/// The defender is to move.
async fn attack(advisor: &Advisor, position: &Position) -> Judgement {
    let defending = Question { defending: true, ..Question::default() };
    let solution = advisor.solve(position, defending, Effort::share(0.4)).await;
    let timed_out = solution.verdict == Verdict::Unknown;
    if let Some(win) = Win::of(solution) {
        return Judgement::won(Ruling::GoesOn, longest_resistance(advisor, position, win).await);
    }
    let quickly = Effort::share(0.2).at_most(30_000);
    if let Some(win) = Win::of(advisor.solve(position, Question::default(), quickly).await) {
        return Judgement::won(Ruling::Loses, win);
    }

    let searching = Effort::share(0.3).at_most(200_000);
    let found = defences(advisor, position, 1, searching, Effort::share(0.4)).await;
    match (found.holding.into_iter().next(), found.best) {
        (Some(defence), _) if found.proven => Judgement::new(Ruling::Escapes, true, defence.line),
        // A win that needs a quiet move is beyond the solver, so it is settled on the board.
        (None, Some(best)) if is_lost(best.score) || !timed_out => {
            Judgement::new(Ruling::GoesOn, best.proven == Some(Proven::Loss), vec![best.point])
        }
        _ => Judgement::new(Ruling::Unknown, false, Vec::new()),
    }
}

/// A proof only bounds each defence's length, so each is measured on its own.
async fn longest_resistance(advisor: &Advisor, position: &Position, proof: Win) -> Win {
    let board = advisor.board(position).await;
    let facing_four = board.can_make(position.turn().other(), Threat::Five);
    let replies = if facing_four { board.blocks() } else { board.defences().unwrap_or_default() };
    let question = Question { max_moves: Some(proof.moves), ..Question::default() };
    let mut longest: Option<((u8, bool), Win)> = None;
    for reply in replies.map(point_of) {
        let Some(next) = after(position, reply) else { continue };
        let Some(mut win) = Win::of(advisor.solve(&next, question, Effort::share(0.2)).await)
        else {
            return proof;
        };
        let rank = (win.moves, !makes_four(&board, reply));
        if longest.as_ref().is_none_or(|(best, _)| rank > *best) {
            win.line.insert(0, reply);
            longest = Some((rank, win));
        }
    }
    longest.map_or(proof, |(_, win)| win)
}

/// The attacker is to move.
async fn defence(advisor: &Advisor, position: &Position) -> Judgement {
    let solution = advisor.solve(position, Question::default(), Effort::share(0.6)).await;
    let mut verdict = solution.verdict;
    if let Some(win) = Win::of(solution) {
        return Judgement::won(Ruling::Loses, win);
    }
    // A four gains time, but the threat may still stand once it is blocked.
    let board = advisor.board(position).await;
    let mut blocks = board.blocks().map(point_of);
    if let Some((block, next)) = blocks.find_map(|block| Some((block, after(position, block)?))) {
        verdict =
            advisor.solve(&passed(&next), Question::default(), Effort::share(0.6)).await.verdict;
        if verdict == Verdict::Win {
            return Judgement::new(Ruling::GoesOn, true, vec![block]);
        }
    }
    if verdict == Verdict::NoForcingWin {
        return Judgement::new(Ruling::Solved, true, Vec::new());
    }
    let choices = advisor.search(position, 1, Effort::share(1.0).at_most(300_000)).await;
    let searched = |choice: &Candidate| choice.line.len() > 1 && !is_lost(-choice.score);
    let ruling =
        if choices.first().is_some_and(searched) { Ruling::Solved } else { Ruling::Unknown };
    Judgement::new(ruling, false, Vec::new())
}

async fn improvement(
    advisor: &Advisor,
    position: &Position,
    point: Point,
    next: &Position,
) -> Judgement {
    let effort = Effort::share(0.4).at_most(400_000);
    let best = advisor.search(position, 1, effort).await.into_iter().next();
    let Some(best) = best.filter(|best| best.point != point) else {
        return Judgement::new(Ruling::Solved, false, Vec::new());
    };
    let quickly = Effort::share(0.3).at_most(100_000);
    if let Some(win) = Win::of(advisor.solve(next, Question::default(), quickly).await) {
        return Judgement::won(Ruling::Loses, win);
    }
    match advisor.search(next, 1, effort).await.into_iter().next() {
        Some(mut reply) if 1.0 - reply.chance() < best.chance() - MARGIN => {
            reply.line.truncate(ESTIMATED_LINE);
            Judgement::new(Ruling::Inferior, false, reply.line)
        }
        _ => Judgement::new(Ruling::Solved, false, Vec::new()),
    }
}

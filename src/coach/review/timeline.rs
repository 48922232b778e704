//! A game's positions, what is known of each, and which moves deserve a closer look.

use super::Kind;
use crate::board::{Point, Stone};
use crate::coach::defence::is_lost;
use crate::coach::threats::{after, passed, with_turn};
use crate::engine::eval::chance;
use crate::engine::search::WIN;
use crate::engine::task::{Advisor, Effort, Win};
use crate::engine::{Proven, Question, Verdict};
use crate::game::Game;
use crate::rules::{Outcome, Position};

/// The fall in winning chance that makes a move a suspect.
const SUSPICIOUS_FALL: f64 = 0.2;

/// Whether a score fell by this much winning chance, or lost most of the little that was left.
pub fn falls(before: i32, after: i32, by: f64) -> bool {
    let (before, after) = (chance(before), chance(after));
    before - after >= by || (before >= 0.08 && after < before / 4.0)
}

/// A position of the game, and the move that was played in it.
pub struct Turn {
    pub position: Position,
    step: usize,
    /// `None` for a pass, and at the end.
    pub played: Option<Point>,
    /// Whether the move may yet be blamed. An opening's stones are meant to be even, not good, and
    /// set-up stones break the chain of cause.
    open: bool,
    /// For the side to move.
    pub score: i32,
    pub win: Option<Win>,
}

pub struct Timeline {
    pub turns: Vec<Turn>,
    scanned: usize,
    outcome: Option<Outcome>,
    /// Whether the last move was a foul.
    fouled: bool,
}

impl Timeline {
    pub fn of(game: &Game) -> Self {
        let turn = |position, step, played, open| Turn {
            position,
            step,
            played,
            open,
            score: 0,
            win: None,
        };
        let (outcome, fouled) = (game.outcome().cloned(), game.losing_foul().is_some());
        let mut turns = vec![turn(game.position().clone(), game.depth(), None, false)];
        let mut game = game.clone();
        loop {
            let step = game.tree().step(game.node());
            if !game.back() {
                break;
            }
            let Some(mover) = step.stone() else { continue };
            let position = with_turn(game.position(), mover);
            let next =
                step.point().map_or(Some(passed(&position)), |point| after(&position, point));
            let ends = turns.len() == 1 && outcome.is_some();
            let follows = ends || next.as_ref() == turns.last().map(|turn| &turn.position);
            let open = follows && game.phase().stage().is_none();
            turns.push(turn(position, game.depth(), step.point(), open));
        }
        turns.reverse();
        Self { turns, scanned: 0, outcome, fouled }
    }

    pub fn steps(&self) -> Vec<usize> {
        self.turns.iter().map(|turn| turn.step).collect()
    }

    pub fn chances(&self) -> Vec<f64> {
        (0..self.scanned).map(|index| chance(self.score(index, Stone::Black))).collect()
    }

    fn score(&self, index: usize, side: Stone) -> i32 {
        let Turn { position, score, .. } = &self.turns[index];
        if position.turn() == side { *score } else { -score }
    }

    /// Whether the game is over in this position.
    pub fn is_over(&self, index: usize) -> bool {
        self.outcome.is_some() && index + 1 == self.turns.len()
    }

    pub fn is_foul(&self, index: usize) -> bool {
        self.fouled && self.is_over(index + 1)
    }

    /// Takes a quick look at the next position, with this share of what is left.
    pub async fn scan(&mut self, advisor: &Advisor, share: f64) {
        let index = self.scanned;
        self.scanned += 1;
        let position = &self.turns[index].position;
        let (score, win) = match self.outcome.as_ref().filter(|_| self.is_over(index)) {
            Some(Outcome::Win { winner, .. }) if *winner == position.turn() => (WIN, None),
            Some(Outcome::Win { .. }) => (-WIN, None),
            Some(Outcome::Draw) => (0, None),
            None => {
                let attacked = index > 0 && self.turns[index - 1].win.is_some();
                glance(advisor, position, attacked, share).await
            }
        };
        self.turns[index].win = win;
        self.learn(index, score);
    }

    /// Sets a position's score. A position is worth at least what the move played in it led to.
    pub fn learn(&mut self, index: usize, score: i32) {
        self.turns[index].score = score;
        for index in (0..index).rev() {
            let reached = self.score(index + 1, self.turns[index].position.turn());
            let turn = &mut self.turns[index];
            if !turn.open || reached <= turn.score {
                break;
            }
            turn.score = reached;
        }
    }

    /// The move that most deserves a closer look, of those that have not had one.
    pub fn take_suspect(&mut self, learner: Option<Stone>) -> Option<(usize, Kind)> {
        let suspects = (0..self.turns.len() - 1).filter_map(|index| {
            let (kind, weight) = self.suspicion(index)?;
            let decisive = self.is_decisive(index);
            let learner_moved =
                learner.is_none_or(|side| side == self.turns[index].position.turn());
            let weight = weight + if decisive { weight / 2 + 25 } else { 0 };
            (learner_moved || (decisive && kind != Kind::Mistake)).then_some((weight, index, kind))
        });
        let (_, index, kind) = suspects.max_by_key(|&(weight, ..)| weight)?;
        self.turns[index].open = false;
        Some((index, kind))
    }

    /// What may be wrong with a move, and how much it would teach: the shorter a win, the more.
    fn suspicion(&self, index: usize) -> Option<(Kind, i32)> {
        let (turn, next) = (&self.turns[index], &self.turns[index + 1]);
        let reached = self.score(index + 1, turn.position.turn());
        if !turn.open || is_lost(turn.score) || is_lost(-reached) {
            return None;
        }
        let plainness = |moves: u8| 100 - 3 * i32::from(moves.min(15));
        let conceded = next.win.as_ref().map(|win| win.moves).or(self.is_foul(index).then_some(0));
        let fall = chance(turn.score) - chance(reached);
        match (&turn.win, conceded) {
            (Some(win), _) if conceded.is_none_or(|moves| win.moves <= moves) => {
                Some((Kind::MissedWin, plainness(win.moves)))
            }
            (_, Some(moves)) => Some((Kind::LosingMove, plainness(moves))),
            _ if is_lost(reached) => Some((Kind::LosingMove, 50)),
            _ => falls(turn.score, reached, SUSPICIOUS_FALL)
                .then_some((Kind::Mistake, (50.0 * fall) as i32)),
        }
    }

    /// Whether the side that played a move lost, and had no real chance again.
    fn is_decisive(&self, index: usize) -> bool {
        let side = self.turns[index].position.turn();
        let mut later = (index + 1..self.turns.len()).map(|later| self.score(later, side));
        is_lost(self.score(self.turns.len() - 1, side)) && later.all(|score| chance(score) < 0.3)
    }
}

/// A score for the side to move, and its win if one is proven. If it was `attacked` from a won
/// position, the first question is whether it is still lost.
async fn glance(
    advisor: &Advisor,
    position: &Position,
    attacked: bool,
    share: f64,
) -> (i32, Option<Win>) {
    let half = Effort::share(share / 2.0);
    let defending = Question { defending: true, ..Question::default() };
    if attacked && advisor.solve(position, defending, half).await.verdict == Verdict::Win {
        return (-WIN, None);
    }
    if let Some(win) = Win::of(advisor.solve(position, Question::default(), half).await) {
        return (WIN, Some(win));
    }
    let Some(best) = advisor.search(position, 1, half).await.pop() else { return (0, None) };
    let win = match (best.proven, best.win_in) {
        (Some(Proven::Win), Some(moves)) => Some(Win { moves, line: best.line }),
        _ if is_lost(-best.score) => {
            Win::of(advisor.solve(position, Question::default(), Effort::share(share)).await)
        }
        _ => None,
    };
    (best.score, win)
}

//! A game's positions, what is known of each, and which moves deserve a closer look.

use super::subtask::Findings;
use super::{MomentKind, ReviewScope};
use crate::advice::RowKind;
use crate::board::{Point, Stone};
use crate::coach::defence::is_lost;
use crate::coach::risk::ignored_row;
use crate::coach::threats::{Row, after, passed, rows, with_turn};
use crate::engine::eval::chance;
use crate::engine::search::WIN;
use crate::engine::sort_by_key;
use crate::engine::task::{Advisor, Win};
use crate::game::Game;
use crate::rules::{Opening, Outcome, Position, Stage};

/// The most moves that are looked at. Only passes make a longer line, and to lay out all its
/// positions could take longer than the whole review may.
const LONGEST_LINE: u32 = 10_000;
/// The fall in winning chance that makes a move a suspect.
const SUSPICIOUS_FALL: f64 = 0.2;
const DEEP_SUSPICIOUS_FALL: f64 = 0.12;
/// With less winning chance than this, a side has no real one.
const REAL_CHANCE: f64 = 0.3;
/// What a move would teach: a five that was overlooked the most, a longer win less with each move,
/// and an estimate at best half as much.
const PLAINEST_WEIGHT: i32 = 100;
const WEIGHT_A_MOVE: i32 = 3;
const LONGEST_WEIGHED_WIN: u8 = 15;
const ESTIMATE_WEIGHT: i32 = 50;
/// What is added for the move that decided the game, besides half as much again.
const DECISIVE_WEIGHT: i32 = 25;
/// What is added for a proven win, so that it comes before any estimate.
const PROOF_WEIGHT: i32 = 1000;

/// Whether a score fell by this much winning chance, or lost most of the little that was left.
pub fn falls(before: i32, after: i32, by: f64) -> bool {
    let (before, after) = (chance(before), chance(after));
    before - after >= by || (before >= 0.08 && after < before / 4.0)
}

/// A position of the game, and the move that was played in it.
#[derive(Clone)]
pub struct Turn {
    pub position: Position,
    step: usize,
    /// `None` for a pass, and at the end.
    pub played: Option<Point>,
    /// Whether the move can be blamed or praised. An opening's stones are meant to be even, not
    /// good, and set-up stones break the chain of cause.
    pub is_own_choice: bool,
    pub examined: bool,
    /// The opponent's row that the move blocked.
    pub blocked: Option<RowKind>,
    /// Whether the move did nothing about the opponent's four or open three.
    ignored: bool,
    /// Whether the solver ran out of time here.
    unsettled: bool,
    /// For the side to move.
    pub score: i32,
    pub win: Option<Win>,
}

impl Turn {
    fn new(position: Position, step: usize, played: Option<Point>, is_own_choice: bool) -> Self {
        Self {
            position,
            step,
            played,
            is_own_choice,
            examined: false,
            blocked: None,
            ignored: false,
            unsettled: false,
            score: 0,
            win: None,
        }
    }

    fn is_open_to_blame(&self) -> bool {
        self.is_own_choice && !self.examined
    }
}

/// A move that deserves a closer look. The greater its weight, the more it would teach.
#[derive(Clone, Copy)]
pub struct Suspect {
    pub index: usize,
    pub kind: MomentKind,
    pub weight: i32,
    /// Whether a forced win is proven, before or after the move.
    pub has_proof: bool,
    /// Whether the move ignored a row in a position that was lost anyway.
    pub already_lost: bool,
}

/// The stones that an opening governs, even in a record that leaves its choices out.
fn opening_stones(opening: Opening) -> u32 {
    let places = |stage: &&Stage| matches!(stage, Stage::Place { .. } | Stage::Select);
    opening.stages().iter().filter(places).count() as u32
}

#[derive(Clone)]
pub struct Timeline {
    pub turns: Vec<Turn>,
    scanned: usize,
    outcome: Option<Outcome>,
    /// Whether the last move was a foul.
    fouled: bool,
}

impl Timeline {
    pub fn of(mut game: Game) -> Self {
        while game.move_count() > LONGEST_LINE {
            game.back();
        }
        let (outcome, fouled) = (game.outcome().cloned(), game.losing_foul().is_some());
        let mut turns = vec![Turn::new(game.position().clone(), game.depth(), None, false)];
        let opening_stones = game.opening().map_or(0, opening_stones);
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
            let in_opening = game.phase().stage().is_some() || game.move_count() < opening_stones;
            turns.push(Turn::new(position, game.depth(), step.point(), follows && !in_opening));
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

    /// The score that a move led to, for the side that played it.
    pub fn reached(&self, index: usize) -> i32 {
        self.score(index + 1, self.turns[index].position.turn())
    }

    /// Whether a side has at least this winning chance from a position to the end.
    pub fn stays_above(&self, index: usize, side: Stone, least: f64) -> bool {
        (index..self.turns.len()).all(|later| chance(self.score(later, side)) >= least)
    }

    /// Whether the game is over in this position.
    pub fn is_over(&self, index: usize) -> bool {
        self.outcome.is_some() && index + 1 == self.turns.len()
    }

    pub fn is_foul(&self, index: usize) -> bool {
        self.fouled && self.is_over(index + 1)
    }

    /// The score for the side to move, if the game is over in this position.
    pub fn final_score(&self, index: usize) -> Option<i32> {
        Some(match self.outcome.as_ref().filter(|_| self.is_over(index))? {
            Outcome::Win { winner, .. } if *winner == self.turns[index].position.turn() => WIN,
            Outcome::Win { .. } => -WIN,
            Outcome::Draw => 0,
        })
    }

    /// Takes in a quick look at the next position.
    pub async fn scan(&mut self, advisor: &Advisor, findings: Findings) {
        let turn = &mut self.turns[self.scanned];
        self.scanned += 1;
        turn.blocked = blocked_row(advisor, turn).await;
        turn.ignored = ignores_a_row(advisor, &turn.position, turn.played).await.is_some();
        turn.unsettled = findings.unsettled;
        turn.win = findings.win;
        self.learn_all(&findings.scores);
    }

    /// Gives the positions that there is no time for the last score, and passes no verdict there.
    pub fn skip_the_rest(&mut self) {
        let last = self.scanned.saturating_sub(1);
        let for_black = self.score(last, Stone::Black);
        for turn in &mut self.turns[last..] {
            turn.score = if turn.position.turn() == Stone::Black { for_black } else { -for_black };
            turn.is_own_choice = false;
        }
        self.scanned = self.turns.len();
    }

    pub fn learn_all(&mut self, scores: &[(usize, i32)]) {
        scores.iter().for_each(|&(index, score)| self.learn(index, score));
    }

    /// Sets a position's score. A position is worth at least what the move played in it led to.
    fn learn(&mut self, index: usize, score: i32) {
        self.turns[index].score = score;
        for index in (0..index).rev() {
            let reached = self.reached(index);
            let turn = &mut self.turns[index];
            if !turn.is_open_to_blame() || reached <= turn.score {
                break;
            }
            turn.score = reached;
        }
    }

    /// The positions in which a win may have been both overlooked and thrown away, the likeliest
    /// first.
    pub fn unsettled(&self, learner: Option<Stone>) -> Vec<usize> {
        let may_hide_a_win = |&index: &usize| {
            let turn = &self.turns[index];
            let is_yours = learner.is_none_or(|side| side == turn.position.turn());
            let is_open = turn.unsettled && turn.win.is_none() && turn.is_own_choice;
            is_yours && is_open && !is_lost(turn.score) && !is_lost(-self.reached(index))
        };
        let mut found: Vec<_> = (0..self.turns.len() - 1).filter(may_hide_a_win).collect();
        sort_by_key(&mut found, |&index| -self.turns[index].score);
        found
    }

    /// The moves that deserve a closer look and have not had one.
    pub fn suspects(&self, scope: ReviewScope) -> Vec<Suspect> {
        let fall = if scope.deep { DEEP_SUSPICIOUS_FALL } else { SUSPICIOUS_FALL };
        let suspect = |index: usize| {
            let (kind, mut weight) = self.suspicion(index, fall)?;
            let already_lost = is_lost(self.turns[index].score);
            let has_proof = weight > ESTIMATE_WEIGHT;
            let decisive = !already_lost && self.is_decisive(index);
            if decisive {
                weight += weight / 2 + DECISIVE_WEIGHT;
            }
            if has_proof {
                weight += PROOF_WEIGHT;
            }
            if scope.focus == Some(index as u32 + 1) {
                weight = i32::MAX;
            }
            let is_yours = scope.you.is_none_or(|side| side == self.turns[index].position.turn());
            let counts = is_yours || (decisive && kind != MomentKind::Mistake);
            counts.then_some(Suspect { index, kind, weight, has_proof, already_lost })
        };
        (0..self.turns.len() - 1).filter_map(suspect).collect()
    }

    /// What may be wrong with a move, and how much it would teach.
    fn suspicion(&self, index: usize, least_fall: f64) -> Option<(MomentKind, i32)> {
        let (turn, next) = (&self.turns[index], &self.turns[index + 1]);
        let reached = self.reached(index);
        if !turn.is_open_to_blame() || is_lost(-reached) {
            return None;
        }
        let plainness =
            |moves: u8| PLAINEST_WEIGHT - WEIGHT_A_MOVE * i32::from(moves.min(LONGEST_WEIGHED_WIN));
        let conceded = next.win.as_ref().map(|win| win.moves).or(self.is_foul(index).then_some(0));
        if is_lost(turn.score) {
            let moves = conceded.filter(|_| turn.ignored)?;
            return Some((MomentKind::Mistake, plainness(moves)));
        }
        let fall = chance(turn.score) - chance(reached);
        match (&turn.win, conceded) {
            (Some(win), _) if conceded.is_none_or(|moves| win.moves <= moves) => {
                Some((MomentKind::MissedWin, plainness(win.moves)))
            }
            (_, Some(moves)) => Some((MomentKind::LosingMove, plainness(moves))),
            _ if is_lost(reached) => Some((MomentKind::LosingMove, ESTIMATE_WEIGHT)),
            _ => falls(turn.score, reached, least_fall)
                .then_some((MomentKind::Mistake, (f64::from(ESTIMATE_WEIGHT) * fall) as i32)),
        }
    }

    /// Whether the side that played a move lost, and had no real chance again.
    fn is_decisive(&self, index: usize) -> bool {
        let side = self.turns[index].position.turn();
        is_lost(self.score(self.turns.len() - 1, side))
            && self.stays_above(index + 1, side.other(), 1.0 - REAL_CHANCE)
    }
}

/// The opponent's four or open three that a move does nothing about.
pub async fn ignores_a_row(
    advisor: &Advisor,
    position: &Position,
    played: Option<Point>,
) -> Option<Row> {
    let point = played?;
    let next = after(position, point)?;
    let left = rows(&advisor.board(&next).await, &next);
    ignored_row(&advisor.board(position).await, position, point, &left)
}

async fn blocked_row(advisor: &Advisor, turn: &Turn) -> Option<RowKind> {
    let (position, played) = (&turn.position, turn.played?);
    let mut rows = rows(&advisor.board(position).await, position).into_iter();
    let row = rows.find(|row| row.owner != position.turn() && row.points.contains(&played))?;
    Some(row.kind)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::points_named;
    use crate::game::Step;
    use crate::rules::{Rule, Ruleset};

    #[test]
    fn a_fall_is_a_large_one_or_most_of_a_small_chance() {
        assert!(falls(256, 0, SUSPICIOUS_FALL), "from 73% to 50%");
        assert!(!falls(128, 0, SUSPICIOUS_FALL), "from 62% to 50%");
        assert!(falls(-512, -1024, SUSPICIOUS_FALL), "from 12% to 2%");
        assert!(!falls(-768, -2048, SUSPICIOUS_FALL), "5% was no chance to lose");
    }

    #[test]
    fn an_openings_stones_are_nobodys_fault_even_where_the_record_skips_its_choices() {
        let stones = [3, 3, 1, 3, 3, 5, 5, 5, 5];
        for (opening, stones) in Opening::ALL.into_iter().zip(stones) {
            let ruleset = Ruleset::new(15, 15, 5, Rule::Renju).unwrap();
            let mut game = Game::with_opening(ruleset, Some(opening));
            for point in points_named("h8 h9 j10 i9 g9 i7 a1") {
                game.push(Step::Play(game.turn(), point)).unwrap();
            }
            let turns = Timeline::of(game).turns;
            let spared = turns.iter().take_while(|turn| !turn.is_own_choice).count();
            // The stone that passes over a choice is spared too.
            assert!((stones..=stones + 1).contains(&spared), "{opening:?}: {spared}");
            assert!(turns[6].is_own_choice, "{opening:?}");
        }
    }
}

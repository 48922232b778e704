//! A close look at one move, which either clears it or says what was wrong.

use serde::{Deserialize, Serialize};

use super::moment::{Cause, Moment, MomentKind, Slip};
use super::subtask::Findings;
use super::timeline::{Suspect, Timeline, falls, ignores_a_row};
use crate::advice::Trap;
use crate::board::Point;
use crate::coach::defence::{defences, is_lost};
use crate::coach::judge::ESTIMATED_LINE;
use crate::coach::shapes::Shape;
use crate::coach::threats::{Row, after, fork, rows};
use crate::engine::eval::chance;
use crate::engine::search::WIN;
use crate::engine::task::{Advisor, Effort, Win};
use crate::engine::{Question, Verdict};
use crate::rules::Position;

/// The fall in winning chance that makes a mistake.
const MISTAKEN_FALL: f64 = 0.15;
/// With this much winning chance, a side is still winning by the search's estimate.
const STILL_WINNING: f64 = 0.9;
const BETTER_MOVES: usize = 3;
/// What one search and one proof get of what is left for the suspect.
const LOOK: Effort = Effort::share(0.18);
const PROOF: Effort = Effort::share(0.19);
/// The longest wins that begin with an open four, and with a fork.
const ROW_MOVES: u8 = 2;
const FORK_MOVES: u8 = 3;

/// A suspect, and what the rest of the review knows that bears on it.
#[derive(Serialize, Deserialize)]
pub struct Case {
    index: usize,
    kind: MomentKind,
    /// In the position of the move, and in the two after it.
    wins: [Option<Win>; 3],
    /// Whether the mover's win was missed, and it is still winning from its next turn to the end.
    stays_winning: bool,
    already_lost: bool,
}

impl Case {
    pub fn of(timeline: &Timeline, Suspect { index, kind, already_lost, .. }: Suspect) -> Self {
        let wins = [0, 1, 2].map(|later| timeline.turns.get(index + later)?.win.clone());
        let side = timeline.turns[index].position.turn();
        let stays_winning =
            kind == MomentKind::MissedWin && timeline.stays_above(index + 2, side, STILL_WINNING);
        Self { index, kind, wins, stays_winning, already_lost }
    }
}

struct Examination<'a> {
    advisor: &'a Advisor,
    timeline: &'a Timeline,
    case: Case,
    scores: Vec<(usize, i32)>,
}

/// The scores that are found on the way may put an earlier move under suspicion.
pub async fn examine(advisor: &Advisor, timeline: &Timeline, case: Case) -> Findings {
    let Case { index, kind, already_lost, .. } = case;
    let turn = &timeline.turns[index];
    let blank = Moment {
        number: index as u32 + 1,
        side: turn.position.turn(),
        played: turn.played,
        kind,
        slip: Slip::LostGround,
        proven: false,
        moves: None,
        better: Vec::new(),
        better_line: Vec::new(),
        line: Vec::new(),
        trap: None,
        cause: None,
        already_lost,
    };
    let mut examination = Examination { advisor, timeline, case, scores: Vec::new() };
    let moment = match kind {
        _ if already_lost => examination.quicker_loss(blank).await,
        MomentKind::MissedWin => examination.missed_win(blank).await,
        MomentKind::LosingMove | MomentKind::Mistake => examination.bad_move(blank).await,
    };
    let named = |moment: Moment| Moment {
        slip: Slip::of(moment.kind, moment.moves, moment.cause.as_ref()),
        ..moment
    };
    Findings { scores: examination.scores, moment: moment.map(named), ..Findings::default() }
}

impl Examination<'_> {
    async fn missed_win(&mut self, moment: Moment) -> Option<Moment> {
        let proven = self.win_is_gone().await?;
        let turn = &self.timeline.turns[self.case.index];
        let win = self.quickest_win(self.case.index).await?;
        let better = vec![*win.line.first().filter(|&&point| Some(point) != turn.played)?];
        let moment = Moment { proven, better, better_line: win.line.clone(), ..moment };
        Some(self.with_win(moment, &turn.position, win).await)
    }

    /// `None` if the move may still win. Otherwise, whether it is proven that it does not.
    async fn win_is_gone(&mut self) -> Option<bool> {
        let (advisor, next) = (self.advisor, self.case.index + 1);
        if self.timeline.is_over(next) || self.case.wins[1].is_some() {
            return Some(true);
        }
        let position = &self.timeline.turns[next].position;
        let defending = Question { defending: true, ..Question::default() };
        if advisor.solve(position, defending, PROOF).await.verdict == Verdict::Win {
            self.scores.push((next, -WIN));
            return None;
        }
        let found = defences(advisor, position, 1, LOOK, PROOF).await;
        let no_forcing_win = found.proven;
        let found = found.beyond_doubt(advisor, PROOF).await;
        let score = found.holding.first().map_or(-WIN, |defence| defence.score);
        self.scores.push((next, score));
        let defence = found.holding.first()?;

        let Case { wins: [missed, _, next_win], stays_winning, .. } = &self.case;
        let was_beaten =
            self.timeline.turns[next].played == defence.line.first().copied() && next_win.is_some();
        // To pass over a five or an open four is worth knowing of, however well the game went.
        let was_plain = missed.as_ref().is_some_and(|win| win.moves <= ROW_MOVES);
        let is_certain = found.proven || (was_plain && no_forcing_win);
        let won_anyway = !is_certain && *stays_winning && chance(-score) >= STILL_WINNING;
        (!was_beaten && !won_anyway).then_some(found.proven)
    }

    async fn bad_move(&mut self, moment: Moment) -> Option<Moment> {
        let (advisor, index) = (self.advisor, self.case.index);
        let turn = &self.timeline.turns[index];
        let found = defences(advisor, &turn.position, BETTER_MOVES, LOOK, PROOF).await;
        let mut found = found.beyond_doubt(advisor, PROOF).await;
        let Some(possible) = found.holding.iter().map(|defence| defence.score).max() else {
            self.scores.push((index, -WIN));
            return self.quicker_loss(moment).await;
        };
        found.holding.retain(|defence| defence.line.first().copied() != turn.played);
        let mut better_line = found.holding.first()?.expected.clone();
        better_line.truncate(ESTIMATED_LINE);
        let moment = Moment { better: found.points(), better_line, ..moment };
        let proven = found.proven;
        if self.timeline.is_over(index + 1) {
            let foul = Moment { proven, moves: Some(0), cause: Some(Cause::Foul), ..moment };
            return self.timeline.is_foul(index).then_some(foul);
        }
        if let Some(win) = self.quickest_win(index + 1).await {
            self.scores.push((index + 1, WIN));
            let moment = Moment { kind: MomentKind::LosingMove, proven, ..moment };
            let next = &self.timeline.turns[index + 1].position;
            return Some(self.with_win(moment, next, win).await);
        }
        self.estimated_error(moment, possible).await
    }

    /// A move in a lost position, if it ignored a row whose block would have held out longer.
    async fn quicker_loss(&self, moment: Moment) -> Option<Moment> {
        let (advisor, index) = (self.advisor, self.case.index);
        let turn = &self.timeline.turns[index];
        let row = ignores_a_row(advisor, &turn.position, turn.played).await?;
        let win = self.quickest_win(index + 1).await?;
        let as_quickly = Question { max_moves: Some(win.moves), ..Question::default() };
        let mut better = Vec::new();
        for &block in &row.points {
            if let Some(next) = after(&turn.position, block)
                && advisor.solve(&next, as_quickly, PROOF).await.verdict == Verdict::NoForcingWin
            {
                better.push(block);
            }
        }
        let better_line = vec![*better.first()?];
        let kind = MomentKind::Mistake;
        let moment = Moment { kind, already_lost: true, better, better_line, ..moment };
        Some(self.with_win(moment, &self.timeline.turns[index + 1].position, win).await)
    }

    /// The move, if the search finds it much worse than the score that was `possible`.
    async fn estimated_error(&mut self, moment: Moment, possible: i32) -> Option<Moment> {
        let next = &self.timeline.turns[self.case.index + 1].position;
        let mut reply = self.advisor.search(next, 1, LOOK).await.pop()?;
        self.scores.push((self.case.index + 1, reply.score));
        reply.line.truncate(ESTIMATED_LINE);
        let reached = -reply.score;
        let kind = if is_lost(reached) { MomentKind::LosingMove } else { MomentKind::Mistake };
        let is_worse = falls(possible, reached, MISTAKEN_FALL) && chance(reached) < STILL_WINNING;
        let cause = self.shape_at_stake(moment.better[0], &reply.line).await;
        (is_lost(reached) || is_worse).then_some(Moment { kind, line: reply.line, cause, ..moment })
    }

    /// The strongest shape that sets the `better` move apart from the one that was played: one that
    /// it makes or prevents, or one that the opponent makes in the `expected` line.
    async fn shape_at_stake(&self, better: Point, expected: &[Point]) -> Option<Cause> {
        let [turn, next] = [0, 1].map(|later| &self.timeline.turns[self.case.index + later]);
        let (position, mover) = (&turn.position, turn.position.turn());
        let board = self.advisor.board(position).await;
        let overlooked = |owner| {
            let shape = Shape::at(&board, position, better, owner)?;
            let played = turn.played.and_then(|point| Shape::at(&board, position, point, owner));
            played.is_none_or(|played| played.kind < shape.kind).then_some(shape)
        };
        let allowed = self.first_shape(&next.position, expected).await;
        // Of equals the last is taken, which is the one that the numbered line shows.
        let causes = [
            overlooked(mover).map(|shape| (shape.kind, Cause::Overlooked(shape))),
            overlooked(mover.other()).map(|shape| (shape.kind, Cause::Overlooked(shape))),
            allowed.map(|shape| (shape.kind, Cause::Allowed(shape))),
        ];
        causes.into_iter().flatten().max_by_key(|&(kind, _)| kind).map(|(_, cause)| cause)
    }

    /// The first shape that the side to move makes along a line.
    async fn first_shape(&self, position: &Position, line: &[Point]) -> Option<Shape> {
        let (owner, mut now) = (position.turn(), position.clone());
        for &point in line {
            if now.turn() == owner
                && let Some(shape) = Shape::at(&self.advisor.board(&now).await, &now, point, owner)
            {
                return Some(shape);
            }
            now = after(&now, point)?;
        }
        None
    }

    /// The quickest win that can be found in a position, which is the easiest to follow.
    async fn quickest_win(&self, index: usize) -> Option<Win> {
        let (turn, known) = (&self.timeline.turns[index], &self.case.wins[index - self.case.index]);
        let max_moves = known.as_ref().map(|win| win.moves);
        let question = Question { max_moves, ..Question::default() };
        Win::of(self.advisor.solve(&turn.position, question, PROOF).await).or_else(|| known.clone())
    }

    /// The moment with the win of the side to move, and the idea behind it.
    async fn with_win(&self, moment: Moment, position: &Position, win: Win) -> Moment {
        let Win { moves, line } = win;
        let trap = Trap::of(position, &line);
        let cause = match line.first() {
            Some(&first) => self.cause(position, first, moves, trap).await,
            None => None,
        };
        Moment { moves: Some(moves), line, trap, cause, ..moment }
    }

    async fn cause(
        &self,
        position: &Position,
        first: Point,
        moves: u8,
        trap: Option<Trap>,
    ) -> Option<Cause> {
        let board = self.advisor.board(position).await;
        let completes = |row: &Row| row.owner == position.turn() && row.points.contains(&first);
        let row = rows(&board, position).into_iter().find(completes).filter(|_| moves <= ROW_MOVES);
        let fork = fork(&board, first).filter(|_| moves <= FORK_MOVES);
        row.map(Cause::Row).or(trap.map(|_| Cause::Trap)).or(fork.map(Cause::Fork))
    }
}

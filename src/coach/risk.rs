//! The warning before a move that a beginner would regret.

use serde::Serialize;

use super::defence::defences;
use super::threats::{Row, after, makes_four, rows};
use crate::advice::{RowKind, Trap};
use crate::board::Point;
use crate::engine::Question;
use crate::engine::board::Board;
use crate::engine::task::{Advisor, Effort, Win};
use crate::rules::Position;

const QUICKLY: Effort = Effort::share(0.4).at_most(40_000);

/// What speaks against a move: a row that it ignores, a win that it allows, or both.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Risk {
    pub ignored: Option<Row>,
    /// The opponent's moves to five, where that is proven.
    pub moves: Option<u8>,
    /// That win, from the opponent's answer on.
    pub line: Vec<Point>,
    pub trap: Option<Trap>,
}

/// An ignored four or open three is always a risk, even in a lost game. Any other move is one only
/// if it provably loses, in at most `within` moves, and another move would not.
pub async fn risk(
    advisor: &Advisor,
    position: &Position,
    point: Point,
    within: Option<u8>,
) -> Option<Risk> {
    let next = after(position, point)?;
    let board = advisor.board(position).await;
    let left = rows(&advisor.board(&next).await, &next);
    let ignored = ignored_row(&board, position, point, &left);
    let question = Question { max_moves: within, ..Question::default() };
    let win = Win::of(advisor.solve(&next, question, QUICKLY).await);
    let matters =
        ignored.is_some() || (win.is_some() && is_avoidable(advisor, position, point).await);
    let moves = win.as_ref().map(|win| win.moves);
    let line = win.map(|win| win.line).unwrap_or_default();
    matters.then(|| Risk { ignored, moves, trap: Trap::of(&next, &line), line })
}

async fn is_avoidable(advisor: &Advisor, position: &Position, point: Point) -> bool {
    let others = defences(advisor, position, 1, QUICKLY, QUICKLY).await.points();
    others.iter().any(|&other| other != point)
}

/// The opponent's most urgent row, if the move does nothing about any that is as urgent. `left`
/// are the rows that stand after it.
pub(super) fn ignored_row(
    board: &Board,
    position: &Position,
    point: Point,
    left: &[Row],
) -> Option<Row> {
    let mut urgent = rows(board, position);
    urgent.retain(|row| row.owner != position.turn());
    let is_four = |row: &Row| row.kind != RowKind::OpenThree;
    if urgent.iter().any(is_four) {
        urgent.retain(is_four);
    } else if makes_four(board, point) {
        return None;
    }
    let is_untouched = |row: &Row| {
        !row.points.contains(&point) && left.iter().any(|other| other.stones == row.stones)
    };
    // Black is not told to block where that is forbidden.
    let can_be_blocked = |row: &Row| row.points.iter().any(|&end| position.check(end).is_ok());
    if urgent.iter().all(is_untouched) { urgent.into_iter().find(can_be_blocked) } else { None }
}

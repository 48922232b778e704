//! The threats that stand on a board, as a player would name them.

use serde::{Deserialize, Serialize};

use crate::advice::{Fork, RowKind};
use crate::board::{Direction, Point, Stone};
use crate::engine::board::{Board, Threat, cell_of, point_of, shape};
use crate::rules::{Position, Refusal};

/// Stones in a line that must be answered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Row {
    pub owner: Stone,
    pub kind: RowKind,
    /// In order along their line.
    pub stones: Vec<Point>,
    /// Where a four becomes five, or a three an open four.
    pub points: Vec<Point>,
}

/// Both sides' fours, then their open threes. `board` must show `position`.
pub fn rows(board: &Board, position: &Position) -> Vec<Row> {
    let mut rows: Vec<Row> = Vec::new();
    let kinds = [(RowKind::Four, shape::FIVE), (RowKind::OpenThree, shape::OPEN_FOUR)];
    // With three in a row to win, an "open three" would be any lone stone.
    let kinds = &kinds[..if position.ruleset().k() > 3 { 2 } else { 1 }];
    for &(kind, made) in kinds {
        for owner in [position.turn(), position.turn().other()] {
            let position = with_turn(position, owner);
            for cell in board.making(owner, Threat::Unstoppable) {
                let (point, shapes) = (point_of(cell), board.shapes(cell, owner));
                for line in (0..4).filter(|&line| shapes.get(line) == made) {
                    if position.check(point).is_ok() {
                        let stones = stones_beside(&position, point, Direction::ALL[line]);
                        add(&mut rows, Row { owner, kind, stones, points: vec![point] });
                    }
                }
            }
        }
    }
    rows
}

/// A row is met once for each of its points, and a four's stones also pass for a three.
fn add(rows: &mut Vec<Row>, row: Row) {
    let covers = |known: &&mut Row| row.stones.iter().all(|stone| known.stones.contains(stone));
    match rows.iter_mut().find(covers) {
        None => rows.push(row),
        Some(known) if known.kind == row.kind => {
            known.points.extend(row.points);
            if known.kind == RowKind::Four {
                known.kind = RowKind::OpenFour;
            }
        }
        Some(_) => {}
    }
}

/// The mover's stones that a stone here would join. If those are too few for a threat, as when
/// two fours would share a line, the ones beyond a gap count too.
fn stones_beside(position: &Position, point: Point, direction: Direction) -> Vec<Point> {
    let (size, k) = (position.ruleset().size(), i32::from(position.ruleset().k()));
    let gather = |over_gaps: bool| {
        let mut stones = Vec::new();
        for sign in [-1, 1] {
            stones.reverse();
            for near in (1..k).map_while(|steps| size.step(point, direction, sign * steps)) {
                match position.board().get(near) {
                    Some(stone) if stone == position.turn() => stones.push(near),
                    None if over_gaps => {}
                    _ => break,
                }
            }
        }
        stones
    };
    let joined = gather(false);
    if joined.len() as i32 >= k - 2 { joined } else { gather(true) }
}

/// The fork that the side to move would make here.
pub fn fork(board: &Board, point: Point) -> Option<Fork> {
    let shapes = board.shapes(cell_of(point), board.turn());
    match (shapes.count(|made| made == shape::FOUR), shapes.count(shape::is_open_three)) {
        _ if shapes.count(|made| made >= shape::OPEN_FOUR) > 0 => None,
        (2.., _) => Some(Fork::DoubleFour),
        (1, 1..) => Some(Fork::FourThree),
        (_, 2..) => Some(Fork::DoubleThree),
        _ => None,
    }
}

/// The point where the side to move would have to block a four, if the rules forbid it.
pub fn forbidden_block(board: &Board, position: &Position) -> Option<Point> {
    let mut blocks = board.blocks().map(point_of);
    blocks.find(|&point| matches!(position.check(point), Err(Refusal::Forbidden(_))))
}

/// Whether the side to move would make at least a four here.
pub(super) fn makes_four(board: &Board, point: Point) -> bool {
    board.threat(cell_of(point), board.turn()) >= Threat::Four
}

pub(super) fn with_turn(position: &Position, turn: Stone) -> Position {
    let mut position = position.clone();
    position.set_turn(turn);
    position
}

/// The position as it would be if the side to move did nothing.
pub(super) fn passed(position: &Position) -> Position {
    with_turn(position, position.turn().other())
}

/// The position after a move, unless the move is illegal or ends the game.
pub(super) fn after(position: &Position, point: Point) -> Option<Position> {
    let mut position = position.clone();
    (position.play(point) == Ok(None)).then_some(position)
}

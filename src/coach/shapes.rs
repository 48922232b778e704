//! What a stone would make of the stones that are there, as a player would name it.

use serde::{Deserialize, Serialize};

use crate::board::{Direction, Point, Stone};
use crate::engine::board::{Board, cell_of, shape};
use crate::rules::Position;

/// From the weakest to the strongest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ShapeKind {
    OpenTwo,
    /// A three that is blocked at one end.
    Three,
    /// Two rows that are no threats yet: open twos, or blocked threes.
    TwoRows,
    Four,
    OpenThree,
}

/// What `owner` would make by playing at `point`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Shape {
    pub owner: Stone,
    pub point: Point,
    pub kind: ShapeKind,
    /// The stones of each of its rows, in order along their line, with `point` among them.
    pub rows: Vec<Vec<Point>>,
}

impl Shape {
    /// `board` must show `position`, in which the point is empty.
    pub fn at(board: &Board, position: &Position, point: Point, owner: Stone) -> Option<Self> {
        let mut rows = rows_through(board, position, point, owner);
        rows.retain(|&(made, _)| made >= shape::OPEN_TWO);
        let kind = match rows.first()?.0 {
            shape::FOUR.. => ShapeKind::Four,
            shape::NARROW_THREE.. => ShapeKind::OpenThree,
            _ if rows.len() > 1 => ShapeKind::TwoRows,
            shape::THREE.. => ShapeKind::Three,
            _ => ShapeKind::OpenTwo,
        };
        rows.truncate(if kind == ShapeKind::TwoRows { 2 } else { 1 });
        Some(Self { owner, point, kind, rows: rows.into_iter().map(|(_, row)| row).collect() })
    }
}

/// What `owner` would make along each line through an empty point, the strongest first, with the
/// stones that take part. A line on which the stone would stand alone is left out.
pub(super) fn rows_through(
    board: &Board,
    position: &Position,
    point: Point,
    owner: Stone,
) -> Vec<(shape::Shape, Vec<Point>)> {
    let shapes = board.shapes(cell_of(point), owner);
    let row = |line: usize| {
        let made = shapes.get(line) % shape::FOUL;
        (made, best_window(position, point, Direction::ALL[line], owner))
    };
    let mut rows: Vec<_> = (0..4).map(row).filter(|(made, _)| *made >= shape::TWO).collect();
    crate::engine::sort_by_key(&mut rows, |&(made, _)| -i32::from(made));
    rows
}

/// Of the runs of k points through `point` that hold no opposing stone, the one with the most of
/// `owner`'s: those stones, and the point.
fn best_window(
    position: &Position,
    point: Point,
    direction: Direction,
    owner: Stone,
) -> Vec<Point> {
    let (size, k) = (position.ruleset().size(), i32::from(position.ruleset().k()));
    let stone = |near: Point| position.board().get(near);
    let window = |start: i32| {
        let open = |steps| {
            size.step(point, direction, steps).filter(|&near| stone(near) != Some(owner.other()))
        };
        let mut run: Vec<_> = (start..start + k).map(open).collect::<Option<_>>()?;
        run.retain(|&near| near == point || stone(near).is_some());
        Some(run)
    };
    (1 - k..=0).filter_map(window).max_by_key(Vec::len).unwrap_or_default()
}

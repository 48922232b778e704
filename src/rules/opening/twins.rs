//! Which offers count as the same move.

use crate::board::{Board, Point, Symmetry};

/// The first of `others` that a symmetry of the stones carries `point` onto.
///
/// The symmetries are those of the stones' own shape, wherever its axes lie. So a shape that stands
/// off the centre has twins too, although they are not equally far from the edge.
pub fn symmetric_twin(board: &Board, point: Point, others: &[Point]) -> Option<Point> {
    let middle_x = doubled_middle(board, |point| point.x)?;
    let middle_y = doubled_middle(board, |point| point.y)?;
    // In half steps, since an axis may run between two lines.
    let image = |symmetry: Symmetry, point: Point| {
        let offset = (2 * i32::from(point.x) - middle_x, 2 * i32::from(point.y) - middle_y);
        let (dx, dy) = symmetry.offset(offset);
        let (x, y) = (dx + middle_x, dy + middle_y);
        if x % 2 == 0 && y % 2 == 0 { board.size().point(x / 2, y / 2) } else { None }
    };
    let keeps_stones = |symmetry: &Symmetry| {
        board.stones().all(|(at, stone)| {
            image(*symmetry, at).is_some_and(|moved| board.get(moved) == Some(stone))
        })
    };
    Symmetry::ALL
        .into_iter()
        .filter(keeps_stones)
        .filter_map(|symmetry| image(symmetry, point))
        .find(|twin| others.contains(twin))
}

/// Twice the middle of the stones' extent along one axis.
fn doubled_middle(board: &Board, axis: fn(Point) -> u8) -> Option<i32> {
    let places = || board.stones().map(|(point, _)| i32::from(axis(point)));
    Some(places().min()? + places().max()?)
}

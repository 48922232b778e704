//! The way between the caller's points and the cells of the upright board.

use crate::board::{Board, Point, Size, Symmetry};
use crate::engine::Candidate;
use crate::engine::board::{Cell, cell_of};
use crate::rules::{Position, Twins};

pub struct Frame {
    size: Size,
    upright: Symmetry,
    /// Of the upright position.
    twins: Twins,
}

impl Frame {
    /// A position's frame, and the position turned upright.
    pub fn of(position: &Position, twins: fn(&Board) -> Twins) -> (Self, Position) {
        let symmetry = upright(position);
        let position = turned(position, symmetry);
        let size = position.ruleset().size();
        (Self { size, upright: symmetry, twins: twins(position.board()) }, position)
    }

    fn inward(&self, point: Point) -> Point {
        self.upright.point(self.size, point)
    }

    /// The cell that is searched for this point and its twins.
    pub fn cell(&self, point: Point) -> Cell {
        cell_of(self.twins.leader(self.inward(point)))
    }

    /// A candidate for the caller, as the first of `preferred` that is its twin, unless it is among them.
    pub fn outward(&self, candidate: Candidate, preferred: &[Point]) -> Candidate {
        let twin = preferred.iter().find(|&&point| self.cell(point) == cell_of(candidate.point));
        let back = |point| self.upright.inverse().point(self.size, point);
        let twin = twin.filter(|_| !preferred.contains(&back(candidate.point)));
        let shown = twin.map_or(candidate.point, |&twin| self.inward(twin));
        let all_back = |points: Vec<Point>| points.into_iter().map(back).collect();
        Candidate {
            point: back(shown),
            twins: all_back(self.twins.others(shown)),
            line: all_back(self.twins.carry(&candidate.line, candidate.point, shown)),
            ..candidate
        }
    }
}

/// The symmetry that turns a position, and every image of it, into the same one.
fn upright(position: &Position) -> Symmetry {
    let cells = |symmetry: &Symmetry| turned(position, *symmetry).board().cells().to_vec();
    symmetries_of(position.ruleset().size()).min_by_key(cells).unwrap_or(Symmetry::IDENTITY)
}

/// The symmetry must keep the board's size.
fn turned(position: &Position, symmetry: Symmetry) -> Position {
    let mut turned = Position::new(position.ruleset());
    turned.set_turn(position.turn());
    for (point, stone) in position.board().stones() {
        turned.set(symmetry.point(position.ruleset().size(), point), Some(stone));
    }
    turned
}

fn symmetries_of(size: Size) -> impl Iterator<Item = Symmetry> {
    Symmetry::ALL.into_iter().filter(move |symmetry| symmetry.size(size) == size)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Ruleset;

    #[test]
    fn every_image_of_a_position_turns_upright_alike() {
        let mut position = Position::new(Ruleset::default());
        for point in [Point::new(7, 7), Point::new(8, 5), Point::new(2, 3)] {
            position.play(point).unwrap();
        }
        for symmetry in Symmetry::ALL {
            let image = turned(&position, symmetry);
            assert_eq!(turned(&image, upright(&image)), turned(&position, upright(&position)));
        }
    }
}

//! The way between the caller's points and the cells of the upright board.

use crate::board::{Point, Size, Symmetry};
use crate::engine::Candidate;
use crate::engine::board::{Cell, cell_of};
use crate::engine::twins::{Twins, turned, upright};
use crate::rules::Position;

pub struct Frame {
    size: Size,
    upright: Symmetry,
    /// Of the upright position.
    twins: Twins,
}

impl Frame {
    /// A position's frame, and the position turned upright.
    pub fn of(position: &Position) -> (Self, Position) {
        let symmetry = upright(position);
        let position = turned(position, symmetry);
        let size = position.ruleset().size();
        (Self { size, upright: symmetry, twins: Twins::of(&position) }, position)
    }

    fn inward(&self, point: Point) -> Point {
        self.upright.point(self.size, point)
    }

    /// The cell that is searched for this point and its twins.
    pub fn cell(&self, point: Point) -> Cell {
        cell_of(self.twins.leader(self.inward(point)))
    }

    /// A candidate for the caller, as the first of `preferred` that is its twin.
    pub fn outward(&self, candidate: Candidate, preferred: &[Point]) -> Candidate {
        let twin = preferred.iter().find(|&&point| self.cell(point) == cell_of(candidate.point));
        let shown = twin.map_or(candidate.point, |&twin| self.inward(twin));
        let back = |point| self.upright.inverse().point(self.size, point);
        let all_back = |points: Vec<Point>| points.into_iter().map(back).collect();
        Candidate {
            point: back(shown),
            twins: all_back(self.twins.others(shown)),
            line: all_back(self.twins.carry(&candidate.line, candidate.point, shown)),
            ..candidate
        }
    }
}

//! Moves that are the same but for a symmetry of the whole board.

use crate::board::{Point, Size, Symmetry};
use crate::rules::Position;

/// The symmetries that leave a position as it is.
pub struct Twins {
    size: Size,
    symmetries: Vec<Symmetry>,
}

impl Twins {
    pub fn of(position: &Position) -> Self {
        let size = position.ruleset().size();
        let keeps = |symmetry: &Symmetry| turned(position, *symmetry) == *position;
        Self { size, symmetries: symmetries_of(size).filter(keeps).collect() }
    }

    /// The first from the top left of a point and its twins, which stands for them all.
    pub fn leader(&self, point: Point) -> Point {
        self.images(point).min_by_key(|&image| self.size.index(image)).unwrap_or(point)
    }

    /// The other points that are the same move.
    pub fn others(&self, point: Point) -> Vec<Point> {
        let mut others = Vec::new();
        for image in self.images(point) {
            if image != point && !others.contains(&image) {
                others.push(image);
            }
        }
        others
    }

    /// A line of play as it runs if the twin `to` is played in place of `from`.
    pub fn carry(&self, line: &[Point], from: Point, to: Point) -> Vec<Point> {
        let carries = |symmetry: &&Symmetry| symmetry.point(self.size, from) == to;
        let symmetry = self.symmetries.iter().find(carries).unwrap_or(&Symmetry::IDENTITY);
        line.iter().map(|&point| symmetry.point(self.size, point)).collect()
    }

    fn images(&self, point: Point) -> impl Iterator<Item = Point> {
        self.symmetries.iter().map(move |symmetry| symmetry.point(self.size, point))
    }
}

/// The symmetry that turns a position, and every image of it, into the same one.
pub fn upright(position: &Position) -> Symmetry {
    let cells = |symmetry: &Symmetry| turned(position, *symmetry).board().cells().to_vec();
    symmetries_of(position.ruleset().size()).min_by_key(cells).unwrap_or(Symmetry::IDENTITY)
}

/// The symmetry must keep the board's size.
pub fn turned(position: &Position, symmetry: Symmetry) -> Position {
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
    use crate::rules::{Rule, Ruleset};

    #[test]
    fn an_empty_board_has_eight_images_of_a_point_if_square_and_four_if_not() {
        for (width, others) in [(9, 7), (11, 3)] {
            let position = Position::new(Ruleset::new(width, 9, 5, Rule::Freestyle).unwrap());
            assert_eq!(Twins::of(&position).others(Point::new(1, 2)).len(), others);
        }
    }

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

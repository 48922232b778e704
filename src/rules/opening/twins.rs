//! Which moves count as the same one.

use crate::board::{Board, Point, Size, Symmetry};

/// The symmetries that carry every stone onto one of its own colour.
#[derive(Clone)]
pub struct Twins {
    size: Size,
    /// Where the axes cross, in half steps, since an axis may run between two lines.
    middle: (i32, i32),
    symmetries: Vec<Symmetry>,
}

impl Twins {
    /// By the stones' own shape, wherever its axes lie, as the opening rules judge offers. So a
    /// shape off the centre has twins too, although they are not equally far from the edge.
    pub fn of_stones(board: &Board) -> Self {
        let size = board.size();
        let middle = |axis: fn(Point) -> u8, side: u8| {
            let places = || board.stones().map(|(point, _)| i32::from(axis(point)));
            places().min().zip(places().max()).map_or(i32::from(side) - 1, |(min, max)| min + max)
        };
        let middle = (middle(|at| at.x, size.width()), middle(|at| at.y, size.height()));
        let all = Self { size, middle, symmetries: Symmetry::ALL.to_vec() };
        all.keeping(|image| {
            board
                .stones()
                .all(|(at, stone)| image(at).is_some_and(|to| board.get(to) == Some(stone)))
        })
    }

    /// Those of [`Self::of_stones`] that keep the board's edges too. Only such twins lead to the
    /// very same game, so only they may share a proof.
    pub fn exact(board: &Board) -> Self {
        let corners =
            [Point::new(0, 0), Point::new(board.size().width() - 1, board.size().height() - 1)];
        Self::of_stones(board).keeping(|image| corners.into_iter().all(|at| image(at).is_some()))
    }

    /// The point that stands for this one and its twins: the nearest to the board's centre, and of
    /// those the first from the top left.
    pub fn leader(&self, point: Point) -> Point {
        let off = |at: u8, side: u8| (2 * i32::from(at) + 1 - i32::from(side)).pow(2);
        let rank = |&at: &Point| {
            (off(at.x, self.size.width()) + off(at.y, self.size.height()), self.size.index(at))
        };
        self.images(point).min_by_key(rank).unwrap_or(point)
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

    /// The one of `points` that is the same move as this one.
    pub fn find(&self, point: Point, points: &[Point]) -> Option<Point> {
        self.images(point).find(|image| points.contains(image))
    }

    /// A line of play as it runs if the twin `to` is played in place of `from`, as far as it stays
    /// on the board.
    pub fn carry(&self, line: &[Point], from: Point, to: Point) -> Vec<Point> {
        let carries = |&symmetry: &Symmetry| self.image(symmetry, from) == Some(to);
        let symmetry = self.symmetries.iter().copied().find(carries).unwrap_or(Symmetry::IDENTITY);
        line.iter().map_while(|&point| self.image(symmetry, point)).collect()
    }

    fn keeping(&self, holds: impl Fn(&dyn Fn(Point) -> Option<Point>) -> bool) -> Self {
        let is_kept = |&symmetry: &Symmetry| holds(&|point| self.image(symmetry, point));
        Self { symmetries: self.symmetries.iter().copied().filter(is_kept).collect(), ..*self }
    }

    fn images(&self, point: Point) -> impl Iterator<Item = Point> {
        self.symmetries.iter().filter_map(move |&symmetry| self.image(symmetry, point))
    }

    fn image(&self, symmetry: Symmetry, point: Point) -> Option<Point> {
        let (middle_x, middle_y) = self.middle;
        let offset = (2 * i32::from(point.x) - middle_x, 2 * i32::from(point.y) - middle_y);
        let (dx, dy) = symmetry.offset(offset);
        let (x, y) = (dx + middle_x, dy + middle_y);
        if x % 2 == 0 && y % 2 == 0 { self.size.point(x / 2, y / 2) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Stone;

    #[test]
    fn an_empty_board_has_eight_images_of_a_point_if_square_and_four_if_not() {
        for (width, others) in [(9, 7), (11, 3)] {
            let board = Board::new(Size::new(width, 9).unwrap());
            assert_eq!(Twins::exact(&board).others(Point::new(1, 2)).len(), others);
        }
    }

    #[test]
    fn exact_twins_are_those_of_the_boards_own_symmetries() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let size = Size::new(random.u8(3..7), random.u8(3..7)).unwrap();
            let points: Vec<_> = size.points().collect();
            let mut board = Board::new(size);
            for _ in 0..random.u8(..4) {
                let stone = random.choice([Stone::Black, Stone::White]);
                board.set(*random.choice(&points).unwrap(), stone);
            }
            let keeps = |symmetry: &Symmetry| {
                symmetry.size(size) == size
                    && points.iter().all(|&at| board.get(symmetry.point(size, at)) == board.get(at))
            };
            let expected: Vec<_> = Symmetry::ALL.into_iter().filter(keeps).collect();
            assert_eq!(Twins::exact(&board).symmetries, expected, "{board:?}");
        }
    }
}

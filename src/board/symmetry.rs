use super::{Point, Size};

/// A turn or flip of the board. These two make all eight.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// A quarter turn clockwise.
    Rotate,
    /// Left for right.
    Mirror,
}

impl Symmetry {
    pub fn size(self, size: Size) -> Size {
        match self {
            Self::Rotate => size.transposed(),
            Self::Mirror => size,
        }
    }

    /// Where a point of a board of this size goes.
    pub fn point(self, size: Size, Point { x, y }: Point) -> Point {
        match self {
            Self::Rotate => Point::new(size.height() - 1 - y, x),
            Self::Mirror => Point::new(size.width() - 1 - x, y),
        }
    }
}

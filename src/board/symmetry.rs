use super::{Point, Size};

/// One of the eight turns and flips of a board: first the transposition, then the flips.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry {
    transposes: bool,
    flips_x: bool,
    flips_y: bool,
}

impl Symmetry {
    pub const IDENTITY: Self = Self { transposes: false, flips_x: false, flips_y: false };
    /// A quarter turn clockwise.
    pub const ROTATE: Self = Self { transposes: true, flips_x: true, flips_y: false };
    /// Left for right.
    pub const MIRROR: Self = Self { transposes: false, flips_x: true, flips_y: false };

    /// All eight, the identity first.
    pub const ALL: [Self; 8] = [
        Self::IDENTITY,
        Self::MIRROR,
        Self { transposes: false, flips_x: false, flips_y: true },
        Self { transposes: false, flips_x: true, flips_y: true },
        Self { transposes: true, flips_x: false, flips_y: false },
        Self::ROTATE,
        Self { transposes: true, flips_x: false, flips_y: true },
        Self { transposes: true, flips_x: true, flips_y: true },
    ];

    pub const fn inverse(self) -> Self {
        if self.transposes {
            Self { transposes: true, flips_x: self.flips_y, flips_y: self.flips_x }
        } else {
            self
        }
    }

    pub const fn size(self, size: Size) -> Size {
        if self.transposes { size.transposed() } else { size }
    }

    /// Where a point of a board of this size goes.
    pub const fn point(self, size: Size, Point { x, y }: Point) -> Point {
        let size = self.size(size);
        let (x, y) = if self.transposes { (y, x) } else { (x, y) };
        Point::new(
            if self.flips_x { size.width() - 1 - x } else { x },
            if self.flips_y { size.height() - 1 - y } else { y },
        )
    }

    /// Where an offset from the centre of the turn goes.
    pub const fn offset(self, (dx, dy): (i32, i32)) -> (i32, i32) {
        let (dx, dy) = if self.transposes { (dy, dx) } else { (dx, dy) };
        (if self.flips_x { -dx } else { dx }, if self.flips_y { -dy } else { dy })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_inverse_brings_every_point_of_an_oblong_board_back() {
        let size = Size::new(7, 4).unwrap();
        for symmetry in Symmetry::ALL {
            for point in size.points() {
                let moved = symmetry.point(size, point);
                assert_eq!(symmetry.inverse().point(symmetry.size(size), moved), point);
            }
        }
    }
}

//! What the evaluation is told about each line.

use super::half::{first_half, half_code, half_points};
use crate::board::Stone;

/// How far a network always sees along a line.
const NEAR: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Features {
    /// Black's shape, plus 16 times White's. It suits any k.
    Shapes,
    /// The four points on either side. It suits k = 5.
    Lines,
    /// The fifth point too, where a row can reach it. Under Caro a stone there may shut a five.
    LongLines,
}

impl Features {
    /// In the order of their numbers in a file of weights.
    pub const ALL: [Self; 3] = [Self::Shapes, Self::Lines, Self::LongLines];

    /// A feature is `first × parts + second`: two shapes, or two half lines.
    pub fn parts(self) -> usize {
        if self == Self::Shapes { 16 } else { self.halves().len() }
    }

    pub fn count(self) -> usize {
        self.parts() * self.parts()
    }

    /// The codes of the half lines that are told apart, in the order of their parts.
    pub fn halves(self) -> Vec<usize> {
        (0..first_half(NEAR + 2)).filter(|&half| self.seen(half) == half).collect()
    }

    /// For each half line's code, its part.
    pub(super) fn parts_by_code(self) -> Vec<usize> {
        let halves = self.halves();
        let part = |half| halves.partition_point(|&earlier| earlier < self.seen(half));
        (0..first_half(NEAR + 2)).map(part).collect()
    }

    /// A half line, without the point that is out of sight.
    fn seen(self, half: usize) -> usize {
        let near = || half_points(half).take(NEAR);
        let holds = |stone| near().any(|point| point == Some(stone));
        let is_open = !(holds(Stone::Black) && holds(Stone::White));
        if self == Self::LongLines && is_open { half } else { half_code(near()) }
    }

    /// For each feature, the same line with the colours exchanged.
    pub fn swapped(self) -> Vec<usize> {
        if self == Self::Shapes {
            return (0..256).map(|pair| pair >> 4 | (pair & 15) << 4).collect();
        }
        let parts = self.parts_by_code();
        let swap = |half| parts[half_code(half_points(half).map(|point| point.map(Stone::other)))];
        let swapped: Vec<_> = self.halves().into_iter().map(swap).collect();
        let count = swapped.len();
        (0..count * count)
            .map(|line| swapped[line / count] * count + swapped[line % count])
            .collect()
    }
}

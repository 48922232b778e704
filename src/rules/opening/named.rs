//! The 26 openings of three stones that have names.

use crate::board::{Point, Size, Symmetry};

type Offset = (i32, i32);

/// Move 2 of the direct and of the indirect openings, as offsets from the centre with y downwards.
const DIRECT: Offset = (0, -1);
const INDIRECT: Offset = (1, -1);
/// Move 3 of D1 to D13, and of I1 to I13.
#[rustfmt::skip]
const THIRD_MOVES: [[Offset; 13]; 2] = [
    [(0, -2), (1, -2), (2, -2), (1, -1), (2, -1), (1, 0), (2, 0), (0, 1), (1, 1), (2, 1), (0, 2), (1, 2), (2, 2)],
    [(2, -2), (2, -1), (2, 0), (2, 1), (2, 2), (1, 0), (1, 1), (1, 2), (0, 1), (0, 2), (-1, 1), (-1, 2), (-2, 2)],
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NamedOpening {
    is_direct: bool,
    /// From 1.
    number: u8,
}

impl NamedOpening {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..26).map(|index| Self { is_direct: index < 13, number: index % 13 + 1 })
    }

    /// As in `D4` or `I13`.
    pub fn code(self) -> String {
        format!("{}{}", if self.is_direct { "D" } else { "I" }, self.number)
    }

    pub fn from_code(code: &str) -> Option<Self> {
        Self::all().find(|opening| opening.code() == code)
    }

    /// Its three moves, as books show them, if the board has room.
    pub fn moves(self, size: Size) -> Option<[Point; 3]> {
        self.turned(size, Symmetry::IDENTITY)
    }

    /// The opening that these three moves make, in any orientation.
    pub fn of(size: Size, moves: [Point; 3]) -> Option<Self> {
        Self::all().find(|opening| {
            Symmetry::ALL.into_iter().any(|symmetry| opening.turned(size, symmetry) == Some(moves))
        })
    }

    fn turned(self, size: Size, symmetry: Symmetry) -> Option<[Point; 3]> {
        let centre = size.centre();
        let point = |offset| {
            let (dx, dy) = symmetry.offset(offset);
            size.point(i32::from(centre.x) + dx, i32::from(centre.y) + dy)
        };
        let second = if self.is_direct { DIRECT } else { INDIRECT };
        let third = THIRD_MOVES[usize::from(!self.is_direct)][usize::from(self.number - 1)];
        Some([centre, point(second)?, point(third)?])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Ruleset, Zone};

    #[test]
    fn the_third_moves_are_those_of_the_books() {
        let size = Ruleset::default().size();
        let thirds = NamedOpening::all().map(|opening| size.name(opening.moves(size).unwrap()[2]));
        let direct = "h10 i10 j10 i9 j9 i8 j8 h7 i7 j7 h6 i6 j6";
        let indirect = "j10 j9 j8 j7 j6 i8 i7 i6 h7 h6 g7 g6 f6";
        assert_eq!(thirds.collect::<Vec<_>>().join(" "), format!("{direct} {indirect}"));
    }

    #[test]
    fn exactly_the_lawful_beginnings_have_a_name_in_every_orientation() {
        let size = Ruleset::default().size();
        let centre = size.centre();
        for second in size.points().filter(|&point| Zone::Inside(5).allows(size, point)) {
            for third in size.points().filter(|&point| Zone::Inside(7).allows(size, point)) {
                let is_lawful = Zone::Inside(3).allows(size, second)
                    && Zone::Inside(5).allows(size, third)
                    && ![second, third].contains(&centre)
                    && second != third;
                assert_eq!(NamedOpening::of(size, [centre, second, third]).is_some(), is_lawful);
            }
        }
        let turned = ["h8", "g7", "i7"].map(|name| size.parse(name).unwrap());
        assert_eq!(NamedOpening::of(size, turned).unwrap().code(), "I7");
    }
}

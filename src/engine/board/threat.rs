//! What the four shapes through a point add up to.

use super::shape::{self, Shape};
use super::side;
use crate::board::Stone;

/// In rising order of urgency.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum Threat {
    None,
    /// Forbidden whatever else is on the board. Double threes need a closer look.
    Foul,
    /// Prepares a four or an open three.
    Build,
    Three,
    DoubleThree,
    /// A four that builds nothing on the other lines.
    Four,
    FourPlus,
    FourThree,
    /// An open four or a double four.
    Unstoppable,
    Five,
}

impl Threat {
    const ALL: [Self; 10] = [
        Self::None,
        Self::Foul,
        Self::Build,
        Self::Three,
        Self::DoubleThree,
        Self::Four,
        Self::FourPlus,
        Self::FourThree,
        Self::Unstoppable,
        Self::Five,
    ];

    pub(super) fn from_byte(byte: u8) -> Self {
        Self::ALL[usize::from(byte)]
    }

    /// From the sum of four shapes' [`worth`].
    pub(super) fn of(sum: u32, restricted: bool) -> Self {
        let [builds, threes, fours, open_fours, fouls, fives] =
            [0, 1, 2, 3, 4, 5].map(|place| sum / 5u32.pow(place) % 5);
        match (fours + open_fours, threes) {
            _ if fives > 0 => Self::Five,
            (fours, _) if fouls > 0 || (restricted && fours > 1) => Self::Foul,
            (fours, _) if open_fours > 0 || fours > 1 => Self::Unstoppable,
            (1, 1..) => Self::FourThree,
            (1, _) if builds > 0 => Self::FourPlus,
            (1, _) => Self::Four,
            (_, 2..) => Self::DoubleThree,
            (_, 1) => Self::Three,
            _ if builds > 0 => Self::Build,
            _ => Self::None,
        }
    }
}

/// A power of two above any sum of four worths.
pub(super) const SUMS: usize = 1 << 14;

/// Shapes that count the same towards a threat have the same grade.
const fn grade(shape: Shape) -> usize {
    match shape {
        ..shape::OPEN_TWO => 0,
        shape::OPEN_TWO..shape::NARROW_THREE => 1,
        shape::NARROW_THREE | shape::OPEN_THREE => 2,
        shape::FOUR => 3,
        shape::OPEN_FOUR => 4,
        shape::FIVE => 6,
        _ => 5,
    }
}

/// By grade, a digit in base five, so that a sum counts a point's shapes by kind. Common sums are
/// small, which keeps the part of the table that is read in the processor's nearest cache.
const WORTHS: [u32; 8] = [0, 1, 5, 25, 125, 625, 3125, 0];

pub(super) const fn worth(shape: Shape) -> u32 {
    WORTHS[grade(shape)]
}

/// Black's grade plus 8 times White's, from Black's shape plus 16 times White's.
pub(super) const fn grades(pair: u8) -> u32 {
    (grade(pair & 15) + 8 * grade(pair >> 4)) as u32
}

/// By [`grades`]: Black's worth, with White's in the upper half.
pub(super) static GRADE_WORTHS: [u32; 64] = {
    let (mut worths, mut grades) = ([0; 64], 0);
    while grades < 64 {
        worths[grades] = WORTHS[grades % 8] | WORTHS[grades / 8] << 16;
        grades += 1;
    }
    worths
};

/// One side's shapes on the four lines through a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shapes(pub(super) [Shape; 4]);

impl Shapes {
    pub fn get(self, direction: usize) -> Shape {
        self.0[direction]
    }

    pub fn count(self, wanted: impl Fn(Shape) -> bool) -> usize {
        self.0.into_iter().filter(|&shape| wanted(shape)).count()
    }
}

/// For each side, how many points offer each kind of threat, in 12-bit fields that add in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub(super) struct Tallies([u64; 2]);

/// By threat, from `DoubleThree` up. `Four` and `FourPlus` share a field.
const SHIFTS: [u32; 10] = [0, 0, 0, 0, 0, 12, 12, 24, 36, 48];

/// What one point counts for, by Black's threat plus 16 times White's.
static UNITS: [Tallies; 256] = {
    const fn unit(threat: usize) -> u64 {
        let counts = threat >= Threat::DoubleThree as usize && threat < SHIFTS.len();
        if counts { 1 << SHIFTS[threat] } else { 0 }
    }
    let (mut units, mut threats) = ([Tallies([0; 2]); 256], 0);
    while threats < 256 {
        units[threats] = Tallies([unit(threats % 16), unit(threats / 16)]);
        threats += 1;
    }
    units
};

impl Tallies {
    #[inline(always)]
    pub fn replace(&mut self, old: u8, new: u8) {
        let (old, new) = (UNITS[usize::from(old)].0, UNITS[usize::from(new)].0);
        self.0 = [self.0[0] + new[0] - old[0], self.0[1] + new[1] - old[1]];
    }

    pub fn any_from(&self, stone: Stone, threat: Threat) -> bool {
        debug_assert!(threat >= Threat::DoubleThree);
        self.0[side(stone)] >> SHIFTS[threat as usize] != 0
    }

    pub fn count(&self, stone: Stone, threat: Threat) -> u32 {
        (self.0[side(stone)] >> SHIFTS[threat as usize] & 0xfff) as u32
    }
}

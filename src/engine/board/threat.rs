//! What the four shapes through a point add up to.

use super::shape::{self, Shape};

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

/// A digit in base five, so that a sum counts a point's shapes by kind. Common sums are small,
/// which keeps the part of the table that is read in the processor's nearest cache.
pub(super) const fn worth(shape: Shape) -> u32 {
    match shape {
        ..shape::OPEN_TWO => 0,
        shape::OPEN_TWO..shape::NARROW_THREE => 1,
        shape::NARROW_THREE | shape::OPEN_THREE => 5,
        shape::FOUR => 25,
        shape::OPEN_FOUR => 125,
        shape::FIVE => 3125,
        _ => 625,
    }
}

/// By Black's shape plus 16 times White's: Black's worth, with White's in the upper half.
pub(super) static PAIR_WORTHS: [u32; 256] = {
    let (mut worths, mut pair) = ([0; 256], 0);
    while pair < 256 {
        worths[pair] = worth(pair as u8 & 15) | worth(pair as u8 >> 4) << 16;
        pair += 1;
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

/// How many points offer one side each kind of threat, in 12-bit fields that add in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tally(u64);

impl Tally {
    /// By threat, from `DoubleThree` up. `Four` and `FourPlus` share a field.
    const SHIFT: [u32; 10] = [0, 0, 0, 0, 0, 12, 12, 24, 36, 48];
    const UNIT: [u64; 16] = {
        let mut units = [0; 16];
        let mut threat = Threat::DoubleThree as usize;
        while threat < Self::SHIFT.len() {
            units[threat] = 1 << Self::SHIFT[threat];
            threat += 1;
        }
        units
    };

    pub fn replace(&mut self, old: u8, new: u8) {
        self.0 = self.0 + Self::UNIT[usize::from(new & 15)] - Self::UNIT[usize::from(old & 15)];
    }

    pub fn any_from(self, threat: Threat) -> bool {
        debug_assert!(threat >= Threat::DoubleThree);
        self.0 >> Self::SHIFT[threat as usize] != 0
    }

    pub fn count(self, threat: Threat) -> u32 {
        (self.0 >> Self::SHIFT[threat as usize] & 0xfff) as u32
    }
}

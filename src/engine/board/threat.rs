//! What the four shapes through a point add up to.

use super::shape::{self, Shape};

/// In rising order of urgency.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum Threat {
    None,
    /// Forbidden whatever else is on the board. Double threes need a closer look.
    Foul,
    /// Prepares a four, or threes on two lines.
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

    pub(super) fn of(shapes: Shapes, restricted: bool) -> Self {
        let fours = shapes.count(|shape| shape == shape::FOUR || shape == shape::OPEN_FOUR);
        let threes = shapes.count(shape::is_open_three);
        let closed_threes =
            shapes.count(|shape| (shape::THREE..shape::NARROW_THREE).contains(&shape));
        let twos = shapes.count(|shape| (shape::OPEN_TWO..shape::THREE).contains(&shape));
        let has = |wanted| shapes.count(|shape| shape == wanted) > 0;
        match (fours, threes) {
            _ if has(shape::FIVE) => Self::Five,
            _ if has(shape::FOUL) || (restricted && fours > 1) => Self::Foul,
            _ if has(shape::OPEN_FOUR) || fours > 1 => Self::Unstoppable,
            (1, 1..) => Self::FourThree,
            (1, _) if closed_threes + twos > 0 => Self::FourPlus,
            (1, _) => Self::Four,
            (_, 2..) => Self::DoubleThree,
            (_, 1) => Self::Three,
            _ if closed_threes > 0 || twos > 1 => Self::Build,
            _ => Self::None,
        }
    }
}

/// One side's shapes on the four lines through a point, four bits each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shapes(pub(super) u16);

impl Shapes {
    pub fn get(self, direction: usize) -> Shape {
        (self.0 >> (4 * direction) & 15) as Shape
    }

    pub(super) fn with(self, direction: usize, shape: Shape) -> Self {
        Self(self.0 & !(15 << (4 * direction)) | u16::from(shape) << (4 * direction))
    }

    pub fn count(self, wanted: impl Fn(Shape) -> bool) -> usize {
        (0..4).filter(|&direction| wanted(self.get(direction))).count()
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

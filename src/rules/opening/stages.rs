//! The tables. A stage belongs to whoever holds a colour when it begins.

use serde::Serialize;

use super::Choice;
use crate::board::Stone::{Black, White};
use crate::board::{Point, Size, Stone};

/// A rule for the first moves, which offsets Black's advantage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Opening {
    /// Three stones; then the other player takes a colour, or adds two and leaves the choice.
    Swap2,
    /// Three stones; then the other player takes a colour.
    Swap,
    /// One stone; then the other player takes a colour.
    SwapFirst,
    /// Black begins in the centre, and plays next outside the central 5×5.
    Pro,
    /// As Pro, with the central 7×7.
    LongPro,
    /// Three central stones, a swap, and two offers for the fifth move.
    Rif,
    /// As RIF, but the first player declares the number of offers with the three stones.
    Yamaguchi,
    /// White declares up to eight offers with the fourth move, and Black may then swap.
    #[serde(rename = "soosyrv-8")]
    Soosyrv8,
    /// A swap after each of five stones in widening squares, or ten offers for the fifth.
    #[serde(rename = "taraguchi-10")]
    Taraguchi10,
}

/// Where a stone may go, by the side of a square about the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case", tag = "where", content = "side")]
pub enum Zone {
    /// Any free point.
    Anywhere,
    /// Within the square of this side.
    Inside(u8),
    /// Beyond the square of this side.
    Outside(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// One stone, of the colour that is to move.
    Place { by: Stone, zone: Zone },
    /// Take either colour, or else the branch, whose stages replace the rest of the table.
    Choose { by: Stone, branch: Option<(Choice, &'static [Stage])> },
    /// Say how many offers there will be, from 1.
    Declare { by: Stone, most: u8 },
    /// Black shows this many fifth moves, or with `None` as many as were declared.
    Offer { count: Option<u8> },
    /// White puts down one of the offers.
    Select,
}

const fn place(by: Stone) -> Stage {
    Stage::Place { by, zone: Zone::Anywhere }
}

const fn inside(by: Stone, side: u8) -> Stage {
    Stage::Place { by, zone: Zone::Inside(side) }
}

const fn outside(by: Stone, side: u8) -> Stage {
    Stage::Place { by, zone: Zone::Outside(side) }
}

const fn swap(by: Stone) -> Stage {
    Stage::Choose { by, branch: None }
}

const ADD_TWO: &[Stage] = &[place(White), place(White), swap(Black)];
const SWAP2: &[Stage] = &[
    place(Black),
    place(Black),
    place(Black),
    Stage::Choose { by: White, branch: Some((Choice::AddTwo, ADD_TWO)) },
];
const SWAP: &[Stage] = &[place(Black), place(Black), place(Black), swap(White)];
const SWAP_FIRST: &[Stage] = &[place(Black), swap(White)];
const PRO: &[Stage] = &[inside(Black, 1), place(White), outside(Black, 5)];
const LONG_PRO: &[Stage] = &[inside(Black, 1), place(White), outside(Black, 7)];
const RIF: &[Stage] = &[
    inside(Black, 1),
    inside(Black, 3),
    inside(Black, 5),
    swap(White),
    place(White),
    Stage::Offer { count: Some(2) },
    Stage::Select,
];
const YAMAGUCHI: &[Stage] = &[
    inside(Black, 1),
    inside(Black, 3),
    inside(Black, 5),
    // The rule names no limit; twelve is more than any opening can bear.
    Stage::Declare { by: Black, most: 12 },
    swap(White),
    place(White),
    Stage::Offer { count: None },
    Stage::Select,
];
const SOOSYRV_8: &[Stage] = &[
    inside(Black, 1),
    inside(Black, 3),
    inside(Black, 5),
    swap(White),
    place(White),
    Stage::Declare { by: White, most: 8 },
    swap(Black),
    Stage::Offer { count: None },
    Stage::Select,
];
const OFFER_TEN: &[Stage] = &[Stage::Offer { count: Some(10) }, Stage::Select];
const TARAGUCHI_10: &[Stage] = &[
    inside(Black, 1),
    swap(White),
    inside(White, 3),
    swap(Black),
    inside(Black, 5),
    swap(White),
    inside(White, 7),
    Stage::Choose { by: Black, branch: Some((Choice::Offer, OFFER_TEN)) },
    inside(Black, 9),
    swap(White),
];

impl Opening {
    /// Saves number the openings in this order, so a new one goes last.
    pub const ALL: [Self; 9] = [
        Self::Swap2,
        Self::Swap,
        Self::SwapFirst,
        Self::Pro,
        Self::LongPro,
        Self::Rif,
        Self::Yamaguchi,
        Self::Soosyrv8,
        Self::Taraguchi10,
    ];

    /// A stable name, such as `long-pro`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Swap2 => "swap2",
            Self::Swap => "swap",
            Self::SwapFirst => "swap-first",
            Self::Pro => "pro",
            Self::LongPro => "long-pro",
            Self::Rif => "rif",
            Self::Yamaguchi => "yamaguchi",
            Self::Soosyrv8 => "soosyrv-8",
            Self::Taraguchi10 => "taraguchi-10",
        }
    }

    /// The opening that has this [`Opening::name`].
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|opening| opening.name() == name)
    }

    #[doc(hidden)]
    pub const fn stages(self) -> &'static [Stage] {
        match self {
            Self::Swap2 => SWAP2,
            Self::Swap => SWAP,
            Self::SwapFirst => SWAP_FIRST,
            Self::Pro => PRO,
            Self::LongPro => LONG_PRO,
            Self::Rif => RIF,
            Self::Yamaguchi => YAMAGUCHI,
            Self::Soosyrv8 => SOOSYRV_8,
            Self::Taraguchi10 => TARAGUCHI_10,
        }
    }

    /// The shortest side of a board on which every stage has room.
    pub const fn least_side(self) -> u8 {
        match self {
            Self::Swap2 | Self::Swap | Self::SwapFirst => Size::MIN,
            Self::Pro => 7,
            _ => 9,
        }
    }
}

impl Zone {
    /// Whether the zone has this point, on a board of this size.
    pub fn allows(self, size: Size, point: Point) -> bool {
        let centre = size.centre();
        let distance = point.x.abs_diff(centre.x).max(point.y.abs_diff(centre.y));
        match self {
            Self::Anywhere => true,
            Self::Inside(side) => distance <= side / 2,
            Self::Outside(side) => distance > side / 2,
        }
    }
}

impl Stage {
    /// The colour whose holder acts.
    pub const fn by(self) -> Stone {
        match self {
            Self::Place { by, .. } | Self::Choose { by, .. } | Self::Declare { by, .. } => by,
            Self::Offer { .. } => Black,
            Self::Select => White,
        }
    }

    pub fn choices(self) -> Vec<Choice> {
        match self {
            Self::Choose { branch, .. } => {
                let mut choices = vec![Choice::Take(Black), Choice::Take(White)];
                choices.extend(branch.map(|(choice, _)| choice));
                choices
            }
            Self::Declare { most, .. } => (1..=most).map(Choice::Declare).collect(),
            _ => Vec::new(),
        }
    }
}

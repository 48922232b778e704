use serde::{Deserialize, Serialize};

/// A stone's colour, and the side that plays it. The values are those of the cell buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[repr(u8)]
pub enum Stone {
    /// Moves first.
    Black = 1,
    /// Moves second.
    White = 2,
}

impl Stone {
    /// Turns a score for Black into one for this colour, and back.
    pub(crate) const fn sign(self) -> i32 {
        if matches!(self, Self::Black) { 1 } else { -1 }
    }

    /// The stone that a value of the cell buffer stands for.
    pub const fn from_cell(cell: u8) -> Option<Self> {
        match cell {
            1 => Some(Self::Black),
            2 => Some(Self::White),
            _ => None,
        }
    }

    /// The opposite colour.
    pub const fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// `black` or `white`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Black => "black",
            Self::White => "white",
        }
    }
}

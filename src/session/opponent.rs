use serde::Serialize;

use crate::game::Seat;

/// Who sits across from the person at this device.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "kebab-case", tag = "kind")]
pub enum Opponent {
    /// Two people share the device.
    #[default]
    Human,
    Computer {
        you: Seat,
        level: u8,
        /// An even opponent's level in hundredths, which `level` is the nearest to.
        #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "number | null"))]
        strength: Option<u16>,
    },
    /// A friend, with a link for every move.
    Link {
        you: Seat,
        series: String,
        round: u32,
        /// How much of the game the friend is known to have: its steps, and one more for a
        /// resignation. With `None` they have not heard of this round at all.
        shared: Option<u32>,
    },
    /// A friend, through a relay. Someone who only watches has no seat.
    Live { you: Option<Seat>, series: String, round: u32 },
}

impl Opponent {
    /// The seat of the person at this device, if they play one side only.
    pub const fn you(&self) -> Option<Seat> {
        match *self {
            Self::Human => None,
            Self::Computer { you, .. } | Self::Link { you, .. } => Some(you),
            Self::Live { you, .. } => you,
        }
    }

    /// Whether both players are at this device.
    pub const fn is_local(&self) -> bool {
        matches!(self, Self::Human | Self::Computer { .. })
    }

    pub const fn is_live(&self) -> bool {
        matches!(self, Self::Live { .. })
    }

    /// The level of the computer, if it has this seat.
    pub fn level_at(&self, seat: Seat) -> Option<u8> {
        match *self {
            Self::Computer { you, level, .. } if seat != you => Some(level),
            _ => None,
        }
    }

    /// The name by which both friends know the game.
    pub fn shared_id(&self) -> Option<String> {
        match self {
            Self::Link { series, round, .. } | Self::Live { series, round, .. } => {
                Some(format!("{series}.{round}"))
            }
            _ => None,
        }
    }

    /// For the next game. Opponents swap seats, and friends come by the same name for it.
    pub(super) fn next_round(&self) -> Self {
        match self.clone() {
            Self::Link { you, series, round, .. } => {
                Self::Link { you: you.other(), series, round: round + 1, shared: None }
            }
            Self::Live { you, series, round } => {
                Self::Live { you: you.map(Seat::other), series, round: round + 1 }
            }
            Self::Computer { you, level, strength } => {
                Self::Computer { you: you.other(), level, strength }
            }
            Self::Human => Self::Human,
        }
    }
}

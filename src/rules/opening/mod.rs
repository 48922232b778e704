//! Opening rules, each a table of stages, and a game's way through one.

mod named;
mod phase;
mod stages;
mod twins;

use serde::Serialize;

pub use named::NamedOpening;
pub use phase::Phase;
pub use stages::{Opening, Stage, Zone};
pub use twins::Twins;

use crate::board::Stone;

/// A player, whichever colour they end up with. The first seat puts down the first stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Seat {
    /// The player who puts down the first stone.
    First,
    /// The other player.
    Second,
}

impl Seat {
    /// Both seats, in order.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The opponent's seat.
    pub const fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }

    /// `first` or `second`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Second => "second",
        }
    }

    /// The seat that has this [`Seat::name`].
    pub fn from_name(name: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|seat| seat.name() == name)
    }
}

/// An answer to a stage that asks for no point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The player who chooses takes this colour.
    Take(Stone),
    /// Swap2: add a stone of each colour, and leave the choice to the other player.
    AddTwo,
    /// Taraguchi-10: offer ten fifth moves, with no further swap.
    Offer,
    /// How many fifth moves are to be offered.
    Declare(u8),
}

impl Choice {
    /// The choices that have a word for a name.
    pub const NAMED: [Self; 4] =
        [Self::Take(Stone::Black), Self::Take(Stone::White), Self::AddTwo, Self::Offer];

    /// A word, or the number declared.
    pub fn name(self) -> String {
        match self {
            Self::Take(stone) => stone.name().into(),
            Self::AddTwo => "add-two".into(),
            Self::Offer => "offer".into(),
            Self::Declare(number) => number.to_string(),
        }
    }

    /// One of [`Choice::NAMED`].
    pub fn from_name(name: &str) -> Option<Self> {
        Self::NAMED.into_iter().find(|choice| choice.name() == name)
    }

    /// Any [`Choice::name`], a declared number too.
    pub fn from_word(word: &str) -> Option<Self> {
        Self::from_name(word).or(word.parse().ok().map(Self::Declare))
    }
}

/// How JavaScript writes a [`Choice`].
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    tsify(type = r#"Stone | "add-two" | "offer" | number"#)
)]
pub struct ChoiceName;

impl Serialize for Choice {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Declare(number) => serializer.serialize_u8(*number),
            _ => serializer.serialize_str(&self.name()),
        }
    }
}

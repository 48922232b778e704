//! What a save or a link says of a game besides its moves.

use serde::{Deserialize, Serialize};

use crate::board::Stone;
use crate::rules::Seat;

/// What the one who opens a link is to do with its game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case", tag = "kind")]
pub enum Purpose {
    Puzzle { goal: PuzzleGoal },
    Friend(Invitation),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum PuzzleGoal {
    Win,
    Defend,
    Improve,
    /// Follow the author's own tree.
    Tree,
}

impl PuzzleGoal {
    /// Saves number the goals in this order, so a new one goes last.
    pub const ALL: [Self; 4] = [Self::Win, Self::Defend, Self::Improve, Self::Tree];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Win => "win",
            Self::Defend => "defend",
            Self::Improve => "improve",
            Self::Tree => "tree",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|goal| goal.name() == name)
    }
}

/// Which game between two friends a link belongs to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Invitation {
    /// The same for all the rounds that two friends play.
    pub series: String,
    /// From 1.
    pub round: u32,
    /// The seat of the one whom the link is for.
    pub seat: Seat,
    /// The earlier rounds' results, by this round's seats.
    pub score: Score,
    /// The link of the round before, until the friend is known to have seen how that ended.
    pub previous: Option<String>,
    /// How many steps each round starts with, which neither friend has played.
    pub start: u32,
}

impl Invitation {
    /// Whether the series has a name that is safe in a key of storage, and the round is likely.
    pub fn is_sound(&self) -> bool {
        (1..=20).contains(&self.series.len())
            && self.series.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
            && (1..1_000_000).contains(&self.round)
    }
}

/// The results of a series, by seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Score {
    pub first: u32,
    pub second: u32,
    pub draws: u32,
}

impl Score {
    /// With one more game, which `None` drew.
    pub fn with(mut self, winner: Option<Seat>) -> Self {
        let count = match winner {
            Some(Seat::First) => &mut self.first,
            Some(Seat::Second) => &mut self.second,
            None => &mut self.draws,
        };
        *count += 1;
        self
    }

    pub const fn swapped(self) -> Self {
        Self { first: self.second, second: self.first, draws: self.draws }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum EndReason {
    Row,
    Foul,
    FullBoard,
    Passes,
    Resignation,
    Time,
    Agreement,
}

/// An end that the board does not show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Decision {
    Resigned(Stone),
    OutOfTime(Stone),
    DrawAgreed,
}

impl Decision {
    /// Saves number the decisions in this order, so a new one goes last.
    pub const ALL: [Self; 5] = [
        Self::Resigned(Stone::Black),
        Self::Resigned(Stone::White),
        Self::OutOfTime(Stone::Black),
        Self::OutOfTime(Stone::White),
        Self::DrawAgreed,
    ];

    pub const fn winner(self) -> Option<Stone> {
        match self {
            Self::Resigned(loser) | Self::OutOfTime(loser) => Some(loser.other()),
            Self::DrawAgreed => None,
        }
    }

    pub const fn reason(self) -> EndReason {
        match self {
            Self::Resigned(_) => EndReason::Resignation,
            Self::OutOfTime(_) => EndReason::Time,
            Self::DrawAgreed => EndReason::Agreement,
        }
    }
}

//! The ways in which one text can be read. Where two are possible, the user chooses.

use serde::Serialize;

/// One of two ways in which a text can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    /// The columns use every letter.
    EveryLetter,
    /// The columns skip the letter I.
    SkipI,
    /// The numbers count from 0.
    FromZero,
    /// The numbers count from 1.
    FromOne,
    /// The numbers count from the centre.
    FromCentre,
    /// Black starts and the colours alternate.
    InTurn,
    /// The moves have the colours that the text names.
    AsLabelled,
    /// The lines are one game.
    OneGame,
    /// Each line is a game.
    GameALine,
    /// Only the list holds moves.
    ListOnly,
    /// Every point in the text is a move.
    EveryPoint,
    /// The left column moves first.
    LeftFirst,
    /// The right column moves first.
    RightFirst,
}

impl Way {
    /// Each way, with its name.
    pub const ALL: [(&str, Self); 13] = [
        ("every-letter", Self::EveryLetter),
        ("skip-i", Self::SkipI),
        ("from-zero", Self::FromZero),
        ("from-one", Self::FromOne),
        ("from-centre", Self::FromCentre),
        ("in-turn", Self::InTurn),
        ("as-labelled", Self::AsLabelled),
        ("one-game", Self::OneGame),
        ("game-a-line", Self::GameALine),
        ("list-only", Self::ListOnly),
        ("every-point", Self::EveryPoint),
        ("left-first", Self::LeftFirst),
        ("right-first", Self::RightFirst),
    ];

    pub(super) const fn explanation(self) -> &'static str {
        match self {
            Self::EveryLetter => "the columns use every letter",
            Self::SkipI => "the columns skip the letter I",
            Self::FromZero => "the numbers count from 0",
            Self::FromOne => "the numbers count from 1",
            Self::FromCentre => "the numbers count from the centre",
            Self::InTurn => "Black starts and the colours alternate",
            Self::AsLabelled => "the moves have the colours that the text names",
            Self::OneGame => "the lines are one game",
            Self::GameALine => "each line is a game",
            Self::ListOnly => "points outside the list are no moves",
            Self::EveryPoint => "every point is a move",
            Self::LeftFirst => "the left column moves first",
            Self::RightFirst => "the right column moves first",
        }
    }
}

/// The user's answers: a set of ways.
#[derive(Clone, Copy, Debug, Default)]
pub struct Ways(u16);

impl Ways {
    pub fn contains(self, way: Way) -> bool {
        self.0 >> way as u16 & 1 == 1
    }
}

impl FromIterator<Way> for Ways {
    fn from_iter<T: IntoIterator<Item = Way>>(ways: T) -> Self {
        Self(ways.into_iter().fold(0, |set, way| set | 1 << way as u16))
    }
}

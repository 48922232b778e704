use std::fmt;

use serde::{Deserialize, Serialize};

use crate::board::{Size, Stone};

/// What wins, and what is forbidden.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Rule {
    /// k or more in a row.
    Freestyle,
    /// Exactly k.
    Standard,
    /// Black needs exactly five and has forbidden moves; White needs five or more.
    Renju,
    /// Exactly five, unless opposing stones sit at both ends.
    Caro,
    /// As Caro, but six or more in a row win too, whatever is at their ends.
    CaroOverline,
    /// Exactly five, and neither side may make a double three.
    Omok,
}

impl Rule {
    /// Every rule.
    pub const ALL: [Self; 6] =
        [Self::Freestyle, Self::Standard, Self::Renju, Self::Caro, Self::CaroOverline, Self::Omok];

    /// Whether it is defined only for rows of five.
    pub const fn needs_five(self) -> bool {
        !matches!(self, Self::Freestyle | Self::Standard)
    }

    /// A stable name, such as `caro-overline`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Freestyle => "freestyle",
            Self::Standard => "standard",
            Self::Renju => "renju",
            Self::Caro => "caro",
            Self::CaroOverline => "caro-overline",
            Self::Omok => "omok",
        }
    }

    /// The name with a capital, as records have it.
    pub fn title(self) -> String {
        let (first, rest) = self.name().split_at(1);
        first.to_ascii_uppercase() + rest
    }

    /// The rule that has this [`Rule::name`].
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.name() == name)
    }

    /// The rule's number in the Gomocup protocol and in saves. The protocol has none for Omok, so
    /// ours is its 1 for exactly five, plus a bit that it does not use.
    pub const fn gomocup_number(self) -> u8 {
        match self {
            Self::Freestyle => 0,
            Self::Standard => 1,
            Self::Renju => 4,
            Self::Caro => 9,
            Self::CaroOverline => 8,
            Self::Omok => 17,
        }
    }

    /// The rule that has this number in the Gomocup protocol.
    pub fn from_gomocup_number(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|rule| rule.gomocup_number() == number)
    }

    /// Whether a row longer than k wins for this side.
    pub fn overline_wins(self, stone: Stone) -> bool {
        matches!(self, Self::Freestyle | Self::CaroOverline)
            || (self == Self::Renju && stone == Stone::White)
    }

    /// Whether a five with an opposing stone at each end is no win.
    pub const fn is_caro(self) -> bool {
        matches!(self, Self::Caro | Self::CaroOverline)
    }

    /// Whether this side has forbidden moves: double threes, at the least.
    pub fn restricts(self, stone: Stone) -> bool {
        self == Self::Omok || self.restricts_fully(stone)
    }

    /// Whether double fours and overlines are forbidden to this side too.
    pub fn restricts_fully(self, stone: Stone) -> bool {
        self == Self::Renju && stone == Stone::Black
    }
}

/// A size, a row length and a rule that are known to fit together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ruleset {
    size: Size,
    k: u8,
    rule: Rule,
}

/// Why a size, a row length and a rule do not fit together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesetError {
    /// A side is too short or too long.
    Size {
        /// The width that was asked for.
        width: u8,
        /// The height that was asked for.
        height: u8,
    },
    /// The row is shorter than three, or does not fit on the board.
    RowLength {
        /// The length that was asked for.
        k: u8,
        /// The longest row that fits.
        longest: u8,
    },
    /// The rule is played only with five in a row.
    NeedsFive {
        /// That rule.
        rule: Rule,
        /// The length that was asked for.
        k: u8,
    },
}

impl Ruleset {
    /// Each side is from 3 to 26, and `k`, the length of a winning row, from 3 to the longer side.
    pub fn new(width: u8, height: u8, k: u8, rule: Rule) -> Result<Self, RulesetError> {
        let size = Size::new(width, height).ok_or(RulesetError::Size { width, height })?;
        let longest = width.max(height);
        if !(3..=longest).contains(&k) {
            return Err(RulesetError::RowLength { k, longest });
        }
        if rule.needs_five() && k != 5 {
            return Err(RulesetError::NeedsFive { rule, k });
        }
        Ok(Self { size, k, rule })
    }

    /// The board's size.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The length of a winning row.
    pub const fn k(self) -> u8 {
        self.k
    }

    /// The rule.
    pub const fn rule(self) -> Rule {
        self.rule
    }
}

impl Default for Ruleset {
    fn default() -> Self {
        Self::new(15, 15, 5, Rule::Freestyle).expect("five fits on 15×15")
    }
}

impl fmt::Display for RulesetError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Size { width, height } => write!(
                f,
                "a board cannot be {width}x{height}: each side is from {} to {}",
                Size::MIN,
                Size::MAX
            ),
            Self::RowLength { k, longest } => {
                write!(f, "k cannot be {k}: on this board it is from 3 to {longest}")
            }
            Self::NeedsFive { rule, k } => {
                write!(f, "{} is played with k = 5, not {k}", rule.name())
            }
        }
    }
}

impl std::error::Error for RulesetError {}

//! The levels of play. `docs/developers/engine.md` has each one's score against the one below.

use super::Limits;
use super::novice::Habits;
use super::random::Random;

/// How well the engine plays. It counts in hundredths, since an even opponent may stand
/// anywhere between two levels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u16);

const WHOLE: u16 = 100;

pub(super) enum Style {
    Random,
    Novice(Habits),
    /// `noise` is how far each estimate may be off, which makes games vary.
    Searching {
        limits: Limits,
        noise: i32,
    },
}

impl Level {
    /// Level 0, which plays any legal point.
    pub const RANDOM: Self = Self(0);
    /// Level 7, the strongest.
    pub const TOP: Self = Self(7 * WHOLE);

    /// A level from 0 to 7.
    pub fn new(number: u8) -> Option<Self> {
        Self::from_hundredths(u16::from(number) * WHOLE)
    }

    /// A level from 0 to 700, which may lie between two whole ones.
    pub fn from_hundredths(hundredths: u16) -> Option<Self> {
        (hundredths <= Self::TOP.0).then_some(Self(hundredths))
    }

    /// Rounded down.
    pub const fn number(self) -> u8 {
        (self.0 / WHOLE) as u8
    }

    /// The level at which one move is played. Between two levels, some moves get the closer look
    /// of the upper one, as a person's attention comes and goes.
    pub(super) fn for_one_move(self, seed: u64) -> Self {
        if self.0 < WHOLE {
            return self;
        }
        let looks_closer = Random::new(seed).percent((self.0 % WHOLE) as u8);
        Self((u16::from(self.number()) + u16::from(looks_closer)) * WHOLE)
    }

    /// Whether it evaluates with a network, and not with the smaller patterns.
    pub fn uses_network(self) -> bool {
        self.0 > 5 * WHOLE
    }

    pub(super) fn uses_book(self) -> bool {
        self.number() >= 6
    }

    /// For one stage of an opening. The time keeps it under five seconds on a slow device.
    pub(super) fn opening_limits(self) -> Limits {
        let nodes = match self.number() {
            ..=2 => 40_000,
            3..=5 => 120_000,
            6 => 600_000,
            _ => 2_000_000,
        };
        Limits { time_ms: Some(4000.0), nodes: Some(nodes) }
    }

    pub(super) fn style(self) -> Style {
        let novice = |misses_three, misses_four, whim| {
            Style::Novice(Habits { misses_three, misses_four, whim })
        };
        let searching = |nodes, noise| Style::Searching { limits: Limits::nodes(nodes), noise };
        match self.number() {
            0 if self == Self::RANDOM => Style::Random,
            // Below level 1 it overlooks more, and never plays at random.
            0 => {
                let below = (WHOLE - self.0) as u8;
                novice(35 + below / 4, 8 + below / 3, 1100 + 16 * i32::from(below))
            }
            1 => novice(35, 8, 1100),
            2 => novice(5, 0, 440),
            3 => searching(130, 170),
            4 => searching(850, 70),
            5 => searching(4_500, 45),
            6 => searching(40_000, 12),
            _ => Style::Searching { limits: Limits::time(500.0), noise: 4 },
        }
    }
}

impl Default for Level {
    fn default() -> Self {
        Self::TOP
    }
}

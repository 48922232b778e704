//! The levels of play. `docs/developers/engine.md` has each one's score against the one below.

use super::Limits;
use super::novice::Habits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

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
    pub const RANDOM: Self = Self(0);
    pub const TOP: Self = Self(7);

    pub fn new(number: u8) -> Option<Self> {
        (number <= Self::TOP.0).then_some(Self(number))
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub fn uses_network(self) -> bool {
        self.0 >= 6
    }

    /// For one stage of an opening. The time keeps it under five seconds on a slow device.
    pub(super) fn opening_limits(self) -> Limits {
        let nodes = match self.0 {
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
        match self.0 {
            0 => Style::Random,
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

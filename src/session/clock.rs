//! Clocks. Each step keeps the time that it took, so what is left follows from the line, and taking
//! a move back gives its time back. No clock runs before the first step.

use serde::Serialize;

use super::Session;
use crate::game::Seat;

/// A moment, in milliseconds from any fixed start. Only differences matter.
pub type Millis = u64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case", rename_all_fields = "camelCase", tag = "kind")]
pub enum TimeControl {
    /// The increment is added whenever the turn passes to the other seat.
    Increment {
        base_ms: u32,
        increment_ms: u32,
    },
    PerMove {
        move_ms: u32,
    },
}

/// The least and the most of each of a time control's figures.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ClockLimits {
    base_ms: [u32; 2],
    increment_ms: [u32; 2],
    move_ms: [u32; 2],
}

impl TimeControl {
    pub const LIMITS: ClockLimits = ClockLimits {
        base_ms: [15_000, 180 * 60_000],
        increment_ms: [0, 180_000],
        move_ms: [3_000, 600_000],
    };

    /// The first of its figures that is out of its limits, by the name that JavaScript knows.
    pub fn figure_out_of_range(self) -> Option<&'static str> {
        let outside =
            |name, value, [least, most]: [u32; 2]| (value < least || value > most).then_some(name);
        match self {
            Self::Increment { base_ms, increment_ms } => outside(
                "baseMs",
                base_ms,
                Self::LIMITS.base_ms,
            )
            .or(outside("incrementMs", increment_ms, Self::LIMITS.increment_ms)),
            Self::PerMove { move_ms } => outside("moveMs", move_ms, Self::LIMITS.move_ms),
        }
    }
}

/// The time that the step now due has taken so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Stopwatch {
    /// Since when it has been running.
    pub since: Option<Millis>,
    /// What it had counted before that.
    pub banked: u32,
    pub paused: bool,
}

impl Stopwatch {
    pub const fn started(now: Millis) -> Self {
        Self { since: Some(now), banked: 0, paused: false }
    }

    /// A device's clock may be set back, which counts as no time.
    pub fn read(self, now: Millis) -> u32 {
        let running = self.since.map_or(0, |since| now.saturating_sub(since));
        self.banked.saturating_add(running.try_into().unwrap_or(u32::MAX))
    }

    pub fn paused_at(self, now: Millis) -> Self {
        Self { since: None, banked: self.read(now), paused: true }
    }

    pub const fn resumed_at(self, now: Millis) -> Self {
        Self { since: Some(now), paused: false, ..self }
    }
}

impl Session {
    /// What the seat had when the step now due began.
    pub(super) fn allowance(&self, seat: Seat) -> Option<u32> {
        let (base_ms, increment_ms) = match self.terms.clock? {
            TimeControl::PerMove { move_ms } => return Some(move_ms),
            TimeControl::Increment { base_ms, increment_ms } => (base_ms, increment_ms),
        };
        let mut left = base_ms;
        let mut turns = self.game.turns().peekable();
        while let Some((by, spent)) = turns.next() {
            if by != seat || spent == 0 {
                continue;
            }
            left = left.saturating_sub(spent);
            let next = turns.peek().map_or(self.game.seat(), |&(next, _)| next);
            if next != seat {
                left = left.saturating_add(increment_ms);
            }
        }
        Some(left)
    }

    /// How long the computer may think about the step now due.
    pub(super) fn thinking_budget(&self) -> Option<u32> {
        const MOVES_TO_PLAN_FOR: u32 = 20;
        let left = self.allowance(self.game.seat())?;
        let share = match self.terms.clock? {
            TimeControl::PerMove { .. } => left,
            TimeControl::Increment { increment_ms, .. } => {
                left / MOVES_TO_PLAN_FOR + increment_ms / 4 * 3
            }
        };
        Some(share.min(left / 3))
    }

    /// What the step now due costs its seat. The computer cannot think while its engine downloads
    /// or its tab sleeps, so it pays at most twice its budget, and never loses on time.
    pub(super) fn charge(&self, now: Millis) -> u32 {
        let spent = self.stopwatch.read(now);
        match self.thinking_budget() {
            Some(budget) if self.computer_is_to_act() => spent.min(2 * budget),
            _ => spent,
        }
    }

    /// When the clock that is running will run out.
    pub fn deadline(&self) -> Option<Millis> {
        let since =
            self.stopwatch.since.filter(|_| !self.is_over() && !self.computer_is_to_act())?;
        let left = self.allowance(self.game.seat())?.saturating_sub(self.stopwatch.banked);
        Some(since + Millis::from(left))
    }

    pub(super) fn time_is_up(&self, now: Millis) -> bool {
        self.deadline().is_some_and(|deadline| now >= deadline)
    }

    fn computer_is_to_act(&self) -> bool {
        self.terms.opponent.level_at(self.game.seat()).is_some()
    }
}

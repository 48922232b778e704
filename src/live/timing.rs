//! Clocks, without a clock in common. Each device times its own player, from when it learns that it
//! is their turn, and writes that time into their log. So no device compares its clock with the
//! other's, delay costs nobody anything, and the times in the logs give one result everywhere.
//!
//! A device that has gone cannot say that its time is up, so the other may claim that it is.

use super::entry::Act;
use super::merge::{Claimed, Source};
use super::{Side, Table};
use crate::session::Millis;

/// How long past the other player's time a device waits before it claims.
pub const GRACE: Millis = 15_000;
/// A clock on show is not set again for less than this, so that it does not stutter.
const LEAST_CORRECTION: Millis = 700;

/// When one of this player's entries was made, and when the relay was seen to have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Moment {
    pub made: Millis,
    pub relayed: Option<Millis>,
}

/// What makes a turn another one, whose time starts afresh.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Turn {
    round: u32,
    last_change: Option<Source>,
    is_under_way: bool,
}

/// All times are this device's.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Timing {
    pub turn: Turn,
    /// When the player to act began to think. For the other player it is an estimate, and there is
    /// none until the relay has the step that they are to answer.
    pub since: Option<Millis>,
    /// The other player cannot have begun this round before it.
    pub round_began: Millis,
    pub moments: Vec<Moment>,
}

impl Timing {
    /// A device's clock may be set back, which counts as no time.
    pub fn spent(&self, now: Millis) -> u32 {
        let spent = self.since.map_or(0, |since| now.saturating_sub(since));
        spent.try_into().unwrap_or(u32::MAX)
    }

    pub fn note_entries(&mut self, count: usize, now: Millis) {
        self.moments.resize(count, Moment { made: now, relayed: None });
    }

    /// The last entry of the round before is this player's consent to the rematch.
    pub fn begin_round(&mut self) {
        self.round_began = self.moments.last().map_or(self.round_began, |moment| moment.made);
        self.moments.clear();
    }
}

impl Table {
    pub(super) fn turn(&self) -> Turn {
        Turn {
            round: self.round.number,
            last_change: self.replay.last_change,
            is_under_way: self.seating.admitted && !self.session().is_over(),
        }
    }

    /// Starts the clock afresh if the turn is another.
    pub(super) fn note_turn(&mut self, now: Millis) {
        let turn = self.turn();
        if turn == self.timing.turn {
            return;
        }
        let is_unsent = self.timing.moments.last().is_some_and(|last| last.relayed.is_none());
        let awaits_relay = is_unsent && self.side() != Some(self.replay.side_to_act());
        self.timing.since = Some(now).filter(|_| turn.is_under_way && !awaits_relay);
        self.timing.turn = turn;
    }

    /// The relay, or the other player, has all of this player's log.
    pub(super) fn note_relayed(&mut self, now: Millis) {
        for moment in &mut self.timing.moments {
            moment.relayed.get_or_insert(now);
        }
        if self.timing.turn.is_under_way {
            self.timing.since.get_or_insert(now);
        }
    }

    /// The player to act, who has the same board, says how long they have thought.
    pub(super) fn note_thinking(&mut self, thinking: u32, now: Millis) {
        let since = now.saturating_sub(thinking.into());
        let is_off = self.timing.since.is_none_or(|old| old.abs_diff(since) >= LEAST_CORRECTION);
        if self.timing.turn.is_under_way && is_off {
            self.timing.since = Some(since);
        }
    }

    /// When the time of the player to act runs out.
    pub(super) fn deadline(&self) -> Option<Millis> {
        Some(self.timing.since? + self.replay.allowance()?)
    }

    pub(super) fn own_time_is_up(&self, now: Millis) -> bool {
        self.side() == Some(self.replay.side_to_act())
            && self.deadline().is_some_and(|deadline| now >= deadline)
    }

    /// Whether the other player is overdue although the relay has worked all through their grace.
    /// The echo of a later beacon shows that no step of theirs is still on its way to this device.
    pub(super) fn may_claim(&self) -> bool {
        let (Some(deadline), Some(heard)) = (self.deadline(), self.connection.working()) else {
            return false;
        };
        self.side() == Some(self.replay.side_to_act().other())
            && heard.end >= deadline.max(heard.start) + GRACE
    }

    /// Whether this player's own clock shows that a claim against them is false. Their turn cannot
    /// have begun before their last step, so their time cannot have run out sooner after that.
    pub(super) fn is_early(&self, side: Side, claim: Claimed, now: Millis) -> bool {
        let seen = self.round.logs[claim.source.side][claim.source.index].seen;
        let own = || self.round.logs[side].iter().zip(&self.timing.moments);
        let passed_turn = |act: Act| act.is_step() || act == Act::Accept;
        let before = own().take(seen).rfind(|(entry, _)| passed_turn(entry.act));
        let earliest = before.map_or(self.timing.round_began, |(_, moment)| moment.made);
        let answer = own().skip(seen).find(|(entry, _)| entry.act.is_step());
        let answered = answer.and_then(|(_, moment)| moment.relayed).unwrap_or(now);
        answered < earliest + claim.allowance
    }
}

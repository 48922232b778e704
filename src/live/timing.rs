//! Clocks, without a clock in common. Each device times its own player, from when it learns that it
//! is their turn, and writes that time into their log. So no device compares its clock with the
//! other's, delay costs nobody anything, and the times in the logs give one result everywhere.
//!
//! A device that has gone can neither time its player nor say that the time is up. So the other
//! tells it how long it has watched the turn, and may claim the win.

use super::entry::Act;
use super::merge::{Claimed, Source};
use super::{Side, Table};
use crate::session::Millis;

/// How long past the other player's time a device waits before it claims.
pub const GRACE: Millis = 15_000;
/// A clock on show is not set again for less than this, so that it does not stutter.
const LEAST_CORRECTION: Millis = 700;
/// How long a step may take from the relay to the player who is to answer it, at no cost to them.
const FREE_DELAY: Millis = 1_000;

/// When one of this player's entries was made, and when the relay was seen to have it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct EntryTimes {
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
    pub entries: Vec<EntryTimes>,
}

impl Timing {
    /// A device's clock may be set back, which counts as no time.
    pub fn spent(&self, now: Millis) -> u32 {
        let spent = self.since.map_or(0, |since| now.saturating_sub(since));
        spent.try_into().unwrap_or(u32::MAX)
    }

    pub fn note_entry(&mut self, now: Millis) {
        self.entries.push(EntryTimes { made: now, relayed: None });
    }

    /// This player's log has come from the relay, with so many entries, of which the first `known`
    /// were here already. Nothing is known of when the others were made.
    pub fn note_adopted(&mut self, known: usize, count: usize, now: Millis) {
        self.entries.truncate(known);
        self.entries.resize(count, EntryTimes { made: 0, relayed: Some(now) });
    }

    pub fn has_unsent(&self) -> bool {
        self.entries.last().is_some_and(|last| last.relayed.is_none())
    }

    /// The last entry of the round before is this player's consent to the rematch.
    pub fn begin_round(&mut self) {
        self.round_began = self.entries.last().map_or(self.round_began, |times| times.made);
        self.entries.clear();
    }
}

impl Table {
    pub(super) fn turn(&self) -> Turn {
        Turn {
            round: self.round.number,
            last_change: self.replay.last_change,
            is_under_way: self.seating.is_admitted
                && !self.round.awaits_friend
                && !self.replay.session.is_over(),
        }
    }

    /// Starts the clock afresh if the turn is another.
    pub(super) fn note_turn(&mut self, now: Millis) {
        let turn = self.turn();
        if turn == self.timing.turn {
            return;
        }
        let awaits_relay =
            self.timing.has_unsent() && self.side() != Some(self.replay.side_to_act());
        self.timing.since = Some(now).filter(|_| turn.is_under_way && !awaits_relay);
        self.timing.turn = turn;
    }

    /// The relay, or the other player, has all of this player's log.
    pub(super) fn note_relayed(&mut self, now: Millis) {
        for times in &mut self.timing.entries {
            times.relayed.get_or_insert(now);
        }
        if self.timing.turn.is_under_way {
            self.timing.since.get_or_insert(now);
        }
    }

    /// Since when this device has watched the other player's turn through a working relay.
    fn watched_since(&self) -> Option<Millis> {
        let is_waiting = self.side() == Some(self.replay.side_to_act().other());
        Some(self.timing.since.filter(|_| is_waiting)?.max(self.connection.working()?.start))
    }

    /// What a beacon says of the step now due.
    pub(super) fn elapsed(&self, now: Millis) -> u32 {
        if self.side() == Some(self.replay.side_to_act()) {
            return self.timing.spent(now);
        }
        let watched = self.watched_since().map_or(0, |since| now.saturating_sub(since));
        watched.saturating_sub(FREE_DELAY).try_into().unwrap_or(u32::MAX)
    }

    /// A player who has the same board says how long the step now due has taken.
    pub(super) fn note_elapsed(&mut self, from: Side, elapsed: u32, now: Millis) {
        let (theirs, to_act) = (now.saturating_sub(elapsed.into()), self.replay.side_to_act());
        let since = if self.side() == Some(to_act) {
            let earliest = self.earliest_start(to_act, usize::MAX);
            theirs.max(earliest).min(self.timing.since.unwrap_or(now))
        } else if from == to_act {
            theirs.min(self.watched_since().map_or(now, |watched| watched + FREE_DELAY))
        } else {
            return;
        };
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

    /// A turn of this player's cannot have begun before their last step among so many entries.
    fn earliest_start(&self, side: Side, entries: usize) -> Millis {
        let own = self.round.logs[side].iter().zip(&self.timing.entries).take(entries);
        let passed_turn = |act: Act| act.is_step() || act == Act::Accept;
        let before = own.rev().find(|(entry, _)| passed_turn(entry.act));
        before.map_or(self.timing.round_began, |(_, times)| times.made)
    }

    /// Whether this player's own clock shows that a claim against them is false.
    pub(super) fn is_early(&self, side: Side, claim: Claimed, now: Millis) -> bool {
        let seen = self.round.logs[claim.source.side][claim.source.index].seen;
        let mut later = self.round.logs[side].iter().zip(&self.timing.entries).skip(seen);
        let answer = later.find(|(entry, _)| entry.act.is_step());
        let answered = answer.and_then(|(_, times)| times.relayed).unwrap_or(now);
        let earliest = self.earliest_start(side, seen);
        (earliest..earliest + claim.allowance).contains(&answered)
    }
}

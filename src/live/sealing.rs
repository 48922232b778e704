//! When a result is final.
//!
//! Logs that end the game may yet be crossed by an entry that is still on its way. So a player
//! *seals* the result: their log says how many entries of each log make it, and what lies beyond
//! no longer counts. Two seals must never differ in their result, so a player seals only when
//!
//! - the other's log has seen all of theirs, and so ends the game too; or
//! - they have seen their own log on the relay, have *then* read the other's from it, and no part
//!   of their own log that the other may have seen gives another result.
//!
//! Of two who each write and then read, at least one finds what the other wrote. A relay that has
//! lost its messages has no log of the other's to read, and so nothing is sealed until they return.

use super::entry::{Act, Entry};
use super::{Lengths, Side, Table};
use crate::session::{Ending, Millis};

impl Table {
    /// A seal counts once the relay has had it, so that it outlasts the device that made it.
    pub fn is_final(&self) -> bool {
        let is_held = self.round.seal.is_some_and(|seal| self.round.logs.cover(seal));
        is_held && self.round.is_seal_relayed
    }

    /// Whether the logs end the game, but the result may yet be another.
    pub(super) fn is_unconfirmed(&self) -> bool {
        self.replay.session.is_over() && !self.is_final()
    }

    /// The side for which this device has a result to seal.
    pub(super) fn sealing_side(&self) -> Option<Side> {
        let is_due = self.replay.session.is_over() && self.round.seal.is_none();
        self.acting_side().filter(|_| is_due && self.seating.is_admitted)
    }

    pub(super) fn ending_at(&self, lengths: Lengths) -> Option<Ending> {
        self.replayed_to(lengths).ok()?.session.ending()
    }

    /// Seals the result if that is safe. `has_read` says that the other's log has just been read
    /// from the relay, after this player's own was seen there.
    pub(super) fn seal(&mut self, has_read: bool) {
        let Some(side) = self.sealing_side() else { return };
        let logs = &self.round.logs;
        let is_seen = logs.seen_by(side.other()) == logs[side].len();
        if is_seen || (has_read && !self.may_have_ended_otherwise(side)) {
            self.round.seal = Some(logs.lengths());
        }
    }

    /// Whether the other player may have sealed another result, from a part of this one's log.
    pub(super) fn may_have_ended_otherwise(&self, side: Side) -> bool {
        let logs = &self.round.logs;
        (logs.seen_by(side.other())..logs[side].len()).any(|length| {
            let mut part = logs.lengths();
            part[side] = length;
            self.ending_at(part).is_some_and(|ending| Some(ending) != self.replay.session.ending())
        })
    }

    /// Tells the other player what this one has seen, where they may be waiting to know: after a
    /// call of time that has been overtaken, and when this one cannot seal.
    pub(super) fn acknowledge(&mut self, now: Millis) {
        let Some(side) = self.acting_side().filter(|_| self.round.seal.is_none()) else { return };
        let logs = &self.round.logs;
        if logs.seen_by(side) == logs[side.other()].len() {
            return;
        }
        let is_owed = if self.replay.session.is_over() {
            self.may_have_ended_otherwise(side)
        } else {
            logs[side].last().is_some_and(|last| matches!(last.act, Act::Claim | Act::Flag))
        };
        if is_owed {
            // This act is always legal.
            let _ = self.append(side, Act::Seen, now);
        }
    }

    /// Whether a step of this player's came after the seal.
    pub(super) fn was_too_late(&self) -> bool {
        let (Some(side), Some(seal)) = (self.side(), self.round.seal) else { return false };
        let is_late_step = |entry: &Entry| entry.act.is_step();
        self.is_final() && self.round.logs[side].iter().skip(seal[side]).any(is_late_step)
    }
}

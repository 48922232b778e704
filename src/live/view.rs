//! What a page shows of a table.

use serde::Serialize;

use super::entry::Act;
use super::{Phrase, Side, Table, Trouble};
use crate::game::Seat;
use crate::session::{Action, Awaited, Millis, SessionView};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Stage {
    /// A visitor is waiting to hear from the relay.
    Searching,
    /// The relay has answered, and holds no such game.
    NotFound,
    /// The host is waiting for a guest.
    Inviting,
    Playing,
    /// By a watching link.
    Watching,
    /// By the invitation, whose seat somebody else has taken.
    SeatTaken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    /// The player at this device.
    You,
    Connected,
    Away,
    /// This device cannot tell, since it does not reach the relay itself.
    Unknown,
    /// Nobody has taken the seat.
    Empty,
}

/// What the game is waiting for, where that is no player's step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Wait {
    /// The game has ended here, and the relay is yet to confirm it.
    Relay,
    /// The game has ended here, and only the friend's device can confirm it.
    Friend,
    /// The players' devices are yet to confirm the result to someone who watches.
    Players,
    /// The friend's time has run out, but a step of theirs may be on its way.
    Grace,
    /// The friend has yet to see this rematch, so no clock runs.
    Arrival,
}

/// All that there is to show besides the match itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct TableView {
    pub stage: Stage,
    pub waits_for: Option<Wait>,
    /// Whether a step of this player's reached the relay only after the game had ended.
    pub was_too_late: bool,
    /// Whether the last thing to happen was that the friend declined an offer.
    pub was_declined: bool,
    /// Whether the relay answers.
    pub online: bool,
    /// Whether the relay has yet to confirm something that this player did.
    pub unsent: bool,
    /// The first seat's, then the second's.
    pub presence: [Presence; 2],
    pub trouble: Option<Trouble>,
    /// The phrases that may be sent now.
    pub phrases: Vec<Phrase>,
}

impl Table {
    /// The match, with its clock on this device's time.
    pub fn view(&self) -> SessionView {
        let session = self.confirmed();
        let mut view =
            if self.acting_side().is_some() { session.view() } else { session.detached().view() };
        if self.is_unconfirmed() {
            view.awaits = Awaited::Friend;
            view.can_place = false;
            view.proposal = None;
            for (player, last) in view.players.iter_mut().zip(self.replay.session.view().players) {
                player.to_act = false;
                player.clock_ms = last.clock_ms;
            }
        }
        let is_permitted = |action: &Action| Act::of(action).is_some_and(|act| self.permits(act));
        let (permitted, barred) = view.actions.into_iter().partition(is_permitted);
        view.actions = permitted;
        view.unavailable.extend(barred.iter().filter_map(Action::command));
        if let Some(clock) = &mut view.clock {
            clock.deadline = self.deadline();
            clock.since = clock.deadline.and(self.timing.since);
        }
        view
    }

    pub fn table_view(&self, now: Millis) -> TableView {
        let online = self.connection.is_online(now);
        let presence = Seat::BOTH.map(|seat| self.presence(self.replay.side_at(seat), now));
        let has_listener = self.acting_side().is_some() && presence.contains(&Presence::Connected);
        TableView {
            stage: self.stage(online),
            waits_for: self.waits_for(now),
            was_too_late: self.was_too_late(),
            was_declined: self.was_declined(),
            online,
            unsent: self.side().is_some() && self.timing.has_unsent(),
            presence,
            trouble: self.trouble.or(self.has_lost_steps(now).then_some(Trouble::Behind)),
            phrases: if has_listener { Phrase::ALL.to_vec() } else { Vec::new() },
        }
    }

    fn stage(&self, online: bool) -> Stage {
        match self.side() {
            _ if self.setup.is_none() && online => Stage::NotFound,
            _ if self.setup.is_none() || self.seating.may_sit() => Stage::Searching,
            Some(_) if self.seating.guest.is_none() => Stage::Inviting,
            Some(_) => Stage::Playing,
            None if self.seating.is_invited => Stage::SeatTaken,
            None => Stage::Watching,
        }
    }

    fn waits_for(&self, now: Millis) -> Option<Wait> {
        let Some(side) = self.side() else { return self.is_unconfirmed().then_some(Wait::Players) };
        if self.is_unconfirmed() {
            let needs_friend = !self.seating.is_admitted
                || !self.connection.has_log[side.other()]
                || self.may_have_ended_otherwise(side);
            let is_stuck = self.connection.is_online(now) && self.round.seal.is_none();
            return Some(if is_stuck && needs_friend { Wait::Friend } else { Wait::Relay });
        }
        if self.own_time_is_up(now) {
            return Some(Wait::Relay);
        }
        let is_overdue = self.deadline().is_some_and(|deadline| now >= deadline);
        is_overdue.then_some(Wait::Grace).or(self.round.awaits_friend.then_some(Wait::Arrival))
    }

    fn was_declined(&self) -> bool {
        let (Some(own), logs) = (self.side(), &self.round.logs) else { return false };
        let last = logs[own.other()].last();
        last.is_some_and(|last| last.act == Act::Decline && last.seen == logs[own].len())
    }

    /// Whether the friend's log answers entries that neither this device nor the relay has.
    fn has_lost_steps(&self, now: Millis) -> bool {
        let logs = &self.round.logs;
        let is_short = self.side().is_some_and(|own| logs.seen_by(own.other()) > logs[own].len());
        is_short && self.connection.is_online(now)
    }

    fn presence(&self, side: Side, now: Millis) -> Presence {
        if self.side() == Some(side) {
            Presence::You
        } else if side == Side::Guest && self.seating.guest.is_none() {
            Presence::Empty
        } else if !self.connection.is_online(now) {
            Presence::Unknown
        } else if self.connection.is_present(side, now) {
            Presence::Connected
        } else {
            Presence::Away
        }
    }
}

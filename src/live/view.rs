//! What a page shows of a table.

use serde::Serialize;
use tsify::Tsify;

use super::entry::Act;
use super::seating::Standing;
use super::{Phrase, Side, Table, Trouble};
use crate::game::Seat;
use crate::session::{Action, Millis, SessionView};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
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

/// All that there is to show besides the match itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct TableView {
    pub stage: Stage,
    /// The side that this device plays, which is the topic of its log.
    pub side: Option<Side>,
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
        let mut view = match self.acting_side() {
            Some(_) => self.session().view(),
            None => self.session().detached().view(),
        };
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
            side: self.side(),
            online,
            unsent: self.timing.moments.last().is_some_and(|last| last.relayed.is_none()),
            presence,
            trouble: self.trouble,
            phrases: if has_listener { Phrase::ALL.to_vec() } else { Vec::new() },
        }
    }

    fn stage(&self, online: bool) -> Stage {
        match self.seating.standing {
            _ if self.setup.is_none() && online => Stage::NotFound,
            _ if self.setup.is_none() || self.seating.may_sit() => Stage::Searching,
            Standing::Host if self.seating.guest.is_none() => Stage::Inviting,
            _ if self.side().is_some() => Stage::Playing,
            Standing::Watching => Stage::Watching,
            _ => Stage::SeatTaken,
        }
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

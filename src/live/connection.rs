//! What a device knows of the relay and of who is there, and what it must therefore publish.

use std::ops::Range;

use serde::Serialize;

use super::entry::Act;
use super::message::{Beacon, Greeting, Phrase};
use super::{BySide, Side, Table};
use crate::record::save::digits::LARGEST;
use crate::session::Millis;

/// The time between two signs of life.
pub const HEARTBEAT: Millis = 5_000;
/// After this long without one, a player counts as away, and a relay as out of reach.
const SILENCE: Millis = 2 * HEARTBEAT + 3_000;
/// The least time between two answers to what others do, and between two phrases.
const LEAST_PAUSE: Millis = 1_000;

/// What to do at the relay now, in this order.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Outbox {
    /// For the relay to keep, under this player's own key.
    pub log: Option<String>,
    /// For the relay to keep, under the invitation's key: who asks for the second seat.
    pub request: Option<String>,
    /// For the relay only to pass on.
    pub beacon: Option<String>,
    /// Whether to ask the relay again for the logs that it keeps.
    pub read: bool,
}

/// Something that the relay is to keep.
#[derive(Clone, Debug, Default)]
pub(super) struct Posting {
    sent: Option<(String, Millis)>,
    /// What the relay is known to hold.
    pub kept: Option<String>,
}

impl Posting {
    /// A new text goes at once, and one that has not arrived goes again with each heartbeat.
    fn next(&mut self, text: String, now: Millis) -> Option<String> {
        let sent = self.sent.as_ref().filter(|(sent, _)| *sent == text).map(|&(_, at)| at);
        if self.kept.as_ref() == Some(&text) || !has_passed(HEARTBEAT, sent, now) {
            return None;
        }
        self.sent = Some((text.clone(), now));
        self.kept = None;
        Some(text)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Connection {
    is_open: bool,
    /// The times at which the first and the last of an unbroken run of echoed beacons were sent.
    echoes: Option<Range<Millis>>,
    /// When the beacons that may yet come back were sent.
    beacons_sent: Vec<Millis>,
    /// When someone's arrival was last answered, and whether another answer is owed.
    answered: Option<Millis>,
    owes_answer: bool,
    pub log: Posting,
    pub request: Posting,
    /// Whose logs have come on this connection, with nothing known to be missing from them.
    pub has_log: BySide<bool>,
    read: Option<Millis>,
    /// The log of this player's that the relay held when it was last asked for the other's.
    pub read_after: Option<String>,
    heard: BySide<Option<Millis>>,
    phrase: Option<Phrase>,
    phrase_said: Option<Millis>,
    /// The stamps of the phrases that have arrived, since the relay may repeat one.
    pub phrases_heard: Vec<u32>,
}

/// A clock that has been set back counts as a long time, so that nothing waits for it to return.
fn has_passed(span: Millis, since: Option<Millis>, now: Millis) -> bool {
    since.is_none_or(|since| now.abs_diff(since) >= span)
}

const fn stamp(time: Millis) -> u32 {
    time as u32 & LARGEST
}

impl Connection {
    /// The time through which the relay is known to have worked. Once there is one, all that the
    /// relay had kept has arrived, since it hands that over first.
    pub fn working(&self) -> Option<Range<Millis>> {
        self.echoes.clone()
    }

    pub fn is_online(&self, now: Millis) -> bool {
        self.echoes.as_ref().is_some_and(|echoes| !has_passed(SILENCE, Some(echoes.end), now))
    }

    pub fn is_present(&self, side: Side, now: Millis) -> bool {
        !has_passed(SILENCE, self.heard[side], now)
    }

    pub fn hear(&mut self, side: Side, now: Millis) {
        self.heard[side] = Some(now);
    }

    pub fn forget(&mut self, side: Side) {
        self.heard[side] = None;
    }

    pub fn forget_guest(&mut self) {
        self.forget(Side::Guest);
        self.has_log[Side::Guest] = false;
    }

    pub fn owe_answer(&mut self) {
        self.owes_answer = true;
    }

    /// Returns whether the beacon is one of this device's, which has come back.
    pub fn echo(&mut self, beacon: &Beacon) -> bool {
        let Some(&sent) = self.beacons_sent.iter().find(|&&sent| stamp(sent) == beacon.stamp)
        else {
            return false;
        };
        let run = self.echoes.take().filter(|run| !has_passed(SILENCE, Some(run.end), sent));
        self.echoes = Some(run.map_or(sent..sent, |run| run.start..run.end.max(sent)));
        true
    }

    fn next_greeting(&mut self, is_player: bool, now: Millis) -> Option<Greeting> {
        let is_new = self.echoes.is_none();
        let answers = is_player && self.owes_answer && has_passed(LEAST_PAUSE, self.answered, now);
        let pause = if is_new { LEAST_PAUSE } else { HEARTBEAT };
        let is_due = has_passed(pause, self.beacons_sent.last().copied(), now);
        if !answers && !is_due && self.phrase.is_none() {
            return None;
        }
        if answers {
            self.answered = Some(now);
            self.owes_answer = false;
        }
        self.beacons_sent.retain(|&sent| !has_passed(SILENCE, Some(sent), now));
        self.beacons_sent.push(now);
        Some(if is_new { Greeting::Arrived } else { Greeting::Here })
    }
}

impl Table {
    /// The device has connected, and subscribed.
    pub fn connected(&mut self, now: Millis) {
        self.disconnected();
        self.connection.is_open = true;
        self.connection.read = Some(now);
    }

    pub fn disconnected(&mut self) {
        let phrases_heard = std::mem::take(&mut self.connection.phrases_heard);
        self.connection = Connection { phrases_heard, ..Connection::default() };
    }

    /// Sends a phrase with the next poll, unless it follows the last too closely.
    pub fn say(&mut self, phrase: Phrase, now: Millis) -> bool {
        let may = self.acting_side().is_some()
            && self.connection.is_online(now)
            && has_passed(LEAST_PAUSE, self.connection.phrase_said, now);
        if may {
            self.connection.phrase = Some(phrase);
            self.connection.phrase_said = Some(now);
        }
        may
    }

    /// The beacon that says that this device has left.
    pub fn farewell(&self) -> String {
        self.beacon(Greeting::Gone, 0).text()
    }

    /// Does what is due by now. Call it after every change, and about once a second.
    pub fn poll(&mut self, now: Millis) -> Outbox {
        let mut outbox = Outbox::default();
        if !self.connection.is_open {
            return outbox;
        }
        // Until the relay has handed over what it kept, that may be newer than what is here.
        if self.connection.is_online(now) {
            self.take_free_seat(now);
            self.call_time(now);
            self.acknowledge(now);
            self.seal(false);
            let log = self.acting_side().and(self.own_log()).map(|log| log.text());
            outbox.log = log.clone().and_then(|log| self.connection.log.next(log, now));
            outbox.request = self.next_request(now);
            outbox.read = self.next_read(log, now);
        }
        let greeting = self.connection.next_greeting(self.side().is_some(), now);
        outbox.beacon = greeting.map(|greeting| self.beacon(greeting, now).text());
        self.connection.phrase = None;
        outbox
    }

    fn take_free_seat(&mut self, now: Millis) {
        let may_sit = self.setup.is_some() && self.seating.may_sit();
        let seating = self.seating.asked_by(&self.seating.identities.own);
        let Some(seating) = seating.filter(|_| may_sit) else { return };
        self.reseat(seating);
        self.timing.round_began = now;
        // The logs are those that were accepted before.
        let _ = self.settle(now);
    }

    fn call_time(&mut self, now: Millis) {
        let Some(side) = self.acting_side() else { return };
        // Either is legal whenever it is due.
        if self.own_time_is_up(now) {
            let _ = self.append(side, Act::Flag, now);
        } else if self.may_claim() {
            let _ = self.append(side, Act::Claim, now);
        }
    }

    fn next_request(&mut self, now: Millis) -> Option<String> {
        let is_asking = self.side() == Some(Side::Guest) && !self.seating.is_admitted;
        let own = is_asking.then(|| self.seating.identities.own.clone())?;
        self.connection.request.next(own, now)
    }

    /// The logs are read at once to seal a result, and with each heartbeat while one is lacking.
    fn next_read(&mut self, own_log: Option<String>, now: Millis) -> bool {
        let is_sealing = self.sealing_side().is_some();
        let lacks = |side| Some(side) != self.side() && !self.connection.has_log[side];
        let is_lacking = Side::BOTH.into_iter().any(lacks) || self.is_behind();
        let is_wanted = is_lacking || self.is_unconfirmed() || self.setup.is_none();
        let connection = &mut self.connection;
        let kept = own_log.filter(|log| connection.log.kept.as_ref() == Some(log));
        let is_urgent = is_sealing && kept.is_some() && connection.read_after != kept;
        let is_due = is_urgent || (is_wanted && has_passed(HEARTBEAT, connection.read, now));
        if is_due {
            connection.read = Some(now);
            connection.read_after = kept.filter(|_| is_sealing);
        }
        is_due
    }

    fn beacon(&self, greeting: Greeting, now: Millis) -> Beacon {
        Beacon {
            greeting,
            stamp: stamp(now),
            round: self.round.number,
            holds: self.round.logs.lengths(),
            elapsed: self.elapsed(now),
            phrase: self.connection.phrase,
        }
    }
}

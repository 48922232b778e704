//! What a device knows of the relay and of who is there, and what it must therefore publish.

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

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
const STAMP_BASE: Millis = LARGEST as Millis + 1;

/// What to publish now: the log for the relay to keep, and the beacon only to pass on.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Outbox {
    pub log: Option<String>,
    pub beacon: Option<String>,
}

#[derive(Clone, Debug, Default)]
pub(super) struct Connection {
    opened: Option<Millis>,
    /// The times at which the first and the last of an unbroken run of echoed beacons were sent.
    echoes: Option<Range<Millis>>,
    beacon_sent: Option<Millis>,
    /// When someone's arrival was last answered, and whether another answer is owed.
    answered: Option<Millis>,
    owes_answer: bool,
    log_sent: Option<(String, Millis)>,
    /// The log that the relay is known to hold.
    pub kept: Option<String>,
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

    pub fn owe_answer(&mut self) {
        self.owes_answer = true;
    }

    /// One of this device's beacons has come back.
    pub fn echo(&mut self, stamp: u32, now: Millis) {
        let age = (now + STAMP_BASE - Millis::from(stamp)) % STAMP_BASE;
        let sent = now.saturating_sub(age);
        if self.opened.is_none() || age >= SILENCE {
            return;
        }
        let run = self.echoes.take().filter(|run| !has_passed(SILENCE, Some(run.end), sent));
        self.echoes = Some(run.map_or(sent..sent, |run| run.start..run.end.max(sent)));
    }

    fn next_greeting(&mut self, is_player: bool, now: Millis) -> Option<Greeting> {
        let is_new = self.echoes.is_none();
        let answers = is_player && self.owes_answer && has_passed(LEAST_PAUSE, self.answered, now);
        let pause = if is_new { LEAST_PAUSE } else { HEARTBEAT };
        if !answers && self.phrase.is_none() && !has_passed(pause, self.beacon_sent, now) {
            return None;
        }
        if answers {
            self.answered = Some(now);
            self.owes_answer = false;
        }
        self.beacon_sent = Some(now);
        Some(if is_new { Greeting::Arrived } else { Greeting::Here })
    }

    /// A new log goes at once, and one that has not arrived goes again with each heartbeat.
    fn next_log(&mut self, log: String, now: Millis) -> Option<String> {
        let sent = self.log_sent.as_ref().filter(|(sent, _)| *sent == log).map(|&(_, at)| at);
        let is_kept = sent.is_some() && self.kept.as_ref() == Some(&log);
        if is_kept || !has_passed(HEARTBEAT, sent, now) {
            return None;
        }
        self.log_sent = Some((log.clone(), now));
        Some(log)
    }
}

impl Table {
    /// The device has connected, and subscribed.
    pub fn connected(&mut self, now: Millis) {
        self.disconnected();
        self.connection.opened = Some(now);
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

    /// The beacon that says that this device has left, for the relay to pass on when it does.
    pub fn farewell(&self, now: Millis) -> String {
        self.beacon(Greeting::Gone, now).text()
    }

    /// Does what is due by now. Call it after every change, and about once a second.
    pub fn poll(&mut self, now: Millis) -> Outbox {
        // Until the relay has handed over what it kept, that may be newer than what is here.
        let has_caught_up = self.connection.working().is_some();
        if has_caught_up {
            self.take_free_seat(now);
        }
        self.call_time(now);
        if self.connection.opened.is_none() {
            return Outbox::default();
        }
        let log = self.own_log().filter(|_| has_caught_up && self.acting_side().is_some());
        let log = log.and_then(|log| self.connection.next_log(log.text(), now));
        let greeting = self.connection.next_greeting(self.side().is_some(), now);
        let beacon = greeting.map(|greeting| self.beacon(greeting, now).text());
        self.connection.phrase = None;
        Outbox { log, beacon }
    }

    fn take_free_seat(&mut self, now: Millis) {
        let may_sit = self.setup.is_some() && self.seating.may_sit();
        let Some(seating) = self.seating.claimed_by(self.device()).filter(|_| may_sit) else {
            return;
        };
        self.reseat(seating);
        self.timing.round_began = now;
        self.connection.owe_answer();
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

    fn beacon(&self, greeting: Greeting, now: Millis) -> Beacon {
        Beacon {
            greeting,
            device: self.device(),
            side: self.side(),
            stamp: (now % STAMP_BASE) as u32,
            round: self.round.number,
            holds: self.holds(),
            thinking: self.timing.spent(now),
            phrase: self.connection.phrase,
        }
    }

    pub(super) fn holds(&self) -> [u32; 2] {
        Side::BOTH.map(|side| self.round.logs[side].len() as u32)
    }
}

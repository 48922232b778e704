//! What comes from the relay. A log is taken only if it adds to the one that is held, and only if
//! the game that results is legal. Otherwise nothing changes, and the trouble is shown.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::entry::{Act, Entry};
use super::merge::Logs;
use super::message::{Beacon, Greeting, Log, Phrase, Unreadable};
use super::seating::Standing;
use super::table::Round;
use super::{Side, Table};
use crate::game::Seat;
use crate::session::Millis;

const PHRASES_REMEMBERED: usize = 32;

/// Each player's log has a topic, and all beacons share one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum RelayTopic {
    Host,
    Guest,
    Beacons,
}

/// Who is known to have written a message, by the keys that it was marked with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Author {
    ThisDevice,
    /// Someone who holds the invitation.
    Invited,
    /// Someone who holds at least a watching link.
    Anyone,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Tsify)]
pub struct Arrival {
    pub topic: RelayTopic,
    /// Empty if it did not decrypt.
    pub text: String,
    pub author: Author,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct Said {
    pub seat: Seat,
    pub phrase: Phrase,
}

/// Why a player's latest log was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Trouble {
    /// It differs from what they had published before.
    Rewritten,
    Illegal,
    /// It answers steps of this player's that this device has lost.
    Behind,
    /// It was written by a later release.
    Newer,
}

/// How a log that arrived stands to the one that is held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Age {
    Late,
    Current,
}

impl Table {
    /// Takes in a message. Returns the phrase that came with it, if one did.
    pub fn receive(&mut self, arrival: &Arrival, now: Millis) -> Option<Said> {
        match arrival.topic {
            RelayTopic::Host => self.receive_log(Side::Host, arrival, now),
            RelayTopic::Guest => self.receive_log(Side::Guest, arrival, now),
            RelayTopic::Beacons => return self.receive_beacon(arrival, now),
        }
        None
    }

    /// Those who hold only a watching link cannot tell a player's message from each other's.
    fn trusts(&self, author: Author) -> bool {
        author != Author::Anyone || self.seating.standing == Standing::Watching
    }

    fn receive_log(&mut self, side: Side, Arrival { text, author, .. }: &Arrival, now: Millis) {
        if self.side() == Some(side) {
            self.connection.kept = Some(text.clone());
            if self.own_log().is_some_and(|log| log.text() == *text) {
                return self.note_relayed(now);
            }
        }
        if !self.trusts(*author) {
            return;
        }
        let log = match Log::parse(text) {
            Ok(log) => log,
            Err(Unreadable::Newer) => return self.trouble = Some(Trouble::Newer),
            Err(Unreadable::Damaged) => return,
        };
        // This device's own log comes back, and restores what a crash kept from being stored.
        // Nobody else may write in its name.
        let is_own = match side {
            Side::Host => self.side() == Some(Side::Host),
            Side::Guest => log.guest == Some(self.device()),
        };
        if is_own && *author != Author::ThisDevice {
            return;
        }
        let mut next = self.clone();
        match next.take_log(side, log, now) {
            Ok(Age::Current) if is_own => {
                let trouble = self.trouble.filter(|&trouble| trouble != Trouble::Behind);
                if next.holds() != self.holds() || next.round.number != self.round.number {
                    next.trouble = trouble;
                }
                *self = next;
            }
            Ok(Age::Current) => *self = Self { trouble: None, ..next },
            Err(trouble) if !is_own => self.trouble = Some(trouble),
            Ok(Age::Late) | Err(_) => {}
        }
    }

    /// After an error or a late log, the table is not fit for use.
    fn take_log(&mut self, side: Side, log: Log, now: Millis) -> Result<Age, Trouble> {
        let seating = match (side, log.guest) {
            (Side::Host, None) if self.seating.admitted => return Ok(Age::Late),
            (Side::Host, None) => self.seating,
            (Side::Host, Some(guest)) => self.seating.given_to(guest).ok_or(Trouble::Rewritten)?,
            (Side::Guest, guest) => match guest.and_then(|guest| self.seating.claimed_by(guest)) {
                Some(seating) => seating,
                None => return Ok(Age::Late),
            },
        };
        if *self.setup.get_or_insert_with(|| log.setup.clone()) != log.setup {
            return Err(Trouble::Rewritten);
        }
        self.reseat(seating);
        if log.round == self.round.number + 1 {
            self.extend(side, log.previous, now)?;
        }
        match log.round.cmp(&self.round.number) {
            Ordering::Less => return Ok(Age::Late),
            Ordering::Equal if log.score == self.round.score => {}
            Ordering::Equal => return Err(Trouble::Rewritten),
            // A round begins only when both players have agreed to it.
            Ordering::Greater if self.side().is_some() => return Err(Trouble::Behind),
            Ordering::Greater => {
                self.round = Round { number: log.round, score: log.score, logs: Logs::default() };
            }
        }
        if log.name.edition > self.names[side].edition {
            self.names[side] = log.name;
        }
        if self.side() == Some(side.other()) {
            self.previous.clear();
        }
        self.extend(side, log.entries, now)
    }

    fn extend(&mut self, side: Side, entries: Vec<Entry>, now: Millis) -> Result<Age, Trouble> {
        let held = self.round.logs[side].len();
        if entries.iter().zip(&self.round.logs[side]).any(|(new, old)| new != old) {
            return Err(Trouble::Rewritten);
        }
        if entries.len() < held {
            return Ok(Age::Late);
        }
        let is_friends = self.side() == Some(side.other());
        let written = self.round.logs[side.other()].len();
        if is_friends && entries.last().is_some_and(|last| last.seen > written) {
            return Err(Trouble::Behind);
        }
        self.round.logs[side] = entries;
        if is_friends && self.has_false_claim(side, held, now) {
            self.append(side.other(), Act::Dispute, now)
        } else {
            self.settle(now)
        }
        .map_err(|_| Trouble::Illegal)?;
        Ok(Age::Current)
    }

    /// Whether the claimant's entries from `first_new` on end the game with a claim that came too
    /// early. Once this player has asked for a rematch, the next round may have begun from that
    /// result, so it stands.
    fn has_false_claim(&self, claimant: Side, first_new: usize, now: Millis) -> bool {
        let accused = claimant.other();
        let has_moved_on = self.round.logs[accused].iter().any(|entry| entry.act == Act::Rematch);
        let is_claim = |entry: &Entry| entry.act == Act::Claim;
        if has_moved_on || !self.round.logs[claimant][first_new..].iter().any(is_claim) {
            return false;
        }
        let claimed = self.replayed().ok().and_then(|replay| replay.claimed);
        claimed.is_some_and(|claim| {
            claim.source.side == claimant && self.is_early(accused, claim, now)
        })
    }

    fn receive_beacon(&mut self, arrival: &Arrival, now: Millis) -> Option<Said> {
        let beacon = Beacon::parse(&arrival.text).ok()?;
        if beacon.device == self.device() {
            match beacon.greeting {
                // The relay has only now given up on an earlier connection.
                Greeting::Gone => self.connection.owe_answer(),
                _ if arrival.author == Author::ThisDevice => {
                    self.connection.echo(beacon.stamp, now)
                }
                _ => {}
            }
            return None;
        }
        if beacon.greeting == Greeting::Arrived {
            self.connection.owe_answer();
        }
        // A guest's farewell may date from before they took the seat.
        let is_guest = self.seating.guest == Some(beacon.device);
        if !is_guest && beacon.side.is_none() && beacon.greeting == Greeting::Here {
            self.serve_visitor(&beacon);
        }
        let side = if is_guest { Side::Guest } else { beacon.side.filter(|&s| s == Side::Host)? };
        if !self.trusts(arrival.author) || self.side() == Some(side) {
            return None;
        }
        if beacon.greeting == Greeting::Gone {
            self.connection.forget(side);
            return None;
        }
        self.connection.hear(side, now);
        self.compare(side, &beacon, now);

        let phrase = beacon.phrase?;
        let heard = &mut self.connection.phrases_heard;
        if heard.contains(&beacon.stamp) {
            return None;
        }
        heard.insert(0, beacon.stamp);
        heard.truncate(PHRASES_REMEMBERED);
        Some(Said { seat: self.replay.seat_of(side), phrase })
    }

    /// A cluster may fail to hand a kept log to someone who subscribes just as it is stored.
    fn serve_visitor(&mut self, beacon: &Beacon) {
        let Some(own) = self.side() else { return };
        let theirs = (beacon.round, beacon.holds[own as usize]);
        let is_behind = theirs < (self.round.number, self.holds()[own as usize]);
        if is_behind || self.seating.guest.is_none() {
            self.connection.kept = None;
        }
    }

    /// Learns from how much of the game a player holds.
    fn compare(&mut self, side: Side, beacon: &Beacon, now: Millis) {
        let is_level = beacon.round == self.round.number && beacon.holds == self.holds();
        if is_level && side == self.replay.side_to_act() {
            self.note_thinking(beacon.thinking, now);
        }
        let Some(own) = self.side() else { return };
        let theirs = (beacon.round, beacon.holds[own as usize]);
        let lacks_seat = own == Side::Guest && !self.seating.admitted;
        if lacks_seat || theirs < (self.round.number, self.holds()[own as usize]) {
            self.connection.kept = None;
        } else {
            self.note_relayed(now);
        }
    }
}

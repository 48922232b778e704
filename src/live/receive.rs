//! What comes from the relay, with the identity of whoever signed it. A log is taken only if it
//! adds to the one that is held, and only if the game that results is legal. Otherwise nothing
//! changes, and the trouble is shown.

use serde::Serialize;

use super::entry::{Act, Entry};
use super::message::{Beacon, Greeting, Log, Phrase, Unreadable, is_identity};
use super::{Lengths, Side, Table};
use crate::game::{Score, Seat};
use crate::session::Millis;

const PHRASES_REMEMBERED: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Said {
    pub seat: Seat,
    pub phrase: Phrase,
}

/// Why a player's latest log was not taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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
    /// Takes in what stands on an author's topic, which is empty if it did not decrypt. `was_kept`
    /// says that the relay hands it over on being asked, and is not just passing it on.
    pub fn receive_log(&mut self, author: &str, text: &str, was_kept: bool, now: Millis) {
        let is_own = author == self.seating.identities.own;
        if is_own {
            self.connection.log.kept = Some(text.into());
            if self.own_log().is_some_and(|log| log.text() == text) {
                self.round.is_seal_relayed |= self.round.seal.is_some();
                return self.note_relayed(now);
            }
        }
        let mut next = self.clone();
        // A guest's own log shows a device that is new to their seat that the seat is theirs.
        if let Some(seating) = next.seating.asked_by(author).filter(|_| is_own) {
            next.reseat(seating);
        }
        let Some(side) = next.seating.side_of(author) else { return };
        let log = match Log::parse(text) {
            Ok(log) => log,
            Err(Unreadable::Newer) => return self.trouble = Some(Trouble::Newer),
            Err(Unreadable::Damaged) => return,
        };
        match next.take_log(side, log, now) {
            Ok(Age::Current) => {
                let has_grown = next.round != self.round;
                if !is_own || has_grown {
                    next.trouble = None;
                }
                *self = next;
                self.connection.has_log[side] = true;
                if !was_kept {
                    self.connection.hear(side, now);
                }
                let own_log = self.own_log().map(|log| log.text());
                self.seal(!is_own && was_kept && self.connection.read_after == own_log);
            }
            Err(trouble) if !is_own => {
                self.trouble = Some(trouble);
                self.connection.has_log[side] = false;
            }
            Ok(Age::Late) | Err(_) => {}
        }
    }

    /// Takes in the identity that asks for the second seat, from someone who holds the invitation.
    pub fn receive_request(&mut self, visitor: &str, now: Millis) {
        self.connection.request.kept = Some(visitor.into());
        let Some(seating) = self.seating.asked_by(visitor).filter(|_| is_identity(visitor)) else {
            return;
        };
        self.reseat(seating);
        // What is left of the logs was accepted before, and with no set-up there is nothing to do.
        let _ = self.settle(now);
    }

    /// After an error or a late log, the table is not fit for use.
    fn take_log(&mut self, side: Side, log: Log, now: Millis) -> Result<Age, Trouble> {
        let is_own = self.side() == Some(side);
        match log.guest.filter(|_| side == Side::Host) {
            Some(guest) => self.reseat(self.seating.given_to(guest).ok_or(Trouble::Rewritten)?),
            None if side == Side::Host && self.seating.is_admitted => return Ok(Age::Late),
            None => {}
        }
        if self.setup.is_none() && side == Side::Guest && !is_own {
            return Ok(Age::Late);
        }
        if *self.setup.get_or_insert_with(|| log.setup.clone()) != log.setup {
            return Err(Trouble::Rewritten);
        }
        if log.round < self.round.number {
            return Ok(Age::Late);
        }
        if log.round > self.round.number {
            let score = if self.side() == Some(side.other()) {
                self.score_of_rematch(log.round).ok_or(Trouble::Behind)?
            } else {
                log.score
            };
            self.begin_round(log.round, score, now).map_err(|_| Trouble::Illegal)?;
        }
        if log.score != self.round.score {
            return Err(Trouble::Rewritten);
        }
        let name = if is_own { &mut self.own_name } else { &mut self.names[side] };
        *name = log.name.max(name.clone());
        self.round.awaits_friend &= is_own;

        let was_claimed = self.replay.claimed.is_some();
        if self.extend(side, log.entries, now)? == Age::Late {
            return Ok(Age::Late);
        }
        if let Some(seal) = log.seal {
            self.take_seal(seal)?;
        }
        let round = self.round.number;
        self.settle(now).map_err(|_| Trouble::Illegal)?;
        let new_claim = self.replay.claimed.filter(|_| !was_claimed && round == self.round.number);
        let is_false = new_claim.is_some_and(|claim| {
            let accused = claim.source.side.other();
            self.side() == Some(accused) && self.is_early(accused, claim, now)
        });
        if is_false { Err(Trouble::Illegal) } else { Ok(Age::Current) }
    }

    /// The other player has begun a round. That needs this one to have asked for it, and their yes
    /// holds even if it crossed the withdrawal.
    fn score_of_rematch(&self, round: u32) -> Option<Score> {
        let has_asked = self.round.logs[self.side()?].iter().any(|entry| entry.act == Act::Rematch);
        let is_next = round == self.round.number + 1 && self.is_final();
        (has_asked && is_next).then(|| self.replay.session.score().swapped())
    }

    fn extend(&mut self, side: Side, entries: Vec<Entry>, now: Millis) -> Result<Age, Trouble> {
        let held = &self.round.logs[side];
        let shared = entries.iter().zip(held).take_while(|(new, old)| new == old).count();
        let is_own = self.side() == Some(side);
        if shared < held.len() {
            if shared == entries.len() {
                return Ok(Age::Late);
            }
            // What this device never sent gives way to what the player did on another.
            let is_unsent = self.timing.entries.get(shared).is_some_and(|it| it.relayed.is_none());
            if !is_own || !is_unsent || self.is_final() {
                return Err(Trouble::Rewritten);
            }
            self.round.seal = None;
        }
        if is_own {
            self.timing.note_adopted(shared, entries.len(), now);
        }
        self.round.logs[side] = entries;
        Ok(Age::Current)
    }

    /// Two seals may differ by entries that left the result as it was. Then the lesser counts.
    fn take_seal(&mut self, seal: Lengths) -> Result<(), Trouble> {
        let held = self.round.seal.unwrap_or(seal);
        let is_covered = |seal| self.round.logs.cover(seal);
        if is_covered(held) && !is_covered(seal) {
            return Ok(());
        }
        if is_covered(held) && held != seal && self.ending_at(held) != self.ending_at(seal) {
            return Err(Trouble::Illegal);
        }
        self.round.seal = Some(if is_covered(held) { held.min(seal) } else { seal });
        self.round.is_seal_relayed = true;
        Ok(())
    }

    /// Takes in a sign of life. Returns the phrase that came with it, if one did.
    pub fn receive_beacon(&mut self, author: &str, text: &str, now: Millis) -> Option<Said> {
        let beacon = Beacon::parse(text).ok()?;
        let is_own = author == self.seating.identities.own;
        if is_own && self.connection.echo(&beacon) {
            return None;
        }
        // This player's own farewell is from an earlier connection, or from another device.
        if beacon.greeting == Greeting::Arrived || (is_own && beacon.greeting == Greeting::Gone) {
            self.connection.owe_answer();
        }
        let side = self.seating.side_of(author);
        if beacon.greeting == Greeting::Gone {
            self.connection.forget(side?);
            return None;
        }
        self.compare(side, &beacon, now);
        let side = side.filter(|_| !is_own)?;
        self.connection.hear(side, now);

        let phrase = beacon.phrase?;
        let heard = &mut self.connection.phrases_heard;
        if heard.contains(&beacon.stamp) {
            return None;
        }
        heard.insert(0, beacon.stamp);
        heard.truncate(PHRASES_REMEMBERED);
        Some(Said { seat: self.replay.seat_of(side), phrase })
    }

    /// Learns from how much of the game a player or a visitor holds.
    fn compare(&mut self, from: Option<Side>, beacon: &Beacon, now: Millis) {
        let (round, holds) = (self.round.number, self.round.logs.lengths());
        let theirs = |side| (beacon.round, beacon.holds[side]);
        if let Some(from) = from {
            if (beacon.round, beacon.holds) == (round, holds) {
                self.note_elapsed(from, beacon.elapsed, now);
            }
            self.connection.has_log[from] &= theirs(from) <= (round, holds[from]);
        }
        let Some(own) = self.side() else { return };
        let may_lack_all = from.is_none() && !self.seating.is_admitted;
        if beacon.greeting == Greeting::Here && (may_lack_all || theirs(own) < (round, holds[own]))
        {
            // The relay may have lost this player's log.
            self.connection.log.kept = None;
        }
    }
}

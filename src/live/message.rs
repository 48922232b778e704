//! The two texts that pass through the relay: a player's log, and a sign of life.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Side;
use super::entry::{Entry, read_entries, write_entries};
use crate::game::{Score, Seat};
use crate::record::save::digits::{Reader, Writer};
use crate::record::save::version_2::{read_score, write_score};
use crate::session::TimeControl;

const VERSION: u32 = 1;
/// In bytes. A full game on the largest board takes less than half of it.
pub const LONGEST_MESSAGE: usize = 8000;

/// A random number by which a browser is known at one table.
pub(super) type Device = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Unreadable {
    Damaged,
    Newer,
}

/// What the host chose. It holds for every round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Setup {
    /// The link of the game that each round starts from.
    pub board: String,
    pub clock: Option<TimeControl>,
    /// In the first round.
    pub host_seat: Seat,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Name {
    pub text: String,
    /// Counts the changes, so that a late message cannot bring an old name back.
    pub edition: u32,
}

/// All that one player has done in a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Log {
    pub setup: Setup,
    /// From the host, whom they have admitted. From a guest, who they are.
    pub guest: Option<Device>,
    pub name: Name,
    pub round: u32,
    /// Of the earlier rounds.
    pub score: Score,
    pub entries: Vec<Entry>,
    /// The entries of the round before, until the other player has reached this one.
    pub previous: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Phrase {
    Hello,
    GoodLuck,
    NiceMove,
    Oops,
    BackSoon,
    GoodGame,
    Thanks,
    Bye,
}

impl Phrase {
    /// Messages number the phrases in this order, so a new one goes last.
    pub const ALL: [Self; 8] = [
        Self::Hello,
        Self::GoodLuck,
        Self::NiceMove,
        Self::Oops,
        Self::BackSoon,
        Self::GoodGame,
        Self::Thanks,
        Self::Bye,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Greeting {
    /// From someone who has just connected, and would like to know who is there.
    Arrived,
    Here,
    Gone,
}

const GREETINGS: [Greeting; 3] = [Greeting::Arrived, Greeting::Here, Greeting::Gone];

/// A sign of life. The relay does not keep it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Beacon {
    pub greeting: Greeting,
    pub device: Device,
    pub side: Option<Side>,
    /// The low bits of the sender's clock. Only the sender reads them as a time.
    pub stamp: u32,
    pub round: u32,
    /// How many entries the sender holds of the host's log, and of the guest's.
    pub holds: [u32; 2],
    /// How long the sender has thought, if it is their turn.
    pub thinking: u32,
    pub phrase: Option<Phrase>,
}

impl Setup {
    pub fn write(&self, out: &mut Writer) {
        out.nested(&self.board);
        TimeControl::write(out, self.clock);
        out.one_of(&Seat::BOTH, Some(self.host_seat));
    }

    pub fn read(input: &mut Reader) -> Option<Self> {
        Some(Self {
            board: input.nested()?,
            clock: TimeControl::read(input)?,
            host_seat: input.one_of(&Seat::BOTH)??,
        })
    }
}

impl Name {
    pub fn write(&self, out: &mut Writer) {
        out.text(&self.text);
        out.number(self.edition);
    }

    pub fn read(input: &mut Reader) -> Option<Self> {
        Some(Self { text: input.text()?, edition: input.number()? })
    }
}

impl Log {
    pub fn text(&self) -> String {
        versioned(|out| {
            self.setup.write(out);
            write_optional(out, self.guest);
            self.name.write(out);
            out.number(self.round);
            write_score(out, self.score);
            write_entries(out, &self.entries);
            write_entries(out, &self.previous);
        })
    }

    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        parse_message(text, |input| {
            Some(Self {
                setup: Setup::read(input)?,
                guest: read_optional(input)?,
                name: Name::read(input)?,
                round: input.number().filter(|&round| round > 0)?,
                score: read_score(input)?,
                entries: read_entries(input)?,
                previous: read_entries(input)?,
            })
        })
    }
}

impl Beacon {
    pub fn text(&self) -> String {
        versioned(|out| {
            out.one_of(&GREETINGS, Some(self.greeting));
            out.number(self.device);
            out.one_of(&Side::BOTH, self.side);
            for number in [self.stamp, self.round, self.holds[0], self.holds[1], self.thinking] {
                out.number(number);
            }
            out.one_of(&Phrase::ALL, self.phrase);
        })
    }

    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        parse_message(text, |input| {
            Some(Self {
                greeting: input.one_of(&GREETINGS)??,
                device: input.number()?,
                side: input.one_of(&Side::BOTH)?,
                stamp: input.number()?,
                round: input.number()?,
                holds: [input.number()?, input.number()?],
                thinking: input.number()?,
                phrase: input.one_of(&Phrase::ALL)?,
            })
        })
    }
}

pub(super) fn write_optional(out: &mut Writer, number: Option<u32>) {
    out.number(number.is_some().into());
    out.number(number.unwrap_or_default());
}

pub(super) fn read_optional(input: &mut Reader) -> Option<Option<u32>> {
    let is_some = input.number()? == 1;
    Some(Some(input.number()?).filter(|_| is_some))
}

pub(super) fn versioned(write: impl FnOnce(&mut Writer)) -> String {
    let mut out = Writer(String::new());
    out.number(VERSION);
    write(&mut out);
    out.0
}

pub(super) fn parse_versioned<T>(
    text: &str,
    read: impl FnOnce(&mut Reader) -> Option<T>,
) -> Result<T, Unreadable> {
    let mut input = Reader(text.as_bytes());
    match input.number() {
        Some(VERSION) => read(&mut input).filter(|_| input.0.is_empty()).ok_or(Unreadable::Damaged),
        Some(version) if version > VERSION => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

fn parse_message<T>(
    text: &str,
    read: impl FnOnce(&mut Reader) -> Option<T>,
) -> Result<T, Unreadable> {
    if text.len() > LONGEST_MESSAGE {
        return Err(Unreadable::Damaged);
    }
    parse_versioned(text, read)
}

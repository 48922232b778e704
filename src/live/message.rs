//! The two texts that pass through the relay: a player's log, and a sign of life.

use serde::Serialize;

use super::entry::{Entry, read_entries, write_entries};
use super::{BySide, Lengths};
use crate::game::{Score, Seat};
use crate::record::save::digits::{Reader, Writer};
use crate::record::save::version_2::{read_score, write_score};
use crate::session::TimeControl;

/// Of messages and of stored tables.
const VERSION: u32 = 2;
/// In bytes. A full game on the largest board takes less than half of it.
pub const LONGEST_MESSAGE: usize = 8000;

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

/// The greater of two is the later.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Name {
    /// Counts the changes, so that a late message cannot bring an old name back.
    pub edition: u32,
    pub text: String,
}

/// All that one player has done in a round.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Log {
    pub setup: Setup,
    /// Whom the host has given the second seat. Only the host's word counts.
    pub guest: Option<String>,
    pub name: Name,
    pub round: u32,
    /// Of the earlier rounds.
    pub score: Score,
    pub entries: Vec<Entry>,
    /// The entries that make the round's result, once that is sealed.
    pub seal: Option<Lengths>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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
    /// The low bits of the sender's clock. Only the sender reads them as a time.
    pub stamp: u32,
    pub round: u32,
    /// How much of the logs the sender holds.
    pub holds: Lengths,
    /// How long the step now due has taken: by the sender's own clock if it is theirs, and
    /// otherwise for as long as they have watched it.
    pub elapsed: u32,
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
            write_identity(out, self.guest.as_deref());
            self.name.write(out);
            out.number(self.round);
            write_score(out, self.score);
            write_entries(out, &self.entries);
            write_seal(out, self.seal);
        })
    }

    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        parse_message(text, |input| {
            Some(Self {
                setup: Setup::read(input)?,
                guest: read_identity(input)?,
                name: Name::read(input)?,
                round: input.number().filter(|&round| round > 0)?,
                score: read_score(input)?,
                entries: read_entries(input)?,
                seal: read_seal(input)?,
            })
        })
    }
}

impl Beacon {
    pub fn text(&self) -> String {
        versioned(|out| {
            out.one_of(&GREETINGS, Some(self.greeting));
            out.number(self.stamp);
            out.number(self.round);
            write_lengths(out, self.holds);
            out.number(self.elapsed);
            out.one_of(&Phrase::ALL, self.phrase);
        })
    }

    pub fn parse(text: &str) -> Result<Self, Unreadable> {
        parse_message(text, |input| {
            Some(Self {
                greeting: input.one_of(&GREETINGS)??,
                stamp: input.number()?,
                round: input.number()?,
                holds: read_lengths(input)?,
                elapsed: input.number()?,
                phrase: input.one_of(&Phrase::ALL)?,
            })
        })
    }
}

pub(super) fn write_identity(out: &mut Writer, identity: Option<&str>) {
    out.nested(identity.unwrap_or_default());
}

pub(super) fn read_identity(input: &mut Reader) -> Option<Option<String>> {
    let text = input.nested()?;
    (text.is_empty() || is_identity(&text)).then(|| Some(text).filter(|text| !text.is_empty()))
}

/// An identity goes into the name of a topic, so it must not hold a wildcard.
pub(super) fn is_identity(text: &str) -> bool {
    (1..=32).contains(&text.len()) && text.bytes().all(|byte| byte.is_ascii_alphanumeric())
}

fn write_lengths(out: &mut Writer, lengths: Lengths) {
    for length in lengths.0 {
        out.number(length as u32);
    }
}

fn read_lengths(input: &mut Reader) -> Option<Lengths> {
    Some(BySide([input.number()? as usize, input.number()? as usize]))
}

/// An empty game has no result, so no seal is written as no entries.
pub(super) fn write_seal(out: &mut Writer, seal: Option<Lengths>) {
    write_lengths(out, seal.unwrap_or_default());
}

pub(super) fn read_seal(input: &mut Reader) -> Option<Option<Lengths>> {
    Some(Some(read_lengths(input)?).filter(|&seal| seal != Lengths::default()))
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

//! A table as text, so that a reload loses nothing.

use super::entry::{Act, read_entries, write_entries};
use super::message::{
    Name, Setup, parse_versioned, read_identity, read_seal, versioned, write_identity, write_seal,
};
use super::seating::Identities;
use super::table::Round;
use super::timing::EntryTimes;
use super::{BySide, Side, Table};
use crate::record::save::digits::Reader;
use crate::record::save::version_2::{read_score, write_score};
use crate::session::{read_moment, write_moment};

impl Table {
    /// A visitor has nothing to save until a player's log has arrived.
    pub fn state(&self) -> Option<String> {
        let setup = self.setup.as_ref()?;
        Some(versioned(|out| {
            write_identity(out, self.guest());
            out.number(self.seating.is_admitted.into());
            setup.write(out);
            self.own_name.write(out);
            out.number(self.round.number);
            write_score(out, self.round.score);
            for side in Side::BOTH {
                self.names[side].write(out);
            }
            for side in Side::BOTH {
                write_entries(out, &self.round.logs[side]);
            }
            write_seal(out, self.round.seal);
            out.number(self.round.is_seal_relayed.into());
            out.number(self.round.awaits_friend.into());
            write_entries(out, &self.set_aside);
            write_moment(out, self.timing.since);
            write_moment(out, Some(self.timing.round_began));
            out.number(self.timing.entries.len() as u32);
            for times in &self.timing.entries {
                write_moment(out, Some(times.made));
                write_moment(out, times.relayed);
            }
        }))
    }

    /// A visitor's table, with what a [`Table::state`] held. `None` if that is damaged.
    pub fn restored(mut self, state: &str) -> Option<Self> {
        parse_versioned(state, |input| {
            self.seating.guest = read_identity(input)?;
            self.seating.is_admitted = input.number()? == 1;
            self.read_round(input)?;
            self.round.seal = read_seal(input)?;
            self.round.is_seal_relayed = input.number()? == 1;
            self.round.awaits_friend = input.number()? == 1;
            self.read_rest(input)
        })
        .ok()?;
        self.replay = self.replayed().ok()?;
        self.timing.turn = self.turn();
        self.take_events();
        Some(self)
    }

    /// A state of version 1 in the present one. That version knew players by numbers, so the caller
    /// names the two identities. Returns the state, and which of them is this device's, if either.
    pub fn migrate(state: &str, host: &str, guest: &str) -> Option<(String, Option<String>)> {
        const HOST: u32 = 1;
        let input = &mut Reader(state.as_bytes());
        input.number().filter(|&version| version == 1)?;
        let (series, device, standing) = (input.text()?, input.number()?, input.number()?);
        let (has_guest, guests_device) = (input.number()? == 1, input.number()?);
        let is_guest = has_guest && guests_device == device;
        let own = if standing == HOST { Some(host) } else { is_guest.then_some(guest) };
        let identities = Identities { own: own.unwrap_or_default().into(), host: host.into() };

        let mut table = Self::visit(&series, identities, true);
        table.seating.guest = has_guest.then(|| guest.into());
        table.seating.is_admitted = input.number()? == 1;
        table.read_round(input)?;
        table.round.awaits_friend = !read_entries(input)?.is_empty();
        table.read_rest(input)?;
        table.seal_as_version_1()?;
        Some((table.state()?, own.map(String::from)))
    }

    /// Version 1 had no seals. A claim overruled what crossed it, unless the other log disputed it,
    /// with the entry that now only says what it has seen. Any other ending was final as it stood.
    fn seal_as_version_1(&mut self) -> Option<()> {
        for side in Side::BOTH {
            let logs = &mut self.round.logs;
            let dispute = logs[side.other()].iter().rfind(|entry| entry.act == Act::Seen);
            let disputed = dispute.map_or(0, |dispute| dispute.seen);
            for (index, entry) in logs[side].iter_mut().enumerate() {
                if entry.act == Act::Claim && index < disputed {
                    entry.act = Act::Seen;
                } else if entry.act == Act::Claim && self.round.seal.is_none() {
                    let mut seal = BySide([entry.seen; 2]);
                    seal[side] = index + 1;
                    self.round.seal = Some(seal);
                }
            }
        }
        if self.round.seal.is_none() && self.replayed().ok()?.session.is_over() {
            self.round.seal = Some(self.round.logs.lengths());
        }
        self.round.is_seal_relayed = self.round.seal.is_some();
        Some(())
    }

    fn read_round(&mut self, input: &mut Reader) -> Option<()> {
        self.setup = Some(Setup::read(input)?);
        self.own_name = Name::read(input)?;
        let (number, score) = (input.number()?, read_score(input)?);
        self.names = BySide([Name::read(input)?, Name::read(input)?]);
        let logs = BySide([read_entries(input)?, read_entries(input)?]);
        self.round = Round { number, score, logs, ..Round::default() };
        Some(())
    }

    fn read_rest(&mut self, input: &mut Reader) -> Option<()> {
        self.set_aside = read_entries(input)?;
        self.timing.since = read_moment(input)?;
        self.timing.round_began = read_moment(input)??;
        for _ in 0..input.number()? {
            let times = EntryTimes { made: read_moment(input)??, relayed: read_moment(input)? };
            self.timing.entries.push(times);
        }
        Some(())
    }
}

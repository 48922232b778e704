//! A table as text, so that a reload loses nothing.

use super::entry::{read_entries, write_entries};
use super::message::{Name, Setup, parse_versioned, read_optional, versioned, write_optional};
use super::seating::{Seating, Standing};
use super::table::Round;
use super::timing::Moment;
use super::{BySide, Side, Table};
use crate::record::save::digits::{Reader, Writer};
use crate::record::save::version_2::{read_score, write_score};
use crate::session::{read_moment, write_moment};

impl Table {
    /// A visitor has nothing to save until a player's log has arrived.
    pub fn state(&self) -> Option<String> {
        let setup = self.setup.as_ref()?;
        Some(versioned(|out| {
            out.text(&self.series);
            write_seating(out, self.seating);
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
            write_entries(out, &self.previous);
            write_entries(out, &self.set_aside);
            write_moment(out, self.timing.since);
            write_moment(out, Some(self.timing.round_began));
            out.number(self.timing.moments.len() as u32);
            for moment in &self.timing.moments {
                write_moment(out, Some(moment.made));
                write_moment(out, moment.relayed);
            }
        }))
    }

    /// The table of a [`Table::state`], not yet connected.
    pub fn restore(state: &str) -> Option<Self> {
        let mut table = parse_versioned(state, read_table).ok()?;
        table.replay = table.replayed().ok()?;
        table.timing.turn = table.turn();
        Some(table)
    }
}

fn read_table(input: &mut Reader) -> Option<Table> {
    let mut table = Table::new(&input.text()?, read_seating(input)?);
    table.setup = Some(Setup::read(input)?);
    table.own_name = Name::read(input)?;
    let number = input.number()?;
    let score = read_score(input)?;
    table.names = BySide([Name::read(input)?, Name::read(input)?]);
    let logs = BySide([read_entries(input)?, read_entries(input)?]);
    table.round = Round { number, score, logs };
    table.previous = read_entries(input)?;
    table.set_aside = read_entries(input)?;
    table.timing.since = read_moment(input)?;
    table.timing.round_began = read_moment(input)??;
    for _ in 0..input.number()? {
        let moment = Moment { made: read_moment(input)??, relayed: read_moment(input)? };
        table.timing.moments.push(moment);
    }
    Some(table)
}

fn write_seating(out: &mut Writer, seating: Seating) {
    out.number(seating.device);
    out.one_of(&Standing::ALL, Some(seating.standing));
    write_optional(out, seating.guest);
    out.number(seating.admitted.into());
}

fn read_seating(input: &mut Reader) -> Option<Seating> {
    Some(Seating {
        device: input.number()?,
        standing: input.one_of(&Standing::ALL)??,
        guest: read_optional(input)?,
        admitted: input.number()? == 1,
    })
}

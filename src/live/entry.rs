//! One line of a player's log, and how a log is written.

use crate::board::{Point, Size};
use crate::game::Choice;
use crate::record::save::digits::{Reader, Writer};
use crate::session::{Action, Command};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Act {
    Place(Point),
    Choose(Choice),
    Pass,
    Resign,
    OfferDraw,
    AskTakeBack,
    Accept,
    Decline,
    Rematch,
    /// The author's own time has run out.
    Flag,
    /// The other player's time has run out, and their device has not said so.
    Claim,
    /// Says only how much of the other log the author has seen.
    Seen,
    /// Takes back the author's own offer.
    Withdraw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Entry {
    pub act: Act,
    /// How many of the other player's entries the author had.
    pub seen: usize,
    /// How long the step then due had taken, on the author's clock.
    pub spent: u32,
}

/// Logs number these acts in this order, so a new one goes last.
const PLAIN: [Act; 11] = [
    Act::Pass,
    Act::Resign,
    Act::OfferDraw,
    Act::AskTakeBack,
    Act::Accept,
    Act::Decline,
    Act::Rematch,
    Act::Flag,
    Act::Claim,
    Act::Seen,
    Act::Withdraw,
];
const FIRST_CHOICE: u32 = 16;
const FIRST_DECLARATION: u32 = 24;
const FIRST_POINT: u32 = FIRST_DECLARATION + 256;
const ROW: u32 = Size::MAX as u32;

impl Act {
    /// What a player's action is in a log, if a live game has it.
    pub fn of(action: &Action) -> Option<Self> {
        match *action {
            Action::Place { point } => Some(Self::Place(point)),
            Action::Choose { choice } => Some(Self::Choose(choice)),
            _ => PLAIN.into_iter().find(|act| act.action().as_ref() == Some(action)),
        }
    }

    /// What the session is to do, if anything.
    pub fn action(self) -> Option<Action> {
        let command = match self {
            Self::Place(point) => return Some(Action::Place { point }),
            Self::Choose(choice) => return Some(Action::Choose { choice }),
            Self::Seen => return None,
            Self::Withdraw => Command::Withdraw,
            Self::Pass => Command::Pass,
            Self::Resign => Command::Resign,
            Self::OfferDraw => Command::OfferDraw,
            Self::AskTakeBack => Command::AskTakeBack,
            Self::Accept => Command::Accept,
            Self::Decline => Command::Decline,
            Self::Rematch => Command::Rematch,
            Self::Flag | Self::Claim => Command::CallTime,
        };
        Some(command.into())
    }

    pub const fn is_step(self) -> bool {
        matches!(self, Self::Place(_) | Self::Choose(_) | Self::Pass)
    }

    pub const fn is_offer(self) -> bool {
        matches!(self, Self::OfferDraw | Self::AskTakeBack | Self::Rematch)
    }

    /// Of acts that cross, those of higher rank come first. A call of time yields to all that its
    /// author had not seen, and a withdrawal to the answer that was on its way.
    pub const fn rank(self) -> u8 {
        match self {
            Self::Resign => 3,
            Self::Place(_) | Self::Choose(_) | Self::Pass => 2,
            Self::Flag | Self::Claim | Self::Withdraw | Self::Seen => 0,
            _ => 1,
        }
    }

    fn code(self) -> u32 {
        match self {
            Self::Place(Point { x, y }) => FIRST_POINT + u32::from(y) * ROW + u32::from(x),
            Self::Choose(Choice::Declare(number)) => FIRST_DECLARATION + u32::from(number),
            Self::Choose(choice) => FIRST_CHOICE + place_in(&Choice::NAMED, choice),
            plain => place_in(&PLAIN, plain),
        }
    }

    fn from_code(code: u32) -> Option<Self> {
        if let Some(cell) = code.checked_sub(FIRST_POINT) {
            return Some(Self::Place(Point::new(
                (cell % ROW) as u8,
                (cell / ROW).try_into().ok()?,
            )));
        }
        if let Some(number) = code.checked_sub(FIRST_DECLARATION) {
            return Some(Self::Choose(Choice::Declare(number as u8)));
        }
        match code.checked_sub(FIRST_CHOICE) {
            Some(place) => Choice::NAMED.get(place as usize).copied().map(Self::Choose),
            None => PLAIN.get(code as usize).copied(),
        }
    }
}

fn place_in<T: PartialEq>(all: &[T], value: T) -> u32 {
    all.iter().take_while(|&each| *each != value).count() as u32
}

/// `seen` is written as its growth, so no log can say that it has shrunk.
pub(super) fn write_entries(out: &mut Writer, entries: &[Entry]) {
    out.number(entries.len() as u32);
    let mut seen = 0;
    for entry in entries {
        out.number(entry.act.code());
        out.number((entry.seen - seen) as u32);
        out.number(entry.spent);
        seen = entry.seen;
    }
}

pub(super) fn read_entries(input: &mut Reader) -> Option<Vec<Entry>> {
    let mut entries = Vec::new();
    let mut seen: u32 = 0;
    for _ in 0..input.number()? {
        let act = Act::from_code(input.number()?)?;
        seen = seen.checked_add(input.number()?)?;
        entries.push(Entry { act, seen: seen as usize, spent: input.number()? });
    }
    Some(entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_act_comes_back_from_its_code() {
        let points = Size::new(Size::MAX, Size::MAX).unwrap().points().map(Act::Place);
        let choices = Choice::NAMED.into_iter().chain((0..=u8::MAX).map(Choice::Declare));
        for act in points.chain(choices.map(Act::Choose)).chain(PLAIN) {
            assert_eq!(Act::from_code(act.code()), Some(act));
        }
    }
}

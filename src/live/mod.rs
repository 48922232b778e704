//! A live game: two players' devices, and a relay between them that may drop, repeat or delay a
//! message, and may lose all that it keeps.
//!
//! Each player only ever appends to a log of their own, and publishes all of it. Every device
//! merges the two logs in the same order and replays them through [`Session::apply`], so the same
//! logs give the same game everywhere. A result is shown only once it is sealed, and then it never
//! changes. A [`Table`] is one device's part in that. It reads no clock, opens no connection and
//! holds no key: texts, their authors and times go in, and texts come out.
//!
//! [`Session::apply`]: crate::session::Session::apply

mod connection;
mod entry;
#[cfg(test)]
mod forgeries;
mod merge;
mod message;
mod receive;
mod saving;
mod sealing;
mod seating;
mod table;
mod timing;
mod view;

pub use connection::{HEARTBEAT, Outbox};
pub use message::{LONGEST_MESSAGE, Phrase};
pub use receive::{Said, Trouble};
pub use seating::Identities;
pub use table::Table;
pub use timing::GRACE;
pub use view::{Presence, Stage, TableView, Wait};

/// A player, whichever seat they have in this round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Side {
    /// The one who made the invitation.
    Host,
    Guest,
}

impl Side {
    const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    const fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

/// A value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct BySide<T>([T; 2]);

impl<T> std::ops::Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        &self.0[side as usize]
    }
}

impl<T> std::ops::IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self.0[side as usize]
    }
}

/// So many entries from the start of each log.
type Lengths = BySide<usize>;

//! A live game: two devices, and a relay between them that may drop, repeat, delay or reorder.
//!
//! Each player only ever appends to a log of their own, and publishes all of it. Every device
//! merges the two logs in the same order and replays them through [`Session::apply`], so the same
//! logs give the same game everywhere. A [`Table`] is one device's part in that. It reads no clock
//! and opens no connection: texts and times go in, and texts come out.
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
mod seating;
mod table;
mod timing;
mod view;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use connection::{HEARTBEAT, Outbox};
pub use message::{LONGEST_MESSAGE, Phrase};
pub use receive::{Arrival, Author, RelayTopic, Said, Trouble};
pub use table::Table;
pub use timing::GRACE;
pub use view::{Presence, Stage, TableView};

/// A player, whichever seat they have in this round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Side {
    /// The one who made the invitation.
    Host,
    Guest,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    pub const fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

/// A value for each side.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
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

//! What has been read off the board in each position. Unlike a search's result it holds at any
//! depth, and most nodes have come up before: at the last depth, or in another order of moves.

use std::collections::TryReserveError;

use super::ordering::Move;
use crate::engine::table::{Slot, Table};

/// How a position stands for the side to move.
#[derive(Clone, Copy, Default)]
pub enum NodeKind {
    /// The board is full.
    #[default]
    Drawn,
    Won {
        plies: u8,
    },
    /// It faces a four with just this legal answer.
    Forced {
        block: u16,
    },
    /// It faces a four with no answer.
    Lost,
    /// It faces a four that Caro lets it block in several places.
    SeveralBlocks,
    Open(Open),
}

/// A position that has to be searched.
#[derive(Clone, Copy)]
pub struct Open {
    pub estimate: i16,
    /// Whether the opponent is about to make an unstoppable four.
    pub threatened: bool,
    pub fours: Fours,
    pub favourites: Option<ListId>,
}

/// Whether continuous fours win: in so many plies, or else one of the constants.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Fours(pub u8);

impl Fours {
    pub const UNTRIED: Self = Self(0);
    pub const FAIL: Self = Self(1);
}

/// Where a list of moves ends, counted in all the moves that have ever been written down.
pub type ListId = std::num::NonZeroU32;

#[derive(Clone, Copy, Default)]
struct Entry {
    key: u64,
    kind: NodeKind,
}

const _: () = assert!(size_of::<Entry>() == 16);

impl Slot for Entry {
    fn key(&self) -> u64 {
        self.key
    }
}

pub struct NodeCache {
    entries: Table<Entry>,
    /// Lists of moves, each followed by its length. When it is full it is emptied, and the entries
    /// stay.
    lists: Vec<Move>,
    max_moves: usize,
    /// How many moves have been emptied out.
    dropped: u32,
}

impl NodeCache {
    pub fn new(max_bytes: usize) -> Self {
        let entries = Table::new(max_bytes / 2);
        let max_moves = (max_bytes / 2 / size_of::<Move>()).max(4096);
        Self { entries, lists: Vec::new(), max_moves, dropped: 0 }
    }

    pub fn reserve(&mut self) -> Result<(), TryReserveError> {
        self.entries.reserve()?;
        self.lists.try_reserve_exact(self.max_moves - self.lists.len())
    }

    pub fn forget(&mut self) {
        self.entries.forget();
    }

    pub fn begin_search(&mut self, nodes: u64, fresh: bool) {
        // Ids are counted afresh long before they could run out.
        if self.entries.prepare(nodes, fresh || self.dropped > u32::MAX / 2) {
            self.lists.clear();
            self.lists.reserve_exact(self.max_moves);
            self.dropped = 0;
        }
    }

    pub fn get(&self, key: u64) -> Option<NodeKind> {
        self.entries.get_direct(key).map(|entry| entry.kind)
    }

    pub fn set(&mut self, key: u64, kind: NodeKind) {
        self.entries.set_direct(Entry { key, kind });
    }

    /// `None` once the list has been emptied out.
    pub fn list(&self, id: ListId) -> Option<&[Move]> {
        let end = (id.get().checked_sub(self.dropped)? as usize).checked_sub(1)?;
        Some(&self.lists[end - self.lists[end].as_length()..end])
    }

    /// `None` if the ids have run out, after hours of one search.
    pub fn add_list(&mut self, moves: &[Move]) -> Option<ListId> {
        if self.lists.len() + moves.len() >= self.max_moves {
            self.dropped = self.dropped.saturating_add(self.lists.len() as u32);
            self.lists.clear();
        }
        self.lists.extend_from_slice(moves);
        self.lists.push(Move::length(moves.len()));
        ListId::new(self.dropped.checked_add(self.lists.len() as u32)?)
    }
}

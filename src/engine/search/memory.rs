//! What one search leaves for the next.

use std::collections::TryReserveError;

use super::notebook::Notebook;
use super::transposition::TranspositionTable;

pub struct Memory {
    pub(super) transpositions: TranspositionTable,
    pub(super) notebook: Notebook,
}

impl Memory {
    pub fn new(max_bytes: usize) -> Self {
        let half = max_bytes / 2;
        Self { transpositions: TranspositionTable::new(half), notebook: Notebook::new(half) }
    }

    /// Takes all the room that it may ever need.
    pub fn reserve(&mut self) -> Result<(), TryReserveError> {
        self.transpositions.reserve()?;
        self.notebook.reserve()
    }

    pub fn forget(&mut self) {
        self.transpositions.forget();
        self.notebook.forget();
    }

    /// Makes room for a search of about so many nodes. Unless `fresh`, what is known stays.
    pub fn begin_search(&mut self, nodes: u64, fresh: bool) {
        self.transpositions.begin_search(nodes, fresh);
        self.notebook.begin_search(nodes, fresh);
    }
}

//! What one search leaves for the next.

use std::collections::TryReserveError;

use super::node_cache::NodeCache;
use super::transposition::TranspositionTable;
use crate::engine::budget::Budget;

pub struct Memory {
    pub(super) transpositions: TranspositionTable,
    pub(super) nodes: NodeCache,
    /// How large a long search may make the transposition table.
    pub max_grown_bytes: usize,
}

impl Memory {
    pub fn new(max_bytes: usize) -> Self {
        let half = max_bytes / 2;
        Self {
            transpositions: TranspositionTable::new(half),
            nodes: NodeCache::new(half),
            max_grown_bytes: 0,
        }
    }

    /// Takes all the room that it needs for a short search.
    pub fn reserve(&mut self) -> Result<(), TryReserveError> {
        self.transpositions.reserve()?;
        self.nodes.reserve()
    }

    /// Under a node limit the result must not depend on the device's memory, and late in a timed
    /// search growing would cost more than it gains.
    pub fn grow_for(&mut self, budget: &Budget) {
        if !budget.has_node_limit() && budget.share_used() < 0.5 {
            self.transpositions.grow_for(budget.nodes(), self.max_grown_bytes);
        }
    }

    pub fn forget(&mut self) {
        self.transpositions.forget();
        self.nodes.forget();
    }

    /// Makes room for a search of about so many nodes. Unless `fresh`, what is known stays.
    pub fn begin_search(&mut self, nodes: u64, fresh: bool) {
        self.transpositions.begin_search(nodes, fresh);
        self.nodes.begin_search(nodes, fresh);
    }
}

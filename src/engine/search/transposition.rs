//! The transposition table: what the search remembers about a position.

use std::collections::TryReserveError;

use super::is_decisive;
use crate::engine::board::{CELLS, Cell};
use crate::engine::table::{Slot, Table};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Bound {
    #[default]
    Upper,
    Lower,
    Exact,
}

/// Depths are stored in quarters of a move.
const DEPTH_UNIT: i32 = 4;
/// Most nodes are leaves, which are not stored.
const NODES_PER_ENTRY: u64 = 3;

#[derive(Clone, Copy, Default)]
pub struct Entry {
    key: u64,
    score: i16,
    best: u16,
    depth: u8,
    age: u8,
    pub bound: Bound,
}

impl Slot for Entry {
    fn key(&self) -> u64 {
        self.key
    }
}

impl Entry {
    /// Wins are stored by their distance from the position, not from the root.
    pub fn score(self, ply: i32) -> i32 {
        shift(self.score.into(), -ply)
    }

    pub fn best(self) -> Option<Cell> {
        Some(self.best.into()).filter(|&cell| cell < CELLS)
    }

    pub fn depth(self) -> i32 {
        i32::from(self.depth) * DEPTH_UNIT
    }
}

fn shift(score: i32, plies: i32) -> i32 {
    if is_decisive(score) { score + score.signum() * plies } else { score }
}

pub struct TranspositionTable {
    table: Table<Entry>,
    age: u8,
}

pub struct NodeResult {
    pub score: i32,
    pub bound: Bound,
    pub best: Option<Cell>,
    pub depth: i32,
}

impl TranspositionTable {
    pub fn new(max_bytes: usize) -> Self {
        Self { table: Table::new(max_bytes), age: 0 }
    }

    pub fn reserve(&mut self) -> Result<(), TryReserveError> {
        self.table.reserve()
    }

    pub fn forget(&mut self) {
        self.table.forget();
    }

    pub fn get(&self, key: u64) -> Option<Entry> {
        self.table.get(key)
    }

    pub fn begin_search(&mut self, nodes: u64, fresh: bool) {
        self.table.prepare(nodes / NODES_PER_ENTRY, fresh);
        self.age = if fresh { 1 } else { self.age.wrapping_add(1) };
    }

    /// Grows if a search of so many nodes has filled it.
    pub fn grow_for(&mut self, nodes: u64, max_bytes: usize) {
        if nodes / NODES_PER_ENTRY > self.table.slots() {
            self.table.grow(max_bytes);
        }
    }

    pub fn store(&mut self, key: u64, ply: i32, result: NodeResult) {
        let age = self.age;
        let worth =
            |entry: &Entry| i32::from(entry.depth) - 16 * i32::from(age.wrapping_sub(entry.age));
        let slot = self.table.slot(key, worth);
        let depth = ((result.depth + DEPTH_UNIT - 1) / DEPTH_UNIT).clamp(0, 255) as u8;
        let known = slot.key == key;
        let much_deeper = slot.depth > depth.saturating_add(12) && slot.age == age;
        if known && much_deeper && result.bound != Bound::Exact && !is_decisive(result.score) {
            return;
        }
        let best = result.best.or(slot.best().filter(|_| known)).unwrap_or(CELLS) as u16;
        let score = shift(result.score, ply) as i16;
        *slot = Entry { key, score, best, depth, age, bound: result.bound };
    }
}

//! A hash table of positions with a fixed ceiling on its memory.

use std::collections::TryReserveError;

pub trait Slot: Copy + Default {
    fn key(&self) -> u64;
}

/// One cache line of 16-byte slots.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Bucket<T>([T; 4]);

pub struct Table<T> {
    buckets: Vec<Bucket<T>>,
    max_buckets: usize,
}

impl<T: Slot> Table<T> {
    const MIN_BUCKETS: usize = 256;

    pub fn new(max_bytes: usize) -> Self {
        let max_buckets = 1 << (max_bytes / size_of::<Bucket<T>>()).max(Self::MIN_BUCKETS).ilog2();
        Self { buckets: Vec::new(), max_buckets }
    }

    /// Takes all the memory that the table may ever need.
    pub fn reserve(&mut self) -> Result<(), TryReserveError> {
        self.buckets.try_reserve_exact(self.max_buckets - self.buckets.len())
    }

    /// Makes room for about this many positions, since a small table stays in the processor's
    /// cache. Unless `fresh`, a table that is large enough keeps what it knows. Tells whether it
    /// is now empty.
    pub fn prepare(&mut self, positions: u64, fresh: bool) -> bool {
        let wanted = (positions / 4).clamp(Self::MIN_BUCKETS as u64, self.max_buckets as u64);
        let wanted = wanted.next_power_of_two() as usize;
        let empties = fresh || wanted > self.buckets.len();
        if empties {
            self.buckets.clear();
            // One allocation for good: wasm memory never shrinks, so growing in steps wastes it.
            self.buckets.reserve_exact(self.max_buckets);
            self.buckets.resize(wanted, Bucket::default());
        }
        empties
    }

    pub fn forget(&mut self) {
        self.buckets.clear();
    }

    fn index(&self, key: u64) -> usize {
        key as usize & (self.buckets.len() - 1)
    }

    pub fn get(&self, key: u64) -> Option<T> {
        self.buckets[self.index(key)].0.iter().find(|slot| slot.key() == key).copied()
    }

    /// For a table in which each position has one slot only, and the newest always takes it.
    pub fn get_direct(&self, key: u64) -> Option<&T> {
        Some(&self.buckets[self.index(key)].0[(key >> 62) as usize])
            .filter(|slot| slot.key() == key)
    }

    pub fn set_direct(&mut self, slot: T) {
        let index = self.index(slot.key());
        self.buckets[index].0[(slot.key() >> 62) as usize] = slot;
    }

    /// The slot of this position, or else the one that is least worth keeping.
    pub fn slot(&mut self, key: u64, worth: impl Fn(&T) -> i32) -> &mut T {
        let index = self.index(key);
        let slots = self.buckets[index].0.iter_mut();
        let least = slots.min_by_key(|slot| if slot.key() == key { i32::MIN } else { worth(slot) });
        least.expect("a bucket has slots")
    }
}

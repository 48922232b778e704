//! A hash table of positions with a ceiling on its memory.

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

    /// Takes all the memory that the table needs, short of [`Self::grow`].
    pub fn reserve(&mut self) -> Result<(), TryReserveError> {
        self.buckets.try_reserve_exact(self.max_buckets.saturating_sub(self.buckets.len()))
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

    pub fn slots(&self) -> u64 {
        4 * self.buckets.len() as u64
    }

    /// Doubles the table and keeps what it knows, if that stays within `max_bytes` and the memory
    /// can be had.
    pub fn grow(&mut self, max_bytes: usize) {
        let old = self.buckets.len();
        if old > max_bytes / 2 / size_of::<Bucket<T>>()
            || self.buckets.try_reserve_exact(old).is_err()
        {
            return;
        }
        self.buckets.resize(2 * old, Bucket::default());
        let (lower, upper) = self.buckets.split_at_mut(old);
        for (from, to) in lower.iter_mut().zip(upper) {
            for (slot, moved) in from.0.iter_mut().zip(&mut to.0) {
                if slot.key() as usize & old != 0 {
                    *moved = std::mem::take(slot);
                }
            }
        }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::random::mix;

    impl Slot for u64 {
        fn key(&self) -> u64 {
            *self
        }
    }

    #[test]
    fn a_table_grows_up_to_its_ceiling_and_keeps_what_it_knows() {
        let mut table = Table::<u64>::new(0);
        table.prepare(0, true);
        let keys = (1..5000).map(mix);
        keys.clone().for_each(|key| *table.slot(key, |&slot| (slot != 0).into()) = key);
        let known =
            |table: &Table<u64>| keys.clone().filter_map(|key| table.get(key)).collect::<Vec<_>>();
        let (before, slots) = (known(&table), table.slots());
        (0..5).for_each(|_| table.grow(64 << 10));
        assert_eq!((known(&table), table.slots()), (before, 4 * slots));
    }
}

//! Seeded randomness in integers, the same on every platform.

const GOLDEN: u64 = 0x9e37_79b9_7f4a_7c15;

/// The SplitMix64 hash.
pub const fn mix(value: u64) -> u64 {
    let mut z = value.wrapping_add(1).wrapping_mul(GOLDEN);
    z = (z ^ z >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    z = (z ^ z >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ z >> 31
}

/// A bell-shaped value within `±spread`, decided by the hash.
pub const fn jitter(hash: u64, spread: i32) -> i32 {
    ((hash & 255) as i32 - (hash >> 8 & 255) as i32) * spread / 255
}

#[derive(Clone)]
pub struct Random(u64);

impl Random {
    pub const fn new(seed: u64) -> Self {
        Self(mix(seed))
    }

    pub fn bits(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(1);
        mix(self.0)
    }

    /// A number from 0 to just under `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        (((self.bits() >> 32) * bound as u64) >> 32) as usize
    }

    pub fn percent(&mut self, chance: u8) -> bool {
        self.below(100) < chance.into()
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }
}

//! A hash table of entries that are numbered in order, at four bytes an entry. It holds no keys, so
//! whoever reads a chain must check each entry. It is never rehashed, so no step of it is long.

use std::iter::successors;

const END: u32 = u32::MAX;

#[derive(Debug)]
pub(super) struct Chains {
    heads: Vec<u32>,
    next: Vec<u32>,
}

impl Chains {
    /// With about two entries to a chain once it holds `expected`.
    pub fn for_entries(expected: usize) -> Self {
        const FEWEST_CHAINS: usize = 1024;
        let chains = (expected / 2).max(FEWEST_CHAINS).next_power_of_two();
        Self { heads: vec![END; chains], next: Vec::new() }
    }

    pub fn reserve(&mut self, more: usize) {
        self.next.reserve_exact(more);
    }

    pub fn len(&self) -> usize {
        self.next.len()
    }

    /// Whether that many entries would make the chains slow to read.
    pub fn is_too_small_for(&self, entries: usize) -> bool {
        const LONGEST_MEAN_CHAIN: usize = 8;
        entries > LONGEST_MEAN_CHAIN * self.heads.len()
    }

    /// Adds the next entry. With no key it takes its number, but is never found.
    pub fn push(&mut self, key: Option<u64>) {
        let entry = self.next.len() as u32;
        let chain = key.map(|key| self.chain(key));
        self.next.push(chain.map_or(END, |chain| std::mem::replace(&mut self.heads[chain], entry)));
    }

    /// The entries that may have this key, the latest first.
    pub fn candidates(&self, key: u64) -> impl Iterator<Item = usize> {
        let entry = |link: u32| (link != END).then_some(link as usize);
        successors(entry(self.heads[self.chain(key)]), move |&at| entry(self.next[at]))
    }

    fn chain(&self, key: u64) -> usize {
        key as usize & (self.heads.len() - 1)
    }
}

//! A stack for the search's inner loops.

use std::ops::{Deref, DerefMut};

/// It grows by many items at once, and leaves old ones in place to spare clearing them.
#[derive(Default)]
pub struct Stack<T> {
    items: Vec<T>,
    len: usize,
}

impl<T: Copy + Default> Stack<T> {
    /// Adds so many items, for the caller to overwrite.
    #[inline(always)]
    pub fn grow(&mut self, count: usize) -> &mut [T] {
        let start = self.len;
        self.len += count;
        if self.items.len() < self.len {
            self.make_room();
        }
        &mut self.items[start..self.len]
    }

    #[cold]
    #[inline(never)]
    fn make_room(&mut self) {
        self.items.resize(2 * self.len, T::default());
    }

    /// Removes the items from `start` on, and gives them.
    #[inline(always)]
    pub fn pop_from(&mut self, start: usize) -> &[T] {
        &self.items[start..std::mem::replace(&mut self.len, start)]
    }
}

impl<T> Deref for Stack<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items[..self.len]
    }
}

impl<T> DerefMut for Stack<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        &mut self.items[..self.len]
    }
}

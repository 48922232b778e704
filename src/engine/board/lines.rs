//! What an empty point knows of its four lines, and how one of them changes.

use super::tables::{Reading, Tables};
use super::threat::{PAIR_WORTHS, SUMS, Tally, Threat};
use super::{CELLS, Cell};

/// It is left as it was while a stone covers the point. Two vector moves copy it.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub(super) struct Lines {
    pub codes: [u32; 4],
    pub features: [u16; 4],
    /// Black's shape plus 16 times White's, and the sum of their worths.
    pub pairs: [u8; 4],
    sums: u32,
}

/// One line of one point, as a move changed it: enough to undo it and to update the evaluation.
#[derive(Clone, Copy, Default)]
pub struct Change {
    before: Lines,
    pub new_feature: u16,
    cell: u16,
    pub direction: u8,
    threats: [u8; 2],
}

impl Change {
    pub fn cell(&self) -> Cell {
        usize::from(self.cell) % CELLS
    }

    pub fn old_features(&self) -> &[u16; 4] {
        &self.before.features
    }

    #[inline(always)]
    pub(super) fn undo(&self, lines: &mut [Lines; CELLS], threats: &mut [[u8; CELLS]; 2]) {
        lines[self.cell()] = self.before;
        [threats[0][self.cell()], threats[1][self.cell()]] = self.threats;
    }
}

/// The parts of the board that one line's change touches, borrowed apart from the rest.
pub(super) struct Target<'a> {
    pub lines: &'a mut Lines,
    pub threats: &'a mut [[u8; CELLS]; 2],
    pub tallies: &'a mut [Tally; 2],
    pub tables: &'a Tables,
}

impl Target<'_> {
    /// Each value is stored as soon as it is known, since wasm has few registers to hold it in.
    #[inline(always)]
    pub fn update(
        self,
        cell: Cell,
        direction: usize,
        code: u32,
        reading: Reading,
        change: &mut Change,
    ) {
        change.before = *self.lines;
        (change.cell, change.direction) = (cell as u16, direction as u8);
        change.new_feature = reading.feature;
        self.lines.codes[direction] = code;
        self.lines.features[direction] = reading.feature;
        let worth = |pair: u8| PAIR_WORTHS[usize::from(pair)];
        let old_pair = std::mem::replace(&mut self.lines.pairs[direction], reading.pair);
        let sums = self.lines.sums - worth(old_pair) + worth(reading.pair);
        self.lines.sums = sums;
        let old = [self.threats[0][cell], self.threats[1][cell]];
        let new = [
            self.tables.threats[0][sums as usize % SUMS],
            self.tables.threats[1][(sums >> 16) as usize % SUMS],
        ];
        change.threats = old;
        [self.threats[0][cell], self.threats[1][cell]] = new;
        // Most changes involve no threat that is tallied.
        const { assert!((Threat::DoubleThree as u8).is_power_of_two()) };
        if old[0] | old[1] | new[0] | new[1] >= Threat::DoubleThree as u8 {
            (0..2).for_each(|side| self.tallies[side].replace(old[side], new[side]));
        }
    }
}

//! What each empty point knows of its four lines, and how a stone changes that.
//!
//! These are the engine's hottest loops. A stone changes some 25 lines, but few of them enough to
//! change a threat. So a first pass does what all need, and notes which need a second.

use super::tables::{Neighbour, Reading, Tables};
use super::threat::{GRADE_WORTHS, SUMS, Tallies};
use super::{CELLS, Cell};

/// A *slot* is one line of one point.
const SLOTS: usize = 4 * CELLS;

/// A point's lines are kept straight, diagonal, straight, diagonal. Any rotation of that order
/// leaves lines of one kind two apart.
pub(super) const fn slot_of(cell: Cell, direction: usize) -> usize {
    (4 * cell + [0, 2, 1, 3][direction % 4]) % SLOTS
}

/// One line of one point, as a move changed it: enough to undo it and to update the evaluation.
#[derive(Clone, Copy, Default)]
#[repr(C, align(8))]
pub struct Change {
    /// The point's features before, rotated to put this line first.
    pub old_features: [u16; 4],
    pub new_feature: u16,
    slot: u16,
    old_line: Reading,
}

impl Change {
    pub fn cell(&self) -> Cell {
        self.slot() / 4
    }

    fn slot(&self) -> usize {
        usize::from(self.slot) % SLOTS
    }
}

/// A point as it was before the second pass.
#[derive(Clone, Copy, Default)]
pub(super) struct Regrade {
    cell: u16,
    threats: u8,
    sums: u32,
}

/// A point's lines are left as they were while a stone covers it.
pub(super) struct Lines {
    /// Each line's reading, with its code in place of its feature.
    lines: [Reading; SLOTS],
    features: [u16; SLOTS],
    /// The worths of a point's four shapes: Black's, with White's in the upper half.
    sums: [u32; CELLS],
    /// Black's `Threat` plus 16 times White's; `None` under a stone.
    pub threats: [u8; CELLS],
    pub tallies: Tallies,
}

impl Lines {
    pub fn new() -> Box<Self> {
        Box::new(Self {
            lines: [Reading::default(); SLOTS],
            features: [0; SLOTS],
            sums: [0; CELLS],
            threats: [0; CELLS],
            tallies: Default::default(),
        })
    }

    pub fn code(&self, cell: Cell, direction: usize) -> usize {
        self.lines[slot_of(cell % CELLS, direction)].number()
    }

    /// For each direction, Black's shape plus 16 times White's.
    pub fn pairs(&self, cell: Cell) -> [u8; 4] {
        [0, 1, 2, 3].map(|direction| self.lines[slot_of(cell % CELLS, direction)].pair())
    }

    pub fn features(&self, cell: Cell) -> &[u16; 4] {
        &self.features.as_chunks().0[cell % CELLS]
    }

    /// The first pass for a stone on `cell`. `empties` has a bit for each of the `neighbours` that
    /// it changes. The result has one for each change of grade, the last change being the lowest.
    #[inline(never)]
    pub fn look_up(
        &mut self,
        cell: Cell,
        mut empties: u64,
        neighbours: &[Neighbour; 64],
        readings: &[Reading],
        changes: &mut [Change],
    ) -> u64 {
        let mut regraded = 0;
        for change in changes {
            let neighbour = &neighbours[empties.trailing_zeros() as usize % 64];
            empties &= empties - 1;
            let slot = (4 * cell + usize::from(neighbour.step)) % SLOTS;
            let code = self.lines[slot].number() + usize::from(neighbour.weight);
            regraded = 2 * regraded + u64::from(self.set(slot, code, readings[code], change));
        }
        regraded
    }

    /// The first pass for one line. Tells whether its grade changed.
    #[inline(always)]
    pub fn set(&mut self, slot: usize, code: usize, reading: Reading, change: &mut Change) -> bool {
        let features = self.features(slot / 4).iter().rev();
        let features = features.fold(0, |all, &feature| all << 16 | u64::from(feature));
        let rotated = features.rotate_right(16 * slot as u32);
        change.old_features = [0, 16, 32, 48].map(|shift| (rotated >> shift) as u16);
        change.slot = slot as u16;
        change.new_feature = reading.number() as u16;
        self.features[slot] = change.new_feature;
        change.old_line = std::mem::replace(&mut self.lines[slot], reading.with_number(code));
        change.old_line.grades() != reading.grades()
    }

    /// The second pass, over the changes that have a bit in `regraded`. Each fills one of `saved`.
    #[inline(never)]
    pub fn regrade(
        &mut self,
        tables: &Tables,
        changes: &[Change],
        mut regraded: u64,
        saved: &mut [Regrade],
    ) {
        let worth = |line: Reading| GRADE_WORTHS[line.grades()];
        let mut tallies = self.tallies;
        for saved in saved {
            let change = &changes[changes.len() - 1 - regraded.trailing_zeros() as usize];
            regraded &= regraded - 1;
            let cell = change.cell();
            let before =
                Regrade { cell: cell as u16, threats: self.threats[cell], sums: self.sums[cell] };
            let sums = before.sums - worth(change.old_line) + worth(self.lines[change.slot()]);
            let [black, white] = &tables.threats;
            let threats = black[sums as usize % SUMS] | white[(sums >> 16) as usize % SUMS] << 4;
            tallies.replace(before.threats, threats);
            (*saved, self.sums[cell], self.threats[cell]) = (before, sums, threats);
        }
        self.tallies = tallies;
    }

    /// Takes back both passes, but for the tallies.
    #[inline(always)]
    pub fn undo(&mut self, changes: &[Change], regrades: &[Regrade]) {
        for change in changes {
            let (slot, line, feature) = (change.slot(), change.old_line, change.old_features[0]);
            (self.lines[slot], self.features[slot]) = (line, feature);
        }
        for regrade in regrades {
            let Regrade { cell, threats, sums } = *regrade;
            let cell = usize::from(cell) % CELLS;
            (self.sums[cell], self.threats[cell]) = (sums, threats);
        }
    }
}

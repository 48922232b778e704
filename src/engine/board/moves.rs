//! Sets of moves worth considering.

use super::sieve::sieve;
use super::threat::worth;
use super::{Board, Cell, STRIDE, Threat, shape, side};
use crate::board::Stone;

/// A set of cells, which iterates from the top left.
#[derive(Clone, Copy, Default)]
pub struct CellSet {
    words: [u64; 16],
    /// A bit for each word that is not zero.
    used: u32,
}

impl CellSet {
    pub fn insert(&mut self, cell: Cell) {
        self.words[cell / 64 % 16] |= 1 << (cell % 64);
        self.used |= 1 << (cell / 64);
    }

    fn insert_row(&mut self, y: usize, row: u32) {
        self.words[y / 2 % 16] |= u64::from(row) << (y % 2 * STRIDE);
        self.used |= u32::from(row != 0) << (y / 2);
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.words[cell / 64 % 16] >> (cell % 64) & 1 == 1
    }

    pub fn is_empty(&self) -> bool {
        self.used == 0
    }

    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    fn combine(mut self, other: &Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        self.used = 0;
        for (index, (word, &other)) in self.words.iter_mut().zip(&other.words).enumerate() {
            *word = operation(*word, other);
            self.used |= u32::from(*word != 0) << index;
        }
        self
    }

    pub fn without(self, other: &Self) -> Self {
        self.combine(other, |ours, theirs| ours & !theirs)
    }

    pub fn union(self, other: &Self) -> Self {
        self.combine(other, |ours, theirs| ours | theirs)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::default();
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl Iterator for CellSet {
    type Item = Cell;

    fn next(&mut self) -> Option<Cell> {
        if self.used == 0 {
            return None;
        }
        let index = self.used.trailing_zeros() as usize % 16;
        let word = &mut self.words[index];
        let cell = index * 64 + word.trailing_zeros() as usize;
        *word &= *word - 1;
        self.used ^= u32::from(*word == 0) << index;
        Some(cell)
    }

    /// Much quicker than calling `next`, as each word stays in a register.
    fn fold<T, F: FnMut(T, Cell) -> T>(mut self, mut folded: T, mut step: F) -> T {
        while self.used != 0 {
            let index = self.used.trailing_zeros() as usize % 16;
            self.used &= self.used - 1;
            let mut word = self.words[index];
            while word != 0 {
                folded = step(folded, index * 64 + word.trailing_zeros() as usize);
                word &= word - 1;
            }
        }
        folded
    }
}

impl Board {
    /// The cells where `stone` makes this threat or a greater one. Some may be fouls.
    pub fn making(&self, stone: Stone, threat: Threat) -> CellSet {
        let sixteen = |bytes: &[u8; 16]| sieve(bytes, 4 * side(stone) as u32, threat as u8);
        let row = |[left, right]: &[[u8; 16]; 2]| {
            sixteen(left) | if self.size.width() > 16 { sixteen(right) << 16 } else { 0 }
        };
        let rows = self.lines.threats.as_chunks().0.as_chunks().0.as_chunks::<2>().0;
        let mut cells = CellSet::default();
        for (index, [upper, lower]) in
            rows.iter().enumerate().take(usize::from(self.size.height()).div_ceil(2))
        {
            let word = u64::from(row(upper)) | u64::from(row(lower)) << STRIDE;
            cells.words[index] = word;
            cells.used |= u32::from(word != 0) << index;
        }
        cells
    }

    pub fn empty_cells(&self) -> CellSet {
        self.empty_cells_where(|_| !0)
    }

    /// Empty cells within two points of a stone, or three along a line.
    pub fn nearby_cells(&self) -> CellSet {
        self.empty_cells_where(|y| {
            let row = |dy: usize| self.occupied[dy.wrapping_add(y) % STRIDE];
            let rows = |dy: usize| row(dy) | row(dy.wrapping_neg());
            let (square, far) = (row(0) | rows(1) | rows(2), row(0) | rows(3));
            square
                | square << 1
                | square >> 1
                | square << 2
                | square >> 2
                | far
                | far << 3
                | far >> 3
        })
    }

    fn empty_cells_where(&self, row: impl Fn(usize) -> u32) -> CellSet {
        let on_board = (1 << self.size.width()) - 1;
        let mut cells = CellSet::default();
        for y in 0..self.size.height().into() {
            cells.insert_row(y, row(y) & on_board & !self.occupied[y]);
        }
        cells
    }

    /// Whether either side could still win through this empty cell.
    pub fn is_live(&self, cell: Cell) -> bool {
        self.lines.pairs(cell) != [shape::DEAD; 4]
    }

    /// A legal cell where the side to move makes a four that cannot be stopped.
    pub fn unstoppable_move(&mut self) -> Option<Cell> {
        if !self.can_make(self.turn, Threat::Unstoppable) {
            return None;
        }
        self.making(self.turn, Threat::Unstoppable).find(|&cell| self.is_legal(cell))
    }

    /// The cells that leave the opponent, who has a four, no five. Some may be fouls.
    pub fn blocks(&self) -> CellSet {
        let opponent = self.turn.other();
        if self.rule().is_caro() {
            return self.spoiling(Threat::Five).unwrap_or_default();
        }
        if self.lines.tallies.count(opponent, Threat::Five) > 1 {
            return CellSet::default();
        }
        self.making(opponent, Threat::Five)
    }

    /// If the opponent is about to make an unstoppable four, every move that does not lose to it:
    /// the real defences, and one's own fours. Some may be fouls.
    pub fn defences(&self) -> Option<CellSet> {
        if !self.can_make(self.turn.other(), Threat::Unstoppable) {
            return None;
        }
        let spoiling = self.spoiling(Threat::Unstoppable)?;
        Some(spoiling.union(&self.making(self.turn, Threat::Four)))
    }

    /// The cells that spoil every point where the opponent would make this threat.
    fn spoiling(&self, threat: Threat) -> Option<CellSet> {
        let opponent = self.turn.other();
        let spoilers = |target: Cell| {
            let mut cells = CellSet::default();
            cells.insert(target);
            let shapes = self.shapes(target, opponent);
            let sum: u32 = shapes.0.into_iter().map(worth).sum();
            for direction in (0..4).filter(|&direction| shapes.get(direction) >= shape::FOUR) {
                for (offset, near) in self.empty_neighbours(target, direction) {
                    let shape = self.shape_if_opposed(target, direction, offset, opponent);
                    let left = sum - worth(shapes.get(direction)) + worth(shape);
                    if self.tables.threats[side(opponent)][left as usize] < threat as u8 {
                        cells.insert(near);
                    }
                }
            }
            cells
        };
        self.making(opponent, threat)
            .filter(|&target| self.is_surely_legal(target, opponent))
            .map(spoilers)
            .reduce(|all, cells| all.combine(&cells, |ours, theirs| ours & theirs))
    }
}

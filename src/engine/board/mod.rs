//! The engine's board: each empty point knows what a stone there would make, for both sides.
//!
//! Points are *cells* of a 32×32 torus. The board takes at most 26×26 of it, so a step off any
//! edge lands on a wall, and no step needs a bounds check.

mod features;
mod foul;
mod half;
mod lines;
mod moves;
pub mod shape;
mod sieve;
mod tables;
mod threat;

use std::rc::Rc;

pub use features::Features;
pub use lines::Change;
use lines::{Lines, Regrade, slot_of};
pub use moves::CellSet;
use shape::{Line, Shape};
use tables::Reading;
pub use tables::Tables;
use threat::Tallies;
pub use threat::{Shapes, Threat};

use super::random::mix;
use super::stack::Stack;
use crate::board::{Point, Size, Stone};
use crate::rules::{Position, Rule};

pub type Cell = usize;

pub const CELLS: usize = 1024;
const STRIDE: usize = 32;
/// In the order of `Direction::ALL`.
const STEPS: [i32; 4] = [1, 32, 33, -31];
const EMPTY: u8 = 0;
const WALL: u8 = 3;

pub const fn cell_of(point: Point) -> Cell {
    point.y as usize * STRIDE + point.x as usize
}

pub const fn point_of(cell: Cell) -> Point {
    Point::new((cell % STRIDE) as u8, (cell / STRIDE) as u8)
}

pub const fn step(cell: Cell, direction: usize, steps: i32) -> Cell {
    (cell as i32 + STEPS[direction % 4] * steps) as usize % CELLS
}

/// A stone as an array index.
pub const fn side(stone: Stone) -> usize {
    stone as usize - 1
}

/// One side's part of a byte that holds Black's value plus 16 times White's.
const fn half_of(pair: u8, stone: Stone) -> u8 {
    pair >> (4 * side(stone)) & 15
}

const fn stone_key(cell: Cell, stone: Stone) -> u64 {
    mix((cell * 2 + side(stone)) as u64)
}

const TURN_KEY: u64 = mix(2 * CELLS as u64);

/// A position's key once `stone` is put on this cell, or taken off it.
pub const fn key_after(key: u64, cell: Cell, stone: Stone) -> u64 {
    key ^ stone_key(cell, stone) ^ TURN_KEY
}

#[derive(Clone, Copy)]
struct Played {
    cell: Cell,
    key_after: u64,
    threats: u8,
    tallies: Tallies,
    first_change: usize,
    first_regrade: usize,
}

pub struct Board {
    tables: Rc<Tables>,
    size: Size,
    turn: Stone,
    key: u64,
    stones: [u8; CELLS],
    /// A bit for each stone, row by row.
    occupied: [u32; STRIDE],
    lines: Box<Lines>,
    played: Vec<Played>,
    changes: Stack<Change>,
    regrades: Stack<Regrade>,
}

impl Board {
    /// `tables` must have been built for the position's rule and k.
    pub fn new(position: &Position, tables: Rc<Tables>) -> Self {
        let size = position.ruleset().size();
        let identity = [size.width(), size.height(), tables.k, tables.rule as u8];
        let mut board = Self {
            tables,
            size,
            turn: Stone::Black,
            key: mix(u32::from_be_bytes(identity).into()),
            stones: [WALL; CELLS],
            occupied: [0; STRIDE],
            lines: Lines::new(),
            played: Vec::new(),
            changes: Stack::default(),
            regrades: Stack::default(),
        };
        size.points().for_each(|point| board.stones[cell_of(point)] = EMPTY);
        size.points().for_each(|point| board.start_lines(cell_of(point)));
        for (point, stone) in position.board().stones() {
            board.forget_changes();
            board.set_turn(stone);
            board.play(cell_of(point));
        }
        board.set_turn(position.turn());
        board
    }

    fn start_lines(&mut self, cell: Cell) {
        for direction in 0..4 {
            let room = |sign| self.ray(cell, direction, sign).count();
            let (code, reading) = if self.tables.readings.is_empty() {
                (0, self.tables.read(self.line(cell, direction)))
            } else {
                let code = self.tables.empty_code(room(-1), room(1));
                (code, self.tables.readings[code])
            };
            self.update(cell, direction, code, reading);
        }
        self.forget_changes();
    }

    fn forget_changes(&mut self) {
        self.changes.pop_from(0);
        self.regrades.pop_from(0);
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn rule(&self) -> Rule {
        self.tables.rule
    }

    pub fn turn(&self) -> Stone {
        self.turn
    }

    /// A hash of the ruleset, the stones and the turn.
    pub fn key(&self) -> u64 {
        self.key
    }

    pub fn key_after(&self, cell: Cell) -> u64 {
        key_after(self.key, cell, self.turn)
    }

    pub fn stone_count(&self) -> usize {
        self.played.len()
    }

    pub fn empty_count(&self) -> usize {
        self.size.area() - self.played.len()
    }

    pub fn is_empty(&self, cell: Cell) -> bool {
        self.stones[cell % CELLS] == EMPTY
    }

    pub fn stone(&self, cell: Cell) -> Option<Stone> {
        [None, Some(Stone::Black), Some(Stone::White), None][usize::from(self.stones[cell] % 4)]
    }

    pub fn shapes(&self, cell: Cell, stone: Stone) -> Shapes {
        Shapes(self.lines.pairs(cell).map(|pair| half_of(pair, stone)))
    }

    /// Straight, diagonal, straight, diagonal.
    pub fn features(&self, cell: Cell) -> &[u16; 4] {
        self.lines.features(cell)
    }

    /// What `stone` would make here.
    pub fn threat(&self, cell: Cell, stone: Stone) -> Threat {
        Threat::from_byte(half_of(self.lines.threats[cell], stone))
    }

    /// Whether some point gives `stone` this threat or a greater one, from `DoubleThree` up.
    pub fn can_make(&self, stone: Stone, threat: Threat) -> bool {
        self.lines.tallies.any_from(stone, threat)
    }

    /// The point of the stone with this index, and what it changed. Only moves made since
    /// [`Board::new`] have their changes kept.
    pub fn history(&self, index: usize) -> (Cell, &[Change]) {
        let end = self.played.get(index + 1).map_or(self.changes.len(), |next| next.first_change);
        (self.played[index].cell, &self.changes[self.played[index].first_change..end])
    }

    pub fn key_after_stone(&self, index: usize) -> u64 {
        self.played[index].key_after
    }

    /// Where the latest stone is; any cell on an empty board.
    pub fn last_cell(&self) -> Cell {
        self.played.last().map_or(0, |played| played.cell % CELLS)
    }

    pub fn pass(&mut self) {
        self.turn = self.turn.other();
        self.key ^= TURN_KEY;
    }

    fn set_turn(&mut self, turn: Stone) {
        if self.turn != turn {
            self.pass();
        }
    }

    /// Plays on an empty cell, without judging the move.
    pub fn play(&mut self, cell: Cell) {
        let (cell, stone) = (cell % CELLS, self.turn);
        debug_assert!(self.is_empty(cell));
        let threats = std::mem::take(&mut self.lines.threats[cell]);
        self.toggle(cell, stone);
        self.played.push(Played {
            cell,
            key_after: self.key,
            threats,
            tallies: self.lines.tallies,
            first_change: self.changes.len(),
            first_regrade: self.regrades.len(),
        });
        self.lines.tallies.replace(threats, 0);
        if self.tables.readings.is_empty() {
            self.reread_lines(cell);
        } else {
            self.look_up_lines(cell, stone);
        }
    }

    pub fn undo(&mut self) {
        let Some(played) = self.played.pop() else { return };
        let (cell, lines) = (played.cell % CELLS, &mut *self.lines);
        lines.threats[cell] = played.threats;
        lines.tallies = played.tallies;
        let changes = self.changes.pop_from(played.first_change);
        lines.undo(changes, self.regrades.pop_from(played.first_regrade));
        self.toggle(cell, self.turn.other());
    }

    /// Puts down or lifts a stone, so that cells, bits, hash and turn cannot drift apart.
    fn toggle(&mut self, cell: Cell, stone: Stone) {
        self.stones[cell] ^= stone as u8;
        self.occupied[cell / STRIDE] ^= 1 << (cell % STRIDE);
        self.key ^= stone_key(cell, stone);
        self.pass();
    }

    /// The empty points in reach are gathered as bits, 16 a direction, so that they are gone
    /// through without a branch for each.
    fn look_up_lines(&mut self, cell: Cell, stone: Stone) {
        let Self { lines, tables, changes, regrades, .. } = self;
        let empties = (0..4).fold(0, |all, direction| {
            all | u64::from(tables.empties[lines.code(cell, direction)]) << (16 * direction)
        });
        let changes = changes.grow(empties.count_ones() as usize);
        let neighbours = &tables.neighbours[side(stone)];
        let regraded = lines.look_up(cell, empties, neighbours, &tables.readings, changes);
        lines.regrade(tables, changes, regraded, regrades.grow(regraded.count_ones() as usize));
    }

    #[cold]
    #[inline(never)]
    fn reread_lines(&mut self, cell: Cell) {
        for direction in 0..4 {
            let near: Vec<_> = self.empty_neighbours(cell, direction).collect();
            for (_, near) in near {
                self.update(near, direction, 0, self.tables.read(self.line(near, direction)));
            }
        }
    }

    fn update(&mut self, cell: Cell, direction: usize, code: usize, reading: Reading) {
        let changes = self.changes.grow(1);
        self.lines.set(slot_of(cell, direction), code, reading, &mut changes[0]);
        self.lines.regrade(&self.tables, changes, 1, self.regrades.grow(1));
    }

    /// The offsets and cells on one side of a cell, as far as a stone has any effect.
    fn ray(&self, cell: Cell, direction: usize, sign: i32) -> impl Iterator<Item = (i32, Cell)> {
        (1..=self.tables.reach as i32)
            .map(move |steps| (sign * steps, step(cell, direction, sign * steps)))
            .take_while(|&(_, near)| self.stones[near] != WALL)
    }

    pub fn neighbours(&self, cell: Cell, direction: usize) -> impl Iterator<Item = (i32, Cell)> {
        self.ray(cell, direction, -1).chain(self.ray(cell, direction, 1))
    }

    fn empty_neighbours(&self, cell: Cell, direction: usize) -> impl Iterator<Item = (i32, Cell)> {
        self.neighbours(cell, direction).filter(|&(_, near)| self.is_empty(near))
    }

    fn line(&self, cell: Cell, direction: usize) -> Line {
        let mut line = Line::default();
        self.neighbours(cell, direction)
            .for_each(|(offset, near)| line.set(offset, self.stone(near)));
        line
    }

    /// What `stone` would make on a line, were an opposing stone first put `offset` along it.
    fn shape_if_opposed(&self, cell: Cell, direction: usize, offset: i32, stone: Stone) -> Shape {
        if self.tables.readings.is_empty() {
            let mut line = self.line(cell, direction);
            line.set(offset, Some(stone.other()));
            return line.shape(self.tables.k, self.tables.rule, stone);
        }
        let code = self.lines.code(cell, direction) + self.tables.weight(offset, stone.other());
        half_of(self.tables.readings[code].pair(), stone)
    }
}

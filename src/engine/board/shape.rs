//! What a stone would make along one line, for any k and rule.

use crate::board::Stone;
use crate::rules::Rule;

/// Shapes are named as in five-in-a-row: for any k, a four is one stone short of a win.
pub type Shape = u8;

/// No winning row fits through the point.
pub const DEAD: Shape = 0;
pub const ONE: Shape = 1;
pub const OPEN_ONE: Shape = 2;
pub const TWO: Shape = 3;
/// Can become an open three. The next two values are open twos with more ways to do so.
pub const OPEN_TWO: Shape = 4;
/// Can become a four. The next value is a three that lies in several rows.
pub const THREE: Shape = 7;
/// Becomes an open four in one way, as a broken three does.
pub const NARROW_THREE: Shape = 9;
pub const OPEN_THREE: Shape = 10;
pub const FOUR: Shape = 11;
/// A four that no single stone stops.
pub const OPEN_FOUR: Shape = 12;
pub const FIVE: Shape = 13;
/// Under Renju, Black's overline or two fours on the one line.
pub const FOUL: Shape = 14;

pub const fn is_open_three(shape: Shape) -> bool {
    shape == NARROW_THREE || shape == OPEN_THREE
}

const CENTRE: i32 = 31;

/// The surroundings of a point along one line, a bit a point. Points in no set are off the board.
#[derive(Clone, Copy, Default)]
pub struct Line {
    stones: [u64; 2],
    empty: u64,
}

impl Line {
    /// Puts a point on the line, `offset` steps from its centre.
    pub fn set(&mut self, offset: i32, stone: Option<Stone>) {
        let bit = 1 << (CENTRE + offset);
        self.empty &= !bit;
        match stone {
            Some(stone) => self.stones[super::side(stone)] |= bit,
            None => self.empty |= bit,
        }
    }

    pub fn has_stones(self) -> bool {
        self.stones != [0, 0]
    }

    /// What `stone` would make at the centre.
    pub fn shape(mut self, k: u8, rule: Rule, stone: Stone) -> Shape {
        self.set(0, Some(stone));
        let view = View {
            own: self.stones[super::side(stone)],
            opposing: self.stones[super::side(stone.other())],
            empty: self.empty,
            k: k.into(),
            rule,
            stone,
        };
        view.shape()
    }
}

#[derive(Clone, Copy)]
struct View {
    own: u64,
    opposing: u64,
    empty: u64,
    k: u32,
    rule: Rule,
    stone: Stone,
}

/// A run of k points through the centre that can still become a win.
#[derive(Clone, Copy)]
struct Row {
    missing: u64,
    /// Where one opposing stone would spoil it.
    spoilers: u64,
}

impl View {
    fn rows(self) -> impl Iterator<Item = Row> + Clone {
        (0..self.k).filter_map(move |back| {
            let points = ((1u64 << self.k) - 1) << (CENTRE as u32 - back);
            let ends = (points << 1 | points >> 1) & !points;
            let shut_ends = if self.rule.is_caro() { ends & self.opposing } else { 0 };
            let fits = points & !(self.own | self.empty) == 0
                && (self.rule.overline_wins(self.stone) || ends & self.own == 0)
                && shut_ends != ends;
            let missing = points & self.empty;
            let last_open_end = if shut_ends == 0 { 0 } else { ends & self.empty };
            fits.then_some(Row { missing, spoilers: missing | last_open_end })
        })
    }

    fn shape(self) -> Shape {
        let restricted = self.rule.restricts_fully(self.stone);
        let run = (self.own >> CENTRE).trailing_ones() + (self.own << (64 - CENTRE)).leading_ones();
        if restricted && run > self.k {
            return FOUL;
        }
        let Some(short) = self.rows().map(|row| row.missing.count_ones()).min() else {
            return DEAD;
        };
        let best = self.rows().filter(|row| row.missing.count_ones() == short);
        let count = best.clone().count() as u8;
        match short {
            0 => FIVE,
            1 if best.clone().fold(!0, |all, row| all & row.spoilers) != 0 => FOUR,
            1 if restricted && run != self.k - 1 => FOUL,
            1 => OPEN_FOUR,
            2 => match self.ways_to_open_four(best.fold(0, |all, row| all | row.missing)) {
                0 => THREE + u8::from(count > 1),
                1 => NARROW_THREE,
                _ => OPEN_THREE,
            },
            // With a long k, any pair of stones counts as a two, to give early play a direction.
            _ if short == 3 || short < self.k - 1 => TWO + (count - 1).min(3),
            _ if count > 2 => OPEN_ONE,
            _ => ONE,
        }
    }

    fn ways_to_open_four(self, mut points: u64) -> u32 {
        let mut ways = 0;
        while points != 0 {
            let bit = 1 << points.trailing_zeros();
            points ^= bit;
            let after = Self { own: self.own | bit, empty: self.empty ^ bit, ..self };
            ways += u32::from(after.shape() == OPEN_FOUR);
        }
        ways
    }
}

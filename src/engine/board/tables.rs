//! Look-up tables from a line's contents to its shapes, built once for a rule and k.
//!
//! A line's *code* is `before × halves + after`, from the codes of its two halves. A stone
//! therefore changes a code by a constant.

use super::features::Features;
use super::half::{first_half, half_points};
use super::lines::slot_of;
use super::shape::Line;
use super::threat::{SUMS, Threat, grades};
use super::{side, step};
use crate::board::Stone;
use crate::rules::Rule;

/// The furthest that a tabulated line reaches. Longer ones are read from the board each time.
const MAX_REACH: usize = 5;

/// All that is known about one line, in one word: from the top, six bits for both sides'
/// [`grades`], eight for Black's shape plus 16 times White's, and a number. In the tables that
/// number is the line's feature.
#[derive(Clone, Copy, Default)]
pub(super) struct Reading(u32);

impl Reading {
    /// Room for any code.
    const NUMBER_BITS: u32 = 18;

    fn new(pair: u8, feature: u8) -> Self {
        Self((grades(pair) << 8 | u32::from(pair)) << Self::NUMBER_BITS | u32::from(feature))
    }

    pub fn number(self) -> usize {
        self.0 as usize % (1 << Self::NUMBER_BITS)
    }

    pub fn with_number(self, number: usize) -> Self {
        Self(self.0 >> Self::NUMBER_BITS << Self::NUMBER_BITS | number as u32)
    }

    pub fn pair(self) -> u8 {
        (self.0 >> Self::NUMBER_BITS) as u8
    }

    pub fn grades(self) -> usize {
        (self.0 >> (Self::NUMBER_BITS + 8)) as usize
    }
}

/// A point on a line through a new stone.
#[derive(Clone, Copy, Default)]
pub(super) struct Neighbour {
    /// What leads from the stone's first slot to this line's slot at the point.
    pub step: u16,
    /// What the stone adds to the point's code.
    pub weight: u16,
}

pub struct Tables {
    pub(super) k: u8,
    pub(super) rule: Rule,
    features: Features,
    /// How far along a line a stone can change a shape.
    pub(super) reach: usize,
    /// By code; empty when lines reach too far to tabulate.
    pub(super) readings: Vec<Reading>,
    /// By code: the line's empty points, as bits from the nearest; 8 before the centre, 8 after.
    pub(super) empties: Vec<u16>,
    /// For each side, by those bits, 16 a direction.
    pub(super) neighbours: [[Neighbour; 64]; 2],
    /// For each side, a `Threat` byte by the sum of its shapes' worths.
    pub(super) threats: [[u8; SUMS]; 2],
}

impl Tables {
    pub fn new(k: u8, rule: Rule, features: Features) -> Self {
        let reach = usize::from(k) - usize::from(rule == Rule::Freestyle);
        let threats = [Stone::Black, Stone::White].map(|stone| {
            std::array::from_fn(|sum| Threat::of(sum as u32, rule.restricts_fully(stone)) as u8)
        });
        let (readings, empties, neighbours) =
            (Vec::new(), Vec::new(), [[Neighbour::default(); 64]; 2]);
        let mut tables = Self { k, rule, features, reach, readings, empties, neighbours, threats };
        if reach <= MAX_REACH {
            tables.tabulate();
        }
        tables
    }

    pub fn suits(&self, k: u8, rule: Rule, features: Features) -> bool {
        (self.k, self.rule, self.features) == (k, rule, features)
    }

    /// Black's shape plus 16 times White's, on the line whose halves have these codes.
    #[cfg(feature = "tools")]
    pub fn shapes(&self, before: usize, after: usize) -> u8 {
        self.readings[before * first_half(self.reach + 1) + after].pair()
    }

    fn tabulate(&mut self) {
        let halves: Vec<Vec<_>> =
            (0..first_half(self.reach + 1)).map(|half| half_points(half).collect()).collect();
        let (parts, part_count) = (self.features.parts_by_code(), self.features.parts());
        let empties = |half: &[Option<Stone>]| {
            half.iter().rev().fold(0, |bits, point| bits << 1 | u16::from(point.is_none()))
        };
        for (before, &first) in halves.iter().zip(&parts) {
            let mut start = Line::default();
            before.iter().zip(1..).for_each(|(&point, step)| start.set(-step, point));
            for (after, &second) in halves.iter().zip(&parts) {
                let mut line = start;
                after.iter().zip(1..).for_each(|(&point, step)| line.set(step, point));
                let mut reading = self.read(line);
                if self.features != Features::Shapes {
                    // A line is the same either way round, and fewer rows in use stay in the cache.
                    let feature = first.max(second) * part_count + first.min(second);
                    reading = reading.with_number(feature);
                }
                self.readings.push(reading);
                self.empties.push(empties(before) | empties(after) << 8);
            }
        }
        for stone in [Stone::Black, Stone::White] {
            for bit in (0..64).filter(|bit| bit % 8 < self.reach) {
                let offset = (bit as i32 % 8 + 1) * if bit % 16 < 8 { -1 } else { 1 };
                let step = slot_of(step(0, bit / 16, offset), bit / 16) as u16;
                let weight = self.weight(-offset, stone) as u16;
                self.neighbours[side(stone)][bit] = Neighbour { step, weight };
            }
        }
    }

    /// What a stone adds to a code, by its offset from the centre. It is at most 2 × 81 × 364.
    pub(super) fn weight(&self, offset: i32, stone: Stone) -> usize {
        let half = if offset < 0 { first_half(self.reach + 1) } else { 1 };
        stone as usize * [0, 1, 3, 9, 27, 81][offset.unsigned_abs() as usize] * half
    }

    /// The code of a line with no stones, given the points on each side of its centre.
    pub(super) fn empty_code(&self, before: usize, after: usize) -> usize {
        first_half(before) * first_half(self.reach + 1) + first_half(after)
    }

    pub(super) fn read(&self, line: Line) -> Reading {
        let shape = |stone| line.shape(self.k, self.rule, stone);
        let pair = shape(Stone::Black) | shape(Stone::White) << 4;
        // With k under five a bare line already has a shape, which must not count as progress.
        let feature = if self.k < 5 && !line.has_stones() { 0 } else { pair };
        Reading::new(pair, feature)
    }
}

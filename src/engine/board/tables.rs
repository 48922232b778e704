//! Look-up tables from a line's contents to its shapes, built once for a rule and k.
//!
//! A line's *code* is `before × halves + after`. Each half counts the points on the board in base
//! three (0 empty, 1 black, 2 white, nearest first), after an offset for how many there are. A
//! stone therefore changes a code by a constant.

use super::lines::slot_of;
use super::shape::Line;
use super::threat::{SUMS, Threat, grades};
use super::{side, step};
use crate::board::Stone;
use crate::rules::Rule;

/// The furthest that a tabulated line reaches. Longer ones are read from the board each time.
const MAX_REACH: usize = 5;
/// How far the network's line features reach.
const FEATURE_REACH: usize = 4;
/// The number of half lines that the network tells apart.
pub const FEATURE_HALVES: usize = first_half(FEATURE_REACH + 1);

/// What the evaluation is told about each line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Features {
    /// Black's shape, plus 16 times White's. It suits any k.
    Shapes,
    /// The code of the four points on either side. It suits k = 5.
    Lines,
}

impl Features {
    pub const fn count(self) -> usize {
        match self {
            Self::Shapes => 256,
            Self::Lines => FEATURE_HALVES * FEATURE_HALVES,
        }
    }

    /// The same line with the colours exchanged.
    pub fn swap_colours(self, feature: usize) -> usize {
        let swap = |half| half_code(half_points(half).map(|point| point.map(Stone::other)));
        match self {
            Self::Shapes => feature >> 4 | (feature & 15) << 4,
            Self::Lines => {
                swap(feature / FEATURE_HALVES) * FEATURE_HALVES + swap(feature % FEATURE_HALVES)
            }
        }
    }
}

/// The code of an empty half line with this many points before the edge.
const fn first_half(points: usize) -> usize {
    [0, 1, 4, 13, 40, 121, 364][points]
}

fn half_points(half: usize) -> impl Iterator<Item = Option<Stone>> {
    let points = (0..).take_while(|&points| first_half(points + 1) <= half).count();
    let digits = half - first_half(points);
    (0..points).map(move |place| {
        [None, Some(Stone::Black), Some(Stone::White)][digits / 3usize.pow(place as u32) % 3]
    })
}

fn half_code(points: impl Iterator<Item = Option<Stone>>) -> usize {
    let digit = |point: Option<Stone>| 1 + point.map_or(0, |stone| stone as usize);
    points.zip(0..).map(|(point, place)| digit(point) * 3usize.pow(place)).sum()
}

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
            std::array::from_fn(|sum| Threat::of(sum as u32, rule.restricts(stone)) as u8)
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

    /// The feature of the line with this code.
    #[cfg(feature = "tools")]
    pub fn feature(&self, code: usize) -> usize {
        self.readings[code].number()
    }

    fn tabulate(&mut self) {
        let halves: Vec<Vec<_>> =
            (0..first_half(self.reach + 1)).map(|half| half_points(half).collect()).collect();
        let near = |half: &[_]| half_code(half.iter().copied().take(FEATURE_REACH));
        let empties = |half: &[Option<Stone>]| {
            half.iter().rev().fold(0, |bits, point| bits << 1 | u16::from(point.is_none()))
        };
        for before in &halves {
            let mut start = Line::default();
            before.iter().zip(1..).for_each(|(&point, step)| start.set(-step, point));
            for after in &halves {
                let mut line = start;
                after.iter().zip(1..).for_each(|(&point, step)| line.set(step, point));
                let mut reading = self.read(line);
                if self.features == Features::Lines {
                    // A line is the same either way round, and fewer rows in use stay in the cache.
                    let (before, after) = (near(before), near(after));
                    let feature = before.max(after) * FEATURE_HALVES + before.min(after);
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

//! Look-up tables from a line's contents to its shapes, built once for a rule and k.
//!
//! A line's *code* is `before × halves + after`. Each half counts the points on the board in base
//! three (0 empty, 1 black, 2 white, nearest first), after an offset for how many there are. A
//! stone therefore changes a code by a constant.

use super::shape::Line;
use super::threat::{SUMS, Threat};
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

/// All that is known about one line.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub feature: u16,
    /// Black's shape, plus 16 times White's.
    pub pair: u8,
}

/// A point on a line through a new stone.
#[derive(Clone, Copy, Default)]
pub(super) struct Neighbour {
    /// What leads from the stone's cell to the point's.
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
        self.readings[code].feature.into()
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
                    reading.feature = (near(before) * FEATURE_HALVES + near(after)) as u16;
                }
                self.readings.push(reading);
                self.empties.push(empties(before) | empties(after) << 8);
            }
        }
        for stone in [Stone::Black, Stone::White] {
            for bit in (0..64).filter(|bit| bit % 8 < self.reach) {
                let offset = (bit as i32 % 8 + 1) * if bit % 16 < 8 { -1 } else { 1 };
                let (step, weight) =
                    (step(0, bit / 16, offset) as u16, self.weight(-offset, stone) as u16);
                self.neighbours[side(stone)][bit] = Neighbour { step, weight };
            }
        }
    }

    /// What a stone adds to a code, by its offset from the centre. It is at most 2 × 81 × 364.
    pub(super) fn weight(&self, offset: i32, stone: Stone) -> u32 {
        let half = if offset < 0 { first_half(self.reach + 1) as u32 } else { 1 };
        stone as u32 * [0, 1, 3, 9, 27, 81][offset.unsigned_abs() as usize] * half
    }

    /// The code of a line with no stones, given the points on each side of its centre.
    pub(super) fn empty_code(&self, before: usize, after: usize) -> u32 {
        (first_half(before) * first_half(self.reach + 1) + first_half(after)) as u32
    }

    pub(super) fn read(&self, line: Line) -> Reading {
        let shape = |stone| line.shape(self.k, self.rule, stone);
        let pair = shape(Stone::Black) | shape(Stone::White) << 4;
        // With k under five a bare line already has a shape, which must not count as progress.
        let feature = if self.k < 5 && !line.has_stones() { 0 } else { pair };
        Reading { feature: feature.into(), pair }
    }
}

//! The code of a half line: the points on the board in base three (0 empty, 1 black, 2 white,
//! nearest first), after an offset for how many there are.

use crate::board::Stone;

/// The code of an empty half line with this many points before the edge.
pub const fn first_half(points: usize) -> usize {
    [0, 1, 4, 13, 40, 121, 364][points]
}

pub fn half_points(half: usize) -> impl Iterator<Item = Option<Stone>> {
    let points = (0..).take_while(|&points| first_half(points + 1) <= half).count();
    let digits = half - first_half(points);
    (0..points).map(move |place| {
        [None, Some(Stone::Black), Some(Stone::White)][digits / 3usize.pow(place as u32) % 3]
    })
}

pub fn half_code(points: impl Iterator<Item = Option<Stone>>) -> usize {
    let digit = |point: Option<Stone>| 1 + point.map_or(0, |stone| stone as usize);
    points.zip(0..).map(|(point, place)| digit(point) * 3usize.pow(place)).sum()
}

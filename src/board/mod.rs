//! Points, stones, sizes and the cell buffer. Nothing here knows a rule.

mod grid;
mod point;
mod stone;
mod symmetry;

pub use grid::Board;
pub use point::{Direction, Point, Size};
pub use stone::Stone;
pub use symmetry::Symmetry;

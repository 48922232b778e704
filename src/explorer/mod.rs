//! What is known of a position, however it was reached: in a library's tree, and across many games.
//!
//! Each index stands beside what it indexes, by canonical key. The tree stays a tree.

mod chains;
mod drill;
mod games;
mod guide;
mod library;
mod walker;

pub use drill::{Drill, DrillState, DrillView, Repertoire};
pub use games::{GameFilter, GamesIndex, GamesView, Players};
pub use guide::{Guide, GuidePosition, GuideStart};
pub use library::{KnownMove, KnownPosition, LibraryIndex};

use crate::board::{Point, Size};
use crate::rules::PositionKey;

/// The points that are the same move as this one, since the position is symmetric. It comes first.
fn twins(key: &PositionKey, size: Size, point: Point) -> Vec<Point> {
    let mut twins = Vec::new();
    for twin in key.symmetries_onto(key).map(|symmetry| symmetry.point(size, point)) {
        if !twins.contains(&twin) {
            twins.push(twin);
        }
    }
    twins
}

//! A game: the move tree, a cursor in it, seats, undo and the Swap2 opening.

mod cursor;
mod edit;
mod history;
mod notes;
mod play;
mod swap2;
mod tree;

pub use cursor::Illegal;
pub use edit::Deleted;
pub use history::Relation;
pub use notes::{Notes, Property};
pub use play::{Cut, Game};
pub use swap2::{Choice, Phase, Seat};
pub use tree::{NodeId, Step, Tree};

//! A game: the move tree, a cursor in it, and its edits.

mod cursor;
mod edit;
mod ending;
mod history;
mod judge;
mod marks;
mod notes;
mod opening;
mod play;
mod purpose;
mod tree;
mod variations;

pub use cursor::Illegal;
pub use edit::{Change, Place};
pub use history::Relation;
pub use judge::{Cut, Judge};
pub use marks::{ArrowMark, Crop, LabelMark, MarkShape, Markup, Numbering, ShapeMark};
pub use notes::{Notes, Property};
pub use opening::{OpeningStep, OpeningView};
pub use play::Game;
pub use purpose::{Decision, EndReason, Invitation, Purpose, PuzzleGoal, Score};
pub use tree::{NodeId, Step, Tree};
pub use variations::Variation;

pub use crate::rules::{Choice, Seat};

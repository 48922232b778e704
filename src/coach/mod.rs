//! Reviews, hints and the judging of puzzles. It gives codes and points; the page finds the words.

mod defence;
mod hint;
mod judge;
mod review;
mod threats;

pub use crate::engine::task::{Advisor, Task, Win};
pub use hint::{Hint, Topic, hint, risk};
pub use judge::{Goal, Judgement, Ruling, judge};
pub use review::{Cause, Kind, Moment, Review, Reviewing, review};
pub use threats::{Fork, Row, RowKind, forbidden_block, fork, rows};

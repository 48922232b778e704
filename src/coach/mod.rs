//! Reviews, hints and the judging of puzzles. It gives codes and points; the page finds the words.

mod defence;
mod hint;
mod judge;
mod review;
mod risk;
mod shapes;
mod threats;
mod trap;

pub use crate::advice::*;
pub use crate::engine::task::{Advisor, Task, Win};
pub use hint::{hint, hint_in_game};
pub use judge::judge;
pub use review::{
    BestMove, Cause, GameEnd, Merit, Moment, MomentKind, Review, ReviewScope, Slip, review,
};
pub use risk::{Risk, risk};
pub use shapes::{Shape, ShapeKind};
pub use threats::{Row, forbidden_block, fork, rows};

/// A 15×15 position for the tests beside the code.
#[cfg(test)]
fn position_after(rule: crate::rules::Rule, list: &str) -> crate::rules::Position {
    let ruleset = crate::rules::Ruleset::new(15, 15, 5, rule).unwrap();
    crate::record::moves::play(ruleset, list, false).unwrap().position().clone()
}

#[cfg(test)]
fn points_named(list: &str) -> Vec<crate::board::Point> {
    let size = crate::rules::Ruleset::default().size();
    list.split(' ').map(|name| size.parse(name).unwrap()).collect()
}

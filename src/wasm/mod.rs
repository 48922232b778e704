//! The boundary: the only code that knows about JavaScript.

mod game;
mod js;

pub use game::Game;

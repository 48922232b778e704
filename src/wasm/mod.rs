//! The boundary: the only code that knows about JavaScript.

#[cfg(feature = "engine")]
mod coach;
#[cfg(feature = "engine")]
mod engine;
mod game;
mod js;
#[cfg(feature = "engine")]
mod protocol;

#[cfg(feature = "engine")]
pub use engine::Engine;
pub use game::Game;

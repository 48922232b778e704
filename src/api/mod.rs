//! The crate's public types. They wrap the inner ones, which have many more methods and may change.

mod engine;
mod game;
mod record;

pub use engine::{Engine, EngineError, Search, Solution};
pub use game::{BadPoint, Game};
pub use record::{Format, Info, ReadOptions, Record, RecordError, Warning};

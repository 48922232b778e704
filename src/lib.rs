//! Gomoku, Renju and any k-in-a-row game: the rules, opening rules, game records, an engine and a
//! threat solver.
//!
//! ```
//! use wuziqi::{Engine, Game, Limits, Rule, Ruleset};
//!
//! let mut game = Game::new(Ruleset::new(15, 15, 5, Rule::Renju)?);
//! game.play(game.point("h8")?)?;
//! let best = Engine::new().search(&game, Limits::nodes(100_000))?.point;
//! game.play(best.expect("White has a move"))?;
//! assert_eq!(game.move_count(), 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Start at |
//! |---|---|
//! | Play, take back and find fouls | [`Game`] |
//! | Play under an opening rule | [`Game::with_opening`] |
//! | Read and write SGF, PSQ, RenLib and others | [`Record::read`], [`Game::write`] |
//! | Search, analyse and solve | [`Engine`] |
//! | Run under a Gomocup manager | `run_gomocup` |
//!
//! The default features only choose what a WebAssembly build exports to JavaScript. To use the
//! crate inside a WebAssembly module of your own, turn them off.

#![warn(missing_docs)]
// Much of the private code serves only the WebAssembly modules and the tools.
#![cfg_attr(not(feature = "internals"), allow(dead_code, unused_imports))]

mod api;
#[cfg(all(target_arch = "wasm32", any(feature = "board", feature = "engine")))]
#[doc(hidden)]
pub mod wasm;

#[path = "."]
#[cfg_attr(feature = "internals", doc(hidden))]
mod internals {
    pub mod advice;
    pub mod board;
    pub mod coach;
    pub mod engine;
    pub mod explorer;
    pub mod game;
    pub mod lesson;
    pub mod live;
    #[cfg(not(target_arch = "wasm32"))]
    pub mod native;
    pub mod protocol;
    pub mod record;
    pub mod room;
    pub mod rules;
    pub mod session;
    pub mod study;
}

pub use api::{
    BadPoint, Engine, EngineError, Format, Game, Info, ReadOptions, Record, RecordError, Search,
    Solution, Warning,
};
pub use board::{Point, Size, Stone};
pub use engine::{Candidate, Level, Limits, Proven, Verdict};
pub use game::{Illegal, OpeningStep, OpeningView, Variation};
#[cfg(not(feature = "internals"))]
use internals::*;
#[cfg(feature = "internals")]
pub use internals::*;
#[cfg(not(target_arch = "wasm32"))]
pub use native::run_gomocup;
pub use record::formats::{Loss, Way};
pub use rules::{
    Choice, Foul, FoulKind, Opening, Outcome, Rule, Ruleset, RulesetError, Seat, Zone,
};

//! Gomoku, Renju and any k-in-a-row game.
//!
//! The supported interfaces are the JavaScript package and the `pbrain-wuziqi` program. The
//! modules here are visible only so that this repository's tests and tools can reach them.

#[doc(hidden)]
pub mod advice;
#[doc(hidden)]
pub mod board;
#[doc(hidden)]
pub mod coach;
#[doc(hidden)]
pub mod engine;
#[doc(hidden)]
pub mod explorer;
#[doc(hidden)]
pub mod game;
#[doc(hidden)]
pub mod lesson;
#[doc(hidden)]
pub mod live;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod native;
#[doc(hidden)]
pub mod protocol;
#[doc(hidden)]
pub mod record;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod session;
#[doc(hidden)]
pub mod study;
#[cfg(all(target_arch = "wasm32", feature = "board"))]
#[doc(hidden)]
pub mod wasm;

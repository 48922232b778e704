//! Gomoku, Renju and any k-in-a-row game.
//!
//! The supported interfaces are the JavaScript package and the `pbrain-wuziqi` program. The
//! modules here are visible only so that this repository's tests and tools can reach them.

#[doc(hidden)]
pub mod board;
#[cfg(feature = "engine")]
#[doc(hidden)]
pub mod coach;
#[cfg(feature = "engine")]
#[doc(hidden)]
pub mod engine;
#[cfg(feature = "records")]
#[doc(hidden)]
pub mod explorer;
#[doc(hidden)]
pub mod game;
#[cfg(feature = "lesson")]
#[doc(hidden)]
pub mod lesson;
#[cfg(feature = "live")]
#[doc(hidden)]
pub mod live;
#[cfg(all(feature = "engine", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod native;
#[cfg(feature = "engine")]
#[doc(hidden)]
pub mod protocol;
#[doc(hidden)]
pub mod record;
#[doc(hidden)]
pub mod rules;
#[cfg(feature = "session")]
#[doc(hidden)]
pub mod session;
#[cfg(feature = "records")]
#[doc(hidden)]
pub mod study;
#[cfg(target_arch = "wasm32")]
#[doc(hidden)]
pub mod wasm;

//! The boundary: the only code that knows about JavaScript.

// A smaller module uses only some of the shared helpers, and the linker drops the others.
#![cfg_attr(not(feature = "full"), allow(dead_code))]

#[cfg(feature = "engine")]
mod coach;
#[cfg(feature = "play")]
mod downloads;
#[cfg(feature = "engine")]
mod engine;
mod game;
#[cfg(feature = "engine")]
mod job;
mod job_kind;
mod js;
#[cfg(feature = "play")]
mod lists;
#[cfg(feature = "play")]
mod live;
#[cfg(feature = "full")]
mod protocol;
#[cfg(feature = "play")]
mod ratings;
#[cfg(feature = "play")]
mod session;
mod terms;
#[cfg(feature = "full")]
mod tournament;

#[cfg(feature = "engine")]
pub use engine::Engine;
pub use game::Game;
#[cfg(feature = "play")]
pub use live::Table;
#[cfg(feature = "play")]
pub use session::Session;

/// A third of the size of the standard allocator, which counts before the first move.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

//! The boundary: the only code that knows about JavaScript.

#[cfg(feature = "engine")]
mod coach;
#[cfg(feature = "engine")]
mod engine;
#[cfg(feature = "analysis")]
mod errands;
mod game;
#[cfg(feature = "engine")]
mod job;
mod js;
#[cfg(feature = "live")]
mod live;
#[cfg(feature = "analysis")]
mod protocol;
#[cfg(feature = "session")]
mod session;

#[cfg(feature = "engine")]
pub use engine::Engine;
pub use game::Game;
#[cfg(feature = "live")]
pub use live::Table;
#[cfg(feature = "session")]
pub use session::Session;

/// A third of the size of the standard allocator, which counts before the first move.
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

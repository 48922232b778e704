//! The rules, the game and its records. One binary, since each costs a link and a browser start.

#[cfg(target_arch = "wasm32")]
mod boundary;
mod editing;
mod endings;
mod explorer;
mod formats;
mod history;
mod naive;
mod openings;
mod public;
mod referee;
mod saves;
mod session;
mod sharing;
mod support;
mod swap2;
mod table;
mod tournament;
mod typing;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

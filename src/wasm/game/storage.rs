//! Saves, which also carry a game to another module or a worker.

use wasm_bindgen::prelude::*;

use super::Game;
use crate::record::save;

#[wasm_bindgen]
impl Game {
    /// The whole game as versioned text.
    pub fn save(&self) -> String {
        save::save(&self.inner)
    }

    /// Opens what `save` wrote. Throws `damaged-save` or `newer-save`.
    pub fn load(text: &js_sys::JsString) -> Result<Self, JsValue> {
        let game = save::load(&text.as_string().unwrap_or_default());
        game.map(Self::from).map_err(super::GameFault::of_save)
    }
}

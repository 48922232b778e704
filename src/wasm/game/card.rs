//! What the store asks of a `Game` and a `Study`.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::study::Study;
use super::{Game, GameFault};
use crate::record::card::{self, Card};
use crate::record::save::patch;
use crate::wasm::js;

#[wasm_bindgen]
impl Game {
    pub fn card(&self) -> Ts<Card> {
        js::typed(&Card::of(&self.inner))
    }

    /// Tells this game from any other. It reads the whole tree.
    pub fn fingerprint(&self) -> String {
        card::fingerprint(&self.inner)
    }

    /// Whether it has all the moves and set-up stones of another.
    pub fn includes(&self, other: &Game) -> bool {
        card::includes(&self.inner, &other.inner)
    }

    /// Whether it also has all of the other's remarks, and its result.
    #[wasm_bindgen(js_name = holdsAllOf)]
    pub fn holds_all_of(&self, other: &Game) -> bool {
        card::holds_all_of(&self.inner, &other.inner)
    }

    /// Makes the changes of a `Study`'s patch. Throws `damaged-save` or `newer-save`.
    #[wasm_bindgen(js_name = applyPatch)]
    pub fn apply_patch(&mut self, patch: &str) -> Result<(), JsValue> {
        patch::apply(&mut self.inner, patch).map_err(GameFault::of_save)
    }
}

#[wasm_bindgen]
impl Study {
    pub fn card(&self) -> Ts<Card> {
        js::typed(&Card::of(self.inner.game()))
    }

    pub fn fingerprint(&self) -> String {
        card::fingerprint(self.inner.game())
    }

    /// What the edits since the last call have done. The first call only starts the recording.
    #[wasm_bindgen(js_name = takePatch)]
    pub fn take_patch(&mut self) -> Option<String> {
        self.inner.take_patch()
    }

    /// Takes in another copy's patch. Throws `damaged-save` or `newer-save`.
    #[wasm_bindgen(js_name = applyPatch)]
    pub fn apply_patch(&mut self, patch: &str) -> Result<(), JsValue> {
        self.inner.apply_patch(patch).map_err(GameFault::of_save)
    }
}

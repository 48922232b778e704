//! What the library asks of a `Game` and a `Study`.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::Game;
use super::study::Study;
use crate::record::card::{self, Card};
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
}

#[wasm_bindgen]
impl Study {
    pub fn card(&self) -> Ts<Card> {
        js::typed(&Card::of(self.inner.game()))
    }

    pub fn fingerprint(&self) -> String {
        card::fingerprint(self.inner.game())
    }
}

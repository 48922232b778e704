//! `Attempt`, as JavaScript sees it.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::Game;
use crate::lesson::attempt::{self, Action, AttemptTerms, Event, View};
use crate::wasm::js;

/// One attempt at a puzzle.
#[wasm_bindgen(js_name = PuzzleAttempt)]
pub struct Attempt {
    inner: attempt::Attempt,
}

#[wasm_bindgen(js_class = PuzzleAttempt)]
impl Attempt {
    /// Sets the position at the record's cursor. Throws `bad-option`.
    #[wasm_bindgen(constructor)]
    pub fn new(record: &Game, terms: Ts<AttemptTerms>) -> Result<Self, JsValue> {
        Ok(Self { inner: attempt::Attempt::new(&record.inner, js::read(terms)?) })
    }

    /// Returns what happened. Throws `bad-option`.
    pub fn apply(&mut self, action: Ts<Action>) -> Result<Vec<Ts<Event>>, JsValue> {
        Ok(self.inner.apply(js::read(action)?).iter().map(js::typed).collect())
    }

    pub fn view(&self) -> Ts<View> {
        js::typed(self.inner.view())
    }

    /// A copy of the game as it stands.
    pub fn game(&self) -> Game {
        self.inner.game().clone().into()
    }
}

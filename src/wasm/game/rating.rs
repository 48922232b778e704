//! The puzzle rating, as JavaScript sees it.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::attempt::read;
use crate::lesson::rating::{Challenge, FirstGo, Learner};
use crate::wasm::js;

/// Throws `bad-option`.
#[wasm_bindgen(js_name = learnerAfter)]
pub fn learner_after(
    #[wasm_bindgen(unchecked_param_type = "FirstGo[]")] goes: JsValue,
) -> Result<Ts<Learner>, JsValue> {
    Ok(js::typed(&Learner::after(&read::<Vec<FirstGo>>("goes", goes)?)))
}

/// The place of the puzzle to offer, unless there are none. Throws `bad-option`.
#[wasm_bindgen(js_name = pickPuzzle)]
pub fn pick_puzzle(
    learner: Ts<Learner>,
    #[wasm_bindgen(unchecked_param_type = "Challenge[]")] puzzles: JsValue,
    seed: u32,
) -> Result<Option<usize>, JsValue> {
    let learner: Learner = read("learner", learner.into())?;
    Ok(learner.pick(&read::<Vec<Challenge>>("puzzles", puzzles)?, seed))
}

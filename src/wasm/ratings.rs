//! The ladder and the puzzle rating, as JavaScript sees them. Each function throws `bad-option`.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::js;
use crate::lesson::rating::{Challenge, FirstGo, Learner};
use crate::session::{Ladder, MatchResult};

#[wasm_bindgen(js_name = ladderAfter)]
pub fn ladder_after(
    #[wasm_bindgen(unchecked_param_type = "MatchResult[]")] results: JsValue,
) -> Result<Ts<Ladder>, JsValue> {
    Ok(js::typed(&Ladder::after(&js::read::<Vec<MatchResult>>(results)?)))
}

#[wasm_bindgen(js_name = learnerAfter)]
pub fn learner_after(
    #[wasm_bindgen(unchecked_param_type = "FirstGo[]")] goes: JsValue,
) -> Result<Ts<Learner>, JsValue> {
    Ok(js::typed(&Learner::after(&js::read::<Vec<FirstGo>>(goes)?)))
}

/// The place of the puzzle to offer, unless there are none.
#[wasm_bindgen(js_name = pickPuzzle)]
pub fn pick_puzzle(
    learner: Ts<Learner>,
    #[wasm_bindgen(unchecked_param_type = "Challenge[]")] puzzles: JsValue,
    seed: u32,
) -> Result<Option<usize>, JsValue> {
    let learner: Learner = js::read(learner)?;
    Ok(learner.pick(&js::read::<Vec<Challenge>>(puzzles)?, seed))
}

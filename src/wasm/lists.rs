//! What a page may offer: the rules, openings, levels and clocks that there are.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::js;
use crate::engine::Level;
use crate::rules::{NamedOpening, Opening, Rule};
use crate::session::{ClockLimits, TimeControl};

const FIRST_LEVEL: u8 = 2;

/// Each list is in the order in which it is offered.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Lists {
    rules: Vec<Rule>,
    /// The rules that allow a row of any length. The others need five.
    rules_for_any_k: Vec<Rule>,
    openings: Vec<Opening>,
    /// Their codes, as `Game.playNamed` takes them.
    named_openings: Vec<String>,
    levels: Vec<u8>,
    /// The one that a newcomer meets.
    first_level: u8,
    clock_limits: ClockLimits,
}

#[wasm_bindgen]
pub fn lists() -> Ts<Lists> {
    js::typed(&Lists {
        rules: Rule::ALL.into(),
        rules_for_any_k: Rule::ALL.into_iter().filter(|rule| !rule.needs_five()).collect(),
        openings: Opening::ALL.into(),
        named_openings: NamedOpening::all().map(NamedOpening::code).collect(),
        levels: (0..=Level::TOP.number()).collect(),
        first_level: FIRST_LEVEL,
        clock_limits: TimeControl::LIMITS,
    })
}

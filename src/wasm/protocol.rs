//! The Gomocup protocol for `tools/pbrain.mjs`. It is no part of the package's interface.

use js_sys::{Function, Uint8Array};
use wasm_bindgen::prelude::*;

use super::engine::{clock, fresh_seed};
use super::js;
use crate::engine::Engine;
use crate::protocol::{self, Reply};

#[wasm_bindgen]
pub struct Brain(protocol::Brain);

#[wasm_bindgen]
impl Brain {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "(name: string) => Uint8Array")]
        read_weights: Function,
    ) -> Self {
        let networks = move |name: &str| {
            let bytes = read_weights
                .call1(&JsValue::NULL, &name.into())
                .and_then(JsCast::dyn_into::<Uint8Array>);
            bytes.map(|bytes| bytes.to_vec()).map_err(|error| js::show(&error))
        };
        Self(protocol::Brain::new(Engine::new(clock), Box::new(networks), fresh_seed()))
    }

    /// The text to print, which may be empty, or `undefined` when it is time to exit.
    pub fn hear(&mut self, line: &str) -> Option<String> {
        match self.0.hear(line) {
            Reply::Nothing => Some(String::new()),
            Reply::Say(text) => Some(text + "\n"),
            Reply::Exit => None,
        }
    }
}

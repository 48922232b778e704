//! The Gomocup protocol for `tools/pbrain.mjs`. It is no part of the package's interface.

use js_sys::{Function, Uint8Array};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::engine::{clock, fresh_seed};
use super::js;
use crate::engine::Engine;
use crate::protocol::{self, Reply};

#[wasm_bindgen]
pub struct Brain(protocol::Brain);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case", tag = "type")]
pub enum BrainReply {
    Idle,
    Say { text: String },
    Exit,
}

#[wasm_bindgen]
impl Brain {
    /// `read_weights` takes the name of a file in `weights/`, and gives a `Uint8Array`.
    #[wasm_bindgen(constructor)]
    pub fn new(read_weights: Function) -> Self {
        let networks = move |name: &str| {
            let bytes = read_weights
                .call1(&JsValue::NULL, &name.into())
                .and_then(JsCast::dyn_into::<Uint8Array>);
            bytes.map(|bytes| bytes.to_vec()).map_err(|error| js::show(&error))
        };
        Self(protocol::Brain::new(Engine::new(clock), Box::new(networks), fresh_seed()))
    }

    pub fn hear(&mut self, line: &str) {
        self.0.hear(line);
    }

    /// No more lines will come.
    pub fn close(&mut self) {
        self.0.close();
    }

    /// Searches for about 10 ms, or obeys the lines heard until one has an answer.
    pub fn work(&mut self) -> Ts<BrainReply> {
        js::typed(&match self.0.work() {
            Reply::Idle => BrainReply::Idle,
            Reply::Say(text) => BrainReply::Say { text },
            Reply::Exit => BrainReply::Exit,
        })
    }
}

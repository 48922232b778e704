//! What a page must know of the engine before it has fetched it.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::job_kind::JobKind;
use super::{Game, js};
use crate::engine::{NETWORKS, network_name};
use crate::rules::Rule;

#[derive(Serialize, Tsify)]
pub struct Network {
    rule: Rule,
    /// Of its file in `weights/`.
    name: &'static str,
}

/// Whether only the `full` module runs this job.
#[wasm_bindgen(js_name = jobNeedsFull)]
pub fn job_needs_full(kind: &str) -> bool {
    JobKind::from_name(kind).is_some_and(JobKind::needs_full)
}

#[wasm_bindgen]
pub fn networks() -> Vec<Ts<Network>> {
    NETWORKS
        .iter()
        .map(|network| js::typed(&Network { rule: network.rule, name: network.name }))
        .collect()
}

#[wasm_bindgen]
impl Game {
    /// The file in `weights/` with which the top levels play this game, if there is one.
    pub fn network(&self) -> Option<String> {
        network_name(self.inner.ruleset()).map(String::from)
    }
}

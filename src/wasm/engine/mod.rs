//! The engine, its weights and its own jobs.

pub(super) mod jobs;
mod options;
mod results;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

pub(super) use options::{EngineLimits, limits, point};

use super::job::{JobValue, job_kind};
use super::job_kind::JobKind;
use super::{Game, js};
use crate::engine::book::BadBooks;
use crate::engine::{self, NETWORKS};

/// `performance.now()`, reached through the global object, since a worker has no window.
pub(super) fn clock() -> f64 {
    #[wasm_bindgen]
    extern "C" {
        #[wasm_bindgen(thread_local_v2, js_name = performance)]
        static PERFORMANCE: Performance;
    }
    PERFORMANCE.with(Performance::now)
}

pub(super) fn fresh_seed() -> u64 {
    getrandom::u32().unwrap_or_else(|_| js_sys::Date::now() as u64 as u32).into()
}

/// What the engine throws, besides `bad-option`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case", tag = "code")]
pub enum EngineFault {
    GameOver,
    BadWeights,
    OutOfMemory,
}

impl EngineFault {
    pub fn bad_books(_: BadBooks) -> JsValue {
        js::thrown(&Self::BadWeights, BadBooks::MESSAGE)
    }

    pub fn game_over() -> JsValue {
        js::thrown(&Self::GameOver, "the game is over, so there is no move to look for")
    }
}

#[wasm_bindgen]
pub struct Engine {
    pub(crate) inner: engine::Engine,
}

#[wasm_bindgen]
impl Engine {
    /// A long search may fill a thirtieth of the device's memory, where that is known. Throws
    /// `out-of-memory`.
    #[wasm_bindgen(constructor)]
    pub fn new(device_gigabytes: Option<f64>) -> Result<Self, JsValue> {
        engine::check_room().map_err(out_of_memory)?;
        let mut inner = engine::Engine::new(clock);
        if let Some(gigabytes) = device_gigabytes {
            inner.limit_tables((gigabytes.clamp(1.0, 16.0) * f64::from(36 << 20)) as usize);
        }
        Ok(Self { inner })
    }

    /// The file of `weights/` that this job would do better with, unless it is loaded.
    #[wasm_bindgen(js_name = weightsWanted)]
    pub fn weights_wanted(
        &self,
        kind: &str,
        game: &Game,
        options: Ts<JobValue>,
    ) -> Result<Option<String>, JsValue> {
        let level = options::level(&js::Options::new(&options.into())?)?;
        let wanted = self.inner.network_wanted(game.inner.ruleset(), level);
        let evaluates = job_kind(kind)?.evaluates();
        Ok(wanted.filter(|_| evaluates).map(String::from))
    }

    /// Whether this job may use the opening books, and they are not loaded.
    #[wasm_bindgen(js_name = wantsBooks)]
    pub fn wants_books(
        &self,
        kind: &str,
        game: &Game,
        options: Ts<JobValue>,
    ) -> Result<bool, JsValue> {
        let level = options::level(&js::Options::new(&options.into())?)?;
        let uses_books = matches!(job_kind(kind)?, JobKind::Play | JobKind::Advise);
        Ok(uses_books && self.inner.wants_books(&game.inner, level))
    }

    /// Throws `bad-weights` or `out-of-memory`, and then goes on without them.
    #[wasm_bindgen(js_name = loadBooks)]
    pub fn load_books(&mut self, bytes: &[u8]) -> Result<(), JsValue> {
        self.with_room()?.load_books(bytes).map_err(EngineFault::bad_books)
    }

    /// Throws `bad-weights` or `out-of-memory`, and then goes on with the pattern evaluation.
    #[wasm_bindgen(js_name = loadWeights)]
    pub fn load_weights(&mut self, name: &str, bytes: &[u8]) -> Result<(), JsValue> {
        let refuse =
            |problem: &str| js::thrown(&EngineFault::BadWeights, &format!("{name}: {problem}"));
        let network = NETWORKS.iter().find(|network| network.name == name);
        let network = network.ok_or_else(|| refuse("this release has no such network"))?;
        let loaded = self.with_room()?.load_network(network.name, bytes);
        loaded.map_err(|error| refuse(&error.to_string()))
    }
}

impl Engine {
    /// The engine, if there is memory for it to work in. An allocation that fails later would trap.
    pub(super) fn with_room(&mut self) -> Result<&mut engine::Engine, JsValue> {
        self.inner.make_room().map_err(out_of_memory)?;
        Ok(&mut self.inner)
    }
}

fn out_of_memory(_: std::collections::TryReserveError) -> JsValue {
    js::thrown(&EngineFault::OutOfMemory, "there is not enough memory left for the engine")
}

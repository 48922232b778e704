//! A job's side of the pool of workers. Errands and answers are text that the page only carries.

use wasm_bindgen::prelude::*;

use super::job::{Job, Work};
use super::js;
use crate::engine::Engine;
use crate::engine::errands::Helper;
use crate::engine::task::Task;

#[wasm_bindgen]
impl Job {
    /// An errand for a helper, if there is one that suits it.
    pub fn lend(&mut self, helper: usize, is_idle: bool) -> Option<String> {
        self.work.lending()?.lend(Helper { number: helper, is_idle })
    }

    /// Whether the answer to a lent errand is still of use.
    pub fn awaits(&mut self, errand: &str) -> bool {
        self.work.lending().is_some_and(|work| work.awaits(errand))
    }

    pub fn receive(&mut self, errand: &str, answer: String) {
        if let Some(work) = self.work.lending() {
            work.receive(errand, answer);
        }
    }

    /// On a helper: turns a job that has not begun into one errand of its twin. The result is then
    /// the answer. Throws `bad-option`.
    pub fn narrow(&mut self, errand: &str) -> Result<(), JsValue> {
        let task = self.work.lending().and_then(|work| work.begin(errand));
        let task =
            task.ok_or_else(|| js::bad_option("errand", &errand.into(), "one that was lent"))?;
        self.work = Box::new(Help { task, answer: None });
        Ok(())
    }
}

struct Help {
    task: Task<String>,
    answer: Option<String>,
}

impl Work for Help {
    fn step(&mut self, engine: &mut Engine) -> bool {
        self.answer = self.task.step(engine);
        self.answer.is_some()
    }

    fn result(&self) -> JsValue {
        self.answer.as_deref().into()
    }
}

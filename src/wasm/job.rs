//! The one kind of job: work on a copy of a game, a slice at a time.
//!
//! A part offers its jobs through a `start` function and a table of [`JobType`]s, from which the
//! page gets each job's options and result.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::engine::EngineFault;
use super::{Engine, Game, js};
use crate::engine::task::Anytime;
use crate::rules::Position;
use crate::{engine, game};

/// Guards the jobs that the first reply's module leaves out, to keep it small. The page must know
/// which they are: see `www/engine/client.ts`.
pub(super) const HAS_ANALYSIS: bool = cfg!(feature = "full");

pub(super) trait Work {
    /// Works for 10 to 20 ms, and tells whether it is done. After that it is not called again.
    fn step(&mut self, engine: &mut engine::Engine) -> bool;
    /// The result so far.
    fn result(&self) -> JsValue;

    /// The pieces that other engines can take on.
    #[cfg(feature = "full")]
    fn lending(&mut self) -> Option<&mut dyn engine::errands::Lending> {
        None
    }
}

impl<T: Serialize + Tsify> Work for Anytime<T> {
    fn step(&mut self, engine: &mut engine::Engine) -> bool {
        Self::step(self, engine)
    }

    fn result(&self) -> JsValue {
        js::typed(&*self.so_far()).into()
    }

    #[cfg(feature = "full")]
    fn lending(&mut self) -> Option<&mut dyn engine::errands::Lending> {
        Self::lending(self)
    }
}

pub(super) type Started = Result<Box<dyn Work>, JsValue>;

/// What a job starts from.
pub(super) struct Request<'a> {
    pub engine: &'a mut engine::Engine,
    pub game: &'a game::Game,
    pub options: js::Options<'a>,
}

impl<'a> Request<'a> {
    /// The game's position, or `game-over`.
    pub fn unfinished(&self) -> Result<&'a Position, JsValue> {
        match self.game.outcome() {
            Some(_) => Err(EngineFault::game_over()),
            None => Ok(self.game.position()),
        }
    }
}

/// A row in a table of jobs.
#[derive(Tsify)]
#[expect(dead_code, reason = "only its TypeScript type is used")]
pub struct JobType<Options, Result> {
    pub options: Options,
    pub result: Result,
}

/// A job's options or result, whose type its [`JobType`] gives.
#[derive(Tsify)]
#[tsify(type = "unknown")]
pub struct JobValue;

/// One job runs at a time on an engine: starting another takes over its tables.
#[wasm_bindgen]
pub struct Job {
    pub(super) work: Box<dyn Work>,
    done: bool,
}

#[wasm_bindgen]
impl Job {
    /// Throws `bad-option`, `game-over` or `out-of-memory`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        engine: &mut Engine,
        kind: &str,
        game: &Game,
        options: Ts<JobValue>,
    ) -> Result<Self, JsValue> {
        let options = options.into();
        let mut request = Request {
            engine: engine.with_room()?,
            game: &game.inner,
            options: js::Options::new(&options)?,
        };
        let work = match super::engine::start(kind, &mut request)? {
            Some(work) => work,
            None => super::coach::start(kind, &mut request)?,
        };
        Ok(Self { work, done: false })
    }

    /// Works for 10 to 20 ms, and tells whether the job is done.
    pub fn step(&mut self, engine: &mut Engine) -> bool {
        if !self.done {
            self.done = self.work.step(&mut engine.inner);
        }
        self.done
    }

    /// The result so far.
    pub fn result(&self) -> Ts<JobValue> {
        Ts::new_unchecked(self.work.result())
    }
}

//! The one kind of job: work on a copy of a game, a slice at a time.
//!
//! The page gets each job's options and result from the tables of [`JobType`]s.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::engine::{EngineFault, jobs};
use super::job_kind::JobKind;
use super::{Engine, Game, coach, js};
use crate::engine::subtasks::Subtasks;
use crate::engine::task::{Anytime, Task};
use crate::rules::Position;
use crate::{engine, game};

pub(super) trait Work {
    /// Works for 10 to 20 ms, and tells whether it is done. After that it is not called again.
    fn step(&mut self, engine: &mut engine::Engine) -> bool;
    /// The result so far.
    fn result(&self) -> JsValue;

    /// The pieces that other engines can take on.
    fn subtasks(&self) -> Option<&Subtasks> {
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

    fn subtasks(&self) -> Option<&Subtasks> {
        Self::subtasks(self)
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
    /// The limits among the options, or else these.
    pub fn limits_or(&self, usual: engine::Limits) -> Result<engine::Limits, JsValue> {
        Ok(super::engine::limits(&self.options)?.or(usual))
    }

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

pub(super) fn job_kind(name: &str) -> Result<JobKind, JsValue> {
    JobKind::from_name(name)
        .ok_or_else(|| js::bad_option("kind", &name.into(), "the name of a job"))
}

fn start(kind: JobKind, request: &mut Request) -> Started {
    // The linker then drops the jobs that are not this module's.
    if kind.needs_full() && !cfg!(feature = "full") {
        return Err(js::bad_option("kind", &JsValue::UNDEFINED, "a job of this module"));
    }
    match kind {
        JobKind::Play => jobs::play(request),
        JobKind::Balanced => jobs::balanced(request),
        JobKind::Solve => jobs::solve(request),
        JobKind::Threats => coach::threats(request),
        JobKind::Hint => coach::hint(request),
        JobKind::Risk => coach::risk(request),
        JobKind::Judge => coach::judge(request),
        JobKind::Check => coach::check(request),
        JobKind::Search => jobs::search(request),
        JobKind::Analyse => jobs::analyse(request),
        JobKind::Advise => jobs::advise(request),
        JobKind::Threat => jobs::threat(request),
        JobKind::Defences => jobs::defences(request),
        JobKind::Proof => jobs::proof(request),
        JobKind::Review => coach::review(request),
    }
}

/// One job runs at a time on an engine: starting another takes over its tables.
#[wasm_bindgen]
pub struct Job {
    work: Box<dyn Work>,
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
        Ok(Self { work: start(job_kind(kind)?, &mut request)?, done: false })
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

    /// A piece of the job for a helper, if there is one that suits it. The page only carries it.
    pub fn delegate(&self, is_idle: bool) -> Option<String> {
        self.work.subtasks()?.delegate(is_idle)
    }

    pub fn receive(&self, subtask: &str, answer: String) {
        if let Some(subtasks) = self.work.subtasks() {
            subtasks.receive(subtask, answer);
        }
    }

    /// On a helper: turns a job that has not begun into one subtask of its twin. The result is then
    /// the answer. Throws `bad-option`.
    pub fn narrow(&mut self, subtask: &str) -> Result<(), JsValue> {
        let task = self.work.subtasks().and_then(|subtasks| subtasks.begin(subtask));
        let task =
            task.ok_or_else(|| js::bad_option("subtask", &subtask.into(), "one of the job's"))?;
        self.work = Box::new(Subtask { task, answer: None });
        Ok(())
    }
}

struct Subtask {
    task: Task<String>,
    answer: Option<String>,
}

impl Work for Subtask {
    fn step(&mut self, engine: &mut engine::Engine) -> bool {
        self.answer = self.task.step(engine);
        self.answer.is_some()
    }

    fn result(&self) -> JsValue {
        self.answer.as_deref().into()
    }
}

//! The engine's own jobs.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

use super::options::{self, AnalyseOptions, ProofOptions, SearchOptions, SolveOptions};
use super::results::{Analysis, SearchResult};
use super::{EngineFault, clock};
use crate::engine::inquiry::{self, Defences, ProofStep};
use crate::engine::opening::{self, BalancedStart};
use crate::engine::{self, Act, Engine, Level, Limits, SLICE, Search, Solve, SolveResult, Turn};
use crate::rules::Position;
use crate::wasm::job::{HAS_ANALYSIS, JobType, Request, Work};
use crate::wasm::js;

#[derive(Tsify)]
#[expect(dead_code, reason = "only its TypeScript type is used")]
pub struct EngineJobs {
    /// The computer's turn: a move, or a stage of the opening.
    pub play: JobType<SearchOptions, Acts>,
    /// A few random moves from an empty board of the game's rules, which favour neither side.
    pub balanced: JobType<SearchOptions, BalancedStart>,
    pub search: JobType<SearchOptions, SearchResult>,
    pub analyse: JobType<AnalyseOptions, Analysis>,
    /// A forced win for the side to move.
    pub solve: JobType<SolveOptions, SolveResult>,
    /// The opponent's forced win, were the side to move to pass.
    pub threat: JobType<SolveOptions, SolveResult>,
    pub defences: JobType<SolveOptions, Defences>,
    /// One step of a proof, for walking through it.
    pub proof: JobType<ProofOptions, ProofStep>,
}

#[derive(Serialize, Tsify)]
pub struct Acts {
    actions: Vec<Act>,
}

/// Whether a job uses the evaluation, as all do but the solver's and the list of threats.
pub(super) fn evaluates(kind: &str) -> bool {
    !matches!(kind, "solve" | "threat" | "defences" | "proof" | "threats")
}

/// `None` if the kind is none of the [`EngineJobs`].
pub(in crate::wasm) fn start(
    kind: &str,
    request: &mut Request,
) -> Result<Option<Box<dyn Work>>, JsValue> {
    let position = request.unfinished();
    let Request { engine, game, options } = request;
    let limits = options::limits(options)?.or(Limits::ENDLESS);
    Ok(Some(match kind {
        "play" => {
            position?;
            Box::new(Turn::new(engine, game, options::search(options)?))
        }
        "balanced" => {
            Box::new(opening::balanced_start(clock, game.ruleset(), options::search(options)?))
        }
        "search" if HAS_ANALYSIS => {
            Box::new(engine.start_search(position?, options::search(options)?))
        }
        "analyse" if HAS_ANALYSIS => {
            let steering = options::steering(options, game.size())?;
            Box::new(engine::Analysis::new(engine, position?, steering, Level::TOP, limits))
        }
        "solve" => Box::new(engine.start_solve(position?, options::question(options)?, limits)),
        "threat" if HAS_ANALYSIS => {
            let passed = inquiry::after_pass(position?);
            Box::new(engine.start_solve(&passed, options::question(options)?, limits))
        }
        "defences" if HAS_ANALYSIS => {
            Box::new(inquiry::defences(clock, position?, options::question(options)?, limits))
        }
        "proof" if HAS_ANALYSIS => {
            let position = along_path(position?, options)?;
            Box::new(inquiry::proof_step(clock, &position, options::question(options)?, limits))
        }
        _ => return Ok(None),
    }))
}

fn along_path(start: &Position, options: &js::Options) -> Result<Position, JsValue> {
    let mut position = start.clone();
    let size = start.ruleset().size();
    for point in options::points(options, "path", size)? {
        match position.play(point) {
            Ok(None) => {}
            Ok(Some(_)) => return Err(EngineFault::game_over()),
            Err(_) => return Err(js::bad_option("path", &size.name(point).into(), "legal moves")),
        }
    }
    Ok(position)
}

impl Work for Turn {
    fn step(&mut self, engine: &mut Engine) -> bool {
        Self::step(self, engine)
    }

    fn result(&self) -> JsValue {
        js::typed(&Acts { actions: self.acts() }).into()
    }
}

impl Work for Search {
    fn step(&mut self, engine: &mut Engine) -> bool {
        Self::step(self, engine, SLICE)
    }

    fn result(&self) -> JsValue {
        js::typed(&SearchResult::from(self.report())).into()
    }
}

impl Work for engine::Analysis {
    fn step(&mut self, engine: &mut Engine) -> bool {
        Self::step(self, engine, SLICE)
    }

    fn result(&self) -> JsValue {
        js::typed(&Analysis::from(self.report())).into()
    }

    #[cfg(feature = "full")]
    fn lending(&mut self) -> Option<&mut dyn engine::errands::Lending> {
        Some(self)
    }
}

impl Work for Solve {
    fn step(&mut self, engine: &mut Engine) -> bool {
        Self::step(self, engine, SLICE)
    }

    fn result(&self) -> JsValue {
        js::typed(&SolveResult::from(self.solution().clone())).into()
    }
}

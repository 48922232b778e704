//! The engine's own jobs.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

use super::options::{
    self, AnalyseOptions, EngineLimits, ProofOptions, SearchOptions, SolveOptions,
};
use super::results::{Analysis, OpeningAdvice, SearchResult};
use super::{EngineFault, clock};
use crate::engine::inquiry::{self, Defences, ProofStep};
use crate::engine::opening::{self, BalancedStart};
use crate::engine::task::Anytime;
use crate::engine::{
    self, Act, Engine, Level, Limits, Question, SLICE, Search, Solve, SolveResult, Turn,
};
use crate::rules::Position;
use crate::wasm::job::{JobType, Request, Started, Work};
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
    /// What to do at this stage of the game's opening rule.
    pub advise: JobType<EngineLimits, OpeningAdvice>,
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

pub fn play(request: &mut Request) -> Started {
    request.unfinished()?;
    Ok(Box::new(Turn::new(request.engine, request.game, options::search(&request.options)?)))
}

pub fn balanced(Request { game, options, .. }: &mut Request) -> Started {
    Ok(Box::new(opening::balanced_start(clock, game.ruleset(), options::search(options)?)))
}

pub fn search(request: &mut Request) -> Started {
    request.unfinished()?;
    Ok(Box::new(request.engine.search_game(request.game, options::search(&request.options)?)))
}

pub fn analyse(request: &mut Request) -> Started {
    request.unfinished()?;
    let limits = request.limits_or(Limits::ENDLESS)?;
    let Request { engine, game, options } = request;
    let steering = options::steering(options, game.size())?;
    if options.flag("afresh")? {
        engine.forget();
    }
    Ok(Box::new(engine::Analysis::of_game(engine, game, steering, Level::TOP, limits)))
}

pub fn advise(request: &mut Request) -> Started {
    request.unfinished()?;
    let limits = options::limits(&request.options)?;
    Ok(Box::new(Advising(opening::advise(request.engine, request.game, limits))))
}

pub fn solve(request: &mut Request) -> Started {
    let (_, question, limits) = problem(request)?;
    Ok(Box::new(request.engine.solve_game(request.game, question, limits)))
}

pub fn threat(request: &mut Request) -> Started {
    let (position, question, limits) = problem(request)?;
    Ok(Box::new(request.engine.start_solve(&inquiry::after_pass(position), question, limits)))
}

pub fn defences(request: &mut Request) -> Started {
    let (position, question, limits) = problem(request)?;
    Ok(Box::new(inquiry::defences(clock, position, question, limits)))
}

pub fn proof(request: &mut Request) -> Started {
    let (start, question, limits) = problem(request)?;
    let position = along_path(start, &request.options)?;
    Ok(Box::new(inquiry::proof_step(clock, &position, question, limits)))
}

/// What the solver's jobs start from.
fn problem<'a>(request: &Request<'a>) -> Result<(&'a Position, Question, Limits), JsValue> {
    let position = request.unfinished()?;
    Ok((position, options::question(&request.options)?, request.limits_or(Limits::ENDLESS)?))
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

struct Advising(Anytime<opening::OpeningAdvice>);

impl Work for Advising {
    fn step(&mut self, engine: &mut Engine) -> bool {
        self.0.step(engine)
    }

    fn result(&self) -> JsValue {
        js::typed(&OpeningAdvice::from(&*self.0.so_far())).into()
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
}

impl Work for Solve {
    fn step(&mut self, engine: &mut Engine) -> bool {
        Self::step(self, engine, SLICE)
    }

    fn result(&self) -> JsValue {
        js::typed(&SolveResult::from(self.solution())).into()
    }
}

//! The engine's calls, whole or a slice at a time.

use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::{Game, js};
use crate::board::Point;
use crate::engine::opening::{Decision, Swap2};
use crate::engine::{
    self, Choice, Level, Limits, NETWORKS, Options, Proven, Purpose, Question, Report, SLICE,
    Search, Solution, Solve, Verdict,
};
use crate::rules::Position;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface EngineLimits { timeMs?: number; nodes?: number }
export interface SearchOptions extends EngineLimits { level?: number; seed?: number; lines?: number }
export interface SearchLine {
  move: { x: number; y: number };
  score: number;
  chance: number;
  proven: null | "win" | "loss" | "draw";
  winIn: number | null;
  line: { x: number; y: number }[];
}
export interface SearchResult extends Omit<SearchLine, "move"> {
  move: { x: number; y: number } | null;
  depth: number;
  nodes: number;
  lines: SearchLine[];
}
export interface SolveResult {
  verdict: "win" | "no-forcing-win" | "unknown";
  line: { x: number; y: number }[];
}
export interface Swap2Result { choice: "black" | "white" | "place"; stones: { x: number; y: number }[] }
"#;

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

enum Job {
    Search(Search),
    Solve(Box<Solve>),
    Swap2(Swap2),
}

#[wasm_bindgen]
pub struct Engine {
    pub(crate) inner: engine::Engine,
    job: Option<Job>,
}

#[wasm_bindgen]
impl Engine {
    #[wasm_bindgen(constructor)]
    #[expect(clippy::new_without_default, reason = "only JavaScript constructs it")]
    pub fn new() -> Self {
        Self { inner: engine::Engine::new(clock), job: None }
    }

    #[wasm_bindgen(unchecked_return_type = "SearchResult")]
    pub fn search(
        &mut self,
        game: &Game,
        #[wasm_bindgen(unchecked_optional_param_type = "SearchOptions")] options: JsValue,
    ) -> Result<JsValue, JsValue> {
        let report = self.inner.search(unfinished(game)?, search_options(&options)?);
        Ok(js::object(&report_fields(&report)))
    }

    #[wasm_bindgen(unchecked_return_type = "SolveResult")]
    pub fn solve(
        &mut self,
        game: &Game,
        #[wasm_bindgen(unchecked_optional_param_type = "EngineLimits")] options: JsValue,
    ) -> Result<JsValue, JsValue> {
        let solution = self.inner.solve(unfinished(game)?, Question::ANY_WIN, limits(&options)?);
        Ok(js::object(&solution_fields(&solution)))
    }

    /// Begins a job for `step`, in place of any other.
    pub fn start(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = r#""search" | "solve" | "swap2""#)] kind: JsValue,
        game: &Game,
        #[wasm_bindgen(unchecked_optional_param_type = "SearchOptions")] options: JsValue,
    ) -> Result<(), JsValue> {
        self.job = None;
        let (position, options, engine) =
            (unfinished(game)?, search_options(&options)?, &mut self.inner);
        self.job = Some(match kind.as_string().as_deref() {
            Some("search") => Job::Search(engine.start_search(position, options)),
            Some("solve") => {
                Job::Solve(engine.start_solve(position, Question::ANY_WIN, options.limits).into())
            }
            Some("swap2") => Job::Swap2(Swap2::new(engine, position, options)),
            _ => return Err(js::bad_option("kind", &kind, "search, solve or swap2")),
        });
        Ok(())
    }

    /// Works for about 10 ms, and gives the result so far.
    #[wasm_bindgen(
        unchecked_return_type = "(SearchResult | SolveResult | Swap2Result) & { done: boolean }"
    )]
    pub fn step(&mut self) -> Result<JsValue, JsValue> {
        let engine = &mut self.inner;
        let (done, mut fields) = match &mut self.job {
            Some(Job::Search(search)) => {
                (search.step(engine, SLICE), report_fields(&search.report()))
            }
            Some(Job::Solve(solve)) => {
                (solve.step(engine, SLICE), solution_fields(solve.solution()))
            }
            Some(Job::Swap2(swap2)) => (swap2.step(engine), decision_fields(swap2.decision())),
            None => return Err(js::error("no-job", "no job has been started", &[])),
        };
        fields.push(("done", done.into()));
        Ok(js::object(&fields))
    }

    /// The file of `weights/` that this level would play better with, unless it is loaded.
    #[wasm_bindgen(js_name = weightsWanted)]
    pub fn weights_wanted(
        &self,
        game: &Game,
        #[wasm_bindgen(unchecked_optional_param_type = "SearchOptions")] options: JsValue,
    ) -> Result<Option<String>, JsValue> {
        let level = search_options(&options)?.level;
        Ok(self.inner.network_wanted(game.inner.position().ruleset(), level).map(String::from))
    }

    #[wasm_bindgen(js_name = loadWeights)]
    pub fn load_weights(&mut self, name: &str, bytes: &[u8]) -> Result<(), JsValue> {
        let refuse = |problem: String| js::error("bad-weights", &format!("{name}: {problem}"), &[]);
        let known = NETWORKS.into_iter().map(|(_, known)| known).find(|&known| known == name);
        let known = known.ok_or_else(|| refuse("this release has no such network".into()))?;
        self.inner.load_network(known, bytes).map_err(|error| refuse(error.to_string()))
    }
}

fn unfinished(game: &Game) -> Result<&Position, JsValue> {
    match game.inner.outcome() {
        Some(_) => {
            Err(js::error("game-over", "the game is over, so there is no move to look for", &[]))
        }
        None => Ok(game.inner.position()),
    }
}

pub(super) fn limits(options: &JsValue) -> Result<Limits, JsValue> {
    let options = js::Options::new(options)?;
    let time = |value: &JsValue| value.as_f64().filter(|ms| ms.is_finite() && *ms >= 0.0);
    Ok(Limits {
        time_ms: options.read("timeMs", "a number of milliseconds, 0 or more", time)?,
        nodes: options.read("nodes", "a whole number", js::whole)?.map(u64::from),
    })
}

fn search_options(value: &JsValue) -> Result<Options, JsValue> {
    let options = js::Options::new(value)?;
    let level = |value: &JsValue| Level::new(js::whole(value)?.try_into().ok()?);
    let seed = |value: &JsValue| {
        value.as_f64().filter(|seed| seed.fract() == 0.0).map(|seed| seed as i64 as u64)
    };
    let lines = |value: &JsValue| js::whole(value).filter(|lines| (1..=10).contains(lines));
    let lines = options.read("lines", "a whole number from 1 to 10", lines)?;
    Ok(Options {
        limits: limits(value)?,
        level: options.read("level", "a whole number from 0 to 7", level)?.unwrap_or_default(),
        seed: options.read("seed", "a whole number", seed)?.unwrap_or_else(fresh_seed),
        purpose: lines.map_or(Purpose::Play, |lines| Purpose::Analyse(lines as usize)),
        ..Options::default()
    })
}

type Fields = Vec<(&'static str, JsValue)>;

fn choice_fields(choice: Option<&Choice>) -> Fields {
    let proven = choice.and_then(|choice| choice.proven).map(|proven| match proven {
        Proven::Win => "win",
        Proven::Loss => "loss",
        Proven::Draw => "draw",
    });
    vec![
        ("move", js::nullable(choice.map(|choice| js::point(choice.point)))),
        ("score", choice.map_or(0, |choice| choice.score).into()),
        ("chance", choice.map_or(0.5, |choice| (choice.chance() * 1000.0).round() / 1000.0).into()),
        ("proven", js::nullable(proven)),
        ("winIn", js::nullable(choice.and_then(|choice| choice.win_in))),
        ("line", js::points(choice.map_or(&[], |choice| &choice.line))),
    ]
}

fn report_fields(report: &Report) -> Fields {
    let lines = report.choices.iter().map(|choice| js::object(&choice_fields(Some(choice))));
    let mut fields = choice_fields(report.choices.first());
    fields.extend([
        ("depth", report.depth.into()),
        ("nodes", (report.nodes as f64).into()),
        ("lines", js::array(lines)),
    ]);
    fields
}

fn solution_fields(solution: &Solution) -> Fields {
    let verdict = match solution.verdict {
        Verdict::Win => "win",
        Verdict::NoForcingWin => "no-forcing-win",
        Verdict::Unknown => "unknown",
    };
    vec![("verdict", verdict.into()), ("line", js::points(&solution.line))]
}

fn decision_fields(decision: Decision) -> Fields {
    let (choice, stones): (_, Vec<Point>) = match decision {
        Decision::Propose(stones) => ("place", stones),
        Decision::TakeBlack => ("black", Vec::new()),
        Decision::TakeWhite(point) => ("white", point.into_iter().collect()),
    };
    vec![("choice", choice.into()), ("stones", js::points(&stones))]
}

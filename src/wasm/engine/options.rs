//! The jobs' options. They are read field by field, so that an error can name the one at fault.

use tsify::Tsify;
use wasm_bindgen::JsValue;

use super::fresh_seed;
use crate::board::{Point, Size};
use crate::engine::{Level, Limits, Options, Question, Steering};
use crate::wasm::game::point_at;
use crate::wasm::js;

const MOST_LINES: u32 = 10;

#[derive(Tsify)]
#[serde(rename_all = "camelCase")]
#[expect(dead_code, reason = "only its TypeScript type is used")]
pub struct EngineLimits {
    #[tsify(optional)]
    pub time_ms: Option<f64>,
    #[tsify(optional)]
    pub nodes: Option<u32>,
}

/// With no limits, the level's own hold.
#[derive(Tsify)]
#[serde(rename_all = "camelCase")]
#[expect(dead_code, reason = "only its TypeScript type is used")]
pub struct SearchOptions {
    #[serde(flatten)]
    pub limits: EngineLimits,
    #[tsify(optional)]
    pub level: Option<u8>,
    /// A level in hundredths, which takes the place of `level`.
    #[tsify(optional, type = "number | null")]
    pub strength: Option<u16>,
    #[tsify(optional)]
    pub seed: Option<f64>,
    /// The most that the clock allows. Only the top level thinks for longer because of it.
    #[tsify(optional)]
    pub budget_ms: Option<f64>,
}

/// With no limits, it runs until it is stopped or has nothing more to learn.
#[derive(Tsify)]
#[expect(dead_code, reason = "only its TypeScript type is used")]
pub struct AnalyseOptions {
    #[serde(flatten)]
    pub limits: EngineLimits,
    /// From 1, the default, to 10.
    #[tsify(optional)]
    pub lines: Option<u8>,
    /// A move that is scored however bad it is.
    #[tsify(optional)]
    pub also: Option<Point>,
    #[tsify(optional)]
    pub exclude: Option<Vec<Point>>,
    /// If there are any, the lines begin with these moves alone.
    #[tsify(optional)]
    pub only: Option<Vec<Point>>,
    /// Drops what earlier jobs found, so that the scores do not depend on them.
    #[tsify(optional)]
    pub afresh: Option<bool>,
}

/// With no limits, it runs until it is stopped or has the answer.
#[derive(Tsify)]
#[expect(dead_code, reason = "only its TypeScript type is used")]
pub struct SolveOptions {
    #[serde(flatten)]
    pub limits: EngineLimits,
    /// Fours only, or by default threes and fours.
    #[tsify(optional, type = r#""fours" | "threes""#)]
    pub weapons: Option<String>,
}

#[derive(Tsify)]
#[expect(dead_code, reason = "only its TypeScript type is used")]
pub struct ProofOptions {
    #[serde(flatten)]
    pub solve: SolveOptions,
    /// Moves to play first: the attacker's and the defender's in turn.
    #[tsify(optional)]
    pub path: Option<Vec<Point>>,
    /// The `winIn` of the defence that the path ends with, so that the win gets no longer.
    #[tsify(optional)]
    pub within: Option<u8>,
}

fn milliseconds(options: &js::Options, key: &str) -> Result<Option<f64>, JsValue> {
    let time = |value: &JsValue| value.as_f64().filter(|ms| ms.is_finite() && *ms >= 0.0);
    options.read(key, "a number of milliseconds, 0 or more", time)
}

pub(in crate::wasm) fn limits(options: &js::Options) -> Result<Limits, JsValue> {
    Ok(Limits {
        time_ms: milliseconds(options, "timeMs")?,
        nodes: options.read("nodes", "a whole number", js::whole)?.map(u64::from),
    })
}

pub(super) fn level(options: &js::Options) -> Result<Level, JsValue> {
    let level = |value: &JsValue| Level::new(js::byte(value)?);
    let strength = |value: &JsValue| Level::from_hundredths(js::whole(value)?.try_into().ok()?);
    let level = options.read("level", "a whole number from 0 to 7", level)?;
    let strength = options.read("strength", "a whole number from 0 to 700", strength)?;
    Ok(strength.or(level).unwrap_or_default())
}

pub(super) fn search(options: &js::Options) -> Result<Options, JsValue> {
    let seed = |value: &JsValue| {
        value.as_f64().filter(|seed| seed.fract() == 0.0).map(|seed| seed as i64 as u64)
    };
    Ok(Options {
        limits: limits(options)?,
        level: level(options)?,
        seed: options.read("seed", "a whole number", seed)?.unwrap_or_else(fresh_seed),
        budget_ms: milliseconds(options, "budgetMs")?,
        ..Options::default()
    })
}

pub(super) fn steering(options: &js::Options, size: Size) -> Result<Steering, JsValue> {
    let lines = |value: &JsValue| js::whole(value).filter(|lines| (1..=MOST_LINES).contains(lines));
    Ok(Steering {
        lines: options.read("lines", "a whole number from 1 to 10", lines)?.unwrap_or(1) as usize,
        also: options.read("also", "a point on the board", |value| point(value, size))?,
        exclude: points(options, "exclude", size)?,
        only: points(options, "only", size)?,
        max_depth: None,
    })
}

pub(super) fn question(options: &js::Options) -> Result<Question, JsValue> {
    let question = |value: &JsValue| match value.as_string()?.as_str() {
        "fours" => Some(Question { fours_only: true, ..Question::default() }),
        "threes" => Some(Question::ANY_WIN),
        _ => None,
    };
    let question = options.read("weapons", "fours or threes", question)?;
    let max_moves = options.read("within", "a number of moves", js::byte)?;
    Ok(Question { max_moves, ..question.unwrap_or(Question::ANY_WIN) })
}

pub(super) fn points(options: &js::Options, key: &str, size: Size) -> Result<Vec<Point>, JsValue> {
    let points = |value: &JsValue| {
        let list = wasm_bindgen::JsCast::dyn_ref::<js_sys::Array>(value)?;
        list.iter().map(|value| point(&value, size)).collect()
    };
    Ok(options.read(key, "a list of points on the board", points)?.unwrap_or_default())
}

pub(in crate::wasm) fn point(value: &JsValue, size: Size) -> Option<Point> {
    let field = |key| js::Options::new(value).ok()?.get(key).ok()?;
    point_at(&field("x")?, &field("y")?).filter(|&point| size.contains(point))
}

//! The coach's jobs.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::JsValue;

use super::engine::{self, EngineLimits, clock, limits};
use super::job::{JobType, Request, Started, Work};
use super::js;
use crate::board::{Point, Stone};
use crate::coach::{
    self, Advisor, Assignment, Fork, Goal, Hint, Judgement, Review, ReviewScope, Risk, Row,
};
use crate::engine::Limits;
use crate::engine::task::Anytime;
use crate::game::PuzzleGoal;
use crate::lesson::{self, Check};
use crate::rules::Position;

/// Help in a game must feel instant.
const HINT: Limits = Limits::time(900.0);
const RISK: Limits = Limits::time(400.0);
/// A puzzle must get the same answers on a slow device as on a fast one.
const PUZZLE: Limits = Limits::nodes(1_500_000);

#[derive(Tsify)]
#[expect(dead_code, reason = "only its TypeScript type is used")]
pub struct CoachJobs {
    /// Of the moves that lead to the game's position.
    pub review: JobType<ReviewOptions, Review>,
    /// The fours and open threes on the board.
    pub threats: JobType<EngineLimits, Found<Vec<Row>>>,
    /// None is found for a side that has no legal move.
    pub hint: JobType<HintOptions, Found<Hint>>,
    /// None is found for a move that is safe, or no worse than any other.
    pub risk: JobType<RiskOptions, Found<Risk>>,
    pub judge: JobType<JudgeOptions, Found<Judgement>>,
    /// Whether the game's position makes a puzzle, and its answer.
    pub check: JobType<CheckOptions, Found<Check>>,
}

/// Null until the job is done.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Found<T> {
    found: Option<T>,
}

/// With no limits, the time goes by the game's length.
#[derive(Tsify)]
#[expect(dead_code, reason = "only its TypeScript type is used")]
pub struct ReviewOptions {
    #[serde(flatten)]
    pub limits: EngineLimits,
    #[serde(flatten)]
    pub scope: ReviewScope,
    /// Counts nodes in place of that time, so that a game always gets the same review.
    #[tsify(optional)]
    pub repeatable: bool,
}

#[derive(Tsify)]
#[expect(dead_code, reason = "only its TypeScript type is used")]
pub struct HintOptions {
    #[serde(flatten)]
    pub limits: EngineLimits,
    /// In a puzzle, what the hint must lead towards.
    #[tsify(optional)]
    pub assignment: Option<Assignment>,
}

#[derive(Tsify)]
#[expect(dead_code, reason = "only its TypeScript type is used")]
pub struct RiskOptions {
    #[serde(flatten)]
    pub limits: EngineLimits,
    pub point: Point,
    /// The longest loss to warn of, in the opponent's moves.
    #[tsify(optional)]
    pub within: Option<u8>,
}

#[derive(Tsify)]
#[expect(dead_code, reason = "only its TypeScript type is used")]
pub struct JudgeOptions {
    #[serde(flatten)]
    pub limits: EngineLimits,
    pub point: Point,
    pub assignment: Assignment,
}

#[derive(Tsify)]
#[expect(dead_code, reason = "only its TypeScript type is used")]
pub struct CheckOptions {
    #[serde(flatten)]
    pub limits: EngineLimits,
    /// Left out, the task that fits the position is found.
    #[tsify(optional)]
    pub goal: Option<PuzzleGoal>,
}

pub(super) fn review(Request { game, options, .. }: &mut Request) -> Started {
    let (given, scope) = (limits(options)?, scope(options)?);
    let is_repeatable = options.flag("repeatable")?;
    let limits = if is_repeatable { given.or(scope.repeatable_limits(game)) } else { given };
    Ok(Box::new(coach::review(game, scope, clock, limits)))
}

pub(super) fn threats(request: &mut Request) -> Started {
    let position = request.game.position().clone();
    Ok(finding(request.limits_or(RISK)?, async move |advisor| {
        Some(coach::rows(&advisor.board(&position).await, &position))
    }))
}

pub(super) fn hint(request: &mut Request) -> Started {
    request.unfinished()?;
    let (game, assignment) = (request.game.clone(), assignment(&request.options)?);
    let usual = if assignment.is_some() { PUZZLE } else { HINT };
    Ok(finding(request.limits_or(usual)?, async move |advisor| {
        coach::hint_in_game(advisor, &game, assignment).await
    }))
}

pub(super) fn risk(request: &mut Request) -> Started {
    let (position, options) = (request.unfinished()?.clone(), &request.options);
    let (point, within) = (legal_point(options, &position)?, within(options)?);
    Ok(finding(request.limits_or(RISK)?, async move |advisor| {
        coach::risk(advisor, &position, point, within).await
    }))
}

pub(super) fn judge(request: &mut Request) -> Started {
    let (position, options) = (request.unfinished()?.clone(), &request.options);
    let point = legal_point(options, &position)?;
    let assignment = required("assignment", assignment(options)?)?;
    Ok(finding(request.limits_or(PUZZLE)?, async move |advisor| {
        Some(coach::judge(advisor, &position, point, assignment).await)
    }))
}

pub(super) fn check(request: &mut Request) -> Started {
    let named = |value: &JsValue| PuzzleGoal::from_name(&value.as_string()?);
    let goal = request.options.read("goal", "win, defend, improve or tree", named)?;
    let game = request.game.clone();
    Ok(finding(request.limits_or(Limits::nodes(Check::NODES))?, async move |advisor| {
        Some(lesson::check(advisor, &game, goal).await)
    }))
}

fn finding<T: Serialize + 'static>(
    limits: Limits,
    find: impl AsyncFnOnce(&Advisor) -> Option<T> + 'static,
) -> Box<dyn Work> {
    Box::new(Anytime::new(clock, limits, Found { found: None }, async move |advisor, result| {
        let found = find(advisor).await;
        result.replace(Found { found });
    }))
}

fn required<T>(key: &str, value: Option<T>) -> Result<T, JsValue> {
    value.ok_or_else(|| js::bad_option(key, &JsValue::UNDEFINED, "given"))
}

fn within(options: &js::Options) -> Result<Option<u8>, JsValue> {
    options.read("within", "a number of moves", js::byte)
}

fn legal_point(options: &js::Options, position: &Position) -> Result<Point, JsValue> {
    let size = position.ruleset().size();
    let legal =
        |value: &JsValue| engine::point(value, size).filter(|&point| position.check(point).is_ok());
    required("point", options.read("point", "a legal move", legal)?)
}

fn scope(options: &js::Options) -> Result<ReviewScope, JsValue> {
    let stone = |value: &JsValue| {
        let name = value.as_string()?;
        [Stone::Black, Stone::White].into_iter().find(|stone| stone.name() == name)
    };
    Ok(ReviewScope {
        you: options.read("you", "black or white", stone)?,
        deep: options.flag("deep")?,
        focus: options.read("focus", "a move's number", js::whole)?,
    })
}

fn assignment(options: &js::Options) -> Result<Option<Assignment>, JsValue> {
    let Some(fields) = options.get("assignment")? else { return Ok(None) };
    let fields = js::Options::new(&fields)?;
    let goal = |value: &JsValue| Goal::from_name(&value.as_string()?);
    let fork = |value: &JsValue| {
        let name = value.as_string()?;
        Fork::ALL.into_iter().find(|fork| fork.name() == name)
    };
    Ok(Some(Assignment {
        goal: required("goal", fields.read("goal", "win, defend or improve", goal)?)?,
        within: within(&fields)?,
        strict: fields.flag("strict")?,
        fork: fields.read("fork", "the name of a fork", fork)?,
    }))
}

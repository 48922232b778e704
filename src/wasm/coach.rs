//! The coach's calls. `www/engine/coach-results.ts` describes what its jobs give.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::engine::{EngineLimits, clock, limits};
use super::job::{Request, Started, Work};
use super::{Engine, Game, js};
use crate::board::{Point, Stone};
use crate::coach::{self, Cause, Goal, Hint, Judgement, Moment, Review, Row, Task, Topic, Win};
use crate::engine::{self, Limits};

const HINT_MS: f64 = 900.0;
const RISK_MS: f64 = 400.0;
const JUDGE_MS: f64 = 3000.0;

type Fields = Vec<(&'static str, JsValue)>;
/// Works for a slice. Gives the result so far, and whether it is final.
type Step = Box<dyn FnMut(&mut engine::Engine) -> (Fields, bool)>;

#[wasm_bindgen]
impl Engine {
    /// The key moments of the moves that lead to the game's current position.
    #[wasm_bindgen(unchecked_return_type = "any[]")]
    pub fn review(
        &mut self,
        game: &Game,
        options: Option<Ts<EngineLimits>>,
    ) -> Result<JsValue, JsValue> {
        let options = options.map_or(JsValue::UNDEFINED, JsValue::from);
        let reviewing =
            coach::review(&game.inner, None, clock, limits(&js::Options::new(&options)?)?);
        let moments = reviewing.finish(self.with_room()?).moments;
        // In the order of play, without the weight of a sorting routine.
        let numbered = |number| moments.iter().find(|moment| moment.number == number);
        Ok(js::array((1..=game.inner.move_count()).filter_map(numbered).map(moment)))
    }
}

struct CoachWork {
    step: Step,
    fields: Fields,
}

impl Work for CoachWork {
    fn step(&mut self, engine: &mut engine::Engine) -> bool {
        let (fields, done) = (self.step)(engine);
        self.fields = fields;
        done
    }

    fn result(&self) -> JsValue {
        js::object(&self.fields)
    }
}

pub(super) fn start(kind: &str, request: &mut Request) -> Started {
    let Request { game, options, .. } = request;
    let given = limits(options)?;
    let within = |ms| Limits { time_ms: given.time_ms.or(Some(ms)), ..given };
    let (game, position) = (*game, game.position().clone());
    let point = || {
        let legal = |value: &JsValue| {
            let point = game.size().parse(&value.as_string()?)?;
            game.check(point).is_ok().then_some(point)
        };
        required(options, "point", "a legal move", legal)
    };
    let step: Step = match kind {
        "review" => {
            let learner = options.read("you", "black or white", stone)?;
            let mut reviewing = coach::review(game, learner, clock, given);
            Box::new(move |engine| {
                let done = reviewing.step(engine);
                (review_fields(&reviewing.so_far()), done)
            })
        }
        "threats" => Box::new(move |engine| {
            let rows = coach::rows(&engine.board(&position), &position);
            (vec![("rows", js::array(rows.iter().map(row)))], true)
        }),
        _ if game.outcome().is_some() => {
            return Err(js::error("game-over", "the game is over", &[]));
        }
        "hint" => steps(Task::new(clock, within(HINT_MS), async move |advisor| {
            vec![("hint", js::nullable(coach::hint(advisor, &position).await.map(hint)))]
        })),
        "risk" => {
            let small = |value: &JsValue| js::whole(value)?.try_into().ok();
            let (point, moves) = (point()?, options.read("within", "a few moves", small)?);
            steps(Task::new(clock, within(RISK_MS), async move |advisor| {
                let risk = coach::risk(advisor, &position, point, moves).await;
                vec![("win", js::nullable(risk.map(win)))]
            }))
        }
        "judge" => {
            let goal = |value: &JsValue| Goal::from_name(&value.as_string()?);
            let goal = required(options, "goal", "win, defend or improve", goal)?;
            let point = point()?;
            steps(Task::new(clock, within(JUDGE_MS), async move |advisor| {
                judgement_fields(&coach::judge(advisor, &position, point, goal).await)
            }))
        }
        _ => return Err(js::bad_option("kind", &kind.into(), "one of the coach's jobs")),
    };
    Ok(Box::new(CoachWork { step, fields: Vec::new() }))
}

fn steps(mut task: Task<Fields>) -> Step {
    Box::new(move |engine| task.step(engine).map_or((Vec::new(), false), |fields| (fields, true)))
}

fn required<T>(
    options: &js::Options,
    key: &str,
    expected: &str,
    convert: impl FnOnce(&JsValue) -> Option<T>,
) -> Result<T, JsValue> {
    let missing = || js::bad_option(key, &JsValue::UNDEFINED, expected);
    options.read(key, expected, convert)?.ok_or_else(missing)
}

fn stone(value: &JsValue) -> Option<Stone> {
    let name = value.as_string()?;
    [Stone::Black, Stone::White].into_iter().find(|stone| stone.name() == name)
}

fn review_fields(review: &Review) -> Fields {
    vec![
        ("steps", js::array(review.steps.iter().map(|&step| (step as u32).into()))),
        ("chances", js::array(review.chances.iter().map(|&chance| chance.into()))),
        ("moments", js::array(review.moments.iter().map(moment))),
        ("progress", review.progress.into()),
    ]
}

fn moment(moment: &Moment) -> JsValue {
    let (cause, points): (_, &[Point]) = match &moment.cause {
        Some(Cause::Row(row)) => (Some(row.kind.name()), &row.stones),
        Some(Cause::Fork(fork)) => (Some(fork.name()), &[]),
        Some(Cause::Trap(point)) => (Some("trap"), std::slice::from_ref(point)),
        Some(Cause::Foul) => (Some("foul"), &[]),
        None => (None, &[]),
    };
    js::object(&[
        ("move", moment.number.into()),
        ("side", moment.side.name().into()),
        ("kind", moment.kind.name().into()),
        ("proven", moment.proven.into()),
        ("moves", js::nullable(moment.moves)),
        ("better", js::points(&moment.better)),
        ("line", js::points(&moment.line)),
        ("cause", js::nullable(cause)),
        ("points", js::points(points)),
    ])
}

fn row(row: &Row) -> JsValue {
    js::object(&[
        ("owner", row.owner.name().into()),
        ("kind", row.kind.name().into()),
        ("stones", js::points(&row.stones)),
        ("points", js::points(&row.points)),
    ])
}

fn hint(hint: Hint) -> JsValue {
    let (topic, moves) = match hint.topic {
        Topic::Win(moves) => ("win", Some(moves)),
        Topic::Answer(kind) => (kind.name(), None),
        Topic::Danger => ("danger", None),
        Topic::Build => ("build", None),
    };
    js::object(&[
        ("topic", topic.into()),
        ("moves", js::nullable(moves)),
        ("along", js::points(&hint.along)),
        ("line", js::points(&hint.line)),
        ("lost", hint.lost.into()),
    ])
}

fn win(win: Win) -> JsValue {
    js::object(&[("moves", win.moves.into()), ("line", js::points(&win.line))])
}

fn judgement_fields(judgement: &Judgement) -> Fields {
    vec![
        ("ruling", judgement.ruling.name().into()),
        ("proven", judgement.proven.into()),
        ("line", js::points(&judgement.line)),
        ("moves", js::nullable(judgement.moves)),
        ("foul", js::nullable(judgement.foul.map(js::point))),
    ]
}

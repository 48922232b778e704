//! The coach and its puzzles. Most tests run natively and, under `wasm-pack test`, in Firefox.

mod attempt;
#[cfg(not(target_arch = "wasm32"))]
mod checking;
mod help;
mod judging;
mod subtasks;
// Too long for the 20 seconds that the browser's test runner allows.
#[cfg(not(target_arch = "wasm32"))]
mod puzzles;
#[cfg(not(target_arch = "wasm32"))]
mod rating;
mod review;

use wuziqi::board::Point;
use wuziqi::coach::{Advisor, Assignment, Judgement, Task, judge};
use wuziqi::engine::{Engine, Limits};
use wuziqi::game::Game;
use wuziqi::record::moves;
use wuziqi::rules::{Rule, Ruleset};

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

const NODES: u64 = 300_000;

/// Stands still, so that only nodes limit the coach.
fn clock() -> f64 {
    0.0
}

fn engine() -> Engine {
    Engine::new(clock)
}

fn run<T>(engine: &mut Engine, nodes: u64, reason: impl AsyncFnOnce(&Advisor) -> T + 'static) -> T {
    Task::new(clock, Limits::nodes(nodes), reason).finish(engine)
}

fn judged(
    engine: &mut Engine,
    game: &Game,
    point: Point,
    assignment: impl Into<Assignment>,
    nodes: u64,
) -> Judgement {
    let (position, assignment) = (game.position().clone(), assignment.into());
    run(engine, nodes, async move |advisor| judge(advisor, &position, point, assignment).await)
}

/// A 15×15 game. A foul loses it.
fn game(rule: Rule, list: &str) -> Game {
    moves::play(Ruleset::new(15, 15, 5, rule).unwrap(), list, true).unwrap()
}

fn point(name: &str) -> Point {
    Ruleset::default().size().parse(name).unwrap()
}

/// The points' names, sorted.
fn names(points: &[Point]) -> String {
    let mut points = points.to_vec();
    points.sort();
    let names: Vec<_> = points.iter().map(|&point| Ruleset::default().size().name(point)).collect();
    names.join(" ")
}

/// Who wins when the referee plays a line out.
fn winner_after(game: &Game, line: &[Point]) -> Option<&'static str> {
    let mut game = game.clone();
    line.iter().for_each(|&point| game.play(point).unwrap());
    game.outcome().map(|outcome| outcome.name())
}

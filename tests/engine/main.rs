//! The engine and its protocol. Each test runs natively and, under `wasm-pack test`, in Firefox.

mod advice;
mod analysis;
mod board;
mod book;
mod evaluation;
mod inquiry;
mod levels;
mod openings;
#[cfg(not(target_arch = "wasm32"))]
mod program;
mod protocol;
mod search;
mod small_boards;
mod solver;

use wuziqi::board::{Point, Stone};
use wuziqi::engine::random::Random;
use wuziqi::engine::{Engine, Level, Limits, Options};
use wuziqi::rules::{Outcome, Position, Rule, Ruleset};

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);

/// An engine whose clock stands still, so that only nodes limit it.
fn engine() -> Engine {
    Engine::new(|| 0.0)
}

fn nodes(nodes: u64) -> Options {
    Options { limits: Limits::nodes(nodes), ..Options::default() }
}

fn level(number: u8) -> Level {
    Level::new(number).unwrap()
}

fn ruleset(width: u8, height: u8, k: u8, rule: Rule) -> Ruleset {
    Ruleset::new(width, height, k, rule).unwrap()
}

/// A 15×15 position from each side's points.
fn position(rule: Rule, black: &str, white: &str, turn: Stone) -> Position {
    let mut position = Position::new(ruleset(15, 15, 5, rule));
    for (names, stone) in [(black, Stone::Black), (white, Stone::White)] {
        names.split_whitespace().for_each(|name| position.set(point(name), Some(stone)));
    }
    position.set_turn(turn);
    position
}

fn point(name: &str) -> Point {
    Ruleset::default().size().parse(name).unwrap()
}

fn after(position: &Position, point: Point) -> (Position, Option<Outcome>) {
    let mut next = position.clone();
    let outcome = next.play(point).unwrap();
    (next, outcome)
}

/// Plays up to `count` random moves that do not end the game, crowded round one point.
fn random_position(ruleset: Ruleset, count: usize, random: &mut Random) -> Position {
    let mut position = Position::new(ruleset);
    let size = ruleset.size();
    let centre = random.pick(&size.points().collect::<Vec<_>>()).unwrap();
    let near: Vec<_> = size
        .points()
        .filter(|point| point.x.abs_diff(centre.x) < 6 && point.y.abs_diff(centre.y) < 6)
        .collect();
    for _ in 0..count {
        let mut next = position.clone();
        if next.play(random.pick(&near).unwrap()) == Ok(None) {
            position = next;
        }
    }
    position
}

/// Who wins when the referee replays a line, which must be legal and end with the game.
fn winner_of(position: &Position, line: &[Point]) -> Option<Stone> {
    let (mut position, mut outcome) = (position.clone(), None);
    for &point in line {
        assert_eq!(outcome, None, "the line goes on after the end");
        outcome = position.play(point).unwrap();
    }
    match outcome {
        Some(Outcome::Win { winner, .. }) => Some(winner),
        _ => None,
    }
}

/// Rules and sizes that between them take every path through the engine's board.
fn varied_rulesets() -> Vec<Ruleset> {
    let mut rulesets: Vec<_> = Rule::ALL
        .into_iter()
        .flat_map(|rule| [ruleset(15, 15, 5, rule), ruleset(7, 9, 5, rule)])
        .collect();
    for rule in [Rule::Freestyle, Rule::Standard] {
        let sizes = [(3, 3, 3), (7, 6, 4), (26, 26, 5), (9, 9, 6), (8, 3, 7), (26, 3, 26)];
        rulesets.extend(sizes.map(|(width, height, k)| ruleset(width, height, k, rule)));
    }
    rulesets
}

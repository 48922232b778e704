use std::fmt::Debug;

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::coach::{ReviewScope, review};
use wuziqi::engine::inquiry::defences;
use wuziqi::engine::random::Random;
use wuziqi::engine::task::Anytime;
use wuziqi::engine::{Limits, Question};
use wuziqi::rules::Rule::{Freestyle, Renju};

use super::{clock, engine, game};

/// Runs a task beside a helper, which is late by chance and loses this percentage of its subtasks.
/// Gives the result, and the steps that the task's own engine took.
fn helped<T: Debug>(start: &impl Fn() -> Anytime<T>, lost: u8) -> (String, u32) {
    let (mut task, twin) = (start(), start());
    let (mut own, mut other, mut random) = (engine(), engine(), Random::new(lost.into()));
    let (mut waiting, mut steps) = (Vec::new(), 0);
    while !task.step(&mut own) {
        steps += 1;
        let subtasks = task.subtasks().unwrap();
        waiting.extend(subtasks.delegate(true).filter(|_| !random.percent(lost)));
        if !waiting.is_empty() && random.percent(60) {
            let subtask = waiting.remove(random.below(waiting.len()));
            let answer = twin.subtasks().unwrap().begin(&subtask).unwrap().finish(&mut other);
            subtasks.receive(&subtask, answer);
        }
    }
    (format!("{:?}", task.so_far()), steps)
}

fn help_changes_only_the_time<T: Clone + Debug + 'static>(start: impl Fn() -> Anytime<T>) {
    let alone = format!("{:?}", start().finish(&mut engine()));
    let [reliable, flaky, dead] = [0, 40, 100].map(|lost| helped(&start, lost));
    assert_eq!([&reliable.0, &flaky.0, &dead.0], [&alone; 3]);
    assert!(reliable.1 < dead.1 * 3 / 4, "{} steps with help, {} without", reliable.1, dead.1);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_review_is_the_same_with_any_helper() {
    let moves = "j7 i6 f6 k6 j6 j5 h9 i4 l7 k4 h7 j4 h4 l3 m2 k7 k5 l4 m4 l2 l1 i5 i7 k3 h6 m1";
    let (game, scope) = (game(Renju, moves), ReviewScope { deep: true, ..ReviewScope::default() });
    help_changes_only_the_time(|| review(&game, scope, clock, Limits::nodes(100_000)));
}

#[wasm_bindgen_test(unsupported = test)]
fn all_defences_are_the_same_with_any_helper() {
    let game = game(Freestyle, "h8 a1 i8 a15 i9 o1 h10");
    let limits = Limits::nodes(150_000);
    help_changes_only_the_time(|| defences(clock, game.position(), Question::ANY_WIN, limits));
}

#[wasm_bindgen_test(unsupported = test)]
fn other_text_is_no_subtask() {
    let task = review(&game(Freestyle, "h8"), ReviewScope::default(), clock, Limits::nodes(100));
    assert!(task.subtasks().unwrap().begin("[]").is_none());
}

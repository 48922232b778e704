//! Checks the course as the page reads it: each lesson's claim, each move that it accepts or turns
//! down, and that its answer plays out.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../tools/course/answers.rs"]
mod answers;
#[expect(dead_code, reason = "only the search for positions reads some of it")]
#[path = "../tools/course/lessons.rs"]
mod lessons;

use answers::{Ask, Exercise, TREE_ASKS};
use lessons::{Facts, LESSONS, Lesson};
use serde_json::Value;
use wuziqi::board::Point;
use wuziqi::coach::{Advisor, Task, hint, judge};
use wuziqi::engine::{Engine, Limits};
use wuziqi::game::{Game, PuzzleGoal};
use wuziqi::lesson::attempt::{
    Action, Attempt, AttemptMessage, AttemptRequest, AttemptState, AttemptTerms, Event,
};
use wuziqi::record::formats::{Hints, read_sgf};
use wuziqi::record::save::load;

const COURSE: &str = include_str!("../www/screens/puzzles/course/lessons.json");
const NODES: u64 = 100_000;

struct Written {
    lesson: &'static Lesson,
    id: String,
    /// At the exercise's position.
    record: Game,
    terms: AttemptTerms,
}

fn clock() -> f64 {
    0.0
}

fn exercises() -> Vec<Written> {
    let course: Vec<Value> = serde_json::from_str(COURSE).unwrap();
    assert_eq!(course.len(), LESSONS.len());
    let mut all = Vec::new();
    for (written, lesson) in course.iter().zip(&LESSONS) {
        assert_eq!([&written["id"], &written["chapter"]], [lesson.id, lesson.chapter]);
        for exercise in written["exercises"].as_array().unwrap() {
            let sgf = exercise["record"].as_str().unwrap();
            let mut record = read_sgf(sgf, Hints::default()).unwrap().remove(0).game;
            assert!(record.go_to_move(exercise["at"].as_u64().unwrap() as u32));
            assert_eq!(record.ruleset().rule(), lesson.rule);
            let terms = AttemptTerms {
                moves: serde_json::from_value(written["moves"].clone()).unwrap(),
                fork: serde_json::from_value(written["fork"].clone()).unwrap(),
                strict: true,
                ..record.start_puzzle(true).into()
            };
            all.push(Written { lesson, id: exercise["id"].to_string(), record, terms });
        }
    }
    assert_eq!(all.len(), 4 * LESSONS.len());
    all
}

/// The moves that the record lists, with their comments.
fn listed(record: &Game) -> Vec<(Point, String)> {
    let tree = record.tree();
    let entry = |id| (tree.step(id).point().unwrap(), tree.notes(id).get("C").unwrap().into());
    tree.children(record.node()).map(entry).collect()
}

fn run<T>(engine: &mut Engine, nodes: u64, job: impl AsyncFnOnce(&Advisor) -> T + 'static) -> T {
    Task::new(clock, Limits::nodes(nodes), job).finish(engine)
}

/// Takes an action, and answers its request as the page does.
fn settle(engine: &mut Engine, attempt: &mut Attempt, action: Action, nodes: u64) {
    let Some(Event::Asked { request }) = attempt.apply(action).pop() else { return };
    let answer = match request {
        AttemptRequest::Pause => Action::Paused,
        AttemptRequest::Judge { save, point, assignment, .. } => {
            let position = load(&save).unwrap().position().clone();
            let job = async move |it: &_| judge(it, &position, point, assignment).await;
            Action::Judged(run(engine, nodes, job))
        }
        AttemptRequest::Hint { save, assignment } => {
            let position = load(&save).unwrap().position().clone();
            let job = async move |it: &_| hint(it, &position, Some(assignment)).await;
            Action::Advised(run(engine, nodes, job))
        }
    };
    attempt.apply(answer);
}

#[test]
fn each_position_shows_its_idea_and_the_solver_sorts_every_first_move_as_the_record_does() {
    let engine = &mut Engine::new(clock);
    for Written { lesson, id, record, terms } in exercises() {
        let facts = Facts::of(engine, record.position());
        assert!(lesson.suits(engine, &facts), "{id}");
        if let Ask::Win { moves, fork } = lesson.ask {
            assert_eq!((terms.moves, terms.fork), (Some(moves), fork), "{id}");
        }
        let set = TREE_ASKS.into_iter().find(|it| record.comment() == format!("{{{}}}", it.1));
        let ask = set.map_or(lesson.ask, |it| it.0);
        assert_eq!(ask.message().is_some(), terms.goal == PuzzleGoal::Tree, "{id}");
        assert_eq!(PuzzleGoal::from_name(ask.goal()), Some(terms.goal), "{id}");
        let lettered = record.markup().labels.iter().map(|label| label.point).collect();
        let exercise = Exercise { lettered, ..Exercise::new(record.line_only(), ask) };
        let found = answers::answers(engine, &exercise).expect(&id);
        assert!(lesson.is_taught_by(&found), "{id}");
        let found: Vec<_> = found.iter().map(|answer| (answer.point, answer.comment())).collect();
        assert_eq!(listed(&record), found, "{id}");
    }
}

#[test]
fn an_attempt_accepts_each_right_move_and_answers_each_wrong_one_in_its_words() {
    let engine = &mut Engine::new(clock);
    for Written { id, record, terms, .. } in exercises() {
        for (point, said) in listed(&record) {
            let mut attempt = Attempt::new(&record, terms.clone());
            // The judge spends all that it is given on the best answer to a failed attack.
            let is_failed_attack = said != "RIGHT" && terms.goal == PuzzleGoal::Win;
            let nodes = if is_failed_attack { NODES / 20 } else { NODES };
            settle(engine, &mut attempt, Action::Play(point), nodes);
            let view = attempt.view();
            let AttemptMessage::Ruling { comment, .. } = &view.message else { panic!("{id}") };
            let verdict = match view.state {
                AttemptState::Open | AttemptState::Solved => "RIGHT",
                AttemptState::Wrong | AttemptState::Declined => "WRONG",
                _ => "unsettled",
            };
            assert_eq!(format!("{verdict} {comment}").trim(), said, "{id} at {point:?}");
        }
    }
}

#[test]
fn each_answer_plays_out_and_the_referee_sees_each_win() {
    let engine = &mut Engine::new(clock);
    for Written { id, record, terms, .. } in exercises() {
        let mut attempt = Attempt::new(&record, terms.clone());
        settle(engine, &mut attempt, Action::Answer, NODES);
        for _ in 0..terms.moves.unwrap_or(1) {
            let point = attempt.view().line.as_ref().expect(&id).points[0];
            settle(engine, &mut attempt, Action::Play(point), NODES);
        }
        assert_eq!(attempt.view().state, AttemptState::Solved, "{id}");
        let winner = attempt.game().outcome().map(|outcome| outcome.name());
        assert_eq!(winner, terms.moves.map(|_| record.turn().name()), "{id}");
    }
}

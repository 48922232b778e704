//! Proves the collection again.

use std::collections::HashSet;
use std::{env, fs};

use wuziqi::board::{Point, Symmetry};
use wuziqi::coach::{Assignment, Fork, Goal, Ruling, Topic, hint};
use wuziqi::engine::board::point_of;
use wuziqi::engine::{Limits, Question, Verdict};
use wuziqi::game::{Game, PuzzleGoal};
use wuziqi::lesson::{Check, check};
use wuziqi::rules::Rule;

use super::{NODES, engine, game, judged, point, run, winner_after};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/www/screens/puzzles");
const BUILT_IN: usize = 360;
const LESSON: usize = 10;

struct Puzzle {
    text: String,
    game: Game,
    theme: String,
    goal: Goal,
    moves: u8,
    difficulty: u32,
    answer: Point,
}

/// Those that are built in, and then the packs.
pub fn lines() -> Vec<String> {
    let packs = fs::read_dir(format!("{FOLDER}/packs")).unwrap().count();
    let packs = (0..packs).map(|number| format!("{FOLDER}/packs/{number}.json"));
    let read = |path| serde_json::from_slice::<Vec<String>>(&fs::read(path).unwrap()).unwrap();
    [format!("{FOLDER}/collection.json")].into_iter().chain(packs).flat_map(read).collect()
}

/// Those that are built in and one in 40 of the others, or with `ALL_PUZZLES` set all of them.
fn puzzles() -> Vec<Puzzle> {
    let (mut random, takes_all) = (fastrand::Rng::with_seed(1), env::var("ALL_PUZZLES").is_ok());
    let mut sample = lines();
    let packed = sample.split_off(BUILT_IN);
    sample.extend(packed.into_iter().filter(|_| takes_all || random.u8(..40) == 0));
    parsed(sample)
}

fn parsed(lines: Vec<String>) -> Vec<Puzzle> {
    let read = |text: String| {
        let [rule, theme, moves, difficulty, answer, list] =
            text.split(' ').collect::<Vec<_>>()[..]
        else {
            panic!("{text} is not a puzzle")
        };
        let defends = theme.starts_with("stop-") || theme.starts_with("block-");
        Puzzle {
            game: game(Rule::from_name(rule).unwrap(), list),
            theme: theme.into(),
            goal: if defends { Goal::Defend } else { Goal::Win },
            moves: moves.parse().unwrap(),
            difficulty: difficulty.parse().unwrap(),
            answer: point(answer),
            text,
        }
    };
    lines.into_iter().map(read).collect()
}

impl Puzzle {
    /// What the page asks of the first move.
    fn assignment(&self, is_lesson: bool) -> Assignment {
        Assignment {
            goal: self.goal,
            within: (self.goal == Goal::Win).then_some(self.moves),
            strict: is_lesson,
            fork: Fork::ALL.into_iter().find(|fork| is_lesson && fork.name() == self.theme),
        }
    }
}

#[test]
fn the_collection_is_large_varied_and_graded() {
    let puzzles = parsed(lines());
    assert!(puzzles.len() >= 6_000);
    assert!(puzzles[LESSON..BUILT_IN].is_sorted_by_key(|puzzle| puzzle.difficulty));
    let kinds: HashSet<_> =
        puzzles.iter().map(|puzzle| (puzzle.game.ruleset().rule(), &puzzle.theme)).collect();
    assert_eq!(
        kinds.len(),
        4 * 10 + 1,
        "ten themes a rule, and traps, but in Omok no double three"
    );
}

#[test]
fn no_two_are_the_same_under_symmetry() {
    let mut seen = HashSet::new();
    for Puzzle { mut game, text, .. } in parsed(lines()) {
        let forms = (0..8).map(|turn| {
            game.transform(if turn == 4 { Symmetry::MIRROR } else { Symmetry::ROTATE });
            game.position().board().cells().to_vec()
        });
        assert!(seen.insert(forms.min()), "{text}");
    }
}

#[test]
fn every_puzzle_is_proven() {
    let mut engine = engine();
    for Puzzle { text, game, theme, goal, moves, answer, .. } in puzzles() {
        // What must be stopped is the opponent's win.
        let mut position = game.position().clone();
        if goal == Goal::Defend {
            position.set_turn(game.turn().other());
        }
        let fours_only = goal == Goal::Defend || theme == "vcf";
        let question = Question { fours_only, max_moves: Some(moves), ..Question::default() };
        let win = engine.solve(&position, question, Limits::nodes(NODES));
        assert_eq!((win.verdict, win.moves), (Verdict::Win, moves), "{text}");
        let winner = winner_after(&Game::from_position(&position), &win.line);
        assert_eq!(winner, Some(position.turn().name()), "{text}");

        let judgement = judged(&mut engine, &game, answer, goal, NODES);
        let expected = if goal == Goal::Win && moves > 1 { Ruling::GoesOn } else { Ruling::Solved };
        assert_eq!((judgement.ruling, judgement.proven), (expected, true), "{text}");
        if goal == Goal::Defend {
            let mut held = game.position().clone();
            held.play(answer).unwrap();
            let reply = engine.solve(&held, Question::ANY_WIN, Limits::nodes(NODES));
            assert_eq!(reply.verdict, Verdict::NoForcingWin, "{text}");
        }
        if expected == Ruling::GoesOn {
            assert_eq!(judgement.moves, Some(moves - 1), "{text}: the defence must be the longest");
        }
    }
}

#[test]
fn following_the_hints_solves_a_puzzle() {
    let mut engine = engine();
    let sample = puzzles().into_iter().enumerate().filter(|(index, puzzle)| {
        *index < LESSON || index % 12 == 0 || puzzle.goal == Goal::Defend
    });
    for (index, puzzle) in sample {
        let mut ask = puzzle.assignment(index < LESSON);
        let Puzzle { text, mut game, goal, .. } = puzzle;
        loop {
            let position = game.position().clone();
            let seek = async move |advisor: &_| hint(advisor, &position, Some(ask)).await;
            let hint = run(&mut engine, NODES, seek).unwrap();
            let is_about_the_goal = match hint.topic.unwrap() {
                Topic::Win { .. } | Topic::Answer { .. } => true,
                topic => goal == Goal::Defend && topic == Topic::Danger,
            };
            assert!(is_about_the_goal, "{text}: {hint:?}");
            let point = hint.line[0];
            let judgement = judged(&mut engine, &game, point, ask, NODES);
            if judgement.ruling == Ruling::Solved {
                break;
            }
            let verdict = (judgement.ruling, judgement.detour);
            assert_eq!(verdict, (Ruling::GoesOn, false), "{text}, after {}", game.move_list());
            game.play(point).unwrap();
            game.play(judgement.line[0]).unwrap();
            ask = Assignment { within: judgement.moves, fork: None, ..ask };
        }
    }
}

#[test]
fn the_first_step_asks_again_for_a_five_that_was_passed_over() {
    let step = &puzzles()[0];
    let judgement = judged(&mut engine(), &step.game, point("h8"), step.assignment(true), NODES);
    assert_eq!((judgement.ruling, judgement.missed_five), (Ruling::Slower, true));
}

#[test]
fn a_lesson_accepts_no_move_that_misses_its_length() {
    let mut engine = engine();
    for step in puzzles().iter().take(LESSON).filter(|step| step.goal == Goal::Win) {
        let nearby = engine.board(step.game.position()).nearby_cells().map(point_of);
        let accepted: Vec<_> = nearby
            .filter(|&point| {
                let judgement =
                    judged(&mut engine, &step.game, point, step.assignment(true), NODES / 30);
                let goes_on = judgement.ruling == Ruling::GoesOn;
                assert!(!goes_on || judgement.moves == Some(step.moves - 1), "{}", step.text);
                goes_on || judgement.ruling == Ruling::Solved
            })
            .collect();
        assert!(accepted.contains(&step.answer), "{}", step.text);
    }
}

#[test]
fn any_puzzle_may_be_set_as_homework() {
    let mut engine = engine();
    for Puzzle { text, game, goal, .. } in puzzles() {
        let goal = Some(if goal == Goal::Win { PuzzleGoal::Win } else { PuzzleGoal::Defend });
        let found = run(&mut engine, Check::NODES, async move |it| check(it, &game, goal).await);
        assert_eq!(found.flaw, None, "{text}");
    }
}

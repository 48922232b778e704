//! Every task is checked when it is made.

use fastrand::Rng;
use wuziqi::board::Point;
use wuziqi::coach::{Goal, Ruling};
use wuziqi::engine::Engine;
use wuziqi::game::{Game, Notes, PuzzleGoal};
use wuziqi::lesson::{Check, Flaw, check};
use wuziqi::rules::Rule;

use super::{NODES, engine, game, judged, point, run, winner_after};

const GAME: &str = "h8 h9 i8 i9 j8 g8 j9 g9 j10 f9 e9 c3 j11 j12 j7";

fn after(moves: usize) -> Game {
    let mut game = game(Rule::Freestyle, GAME);
    game.seek(moves);
    game
}

fn checked(engine: &mut Engine, game: &Game, goal: Option<PuzzleGoal>, nodes: u64) -> Check {
    let game = game.clone();
    run(engine, nodes, async move |advisor| check(advisor, &game, goal).await)
}

#[test]
fn a_task_that_does_not_fit_its_position_names_its_flaw() {
    use PuzzleGoal::*;
    let engine = &mut engine();
    for (moves, goal, flaw) in [
        (13, Defend, Flaw::Lost),
        (13, Improve, Flaw::Lost),
        (2, Defend, Flaw::NoThreat),
        (2, Win, Flaw::NoWin),
        (15, Win, Flaw::GameOver),
    ] {
        let check = checked(engine, &after(moves), Some(goal), NODES);
        assert_eq!((check.flaw, check.line), (Some(flaw), vec![]), "{goal:?} after {moves}");
    }
    let ended = game(Rule::Freestyle, "h8 h9");
    assert_eq!(checked(engine, &ended, Some(Tree), NODES).flaw, Some(Flaw::NoAnswer));
}

#[test]
fn the_next_move_of_a_game_is_not_taken_for_the_answer() {
    let engine = &mut engine();
    // White's c3 lets Black make five.
    let mut game = game(Rule::Freestyle, "h8 g8 i8 a1 j8 a3 k8 c3 l8");
    game.set_property(game.node(), Notes::COMMENT, "RIGHT, which says nothing for c3");
    game.seek(7);
    let usual = checked(engine, &game, None, NODES);
    assert_eq!((usual.goal, usual.line[0], usual.flaw), (PuzzleGoal::Defend, point("l8"), None));
    let tree = Some(PuzzleGoal::Tree);
    assert_eq!(checked(engine, &game, tree, NODES).flaw, Some(Flaw::Mistake));

    let blunder = game.ahead().next().unwrap();
    game.set_property(blunder, Notes::COMMENT, "RIGHT, says the author");
    let marked = checked(engine, &game, None, NODES);
    assert_eq!((marked.goal, marked.line[0], marked.flaw), (PuzzleGoal::Tree, point("c3"), None));
}

#[test]
fn a_puzzle_that_passes_accepts_its_answer_and_no_idle_move() {
    let (mut rng, engine) = (Rng::with_seed(23), &mut engine());
    let (mut wins, mut defences) = (0, 0);
    for _ in 0..60 {
        let mut game = game([Rule::Freestyle, Rule::Renju][rng.usize(..2)], "h8");
        for _ in 0..rng.usize(4..18) {
            _ = game.play(Point::new(rng.u8(5..11), rng.u8(5..11)));
        }
        let win = checked(engine, &game, Some(PuzzleGoal::Win), NODES / 4);
        if win.flaw.is_none() {
            wins += 1;
            assert_eq!(winner_after(&game, &win.line), Some(game.turn().name()));
        }
        let defence = checked(engine, &game, Some(PuzzleGoal::Defend), NODES / 4);
        if defence.flaw.is_none() {
            defences += 1;
            let mut ruling = |point| judged(engine, &game, point, Goal::Defend, NODES).ruling;
            let accepted = ruling(defence.line[0]);
            assert!(matches!(accepted, Ruling::Solved | Ruling::GoesOn), "{}", game.move_list());
            assert_eq!(ruling(point("a1")), Ruling::Loses, "{}", game.move_list());
        }
    }
    assert!(wins >= 5 && defences >= 5, "{wins} wins and {defences} defences");
}

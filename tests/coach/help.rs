use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::coach::{Assignment, Clue, Goal, Hint, Risk, RowKind, Topic, hint, risk, rows};
use wuziqi::rules::Rule::{self, Freestyle, Renju, Standard};

use super::{NODES, engine, game, names, point, run};

fn threats(rule: Rule, list: &str) -> Vec<String> {
    let game = game(rule, list);
    let rows = rows(&engine().board(game.position()), game.position());
    let describe = |row: &wuziqi::coach::Row| {
        let (stones, points) = (names(&row.stones), names(&row.points));
        format!("{} {:?}: {stones} > {points}", row.owner.name(), row.kind)
    };
    rows.iter().map(describe).collect()
}

fn hinted(list: &str) -> Hint {
    hinted_towards(list, None)
}

fn hinted_towards(list: &str, assignment: Option<Assignment>) -> Hint {
    let position = game(Freestyle, list).position().clone();
    run(&mut engine(), NODES, async move |advisor| hint(advisor, &position, assignment).await)
        .unwrap()
}

fn row(hint: &Hint) -> String {
    let Some(Clue::Row { owner, stones }) = &hint.clue else { panic!("{hint:?} names no row") };
    format!("{} {}", owner.name(), names(stones))
}

fn risk_of(list: &str, name: &str, within: Option<u8>, nodes: u64) -> Option<Risk> {
    let (position, point) = (game(Freestyle, list).position().clone(), point(name));
    run(&mut engine(), nodes, async move |advisor| risk(advisor, &position, point, within).await)
}

fn ignored(list: &str, name: &str) -> Option<RowKind> {
    Some(risk_of(list, name, None, NODES)?.ignored?.kind)
}

#[wasm_bindgen_test(unsupported = test)]
fn each_row_is_named_once() {
    let cases = [
        ("h8 a1 i8 a15 j8", "black OpenThree: h8 i8 j8 > g8 k8"),
        ("h8 a1 i8 a15 k8", "black OpenThree: h8 i8 k8 > j8"),
        ("h8 g8 i8 a15 j8 o1 k8", "black Four: h8 i8 j8 k8 > l8"),
        ("h8 a1 i8 a15 j8 o1 l8", "black Four: h8 i8 j8 l8 > k8"),
        ("h8 a1 i8 a15 j8 o1 k8", "black OpenFour: h8 i8 j8 k8 > g8 l8"),
    ];
    for (list, row) in cases {
        assert_eq!(threats(Freestyle, list), [row], "{list}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn rows_that_cannot_win_are_no_threat() {
    assert_eq!(threats(Freestyle, "h8 g8 i8 a1 j8"), [""; 0]);
    let overline = "h8 g8 i8 a15 j8 o1 k8 o15 m8";
    assert_eq!(threats(Freestyle, overline).len(), 1);
    assert_eq!(threats(Standard, overline), [""; 0]);
    // The gap at j8 would make two fours.
    let false_three = "h8 j4 i8 a15 j5 o1 j6 o15 j7 a1 k8";
    assert_eq!(threats(Freestyle, false_three).len(), 1);
    assert_eq!(threats(Renju, false_three), [""; 0]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_hint_gives_the_topic_the_row_and_the_move() {
    let win = hinted("h8 a1 h9 a15 h10 o1");
    assert_eq!(
        (win.topic.unwrap(), row(&win)),
        (Topic::Win { moves: 2 }, "black h10 h9 h8".into())
    );

    let four = hinted("g8 h8 a1 i8 a15 j8 o1 k8");
    assert_eq!(
        (four.topic.unwrap(), row(&four)),
        (Topic::Answer { row: RowKind::Four }, "white h8 i8 j8 k8".into())
    );
    assert_eq!(names(&four.line), "l8");

    let three = hinted("h8 c3 i9 d4 h10 e5");
    assert_eq!(row(&three), "white c3 d4 e5");

    let danger = hinted("g8 h8 l4 i8 a15 j8 o15 k9 a1 k10");
    assert_eq!(danger.topic.unwrap(), Topic::Danger);
    assert_eq!(hinted("h8").topic.unwrap(), Topic::Build);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_hint_admits_that_an_open_four_cannot_be_stopped() {
    let hint = hinted("a1 h8 a15 i8 o1 j8 o15 k8");
    assert_eq!((hint.topic.unwrap(), hint.lost), (Topic::Answer { row: RowKind::OpenFour }, true));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_hint_on_an_empty_board_is_the_centre() {
    let Hint { topic, clue, line, .. } = hinted("");
    assert_eq!((topic.unwrap(), clue, names(&line)), (Topic::Start, None, "h8".into()));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_quiet_hint_points_at_a_stone_and_not_across_the_board() {
    assert_eq!(hinted("h8").clue, Some(Clue::Near { stone: point("h8") }));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_puzzles_hint_speaks_of_its_win_or_says_that_there_is_none() {
    // With no win to lead to, a game's hint would warn of White's attack here.
    let hint = hinted_towards("g8 h8 l4 i8 a15 j8 o15 k9 a1 k10", Some(Goal::Win.into()));
    assert_eq!((hint.topic.unwrap(), hint.line), (Topic::Astray, vec![]));
    let hint = hinted_towards("h8 c3 i8 d3 j8 e3", Some(Goal::Win.into()));
    assert_eq!(hint.topic.unwrap(), Topic::Win { moves: 2 });
}

#[wasm_bindgen_test(unsupported = test)]
fn an_ignored_row_is_warned_of_even_in_a_lost_game() {
    let four = "h8 g8 i8 a1 j8 a15 k8";
    assert_eq!(ignored(four, "c3"), Some(RowKind::Four));
    assert!(risk_of(four, "l8", None, NODES).is_none());
    assert_eq!(ignored("a1 h8 a15 i8 o1 j8 o15 k8", "b2"), Some(RowKind::OpenFour));
    assert!(risk_of("a1 h8 a15 i8 o1 j8 o15 k8", "g8", None, NODES).is_none());
}

#[wasm_bindgen_test(unsupported = test)]
fn an_ignored_three_is_warned_of_whatever_the_solver_finds() {
    let three = "h8 c3 d4 d3 m13 e3";
    assert_eq!(risk_of(three, "a15", None, NODES).unwrap().moves, Some(2));
    for (within, nodes) in [(Some(1), NODES), (None, 0)] {
        let row = risk_of(three, "a15", within, nodes).unwrap().ignored.unwrap();
        assert_eq!((row.kind, names(&row.stones)), (RowKind::OpenThree, "c3 d3 e3".into()));
    }
    assert!(risk_of(three, "f3", None, NODES).is_none());
    assert_eq!(ignored("h8 c3 i8 d3 j8 e3", "k8"), None, "a four comes before a three");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_loss_to_a_fork_is_warned_of_only_if_it_is_near_enough() {
    let fork = "j6 i8 i6 h6 h7 g8 g5 h8 f8 j5 k7 i5 f7 f6 g7 e7 k6 k5 l5 j7 j8 l6 j4 e8 e9 d10 f9 f10 e11 d9 d11 f11";
    let Risk { ignored, moves, .. } = risk_of(fork, "o1", None, NODES).unwrap();
    assert_eq!((ignored, moves), (None, Some(3)));
    assert!(risk_of(fork, "o1", Some(2), NODES).is_none());
}

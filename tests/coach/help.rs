use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::coach::{Hint, RowKind, Topic, hint, risk, rows};
use wuziqi::rules::Rule::{self, Freestyle, Renju, Standard};

use super::{NODES, engine, game, names, point, run};

fn threats(rule: Rule, list: &str) -> Vec<String> {
    let game = game(rule, list);
    let rows = rows(&engine().board(game.position()), game.position());
    let describe = |row: &wuziqi::coach::Row| {
        let (stones, points) = (names(&row.stones), names(&row.points));
        format!("{} {}: {stones} > {points}", row.owner.name(), row.kind.name())
    };
    rows.iter().map(describe).collect()
}

fn hinted(list: &str) -> Hint {
    let position = game(Freestyle, list).position().clone();
    run(&mut engine(), NODES, async move |advisor| hint(advisor, &position).await).unwrap()
}

fn risked(list: &str, name: &str, within: Option<u8>) -> Option<u8> {
    let (position, point) = (game(Freestyle, list).position().clone(), point(name));
    let win = run(&mut engine(), NODES, async move |advisor| {
        risk(advisor, &position, point, within).await
    });
    win.map(|win| win.moves)
}

#[wasm_bindgen_test(unsupported = test)]
fn each_row_is_named_once() {
    let cases = [
        ("h8 a1 i8 a15 j8", "black open-three: h8 i8 j8 > g8 k8"),
        ("h8 a1 i8 a15 k8", "black open-three: h8 i8 k8 > j8"),
        ("h8 g8 i8 a15 j8 o1 k8", "black four: h8 i8 j8 k8 > l8"),
        ("h8 a1 i8 a15 j8 o1 l8", "black four: h8 i8 j8 l8 > k8"),
        ("h8 a1 i8 a15 j8 o1 k8", "black open-four: h8 i8 j8 k8 > g8 l8"),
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
fn a_hint_gives_the_topic_the_line_and_the_move() {
    let win = hinted("h8 a1 h9 a15 h10 o1");
    assert_eq!((win.topic, names(&win.along)), (Topic::Win(2), "h15 h1".into()));

    let four = hinted("g8 h8 a1 i8 a15 j8 o1 k8");
    assert_eq!((four.topic, names(&four.along)), (Topic::Answer(RowKind::Four), "a8 o8".into()));
    assert_eq!(names(&four.line), "l8");

    let three = hinted("h8 c3 i9 d4 h10 e5");
    assert_eq!(names(&three.along), "a1 o15");

    let danger = hinted("g8 h8 l4 i8 a15 j8 o15 k9 a1 k10");
    assert_eq!(danger.topic, Topic::Danger);
    assert_eq!(hinted("h8").topic, Topic::Build);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_hint_admits_that_an_open_four_cannot_be_stopped() {
    let hint = hinted("a1 h8 a15 i8 o1 j8 o15 k8");
    assert_eq!((hint.topic, hint.lost), (Topic::Answer(RowKind::OpenFour), true));
}

#[wasm_bindgen_test(unsupported = test)]
fn only_an_avoidable_loss_is_warned_of() {
    let three = "h8 c3 d4 d3 m13 e3";
    assert_eq!(risked(three, "a15", None), Some(2));
    assert_eq!(risked(three, "a15", Some(1)), None);
    assert_eq!(risked(three, "f3", None), None);
    assert_eq!(risked("a1 h8 a15 i8 o1 j8 o15 k8", "b2", None), None);
}

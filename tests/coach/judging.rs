use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::coach::{Assignment, Fork, Goal, Judgement, Ruling};
use wuziqi::rules::Rule::{Freestyle, Renju};

use super::{NODES, engine, game, judged, names, point, winner_after};

const OUR_THREE: &str = "h8 a1 i8 a15 j8 o1";

fn tried(list: &str, name: &str, goal: impl Into<Assignment>) -> Judgement {
    judged(&mut engine(), &game(Freestyle, list), point(name), goal, NODES)
}

#[wasm_bindgen_test(unsupported = test)]
fn any_winning_move_is_accepted() {
    for name in ["g8", "k8"] {
        let Judgement { ruling, proven, moves, .. } = tried(OUR_THREE, name, Goal::Win);
        assert_eq!((ruling, proven, moves), (Ruling::GoesOn, true, Some(1)));
    }
    // A needless four first, and a move that does nothing when two threes are already there.
    let spare_four = "h8 c2 i8 a15 j8 o1 c3 o15 c4 m1 c5 a12";
    assert_eq!(tried(spare_four, "c6", Goal::Win).ruling, Ruling::GoesOn);
    let two_threes = "h8 a1 i8 a15 j8 o1 c4 o15 c5 m1 c6 a12";
    assert_eq!(tried(two_threes, "m13", Goal::Win).ruling, Ruling::GoesOn);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_spare_four_does_not_refute_a_quiet_win() {
    let list = "h8 a1 i8 a2 j8 a3 d4 o15 d5 m1 d6 o12";
    assert_eq!(tried(list, "m13", Goal::Win).ruling, Ruling::GoesOn);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_defender_spends_its_fours_before_it_gives_in() {
    let judgement = tried("h8 a1 i8 a2 j9 a3 j10 o15", "j8", Goal::Win);
    assert_eq!((judgement.ruling, judgement.moves), (Ruling::GoesOn, Some(3)));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_wrong_move_is_refuted() {
    let blocked = tried("h8 g8 i8 g9 j8 i9 k8 i7", "a1", Goal::Win);
    assert_eq!((blocked.ruling, names(&blocked.line)), (Ruling::Escapes, "l8".into()));

    let list = "h8 c3 i8 d3 j8 e3";
    let overtaken = tried(list, "o15", Goal::Win);
    assert_eq!((overtaken.ruling, overtaken.moves), (Ruling::Loses, Some(2)));
    assert_eq!(
        winner_after(&game(Freestyle, &format!("{list} o15")), &overtaken.line),
        Some("white")
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_winning_move_is_never_called_wrong_for_want_of_time() {
    let game = game(Freestyle, "j8 i6 f9 i9 i8 g8 g10 j7 k8 l8 k9 k7 i7 h6");
    let mut engine = engine();
    let mut ruling = |nodes| judged(&mut engine, &game, point("h11"), Goal::Win, nodes).ruling;
    let rulings = [0, 3, 10, 30, 100, 300, 1000, NODES].map(&mut ruling);
    assert!(
        rulings.iter().all(|ruling| matches!(ruling, Ruling::Unknown | Ruling::GoesOn)),
        "{rulings:?}"
    );
    assert_eq!((rulings[0], rulings[7]), (Ruling::Unknown, Ruling::GoesOn));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_defence_must_do_more_than_delay() {
    let list = "a1 h8 a2 i8 a3 j8";
    assert_eq!(tried(list, "g8", Goal::Defend).ruling, Ruling::Solved);
    assert_eq!(tried(list, "f8", Goal::Defend).ruling, Ruling::Loses);
    let delay = tried(list, "a4", Goal::Defend);
    assert_eq!((delay.ruling, names(&delay.line)), (Ruling::GoesOn, "a5".into()));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_forbidden_block_is_pointed_out() {
    // h8 would give Black two open threes.
    let game = game(Renju, "f8 i9 g8 j10 h7 k11 h6 a1 m13");
    let judgement = judged(&mut engine(), &game, point("l12"), Goal::Win, NODES);
    assert_eq!((judgement.ruling, judgement.trap.unwrap().point), (Ruling::GoesOn, point("h8")));
}

#[wasm_bindgen_test(unsupported = test)]
fn an_improvement_is_compared_with_the_best_move() {
    assert_eq!(tried(OUR_THREE, "g8", Goal::Improve).ruling, Ruling::Solved);
    assert_eq!(tried(OUR_THREE, "k8", Goal::Improve).ruling, Ruling::Solved);
    assert_eq!(tried("h8 c3 d4 d3 m13 e3", "a15", Goal::Improve).ruling, Ruling::Loses);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_slower_win_is_turned_down_in_a_lesson_and_noted_elsewhere() {
    let spare_four = "h8 c2 i8 a15 j8 o1 c3 o15 c4 m1 c5 a12";
    let puzzle = Assignment { within: Some(2), ..Goal::Win.into() };
    let Judgement { ruling, detour, .. } = tried(spare_four, "c6", puzzle);
    assert_eq!((ruling, detour), (Ruling::GoesOn, true));
    assert!(!tried(spare_four, "g8", puzzle).detour);
    let Judgement { ruling, proven, .. } =
        tried(spare_four, "c6", Assignment { strict: true, ..puzzle });
    assert_eq!((ruling, proven), (Ruling::Slower, true));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_lesson_takes_only_the_fork_that_it_teaches() {
    let list = "h8 g8 i8 a15 j8 o1 k9 o15 k10 a1";
    let teaching = |fork| Assignment { goal: Goal::Win, within: Some(3), strict: true, fork };
    assert_eq!(tried(list, "k8", teaching(Some(Fork::FourThree))).ruling, Ruling::GoesOn);
    assert_eq!(tried(list, "k8", teaching(Some(Fork::DoubleThree))).ruling, Ruling::OtherIdea);
}

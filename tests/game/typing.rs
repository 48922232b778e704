use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::record::moves;
use wuziqi::record::typed::{Typed, parse};
use wuziqi::rules::{Rule, Ruleset};

use crate::support::{game, point, square};

#[wasm_bindgen_test(unsupported = test)]
fn the_move_box_reads_any_case_spacing_and_width() {
    let c14 = Typed::Point(point("c14"));
    let cases: [(&[&str], Typed); 7] = [
        (
            &["c14", " C 14 ", "Ｃ１４", "2 3", "2,3", " 2 , 3 ", "２，３", "2、3", "２\u{3000}３"],
            c14,
        ),
        (&["r", " R", "ｒ"], Typed::Undo),
        (&["q", "Ｑ"], Typed::Quit),
        (&["Pass"], Typed::Pass),
        (&["", " \u{3000}"], Typed::Empty),
        (
            &["p1", "r5", "a0", "a16", "0 1", "1 16", "-1 3", "3,-1", "a99999999999"],
            Typed::OffBoard,
        ),
        (&["h", "8", "88", "8h", "hh8", "h8x", "1.5 2", "1,2,3", "8-8", "五"], Typed::Unreadable),
    ];
    for (texts, expected) in cases {
        for text in texts {
            assert_eq!(parse(text, Ruleset::default().size()), expected, "{text}");
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_move_list_may_be_run_together_or_numbered() {
    for list in
        ["h8i9j10", "H8, I9, J10", "1. h8 i9\n2. j10", "1 h8 2 i9 3 j10", "１．Ｈ８；i9-j10。"]
    {
        assert_eq!(game(Rule::Freestyle, list).move_list(), "h8 i9 j10", "{list}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_move_list_names_its_first_bad_move() {
    let foul = "g8 a1 i8 c1 h7 e1 h9 g1 h8";
    for (list, number, text, reason) in [
        ("h8 i9 H8 zz", 3, "h8", Some("occupied")),
        ("h8 p1", 2, "p1", Some("off-board")),
        ("h8 oops i9", 2, "oops", None),
        ("8,8", 1, "8", None),
        ("pass pass h8", 3, "h8", Some("game-over")),
        (foul, 9, "h8", Some("forbidden")),
    ] {
        let bad = moves::play(square(15, 5, Rule::Renju), list, false).unwrap_err();
        assert_eq!(
            (bad.number, &*bad.text, bad.reason.map(|why| why.code())),
            (number, text, reason)
        );
    }
    let lost = moves::play(square(15, 5, Rule::Renju), foul, true).unwrap();
    assert_eq!(lost.outcome().unwrap().name(), "white");
}

//! The mistakes that simple versions of this game make, and what sets each rule apart.

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::game::Illegal;
use wuziqi::rules::Rule::{self, Caro, Freestyle, Renju, Standard};
use wuziqi::rules::{Outcome, Ruleset};

use crate::support::{game, point, square};
use crate::table::Table;

fn result(rule: Rule, list: &str) -> Option<String> {
    Table::after(square(15, 5, rule), list).result()
}

/// Black plays the first list and White the second, in turn.
fn turns(black: &str, white: &str) -> String {
    let mut white = white.split(' ');
    black
        .split(' ')
        .flat_map(|name| [name, white.next().unwrap_or("")])
        .collect::<Vec<_>>()
        .join(" ")
}

const SCATTERED: &str = "a1 c1 e1 g1 i1 k1";

#[wasm_bindgen_test(unsupported = test)]
fn a_line_does_not_wrap_round_an_edge() {
    // Each is evenly spaced in the cell buffer, by 1, 16 and 14.
    for black in ["m8 n8 o8 a7 b7", "m10 n9 o8 a6 b5", "c10 b9 a8 o8 n7", "h3 h2 h1 i15 i14"] {
        assert_eq!(result(Freestyle, &turns(black, "a13 c13 e13 g13")), None, "{black}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn each_direction_wins_for_the_side_that_made_it_wherever_it_is_completed() {
    for row in
        ["k15 l15 m15 n15 o15", "o9 o8 o7 o6 o5", "a15 b14 c13 d12 e11", "k11 l12 m13 n14 o15"]
    {
        let names: Vec<_> = row.split(' ').collect();
        let line: Vec<_> =
            names.iter().map(|name| point(name)).map(|p| (p.x.into(), p.y.into())).collect();
        for last in 0..5 {
            let mut order = names.clone();
            order.rotate_left(last);
            let order = order.join(" ");
            let lists = [turns(&order, "a1 c1 e1 g1"), turns("a1 c1 e1 g1 i1", &order)];
            for (list, winner) in lists.iter().zip(["black", "white"]) {
                for rule in Rule::ALL {
                    let status = Table::after(square(15, 5, rule), list).status();
                    assert_eq!(
                        (status.result.as_deref(), &status.line),
                        (Some(winner), &line),
                        "{list}"
                    );
                }
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_win_on_the_last_free_point_is_no_draw() {
    let ruleset = square(3, 3, Freestyle);
    assert_eq!(Table::after(ruleset, "a3 b3 c3 a2 b2 c2 b1 a1 c1").result().unwrap(), "black");
    let mut drawn = Table::after(ruleset, "a3 b3 c3 b2 a2 c2 b1 a1 c1");
    assert_eq!(drawn.result().unwrap(), "draw");
    assert_eq!(drawn.click(0, 0), "game-over");
    assert!(drawn.0.undo());
    assert_eq!(drawn.result(), None);
}

#[wasm_bindgen_test(unsupported = test)]
fn undo_and_redo_on_an_empty_board_do_nothing() {
    let mut table = Table::after(Ruleset::default(), "h8 i9");
    table.0.reset();
    assert!(!table.0.undo() && !table.0.redo());
    assert_eq!(table.status(), Table::new(Ruleset::default()).status());
    assert_eq!(table.cells(), [0; 225]);
}

#[wasm_bindgen_test(unsupported = test)]
fn six_in_a_row_depends_on_the_rule() {
    let six = "c8 d8 e8 g8 h8 f8";
    let by_black = turns(six, "a1 c1 e1 g1 i1");
    assert_eq!(result(Freestyle, &by_black).unwrap(), "black");
    assert_eq!((result(Standard, &by_black), result(Caro, &by_black)), (None, None));
    assert_eq!(result(Renju, &turns(SCATTERED, six)).unwrap(), "white");
    let mut renju = Table::after(square(15, 5, Renju), &turns("c8 d8 e8 g8 h8", "a1 c1 e1 g1 i1"));
    assert_eq!(renju.forbidden(), [(5, 7, "overline".into())]);
    assert_eq!(renju.click(5, 7), "forbidden");
}

#[wasm_bindgen_test(unsupported = test)]
fn caro_is_blocked_by_two_stones_but_not_by_the_edge() {
    assert_eq!(result(Caro, &turns("d8 e8 f8 g8 h8", "c8 i8 a1 c1")), None);
    assert_eq!(result(Caro, &turns("a8 b8 c8 d8 e8", "f8 i8 a1 c1")).unwrap(), "black");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_foul_comes_with_its_lines() {
    let game = game(Renju, &turns("g8 i8 h7 h9", "a1 c1 e1 g1"));
    let Err(Illegal::Forbidden(foul)) = game.check(point("h8")) else { panic!("h8 is a foul") };
    assert_eq!(foul.kind.name(), "double-three");
    assert_eq!(foul.lines, [["g8", "h8", "i8"].map(point), ["h9", "h8", "h7"].map(point)]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_three_whose_extension_makes_five_is_none_and_five_outranks_a_foul() {
    let black = "g8 j8 h7 h6 i9 i10 i11 i12";
    assert_eq!(game(Renju, &turns(black, "i13 a1 c1 e1 g1 i1 k1 m1")).check(point("h8")), Ok(()));
    let five_and_threes = turns("d8 e8 f8 g8 h9 h10 i9 j10 h8", "a1 c1 e1 g1 i1 k1 m1 o1");
    assert_eq!(result(Renju, &five_and_threes).unwrap(), "black");
}

#[wasm_bindgen_test(unsupported = test)]
fn only_renju_passes_and_two_in_a_row_draw() {
    assert_eq!(game(Freestyle, "h8").pass(), Err(Illegal::NotAllowed));
    for early in ["", "h8", "h8 h9", "h8 pass"] {
        assert_eq!(game(Renju, early).pass(), Err(Illegal::NotAllowed), "{early}");
    }
    assert!(game(Renju, "h8 h9 i9").can_pass());
    // A record may pass earlier all the same.
    let mut game = game(Renju, "h8 pass i9 pass");
    assert_eq!(game.outcome(), None);
    assert_eq!(game.pass(), Ok(()));
    assert_eq!(game.outcome(), Some(&Outcome::Draw));
    assert_eq!(game.pass(), Err(Illegal::GameOver));
    assert!(game.undo() && game.can_pass());
}

#[wasm_bindgen_test(unsupported = test)]
fn omok_forbids_both_sides_a_double_three_and_nothing_else() {
    use Rule::Omok;
    const FAR: &str = "a1 c1 e1 g1 i1 k1 m1 o1";
    let broken_threes = "e8 g8 h9 h11";
    let mut black = game(Omok, &turns(broken_threes, "a1 c1 e1 g1"));
    let mut white = game(Omok, &turns("a1 c1 e1 g1 o1", broken_threes));
    for game in [&mut black, &mut white] {
        assert!(matches!(game.play(point("h8")), Err(Illegal::Forbidden(_))));
        // Not even a record can lose by it.
        assert!(game.push(wuziqi::game::Step::Play(game.turn(), point("h8"))).is_err());
        assert_eq!((game.outcome(), game.forbidden().len(), game.can_pass()), (None, 1, false));
    }
    let (double_four, overline) =
        ("e8 f8 g8 h9 h10 h11 a15 c15 h8", "d8 e8 f8 g8 i8 a15 c15 e15 h8");
    for stones in [double_four, overline] {
        assert_eq!(result(Omok, &turns(stones, FAR)), None);
    }
    assert_eq!(result(Omok, &turns("d8 e8 f8 g8 h9 h10 i9 j10 h8", FAR)).unwrap(), "black");
}

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::Stone;
use wuziqi::game::{Game, NodeId, Seat};
use wuziqi::record::summary::Summary;
use wuziqi::rules::Rule::Freestyle;
use wuziqi::rules::{Position, Ruleset};

use crate::support::{game, play, point};

pub fn main_line(game: &Game) -> String {
    let names = game.tree().main_line().skip(1).map(|id| game.tree().step(id).name(game.size()));
    names.collect::<Vec<_>>().join(" ")
}

#[wasm_bindgen_test(unsupported = test)]
fn a_different_move_after_undo_becomes_the_main_line_and_the_old_one_is_kept() {
    let mut game = game(Freestyle, "h8 i9 j10");
    game.seek(1);
    play(&mut game, "a1");
    assert!(!game.can_redo());
    assert_eq!(main_line(&game), "h8 a1");
    game.undo();
    play(&mut game, "i9");
    assert!(game.redo());
    assert_eq!((game.move_list(), game.tree().preorder().count()), ("h8 i9 j10".into(), 5));
}

#[wasm_bindgen_test(unsupported = test)]
fn redo_retraces_a_side_variation() {
    let mut game = game(Freestyle, "h8 i9");
    game.keep_main_line = true;
    game.undo();
    play(&mut game, "a1 a2");
    game.seek(0);
    game.seek(99);
    assert_eq!((game.move_list(), main_line(&game)), ("h8 a1 a2".into(), "h8 i9".into()));
}

#[wasm_bindgen_test(unsupported = test)]
fn undo_returns_to_a_seats_own_turn() {
    let mut game = game(Freestyle, "h8 i9 j10 k11");
    assert!(game.undo_to(Seat::First));
    assert_eq!(game.move_list(), "h8 i9");
    assert!(game.undo_to(Seat::Second));
    assert_eq!(game.move_list(), "h8");
    assert!(!game.undo_to(Seat::Second), "the opponent's first move is not ours to take back");
    assert!(game.redo_to(Seat::Second));
    assert_eq!(game.move_list(), "h8 i9 j10");
}

#[wasm_bindgen_test(unsupported = test)]
fn set_up_stones_have_no_number_and_outlast_undo_and_reset() {
    let mut position = Position::new(Ruleset::default());
    position.set(point("a15"), Some(Stone::White));
    position.set_turn(Stone::White);
    let mut game = Game::from_position(&position);
    play(&mut game, "b15 c15");
    assert_eq!(game.move_numbers()[..4], [0, 1, 2, 0]);
    assert_eq!(game.position().board().cells()[..4], [2, 2, 1, 0]);
    game.reset();
    assert!(!game.undo());
    assert_eq!(game.position(), &position);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_set_up_five_has_already_won() {
    let won = game(Freestyle, "a1 h8 a2 h9 a3 h10 a4 h11 a5");
    assert_eq!(Game::from_position(won.position()).outcome(), won.outcome());
}

#[wasm_bindgen_test(unsupported = test)]
fn a_stated_result_goes_when_another_line_becomes_the_game() {
    let mut game = game(Freestyle, "a1 b1 a2 b2 a3 b3 a4 b4 a5");
    game.set_property(NodeId::ROOT, "RE", "B+");
    game.undo();
    play(&mut game, "a5");
    assert_eq!(game.tree().notes(NodeId::ROOT).get("RE"), Some("B+"));
    game.undo();
    play(&mut game, "k9 b5");
    assert_eq!(Summary::of(&game).result, Some("white"));
}

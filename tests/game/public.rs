//! The crate's root, as a program outside it sees it.

use std::error::Error;

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::{
    Engine, EngineError, Format, Game, Level, Limits, Loss, Opening, Point, ReadOptions, Record,
    Rule, Ruleset, Stone, Variation,
};

fn read(text: &str) -> Game {
    Record::read(text, &ReadOptions::default()).unwrap().remove(0).game
}

#[wasm_bindgen_test(unsupported = test)]
fn a_game_can_go_to_another_thread_and_errors_name_their_cause() {
    fn message(error: impl Error + Send + Sync + 'static) -> String {
        error.to_string()
    }
    fn is_shared(_: &(impl Send + Sync)) {}
    let mut game = read("h8");
    is_shared(&game);
    assert_eq!(message(game.point("z9").unwrap_err()), "\"z9\" is off the board");
    assert_eq!(message(game.point("r").unwrap_err()), "\"r\" is not a point, such as h8");
    assert_eq!(
        message(game.play(Point::new(7, 7)).unwrap_err()),
        "the move is on an occupied point"
    );
    assert_eq!(game.stone(Point::new(99, 99)), None);
    assert_eq!(Record::read("", &ReadOptions::default()).unwrap_err().code(), "empty-record");
    let klingon = ReadOptions { encoding: Some("klingon".into()), ..ReadOptions::default() };
    assert!(message(Record::read("h8", &klingon).unwrap_err()).contains("klingon"));
    let small = Ruleset::new(7, 7, 5, Rule::Renju).unwrap();
    assert!(Game::with_opening(small, Opening::Rif).is_none());
}

#[wasm_bindgen_test(unsupported = test)]
fn nodes_without_a_step_belong_to_the_step_before() {
    let mut game = read(
        "(;SZ[15]C[Root];AB[aa]C[Set-up];B[hh];C[Centre](;W[hg])(;C[Aside](;W[ig]C[Two])(;W[ii])))",
    );
    assert!(game.go_to(&[]));
    assert_eq!(
        (game.comment().as_str(), game.stone(Point::new(0, 0))),
        ("Root\nSet-up", Some(Stone::Black))
    );
    assert!(game.redo());
    assert_eq!(game.comment(), "Centre");
    let points = [(7, 6), (8, 6), (8, 8)].map(|(x, y)| Variation::Point(Point::new(x, y)));
    assert_eq!(game.variations(), points);
    assert!(game.go_to(&[0, 1]));
    assert!(!game.go_to(&[0, 3]) && !game.go_to(&[0, 1, 0]));
    assert_eq!((game.comment().as_str(), game.move_count()), ("Two", 2));
    assert!(game.undo());
    assert_eq!(game.variations(), points);
    assert!(game.left_out(Format::Diagram).contains(&Loss::Variations));
}

#[wasm_bindgen_test(unsupported = test)]
fn the_engine_repeats_itself_and_says_when_there_is_no_move() {
    let (game, limits) = (read("c3 e4 g3"), Limits::nodes(3000));
    let mut engine = Engine::new();
    let best = engine.search(&game, limits).unwrap();
    assert!((0.0..1.0).contains(&best.chance) && game.check(best.point.unwrap()).is_ok());
    assert_eq!(engine.analyse(&game, 3, limits).unwrap().len(), 3);
    assert_eq!(engine.search(&game, limits).unwrap(), best);
    let random = |seed| {
        Engine::new().with_level(Level::RANDOM).with_seed(seed).search(&game, limits).unwrap().point
    };
    assert_ne!(random(1), random(2));

    let won = read("a1 a2 b1 b2 c1 c2 d1 d2 e1");
    assert_eq!(engine.solve(&won, limits), Err(EngineError::GameOver));
    let mut swap = Game::with_opening(Ruleset::default(), Opening::SwapFirst).unwrap();
    swap.play(Point::new(3, 3)).unwrap();
    assert_eq!(engine.search(&swap, limits), Err(EngineError::MustChoose));
}

use fastrand::Rng;
use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::Symmetry;
use wuziqi::game::{Game, NodeId};
use wuziqi::rules::Rule::Freestyle;
use wuziqi::rules::{Outcome, Ruleset};
use wuziqi::study::{Browse, Edit, Study};

use crate::history::main_line;
use crate::support::{game, outline, play, random_game};

#[wasm_bindgen_test(unsupported = test)]
fn promoting_makes_a_nested_variation_the_main_line() {
    let mut game = game(Freestyle, "h8 i9");
    game.keep_main_line = true;
    game.undo();
    play(&mut game, "a1 a2");
    game.undo();
    play(&mut game, "b2");
    assert!(!game.is_on_main_line());
    let mut study = Study::new(game);
    study.edit(Edit::Promote);
    assert_eq!(main_line(study.game()), "h8 a1 b2");
}

#[wasm_bindgen_test(unsupported = test)]
fn deleted_branches_come_back_in_their_places() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..200 {
        let mut study = Study::new(random_game(&mut rng));
        let before = outline(study.game());
        for _ in 0..4 {
            let nodes: Vec<_> = study.game().tree().preorder().collect();
            let node = nodes[rng.usize(..nodes.len())];
            study.browse(Browse::Node { id: node.index() });
            assert_eq!(study.game().node(), node);
            study.edit(Edit::Remove);
            study.browse(Browse::Node { id: node.index() });
            assert_eq!(study.game().node() == node, node == NodeId::ROOT);
        }
        for _ in 0..4 {
            study.edit(Edit::Undo);
        }
        assert_eq!(outline(study.game()), before);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn rotating_turns_a_rectangle_with_its_stones_and_marks() {
    let mut game = Game::new(Ruleset::new(7, 6, 4, Freestyle).unwrap());
    play(&mut game, "a6 b6");
    game.set_property(NodeId::ROOT, "LB", "ba:x:y");
    game.set_property(NodeId::ROOT, "SQ", "aa:cb");
    game.transform(Symmetry::ROTATE);
    assert_eq!((game.size().width(), game.move_list()), (6, "f7 f6".into()));
    let root = game.tree().notes(NodeId::ROOT);
    assert_eq!((root.get("LB"), root.get("SQ")), (Some("fb:x:y"), Some("ea:fc")));
    game.transform(Symmetry::MIRROR);
    assert_eq!(game.move_list(), "a7 a6");
}

#[wasm_bindgen_test(unsupported = test)]
fn symmetries_keep_the_result_and_cancel_out() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..100 {
        let before = random_game(&mut rng);
        let mut game = before.clone();
        for symmetry in [Symmetry::ROTATE, Symmetry::MIRROR, Symmetry::ROTATE, Symmetry::MIRROR] {
            game.transform(symmetry);
            assert_eq!(game.outcome().map(Outcome::name), before.outcome().map(Outcome::name));
        }
        assert_eq!((outline(&game), game.position()), (outline(&before), before.position()));
    }
}

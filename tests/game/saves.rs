use fastrand::Rng;
use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::Stone;
use wuziqi::game::{Relation, Seat};
use wuziqi::record::save::{LoadError, link, load, open_link, save};
use wuziqi::rules::Rule::{Freestyle, Renju};

use crate::support::{game, outline, random_game};

// What released versions wrote. These are never changed: they must open for ever.
const SAVE_1: &str = "s1.PPFEBDrmagBxBFEABCAx5B5yBx6BZVFAABBjCE3CoD5D_BijD0xDCXOIWXGC";
const LINK_1: &str = "g1.PPFEBDrmagBxBFEABCAx5B5yBx6BZUBFcMZRAC";

#[wasm_bindgen_test(unsupported = test)]
fn version_1_opens() {
    let mut saved = load(SAVE_1).unwrap();
    assert_eq!(saved.move_list(), "h8 i9 j8 pass");
    assert_eq!((saved.ruleset().rule(), saved.phase().seat_of(Stone::White)), (Renju, Seat::First));
    assert_eq!(saved.tree().notes(saved.node()).get("C"), Some("Why?"));
    assert_eq!(saved.position().board().cells()[0], 2);
    assert_eq!(open_link(LINK_1).unwrap().relation_to(&saved), Relation::Same);
    assert!(saved.redo());
    assert_eq!(saved.move_list(), "h8 i9 j8 pass o1");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_save_keeps_the_tree_the_cursor_and_redo_and_a_link_keeps_the_line() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..300 {
        let mut game = random_game(&mut rng);
        let (mut loaded, linked) = (load(&save(&game)).unwrap(), open_link(&link(&game)).unwrap());
        assert_eq!(outline(&loaded), outline(&game));
        for copy in [&loaded, &linked] {
            assert_eq!((copy.position(), copy.phase()), (game.position(), game.phase()));
            assert_eq!(copy.relation_to(&game), Relation::Same);
        }
        assert_eq!(linked.tree().preorder().count(), game.depth() + 1);
        game.seek(usize::MAX);
        loaded.seek(usize::MAX);
        assert_eq!(loaded.move_list(), game.move_list());
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn no_cut_or_altered_link_opens() {
    for at in 0..LINK_1.len() {
        let (before, after) = LINK_1.split_at(at);
        assert_eq!(open_link(before).unwrap_err(), LoadError::Damaged);
        for c in ('!'..='~').chain(['棋']) {
            for altered in [format!("{before}{c}{}", &after[1..]), format!("{before}{c}{after}")] {
                assert!(altered == LINK_1 || open_link(&altered).is_err(), "{altered}");
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_newer_save_is_told_from_a_damaged_one() {
    assert_eq!(load("s12.anything").unwrap_err(), LoadError::Newer(12));
    for damaged in ["", "s", "s.", "s1.", "s0.AAAAAAAA", "{}", LINK_1] {
        assert_eq!(load(damaged).unwrap_err(), LoadError::Damaged, "{damaged}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_link_is_placed_against_the_saved_game() {
    let saved = game(Freestyle, "h8 i9 j10");
    for (rule, list, relation) in [
        (Freestyle, "h8 i9 j10 a1", Relation::Continues(1)),
        (Freestyle, "h8 i9 j10 a1 a2 a3", Relation::Continues(3)),
        (Freestyle, "h8 i9", Relation::Older),
        (Freestyle, "h8 i8 j10 a1", Relation::Rewrites(2)),
        (Renju, "h8 i9 j10", Relation::Unrelated),
    ] {
        assert_eq!(game(rule, list).relation_to(&saved), relation);
    }
}

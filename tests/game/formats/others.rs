//! What each of the smaller formats says besides its moves.

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::Stone;
use wuziqi::record::formats::{self, Format, WriteError};
use wuziqi::rules::Rule;

use super::typed::stones;
use super::{BDT, CCGC, PSQ, RENLIB, codes, info, read, read_all};

#[wasm_bindgen_test(unsupported = test)]
fn players_results_and_events_are_kept() {
    let credits = |text| ["PB", "PW", "RE", "EV"].map(|key| info(&read(text).game, key).to_owned());
    assert_eq!(credits(BDT), ["Ann", "Bo", "W+", "Cup"]);
    assert_eq!(credits(CCGC), ["Ann", "Bo", "B+", "Cup"]);
    assert_eq!(info(&read(BDT).game, "C"), "fine, so far");
    assert_eq!(
        ["DT", "PC"].map(|key| info(&read(CCGC).game, key).to_owned()),
        ["2024-05-01", "Hall"]
    );
    assert_eq!(read_all(CCGC.repeat(3)).len(), 3);
    assert_eq!(codes(&read_all(format!("{BDT}Cup=[Ann,Bo,+,88\n{BDT}"))[0]), ["unused"]);
}

#[wasm_bindgen_test(unsupported = test)]
fn links_carry_set_up_stones_and_sizes() {
    for text in [
        "https://renju-note.com/#b:H8I8,w:H9",
        "https://renju-note.com/#b%3AH8I8%2Cw%3AH9",
        "https://lfz084.github.io/renju/#&H8I8&H9&15&0",
        "{H8I8}{H9}",
        "BOARD\n7,7,2\n8,7,2\n7,6,1\nDONE",
    ] {
        let game = read(text).game;
        assert_eq!((stones(&game), game.turn()), ("h8 i8 / h9".into(), Stone::White), "{text}");
    }
    assert_eq!(stones(&read("https://renju-note.com/#g:H8H9,o:i").game), "h9 / h8");
    assert_eq!(read("https://lfz084.github.io/renju/#G7&&&13&0").game.size().width(), 13);
    let sent = read("START 20\nINFO rule 1\nBOARD\n9,9,1\n9,8,2\nDONE").game;
    assert_eq!((sent.move_list(), sent.ruleset().rule()), ("j11 j12".into(), Rule::Standard));
    let wide = read("9\n12\n1\n0 11").game;
    assert_eq!((wide.move_list(), wide.size().width()), ("l9".into(), 12));
}

#[wasm_bindgen_test(unsupported = test)]
fn renlib_s_rarer_nodes_cost_no_move() {
    for nodes in [
        &b"\x78\x20Old\xAE\x69\x40"[..],
        b"\x78\x20Old.\0\0\x69\x40",
        b"\x78\x08Old.\0\0\x69\x00",
        // Board text for a1, on a node that is no move.
        b"\x78\x08Old.\0\0\xE1\xC3\0\x01x\0\x69\x40",
    ] {
        let mut record = read([&RENLIB[..20], nodes].concat());
        assert_eq!((record.game.move_list(), codes(&record)), ("h8 i9".into(), vec![]));
        record.game.seek(1);
        let (tree, node) = (record.game.tree(), record.game.node());
        assert_eq!((tree.notes(node).get("C"), tree.children(node).count()), (Some("Old."), 1));
        assert_eq!(tree.notes(node).get("LB"), nodes.contains(&0xE1).then_some("ao:x"));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_library_is_written_as_renlib_lays_it_out() {
    let game = read("(;SZ[15];B[hh]C[T\nbody]LB[ig:A](;W[ig])(;W[gi]))").game;
    let nodes = b"\0\0\x78\x08T\x08body\0\0\x69\xC1\0\x01A\0\x87\x40";
    let header = b"\xFFRenLib\xFF\x03\x04\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF";
    assert_eq!(formats::write_library(&game), Ok([&header[..], nodes].concat()));
    let exported = read("(;SZ[15];B[hh]C[\x08T\x08body]LB[ig:A](;W[ig])(;W[gi]))").game;
    assert_eq!(formats::write_library(&exported), formats::write_library(&game));
    assert_eq!(formats::write_library(&read("(;SZ[19])").game), Err(WriteError::Size));
    assert_eq!(formats::write_library(&read("(;AB[hh])").game), Err(WriteError::Setup));
}

#[wasm_bindgen_test(unsupported = test)]
fn psq_is_written_with_its_times_for_two_people() {
    assert_eq!(
        formats::write(&read(PSQ).game, Format::Psq).unwrap(),
        "Piskvorky 15x15, 0:0, 0\r\n8,8,0\r\n9,7,120\r\n10,6,31\r\n"
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn play_goes_on_after_a_double_three_that_white_did_not_claim() {
    let moves = "g8 a1 i8 a3 h7 a5 h9 a7 h8";
    let claimed = read(format!("Rule: Renju\n{moves}")).game;
    assert_eq!(claimed.outcome().map(|it| it.name()), Some("white"));
    let unclaimed = read(format!("Rule: Renju\n{moves} a9"));
    assert_eq!((unclaimed.game.move_count(), unclaimed.game.outcome()), (10, None));
}

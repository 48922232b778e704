use fastrand::Rng;
use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::game::Game;
use wuziqi::record::formats::{self, Format, Hints};
use wuziqi::record::save;
use wuziqi::rules::Rule;

use crate::formats::{info, read, warnings};
use crate::support::{outline, random_game};

/// As the writer lays it out, with a bit of everything.
pub const RICH: &str = "(;GM[4]FF[4]CA[UTF-8]SZ[9:7]WZK[4]WZR[standard]RU[House]PB[a\\]b\\\\]5A[cc][dd]\
    AB[aa][ba]AW[ca]PL[W];W[dd]C[活三\n<b>]LB[ee:A][ff:B]\n(;B[];XY[?];W[ee]AE[aa])\n(;B[ee]\n(;)\n(;B[ef])))\n";

fn write(game: &Game) -> String {
    formats::write(game, Format::Sgf).unwrap()
}

#[wasm_bindgen_test(unsupported = test)]
fn everything_survives_a_round_trip_and_a_save() {
    let record = read(RICH);
    assert_eq!((write(&record.game), warnings(&record)), (RICH.into(), vec![]));
    assert_eq!(info(&record.game, "PB"), "a]b\\");
    assert_eq!(write(&save::load(&save::save(&record.game)).unwrap()), RICH);

    let mut rng = Rng::with_seed(7);
    for _ in 0..200 {
        let game = random_game(&mut rng);
        let again = read(write(&game)).game;
        assert_eq!((again.ruleset(), again.opening()), (game.ruleset(), game.opening()));
        assert_eq!(outline(&again)[1..], outline(&game)[1..]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_quirks_of_real_programs_are_read() {
    for (text, moves) in [
        ("(;GM[1];B[hh];;W[ig];)---", "h8 i9"),
        ("(;GM[5]B[hh]W[ig]B[jf])", "h8 i9 j10"),
        ("(;GM[4];QPR[hh,hg,jf];QSLW[ig];B[gg])", "h8 h9 j10 i9 g9"),
        ("(;SZ[15](;B[hh])(;B[aa]))", "h8"),
        ("(;SiZe[15];Black[hh];W[tt];B[aa])", "h8 pass a15"),
        ("(;SZ[20];B[tt])", "t1"),
        ("(;B[hh];B[ig])", "h8 pass i9"),
        ("(;B[ss])", "s1"),
    ] {
        let record = read(text);
        assert_eq!((record.game.move_list(), warnings(&record)), (moves.into(), vec![]), "{text}");
    }
    assert_eq!(read("(;AB[aa:cb])").game.position().board().stones().count(), 6);
    for (name, rule) in
        [("4", Rule::Renju), ("RIF rule", Rule::Renju), ("Gomoku standard", Rule::Standard)]
    {
        assert_eq!(read(format!("(;RU[{name}])")).game.ruleset().rule(), rule);
    }
    let collection =
        formats::read_text("(;B[hh]) between (;SZ[9];B[aa])", Hints::default()).unwrap();
    assert_eq!(
        collection.iter().map(|record| record.game.move_list()).collect::<Vec<_>>(),
        ["h8", "a9"]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn the_bytes_outrank_the_declared_encoding() {
    let cases: [(&[u8], &str); 5] = [
        ("(;CA[gb2312]PB[活三])".as_bytes(), "活三"),
        (b"(;CA[UTF-8]PB[\xBB\xEE\xC8\xFD])", "活三"),
        (b"(;CA[Big5]PB[\xAC\xA1\xA4\x54])", "活三"),
        // The second character ends in the byte of a closing bracket.
        (b"(;PB[\xBB\xEE\xB6\x5D\xC8\xFD])", "活禲三"),
        (b"(;PB[Jos\xE9];B[hh])", "José"),
    ];
    for (bytes, name) in cases {
        assert_eq!(info(&read(bytes).game, "PB"), name);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn only_the_illegal_branch_is_cut_and_nothing_goes_silently() {
    let record = read("(;SZ[15]AB[aa][zz];B[hh](;W[hh];B[bb])(;W[ig];B[jf]C[cut");
    assert_eq!(record.game.move_list(), "h8 i9 j10");
    assert_eq!(record.game.position().board().stones().count(), 4);
    let codes: Vec<_> = record.report.warnings.iter().map(|warning| warning.code()).collect();
    assert_eq!(codes, ["cut-off", "bad-stone", "bad-move"]);
}

#[wasm_bindgen_test(unsupported = test)]
fn undo_steps_over_nodes_without_a_move() {
    let mut game = read("(;B[hh];C[think];W[ig];)").game;
    assert!(game.undo());
    assert_eq!(game.move_list(), "h8");
    assert!(game.undo() && !game.undo() && game.redo() && game.redo() && !game.redo());
    assert_eq!(game.move_list(), "h8 i9");
}

#[wasm_bindgen_test(unsupported = test)]
fn deep_nesting_needs_no_stack() {
    const DEPTH: usize = 100_000;
    let game = read(format!("(;{}{})", "(;".repeat(DEPTH), ")(;)".repeat(DEPTH))).game;
    assert_eq!(game.depth(), DEPTH);
    assert_eq!(read(write(&game)).game.tree().allocated(), 2 * DEPTH + 1);
    assert_eq!(save::load(&save::save(&game)).unwrap().depth(), DEPTH);
}

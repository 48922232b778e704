use fastrand::Rng;
use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::Stone;
use wuziqi::game::{Decision, Game};
use wuziqi::record::formats::{self, Format, Hints, Loss};
use wuziqi::record::save;
use wuziqi::rules::Rule;

use super::{codes, info, read, read_all, warnings};
use crate::support::{outline, random_game};

/// As the writer lays it out, with a bit of everything.
pub const RICH: &str = "(;GM[4]FF[4]CA[UTF-8]SZ[9:7]WZK[4]WZR[standard]RU[House]PB[a\\]b\\\\]WZX[5A:cc][5A:dd]\
    AB[aa][ba]AW[ca]PL[W];W[dd]C[活三\n<b>]LB[ee:A][ff:B]\n(;B[];XY[?];AE[aa];W[ee]WZT[1500])\n(;B[ee]\n(;)\n(;B[ef])))\n";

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
        ("(\nGM[4]SZ[15];B[hh];W[ig])", "h8 i9"),
        (";B[hh];W[ig]", "h8 i9"),
        ("(;B[hh];W[ig];B[resign])", "h8 i9"),
        ("Nice one (; h8 i9 j10", "h8 i9 j10"),
    ] {
        let record = read(text);
        assert_eq!((record.game.move_list(), warnings(&record)), (moves.into(), vec![]), "{text}");
    }
    assert_eq!(read("(;AB[aa:cb])").game.position().board().stones().count(), 6);
    for (name, rule) in [
        ("4", Rule::Renju),
        ("8", Rule::CaroOverline),
        ("Caro-overline", Rule::CaroOverline),
        ("RIF rule", Rule::Renju),
        ("Soosõrv-8", Rule::Renju),
        ("SOOSÕRV 5", Rule::Renju),
        ("山口规则", Rule::Renju),
        ("일반룰", Rule::Omok),
        ("Рэндзю", Rule::Renju),
        ("无禁手连珠", Rule::Freestyle),
        ("Gomoku standard", Rule::Standard),
    ] {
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
fn only_the_illegal_branch_is_cut_and_nothing_goes_silently() {
    let record = read("(;SZ[15]AB[aa][zz];B[hh](;W[hh];B[bb])(;W[ig];B[jf]C[cut");
    assert_eq!(record.game.move_list(), "h8 i9 j10");
    assert_eq!(record.game.position().board().stones().count(), 4);
    assert_eq!(codes(&record), ["cut-off", "bad-stone", "bad-move"]);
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

#[wasm_bindgen_test(unsupported = test)]
fn what_is_written_keeps_to_the_standard() {
    let game = read(
        "(;5A[gg]LB[aa:1]C[a]LB[bb:2]SZ[15];B[hh]AB[aa]AW[bb]AB[cc]AE[aa]C[b]C[c];W[ig]PL[B])",
    )
    .game;
    assert_eq!(
        write(&game),
        "(;GM[4]FF[4]CA[UTF-8]SZ[15]RU[Freestyle]WZX[5A:gg]LB[aa:1][bb:2]C[a]\
         ;AB[cc]AW[bb]AE[aa];B[hh]C[b\nc];W[ig])\n"
    );
    assert_eq!(read(write(&game)).game.position(), game.position());
}

#[wasm_bindgen_test(unsupported = test)]
fn sgf_for_renlib_is_one_line_of_nodes_that_each_start_with_a_move() {
    let game =
        read("(;WZO[swap2];B[hh];C[a;b\\])];W[ig];B[jf];WZC[white](;W[];B[aa];)(;B[bb]))").game;
    let text = formats::write(&game, Format::SgfRenLib).unwrap();
    assert_eq!(
        &text[text.find(";B").unwrap()..],
        ";B[hh]C[a；b］)];W[ig];B[jf]WZC[white];W[tt];B[aa])\n"
    );
    assert_eq!(formats::left_out(&game, Format::SgfRenLib), [Loss::Variations, Loss::Characters]);
    let again = read(text);
    assert_eq!((again.game.move_list(), warnings(&again)), (game.move_list(), vec![]));
    assert_eq!(again.game.phase(), game.phase());
}

#[wasm_bindgen_test(unsupported = test)]
fn an_escaped_colon_stays_escaped_where_a_colon_parts_a_value() {
    for property in [r"AP[x\:y:1]", r"AP[x:1\:2]", r"AP[x\\:1]", r"XY[a\:b:c]", r"LB[aa:1\:2]"] {
        let saved = save::save(&read(format!("(;{property})")).game);
        assert!(write(&save::load(&saved).unwrap()).contains(property), "{property}");
    }
    assert_eq!(info(&read(r"(;PB[a\:b])").game, "PB"), "a:b");
}

#[wasm_bindgen_test(unsupported = test)]
fn endings_off_the_board_survive() {
    for decision in Decision::ALL {
        let mut game = read("h8 i9").game;
        game.decision = Some(decision);
        assert_eq!(read(write(&game)).game.decision, Some(decision));
    }
    let resigned = read("(;RE[B+];B[hh];W[resign])").game;
    assert_eq!(
        (info(&resigned, "RE"), resigned.decision),
        ("B+R", Some(Decision::Resigned(Stone::White)))
    );
    assert_eq!(resigned.depth(), 1);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_bad_game_or_bracket_costs_no_other_game() {
    let records = read_all("(;SZ[52];B[aa])(;B[hh]);W[ig])(;B[bb])");
    let moves: Vec<_> = records.iter().map(|record| record.game.move_list()).collect();
    assert_eq!(moves, ["h8", "b14"]);
    assert_eq!(codes(&records[0]), ["skipped-game", "unused"]);
}

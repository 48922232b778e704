//! Score sheets and lists of games, as spreadsheets save them.

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::record::formats::Way::{
    EveryPoint, FromOne, FromZero, LeftFirst, ListOnly, RightFirst,
};

use super::{assert_ambiguous, assert_reads, codes, info, read, read_all, warnings};

#[wasm_bindgen_test(unsupported = test)]
fn a_score_sheet_is_read_by_its_headings_whatever_their_order() {
    for text in [
        "Move,Point,Colour\n1,h8,Black\n2,i9,White\n3,j10,Black",
        "No,White,Black\n1,i9,h8\n2,,j10",
        "White (Bo),Black (Ann)\ni9,h8\n,j10",
        "№,Белые,Чёрные\n1,i9,h8\n2,-,j10",
        "Zug,Spieler,Feld\n1,Ann,h8\n2,Bo,i9\n3,Ann,j10",
        "No,Player,Point\n1,Ann,h8\n2,Bo,i9\n3,ANN.,j10",
        "No,Ann,Bo\n1,h8,i9\n2,j10,",
        "White,Black\nBo,Ann\ni9,h8\n,j10",
        "No,White,Black\n,Bo,Ann\n1,i9,h8\n2,,j10",
        "No,A,B\n1,h8,i9\n2,j10,",
        "No,Move\n3,j10\n2,i9\n1,h8",
        "No,Move,No,Move\n1,h8,3,j10\n2,i9,,",
        "ply,move\n0,h8\n1,i9\n2,j10",
        "Club final,,\n,,\nOpening,I1,\nNo,Move,Comment\n1,h8,\"first, or g7\"\n,,\n2,i9,\n3,j10,",
        "No,Move,Opening\n1,h8,I1\n2,i9,I1\n3,j10,I1\n4,resigns,",
    ] {
        for delimiter in [",", ";", "\t"] {
            assert_reads(&text.replace(',', delimiter), &["h8 i9 j10"]);
        }
    }
    for text in [
        "| # | White | Black |\n|---|---|---|\n| 1 | i9 | h8 |\n| 2 | | j10 |",
        "Move no.  White  Black\n1.   i9   h8\n2.        j10",
    ] {
        assert_reads(text, &["h8 i9 j10"]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn names_are_kept_and_a_bad_cell_is_named() {
    let game = read("Move,Player,Point\n1,\"Aa, Ann\",h8\n2,B,i9\n3,\"Aa, Ann\",j10").game;
    assert_eq!(["PB", "PW"].map(|key| info(&game, key)), ["Aa, Ann", "B"]);
    let record = read("No,Move\n1,h8\n2,i9\n3,oops\n4,j10");
    assert_eq!(warnings(&record), ["move 3, oops, is not a point: its line stops before it"]);
    assert_eq!(codes(&read("No,White,Black\n1,i9,\n2,i7,"))[0], "ambiguous");
    assert_eq!(codes(&read("No,Move,Note\n1,h8,\n2,i9,\"good\n3,j10,")), ["unused"]);
    assert_eq!(codes(&read("No,Game 1,Game 2\n1,h8,c3\n2,i9,d4")), ["unused", "unused"]);
    assert_eq!(codes(&read("Black,Opening,Moves\nAnn,h8 i9 g9,i7 i8 g8")), ["unused"]);
    assert_reads("Black,Opening,Moves\nAnn,h8 i9 g9,h8 i9 g9 i7", &["h8 i9 g9 i7"]);
    assert_eq!(codes(&read("No,Move\n1,h8\n2,i9\n4,j10")), ["numbering"]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_table_may_hold_many_games() {
    for text in [
        "id,black,white,winner,moves\nG1,Ann,Bo,white,h8 i9 j10\nG2,Bo,Ann,draw,c3d4e5",
        "Game,Player,Move\n1,Ann,h8\n1,Bo,i9\n1,Ann,j10\n2,Bo,c3\n2,Ann,d4\n2,Bo,e5",
        "No,Player,Move\n1,Ann,h8\n2,Bo,i9\n3,Ann,j10\nNo,Player,Move\n1,Bo,c3\n2,Ann,d4\n3,Bo,e5",
    ] {
        let records = read_all(text);
        let found: Vec<_> = records
            .iter()
            .map(|it| (it.game.move_list(), info(&it.game, "PB"), codes(it)))
            .collect();
        assert_eq!(
            found,
            [("h8 i9 j10".into(), "Ann", vec![]), ("c3 d4 e5".into(), "Bo", vec![])],
            "{text}"
        );
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn columns_that_no_heading_explains_are_put_to_the_user() {
    assert_ambiguous(
        "No,Bo,Ann\n1,i9,h8\n2,g7,j10",
        [RightFirst, LeftFirst],
        ["h8 i9 j10 g7", "i9 h8 g7 j10"],
    );
    assert_ambiguous(
        "No,Move,Best\n1,h8,g7\n2,i9,j10",
        [ListOnly, EveryPoint],
        ["h8 i9", "h8 g7 i9 j10"],
    );
    for headings in ["No,Second,First", "No,Player 2,Player 1"] {
        let text = format!("{headings}\n1,d4,c3\n2,f3,e5");
        assert_ambiguous(&text, [RightFirst, LeftFirst], ["c3 d4 e5 f3", "d4 c3 f3 e5"]);
    }
    assert_ambiguous("O,X\nh8,i9\ng9,i7", [LeftFirst, RightFirst], ["h8 i9 g9 i7", "i9 h8 i7 g9"]);
    assert_ambiguous("O X\ni9 h8\ni7 g9", [RightFirst, LeftFirst], ["h8 i9 g9 i7", "i9 h8 i7 g9"]);
    assert_ambiguous(
        "No O X\n1 d4 c3\n2 f3 e5",
        [LeftFirst, RightFirst],
        ["d4 c3 f3 e5", "c3 d4 e5 f3"],
    );
    assert_ambiguous(
        "No,Mine,Engine\n1,h8,g7\n2,i9,j10",
        [ListOnly, EveryPoint],
        ["h8 i9", "h8 g7 i9 j10"],
    );
    assert_ambiguous("move,row,col\n1,7,7\n2,6,8", [FromZero, FromOne], ["h8 i9", "g9 h10"]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_code_fence_is_no_title() {
    for text in ["```csv\nFinal\nBlack,White\nh8,i9\n```", "```text\nFinal\nh8 i9\n```"] {
        assert_reads(text, &["h8 i9"]);
        assert_eq!(info(&read(text).game, "GN"), "Final");
    }
}

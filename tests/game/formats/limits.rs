//! Large files: what is past a limit is refused before anything is built, and the rest comes in slices.

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::record::formats::{Hints, MAX_BYTES, MAX_GAMES, MAX_NODES, ReadError, Reading};

use super::{BDT, RENLIB, codes, read, refusal};

fn refused_at_once(bytes: impl Into<Vec<u8>>) -> Option<ReadError> {
    Reading::of_bytes(bytes.into(), Hints::default()).err()
}

#[wasm_bindgen_test(unsupported = test)]
fn what_is_past_a_limit_is_refused_before_it_is_read() {
    assert_eq!(refused_at_once(vec![b' '; MAX_BYTES + 1]), Some(ReadError::TooLarge));
    let library = [&RENLIB[..20], &[0x78, 0xC0].repeat(MAX_NODES + 1)].concat();
    assert_eq!(refused_at_once(library), Some(ReadError::TooManyNodes));
    let nodes = format!("(;{})", ";".repeat(MAX_NODES + 1));
    assert_eq!(refused_at_once(nodes), Some(ReadError::TooManyNodes));
    for game in [
        "(;)",
        "<game />",
        "Piskvorky 15x15\n",
        "[Black \"A\"]\nh8\n",
        "{[C5]}",
        BDT,
        "0,0, 1,-1\n",
        "h8 i9 j10\n",
        "BOARD\n7,7,1\nDONE\n",
    ] {
        assert_eq!(
            refused_at_once(game.repeat(MAX_GAMES + 1)),
            Some(ReadError::TooManyGames),
            "{game}"
        );
    }
    assert_eq!(refusal(format!("(;AB{})", "[aa:zz]".repeat(12_000))), ReadError::TooManyValues);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_line_longer_than_any_game_is_cut_with_a_warning() {
    for text in ["pass ".repeat(100_000), "1,1\n".repeat(100_000)] {
        let record = read(text);
        assert!(codes(&record).contains(&"unused".into()));
        assert!(record.game.tree().allocated() < 3000);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_large_file_comes_in_slices_with_progress_that_only_grows() {
    let library = [&RENLIB[..20], &[0x78, 0xC0].repeat(100_000), &[0x78, 0x40]].concat();
    let tree = format!("(;{})", "(;B[hh])".repeat(100_000));
    for (bytes, games) in [(library, 1), (tree.into(), 1), (BDT.repeat(3000).into(), 3000)] {
        let mut reading = Reading::of_bytes(bytes, Hints::default()).unwrap();
        let (mut marks, mut found) = (vec![reading.progress()], 0);
        while !reading.is_done() {
            found += reading.step().unwrap().len();
            marks.push(reading.progress());
        }
        assert_eq!((found, marks[0] < 0.01, marks[marks.len() - 1]), (games, true, 1.0));
        assert!(marks.windows(2).all(|two| (0.0..0.25).contains(&(two[1] - two[0]))), "{marks:?}");
    }
}

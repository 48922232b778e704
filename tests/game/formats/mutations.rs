//! Damaged records never panic, and whatever opens is a sound game.

use fastrand::Rng;
use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::Symmetry;
use wuziqi::game::{Game, Step};
use wuziqi::record::formats::{self, Format, Hints};
use wuziqi::record::save;

use super::openings::RENJUNET;
use super::sgf::RICH;
use super::{BDT, BOARD, CCGC, LIST, PLAYOK, PSQ, REC, RENLIB, SAV, read};
use crate::support::outline;

const PIECES: [&str; 26] = [
    "(",
    ")",
    ";",
    "[",
    "]",
    "\\",
    "\n",
    ",",
    "：",
    "白",
    "--",
    " white ",
    "99999999999",
    "0",
    "\0",
    "AB[aa:zz]",
    "{",
    "}",
    "<",
    "#",
    "|",
    "-",
    "é",
    "●",
    " resigns ",
    "1-0",
];

fn mutate(rng: &mut Rng, bytes: &mut Vec<u8>) {
    let at = rng.usize(..=bytes.len());
    let end = (at + rng.usize(1..12)).min(bytes.len());
    match rng.u8(..5) {
        0 => _ = bytes.drain(at..end),
        1 => _ = bytes.splice(at..at, PIECES[rng.usize(..PIECES.len())].bytes()),
        2 => _ = bytes.splice(at..(at + 1).min(end), [rng.u8(..)]),
        3 => _ = bytes.splice(at..(at + 1).min(end), [rng.alphanumeric() as u8]),
        _ => {
            let (copy, to) = (bytes[at..end].to_vec(), rng.usize(..=bytes.len()));
            bytes.splice(to..to, copy);
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn whatever_opens_can_be_saved_written_and_turned() {
    let game = read(LIST).game;
    let (diagram, link) = (formats::write(&game, Format::Diagram).unwrap(), save::link(&game));
    let texts = [
        LIST,
        PLAYOK,
        PSQ,
        REC,
        RICH,
        SAV,
        BOARD,
        BDT,
        CCGC,
        RENJUNET,
        &diagram,
        &link,
        "Size: 15\nRule: RIF\n1. ●H8 0:10 2. ○H9! 3. i8 4. g10 5. j8 (j9) 6. P1 White won",
        "(;RU[Yamaguchi]SW[YES]5A[aa][bb];B[hh];W[hg];B[jf];W[ig];B[ie](;W[kg])(;W[resign]))",
        "https://renju-note.com/#g:H8H9,b:A1,w:B2,p:C3 https://lfz084.github.io/renju/#H8&A1&&15",
        "{\"size\":15,\"moves\":[[7,7],{\"x\":8,\"y\":6}]}",
        "0,0, 0,-1, 1,0\n3,3, 4,3",
        "  f g h\n9 ┼─○─┼\n8 ┼[●]┼\n7 ┼─┼─┼",
        "\x03\x70\x61\x71",
    ]
    .map(str::as_bytes);
    // FUZZ_ROUNDS asks for a longer run than the quick one.
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(8000, |rounds| rounds.parse().unwrap());
    let (mut rng, mut opened, mut refused) = (Rng::with_seed(8), 0, 0);
    for sample in texts.into_iter().chain([RENLIB]).cycle().take(rounds) {
        let mut bytes = sample.to_vec();
        (0..rng.u8(1..5)).for_each(|_| mutate(&mut rng, &mut bytes));
        let Ok(records) = formats::read(&bytes, Hints::default()) else {
            refused += 1;
            continue;
        };
        for mut game in records.into_iter().map(|record| record.game) {
            opened += 1;
            let shown = String::from_utf8_lossy(&bytes);
            assert_eq!(
                outline(&save::load(&save::save(&game)).unwrap()),
                outline(&game),
                "{shown}"
            );
            assert_eq!(save::open_link(&save::link(&game)).unwrap().position(), game.position());
            let again = read(formats::write(&game, Format::Sgf).unwrap());
            assert_eq!(
                (again.game.position(), again.report.warnings),
                (game.position(), vec![]),
                "{shown}"
            );
            let steps = |game: &Game| {
                let steps = game.tree().preorder().map(|id| game.tree().step(id));
                steps.filter(|&step| step != Step::Nothing).collect::<Vec<_>>()
            };
            assert_eq!(steps(&again.game), steps(&game), "{shown}");
            let once_more = read(formats::write_sgf(&again.game)).game;
            assert_eq!(outline(&once_more)[1..], outline(&again.game)[1..], "{shown}");
            if let Ok(library) = formats::write_library(&game) {
                assert!(formats::read(&library, Hints::default()).is_ok(), "{shown}");
            }
            let drawn = read(formats::write(&game, Format::Diagram).unwrap());
            assert_eq!(drawn.game.position(), game.position(), "{shown}");
            game.transform(Symmetry::ROTATE);
        }
    }
    assert!(opened > 2000 && refused > 200, "{opened} opened, {refused} refused");
}

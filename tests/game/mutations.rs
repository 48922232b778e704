//! Damaged records never panic, and whatever opens is a sound game.

use fastrand::Rng;
use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::Symmetry;
use wuziqi::record::formats::{self, Format, Hints};
use wuziqi::record::save;

use crate::formats::{LIST, PLAYOK, PSQ, REC, RENLIB, read};
use crate::sgf::RICH;
use crate::support::outline;

const PIECES: [&str; 16] = [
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
    let texts = [LIST, PLAYOK, PSQ, REC, RICH, &diagram, &link].map(str::as_bytes);
    let (mut rng, mut opened, mut refused) = (Rng::with_seed(8), 0, 0);
    for sample in texts.into_iter().chain([RENLIB]).cycle().take(4000) {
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
            assert_eq!(outline(&again.game)[1..], outline(&game)[1..], "{shown}");
            let drawn = read(formats::write(&game, Format::Diagram).unwrap());
            assert_eq!(drawn.game.position(), game.position(), "{shown}");
            game.transform(Symmetry::ROTATE);
        }
    }
    assert!(opened > 2000 && refused > 200, "{opened} opened, {refused} refused");
}

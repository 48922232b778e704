//! Each format, and the ways in which people save and type them.

mod limits;
mod losses;
mod mutations;
mod openings;
mod others;
mod sgf;
mod spellings;
mod tables;
mod text;
mod typed;

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::game::{Game, NodeId};
use wuziqi::record::formats::{
    self, Assumption, Format, Hints, ReadError, Record, Warning, Way, WriteError,
};
use wuziqi::record::save;
use wuziqi::rules::Rule;

use crate::support::game;

pub const PSQ: &str =
    "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\n10,6,31\nAnn\nBo\n-1\n1,Standard1\n";
pub const REC: &str = "Ann\nBo\n7,12,5\n8,11,120\n9,10,31\n";
pub const PLAYOK: &str = "[Black \"Ann\"]\n[White \"Bo\"]\n[Result \"1-0\"]\n[GameType \"61,15\"]\n\n1. h8 i9 2.\nj10 black 1-0\n";
pub const SGF: &str = "(;GM[4]SZ[15]\n;B[hh]\n;W[ig]\n;B[jf])\n";
pub const LIST: &str = "1. h8, i9\n2. j10\n";
pub const SAV: &str = "15\n15\n3\n7 7\n6 8\n5 9\n";
pub const BOARD: &str = "BOARD\n7,7,2\n8,6,1\n9,5,2\nDONE\n";
pub const CCGC: &str =
    "{[C5][Ann][Bo][先手胜][2024.05.01 10:00 Hall][Cup];B(H,8)MARK[1];W(I,9);B(J,10)}\n";
pub const BDT: &str = "Cup=[Ann,Bo,-,8899AA,,,fine, so far]\n";
/// h8, with a GBK comment; then i9, labelled A, and j10; or else the marked g7.
pub const RENLIB: &[u8] = b"\xFFRenLib\xFF\x03\0\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\xFF\
    \0\0\x78\x08T\x08\xBB\xEE\xC8\xFD\0\0\x69\x81\0\x01A\0\x5A\x40\x87\x50";

pub fn read(record: impl AsRef<[u8]>) -> Record {
    let mut records = formats::read(record.as_ref(), Hints::default()).unwrap();
    assert_eq!(records.len(), 1);
    records.remove(0)
}

pub fn read_all(record: impl AsRef<[u8]>) -> Vec<Record> {
    formats::read(record.as_ref(), Hints::default()).unwrap()
}

/// The public code of each warning.
pub fn codes(record: &Record) -> Vec<String> {
    let code = |warning| serde_json::to_value(warning).unwrap()["code"].as_str().unwrap().into();
    record.report.warnings.iter().map(code).collect()
}

pub fn warnings(record: &Record) -> Vec<String> {
    record.report.warnings.iter().map(ToString::to_string).collect()
}

pub fn info<'a>(game: &'a Game, key: &str) -> &'a str {
    game.tree().notes(NodeId::ROOT).get(key).unwrap_or_default()
}

pub fn refusal(record: impl AsRef<[u8]>) -> ReadError {
    formats::read(record.as_ref(), Hints::default()).unwrap_err()
}

/// The text is these games, and gives no warning.
pub fn assert_reads(text: &str, games: &[&str]) {
    let found: Vec<_> =
        read_all(text).iter().map(|it| (it.game.move_list(), warnings(it))).collect();
    let clean: Vec<_> = games.iter().map(|&moves| (moves.to_owned(), vec![])).collect();
    assert_eq!(found, clean, "{text}");
}

/// Each way gives its own moves and no warning, and with neither chosen the first is taken.
pub fn assert_ambiguous(text: &str, ways: [Way; 2], moves: [&str; 2]) {
    let records = read_all(text);
    let warned = &records[0].report.warnings;
    assert!(
        matches!(warned[..], [Warning::Ambiguous { ways: it, .. }] if it == ways),
        "{text}: {warned:?}"
    );
    assert_eq!(records[0].game.move_list(), moves[0], "{text}");
    for (way, moves) in ways.into_iter().zip(moves) {
        let hints = Hints { ways: [way].into_iter().collect(), ..Hints::default() };
        let record = &formats::read_text(text, hints).unwrap()[0];
        assert_eq!((record.game.move_list(), codes(record)), (moves.into(), vec![]), "{text}");
    }
}

fn saved_otherwise(text: &str) -> Vec<Vec<u8>> {
    let widen =
        |c: char| if c.is_ascii_graphic() { char::from_u32(c as u32 + 0xFEE0).unwrap() } else { c };
    let marked = format!("\u{FEFF}{text}");
    let texts = [
        marked.clone(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', " \t\n\n"),
        text.to_uppercase(),
        text.to_lowercase(),
        text.chars().map(widen).collect(),
        format!("\nClub final 2024, R1: Ann vs Bo\n\n{text}\x1A"),
    ];
    let mut files: Vec<_> = texts.map(String::into_bytes).into();
    files.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
    files.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
    files.push([b"\xC6\xE5\xC6\xD7\n", text.as_bytes()].concat());
    files
}

#[wasm_bindgen_test(unsupported = test)]
fn every_format_gives_the_same_game_however_it_was_saved() {
    let diagram = formats::write(&read(LIST).game, Format::Diagram).unwrap();
    for (text, format) in [
        (PSQ, Format::Psq),
        ("8,8\n9,7\n10,6\n", Format::Psq),
        (REC, Format::Rec),
        (PLAYOK, Format::PlayOk),
        (SGF, Format::Sgf),
        (LIST, Format::Moves),
        (&diagram, Format::Diagram),
        (SAV, Format::Sav),
        (BOARD, Format::Protocol),
        ("0,0, 1,-1, 2,-2\n", Format::Numbers),
        (CCGC, Format::Ccgc),
    ] {
        let clean = read(text);
        assert_eq!((clean.game.move_list(), clean.report.format), ("h8 i9 j10".into(), format));
        for file in saved_otherwise(text) {
            let record = read(&file);
            let shown = String::from_utf8_lossy(&file);
            let mut report = record.report;
            report.warnings.retain(|it| !matches!(it, Warning::EncodingGuessed { .. }));
            assert_eq!(report, clean.report, "{shown}");
            assert_eq!(save::link(&record.game), save::link(&clean.game), "{shown}");
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn titles_labels_and_results_are_not_moves() {
    for text in [
        "Ann vs Bo, R1\nh8 i9 j10",
        "\"8\",\"8\"\n\"9\",\"7\"\n\"10\",\"6\"",
        "Game 3: h8 i9 j10 1-0",
        "15 15\nh8 i9 j10",
        "黑1：H8 白2：I9 黑3：J10",
        "Black h8\nWhite i9\nBlack j10",
        "1\th8\n2\ti9\n3\tj10",
        "8,8 9,7 10,6",
        "1. 8,8\n2. 9,7\n3. 10,6",
    ] {
        let record = read(text);
        assert_eq!(
            (record.game.move_list(), warnings(&record)),
            ("h8 i9 j10".into(), vec![]),
            "{text}"
        );
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_record_opens_up_to_its_bad_move_and_names_it() {
    for (text, start) in [
        ("h8 i9 h8 a1", "move 3, h8, is on an occupied point"),
        ("h8 i9 a99 a1", "move 3, a99, is off the board"),
        ("h8 i9 jj a1", "move 3, jj, is not a point"),
        ("Piskvorky 15x15\n8,8,0\n9,7,0\n16,1,0\n1,1,0", "move 3, 16,1, is off the board"),
        ("8,8\n9,7\nx,1\n1,1", "move 3, x,1, is not a point"),
        ("8,8\n9,7\n10,", "move 3, 10,, is not a point"),
        ("(;SZ[15];B[hh];W[ig];B[zz];W[aa])", "move 3, zz, is off the board"),
    ] {
        let record = read(text);
        assert_eq!(record.game.move_list(), "h8 i9");
        assert_eq!(warnings(&record), [format!("{start}: its line stops before it")]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_mistyped_first_or_last_line_is_never_passed_over_in_silence() {
    for (text, moves, start) in [
        ("hh8\ni9\nj10", "", "move 1, hh8,"),
        ("1. h8 ii9\n2. j10 k11", "h8", "move 2, ii9,"),
        ("h8 oops\nj10 k11", "j10 k11", "the record is ambiguous at \"h8 oops\""),
        ("n/a,8\n9,7\n10,6", "", "move 1, n/a,8,"),
        ("8,8\n9,7\nx,6", "h8 i9", "move 3, x,6,"),
        ("Piskvorky 15x15\n8,8,0\n9", "h8", "move 2, 9,"),
    ] {
        let record = read(text);
        assert_eq!(record.game.move_list(), moves, "{text}");
        assert!(warnings(&record)[0].starts_with(start), "{text}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_name_cannot_pass_for_a_move_or_another_format() {
    for name in
        ["(;B[aa])", "[Event \"x\"]", "#g1.AAAA", "3,3", "Ann,3", "-1", "a\n1,1", "Piskvorky"]
    {
        let mut game = read(LIST).game;
        game.set_property(NodeId::ROOT, "PB", name);
        game.set_property(NodeId::ROOT, "C", &format!("\n{name}\n"));
        let psq = PSQ.replace("Ann", &format!("'{}'", name.replace([',', '\n'], " ")));
        for text in [psq, formats::write_sgf(&game)] {
            let again = read(text);
            assert_eq!(
                (again.game.move_list(), warnings(&again)),
                (game.move_list(), vec![]),
                "{name}"
            );
        }
    }
    assert_eq!(read(format!("[Event \"(;\"]\n{PLAYOK}")).report.format, Format::PlayOk);
}

#[wasm_bindgen_test(unsupported = test)]
fn what_a_record_omits_is_assumed_to_fit_or_taken_from_the_hints() {
    let large = read("h8 t20");
    assert_eq!(large.report.assumed, [Assumption::Size, Assumption::Rule]);
    assert_eq!((large.game.size().width(), large.game.move_list()), (20, "h8 t20".into()));
    let past_six = read("c8 a1 d8 c1 e8 e1 g8 g1 h8 i1 f8 k1");
    assert_eq!((past_six.game.ruleset().rule(), past_six.game.move_count()), (Rule::Standard, 12));

    let hints = Hints { width: Some(19), rule: Some(Rule::Renju), ..Hints::default() };
    for (text, height, rule) in [(LIST, 19, Rule::Renju), (PSQ, 15, Rule::Standard)] {
        let game = &formats::read_text(text, hints).unwrap()[0].game;
        assert_eq!((game.size().height(), game.ruleset().rule()), (height, rule));
        assert_eq!(game.move_list(), "h8 i9 j10");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn names_follow_the_seats_to_their_colours() {
    let five = "[Black \"Ann\"]\n[White \"Bo\"]\n[Result \"0-1\"]\n1. h8 i9 2. j10 a1 3. a2 -- 4. white -- 5. a3 -- 0-1";
    let records = formats::read_text(&format!("{PLAYOK}\n{five}"), Hints::default()).unwrap();
    let credits = |game| ["PB", "PW", "RE"].map(|key| info(game, key));
    assert_eq!(credits(&records[0].game), ["Bo", "Ann", "W+"]);
    assert_eq!(credits(&records[1].game), ["Bo", "Ann", "B+"]);
    assert_eq!(records[1].game.move_list(), "h8 i9 j10 a1 a2 a3 pass");
    // After a given opening of one stone, the first player named has White.
    let psq = read(PSQ);
    assert_eq!(credits(&psq.game), ["Bo", "Ann", "W+"]);
    // Piskvork itself says in the header which name has the first stone.
    for (digit, names) in [(0, ["Ann", "Bo", ""]), (1, ["Bo", "Ann", ""])] {
        let psq = format!("Piskvorky 15x15, 11:11, {digit}\n8,8,0\n9,7,120\nAnn\nBo\n-1\n");
        assert_eq!(["PB", "PW", "RE"].map(|key| info(&read(&psq).game, key).to_owned()), names);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn renlib_has_variations_comments_labels_and_marks() {
    let hints = Hints { encoding: formats::Encoding::for_label(b"gbk"), ..Hints::default() };
    let Record { mut game, report } = formats::read(RENLIB, hints).unwrap().remove(0);
    assert_eq!((game.move_list(), report.warnings), ("h8 i9 j10".into(), vec![]));
    game.seek(1);
    let notes = game.tree().notes(game.node());
    assert_eq!(["C", "LB", "MA"].map(|key| notes.get(key).unwrap()), ["T\n活三", "ig:A", "gi"]);
    assert_eq!(game.tree().children(game.node()).count(), 2);
    let two_lines = read([&RENLIB[..20], b"\x78\x41\0\x01a\rb\0"].concat());
    assert_eq!(info(&two_lines.game, "LB"), "hh:a\nb");
    assert_eq!(codes(&read(&RENLIB[..RENLIB.len() - 3])), ["cut-off", "encoding-guessed"]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_link_is_found_in_a_message_and_a_cut_one_is_refused() {
    let link = save::link(&game(Rule::Caro, "h8 i9"));
    for text in [link.clone(), format!("Your move: https://example.org/a1/#{link}.")] {
        assert_eq!(save::link(&read(text).game), link);
    }
    assert_eq!(refusal(&link[..link.len() - 2]).code(), "damaged-link");
    assert_eq!(read("g1.h2.j3").game.move_list(), "g1 h2 j3");
}

#[wasm_bindgen_test(unsupported = test)]
fn an_edited_diagram_opens_as_its_picture() {
    let record = read("3 in a row\n. . O\nX X .\n. . .\nMoves: b2 c3");
    assert_eq!(record.game.position().board().cells(), [0, 0, 2, 1, 1, 0, 0, 0, 0]);
    assert_eq!((record.game.turn().name(), codes(&record)), ("white", vec!["moves-differ".into()]));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_format_refuses_a_game_that_it_would_change() {
    assert_eq!(
        formats::write(&read("(;WZK[4];B[hh])").game, Format::Psq),
        Err(WriteError::RowLength)
    );
    let out_of_turn = read("(;RU[Renju];B[];B[hh])").game;
    assert_eq!(formats::write(&out_of_turn, Format::Moves), Err(WriteError::Pass));
    assert_eq!(formats::write(&read("(;AB[hh])").game, Format::Moves), Err(WriteError::Setup));
}

#[wasm_bindgen_test(unsupported = test)]
fn what_cannot_be_read_says_why() {
    assert_eq!(refusal(" \n"), ReadError::Empty);
    assert_eq!(
        refusal("Dear Ann,\nsee you at gate b2 tonight"),
        ReadError::UnknownFormat("Dear Ann,".into())
    );
    assert_eq!(refusal("(;SZ[52];B[hh])"), ReadError::Board("52x52".into()));
    assert_eq!(refusal("(;SZ[4]RU[Renju])").code(), "bad-board");
    let png = b"\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x01\0\0\0\x01\0\x08\x06\0\0\0\nh8\n";
    for text in ["<h1>Dear Ann</h1>", "A4 paper is on sale", "1 2 3"] {
        assert_eq!(refusal(text).code(), "unknown-format", "{text}");
    }
    assert_eq!(refusal(png), ReadError::Binary);
    assert_eq!(refusal(b"PK\x03\x04h8 i9 j10"), ReadError::Archive);
    assert_eq!(refusal("[\"red\", \"green\"]").code(), "unknown-format");
    assert!(matches!(refusal("https://renju-note.com/#gid:7"), ReadError::EmptyLink(_)));
    assert!(matches!(refusal("see https://example.org/a1/b2/c3#p2"), ReadError::EmptyLink(_)));
}

//! Encodings.

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::record::formats::{self, Encoding, Format, Hints, Loss};

use super::{RENLIB, codes, info, read};

fn encode(label: &str, text: &str) -> Vec<u8> {
    Encoding::for_label(label.as_bytes()).unwrap().encode(text).0.into()
}

/// An SGF file and a library, each with this comment and the move h8.
fn files(comment: &[u8]) -> [Vec<u8>; 2] {
    let mut library = [&RENLIB[..20], b"\0\x08", comment, b"\0"].concat();
    library.resize(library.len().next_multiple_of(2), 0);
    library.extend(b"\x78\x40");
    [[b"(;C[", comment, b"];B[hh])"].concat(), library]
}

#[wasm_bindgen_test(unsupported = test)]
fn a_sentence_in_an_undeclared_encoding_is_guessed_with_a_warning() {
    for (label, text) in [
        ("gbk", "黑棋连续冲四，可以取胜"),
        ("big5", "白棋必須先擋住這個活三"),
        ("shift_jis", "黒の四追いで勝ちになる"),
        ("euc-kr", "백은 여기를 막아야 한다"),
        ("windows-1250", "Černý má výhodu, bílý musí bránit"),
        ("windows-1251", "Белые должны закрыть тройку"),
        ("windows-1252", "Défense forcée à gauche"),
    ] {
        for record in files(&encode(label, text)).map(read) {
            assert_eq!((info(&record.game, "C"), record.game.move_list()), (text, "h8".into()));
            assert_eq!(codes(&record), ["encoding-guessed"]);
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_name_too_short_to_judge_by_is_never_decoded_in_silence() {
    for (label, name) in
        [("euc-kr", "민수"), ("gbk", "王"), ("big5", "活三"), ("windows-1252", "José")]
    {
        for file in files(&encode(label, name)) {
            assert!(read(&file).report.guessed_encoding().is_some(), "{name}");
            let hints =
                Hints { encoding: Encoding::for_label(label.as_bytes()), ..Hints::default() };
            assert_eq!(info(&formats::read(&file, hints).unwrap()[0].game, "C"), name);
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_declared_encoding_holds_unless_the_bytes_belie_it() {
    let cases: [(&[u8], &str, bool); 4] = [
        (b"(;CA[Big5]PB[\xAC\xA1\xA4\x54])", "活三", false),
        // The second character ends in the byte of a closing bracket.
        (b"(;CA[GBK]PB[\xBB\xEE\xB6\x5D\xC8\xFD])", "活禲三", false),
        ("(;CA[gb2312]PB[活三])".as_bytes(), "活三", false),
        (b"(;CA[UTF-8]PB[Jos\xE9];B[hh])", "José", true),
    ];
    for (bytes, name, is_guessed) in cases {
        let record = read(bytes);
        assert_eq!(
            (info(&record.game, "PB"), record.report.guessed_encoding().is_some()),
            (name, is_guessed)
        );
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_chosen_encoding_outranks_the_guess_and_the_declaration() {
    let hints = Hints { encoding: Encoding::for_label(b"euc-kr"), ..Hints::default() };
    let library = [&RENLIB[..20], b"\0\x48", &encode("euc-kr", "흑"), b"\0\0"].concat();
    for bytes in [encode("euc-kr", "(;C[흑])"), encode("euc-kr", "(;CA[gbk]C[흑])"), library] {
        let record = &formats::read(&bytes, hints).unwrap()[0];
        assert_eq!((info(&record.game, "C"), record.report.guessed_encoding()), ("흑", None));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_library_is_written_in_the_code_page_of_its_language_and_reads_back() {
    for (label, text) in [
        ("windows-1252", "José"),
        ("windows-1250", "Dvořák"),
        ("windows-1251", "Центр"),
        ("gbk", "活三"),
        ("big5", "黑先勝"),
        ("shift_jis", "黒の勝ち"),
        ("euc-kr", "민수"),
        ("utf-8", "Центр 😀"),
    ] {
        let game = read(format!("(;RU[Renju]C[{text}];B[hh])")).game;
        let library = formats::write_library(&game).unwrap();
        assert!(library[22..].starts_with(&encode(label, text)), "{text}");
        let again = read(library);
        assert_eq!((info(&again.game, "C"), codes(&again)), (text, vec![]));
        assert_eq!(
            formats::left_out(&game, Format::RenLib).contains(&Loss::Characters),
            label == "utf-8"
        );
    }
}

//! Encodings.

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::record::formats::{self, Encoding, Hints};

use super::{RENLIB, info, read};

fn encode(label: &str, text: &str) -> Vec<u8> {
    Encoding::for_label(label.as_bytes()).unwrap().encode(text).0.into()
}

#[wasm_bindgen_test(unsupported = test)]
fn an_undeclared_encoding_is_guessed_and_swallows_no_bracket() {
    let texts: [(&str, &[&str]); 7] = [
        (
            "gbk",
            &[
                "黑棋连续冲四，可以取胜",
                "活三",
                "黑胜",
                "花月",
                "浦月开局",
                "王",
                "李明",
                "白必胜",
                "五手两打",
                "棋谱",
                "曹冬",
                "黑1 白2",
                "山口规则打点",
            ],
        ),
        ("big5", &["黑棋連續衝四，可以取勝", "白棋必須先擋住這個活三"]),
        ("shift_jis", &["黒の四追いで勝ちになる", "白は三を止めるしかない", "黒の勝ち"]),
        ("euc-kr", &["백은 여기를 막아야 한다", "흑이 이기는 수순이다"]),
        (
            "windows-1250",
            &["Černý má výhodu, bílý musí bránit", "Dvořák", "Białe muszą się bronić"],
        ),
        (
            "windows-1251",
            &["Белые должны закрыть тройку", "Центр", "Иванов", "Победа чёрных", "Ничья"],
        ),
        ("windows-1252", &["José", "Müller", "Soosõrv", "Défense forcée à gauche", "Björn Åberg"]),
    ];
    let mut misread = Vec::new();
    for (label, texts) in texts {
        for text in texts {
            let sgf = encode(label, &format!("(;C[{text}];B[hh])"));
            let mut library = [&RENLIB[..20], b"\0\x08", &encode(label, text), b"\0"].concat();
            library.resize(library.len().next_multiple_of(2), 0);
            library.extend(b"\x78\x40");
            for record in [read(sgf), read(library)] {
                let found = (info(&record.game, "C"), record.game.move_list());
                if found != (text, "h8".into()) {
                    misread.push(format!("{text} as {:?}", record.report.guessed_encoding));
                }
            }
        }
    }
    assert_eq!(misread, [""; 0]);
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
fn a_chosen_encoding_outranks_the_guess_and_the_declaration() {
    let hints = Hints { encoding: Encoding::for_label(b"euc-kr"), ..Hints::default() };
    let library = [&RENLIB[..20], b"\0\x48", &encode("euc-kr", "흑"), b"\0\0"].concat();
    for bytes in [encode("euc-kr", "(;C[흑])"), encode("euc-kr", "(;CA[gbk]C[흑])"), library] {
        let record = &formats::read(&bytes, hints).unwrap()[0];
        assert_eq!((info(&record.game, "C"), record.report.guessed_encoding), ("흑", None));
    }
    assert_eq!(read(encode("gbk", "(;C[黑棋取胜])")).report.guessed_encoding, Some("GBK"));
}

#[wasm_bindgen_test(unsupported = test)]
fn one_comment_that_is_cut_in_a_character_garbles_no_other() {
    for (label, text) in [("gbk", "黑棋连续冲四，可以取胜"), ("big5", "白棋必須先擋住這個活三")]
    {
        let whole = encode(label, &format!(";C[{text}]\n")).repeat(20);
        let record = read([&b"(;SZ[15]GC[\xF6 \xD6 ]"[..], &whole, b")"].concat());
        assert!(formats::write_sgf(&record.game).contains(text), "{label}");
    }
}

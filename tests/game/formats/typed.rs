//! What people paste: lists among other words, and diagrams.

use fastrand::Rng;
use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::{Point, Stone};
use wuziqi::game::Game;
use wuziqi::record::formats::{self, Hints, ReadError, Way};
use wuziqi::rules::{Opening, Rule};

use super::{assert_ambiguous, assert_reads, codes, info, read, read_all, refusal, warnings};
use crate::support::square;

pub fn stones(game: &Game) -> String {
    let side = |wanted| {
        let stones = game.position().board().stones().filter(|&(_, stone)| stone == wanted);
        stones.map(|(point, _)| game.size().name(point)).collect::<Vec<_>>().join(" ")
    };
    format!("{} / {}", side(Stone::Black), side(Stone::White))
}

#[wasm_bindgen_test(unsupported = test)]
fn words_around_the_moves_are_not_moves() {
    for text in [
        "I played h8 i9 j10 and got lost",
        "Look at this: **h8i9j10**, what now?",
        "```\nh8 i9 j10\n```",
        "> h8, then i9, then j10",
        "[12:03] Ann: h8\n[12:04] Bob: i9\n[12:06] Ann: j10",
        "1. h8 (0:10) 2. i9 (12s) 3. j10 [1.5s]",
        "1. h8 {the centre} 2. i9 quite usual 3. j10",
        "1. h8 +0.35\n1... i9 54%\n2. j10",
        "move,point\n1,h8\n2,i9\n3,j10",
        "No;Colour;Point;Time\n1;Black;H8;12\n2;White;I9;3\n3;Black;J10;40",
        "| 1 | h8 | i9 |\n| 2 | j10 | |",
        "第1手 黑H8，第2手 白I9，第3手 黑J10",
        "我下了H8I9J10然后呢",
        "(h8)(i9)(j10)",
        "X h8 O i9 X j10",
        "h8 (Black) i9 (White) j10 (Black)",
        "h8 B, i9 W, j10 B",
        "B: h8\nA: i9\nB: j10",
        "P1: h8\nP2: i9\nP1: j10",
        "Ann (Black): h8\nBo (White): i9\nAnn (Black): j10",
        "Opening: I1\n1. h8 i9 2. j10",
        "h8 i9 j10\nOpening: I1",
        "White to play\nh8 i9 j10",
        "7. h8 i9 j10",
        "I1 h8 i9 j10",
        "Li,Wu,h8 i9 j10",
        "先手 H8 後手 I9 先手 J10",
        "h8 (the centre)\ni9 7\nj10 3",
        "https://example.org/?size=big&moves=h8i9j10",
        "B(H,8);W(I,9);B(J,10)",
        "{\"size\": 15, \"moves\": [\"h8\", \"i9\", \"j10\"]}",
        "['h8', 'i9', 'j10']",
        r#"[{"player": "black", "move": "h8"}, {"player": "white", "move": "i9"}, {"player": "black", "move": "j10"}]"#,
        "{\"move\": \"h8\"}\n{\"move\": \"i9\"}\n{\"move\": \"j10\"}",
        "B1 H8 W2 I9 B3 J10",
        "U14 h8 i9 j10",
        "# Club night\nh8 i9 // usual\nj10",
        "B1: h8\nW1: i9\nB2: j10",
        "h8 i9 j10\n--\nAnn",
        "1. h8 i9 2. j10 --",
        "h8 i9 j10\n\nSent from my phone, https://example.org/a1",
    ] {
        assert_reads(text, &["h8 i9 j10"]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn numbered_moves_are_played_in_the_order_of_their_numbers() {
    for text in [
        "1. h8  4. i7\n2. i9  5. i8\n3. g9  6. g8",
        "1 h8  3 g9  5 i8\n2 i9  4 i7  6 g8",
        "6. g8\n5. i8\n4. i7\n3. g9\n2. i9\n1. h8",
        "Club night\n3. i8 g8\n2. g9 i7\n1. h8 i9\nWhite resigns",
        "6. White g8 5. Black i8 4. White i7 3. Black g9 2. White i9 1. Black h8",
    ] {
        assert_reads(text, &["h8 i9 g9 i7 i8 g8"]);
    }
    assert_eq!(codes(&read("1. h8  4. i7\n2. i9  6. g8")), ["numbering"]);
}

#[wasm_bindgen_test(unsupported = test)]
fn whatever_looks_like_a_move_and_is_not_played_gives_a_warning() {
    for (text, moves, code) in [
        ("h8 oops", "h8", "unused"),
        ("h8 i9 (i8 j10) j10", "h8 i9 j10", "unused"),
        ("h8 i9 j10\nWhite should have played j10", "h8 i9 j10", "unused"),
        ("After i9 fails:\nh8 i9 j10", "h8 i9 j10", "title"),
        ("1. h8 2. i9 4. j10", "h8 i9 j10", "numbering"),
        ("5. h8 6. i9", "h8 i9", "numbering"),
        ("h8 i9 10 k11", "h8 i9 k11", "numbering"),
        (r#"{"moves": "h8 i9", "black": ["c3"]}"#, "h8 i9", "unused"),
        ("h8 19 g9 i7", "h8 g9 i7", "numbering"),
        ("1. h8 i9\n2. g9 i7 j3\n3. i8", "h8 i9 g9 i7 j3 i8", "numbering"),
        (r#"[{"color": "white", "x": 0, "y": 7}]"#, "a8", "numbering"),
        ("h8 i9 takeback\nk11", "h8 i9", "bad-move"),
        ("h8 i9 oops k11", "h8 i9", "bad-move"),
        ("h8i9jj10k11l12", "h8 i9", "bad-move"),
        ("h8 i9 j10 8h", "h8 i9 j10", "bad-move"),
        ("15\n15\n2\n7 7\n6 8\n5 9", "h8 i9", "unused"),
        ("15\n15\n3\n7 7\n6 8", "h8 i9", "cut-off"),
        ("BOARD\n7,7,1\n8,6,2\nDONE\nTURN 9,5", "h8 i9", "unused"),
        ("https://www.gomocalc.com/#/h8i9 and then j10 k11 l12", "h8 i9", "unused"),
    ] {
        let record = read(text);
        assert_eq!(
            (record.game.move_list(), codes(&record)),
            (moves.into(), vec![code.into()]),
            "{text}"
        );
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_closing_result_is_kept_and_is_no_choice() {
    for (ending, result) in [
        ("0-1", "W+"),
        ("1:0", "B+"),
        ("½-½", "0"),
        ("White resigned", "B+R"),
        ("white resigns.", "B+R"),
        ("resigns", "B+R"),
        ("\nBlack lost on time", "W+T"),
        ("(White won)", "W+"),
        ("白胜", "W+"),
        ("黒投了", "W+R"),
        ("W+R", "W+R"),
        ("draw", "0"),
        ("\nResult: 0-1", "W+"),
        ("\nBlack resigned, White wins", "W+R"),
        ("\n黑棋认输，白胜", "W+R"),
        ("\n黒の勝ち", "B+"),
        ("\nПобеда белых", "W+"),
        ("*", ""),
        ("\nBlack to play and win", ""),
        ("\nBlack wins?", ""),
        ("\nBlack is winning", ""),
        ("\nBlack did not win", ""),
        ("\nBlack won, White won", ""),
        ("\nWon against Black", ""),
        ("\nWhite offered a draw", ""),
        ("\n黑先胜", ""),
    ] {
        let record = read(format!("h8 i9 j10 {ending}"));
        let game = &record.game;
        assert_eq!(
            (info(game, "RE"), game.opening(), warnings(&record)),
            (result, None, vec![]),
            "{ending}"
        );
        assert_eq!(game.move_list(), "h8 i9 j10");
    }
    for (black, white) in [("P1", "P2"), ("R2D2", "C3PO"), ("Al", "B52")] {
        let game = read(format!("Black: {black}\nWhite: {white}\nh8 i9 j10")).game;
        assert_eq!([info(&game, "PB"), info(&game, "PW")], [black, white]);
        assert_eq!((game.move_list(), game.size().width()), ("h8 i9 j10".into(), 15));
    }
    let by_name = read("Black: Jo White\nWhite: Al Black\nWinner: Jo White\nh8 i9").game;
    assert_eq!(info(&by_name, "RE"), "B+");
    for (heading, result) in
        [("Result: White", "W+"), ("Winner: B", "B+"), ("Result: resigned", "")]
    {
        assert_eq!(info(&read(format!("{heading}\nh8 i9 j10")).game, "RE"), result, "{heading}");
    }
    assert_eq!(read("h8 i9 j10 white k11").game.opening(), Some(Opening::Swap2));
}

#[wasm_bindgen_test(unsupported = test)]
fn headings_and_tags_state_the_size_the_rule_and_the_players() {
    for text in [
        "[Size \"19x19\"]\n[Variant \"Renju\"]\n[Black \"Ann\"]\n\n1. j10 j11",
        "[Black \"Ann\"] [BoardSize \"19\"] [Rules \"Renju\"]\nj10 j11",
        "Size: 19\nRule: renju\nBlack: Ann\nj10 j11",
        "White: Bo, Black: Ann\nSize: 19.0   Rule: renju\nj10 j11",
        "Black: Ann\nRenju on 19×19\nj10 j11",
        "{\"black\": \"Ann\", \"size\": 19, \"rule\": \"renju\", \"moves\": \"j10 j11\"}",
    ] {
        let record = read(text);
        let game = &record.game;
        let stated = (game.size().width(), game.ruleset().rule(), info(game, "PB"));
        assert_eq!((stated, &record.report.assumed), ((19, Rule::Renju, "Ann"), &vec![]), "{text}");
        assert_eq!((game.move_list(), warnings(&record)), ("j10 j11".into(), vec![]), "{text}");
    }
    assert_eq!(read("Yamaguchi vs Caro\nh8 i9").game.ruleset().rule(), Rule::Freestyle);
}

#[wasm_bindgen_test(unsupported = test)]
fn colours_in_a_list_are_believed() {
    let position = read("White to play\nBlack: h8 i8 j8\nWhite: h9 g10 g8").game;
    assert_eq!((stones(&position), position.turn()), ("h8 i8 j8 / g10 h9 g8".into(), Stone::White));
    for text in [
        "Black:\nh8\ni8\nj8\nWhite:\nh9\ng10\ng8",
        "Black stones\nh8 i8 j8\n\nWhite stones\nh9 g10 g8",
        "Weiß: h9 g10 g8\nSchwarz: h8 i8 j8",
        "https://example.org/?black=h8i8j8&white=h9g10g8",
    ] {
        let record = read(text);
        assert_eq!((stones(&record.game), codes(&record)), (stones(&position), vec![]), "{text}");
    }
    let winners = read_all("black h8 i9 j10\nwhite c3 d4 e5\nblack c3 d5 e5\nblack c3 d6 e5");
    assert_eq!(winners[0].game.move_list(), "h8 i9 j10");
    let won = read("white h8 a1 h9 a2 h10 a3 j1 a4 k1 a5");
    assert_eq!(
        (won.game.outcome().map(|it| it.name()), won.game.move_count(), codes(&won)),
        (Some("white"), 10, vec![])
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_list_that_starts_over_is_another_game() {
    for text in [
        "h8 i9 j10\nh8 h9 h10",
        "Game one\n1. h8\n2. i9\n3. j10\n\nGame two\n1. h8\n2. h9\n3. h10",
        r#"["h8 i9 j10", "h8 h9 h10"]"#,
        r#"[["h8", "i9", "j10"], ["h8", "h9", "h10"]]"#,
        r#"{"games": [{"id": "g1", "moves": "h8 i9 j10"}, {"id": "g2", "moves": "h8 h9 h10"}]}"#,
        "{\"moves\": [\"h8\", \"i9\", \"j10\"]}\n \n{\"moves\": \"h8h9h10\"}",
        "https://www.gomocalc.com/#/h8i9j10 or (https://renju-note.com/#g:H8H9H10,c:3).",
    ] {
        assert_reads(text, &["h8 i9 j10", "h8 h9 h10"]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn finished_games_are_told_apart_from_one_that_is_wrapped() {
    let mut rng = Rng::with_seed(23);
    let mut finished = || {
        let mut game = Game::new(square(15, 5, Rule::Standard));
        let (x, y) = (rng.u8(..8), rng.u8(..8));
        while game.outcome().is_none() {
            if game.play(Point::new(x + rng.u8(..8), y + rng.u8(..8))).is_err()
                && game.move_count() > 60
            {
                game.reset();
            }
        }
        game.move_list()
    };
    let games: Vec<_> = (0..40).map(|_| finished()).collect();
    let winner = |game: &str| if game.split(' ').count() % 2 == 1 { "black" } else { "white" };
    type Layout<'a> = &'a dyn Fn(usize, &str) -> String;
    let lines: [Layout; 4] = [
        &|_, game| game.into(),
        &|_, game| game.replace(' ', ""),
        &|_, game| format!("{} {game}", winner(game)),
        &|at, game| format!("Game {at}: {game}"),
    ];
    let clean: Vec<_> = games.iter().map(String::as_str).collect();
    for line in lines {
        let text = games
            .iter()
            .enumerate()
            .map(|(at, game)| line(at, game))
            .collect::<Vec<_>>()
            .join("\n");
        assert_reads(&text, &clean);
    }
    for game in &games {
        let names: Vec<_> = game.split(' ').collect();
        let wrapped: Vec<_> = names.chunks(8).map(|line| line.join(" ")).collect();
        assert_reads(&wrapped.join("\n"), &[game]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn two_possible_readings_are_both_offered() {
    use Way::*;
    const WHITE_FIRST: &str = "pass h8 i9";
    for (text, ways, moves) in [
        ("H8 J8 P1", [SkipI, EveryLetter], ["h8 i8 o1", "h8 j8 p1"]),
        ("J10 K10 P4", [EveryLetter, SkipI], ["j10 k10 p4", "i10 j10 o4"]),
        ("K10 L10 T19", [SkipI, EveryLetter], ["j10 k10 s19", "k10 l10 t19"]),
        ("7,7\n8,6", [FromZero, FromOne], ["h8 i9", "g9 h10"]),
        ("1,7,7\n2,8,6\n3,9,5", [FromZero, FromOne], ["h8 i9 j10", "g9 h10 i11"]),
        ("[[8,8],[9,7]]", [FromOne, FromZero], ["h8 i9", "i7 j8"]),
        ("3,3, 4,3, 3,5", [FromCentre, FromOne], ["k5 l5 k3", "c13 d13 c11"]),
        ("white h8 i9", [InTurn, AsLabelled], ["h8 i9", WHITE_FIRST]),
        ("I had white: h8 i9", [InTurn, AsLabelled], ["h8 i9", WHITE_FIRST]),
        ("White starts\nh8 i9", [InTurn, AsLabelled], ["h8 i9", WHITE_FIRST]),
        ("O h8 X i9", [InTurn, AsLabelled], ["h8 i9", WHITE_FIRST]),
        ("○h8 ●i9", [AsLabelled, InTurn], [WHITE_FIRST, "h8 i9"]),
        ("h8 i9 white j10", [InTurn, AsLabelled], ["h8 i9 j10", "h8 i9 pass j10"]),
        ("1... h8 2. i9", [InTurn, AsLabelled], ["h8 i9", WHITE_FIRST]),
        (r#"{"first": "white", "moves": "h8 i9"}"#, [InTurn, AsLabelled], ["h8 i9", WHITE_FIRST]),
        ("h8 -- i9 -- g9", [InTurn, AsLabelled], ["h8 i9 g9", "h8 pass i9 pass g9"]),
        ("h8 i9/i8 j10 k11", [ListOnly, EveryPoint], ["h8 i9 j10 k11", "h8 i9 i8 j10 k11"]),
        ("1. h8 +M5\n2. i9 -M4", [ListOnly, EveryPoint], ["h8 i9", "h8 m5 i9 m4"]),
        ("h8 i9 # or j10\ng9", [ListOnly, EveryPoint], ["h8 i9 g9", "h8 i9 j10 g9"]),
        ("h8 i9 // j10\ng9", [ListOnly, EveryPoint], ["h8 i9 g9", "h8 i9 j10 g9"]),
        ("G1 h8 i9 g9", [ListOnly, EveryPoint], ["h8 i9 g9", "g1 h8 i9 g9"]),
        ("Table B2 H8 I9 G9", [ListOnly, EveryPoint], ["h8 i9 g9", "b2 h8 i9 g9"]),
        ("D4\nh8\ni9\ng9", [ListOnly, EveryPoint], ["h8 i9 g9", "d4 h8 i9 g9"]),
        ("h8 i9 j10\nc3 d4 e5", [OneGame, GameALine], ["h8 i9 j10 c3 d4 e5", "h8 i9 j10"]),
        ("h8 i9 (i8 j7) j10", [ListOnly, EveryPoint], ["h8 i9 j10", "h8 i9 i8 j7 j10"]),
        ("h8 i9 j10\nand White played k11", [ListOnly, EveryPoint], ["h8 i9 j10", "h8 i9 j10 k11"]),
    ] {
        assert_ambiguous(text, ways, moves);
    }
    for code in ["D4\n", "D4: ", "(D4) ", "D4 Kagetsu\n", "Opening D4: ", "D4,", "Code: D4 "] {
        assert_ambiguous(
            &format!("{code}h8 h9 j9"),
            [ListOnly, EveryPoint],
            ["h8 h9 j9", "d4 h8 h9 j9"],
        );
        // These three moves are the opening D4, which accounts for the word.
        let named = read(format!("{code}h8 h9 i9"));
        assert_eq!((named.game.move_list(), codes(&named)), ("h8 h9 i9".into(), vec![]));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn an_address_states_its_size_and_ids_are_no_games() {
    let backup = "{\"wuziqi\":\"backup\"}\n{\"game\":{\"id\":\"a1b2c3\"}}";
    assert!(matches!(refusal(backup), ReadError::UnknownFormat(it) if backup.starts_with(&it)));
    assert_eq!(read("https://example.org/?size=19&moves=j10k11l12").game.size().width(), 19);
    assert!(matches!(refusal("https://example.org/game?id=a1b2c3"), ReadError::EmptyLink(_)));
}

#[wasm_bindgen_test(unsupported = test)]
fn diagrams_are_read_however_they_are_drawn() {
    for text in [
        ". . O\n. X .\nX . .",
        "3 . .(O)\n2 . X .\n1 X . .\n  A B C",
        "┌─┬─○\n│ │ │\n├─●─┤\n│ │ │\n●─┴─┘",
        "３┏┯○\n２┠●┨\n１●┷┛",
        "+-------+\n| . . O |\n| . X . |\n| X . . |\n+-------+",
        "+---+---+---+\n|   |   | O |\n+---+---+---+\n|   | X |   |\n+---+---+---+\n| X |   |   |\n+---+---+---+",
        "- - O\n- X -\nX - -",
        ".,.,O\n.,X,.\nX,.,.",
        "--o\n-x-\nx--",
        "-----\n|--O|\n|-X-|\n|X--|\n-----",
        "+-+-O\n+-X-+\nX-+-+",
        "➕➕⚪\n➕⚫➕\n⚫➕➕",
        "X=White O=Black\n. . X\n. O .\nO . .",
        "Black: O, White: X\n. . X\n. O .\nO . .",
        ". . X\n. O .\nO . .\nX is White",
        "X black O white\n. . O\n. X .\nX . .",
        ". . o\n. * .\n* . .",
        "□□○\n□●□\n●□□",
        "⬜⬜⚪\n⬜⚫⬜\n⚫⬜⬜",
        "---\n--O\n-X-\nX--\n---",
    ] {
        let record = read(text);
        assert_eq!(
            (stones(&record.game), warnings(&record)),
            ("b2 a1 / c3".into(), vec![]),
            "{text}"
        );
        assert_eq!(record.game.size().area(), 9, "{text}");
    }
    assert_eq!(read(". . O\n.[X].\n. . .").game.turn(), Stone::White);
    let o_starts = ". . X\n. O .\nO . .";
    assert_eq!(codes(&read(o_starts)), ["ambiguous"]);
    let hints = Hints { ways: [Way::InTurn].into_iter().collect(), ..Hints::default() };
    assert_eq!(stones(&formats::read_text(o_starts, hints).unwrap()[0].game), "b2 a1 / c3");
    assert!(matches!(refusal("# . . . . . . .\n".repeat(7)), ReadError::Diagram(_)));
    let cropped = read("白先\n   g h i\n 9 . . O\n 8 . X .\n 7 . . .").game;
    assert_eq!(
        (stones(&cropped), cropped.size().width(), cropped.turn()),
        ("h8 / i9".into(), 15, Stone::White)
    );
    let with_moves =
        read("  A B C\n3 . . O\n2 . X .\n1 . . .\n  A B C\n-- Text Board --\n1 B2  2 C3");
    assert_eq!((with_moves.game.move_list(), codes(&with_moves)), ("b2 c3".into(), vec![]));
    for text in [". . . .\n. . O .\n. X . .\n. . ? .\n. . . .", ". . . .\n. . O .\n. X .\n. . . ."]
    {
        assert!(matches!(refusal(text), ReadError::Diagram(_)), "{text}");
    }
}

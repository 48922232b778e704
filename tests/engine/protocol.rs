use std::sync::atomic::{AtomicU32, Ordering};

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::protocol::{Brain, Reply};

use crate::*;

fn brain(commands: &str) -> Brain {
    let mut brain = Brain::new(engine(), Box::new(|_| Ok(evaluation::FREESTYLE.to_vec())), 1);
    say(&mut brain, &format!("INFO max_node 20000\n{commands}"));
    brain
}

/// All that is printed in answer to some lines.
fn transcript(brain: &mut Brain, lines: &str) -> String {
    lines.split('\n').for_each(|line| brain.hear(line));
    let mut printed = String::new();
    loop {
        match brain.work() {
            Reply::Say(text) => printed += &text,
            Reply::Idle => return printed,
            Reply::Exit => return printed + "(exit)",
        }
    }
}

/// The replies to some lines, without the messages.
fn say(brain: &mut Brain, lines: &str) -> String {
    let printed = transcript(brain, lines);
    printed.lines().filter(|line| !line.starts_with("MESSAGE")).collect::<Vec<_>>().join("\n")
}

#[wasm_bindgen_test(unsupported = test)]
fn it_plays_takes_back_and_restarts() {
    let mut brain = brain("");
    assert_eq!(say(&mut brain, "\u{feff}start 15\r\n\nINFO folder /tmp\nBEGIN\r"), "OK\n7,7");
    assert_eq!(say(&mut brain, "TAKEBACK 7,7\nBEGIN\nRESTART\nBEGIN"), "OK\n7,7\nOK\n7,7");
    assert_eq!(say(&mut brain, "RECTSTART 20,7\nBEGIN"), "OK\n10,3");
    assert!(say(&mut brain, "ABOUT").starts_with(r#"name="Wuziqi", version=""#));
    assert_eq!(say(&mut brain, "END"), "(exit)");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_board_may_come_in_any_order_and_the_rule_at_any_time() {
    let overline =
        "BOARD\n0,0,1\n1,0,1\n2,0,1\n4,0,1\n5,0,1\n0,9,2\n1,9,2\n2,9,2\n3,9,2\n14,14,2\nDONE";
    assert_eq!(say(&mut brain("START 15"), overline), "3,0");
    for start in ["INFO rule 1\nSTART 15", "START 15\nINFO rule 4"] {
        assert_eq!(say(&mut brain(start), overline), "4,9");
    }
    // With one more stone against it, it is White, whose overline wins under Renju.
    assert_eq!(
        say(&mut brain("START 15\nINFO rule 4"), &overline.replace("DONE", "9,9,2\nDONE")),
        "3,0"
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn a_bad_line_is_answered_and_changes_nothing() {
    assert_eq!(say(&mut brain(""), "BEGIN"), "ERROR there is no board before START");
    let mut brain = brain("START 15\nBEGIN");
    let cases = [
        ("TURN 7,7", "ERROR 7,7 is occupied"),
        ("TURN 15,-1", "ERROR 15,-1 is off the board"),
        ("TURN seven", "ERROR \"seven\" is not x,y"),
        ("TAKEBACK 1,1", "ERROR there is no stone at 1,1"),
        ("START 4", "ERROR k cannot be 5"),
        ("START 1000", "ERROR \"1000\" is not a board size"),
        ("RECTSTART 15", "ERROR RECTSTART takes"),
        ("yxnbest none", "ERROR \"none\" is not a number of lines"),
        ("yxboard\n1,1,1\n1,1,2\ndone", "ERROR 1,1 is occupied"),
        ("yxblock\n99,1\ndone", "ERROR 99,1 is off the board"),
        ("BOARD\n1,1,1\n1,1,2\nDONE", "ERROR 1,1 is occupied"),
        ("BOARD\n1,1\nDONE", "ERROR \"1,1\" is not x,y,1"),
        ("SWAP2BOARD\n1,1\nDONE", "ERROR SWAP2BOARD takes"),
        ("DONE", "UNKNOWN"),
        ("五子棋 \0", "UNKNOWN"),
    ];
    for (lines, expected) in cases {
        let reply = say(&mut brain, lines);
        assert!(reply.starts_with(expected), "{lines} got {reply}");
    }
    assert_eq!(say(&mut brain, "TAKEBACK 7,7\nBEGIN"), "OK\n7,7");
}

#[wasm_bindgen_test(unsupported = test)]
fn a_full_board_is_an_error() {
    let stones: String = (0..25)
        .map(|index| format!("{},{},{}\n", index % 5, index / 5, 1 + index / 2 % 2))
        .collect();
    assert_eq!(
        say(&mut brain("START 5"), &format!("BOARD\n{stones}DONE")),
        "ERROR the board is full"
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn it_plays_swap2_and_goes_on_with_the_right_stones() {
    let mut brain = brain("START 15");
    assert_eq!(say(&mut brain, "SWAP2BOARD\nDONE").split(' ').count(), 3);
    assert_eq!(say(&mut brain, "SWAP2BOARD\n0,0\n7,7\n14,0\nDONE").split(',').count(), 2);
    assert_eq!(say(&mut brain, "SWAP2BOARD\n6,7\n0,0\n7,7\n14,0\n8,7\nDONE"), "SWAP");
    assert!(["5,7", "9,7"].contains(&say(&mut brain, "TURN 0,14").as_str()));
}

#[wasm_bindgen_test(unsupported = test)]
fn a_missing_network_is_reported_once() {
    let mut brain = Brain::new(engine(), Box::new(|_| Err("no such file".into())), 1);
    let first = transcript(&mut brain, "START 15");
    assert!(
        first.starts_with("MESSAGE")
            && first.ends_with("no such file; using the pattern evaluation\nOK\n")
    );
    assert_eq!(transcript(&mut brain, "START 15"), "OK\n");
    assert_eq!(say(&mut brain, "INFO timeout_turn 0\nBEGIN"), "7,7");
}

#[wasm_bindgen_test(unsupported = test)]
fn an_error_in_info_is_the_only_answer_to_the_next_request_for_a_move() {
    for request in ["BEGIN", "TURN 0,0", "BOARD\nDONE", "SWAP2BOARD\nDONE", "yxnbest 2"] {
        let mut brain = brain("START 15");
        assert_eq!(transcript(&mut brain, "INFO timeout_turn soon\nRESTART"), "OK\n");
        let error = "ERROR timeout_turn must be a whole number, not \"soon\"\n";
        assert_eq!(transcript(&mut brain, request), error);
        assert_eq!(say(&mut brain, "BEGIN"), "7,7");
    }
    assert_eq!(say(&mut brain("START 15\nINFO max_depth ?\nINFO max_depth 3"), "BEGIN"), "7,7");
}

#[wasm_bindgen_test(unsupported = test)]
fn no_move_is_made_under_a_rule_that_cannot_be_played() {
    for number in ["3", "6", "12", "-1", "256", "renju"] {
        let mut brain = brain(&format!("START 15\nINFO rule {number}"));
        let error = format!("ERROR rule \"{number}\" is not 0, 1, 4, 5, 8 or 9");
        assert_eq!(say(&mut brain, "BEGIN\nBEGIN"), format!("{error}\n{error}"));
        assert_eq!(say(&mut brain, "INFO rule 0\nBEGIN"), "7,7");
    }
}

/// The lines of a listing, from each side's points.
fn listing(ours: &str, theirs: &str) -> String {
    let lines = |points: &str, owner| -> String {
        points.split(' ').map(|point| format!("{point},{owner}\n")).collect()
    };
    lines(ours, 1) + &lines(theirs, 2) + "done"
}

#[wasm_bindgen_test(unsupported = test)]
fn each_rule_number_plays_its_own_rule() {
    // We can make a row at 3,0. If that does not win, their four must be blocked at 4,9.
    let wins = |rule, ours, theirs: &str| {
        let board = listing(ours, &format!("0,9 1,9 2,9 3,9 {theirs}"));
        let reply =
            say(&mut brain(&format!("START 15\nINFO rule {rule}")), &format!("BOARD\n{board}"));
        assert!(["3,0", "4,9"].contains(&reply.as_str()), "{reply}");
        reply == "3,0"
    };
    for (rule, expected) in [
        (0, [true, true, true]),
        (1, [false, false, true]),
        (4, [false, true, true]),
        (5, [false, true, true]),
        (8, [true, true, false]),
        (9, [false, false, false]),
    ] {
        let six_as_black = wins(rule, "0,0 1,0 2,0 4,0 5,0", "14,14");
        let six_as_white = wins(rule, "0,0 1,0 2,0 4,0 5,0", "14,14 9,12");
        let enclosed_five = wins(rule, "1,0 2,0 4,0 5,0 14,14 9,12", "0,0 6,0");
        assert_eq!([six_as_black, six_as_white, enclosed_five], expected, "rule {rule}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn yixin_board_gets_no_line_that_it_would_take_for_a_move() {
    let greeting = "info show_detail 1\nyxshowinfo\nINFO hash_size 19\nINFO thread_num 1\n\
        INFO rule 2\nSTART 15 15\nyxhashclear\nyxblockreset\nyxblockpathreset\nyxstop\n\
        yxquerydatabaseall\n7,7\n7,8\ndone\nyxboard\n7,7,1\n7,8,2\ndone\nyxshowforbid";
    assert_eq!(say(&mut brain(""), greeting), "OK\nFORBID .");
    let unsupported = say(&mut brain("start 15 15"), "yxblockpath\n7,7\ndone\nyxdraw\nhello");
    let expected = "UNKNOWN command YXBLOCKPATH\nUNKNOWN command YXDRAW\nUNKNOWN command HELLO";
    assert_eq!(unsupported, expected);
}

#[wasm_bindgen_test(unsupported = test)]
fn yixin_boards_points_are_a_row_and_then_a_column() {
    let board = listing("0,15 0,16 0,17 0,18", "0,14 9,0 9,2 9,4");
    let printed = transcript(&mut brain("start 20 10"), &format!("board\n{board}"));
    assert!(printed.ends_with("proven win line t10\n0,19\n"), "{printed}");
}

#[wasm_bindgen_test(unsupported = test)]
fn it_shows_blacks_fouls_whoever_holds_black() {
    let (black, white) = ("7,5 7,6 5,7 6,7", "0,0 0,2 0,4");
    let mut brain = brain("start 15 15\nINFO rule 2");
    let as_black = listing(black, &format!("{white} 0,6"));
    assert_eq!(say(&mut brain, &format!("yxboard\n{as_black}\nyxshowforbid")), "FORBID 0707.");
    assert_eq!(say(&mut brain, "INFO rule 0\nyxshowforbid\nINFO rule 2"), "FORBID .");
    // Here White must block a four far away, and then it is Black's turn.
    let as_white =
        listing(&format!("{white} 14,9 0,6 0,8 0,10"), &format!("{black} 14,10 14,11 14,12 14,13"));
    let replies =
        say(&mut brain, &format!("yxboard\n{as_white}\nyxshowforbid\nBEGIN\nyxshowforbid"));
    assert_eq!(replies, "FORBID .\n14,14\nFORBID 0707.");
}

#[wasm_bindgen_test(unsupported = test)]
fn it_gives_several_lines_and_leaves_blocked_moves_out() {
    let board = format!("start 15 15\nyxboard\n{}", listing("7,7 8,9", "6,8 9,9"));
    let mut brain = brain("info show_detail 1");
    let printed = transcript(&mut brain, &format!("{board}\nyxnbest 3"));
    let best = printed.lines().last().unwrap();
    for part in ["MESSAGE (1) depth", "MESSAGE (3) depth", &format!("MESSAGE REALTIME BEST {best}")]
    {
        assert!(printed.contains(part), "{printed}");
    }
    assert!(!printed.contains("MESSAGE (4)"));

    let winning = format!("start 15 15\nboard\n{}", listing("0,0 0,1 0,2 0,3", "9,1 9,3 9,5 9,7"));
    for unblock in ["yxblockreset", "yxblockundo\n0,4\ndone"] {
        assert_ne!(say(&mut brain, &format!("yxblock\n0,4\ndone\n{winning}")), "OK\n0,4");
        assert_eq!(say(&mut brain, &format!("{unblock}\n{winning}")), "OK\n0,4");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn yxstop_ends_a_search_within_one_slice_and_other_lines_wait() {
    for request in ["BEGIN", "yxnbest 3", "yxsearchdefend"] {
        let board = listing("2,2 3,4", "3,3 4,2");
        let mut brain = brain(&format!("INFO max_node -1\nstart 15 15\nyxboard\n{board}"));
        brain.hear(request);
        brain.hear("ABOUT");
        let slice = |brain: &mut Brain| match brain.work() {
            Reply::Say(text) => text,
            reply => panic!("{reply:?} while searching"),
        };
        let so_far: String = (0..3).map(|_| slice(&mut brain)).collect();
        assert!(
            so_far.contains(" line ") && so_far.lines().all(|line| line.starts_with("MESSAGE"))
        );
        brain.hear("yxstop");
        let answer = slice(&mut brain).lines().last().unwrap().to_owned();
        assert!(say(&mut brain, &format!("TAKEBACK {answer}")).ends_with("\"\nOK"), "{answer}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_search_for_yixin_board_does_not_long_outlive_it() {
    static TICKS: AtomicU32 = AtomicU32::new(0);
    let engine = Engine::new(|| TICKS.fetch_add(10, Ordering::Relaxed).into());
    let mut brain = Brain::new(engine, Box::new(|_| Ok(evaluation::FREESTYLE.to_vec())), 1);
    let lines = "INFO timeout_turn 60000\nstart 15 15\nyxboard\n2,2,1\n3,3,2\ndone\nyxnbest 2";
    lines.split('\n').for_each(|line| brain.hear(line));
    brain.close();
    assert!(say(&mut brain, "").ends_with("(exit)"));
    assert!(TICKS.load(Ordering::Relaxed) < 2000);
}

#[wasm_bindgen_test(unsupported = test)]
fn after_end_it_stops_and_prints_nothing() {
    for start in ["START 15", "start 15 15"] {
        for slices in 0..3 {
            let mut brain = brain(&format!("INFO max_node 0\n{start}"));
            brain.hear("TURN 3,3");
            (0..slices).for_each(|_| assert_ne!(brain.work(), Reply::Idle));
            assert_eq!(transcript(&mut brain, "ABOUT\nend"), "(exit)");
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn rule_two_is_renju_only_for_yixin_board() {
    // Black's overline at 3,0 would win freestyle. Under Renju the four must be blocked.
    let board = format!("BOARD\n{}", listing("0,0 1,0 2,0 4,0 5,0", "0,9 1,9 2,9 3,9 14,14"));
    for start in ["INFO rule 2\nstart 15 15", "start 15 15\nINFO rule 2"] {
        assert_eq!(say(&mut brain(start), &board), "4,9");
    }
    let mut brain = brain("START 15\nINFO rule 2");
    for _ in 0..2 {
        assert!(say(&mut brain, &board).starts_with("ERROR rule 2 is a continuous game"));
    }
    assert_eq!(say(&mut brain, &format!("INFO rule 0\n{board}")), "3,0");
}

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::protocol::{Brain, Reply};

use crate::*;

fn brain(commands: &str) -> Brain {
    let mut brain = Brain::new(engine(), Box::new(|_| Ok(evaluation::FREESTYLE.to_vec())), 1);
    say(&mut brain, &format!("INFO max_node 20000\n{commands}"));
    brain
}

/// The replies to some lines, without the messages.
fn say(brain: &mut Brain, lines: &str) -> String {
    let reply = |line| match brain.hear(line) {
        Reply::Say(text) => text.lines().last().map(String::from),
        Reply::Nothing => None,
        Reply::Exit => Some("(exit)".into()),
    };
    lines.split('\n').filter_map(reply).collect::<Vec<_>>().join("\n")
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
        ("INFO rule 2", "ERROR rule 2 is not"),
        ("INFO timeout_turn soon", "ERROR timeout_turn must be"),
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
    let Reply::Say(first) = brain.hear("START 15") else { panic!("START is answered") };
    assert!(
        first.starts_with("MESSAGE")
            && first.ends_with("no such file; using the pattern evaluation\nOK")
    );
    assert_eq!(brain.hear("START 15"), Reply::Say("OK".into()));
    assert_eq!(say(&mut brain, "INFO timeout_turn 0\nBEGIN"), "7,7");
}

//! The native program, on real pipes.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

fn start(input: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-wuziqi"));
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
    child
}

#[test]
fn it_answers_all_of_a_script_before_it_ends() {
    let output =
        start("INFO max_node 50000\nSTART 15\nBEGIN\nRESTART\n").wait_with_output().unwrap();
    let text = String::from_utf8(output.stdout).unwrap();
    let answers: Vec<_> = text.lines().filter(|line| !line.starts_with("MESSAGE")).collect();
    assert_eq!((answers, output.status.code()), (vec!["OK", "7,7", "OK"], Some(0)));
}

#[test]
fn end_stops_a_search_with_no_answer() {
    let output =
        start("INFO timeout_turn 1800000\nSTART 15\nTURN 3,3\nEND\n").wait_with_output().unwrap();
    assert_eq!((output.stdout, output.status.code()), (b"OK\n".to_vec(), Some(0)));
}

#[test]
fn it_hears_yxstop_while_it_searches() {
    let board = "yxboard\n2,2,1\n3,3,2\ndone";
    let mut child = start(&format!("INFO timeout_turn 1800000\nstart 15 15\n{board}\nyxnbest 2\n"));
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.starts_with("MESSAGE (2) depth")));
    child.stdin.as_mut().unwrap().write_all(b"yxstop\n").unwrap();
    assert!(lines.find(|line| !line.starts_with("MESSAGE")).unwrap().contains(','));
    assert!(child.wait().unwrap().success());
}

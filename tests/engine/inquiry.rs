use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::engine::inquiry::{DefenceVerdict, Defences, ProofStep, defences, proof_step};
use wuziqi::engine::{Question, Verdict};

use crate::*;

const FOURS: Question =
    Question { defending: false, fours_only: true, hidden_threats: false, max_moves: None };

fn all_defences(position: &Position, question: Question, nodes: u64) -> Defences {
    defences(|| 0.0, position, question, Limits::nodes(nodes)).finish(&mut engine())
}

fn named(found: &Defences, verdict: DefenceVerdict) -> String {
    let moves = found.moves.iter().filter(|defence| defence.verdict == verdict);
    let size = Ruleset::default().size();
    moves.map(|defence| size.name(defence.point)).collect::<Vec<_>>().join(" ")
}

#[wasm_bindgen_test(unsupported = test)]
fn an_open_three_has_two_defences_and_every_other_move_has_its_refutation() {
    let three = position(Rule::Freestyle, "g8 h8 i8", "h1 h15", Stone::White);
    let found = all_defences(&three, FOURS, 1_000_000);
    assert_eq!((found.threat.win_in, found.progress), (Some(2), 1.0));
    assert_eq!(named(&found, DefenceVerdict::Holds), "f8 j8");
    let losing = found.moves.iter().filter(|defence| defence.verdict == DefenceVerdict::Loses);
    assert_eq!(losing.clone().count(), 218);
    for defence in losing {
        assert_eq!(winner_of(&after(&three, defence.point).0, &defence.line), Some(Stone::Black));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_four_that_only_puts_the_loss_off_is_no_defence() {
    let four_in = |position: &Position| {
        let moves = all_defences(position, FOURS, 1_000_000).moves;
        moves.into_iter().find(|defence| defence.point == point("a4")).unwrap()
    };
    let two_threes = position(Rule::Freestyle, "f8 g8 h8 k3 k4 k5", "a1 a2 a3", Stone::White);
    let delay = four_in(&two_threes);
    assert_eq!((delay.verdict, delay.win_in), (DefenceVerdict::Loses, Some(3)));
    assert_eq!(winner_of(&after(&two_threes, delay.point).0, &delay.line), Some(Stone::Black));
    // Against one threat, there is still time to defend after the four.
    let one_three = position(Rule::Freestyle, "f8 g8 h8", "a1 a2 a3", Stone::White);
    assert_eq!(four_in(&one_three).verdict, DefenceVerdict::Holds);
}

#[wasm_bindgen_test(unsupported = test)]
fn what_there_was_no_time_for_stays_unknown() {
    let three = position(Rule::Freestyle, "g8 h8 i8", "a2 h15", Stone::White);
    let found = all_defences(&three, Question::ANY_WIN, 30);
    assert!(found.progress < 1.0);
    assert_eq!(named(&found, DefenceVerdict::Holds), "");
    assert!(named(&found, DefenceVerdict::Unknown).contains("f8"));
}

/// Follows every defence to the five, and counts the lines.
fn walk(engine: &mut Engine, position: &Position, within: Option<u8>) -> usize {
    let question = Question { max_moves: within, ..Question::ANY_WIN };
    let ProofStep { solution, defences } =
        proof_step(|| 0.0, position, question, Limits::nodes(500_000)).finish(engine);
    assert_eq!(solution.verdict, Verdict::Win);
    let (attacked, _) = after(position, solution.line[0]);
    let mut lines = usize::from(defences.is_empty());
    for defence in defences {
        assert!(defence.verdict == DefenceVerdict::Loses && defence.win_in < solution.win_in);
        lines += walk(engine, &after(&attacked, defence.point).0, defence.win_in);
    }
    lines
}

#[wasm_bindgen_test(unsupported = test)]
fn a_proof_can_be_walked_down_every_defence() {
    let threes = position(Rule::Freestyle, "h8 i8 h9 j10", "a1 a15 o1 o14", Stone::Black);
    assert!(walk(&mut engine(), &threes, None) > 1);
}

//! The lines of an analysis, shared with helpers.

use std::collections::HashSet;

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::engine::errands::{Helper, Lending};
use wuziqi::engine::{Analysis, Proven, SLICE, SearchReport, Steering};

use crate::*;

const HELPER: Helper = Helper { number: 0, is_idle: true };

fn start(
    engine: &mut Engine,
    position: &Position,
    steering: &Steering,
    limits: Limits,
) -> Analysis {
    Analysis::new(engine, position, steering.clone(), Level::TOP, limits)
}

fn three_lines() -> Steering {
    Steering { lines: 3, ..Steering::default() }
}

fn quiet() -> Position {
    position(Rule::Freestyle, "c3 g5 m12", "d5 k11 h4", Stone::Black)
}

/// Takes so many steps beside a helper, which answers each errand at once or never. Gives every
/// report, and the errands that were lent.
fn helped(position: &Position, steps: usize, answers: bool) -> (Vec<SearchReport>, Vec<String>) {
    let (mut own, mut other) = (engine(), engine());
    let mut analysis = start(&mut own, position, &three_lines(), Limits::ENDLESS);
    let twin = start(&mut other, position, &three_lines(), Limits::ENDLESS);
    let (mut reports, mut lent) = (Vec::new(), Vec::<String>::new());
    for _ in 0..steps {
        let is_over = analysis.step(&mut own, SLICE);
        reports.push(analysis.report());
        if is_over {
            break;
        }
        let is_idle = lent.last().is_none_or(|errand| !analysis.awaits(errand));
        let Some(errand) = analysis.lend(Helper { is_idle, ..HELPER }) else { continue };
        if answers {
            analysis.receive(&errand, twin.begin(&errand).unwrap().finish(&mut other));
        }
        lent.push(errand);
    }
    (reports, lent)
}

fn assert_whole(position: &Position, reports: &[SearchReport]) {
    assert!(reports.is_sorted_by_key(|report| report.depth));
    for report in reports {
        let points: HashSet<_> = report.candidates.iter().map(|best| best.point).collect();
        assert_eq!((points.len(), report.candidates.len()), (3, 3));
        assert!(report.candidates.is_sorted_by_key(|candidate| -candidate.score));
        for candidate in &report.candidates {
            let mut position = position.clone();
            assert_eq!(candidate.line[0], candidate.point);
            assert!(candidate.line.iter().all(|&point| position.play(point).is_ok()));
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_helper_takes_the_lines_deeper_in_as_many_steps() {
    let [(helped, lent), (alone, _)] = [true, false].map(|answers| helped(&quiet(), 20, answers));
    assert_whole(&quiet(), &helped);
    assert!(lent.len() > 2);
    assert!(helped[19].depth > alone[19].depth, "{} {}", helped[19].depth, alone[19].depth);
    assert!(helped[19].nodes > alone[19].nodes);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_line_comes_home_from_a_helper_that_never_answers() {
    let (reports, lent) = helped(&quiet(), 60, false);
    assert_whole(&quiet(), &reports);
    assert!(lent.len() > 1, "the first errand was given up");
    assert!(reports[59].depth > reports[4].depth);
}

#[wasm_bindgen_test(unsupported = test)]
fn wins_are_still_proven() {
    let position = position(Rule::Freestyle, "h8 i8 i9 h10", "a1 a15 o1 o15", Stone::Black);
    let (reports, _) = helped(&position, 200, true);
    let last = reports.last().unwrap();
    assert_eq!(last.candidates.len(), 3);
    assert!(last.candidates.iter().all(|best| best.proven == Some(Proven::Win)), "{last:?}");
}

#[wasm_bindgen_test(unsupported = test)]
fn nothing_is_lent_of_one_line_or_under_a_limit_of_nodes_or_depth() {
    let cases = [
        (three_lines(), Limits::ENDLESS, true),
        (Steering { lines: 1, ..three_lines() }, Limits::ENDLESS, false),
        (Steering { max_depth: Some(50), ..three_lines() }, Limits::ENDLESS, false),
        (three_lines(), Limits::nodes(10_000_000), false),
    ];
    for (steering, limits, lends) in cases {
        let mut engine = engine();
        let mut analysis = start(&mut engine, &quiet(), &steering, limits);
        analysis.step(&mut engine, 5 * SLICE);
        assert_eq!(analysis.lend(HELPER).is_some(), lends, "{steering:?} {limits:?}");
    }
}

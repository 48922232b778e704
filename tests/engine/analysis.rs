use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::Symmetry;
use wuziqi::engine::{Analysis, Proven, SLICE, SearchReport, Steering};

use crate::*;

fn analyse(position: &Position, steering: Steering) -> SearchReport {
    let mut engine = engine();
    let limits = Limits::nodes(60_000);
    let mut analysis = Analysis::new(&mut engine, position, steering, Level::TOP, limits);
    while !analysis.step(&mut engine, SLICE) {}
    analysis.report()
}

fn lines(lines: usize) -> Steering {
    Steering { lines, ..Steering::default() }
}

fn moves(report: &SearchReport) -> Vec<Point> {
    report.candidates.iter().map(|candidate| candidate.point).collect()
}

fn mirrored(point: Point) -> Point {
    Symmetry::MIRROR.point(Ruleset::default().size(), point)
}

fn column() -> Position {
    position(Rule::Renju, "h8 h10", "h9 h11", Stone::Black)
}

#[wasm_bindgen_test(unsupported = test)]
fn no_two_lines_are_symmetric_and_each_names_its_twin() {
    let report = analyse(&column(), lines(10));
    assert_eq!(report.candidates.len(), 10);
    assert!(report.candidates.is_sorted_by_key(|candidate| -candidate.score));
    for candidate in &report.candidates {
        let twin = Some(mirrored(candidate.point)).filter(|&twin| twin != candidate.point);
        assert_eq!(candidate.twins, twin.as_slice());
        assert!(twin.is_none_or(|twin| !moves(&report).contains(&twin)));
        assert_eq!(candidate.line[0], candidate.point);
        winner_of(&column(), &candidate.line);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn symmetric_moves_and_positions_score_the_same() {
    let [left, right] = ["g9", "i9"].map(|name| {
        analyse(&column(), Steering { only: vec![point(name)], ..lines(3) }).candidates
    });
    assert_eq!((left.len(), left[0].point, left[0].score), (1, point("g9"), right[0].score));
    assert_eq!(left[0].line.iter().copied().map(mirrored).collect::<Vec<_>>(), right[0].line);

    let one = analyse(&position(Rule::Freestyle, "h8 j9", "i9", Stone::White), lines(3));
    let image = analyse(&position(Rule::Freestyle, "h8 f9", "g9", Stone::White), lines(3));
    assert_eq!(moves(&one).into_iter().map(mirrored).collect::<Vec<_>>(), moves(&image));
    assert_eq!(one.candidates[2].score, image.candidates[2].score);
}

#[wasm_bindgen_test(unsupported = test)]
fn an_excluded_move_takes_its_twin_with_it() {
    let best = analyse(&column(), lines(1)).candidates[0].point;
    let rest = moves(&analyse(&column(), Steering { exclude: vec![best], ..lines(5) }));
    assert_eq!(rest.len(), 5);
    assert!(!rest.contains(&best) && !rest.contains(&mirrored(best)));
}

#[wasm_bindgen_test(unsupported = test)]
fn the_move_played_is_scored_however_bad() {
    let three = position(Rule::Freestyle, "g8 h8 i8", "h9 a1", Stone::White);
    let also = |name| analyse(&three, Steering { also: Some(point(name)), ..lines(2) });
    let blunder = also("o1").also.unwrap();
    assert_eq!((blunder.point, blunder.proven), (point("o1"), Some(Proven::Loss)));
    assert_eq!(winner_of(&three, &blunder.line), Some(Stone::Black));
    let report = also("f8");
    assert!(report.candidates.contains(&report.also.unwrap()));
    assert_eq!(also("h8").also, None);
}

#[wasm_bindgen_test(unsupported = test)]
fn passing_up_a_five_is_searched_like_any_move() {
    let race = position(Rule::Freestyle, "a1 a2 a3 a4", "h8 i8 j8 k8", Stone::Black);
    let five = point("a5");
    let report = analyse(&race, Steering { exclude: vec![five], also: Some(five), ..lines(2) });
    assert_eq!(report.also.unwrap().win_in, Some(1));
    assert_eq!(report.candidates[0].proven, Some(Proven::Loss));
}

#[wasm_bindgen_test(unsupported = test)]
fn every_line_that_loses_or_wins_by_force_says_so() {
    let open_four = position(Rule::Freestyle, "e8 f8 g8 h8", "a1 a15 o2", Stone::White);
    let two_threes = position(Rule::Freestyle, "f8 g8 h8 k3 k4 k5", "a1 a15 o2", Stone::White);
    let fork_to_come = position(Rule::Freestyle, "g8 h8 i9 i10", "a1 a15 o2", Stone::Black);
    for (position, expected) in
        [(open_four, Proven::Loss), (two_threes, Proven::Loss), (fork_to_come, Proven::Win)]
    {
        let report = analyse(&position, lines(2));
        assert_eq!(report.candidates.len(), 2);
        for candidate in report.candidates {
            assert_eq!(candidate.proven, Some(expected), "{position:?}");
            assert_eq!(winner_of(&position, &candidate.line), Some(Stone::Black));
        }
    }
}

use std::collections::HashSet;

use wasm_bindgen_test::wasm_bindgen_test;

use crate::*;

fn replies(number: u8, position: &Position, seeds: u64) -> Vec<Point> {
    let mut engine = engine();
    let reply = |seed| {
        engine
            .search(position, Options { level: level(number), seed, ..nodes(2000) })
            .best_point()
            .unwrap()
    };
    (0..seeds).map(reply).collect()
}

fn misses(number: u8, black: &str, defences: &str) -> usize {
    let defences: Vec<_> = defences.split(' ').map(point).collect();
    let position = position(Rule::Freestyle, black, "d12 f13", Stone::White);
    replies(number, &position, 200).iter().filter(|reply| !defences.contains(reply)).count()
}

#[wasm_bindgen_test(unsupported = test)]
fn low_levels_overlook_broken_and_diagonal_threes_most() {
    let straight = misses(1, "g8 h8 i8", "f8 j8");
    assert!(straight > 0);
    assert!(misses(1, "g8 h8 j8", "f8 i8 k8") > straight);
    assert!(misses(1, "g7 h8 i9", "f6 j10") > straight);
    assert!(misses(2, "g8 h8 i8", "f8 j8") < straight);
    assert_eq!(misses(4, "g7 h8 j10", "f6 i9 k11"), 0);
}

#[wasm_bindgen_test(unsupported = test)]
fn replies_vary_and_stay_near_the_stones() {
    let start = position(Rule::Freestyle, "h8", "", Stone::White);
    for number in 1..8 {
        let replies: HashSet<_> = replies(number, &start, 20).into_iter().collect();
        assert!(replies.len() > 2, "level {number} has too few replies");
        assert!(replies.iter().all(|reply| reply.x.abs_diff(7) <= 3 && reply.y.abs_diff(7) <= 3));
    }
    assert!(replies(0, &start, 20).iter().any(|reply| reply.x.abs_diff(7) > 3));
}

#[wasm_bindgen_test(unsupported = test)]
fn more_time_does_not_raise_a_level() {
    let start = position(Rule::Freestyle, "c3 e4 g3", "d5 f5", Stone::White);
    let search =
        |limits| engine().search(&start, Options { level: level(5), limits, ..Options::default() });
    assert_eq!(search(Limits::time(60_000.0)), search(Limits::default()));
}

#[wasm_bindgen_test(unsupported = test)]
fn strength_between_the_levels_overlooks_less_as_it_grows() {
    let position = position(Rule::Freestyle, "g7 h8 i9", "d12 f13", Stone::White);
    let mut engine = engine();
    let misses = [20, 100, 150, 200, 300].map(|hundredths| {
        let level = Level::from_hundredths(hundredths).unwrap();
        let replies =
            (0..200).map(|seed| engine.search(&position, Options { level, seed, ..nodes(2000) }));
        let blocks = ["f6", "j10"].map(point);
        replies.filter(|reply| !blocks.contains(&reply.best_point().unwrap())).count()
    });
    assert!(misses.is_sorted_by(|weaker, stronger| weaker > stronger), "{misses:?}");
}

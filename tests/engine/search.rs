use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::engine::{Proven, Purpose, network_name};

use crate::*;

fn best(position: &Position) -> Point {
    engine().search(position, nodes(20_000)).best_point().unwrap()
}

#[wasm_bindgen_test(unsupported = test)]
fn every_level_moves_legally_on_any_board_with_any_budget() {
    let (mut engine, mut random) = (engine(), Random::new(5));
    for ruleset in varied_rulesets() {
        for stones in [0, 1, 8, 40, 400] {
            let position = random_position(ruleset, stones, &mut random);
            let limits = [Limits::time(0.0), Limits::nodes(0), Limits::nodes(300)];
            for (level, limits) in
                (0..8).map(level).flat_map(|level| limits.map(|limits| (level, limits)))
            {
                let report = engine.search(
                    &position,
                    Options { level, limits, seed: random.bits(), ..Options::default() },
                );
                match report.best_point() {
                    Some(point) => assert_eq!(position.check(point), Ok(()), "{position:?}"),
                    None => assert_eq!(position.legal_moves().next(), None, "{position:?}"),
                }
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn it_takes_a_five_even_with_no_time_and_a_four_against_it() {
    let position = position(Rule::Freestyle, "a1 a2 a4 a5", "h8 i8 j8 k8", Stone::Black);
    for level in (1..8).map(level) {
        let report = engine()
            .search(&position, Options { level, limits: Limits::time(0.0), ..Options::default() });
        assert_eq!(report.best_point(), Some(point("a3")));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn a_forbidden_block_is_not_played() {
    let trap = position(Rule::Renju, "f8 g8 h9 h10 m13", "i9 j10 k11 l12", Stone::Black);
    assert!(trap.check(point("h8")).is_err());
    let choice = &engine().search(&trap, nodes(20_000)).candidates[0];
    assert_eq!(trap.check(choice.point), Ok(()));
    assert_eq!(choice.proven, Some(Proven::Loss));
}

#[wasm_bindgen_test(unsupported = test)]
fn white_forces_black_onto_a_forbidden_point() {
    let trap = position(Rule::Renju, "f8 g8 h9 h10 m13", "j10 k11 l12", Stone::White);
    let choice = &engine().search(&trap, nodes(20_000)).candidates[0];
    assert_eq!(
        (choice.point, choice.proven, choice.win_in),
        (point("i9"), Some(Proven::Win), Some(2))
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn the_exact_rules_change_what_is_a_threat() {
    let overline = |rule| position(rule, "c8 d8 e8 g8 h8", "j3 k3 l3", Stone::White);
    assert_eq!(best(&overline(Rule::Freestyle)), point("f8"));
    assert!([point("i3"), point("m3")].contains(&best(&overline(Rule::Standard))));
    // Under Caro a stone beyond the gap shuts the row in, and here it makes a four as well.
    let shut_in = position(Rule::Caro, "d8 e8 f8 g8", "c8 i9 i10 i11", Stone::White);
    assert_eq!(best(&shut_in), point("i8"));
}

#[wasm_bindgen_test(unsupported = test)]
fn when_lost_it_still_defends() {
    let open_four = position(Rule::Freestyle, "e8 f8 g8 h8", "a1 a15 o1", Stone::White);
    assert!([point("d8"), point("i8")].contains(&best(&open_four)));
    // Two threes win in two, but White's own four holds that off for a move.
    let fork = position(Rule::Freestyle, "f8 g8 h8 k3 k4 k5", "a1 a2 a3", Stone::White);
    assert!([point("a4"), point("a5")].contains(&best(&fork)));
}

/// The same numbers natively and in wasm. Any change to the search or the weights changes them.
#[wasm_bindgen_test(unsupported = test)]
fn a_seed_and_a_node_limit_decide_the_result() {
    let start = position(Rule::Freestyle, "c3 e4 g3", "d5 f5", Stone::White);
    let signature = |engine: &mut Engine| {
        let report = engine.search(&start, Options { seed: 7, ..nodes(30_000) });
        (
            start.ruleset().size().name(report.candidates[0].point),
            report.candidates[0].score,
            report.nodes,
        )
    };
    let mut engine = engine();
    let by_patterns = signature(&mut engine);
    engine.search(&position(Rule::Freestyle, "c3 e4", "d5", Stone::White), nodes(50_000));
    assert_eq!(signature(&mut engine), by_patterns);
    engine.load_network(network_name(start.ruleset()).unwrap(), evaluation::FREESTYLE).unwrap();
    assert_eq!(
        [by_patterns, signature(&mut engine)],
        [("e6".into(), 184, 26368), ("f6".into(), 283, 10549)]
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn slices_keep_to_their_size_and_reach_the_depth_of_a_whole_search() {
    let (mut engine, start) =
        (engine(), position(Rule::Freestyle, "c3 e4 g3", "d5 f5", Stone::White));
    let options = Options { purpose: Purpose::Analyse(3), ..nodes(60_000) };
    let (mut search, mut before) = (engine.start_search(&start, options), 0);
    while !search.step(&mut engine, 2000) {
        assert!((1..2100).contains(&(search.report().nodes - before)));
        before = search.report().nodes;
    }
    let mut points: Vec<_> = search.report().candidates.iter().map(|choice| choice.point).collect();
    points.dedup();
    assert_eq!(points.len(), 3);
    assert!(search.report().depth + 2 >= engine.search(&start, options).depth);
}

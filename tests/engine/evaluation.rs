use std::rc::Rc;

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::engine::board::{Board, Features, Tables, cell_of};
use wuziqi::engine::eval::{Evaluator, Rated, Weights, WeightsError};
use wuziqi::engine::{NETWORKS, Network, network_name};

use crate::*;

const PATTERNS: &[u8] = include_bytes!("../../weights/patterns-1.bin");
pub const FREESTYLE: &[u8] = include_bytes!("../../weights/freestyle-1.bin");
const CARO: &[u8] = include_bytes!("../../weights/caro-1.bin");

fn opinion(evaluator: &mut Evaluator, board: &Board) -> (i32, Vec<i16>) {
    let mut moves: Vec<_> =
        board.empty_cells().map(|cell| Rated { cell: cell as u16, rating: 0 }).collect();
    evaluator.rate(board, &mut moves);
    (evaluator.value(board), moves.iter().map(|rated| rated.rating).collect())
}

fn board_for(weights: &Weights, position: &Position) -> Board {
    Board::new(position, Rc::new(Tables::new(5, position.ruleset().rule(), weights.features())))
}

#[wasm_bindgen_test(unsupported = test)]
fn vector_and_incremental_equal_plain_and_afresh() {
    let mut random = Random::new(4);
    for bytes in [PATTERNS, FREESTYLE, CARO] {
        let weights = Rc::new(Weights::read(bytes).unwrap());
        for ruleset in [ruleset(15, 15, 5, Rule::Freestyle), ruleset(26, 9, 5, Rule::Renju)] {
            let mut board = board_for(&weights, &random_position(ruleset, 6, &mut random));
            let (mut incremental, start) =
                (Evaluator::new(weights.clone(), &board), board.stone_count());
            for _ in 0..300 {
                if board.stone_count() > start && random.percent(40) {
                    board.undo();
                } else {
                    board.play(random.pick(&board.nearby_cells().collect::<Vec<_>>()).unwrap());
                }
                // Not every position is asked about, so that the evaluator must catch up.
                if random.percent(50) {
                    let mut plain = Evaluator::with_vectors(weights.clone(), &board, false);
                    assert_eq!(opinion(&mut incremental, &board), opinion(&mut plain, &board));
                }
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn the_side_with_the_shapes_is_ahead_in_either_colour() {
    let (strong, weak) = ("h8 i8 h9 i10", "a1 o1 a15 o15");
    for bytes in [PATTERNS, FREESTYLE] {
        let weights = Rc::new(Weights::read(bytes).unwrap());
        let value = |black, white, turn| {
            let board = board_for(&weights, &position(Rule::Freestyle, black, white, turn));
            Evaluator::new(weights.clone(), &board).value(&board)
        };
        assert!(value(strong, weak, Stone::Black) > 200);
        assert!(value(strong, weak, Stone::White) < -200);
        assert_eq!(value(strong, weak, Stone::Black), value(weak, strong, Stone::White));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn long_lines_see_a_fifth_point_wherever_a_row_can_reach_it() {
    let notices = |features, black: &str, white: &str| {
        let tables = Rc::new(Tables::new(5, Rule::Caro, features));
        let seen = |white: &str| {
            let position = position(Rule::Caro, black, white, Stone::Black);
            *Board::new(&position, Rc::clone(&tables)).features(cell_of(point("d8")))
        };
        seen(white) != seen(&format!("{white} i8"))
    };
    assert!(notices(Features::LongLines, "e8 f8 g8 h8", "c8"));
    assert!(!notices(Features::LongLines, "e8 f8 h8", "g8"));
    assert!(!notices(Features::Lines, "e8 f8 g8 h8", "c8"));
    assert_eq!(Features::ALL.map(Features::parts), [16, 121, 214]);
}

#[wasm_bindgen_test(unsupported = test)]
fn the_caro_network_judges_both_colours_alike_under_both_rules() {
    let weights = Rc::new(Weights::read(CARO).unwrap());
    for rule in [Rule::Caro, Rule::CaroOverline] {
        let value = |black, white, turn| {
            let board = board_for(&weights, &position(rule, black, white, turn));
            Evaluator::new(weights.clone(), &board).value(&board)
        };
        let (strong, weak) = ("h8 i8 h9 i10", "a1 o1 a15 m8");
        assert!(value(strong, weak, Stone::Black) > 200);
        assert_eq!(value(strong, weak, Stone::Black), value(weak, strong, Stone::White));
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn damaged_weights_are_refused_and_the_patterns_stay() {
    let altered = |index: usize| {
        let mut bytes = FREESTYLE.to_vec();
        bytes[index] ^= 3;
        bytes
    };
    let cases = [
        (b"<!doctype html>".to_vec(), WeightsError::NotWeights),
        (Vec::new(), WeightsError::NotWeights),
        (altered(4), WeightsError::Version(2)),
        (altered(5), WeightsError::Damaged),
        (altered(6), WeightsError::Damaged),
        (altered(5000), WeightsError::Damaged),
        (FREESTYLE[..FREESTYLE.len() - 1].to_vec(), WeightsError::Damaged),
    ];
    let (mut engine, start) = (engine(), position(Rule::Freestyle, "h8", "i9", Stone::Black));
    let name = network_name(start.ruleset()).unwrap();
    let by_patterns = engine.search(&start, nodes(2000));
    for (bytes, error) in cases {
        assert_eq!(engine.load_network(name, &bytes), Err(error));
    }
    assert_eq!(engine.search(&start, nodes(2000)), by_patterns);
    assert_eq!(engine.network_wanted(start.ruleset(), Level::TOP), Some(name));
    engine.load_network(name, FREESTYLE).unwrap();
    assert_eq!(engine.network_wanted(start.ruleset(), Level::TOP), None);
    assert_ne!(engine.search(&start, nodes(2000)), by_patterns);
}

#[wasm_bindgen_test(unsupported = test)]
fn only_high_levels_of_five_in_a_row_want_a_network() {
    for &Network { rule, name, .. } in &NETWORKS {
        assert_eq!(engine().network_wanted(ruleset(20, 7, 5, rule), level(6)), Some(name));
        assert_eq!(engine().network_wanted(ruleset(15, 15, 5, rule), level(5)), None);
    }
    assert_eq!(network_name(ruleset(15, 15, 5, Rule::CaroOverline)), Some("caro-1.bin"));
    assert_eq!(network_name(ruleset(15, 15, 6, Rule::Freestyle)), None);
}

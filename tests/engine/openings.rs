use std::collections::HashSet;

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::engine::opening::{balanced_start, is_balanced};
use wuziqi::engine::{Act, Turn};
use wuziqi::game::{Choice, Game};
use wuziqi::rules::Opening;

use crate::*;

/// A game after these points and choices.
pub fn game(rule: Rule, opening: Opening, steps: &str) -> Game {
    let mut game = Game::with_opening(ruleset(15, 15, 5, rule), Some(opening));
    for step in steps.split_whitespace() {
        let choice = Choice::from_name(step).or(step.parse().ok().map(Choice::Declare));
        choice.map_or_else(|| Act::Place(point(step)), Act::Choose).apply(&mut game).unwrap();
    }
    game
}

fn acts(engine: &mut Engine, game: &Game, options: Options) -> Vec<Act> {
    Turn::new(engine, game, options).finish(engine)
}

pub fn play_opening(engine: &mut Engine, game: &mut Game, options: Options) {
    while game.opening_view().is_some() {
        let (seat, acts) = (game.seat(), acts(engine, game, options));
        assert!(!acts.is_empty(), "{game:?}");
        for act in acts {
            assert_eq!(game.seat(), seat);
            act.apply(game).unwrap();
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn it_plays_every_stage_legally_on_any_board_with_any_budget() {
    let (mut engine, mut random) = (engine(), Random::new(3));
    for rule in [Rule::Renju, Rule::Freestyle] {
        for opening in Opening::ALL {
            let least = if rule == Rule::Renju { 9 } else { opening.least_side() };
            for (side, limits) in [
                (15, Limits::time(0.0)),
                (15, Limits::nodes(3000)),
                (least, Limits::nodes(0)),
                (least, Limits::nodes(3000)),
            ] {
                let ruleset = ruleset(side, side, side.min(5), rule);
                let options = Options { limits, seed: random.bits(), ..Options::default() };
                play_opening(&mut engine, &mut Game::with_opening(ruleset, Some(opening)), options);
            }
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn its_openings_vary() {
    let mut engine = engine();
    for opening in Opening::ALL {
        let play = |seed| {
            let mut game = game(Rule::Renju, opening, "");
            play_opening(&mut engine, &mut game, Options { seed, ..nodes(4000) });
            game.move_list()
        };
        assert!((0..6).map(play).collect::<HashSet<_>>().len() > 1, "{opening:?}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn it_proposes_level_stones_and_takes_the_better_side() {
    let mut engine = engine();
    for (stones, better) in [("h8 a1 h9", Stone::Black), ("a1 h8 o1", Stone::White)] {
        let chosen =
            acts(&mut engine, &game(Rule::Freestyle, Opening::Swap2, stones), nodes(50_000));
        assert_eq!(chosen, [Act::Choose(Choice::Take(better))]);
    }
    let mut proposed = game(Rule::Freestyle, Opening::Swap2, "");
    for act in acts(&mut engine, &proposed, nodes(200_000)) {
        act.apply(&mut proposed).unwrap();
    }
    assert_eq!(proposed.move_count(), 3);
    assert!(is_balanced(&mut engine, proposed.position(), 50_000, 120));
}

#[wasm_bindgen_test(unsupported = test)]
fn it_selects_the_offer_that_is_worst_for_black() {
    for offers in ["a1 i8", "i8 a1"] {
        let game = game(Rule::Renju, Opening::Rif, &format!("h8 h9 i9 white g7 {offers}"));
        assert_eq!(acts(&mut engine(), &game, nodes(30_000)), [Act::Place(point("a1"))]);
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn it_never_selects_an_offer_that_ends_the_game() {
    let mut game = Game::with_opening(ruleset(15, 15, 3, Rule::Freestyle), Some(Opening::Rif));
    for step in ["h8", "h9", "i8", "white", "a15", "j8", "a1"] {
        let choice = Choice::from_name(step).map(Act::Choose);
        choice.unwrap_or_else(|| Act::Place(point(step))).apply(&mut game).unwrap();
    }
    assert_eq!(acts(&mut engine(), &game, nodes(3000)), [Act::Place(point("a1"))]);
}

#[wasm_bindgen_test(unsupported = test)]
fn it_punishes_a_useless_fourth_move_whatever_the_number_of_offers() {
    let mut engine = engine();
    let declared = game(Rule::Renju, Opening::Soosyrv8, "h8 h9 i9 white a1 8");
    let take_black = Act::Choose(Choice::Take(Stone::Black));
    assert_eq!(acts(&mut engine, &declared, nodes(50_000)), [take_black]);
    let to_declare = game(Rule::Renju, Opening::Soosyrv8, "h8 h9 i9 white a1");
    assert_eq!(acts(&mut engine, &to_declare, nodes(50_000)), [Act::Choose(Choice::Declare(8))]);
    let far = game(Rule::Renju, Opening::Taraguchi10, "h8 white h9 black i9 white e11");
    assert_eq!(acts(&mut engine, &far, nodes(50_000)), [Act::Choose(Choice::Offer)]);
}

#[wasm_bindgen_test(unsupported = test)]
fn a_balanced_start_is_legal_on_any_board_and_level_on_a_full_one() {
    let mut engine = engine();
    let mut start = |ruleset, options| {
        let moves = balanced_start(|| 0.0, ruleset, options).finish(&mut engine).moves;
        let mut position = Position::new(ruleset);
        assert!(!moves.is_empty() && moves.iter().all(|&point| position.play(point) == Ok(None)));
        position
    };
    for ruleset in varied_rulesets() {
        start(ruleset, nodes(500));
    }
    let position = start(Ruleset::default(), nodes(200_000));
    assert!(is_balanced(&mut engine, &position, 50_000, 120));
}

#[wasm_bindgen_test(unsupported = test)]
fn the_top_level_spends_its_clock() {
    thread_local!(static TICKS: std::cell::Cell<f64> = const { std::cell::Cell::new(0.0) });
    let mut engine = Engine::new(|| TICKS.replace(TICKS.get() + 20.0));
    let start = position(Rule::Freestyle, "c3 e4 g3", "d5 f5", Stone::White);
    let mut time =
        |budget_ms| engine.search(&start, Options { budget_ms, ..Options::default() }).elapsed_ms;
    assert!(time(None) < 700.0);
    assert!((1000.0..6200.0).contains(&time(Some(6000.0))));
}

#[wasm_bindgen_test(unsupported = test)]
fn the_clock_shortens_a_lower_levels_turn_and_never_lengthens_it() {
    let start = position(Rule::Freestyle, "c3 e4 g3", "d5 f5", Stone::White);
    let nodes = |budget_ms| {
        engine().search(&start, Options { level: level(4), budget_ms, ..Options::default() }).nodes
    };
    assert_eq!(nodes(Some(60_000.0)), nodes(None));
    assert!(nodes(Some(0.0)) < nodes(None) / 10);
}

//! The top level on boards whose outcome under best play is known.

use std::collections::HashSet;

use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::engine::Proven;

use crate::*;

/// Well under what the top level searches for a move.
const NODES: u64 = 150_000;

/// Plays `us` against every line of play, and checks each way that a game ends.
fn against_everything(
    engine: &mut Engine,
    position: &Position,
    us: Stone,
    may_draw: bool,
    seen: &mut HashSet<Position>,
) {
    if !seen.insert(position.clone()) {
        return;
    }
    let moves: Vec<_> = if position.turn() == us {
        vec![engine.search(position, nodes(NODES)).best_point().unwrap()]
    } else {
        position.legal_moves().collect()
    };
    for point in moves {
        match after(position, point) {
            (next, None) => against_everything(engine, &next, us, may_draw, seen),
            (next, Some(Outcome::Draw)) => assert!(may_draw, "{next:?}"),
            (next, Some(Outcome::Win { winner, .. })) => assert_eq!(winner, us, "{next:?}"),
        }
    }
}

fn empty(width: u8, height: u8, k: u8) -> Position {
    Position::new(ruleset(width, height, k, Rule::Freestyle))
}

/// The winner of a game against a level.
fn against_level(
    engine: &mut Engine,
    mut position: Position,
    us: Stone,
    opponent: u8,
    seed: u64,
) -> Option<Stone> {
    loop {
        let level = if position.turn() == us { Level::TOP } else { level(opponent) };
        let point = engine
            .search(&position, Options { level, seed, ..nodes(NODES / 3) })
            .best_point()
            .unwrap();
        match position.play(point).unwrap() {
            Some(Outcome::Win { winner, .. }) => return Some(winner),
            Some(Outcome::Draw) => return None,
            None => {}
        }
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn it_never_loses_tic_tac_toe() {
    for us in [Stone::Black, Stone::White] {
        against_everything(&mut engine(), &empty(3, 3, 3), us, true, &mut HashSet::new());
    }
    assert_eq!(
        engine().search(&empty(3, 3, 3), nodes(NODES)).candidates[0].proven,
        Some(Proven::Draw)
    );
}

#[wasm_bindgen_test(unsupported = test)]
fn moving_first_it_wins_the_won_games_against_every_defence() {
    for (width, height, k) in [(4, 3, 3), (4, 4, 3), (6, 5, 4)] {
        against_everything(
            &mut engine(),
            &empty(width, height, k),
            Stone::Black,
            false,
            &mut HashSet::new(),
        );
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn it_holds_the_drawn_games() {
    let mut engine = engine();
    for (side, k) in [(4, 4), (5, 4), (5, 5)] {
        for us in [Stone::Black, Stone::White] {
            for (seed, opponent) in [2, 6].into_iter().enumerate() {
                assert_ne!(
                    against_level(&mut engine, empty(side, side, k), us, opponent, seed as u64),
                    Some(us.other())
                );
            }
        }
    }
}

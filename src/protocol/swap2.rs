//! The answer to `SWAP2BOARD`.

use super::stones::{Stones, spell};
use crate::board::Stone;
use crate::engine::{Act, Engine, Options, Turn};
use crate::game::Game;
use crate::rules::{Choice, Opening, Ruleset};

const ILLEGAL_OPENING: &str = "the stones are no Swap2 opening";

/// The board afterwards, and `SWAP` or the stones to add.
pub fn answer(
    engine: &mut Engine,
    ruleset: Ruleset,
    lines: &[String],
    mut options: Options,
) -> Result<(Stones, String), String> {
    if !matches!(lines.len(), 0 | 3 | 5) {
        return Err(format!("SWAP2BOARD takes 0, 3 or 5 stones, not {}", lines.len()));
    }
    let mut game = Game::with_opening(ruleset, Some(Opening::Swap2));
    for point in Stones::alternating(ruleset.size(), lines, Stone::Black)?.points() {
        if game.phase().is_choice() {
            game.choose(Choice::AddTwo).map_err(|_| ILLEGAL_OPENING)?;
        }
        game.play(point).map_err(|_| ILLEGAL_OPENING)?;
    }
    let us = game.seat();
    // A choice may be followed by stones.
    options.limits.time_ms = options.limits.time_ms.map(|ms| ms / 2.0);
    let mut added = Vec::new();
    while game.seat() == us {
        for act in Turn::new(engine, &game, options).finish(engine) {
            act.apply(&mut game).map_err(|_| ILLEGAL_OPENING)?;
            if let Act::Place(point) = act {
                added.push(spell(point));
            }
        }
    }
    let stones = Stones::of(game.position(), game.phase().stone_of(us));
    Ok((stones, if added.is_empty() { "SWAP".into() } else { added.join(" ") }))
}

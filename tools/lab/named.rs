//! The engine's verdict on the 26 named Renju openings.

use clap::Args;
use wuziqi::engine::{Options, Purpose};
use wuziqi::rules::{NamedOpening, Position, Rule, Ruleset};

use crate::Fallible;
use crate::player::Builtin;

#[derive(Args)]
pub struct Arguments {
    /// `self`, with its settings
    player: String,
}

pub fn run(Arguments { player }: Arguments) -> Fallible<()> {
    let ruleset = Ruleset::new(15, 15, 5, Rule::Renju)?;
    let mut player = Builtin::parse(&player)?;
    let options = Options { purpose: Purpose::Estimate, keep_table: false, ..player.options };
    for opening in NamedOpening::all() {
        let mut position = Position::new(ruleset);
        for point in opening.moves(ruleset.size()).ok_or("the board is too small")? {
            position.play(point).map_err(|_| "a named opening is illegal")?;
        }
        let reply = player.engine.search(&position, options).candidates.remove(0);
        let (for_black, name) = (100.0 * (1.0 - reply.chance()), ruleset.size().name(reply.point));
        println!("{}: {for_black:.0}% for Black, after {name}", opening.code());
    }
    Ok(())
}

//! How far the chances of an analysis move when its budget grows by a tenth.

use clap::Args;
use wuziqi::engine::eval::chance;
use wuziqi::engine::{Candidate, Steering};

use crate::arguments::Rules;
use crate::contest::DEFAULT_OPENINGS;
use crate::player::{Builtin, analyse};
use crate::proofs::replay;
use crate::{Fallible, openings};

const LINES: usize = 5;
/// The most points by which a chance moves in a position that counts as steady.
const STEADY: f64 = 4.0;

#[derive(Args)]
pub struct Arguments {
    /// `self`, with the nodes of the shorter analysis
    player: String,
    /// Files of openings, with commas between them
    #[arg(long, default_value = DEFAULT_OPENINGS)]
    openings: String,
    #[arg(long, default_value_t = 20)]
    count: usize,
    #[command(flatten)]
    rules: Rules,
}

pub fn run(Arguments { player, openings, count, rules }: Arguments) -> Fallible<()> {
    let ruleset = rules.ruleset()?;
    let Builtin { mut engine, options, .. } = Builtin::parse(&player)?;
    let nodes = options.limits.nodes.ok_or("give the player its nodes")?;
    let (mut steady, mut all) = (0, 0);
    for opening in openings::read(&openings, ruleset)?.iter().take(count) {
        let position = replay(ruleset, opening)?;
        let [shorter, longer] = [nodes, nodes + nodes / 10].map(|nodes| {
            analyse(&mut engine, &position, Steering { lines: LINES, ..Steering::default() }, nodes)
        });
        // A move that has dropped out of the lines is no better than the last of them.
        let change = |before: &Candidate| {
            let listed = longer.iter().find(|after| after.point == before.point);
            let after = listed.or(longer.last()).unwrap_or(before);
            100.0 * (chance(before.score) - chance(after.score)).abs()
        };
        let most = shorter.iter().map(change).fold(0.0, f64::max);
        println!("{most:4.1} points: {}", openings::write(opening, ruleset));
        steady += usize::from(most <= STEADY);
        all += 1;
    }
    println!("In {steady} of {all} positions no chance moved by more than {STEADY} points");
    Ok(())
}

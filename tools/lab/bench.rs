//! Speed, and a signature that changes whenever the search does.

use std::time::Instant;

use clap::Args;
use wuziqi::engine::{Limits, Options, Purpose};
use wuziqi::rules::Position;

use crate::arguments::Rules;
use crate::contest::DEFAULT_OPENINGS;
use crate::player::Builtin;
use crate::{Fallible, openings};

#[derive(Args)]
pub struct Arguments {
    /// `self`, with its settings
    player: String,
    #[arg(long, default_value_t = 12)]
    depth: u8,
    /// Files of openings, with commas between them
    #[arg(long, default_value = DEFAULT_OPENINGS)]
    openings: String,
    #[command(flatten)]
    rules: Rules,
}

pub fn run(Arguments { player, depth, openings, rules }: Arguments) -> Fallible<()> {
    let ruleset = rules.ruleset()?;
    let openings = openings::read(&openings, ruleset)?;
    let mut player = Builtin::parse(&player)?;
    let options = Options {
        limits: Limits::nodes(1_000_000),
        max_depth: Some(depth),
        purpose: Purpose::Estimate,
        ..player.options
    };
    let (started, mut nodes) = (Instant::now(), 0);
    for opening in openings.iter().take(6) {
        let mut position = Position::new(ruleset);
        let mut moves = opening.iter().copied();
        for _ in 0..opening.len() + 12 {
            let point = moves.next().or_else(|| {
                let report = player.engine.search(&position, options);
                nodes += report.nodes;
                report.best_point()
            });
            if point.is_none_or(|point| position.play(point) != Ok(None)) {
                break;
            }
        }
    }
    println!(
        "signature {nodes} nodes, {:.0} nodes a second",
        nodes as f64 / started.elapsed().as_secs_f64()
    );
    Ok(())
}

//! Balanced openings, in Gomocup's notation: `dx,dy` pairs from the centre, one opening a line.

use std::fs;

use clap::Args;
use wuziqi::board::Point;
use wuziqi::engine::opening::{is_balanced, scatter};
use wuziqi::engine::random::Random;
use wuziqi::rules::Ruleset;

use crate::Fallible;
use crate::arguments::Rules;
use crate::player::Builtin;

pub type Opening = Vec<Point>;

#[derive(Args)]
pub struct Arguments {
    /// `self`, with its settings
    player: String,
    #[arg(long, default_value_t = 100)]
    count: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// How far from level a score may be
    #[arg(long, default_value_t = 100)]
    margin: i32,
    #[command(flatten)]
    rules: Rules,
}

/// Prints openings that stay balanced under ever longer searches.
pub fn generate(Arguments { player, count, seed, margin, rules }: Arguments) -> Fallible<()> {
    let ruleset = rules.ruleset()?;
    let mut player = Builtin::parse(&player)?;
    let nodes = player.options.limits.nodes.unwrap_or(100_000);
    let mut random = Random::new(seed);
    let candidates = std::iter::repeat_with(|| {
        let stones = 3 + random.below(6);
        scatter(ruleset, stones, &mut random)
    });
    let balanced =
        candidates.filter(|(position, _)| is_balanced(&mut player.engine, position, nodes, margin));
    for (_, stones) in balanced.take(count) {
        println!("{}", write(&stones, ruleset));
    }
    Ok(())
}

pub fn write(stones: &[Point], ruleset: Ruleset) -> String {
    let centre = ruleset.size().centre();
    let offset = |point: &Point| {
        format!("{},{}", point.x as i8 - centre.x as i8, point.y as i8 - centre.y as i8)
    };
    stones.iter().map(offset).collect::<Vec<_>>().join(", ")
}

/// Reads the files of a comma-separated list.
pub fn read(paths: &str, ruleset: Ruleset) -> Fallible<Vec<Opening>> {
    let (size, mut openings) = (ruleset.size(), Vec::new());
    let point = |pair: &[i32]| {
        size.point(i32::from(size.centre().x) + pair[0], i32::from(size.centre().y) + pair.get(1)?)
    };
    for path in paths.split(',') {
        let text = fs::read_to_string(path).map_err(|error| format!("{path}: {error}"))?;
        for line in text.lines().filter(|line| !line.trim().is_empty()) {
            let numbers: Option<Vec<_>> =
                line.split(',').map(|number| number.trim().parse().ok()).collect();
            let opening = numbers.and_then(|numbers| numbers.chunks(2).map(point).collect());
            openings.push(
                opening.ok_or(format!("{path}: \"{line}\" is not an opening on this board"))?,
            );
        }
    }
    if openings.is_empty() {
        Err(format!("{paths} holds no openings").into())
    } else {
        Ok(openings)
    }
}

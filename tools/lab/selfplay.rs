//! Self-play in shards. A shard depends only on its seed and settings, and one that exists is
//! skipped, so a run can be resumed, or shared between machines by giving each its own seeds.

use std::fs;
use std::path::PathBuf;

use clap::Args;
use wuziqi::board::{Point, Stone};
use wuziqi::engine::opening::{is_balanced, scatter};
use wuziqi::engine::random::Random;
use wuziqi::engine::search::{is_decisive, is_evaluated};
use wuziqi::engine::{Engine, Level, Limits, Options};
use wuziqi::rules::{NamedOpening, Outcome, Position, Rule, Ruleset, Zone};

use crate::arguments::Rules;
use crate::player::Builtin;
use crate::shard::{Record, Turn};
use crate::{Fallible, in_parallel};

const GAMES_IN_SHARD: usize = 100;
/// A game this long is called a draw: the rest would teach little, slowly.
const MAX_STONES: usize = 120;
/// The percentage of moves left to a novice, since a search must judge careless play too.
const CARELESS_MOVES: u8 = 6;
/// The percentage of Renju games that start as under a tournament's opening rule.
const NAMED_STARTS: u8 = 60;

#[derive(Args)]
pub struct Arguments {
    /// `self`, with its settings
    player: String,
    /// The folder for the shards
    #[arg(long)]
    out: PathBuf,
    /// The first shard's seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value_t = 1)]
    shards: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    #[command(flatten)]
    rules: Rules,
}

pub fn run(arguments: Arguments) -> Fallible<()> {
    let Arguments { player, out: folder, seed: first, shards, threads, rules } = arguments;
    let ruleset = rules.ruleset()?;
    fs::create_dir_all(&folder)?;
    in_parallel(
        threads,
        shards,
        || Builtin::parse(&player),
        |player, index| {
            let seed = first + index;
            let path = folder.join(format!(
                "{}{}-{seed}.games",
                ruleset.rule().name(),
                ruleset.size().width()
            ));
            if !path.exists() {
                let mut random = Random::new(seed);
                let games: String = (0..GAMES_IN_SHARD)
                    .map(|_| format!("{}\n", play(player, ruleset, &mut random)))
                    .collect();
                fs::write(path.with_extension("part"), games)?;
                fs::rename(path.with_extension("part"), &path)?;
            }
            Ok(true)
        },
    )
}

/// The stones that a game starts from, and their position.
fn start(engine: &mut Engine, ruleset: Ruleset, random: &mut Random) -> (Position, Vec<Point>) {
    if ruleset.rule() == Rule::Renju
        && random.percent(NAMED_STARTS)
        && let Some(start) = named_start(ruleset, random)
    {
        return start;
    }
    loop {
        let (position, stones) = scatter(ruleset, 1 + random.below(9), random);
        if is_balanced(engine, &position, 300, 100 + random.below(250) as i32) {
            return (position, stones);
        }
    }
}

/// A named opening, and mostly a fourth and a fifth stone at random, where Taraguchi-10 allows
/// them. It may be lopsided, since the opening rules ask the engine to judge just such positions.
fn named_start(ruleset: Ruleset, random: &mut Random) -> Option<(Position, Vec<Point>)> {
    let (size, mut position) = (ruleset.size(), Position::new(ruleset));
    let mut stones = random.pick(&NamedOpening::all().collect::<Vec<_>>())?.moves(size)?.to_vec();
    let added = random.pick(&[0, 1, 1, 1, 1, 2, 2, 2, 2, 2])?;
    for zone in [Zone::Inside(7), Zone::Inside(9)].into_iter().take(added) {
        let is_open = |point: &Point| zone.allows(size, *point) && !stones.contains(point);
        stones.push(random.pick(&size.points().filter(is_open).collect::<Vec<_>>())?);
    }
    stones.iter().all(|&point| position.play(point) == Ok(None)).then_some((position, stones))
}

fn play(player: &mut Builtin, ruleset: Ruleset, random: &mut Random) -> Record {
    player.engine.forget();
    let (mut position, opening) = start(&mut player.engine, ruleset, random);
    let mut turns: Vec<_> =
        opening.into_iter().map(|played| Turn { played, search: None }).collect();
    let mut black_points = 0.5;
    while turns.len() < MAX_STONES {
        // Nothing is learnt from a forced move, so it gets a glance and no score.
        let judged = is_evaluated(&mut player.engine.board(&position));
        let limits = if judged { player.options.limits } else { Limits::nodes(40) };
        let options = Options { seed: random.bits(), limits, ..player.options };
        let report = player.engine.search(&position, options);
        let Some(best) = report.candidates.first() else { break };
        let careless = judged && !is_decisive(best.score) && random.percent(CARELESS_MOVES);
        let novice = Level::new(2).filter(|_| careless).map(|level| Options { level, ..options });
        let played =
            novice.and_then(|options| player.engine.search(&position, options).best_point());
        let played = played.unwrap_or(best.point);
        turns.push(Turn { played, search: judged.then_some((best.point, best.score)) });
        match position.play(played).expect("the engine's moves are legal") {
            Some(Outcome::Win { winner, .. }) => black_points = f32::from(winner == Stone::Black),
            Some(Outcome::Draw) => {}
            None => continue,
        }
        break;
    }
    Record { ruleset, black_points, turns }
}

//! How many forced wins a search proves, beside the solver alone with the same limits.

use clap::Args;
use wuziqi::board::Point;
use wuziqi::engine::opening::scatter;
use wuziqi::engine::random::Random;
use wuziqi::engine::{Limits, Options, Proven, Purpose, Question, Verdict};
use wuziqi::rules::{Position, Ruleset};

use crate::Fallible;
use crate::arguments::Rules;
use crate::openings::{self, Opening};
use crate::player::Builtin;

const DEFAULT_WINS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tools/lab/openings/wins15.txt");
/// The winner's moves to five: 9 to 21 plies.
const LENGTHS: std::ops::RangeInclusive<u8> = 5..=11;

#[derive(Args)]
pub struct FindArguments {
    /// `self`, with the settings for its games
    player: String,
    #[arg(long, default_value_t = 50)]
    count: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// For the solver, in each position
    #[arg(long, default_value_t = 2_000_000)]
    nodes: u64,
    #[command(flatten)]
    rules: Rules,
}

#[derive(Args)]
pub struct Arguments {
    /// `self`, with its limits
    player: String,
    /// Files of positions that `wins` has printed, with commas between them
    #[arg(long, default_value = DEFAULT_WINS)]
    positions: String,
    #[command(flatten)]
    rules: Rules,
}

/// Prints, of each game that the player wins against itself, the first position of its forced win.
pub fn find(FindArguments { player, count, seed, nodes, rules }: FindArguments) -> Fallible<()> {
    let ruleset = rules.ruleset()?;
    let mut player = Builtin::parse(&player)?;
    let mut random = Random::new(seed);
    let mut found = 0;
    while found < count {
        let moves = play(&mut player, ruleset, &mut random);
        let mut earliest = None;
        for length in (1..moves.len()).rev().step_by(2) {
            let position = replay(ruleset, &moves[..length])?;
            let solution = player.engine.solve(&position, Question::ANY_WIN, Limits::nodes(nodes));
            match solution.win_in() {
                Some(win_in) if LENGTHS.contains(&win_in) => earliest = Some(length),
                Some(_) => {}
                None => break,
            }
        }
        if let Some(length) = earliest {
            println!("{}", openings::write(&moves[..length], ruleset));
            found += 1;
        }
    }
    Ok(())
}

fn play(player: &mut Builtin, ruleset: Ruleset, random: &mut Random) -> Opening {
    let (mut position, mut moves) = scatter(ruleset, 3 + random.below(4), random);
    let options = Options { seed: random.bits(), ..player.options };
    while let Some(point) = player.engine.search(&position, options).best_point() {
        moves.push(point);
        if position.play(point) != Ok(None) {
            break;
        }
    }
    moves
}

pub fn replay(ruleset: Ruleset, moves: &[Point]) -> Fallible<Position> {
    let mut position = Position::new(ruleset);
    let goes_on = moves.iter().all(|&point| position.play(point) == Ok(None));
    if goes_on { Ok(position) } else { Err("a position is illegal, or its game is over".into()) }
}

pub fn run(Arguments { player, positions, rules }: Arguments) -> Fallible<()> {
    let ruleset = rules.ruleset()?;
    let positions = openings::read(&positions, ruleset)?;
    let Builtin { mut engine, options, .. } = Builtin::parse(&player)?;
    let options = Options { purpose: Purpose::Play, keep_table: false, ..options };
    let (mut by_search, mut by_solver) = (0, 0);
    for (number, moves) in (1..).zip(&positions) {
        let position = replay(ruleset, moves)?;
        let report = engine.search(&position, options);
        let solution = engine.solve(&position, Question::ANY_WIN, options.limits);
        by_solver += usize::from(solution.verdict == Verdict::Win);
        match report.candidates.first() {
            Some(best) if best.proven != Some(Proven::Win) => println!(
                "{number}: the search scores {} in {} nodes; the solver says {:?} in {}",
                best.score, report.nodes, solution.verdict, solution.nodes
            ),
            _ => by_search += 1,
        }
    }
    println!("Of {} wins the search proves {by_search}, the solver {by_solver}", positions.len());
    Ok(())
}

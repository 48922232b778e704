//! Mines the puzzles, and measures the coach. See `docs/developers/coach.md`.

mod audit;
mod games;
mod mine;
mod pack;
mod theme;

use std::process::ExitCode;

use clap::Parser;

/// Mines the puzzles, and measures the coach
#[derive(Parser)]
#[command(name = "puzzles")]
enum Command {
    /// Adds to target/mined.txt until it fills so many packs of each rule. It may be stopped and run again
    Mine {
        #[arg(default_value_t = 6)]
        packs: usize,
        /// Keeps only hard puzzles, for a rule that is short of them
        #[arg(long)]
        hard: bool,
    },
    /// Writes what has been mined to www/screens/puzzles/packs
    Pack,
    /// Plants errors in 100 games, and checks what the review says of them
    Audit {
        #[arg(default_value_t = 1)]
        seed: u64,
    },
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Mine { packs, hard } => mine::run(packs, hard).map_err(|error| error.to_string()),
        Command::Pack => pack::run().map_err(|error| error.to_string()),
        Command::Audit { seed } => audit::run(seed),
    };
    result
        .inspect_err(|problem| eprintln!("{problem}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

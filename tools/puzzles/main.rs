//! Mines the puzzles, and measures the coach. See `docs/developers/coach.md`.

mod audit;
mod games;
mod mine;
mod theme;

use std::process::ExitCode;

use clap::Parser;

/// Mines the puzzles, and measures the coach
#[derive(Parser)]
#[command(name = "puzzles")]
enum Command {
    /// Writes www/screens/puzzles/collection.json
    Mine {
        #[arg(default_value_t = 1)]
        seed: u64,
    },
    /// Plants errors in 100 games, and checks what the review says of them
    Audit {
        #[arg(default_value_t = 1)]
        seed: u64,
    },
}

fn main() -> ExitCode {
    let result = match Command::parse() {
        Command::Mine { seed } => mine::run(seed),
        Command::Audit { seed } => audit::run(seed),
    };
    result
        .inspect_err(|problem| eprintln!("{problem}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

//! Mines the puzzles, and measures the coach. See `docs/coach.md`.

mod audit;
mod games;
mod mine;
mod theme;

use std::process::ExitCode;

const USAGE: &str = "usage: npm run puzzles -- COMMAND [SEED]
  mine    writes www/features/puzzles/collection.json
  audit   plants errors in 100 games, and checks what the review says of them";

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let seed = arguments.get(1).map_or(Ok(1), |seed| seed.parse());
    let result = match (arguments.first().map(String::as_str), seed, arguments.len()) {
        (Some("mine"), Ok(seed), ..=2) => mine::run(seed),
        (Some("audit"), Ok(seed), ..=2) => audit::run(seed),
        _ => Err(USAGE.into()),
    };
    result
        .inspect_err(|problem| eprintln!("{problem}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

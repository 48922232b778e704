//! The engine's workshop. `docs/engine.md` and `docs/training.md` show it in use.

mod arguments;
mod bench;
mod contest;
mod openings;
mod player;
mod selfplay;
#[expect(dead_code, reason = "the trainer reads what is written here")]
mod shard;
mod tally;
mod tune;

use std::error::Error;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};
use std::{env, thread};

use arguments::Settings;

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

const USAGE: &str = "usage: lab COMMAND [--rule freestyle] [--size 15] …
  match [PLAYER] PLAYER  [--games 200] [--openings FILE,…] [--skip 0] [--threads 1] [--draw-at 200] [--sprt ELO]
  selfplay SELF          --out FOLDER [--seed 0] [--shards 1] [--threads 1]
  openings SELF          [--count 100] [--seed 1] [--margin 100]
  tune SELF              --openings FILE,… [--games 4000] [--seed 1] [--rate 0.03] [--draw-at 100]
  bench SELF             [--depth 12] [--openings FILE,…]
A PLAYER is a Gomocup program's path, `wasm` (the default first player) or SELF, then `,ms=N` or `,nodes=N`.
SELF is `self`, this build, which also takes `,level=N`, `,weights=FILE`, `,thrifty=BOOL` and the search's margins.";

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run() -> Fallible<()> {
    let (words, settings) = Settings::from_arguments(env::args().skip(1))?;
    match *words.iter().map(String::as_str).collect::<Vec<_>>() {
        ["match", opponent] => contest::run(["wasm", opponent], settings),
        ["match", first, second] => contest::run([first, second], settings),
        ["selfplay", player] => selfplay::run(player, settings),
        ["openings", player] => openings::generate(player, settings),
        ["tune", player] => tune::run(player, settings),
        ["bench", player] => bench::run(player, settings),
        _ => Err(USAGE.into()),
    }
}

/// Deals the numbers below `count` to threads, each with a state of its own, until `work` fails
/// or returns false.
fn in_parallel<T>(
    threads: usize,
    count: u64,
    start: impl Fn() -> Fallible<T> + Sync,
    work: impl Fn(&mut T, u64) -> Fallible<bool> + Sync,
) -> Fallible<()> {
    let next = AtomicU64::new(0);
    let worker = || {
        let mut state = start()?;
        let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        let mut results =
            numbers.take_while(|&number| number < count).map(|number| work(&mut state, number));
        let end = results.find(|result| !matches!(result, Ok(true)));
        next.fetch_max(count, Ordering::Relaxed);
        end.transpose().map(drop)
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..threads.max(1)).map(|_| scope.spawn(worker)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("no thread panics"))
    })
}

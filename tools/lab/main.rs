//! The engine's workshop. `docs/developers/engine.md` and `docs/developers/training.md` show it in use.

mod arguments;
mod bench;
mod book;
mod contest;
mod openings;
mod player;
mod proofs;
mod seats;
mod selfplay;
#[expect(dead_code, reason = "the trainer reads what is written here")]
mod shard;
mod steadiness;
mod tally;
mod tune;

use std::error::Error;
use std::process::ExitCode;
use std::sync::atomic::{AtomicU64, Ordering};
use std::thread;

use clap::Parser;

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

const PLAYERS: &str = "\
A player is a Gomocup program's path, `wasm` (the shipped module) or `self` (this build), and then
`,ms=N` or `,nodes=N`. `self` also takes `,level=N`, `,weights=FILE`, `,thrifty=BOOL` and the
search's margins.";

/// The engine's workshop
#[derive(Parser)]
#[command(name = "lab", after_help = PLAYERS)]
enum Command {
    /// Plays each opening with both colours, and prints the score and the Elo
    #[command(after_help = PLAYERS)]
    Match(contest::Arguments),
    /// Plays the engine against itself under an opening rule, and prints each seat's score
    Seats(seats::Arguments),
    /// Writes games to train on
    Selfplay(selfplay::Arguments),
    /// Prints balanced openings
    Openings(openings::Arguments),
    /// Grows an opening book
    Book(book::Arguments),
    /// Prints Black's chance in each start of the opening books, and its main line
    Verdicts(book::verdicts::Arguments),
    /// Prints positions with a forced win in 9 to 21 plies
    Wins(proofs::FindArguments),
    /// Counts the forced wins that the search proves, and the solver alone
    Proofs(proofs::Arguments),
    /// Prints how far the chances of an analysis move when its budget grows by a tenth
    Steadiness(steadiness::Arguments),
    /// Fits the search's margins by SPSA
    Tune(tune::Arguments),
    /// Prints the speed, and a node count that changes only if the search does
    Bench(bench::Arguments),
}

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
    match Command::parse() {
        Command::Match(arguments) => contest::run(arguments),
        Command::Seats(arguments) => seats::run(arguments),
        Command::Selfplay(arguments) => selfplay::run(arguments),
        Command::Openings(arguments) => openings::generate(arguments),
        Command::Book(arguments) => book::run(arguments),
        Command::Verdicts(arguments) => book::verdicts::run(arguments),
        Command::Wins(arguments) => proofs::find(arguments),
        Command::Proofs(arguments) => proofs::run(arguments),
        Command::Steadiness(arguments) => steadiness::run(arguments),
        Command::Tune(arguments) => tune::run(arguments),
        Command::Bench(arguments) => bench::run(arguments),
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

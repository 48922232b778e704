//! Grows the opening books, and ships as much of them as fits. The file of the whole books is all
//! that there is to the work, so a run can be stopped at any time and gone on with anywhere.

mod costs;
mod growth;
mod trim;
pub mod verdicts;

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use clap::Args;
use wuziqi::board::Point;
use wuziqi::engine::Engine;
use wuziqi::engine::book::{
    BOOK_RULES, BadBooks, Book, Place, Start, book_ruleset, read_books, write_books,
};
use wuziqi::engine::opening::{is_balanced, scatter};
use wuziqi::engine::random::Random;
use wuziqi::rules::{NamedOpening, Rule};

use self::costs::Costs;
use crate::arguments::rule;
use crate::player::Builtin;
use crate::proofs::replay;
use crate::{Fallible, in_parallel};

/// How far from level a Swap2 start may be: about 56%.
const BALANCED: i32 = 60;
const USUAL_NODES: u64 = 400_000;
pub const SHIPPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/weights/openings.bin");
const WHOLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tools/lab/book/whole.bin");
const SEARCHES_BETWEEN_SAVES: u64 = 200;

#[derive(Args)]
pub struct Arguments {
    /// `self`, with the nodes of one search
    player: String,
    /// The whole books. It is made if it does not exist
    #[arg(long, default_value = WHOLE, requires = "shipped")]
    file: PathBuf,
    /// Gets the books, cut down to the size that is shipped
    #[arg(long, default_value = SHIPPED)]
    shipped: PathBuf,
    #[arg(long, default_value = "renju", value_parser = rule)]
    rule: Rule,
    /// Searches for each start
    #[arg(long, default_value_t = 10)]
    searches: u64,
    #[command(flatten)]
    costs: Costs,
    /// Balanced starts to add first, under a rule other than Renju
    #[arg(long, default_value_t = 0)]
    add_starts: usize,
    /// Afterwards, keep only so many starts: the most level
    #[arg(long)]
    keep_starts: Option<usize>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
}

pub fn run(arguments: Arguments) -> Fallible<()> {
    let Arguments {
        player,
        file,
        shipped,
        rule,
        searches,
        costs,
        add_starts,
        keep_starts,
        seed,
        threads,
    } = arguments;
    let index = BOOK_RULES.iter().position(|&with| with == rule).ok_or("that rule has no book")?;
    if rule == Rule::Renju && (add_starts > 0 || keep_starts.is_some()) {
        return Err("Renju's starts are the named openings".into());
    }
    let Builtin { mut engine, options, .. } = Builtin::parse(&player)?;
    let nodes = options.limits.nodes.unwrap_or(USUAL_NODES);
    let mut books = open(&file)?;
    add_balanced(&mut books[index], &mut engine, add_starts, nodes, seed);
    let starts = books[index].starts.clone();
    let books = Mutex::new(books);
    let lock = || books.lock().expect("no thread panics");
    let grow = |engine: &mut Engine, line: &[Point]| -> Fallible<()> {
        let position = replay(book_ruleset(rule), line)?;
        let key = Place::of(position.ruleset().size(), line).key;
        let known = lock()[index].moves(&key);
        let found = growth::search(engine, &position, &known, nodes);
        let book = &mut lock()[index];
        // Another start may have led another thread to the same position.
        if book.moves(&key).len() == known.len() {
            book.set_moves(&key, &[known, found].concat());
        }
        growth::back_up_line(book, line);
        Ok(())
    };
    let start_player = || Builtin::parse(&player);
    in_parallel(threads, searches * starts.len() as u64, start_player, |player, turn| {
        let line = growth::next_line(&lock()[index], &starts[turn as usize % starts.len()], costs);
        line.map_or(Ok(()), |line| grow(&mut player.engine, &line))?;
        if turn % SEARCHES_BETWEEN_SAVES == 0 {
            let mut books = lock();
            growth::back_up(&mut books[index]);
            save(&file, &books)?;
        }
        Ok(true)
    })?;
    // The last search may have made a main line of one that the book hardly knows.
    let short_line = || {
        let book = &mut lock()[index];
        growth::back_up(book);
        starts.iter().find_map(|start| growth::short_line(book, start))
    };
    while let Some(line) = short_line() {
        grow(&mut engine, &line)?;
    }
    let mut books = books.into_inner()?;
    if let Some(most) = keep_starts {
        keep_most_level(&mut books[index], most);
    }
    save(&file, &books)?;
    save(&shipped, &trim::to_fit(&books))
}

pub fn read(file: &Path) -> Fallible<Vec<Book>> {
    let refuse = |problem: &str| format!("{}: {problem}", file.display());
    let bytes = fs::read(file).map_err(|error| refuse(&error.to_string()))?;
    Ok(read_books(&bytes).map_err(|_| refuse(BadBooks::MESSAGE))?)
}

fn open(file: &Path) -> Fallible<Vec<Book>> {
    if file.exists() {
        return read(file);
    }
    let size = book_ruleset(Rule::Renju).size();
    let named = || NamedOpening::all().filter_map(|opening| opening.moves(size)).collect();
    let starts = |rule| if rule == Rule::Renju { named() } else { Vec::new() };
    Ok(BOOK_RULES.map(|rule| Book::new(rule, starts(rule))).into())
}

fn save(file: &Path, books: &[Book]) -> Fallible<()> {
    fs::write(file.with_extension("part"), write_books(books))?;
    Ok(fs::rename(file.with_extension("part"), file)?)
}

fn add_balanced(book: &mut Book, engine: &mut Engine, count: usize, nodes: u64, seed: u64) {
    let (ruleset, mut random) = (book.ruleset(), Random::new(seed));
    let key = |stones: &[Point]| Place::of(ruleset.size(), stones).key.canonical();
    let wanted = (book.starts.len() + count).min(u8::MAX.into());
    while book.starts.len() < wanted {
        let (position, stones) = scatter(ruleset, 3, &mut random);
        let is_new = book.starts.iter().all(|start| key(start) != key(&stones));
        if is_new && is_balanced(engine, &position, nodes, BALANCED) {
            book.starts.extend(Start::try_from(stones).ok());
        }
    }
}

fn keep_most_level(book: &mut Book, most: usize) {
    let mut starts = book.starts.clone();
    let score = |start: &Start| book.score(&Place::of(book.ruleset().size(), start).key);
    starts.sort_by_key(|start| score(start).map_or(i32::MAX, i32::abs));
    starts.truncate(most);
    book.starts = starts;
}

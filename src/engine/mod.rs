//! The computer player. It is given a clock and a seed, and knows no browser.

mod analysis;
pub mod board;
pub mod book;
mod budget;
pub mod eval;
pub mod inquiry;
mod level;
mod networks;
mod novice;
pub mod opening;
pub mod random;
pub mod search;
mod solver;
mod sorting;
mod stack;
pub mod subtasks;
mod table;
pub mod task;
mod thinking;
mod turn;

use std::collections::TryReserveError;
use std::rc::Rc;

pub use analysis::{Analysis, Steering};
use board::{Board, Features, Tables};
use book::Book;
use budget::Budget;
pub use budget::Clock;
use eval::{Evaluator, Weights, WeightsError};
pub use level::Level;
use level::Style;
pub use networks::{NETWORKS, Network, built_in, network_name};
use opening::Allowed;
use random::Random;
use search::{Deepening, Memory, Plan, Roots, Tuning};
use serde::{Deserialize, Serialize};
use solver::Proof;
pub use solver::{Question, Solution, SolveResult, Verdict};
pub use sorting::sort_by_key;
use table::Table;
use thinking::Proving;
pub use thinking::{Candidate, Proven, SLICE, Search, SearchReport, Solve};
pub use turn::{Act, Turn};

use crate::game::Game;
use crate::rules::{Position, Ruleset};

const PATTERN_WEIGHTS: &[u8] = include_bytes!("../../weights/patterns-1.bin");
/// What the hash tables take at first, and what a long search may make of them unless told.
const TABLE_BYTES: usize = 24 << 20;
pub const USUAL_MAX_TABLE_BYTES: usize = 144 << 20;
/// The most that one job allocates besides the hash tables.
const WORKING_BYTES: usize = 6 << 20;
const DEFAULT_SOLVE_MS: f64 = 1000.0;
/// A generous guess, used only to size the tables.
const NODES_PER_MS: f64 = 1500.0;

/// When to stop. With `nodes` and no time, a job depends on nothing but its position and options.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Limits {
    /// The most time, in milliseconds.
    pub time_ms: Option<f64>,
    /// The most positions to visit.
    pub nodes: Option<u64>,
}

impl Limits {
    /// No limit: the work ends only when there is nothing more to learn.
    pub const ENDLESS: Self = Self::time(f64::INFINITY);

    /// A limit of so many milliseconds.
    pub const fn time(ms: f64) -> Self {
        Self { time_ms: Some(ms), nodes: None }
    }

    /// A limit of so many positions.
    pub const fn nodes(nodes: u64) -> Self {
        Self { time_ms: None, nodes: Some(nodes) }
    }

    /// These limits, or the default if they are empty.
    pub fn or(self, default: Self) -> Self {
        if self.time_ms.is_none() && self.nodes.is_none() { default } else { self }
    }

    /// With no more time than this, if it is given.
    fn within(self, ms: Option<f64>) -> Self {
        Self { time_ms: self.time_ms.into_iter().chain(ms).reduce(f64::min), ..self }
    }

    fn expected_nodes(self) -> u64 {
        let by_time = self.time_ms.map_or(u64::MAX, |ms| (ms * NODES_PER_MS) as u64);
        self.nodes.unwrap_or(u64::MAX).min(by_time)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Left empty, the level's own.
    pub limits: Limits,
    /// The most time that the game's clock allows. The top level spends it; any other never thinks
    /// for longer because of it.
    pub budget_ms: Option<f64>,
    pub level: Level,
    pub seed: u64,
    pub max_depth: Option<u8>,
    pub purpose: Purpose,
    /// Under a node limit too, use what earlier searches found. The result then depends on them.
    pub keep_table: bool,
}

impl Options {
    /// Only the top level gains from more than its own limits.
    fn search_limits(self) -> Limits {
        let own = match self.level.style() {
            Style::Searching { limits, .. } => limits,
            Style::Random | Style::Novice(_) => Limits::nodes(0),
        };
        if self.level == Level::TOP {
            return self.limits.or(self.budget_ms.map_or(own, Limits::time)).within(self.budget_ms);
        }
        let nodes = [self.limits.nodes, own.nodes].into_iter().flatten().min();
        Limits { nodes, ..self.limits }.within(self.budget_ms)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Purpose {
    /// Choose a move, saving time where it is obvious, and prove a win or loss that is seen.
    #[default]
    Play,
    /// Score this many of the best moves with the whole budget, and prove what can be.
    Analyse(usize),
    /// Score the best move with the whole budget, and prove nothing.
    Estimate,
}

/// One job runs at a time: starting another takes over the tables.
pub struct Engine {
    clock: Clock,
    memory: Memory,
    proofs: Table<solver::Entry>,
    tables: Vec<Rc<Tables>>,
    patterns: Rc<Weights>,
    networks: Vec<(&'static str, Rc<Weights>)>,
    books: Vec<Rc<Book>>,
    tuning: Tuning,
}

/// Fails if the memory that an engine works in, besides its hash tables, cannot be had.
pub fn check_room() -> Result<(), TryReserveError> {
    let mut probe = Vec::<u8>::new();
    probe.try_reserve_exact(WORKING_BYTES)?;
    // An allocation that is never used may be optimised away.
    std::hint::black_box(&probe);
    Ok(())
}

impl Engine {
    pub fn new(clock: Clock) -> Self {
        let mut engine = Self {
            clock,
            memory: Memory::new(0),
            proofs: Table::new(0),
            tables: Vec::new(),
            patterns: Rc::new(
                Weights::read(PATTERN_WEIGHTS).expect("the built-in weights are whole"),
            ),
            networks: Vec::new(),
            books: Vec::new(),
            tuning: Tuning::default(),
        };
        engine.limit_tables(USUAL_MAX_TABLE_BYTES);
        engine
    }

    /// The time by the engine's clock.
    pub fn now(&self) -> f64 {
        (self.clock)()
    }

    /// Empties the hash tables and keeps them under this size. They start at 24 MB at most, and
    /// only a long search without a node limit takes more. All else takes about 8 MB.
    pub fn limit_tables(&mut self, bytes: usize) {
        let third = bytes.min(TABLE_BYTES) / 3;
        self.memory = Memory::new(2 * third);
        self.memory.max_grown_bytes = bytes - 2 * third;
        self.proofs = Table::new(third);
    }

    /// Takes the memory for the hash tables now, and fails if that or the rest cannot be had.
    pub fn make_room(&mut self) -> Result<(), TryReserveError> {
        self.memory.reserve()?;
        self.proofs.reserve()?;
        check_room()
    }

    /// The network that this level would use for these rules, if it has not been loaded yet.
    pub fn network_wanted(&self, ruleset: Ruleset, level: Level) -> Option<&'static str> {
        network_name(ruleset).filter(|_| level.uses_network() && self.network(ruleset).is_none())
    }

    /// On an error the engine goes on with the pattern evaluation.
    pub fn load_network(&mut self, name: &'static str, bytes: &[u8]) -> Result<(), WeightsError> {
        let weights = Rc::new(Weights::read(bytes)?);
        self.networks.retain(|(loaded, _)| *loaded != name);
        self.networks.push((name, weights));
        self.forget();
        Ok(())
    }

    /// Whether this level's turn may be in the opening books, and they have not been loaded yet.
    pub fn wants_books(&self, game: &Game, level: Level) -> bool {
        level.uses_book() && self.books.is_empty() && book::may_know(game)
    }

    /// On an error the engine goes on without them.
    pub fn load_books(&mut self, bytes: &[u8]) -> Result<(), book::BadBooks> {
        self.books = book::read_books(bytes)?.into_iter().map(Rc::new).collect();
        Ok(())
    }

    fn book(&self, ruleset: Ruleset, level: Level) -> Option<Rc<Book>> {
        self.books.iter().find(|book| level.uses_book() && book.ruleset() == ruleset).cloned()
    }

    /// Plays with these weights, whatever the rules and level.
    #[cfg(feature = "tools")]
    pub fn use_weights(&mut self, weights: Rc<Weights>) {
        self.networks.clear();
        self.patterns = weights;
    }

    #[cfg(feature = "tools")]
    pub fn use_tuning(&mut self, tuning: Tuning) {
        self.tuning = tuning;
    }

    /// Does ahead of time what the first search under these rules would have to.
    pub fn warm_up(&mut self, ruleset: Ruleset) {
        self.board(&Position::new(ruleset));
    }

    /// Drops what earlier searches found.
    pub fn forget(&mut self) {
        self.memory.forget();
    }

    /// The position's game must not be over.
    pub fn search(&mut self, position: &Position, options: Options) -> SearchReport {
        let mut search = self.start_search(position, options);
        while !search.step(self, u64::MAX) {}
        search.report()
    }

    /// As [`Self::start_search`], but its move is one that the game's opening rule allows.
    pub fn search_game(&mut self, game: &Game, options: Options) -> Search {
        let Options { level, seed, max_depth, .. } = options;
        match Allowed::of(game) {
            None => self.start_search(game.position(), options),
            Some(allowed) if level == Level::RANDOM => {
                let point = Random::new(seed).pick(&allowed.points);
                Search::chosen(point.map(|point| Candidate::unexamined(point, 0)))
            }
            Some(_) => {
                let steering = Steering { max_depth, ..Steering::default() };
                Search::in_opening(Analysis::of_game(
                    self,
                    game,
                    steering,
                    level,
                    options.search_limits(),
                ))
            }
        }
    }

    pub fn start_search(&mut self, position: &Position, options: Options) -> Search {
        let stones = position.board().stones().count() as u64;
        let level = options.level.for_one_move(options.seed ^ stones << 32);
        let options = Options { level, ..options };
        let Options { seed, max_depth, purpose, keep_table, .. } = options;
        let noise = match level.style() {
            Style::Random => return Search::chosen(novice::random_choice(position, seed)),
            Style::Novice(habits) => return Search::chosen(habits.choose(self, position, seed)),
            Style::Searching { noise, .. } => noise,
        };
        let limits = options.search_limits();
        let budget = Budget::new(self.clock, limits);
        let (mut board, evaluator) = self.set_up(position, level);
        self.memory.begin_search(limits.expected_nodes(), limits.nodes.is_some() && !keep_table);
        let lines = if let Purpose::Analyse(lines) = purpose { lines.max(1) } else { 1 };
        let thrifty = purpose == Purpose::Play;
        let noise = if thrifty { noise } else { 0 };
        let plan = Plan { lines, max_depth, thrifty, noise, seed, tuning: self.tuning };
        let deepening = Deepening::new(&mut board, evaluator, plan, Roots::Any);
        let proving = match purpose {
            Purpose::Estimate => Proving::Never,
            Purpose::Play if level == Level::TOP => Proving::WhenLikely,
            Purpose::Play | Purpose::Analyse(_) => Proving::WhenSeen,
        };
        Search::thinking(board, budget, deepening, proving)
    }

    /// The position's game must not be over.
    pub fn solve(&mut self, position: &Position, question: Question, limits: Limits) -> Solution {
        let mut solve = self.start_solve(position, question, limits);
        while !solve.step(self, u64::MAX) {}
        solve.solution()
    }

    pub fn start_solve(
        &mut self,
        position: &Position,
        question: Question,
        limits: Limits,
    ) -> Solve {
        let limits = limits.or(Limits::time(DEFAULT_SOLVE_MS));
        let budget = Budget::new(self.clock, limits);
        self.proofs.prepare(limits.expected_nodes(), true);
        Solve { board: self.board(position), budget, proof: Proof::new(question), allowed: None }
    }

    /// As [`Self::start_solve`], but it finds no win that the game's opening rule could upset.
    pub fn solve_game(&mut self, game: &Game, question: Question, limits: Limits) -> Solve {
        Solve { allowed: Allowed::of(game), ..self.start_solve(game.position(), question, limits) }
    }

    /// The position on the engine's board, which knows every point's threats.
    pub fn board(&mut self, position: &Position) -> Board {
        self.board_with(position, self.weights(position.ruleset(), Level::TOP).features())
    }

    /// A board and the evaluation that this level uses.
    pub fn set_up(&mut self, position: &Position, level: Level) -> (Board, Evaluator) {
        let weights = self.weights(position.ruleset(), level);
        let board = self.board_with(position, weights.features());
        let evaluator = Evaluator::new(weights, &board);
        (board, evaluator)
    }

    fn board_with(&mut self, position: &Position, features: Features) -> Board {
        let (k, rule) = (position.ruleset().k(), position.ruleset().rule());
        let known = self.tables.iter().position(|tables| tables.suits(k, rule, features));
        let tables = match known {
            Some(index) => self.tables.remove(index),
            None => Rc::new(Tables::new(k, rule, features)),
        };
        // Two are kept, as a low level and a hint in one game differ in their features.
        self.tables.truncate(1);
        self.tables.insert(0, Rc::clone(&tables));
        Board::new(position, tables)
    }

    fn weights(&self, ruleset: Ruleset, level: Level) -> Rc<Weights> {
        Rc::clone(self.network(ruleset).filter(|_| level.uses_network()).unwrap_or(&self.patterns))
    }

    fn network(&self, ruleset: Ruleset) -> Option<&Rc<Weights>> {
        let name = network_name(ruleset)?;
        self.networks.iter().find(|(loaded, _)| *loaded == name).map(|(_, weights)| weights)
    }
}

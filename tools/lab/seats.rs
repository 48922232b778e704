//! Whether the computer's play of an opening rule favours a seat: it plays both, as on the page.

use std::sync::Mutex;
use std::time::{Duration, Instant};

use clap::Args;
use wuziqi::engine::book::BadBooks;
use wuziqi::engine::random::Random;
use wuziqi::engine::{Limits, Options, Purpose, Turn};
use wuziqi::game::Game;
use wuziqi::rules::{Opening, Outcome, Seat};

use crate::arguments::{Rules, one_of};
use crate::book::SHIPPED;
use crate::player::Builtin;
use crate::{Fallible, in_parallel};

#[derive(Args)]
#[command(mut_arg("rule", |rule| rule.default_value("renju")))]
pub struct Arguments {
    #[arg(value_parser = opening)]
    opening: Opening,
    /// `self`, with its settings. Its limits hold for the moves after the opening
    #[arg(default_value = "self")]
    player: String,
    /// For each stage of the opening, in place of the level's own limits
    #[arg(long)]
    stage_nodes: Option<u64>,
    #[arg(long, default_value_t = 200)]
    games: u64,
    /// Games to pass over, to go on from an earlier run. A game's number is its seed
    #[arg(long, default_value_t = 0)]
    skip: u64,
    #[arg(long, default_value_t = 1)]
    threads: usize,
    /// The number of stones at which a game is called a draw
    #[arg(long, default_value_t = 150)]
    draw_at: u32,
    #[command(flatten)]
    rules: Rules,
}

fn opening(name: &str) -> Result<Opening, String> {
    Opening::from_name(name).ok_or_else(|| one_of(&Opening::ALL.map(Opening::name)))
}

#[derive(Default)]
struct Totals {
    first_wins: u32,
    second_wins: u32,
    draws: u32,
    longest_stage: Duration,
}

/// Prints each game as it ends, with the totals so far.
pub fn run(arguments: Arguments) -> Fallible<()> {
    let start = Game::with_opening(arguments.rules.ruleset()?, Some(arguments.opening));
    if start.size().width() < arguments.opening.least_side() {
        return Err(format!("{} needs a larger board", arguments.opening.name()).into());
    }
    let totals = Mutex::new(Totals::default());
    let books = std::fs::read(SHIPPED)?;
    let new_player = || {
        let mut player = Builtin::parse(&arguments.player)?;
        player.engine.load_books(&books).map_err(|_| BadBooks::MESSAGE)?;
        Ok(player)
    };
    in_parallel(arguments.threads, arguments.games, new_player, |player, index| {
        let (number, mut game) = (arguments.skip + index + 1, start.clone());
        let longest_stage = play(player, &mut game, number, &arguments)?;
        let totals = &mut *totals.lock().expect("no thread panics");
        totals.longest_stage = totals.longest_stage.max(longest_stage);
        let result = totals.count(&game);
        println!("game {number}: {result}: {}\n  {}", game.move_list(), totals.summary());
        Ok(true)
    })
}

/// Plays a game to its end, and tells how long its longest stage took.
fn play(player: &mut Builtin, game: &mut Game, seed: u64, terms: &Arguments) -> Fallible<Duration> {
    let mut random = Random::new(seed);
    let mut longest_stage = Duration::ZERO;
    player.engine.forget();
    while game.outcome().is_none() && game.move_count() < terms.draw_at {
        let is_stage = game.phase().stage().is_some();
        let stage_limits = Limits { time_ms: None, nodes: terms.stage_nodes };
        let limits = if is_stage { stage_limits } else { player.options.limits };
        let options =
            Options { limits, seed: random.bits(), purpose: Purpose::Play, ..player.options };
        let started = Instant::now();
        for act in Turn::new(&mut player.engine, game, options).finish(&mut player.engine) {
            act.apply(game).map_err(|refusal| format!("game {seed}: {act:?} is {refusal:?}"))?;
        }
        if is_stage {
            longest_stage = longest_stage.max(started.elapsed());
        }
    }
    Ok(longest_stage)
}

impl Totals {
    /// Adds a game, and words its result.
    fn count(&mut self, game: &Game) -> String {
        let Some(&Outcome::Win { winner, .. }) = game.outcome() else {
            self.draws += 1;
            return "drawn".into();
        };
        let seat = game.phase().seat_of(winner);
        match seat {
            Seat::First => self.first_wins += 1,
            Seat::Second => self.second_wins += 1,
        }
        format!("the {} seat won as {}", seat.name(), winner.name())
    }

    fn summary(&self) -> String {
        let Self { first_wins, second_wins, draws, longest_stage } = *self;
        let games = first_wins + second_wins + draws;
        let first = 50.0 * f64::from(2 * first_wins + draws) / f64::from(games);
        format!(
            "{games} games: first seat {first:.1}% ({first_wins} won), second seat {:.1}% \
             ({second_wins} won), {draws} drawn; longest stage {:.1} s",
            100.0 - first,
            longest_stage.as_secs_f64()
        )
    }
}

//! Tunes the search's margins by SPSA: all are nudged at once, one way for each of two players,
//! and move towards the winner's.

use clap::Args;
use wuziqi::engine::random::Random;

use crate::arguments::Rules;
use crate::contest::{Terms, play_pair};
use crate::player::Builtin;
use crate::{Fallible, openings};

#[derive(Args)]
pub struct Arguments {
    /// `self`, with its settings
    player: String,
    /// Files of openings that are not used for reporting, with commas between them
    #[arg(long)]
    openings: String,
    #[arg(long, default_value_t = 4000)]
    games: usize,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[arg(long, default_value_t = 0.03)]
    rate: f64,
    /// The number of stones at which a game is called a draw
    #[arg(long, default_value_t = 100)]
    draw_at: usize,
    #[command(flatten)]
    rules: Rules,
}

pub fn run(arguments: Arguments) -> Fallible<()> {
    let Arguments { player, openings, games, seed, rate, draw_at, rules } = arguments;
    let terms = Terms { ruleset: rules.ruleset()?, draw_at };
    let openings = openings::read(&openings, terms.ruleset)?;
    let pairs = games / 2;
    let mut random = Random::new(seed);
    let mut players = [Builtin::parse(&player)?, Builtin::parse(&player)?];
    let fields = players[0].tuning.fields().into_iter();
    let mut margins: Vec<_> = fields
        .map(|(name, &mut value)| (name, f64::from(value), (f64::from(value) * 0.35).max(3.0)))
        .collect();
    for pair in 0..pairs {
        let signs: Vec<f64> =
            margins.iter().map(|_| if random.percent(50) { 1.0 } else { -1.0 }).collect();
        for (player, way) in players.iter_mut().zip([1.0, -1.0]) {
            for ((_, field), ((_, value, nudge), sign)) in
                player.tuning.fields().into_iter().zip(margins.iter().zip(&signs))
            {
                *field = (value + way * sign * nudge).round().max(0.0) as i32;
            }
            player.engine.use_tuning(player.tuning);
        }
        let [first, second] = &mut players;
        let opening = &openings[random.below(openings.len())];
        let [black, white] =
            play_pair([first, second], terms, opening, random.bits(), &mut Default::default())?;
        let lead = (black + white) as f64 - 2.0;
        let step = rate * lead * (1.2 - pair as f64 / pairs as f64);
        for ((_, value, nudge), sign) in margins.iter_mut().zip(signs) {
            *value = (*value + step * sign * *nudge).max(0.0);
        }
        if (pair + 1) % 100 == 0 || pair + 1 == pairs {
            let margins: Vec<_> =
                margins.iter().map(|(name, value, _)| format!("{name}={value:.0}")).collect();
            println!("{} games: {}", 2 * pair + 2, margins.join(","));
        }
    }
    Ok(())
}

//! Tunes the search's margins by SPSA: all are nudged at once, one way for each of two players,
//! and move towards the winner's.

use wuziqi::engine::random::Random;

use crate::arguments::Settings;
use crate::contest::{Terms, play_pair};
use crate::player::Builtin;
use crate::{Fallible, openings};

pub fn run(player: &str, mut settings: Settings) -> Fallible<()> {
    let terms = Terms { ruleset: settings.ruleset()?, draw_at: settings.or("draw-at", 100)? };
    let paths: String = settings
        .take("openings")?
        .ok_or("--openings must name a file that is not used for reporting")?;
    let openings = openings::read(&paths, terms.ruleset)?;
    let (pairs, rate): (usize, f64) = (settings.or("games", 4000)? / 2, settings.or("rate", 0.03)?);
    let mut random = Random::new(settings.or("seed", 1)?);
    settings.finish()?;
    let mut players = [Builtin::parse(player)?, Builtin::parse(player)?];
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

//! A rating on this product's own scale. Each level beats the one below about nine times in ten,
//! so the levels are set evenly apart, and one such step is taken as odds of ten to one.

use std::f64::consts::LN_10;

use serde::Serialize;

use super::ladder::{MatchOutcome, MatchResult};
use crate::engine::Level;

const STEP: f64 = 300.0;
/// Before any game, a player is taken to be about as good as Easy, give or take so much.
const FIRST_GUESS: f64 = 900.0;
const DEVIATION: f64 = 450.0;
const HIGHEST: f64 = 4000.0;
const ROUNDED_TO: f64 = 10.0;
const GAMES_COUNTED: usize = 100;
const GAMES_TO_SETTLE: usize = 5;
/// An even opponent follows fewer games than the rating does, to keep up with a learner.
const GAMES_FOLLOWED: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Rating {
    pub value: u16,
    pub games: usize,
    pub provisional: bool,
}

impl Rating {
    /// The most probable one given the latest unhelped games, if there are any.
    pub(super) fn after(results: &[MatchResult]) -> Option<Self> {
        let games = latest(results, GAMES_COUNTED, |game| !game.helped);
        (!games.is_empty()).then(|| Self {
            value: ((most_probable(&games, FIRST_GUESS) / ROUNDED_TO).round() * ROUNDED_TO) as u16,
            games: games.len(),
            provisional: games.len() < GAMES_TO_SETTLE,
        })
    }
}

/// The rating of a level in hundredths.
pub(super) fn of_strength(hundredths: u16) -> u16 {
    (STEP * (f64::from(hundredths) + 100.0) / 100.0) as u16
}

/// Helped games count, since someone who takes moves back wants an opponent who is a match for that.
pub(super) fn even_strength(results: &[MatchResult]) -> u16 {
    let games = latest(results, GAMES_FOLLOWED, |_| true);
    // The usual first guess would hold a strong player's opponent back for many games.
    let met: f64 = games.iter().copied().map(opponents_rating).sum();
    let guess = if games.is_empty() { FIRST_GUESS } else { met / games.len() as f64 };
    let strength = ((most_probable(&games, guess) / STEP - 1.0) * 100.0).round() as u16;
    strength.clamp(1, u16::from(Level::TOP.number()) * 100)
}

fn latest(
    results: &[MatchResult],
    most: usize,
    is_wanted: fn(&MatchResult) -> bool,
) -> Vec<&MatchResult> {
    results.iter().rev().filter(|game| game.counts() && is_wanted(game)).take(most).collect()
}

fn opponents_rating(game: &MatchResult) -> f64 {
    of_strength(game.strength.unwrap_or(u16::from(game.level) * 100)).into()
}

/// How fast the logarithm of a rating's probability grows with it. It falls as the rating rises.
fn slope(rating: f64, games: &[&MatchResult], guess: f64) -> f64 {
    let surplus = |game: &&MatchResult| {
        let odds_against = (LN_10 * (opponents_rating(game) - rating) / STEP).exp();
        let score = match game.outcome {
            MatchOutcome::Win => 1.0,
            MatchOutcome::Draw => 0.5,
            MatchOutcome::Loss => 0.0,
        };
        score - 1.0 / (1.0 + odds_against)
    };
    games.iter().map(surplus).sum::<f64>() * LN_10 / STEP
        - (rating - guess) / (DEVIATION * DEVIATION)
}

fn most_probable(games: &[&MatchResult], guess: f64) -> f64 {
    let (mut low, mut high) = (0.0, HIGHEST);
    while high - low > 1.0 {
        let middle = f64::midpoint(low, high);
        if slope(middle, games, guess) > 0.0 {
            low = middle;
        } else {
            high = middle;
        }
    }
    high
}

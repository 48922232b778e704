//! The learner's puzzle rating, and the puzzle that suits them next.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, expected_score, glicko2};

use crate::engine::random::Random;

const NEWCOMER: Glicko2Rating =
    Glicko2Rating { rating: 1100.0, deviation: 500.0, volatility: 0.06 };
/// A rating that is less certain than this is a first guess.
const SETTLED: f64 = 110.0;
/// A puzzle so far below the learner's rating is solved about seven times in ten.
const BELOW: f64 = 160.0;
/// While the rating is a first guess, each success in a row raises the aim by so much. Easy
/// puzzles would say little of a strong player.
const CLIMB: f64 = 100.0;
const MOST_CLIMBS: usize = 5;
/// Any puzzle that is within so much of the best fit will do.
const LEEWAY: f64 = 60.0;
/// A theme is judged by its latest puzzles, so many of them.
const THEME_MEMORY: usize = 10;
/// A theme is weak if so many more of those were missed than the rating foretold.
const WEAK_BY: f64 = 1.0;
/// How many times as likely a puzzle is to be picked if its theme is weak.
const WEAK_WEIGHT: usize = 3;

/// What the rating needs to know of a puzzle.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Challenge {
    pub theme: String,
    /// By the engine's work, from about 5 to 95.
    pub difficulty: u8,
}

impl Challenge {
    /// On the learner's scale. It is uncertain, since it was not measured on people.
    pub fn rating(&self) -> Glicko2Rating {
        let rating = 500.0 + 18.0 * f64::from(self.difficulty);
        Glicko2Rating { rating, deviation: 150.0, ..NEWCOMER }
    }
}

/// How the first go at a puzzle went.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FirstGo {
    pub puzzle: Challenge,
    pub solved: bool,
}

/// What a series of first goes says of the learner.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Learner {
    /// The Glicko-2 rating at the start, and after each go.
    pub ratings: Vec<i32>,
    pub is_first_guess: bool,
    pub weak_themes: Vec<String>,
    /// The rating that the next puzzle should have.
    pub aim: i32,
}

impl Learner {
    /// The goes are in the order of play. Each is a rating period of its own.
    pub fn after(goes: &[FirstGo]) -> Self {
        let mut now = NEWCOMER;
        let mut ratings = vec![now.rating as i32];
        let mut shortfalls: Vec<(&str, Vec<f64>)> = Vec::new();
        for FirstGo { puzzle, solved } in goes {
            let shortfall = expected_score(&now, &puzzle.rating()).0 - f64::from(*solved);
            match shortfalls.iter_mut().find(|(theme, _)| *theme == puzzle.theme) {
                Some((_, known)) => known.push(shortfall),
                None => shortfalls.push((&puzzle.theme, vec![shortfall])),
            }
            let outcome = if *solved { Outcomes::WIN } else { Outcomes::LOSS };
            now = glicko2(&now, &puzzle.rating(), &outcome, &Glicko2Config::new()).0;
            ratings.push(now.rating.round() as i32);
        }
        shortfalls.retain(|(_, all)| all.iter().rev().take(THEME_MEMORY).sum::<f64>() >= WEAK_BY);
        let is_first_guess = now.deviation > SETTLED;
        let streak = goes.iter().rev().take(MOST_CLIMBS).take_while(|go| go.solved).count();
        let climb = if is_first_guess { CLIMB * streak as f64 } else { 0.0 };
        Self {
            ratings,
            is_first_guess,
            weak_themes: shortfalls.iter().map(|&(theme, _)| theme.into()).collect(),
            aim: (now.rating - BELOW + climb) as i32,
        }
    }

    /// The place of a puzzle that fits the aim, more often one of a weak theme.
    pub fn pick(&self, puzzles: &[Challenge], seed: u32) -> Option<usize> {
        let misfit = |puzzle: &Challenge| (puzzle.rating().rating - f64::from(self.aim)).abs();
        let least = puzzles.iter().map(misfit).reduce(f64::min)?;
        let lots: Vec<usize> = (0..puzzles.len())
            .filter(|&place| misfit(&puzzles[place]) <= least + LEEWAY)
            .flat_map(|place| {
                let is_weak = self.weak_themes.contains(&puzzles[place].theme);
                std::iter::repeat_n(place, if is_weak { WEAK_WEIGHT } else { 1 })
            })
            .collect();
        Random::new(seed.into()).pick(&lots)
    }
}

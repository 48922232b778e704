//! A match's results, and what they say. The unit is a pair of games from one opening, since the
//! two are far from independent.

use std::fmt;

#[derive(Clone, Copy, Default)]
pub struct Tally {
    /// Games lost, drawn and won.
    games: [u32; 3],
    /// Pairs, by the half points that they brought.
    pairs: [u32; 5],
}

fn elo(score: f64) -> f64 {
    let score = score.clamp(0.001, 0.999);
    400.0 * (score / (1.0 - score)).log10()
}

impl Tally {
    /// Each game's half points.
    pub fn add(&mut self, pair: [usize; 2]) {
        pair.into_iter().for_each(|half_points| self.games[half_points] += 1);
        self.pairs[pair[0] + pair[1]] += 1;
    }

    pub fn games(&self) -> u32 {
        self.games.iter().sum()
    }

    /// The mean score, and the variance of that mean.
    fn score(&self) -> (f64, f64) {
        let count = f64::from(self.games() / 2);
        let mean_of = |value: &dyn Fn(f64) -> f64| {
            let weighted = (0..)
                .zip(self.pairs)
                .map(|(half_points, pairs)| value(f64::from(half_points) / 4.0) * f64::from(pairs));
            weighted.sum::<f64>() / count
        };
        let mean = mean_of(&|score| score);
        (mean, mean_of(&|score| (score - mean).powi(2)) / count)
    }

    /// The sequential test of "`gain` Elo stronger" against "no stronger", once it has an answer.
    /// Each kind of error has a chance of 5%.
    pub fn verdict(&self, gain: f64) -> Option<bool> {
        let (mean, variance) = self.score();
        let hoped = 1.0 / (1.0 + 10f64.powf(-gain / 400.0));
        let log_likelihood =
            (hoped - 0.5) * (2.0 * mean - 0.5 - hoped) / (2.0 * variance.max(1e-9));
        (self.games() >= 60 && log_likelihood.abs() > 19f64.ln()).then_some(log_likelihood > 0.0)
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([lost, drawn, won], (mean, variance)) = (self.games, self.score());
        let [middle, low, high] =
            [0.0, -1.96, 1.96].map(|spread| elo(mean + spread * variance.sqrt()));
        write!(f, "{} games, won {won} lost {lost} drawn {drawn}, ", self.games())?;
        write!(f, "score {:.1}%, Elo {middle:+.0} (95%: {low:+.0} to {high:+.0})", 100.0 * mean)
    }
}

//! The computer's play under the opening rules, and openings that favour neither side.

mod advice;
mod allowed;
mod by_book;
mod hands;
mod outlook;
mod player;

pub use advice::{OpeningAdvice, Weighed, advise};
pub(super) use allowed::Allowed;
pub use by_book::options as book_options;
use hands::{Aim, Hand, narrow};
use outlook::Assessor;
pub(super) use outlook::distance_to_stones;
pub use outlook::offers_ahead;
pub use player::play_stage;
use serde::Serialize;

use super::random::Random;
use super::task::Anytime;
use super::{Clock, Engine, Limits, Options, Purpose};
use crate::board::Point;
use crate::rules::{Phase, Position, Ruleset};

/// A few stones near each other, anywhere on the board, that do not end the game.
pub fn scatter(ruleset: Ruleset, stones: usize, random: &mut Random) -> (Position, Vec<Point>) {
    let size = ruleset.size();
    loop {
        let (x, y) = (random.below(size.width().into()), random.below(size.height().into()));
        let reach = 2 + random.below(3);
        let mut near = |centre: usize| (centre + random.below(2 * reach + 1)) as i32 - reach as i32;
        let mut position = Position::new(ruleset);
        let points = (0..4 * stones).filter_map(|_| size.point(near(x), near(y)));
        let mut goes_on = |point| {
            let mut next = position.clone();
            (next.play(point) == Ok(None)).then(|| position = next).is_some()
        };
        let played: Vec<_> = points.filter(|&point| goes_on(point)).take(stones).collect();
        if played.len() == stones {
            return (position, played);
        }
    }
}

fn imbalance(engine: &mut Engine, position: &Position, nodes: u64) -> i32 {
    let options =
        Options { limits: Limits::nodes(nodes), purpose: Purpose::Estimate, ..Options::default() };
    engine
        .search(position, options)
        .candidates
        .first()
        .map_or(i32::MAX, |choice| choice.score.abs())
}

/// Whether a search of this length scores the position within `margin`. Short searches weed out
/// the plainly lopsided first.
pub fn is_balanced(engine: &mut Engine, position: &Position, nodes: u64, margin: i32) -> bool {
    [(nodes / 100, 2 * margin), (nodes / 10, 3 * margin / 2), (nodes, margin)]
        .into_iter()
        .all(|(nodes, margin)| imbalance(engine, position, nodes) <= margin)
}

/// The most stones of a balanced start. A small board gets one for so many points.
const START_STONES: usize = 5;
const POINTS_PER_STONE: usize = 16;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct BalancedStart {
    /// From an empty board, Black's first.
    pub moves: Vec<Point>,
}

/// A few random moves that favour neither side.
pub fn balanced_start(clock: Clock, ruleset: Ruleset, options: Options) -> Anytime<BalancedStart> {
    let limits = options.limits.or(options.level.opening_limits());
    let mut random = Random::new(options.seed);
    let stones = (START_STONES - random.below(3)).min(ruleset.size().area() / POINTS_PER_STONE);
    let start = Hand::empty(&Position::new(ruleset), Phase::start(None));
    let hands = start.draw_many(stones.max(1), player::HANDS, &mut random);
    let first = BalancedStart { moves: hands[0].points.clone() };
    Anytime::new(clock, limits, first, async move |advisor, so_far| {
        let tell = |points: &[Point]| so_far.borrow_mut().moves = points.to_vec();
        let assessor = Assessor { advisor, level: options.level };
        narrow(assessor, hands, Aim::Balance, 0, &mut random, &tell).await;
    })
}

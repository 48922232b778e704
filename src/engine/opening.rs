//! Openings that favour neither side, and the choices of Swap2.

use super::random::Random;
use super::{Engine, Limits, Options, Purpose, SLICE, Search};
use crate::board::{Point, Stone};
use crate::rules::{Position, Ruleset};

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
    engine.search(position, options).choices.first().map_or(i32::MAX, |choice| choice.score.abs())
}

/// Whether a search of this length scores the position within `margin`. Short searches weed out
/// the plainly lopsided first.
pub fn is_balanced(engine: &mut Engine, position: &Position, nodes: u64, margin: i32) -> bool {
    [(nodes / 100, 2 * margin), (nodes / 10, 3 * margin / 2), (nodes, margin)]
        .into_iter()
        .all(|(nodes, margin)| imbalance(engine, position, nodes) <= margin)
}

/// A Swap2 decision.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    /// The three opening stones: black, white, black.
    Propose(Vec<Point>),
    TakeBlack,
    /// With White's move, unless there is no legal one.
    TakeWhite(Option<Point>),
}

/// Swap2 a slice at a time: it proposes on an empty board, and otherwise chooses a colour.
pub struct Swap2(Task);

enum Task {
    Proposing { ruleset: Ruleset, random: Random, budget: super::Budget, best: (i32, Vec<Point>) },
    Choosing { search: Search, turn: Stone },
}

/// An opening this level is as good as any.
const FAIR_ENOUGH: i32 = 12;

impl Swap2 {
    pub fn new(engine: &mut Engine, position: &Position, options: Options) -> Self {
        let limits = options.limits.or(Limits::nodes(500_000));
        if position.board().stones().next().is_some() {
            let options = Options {
                limits,
                level: options.level.searching(),
                purpose: Purpose::Estimate,
                ..options
            };
            return Self(Task::Choosing {
                search: engine.start_search(position, options),
                turn: position.turn(),
            });
        }
        let (ruleset, mut random) = (position.ruleset(), Random::new(options.seed));
        let best = (i32::MAX, scatter(ruleset, 3, &mut random).1);
        Self(Task::Proposing {
            ruleset,
            random,
            budget: super::Budget::new(engine.clock, limits),
            best,
        })
    }

    /// Works for about one [`SLICE`], and tells whether the decision is final.
    pub fn step(&mut self, engine: &mut Engine) -> bool {
        let (ruleset, random, budget, best) = match &mut self.0 {
            Task::Choosing { search, .. } => return search.step(engine, SLICE),
            Task::Proposing { ruleset, random, budget, best } => (*ruleset, random, budget, best),
        };
        let (position, stones) = scatter(ruleset, 3, random);
        // The worst of several lengths of search counts, so that a lucky one cannot win.
        let mut worst = 0;
        for (nodes, doubt) in [(SLICE / 40, 4), (SLICE / 4, 2), (SLICE, 1)] {
            if worst >= best.0 || !budget.afford(nodes) {
                return budget.is_spent();
            }
            worst = worst.max(imbalance(engine, &position, nodes) / doubt);
        }
        if worst < best.0 {
            *best = (worst, stones);
        }
        best.0 <= FAIR_ENOUGH
    }

    /// The decision so far.
    pub fn decision(&self) -> Decision {
        match &self.0 {
            Task::Proposing { best, .. } => Decision::Propose(best.1.clone()),
            Task::Choosing { search, turn } => {
                let report = search.report();
                let keeps_turn = report.choices.first().is_some_and(|choice| choice.score >= 0);
                match (keeps_turn, turn) {
                    (true, Stone::White) => Decision::TakeWhite(report.best_point()),
                    (false, Stone::Black) => Decision::TakeWhite(None),
                    _ => Decision::TakeBlack,
                }
            }
        }
    }
}

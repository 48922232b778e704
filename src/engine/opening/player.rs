//! The computer's part in an opening. It reads the table of stages, and knows no rule by name.

use std::cell::RefCell;

use super::hands::{Aim, FAIR_ENOUGH, Hand, narrow};
use super::outlook::{Assessor, distance_to_stones, distinct_moves, offers_ahead, stages_from};
use crate::board::{Point, Stone};
use crate::engine::random::{Random, jitter};
use crate::engine::task::Anytime;
use crate::engine::{Act, Clock, Options, sort_by_key};
use crate::game::Game;
use crate::rules::{Choice, Stage};

/// How many hands are drawn to find a balanced one; fewer where each takes many searches to judge.
pub(super) const HANDS: usize = 64;
const COSTLY_HANDS: usize = 16;
/// How many of its best moves are compared, where the player keeps its colour.
const OWN_MOVES: usize = 6;
/// How often a level position is answered with two more stones, where that is allowed.
const ADD_TWO_PERCENT: u8 = 30;

/// Plays the stage that is due: a choice, a declaration, or all the stones or offers in a row.
pub fn play_stage(clock: Clock, game: &Game, stage: Stage, options: Options) -> Anytime<Vec<Act>> {
    let limits = options.limits.or(options.level.opening_limits()).within(options.budget_ms);
    let mut random = Random::new(options.seed);
    let unconsidered = unconsidered(game, stage, &mut random);
    let game = game.clone();
    Anytime::new(clock, limits, unconsidered, async move |advisor, acts| {
        let assessor = Assessor { advisor, level: options.level };
        let mut player = Player { game: &game, assessor, random, acts };
        match stage {
            Stage::Place { by, .. } => player.place(by).await,
            Stage::Choose { branch, .. } => player.choose(branch.map(|(choice, _)| choice)).await,
            Stage::Declare { .. } => player.declare().await,
            Stage::Offer { .. } => player.offer().await,
            Stage::Select => player.select().await,
        }
    })
}

/// Something legal, for when there is no time to think.
fn unconsidered(game: &Game, stage: Stage, random: &mut Random) -> Vec<Act> {
    let start = Hand::empty(game.position(), game.phase());
    match stage {
        Stage::Place { .. } => places(&start.drawn(game.phase().to_place().into(), random).points),
        Stage::Choose { .. } | Stage::Declare { .. } => vec![Act::Choose(stage.choices()[0])],
        Stage::Offer { .. } => offers(game, &[]),
        Stage::Select => places(game.offers().get(..1).unwrap_or_default()),
    }
}

fn places(points: &[Point]) -> Vec<Act> {
    points.iter().copied().map(Act::Place).collect()
}

/// All the offers that are due: the preferred ones, and then the nearest that the referee takes.
fn offers(game: &Game, preferred: &[Point]) -> Vec<Act> {
    let mut others: Vec<_> = game.position().legal_moves().collect();
    sort_by_key(&mut others, |&point| {
        distance_to_stones(game.position(), point).map_or(0, i32::from)
    });
    let mut trial = game.clone();
    let mut offered = Vec::new();
    for &point in preferred.iter().chain(&others) {
        if offered.len() < game.phase().to_place().into() && trial.play(point).is_ok() {
            offered.push(Act::Place(point));
        }
    }
    offered
}

struct Player<'a> {
    game: &'a Game,
    assessor: Assessor<'a>,
    random: Random,
    acts: &'a RefCell<Vec<Act>>,
}

impl Player<'_> {
    fn start(&self) -> Hand {
        Hand::empty(self.game.position(), self.game.phase())
    }

    /// Stones before a choice of colours must be balanced. Any others are the best for their side.
    async fn place(&mut self, by: Stone) {
        let (position, phase) = (self.game.position(), self.game.phase());
        let start = self.start();
        if stages_from(phase).any(|stage| matches!(stage, Stage::Choose { .. })) {
            let count = usize::from(phase.to_place());
            let is_costly = offers_ahead(phase).is_some_and(|ahead| ahead.stones > count);
            let hands = if is_costly { COSTLY_HANDS } else { HANDS };
            let hands = start.draw_many(count, hands, &mut self.random);
            self.narrow(hands, Aim::Balance, FAIR_ENOUGH).await;
        } else {
            let best =
                self.assessor.best_moves(position, OWN_MOVES, start.open_points(), 0.3).await;
            let hands = best.iter().map(|candidate| start.with(candidate.point)).collect();
            self.narrow(hands, Aim::Favour(by), FAIR_ENOUGH).await;
        }
    }

    async fn select(&mut self) {
        let start = self.start();
        let hands = self.game.offers().into_iter().map(|offer| start.with(offer)).collect();
        self.narrow(hands, Aim::Favour(Stone::White), 0).await;
    }

    async fn narrow(&mut self, hands: Vec<Hand>, aim: Aim, whim: i32) {
        let tell = |points: &[Point]| *self.acts.borrow_mut() = places(points);
        narrow(self.assessor, hands, aim, whim, &mut self.random, &tell).await;
    }

    async fn scores(&self) -> Vec<i32> {
        self.assessor.scores(self.game.position(), self.game.phase(), 1.0).await
    }

    async fn choose(&mut self, branch: Option<Choice>) {
        let scores = self.scores().await;
        let with_most_offers = scores[scores.len() - 1];
        let score = (scores[0] + with_most_offers) / 2;
        let is_level = score.abs() <= FAIR_ENOUGH;
        let choice = match branch {
            Some(Choice::Offer) if with_most_offers > 0 => Choice::Offer,
            // Black must then balance the game, and White has the last choice.
            Some(Choice::Offer) => Choice::Take(Stone::White),
            Some(branch) if is_level && self.random.percent(ADD_TWO_PERCENT) => branch,
            _ if score + jitter(self.random.bits(), FAIR_ENOUGH / 2) >= 0 => {
                Choice::Take(Stone::Black)
            }
            _ => Choice::Take(Stone::White),
        };
        *self.acts.borrow_mut() = vec![Act::Choose(choice)];
    }

    /// The opponent chooses a colour next, so the number is the one that levels the game.
    async fn declare(&mut self) {
        let scores = self.scores().await;
        let most_level = (1..).zip(scores).min_by_key(|(_, score)| score.abs());
        let number = most_level.map_or(1, |(number, _)| number);
        *self.acts.borrow_mut() = vec![Act::Choose(Choice::Declare(number))];
    }

    async fn offer(&mut self) {
        let position = self.game.position();
        let only = distinct_moves(position, &self.game.offers());
        let count = self.game.phase().to_place().into();
        let best = self.assessor.best_moves(position, count, only, 1.0).await;
        let mut points: Vec<_> = best.iter().map(|candidate| candidate.point).collect();
        // In order of merit they would tell White which to select.
        sort_by_key(&mut points, |&point| self.game.size().index(point) as i32);
        *self.acts.borrow_mut() = offers(self.game, &points);
    }
}

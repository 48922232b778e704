//! The computer's part in an opening. It reads the table of stages, and knows no rule by name.

use std::cell::RefCell;
use std::rc::Rc;

use super::advice::{Weighed, weigh};
use super::by_book;
use super::hands::{Aim, FAIR_ENOUGH, Hand, narrow};
use super::outlook::{Assessor, distance_to_stones, offers_ahead};
use crate::board::{Point, Stone, Symmetry};
use crate::engine::book::Book;
use crate::engine::random::{Random, jitter};
use crate::engine::task::Anytime;
use crate::engine::{Act, Engine, Options, sort_by_key};
use crate::game::Game;
use crate::rules::{Rule, Stage, Twins};

/// How many hands are drawn to find a balanced one; fewer where each takes many searches to judge.
pub(super) const HANDS: usize = 64;
const COSTLY_HANDS: usize = 16;
/// How many of its best moves are compared, where the player keeps its colour.
const OWN_MOVES: usize = 6;
/// How often a level position is answered with two more stones, where that is allowed.
const ADD_TWO_PERCENT: u8 = 30;

/// Plays the stage that is due: a choice, a declaration, or all the stones or offers in a row.
pub fn play_stage(
    engine: &Engine,
    game: &Game,
    stage: Stage,
    options: Options,
) -> Anytime<Vec<Act>> {
    let limits = options.limits.or(options.level.opening_limits()).within(options.budget_ms);
    let mut random = Random::new(options.seed);
    let unconsidered = unconsidered(game, stage, &mut random);
    let (book, game) = (engine.book(game.ruleset(), options.level), game.clone());
    Anytime::new(engine.clock, limits, unconsidered, async move |advisor, acts| {
        let assessor = Assessor { advisor, level: options.level };
        let mut player = Player { game: &game, assessor, book, random, acts };
        match stage {
            Stage::Place { by, .. } => player.place(by).await,
            _ => player.decide(stage).await,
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
    book: Option<Rc<Book>>,
    random: Random,
    acts: &'a RefCell<Vec<Act>>,
}

impl Player<'_> {
    /// Stones before a choice of colours must be balanced. Any others are the best for their side.
    async fn place(&mut self, by: Stone) {
        if let Some(stones) = self.stones_by_book() {
            *self.acts.borrow_mut() = places(&stones);
            return;
        }
        let (position, phase) = (self.game.position(), self.game.phase());
        let start = Hand::empty(position, phase);
        let (hands, aim) = if phase.is_settled() {
            let best =
                self.assessor.best_moves(position, OWN_MOVES, start.open_points(), 0.3).await;
            (best.iter().map(|candidate| start.with(candidate.point)).collect(), Aim::Favour(by))
        } else {
            let count = usize::from(phase.to_place());
            let is_costly = offers_ahead(phase).is_some_and(|ahead| ahead.stones > count);
            let hands = if is_costly { COSTLY_HANDS } else { HANDS };
            (start.draw_many(count, hands, &mut self.random), Aim::Balance)
        };
        let tell = |points: &[Point]| *self.acts.borrow_mut() = places(points);
        narrow(self.assessor, hands, aim, FAIR_ENOUGH, &mut self.random, &tell).await;
    }

    /// All the stones that are due, if the book knows them.
    fn stones_by_book(&mut self) -> Option<Vec<Point>> {
        let (book, size) = (self.book.clone()?, self.game.size());
        let count = self.game.phase().to_place();
        let is_empty = self.game.position().board().stones().next().is_none();
        if is_empty
            && count == 3
            && self.game.ruleset().rule() != Rule::Renju
            && offers_ahead(self.game.phase()).is_none()
        {
            let (start, turn) =
                (self.random.pick(&book.starts)?, self.random.pick(&Symmetry::ALL)?);
            return Some(start.map(|point| turn.point(size, point)).into());
        }
        let (mut trial, mut stones) = (self.game.clone(), Vec::new());
        for _ in 0..count {
            let point =
                self.favourite(&by_book::options(&book, &trial)?, FAIR_ENOUGH)?.act.point()?;
            let twins =
                [vec![point], Twins::exact(trial.position().board()).others(point)].concat();
            stones.push(self.random.pick(&twins)?);
            trial.play(*stones.last()?).ok()?;
        }
        Some(stones)
    }

    /// The best, if each score may be off by `whim`.
    fn favourite(&mut self, options: &[Weighed], whim: i32) -> Option<Weighed> {
        let shaken =
            options.iter().map(|option| (option.score + jitter(self.random.bits(), whim), option));
        shaken.min_by_key(|(score, _)| -score).map(|(_, option)| *option)
    }

    async fn decide(&mut self, stage: Stage) {
        let advice = weigh(self.assessor, self.book.clone(), self.game).await;
        let Some(best) = advice.options.first() else { return };
        let may_add_two = best.score <= FAIR_ENOUGH && advice.options.contains(&Weighed::ADD_TWO);
        *self.acts.borrow_mut() = match stage {
            Stage::Offer { .. } => {
                let best = advice.options.iter().take(advice.count);
                let mut points: Vec<_> = best.filter_map(|option| option.act.point()).collect();
                // In order of merit they would tell White which to select.
                sort_by_key(&mut points, |&point| self.game.size().index(point) as i32);
                offers(self.game, &points)
            }
            _ if may_add_two && self.random.percent(ADD_TWO_PERCENT) => vec![Weighed::ADD_TWO.act],
            Stage::Choose { .. } => {
                vec![self.favourite(&advice.options, FAIR_ENOUGH / 2).unwrap_or(*best).act]
            }
            _ => vec![best.act],
        };
    }
}

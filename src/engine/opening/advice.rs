//! The options at a stage of an opening, weighed. Study shows them, and the computer takes the best.

use std::rc::Rc;

use super::by_book;
use super::hands::{Aim, Hand};
use super::outlook::{Assessor, distinct_moves};
use crate::board::Stone;
use crate::engine::book::Book;
use crate::engine::task::Anytime;
use crate::engine::{Act, Engine, Level, Limits, sort_by_key};
use crate::game::Game;
use crate::rules::{Choice, Stage};

/// A book knows dozens of fourth moves.
const MOST_STONES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weighed {
    pub act: Act,
    /// For the seat that acts, if both go on as well as they can.
    pub score: i32,
}

impl Weighed {
    /// The other seat then chooses a colour, so the most to be had is a level game.
    pub(super) const ADD_TWO: Self = Self { act: Act::Choose(Choice::AddTwo), score: 0 };
}

#[derive(Clone, Debug, Default)]
pub struct OpeningAdvice {
    /// Best first. Where a stone is due, only a book gives any.
    pub options: Vec<Weighed>,
    /// How many of them to take: one, or the offers that are due.
    pub count: usize,
    pub is_from_book: bool,
}

/// With empty limits, the top level's own for a stage.
pub fn advise(engine: &Engine, game: &Game, limits: Limits) -> Anytime<OpeningAdvice> {
    let (book, game) = (engine.book(game.ruleset(), Level::TOP), game.line_only());
    let limits = limits.or(Level::TOP.opening_limits());
    Anytime::new(engine.clock, limits, OpeningAdvice::default(), async move |advisor, advice| {
        let found = weigh(Assessor { advisor, level: Level::TOP }, book, &game).await;
        *advice.borrow_mut() = found;
    })
}

pub(super) async fn weigh(
    assessor: Assessor<'_>,
    book: Option<Rc<Book>>,
    game: &Game,
) -> OpeningAdvice {
    let Some(stage) = game.phase().stage() else { return OpeningAdvice::default() };
    let count = if let Stage::Offer { .. } = stage { game.phase().to_place().into() } else { 1 };
    match book.and_then(|book| by_book::options(&book, game)) {
        Some(mut options) => {
            if let Stage::Place { .. } = stage {
                options.truncate(MOST_STONES);
            }
            OpeningAdvice { options, count, is_from_book: true }
        }
        None => {
            let options = best_first(by_search(assessor, game, stage, count).await);
            OpeningAdvice { options, count, is_from_book: false }
        }
    }
}

async fn by_search(
    assessor: Assessor<'_>,
    game: &Game,
    stage: Stage,
    count: usize,
) -> Vec<Weighed> {
    let (position, phase) = (game.position(), game.phase());
    let mut options = Vec::new();
    match stage {
        Stage::Choose { by, branch } => {
            let scores = assessor.scores(position, phase, 1.0).await;
            let (with_fewest, with_most) = (scores[0], scores[scores.len() - 1]);
            let branch = branch.map(|(choice, _)| choice);
            // Without the offers, Black must level the game, since White has the last choice.
            let for_black = if branch == Some(Choice::Offer) {
                with_fewest.min(0)
            } else {
                (with_fewest + with_most) / 2
            };
            options = colours(by, by.sign() * for_black);
            options.extend(branch.map(|choice| match choice {
                Choice::AddTwo => Weighed::ADD_TWO,
                _ => Weighed { act: Act::Choose(choice), score: with_most },
            }));
        }
        // The opponent chooses a colour next, so the best number is the one that levels the game.
        Stage::Declare { .. } => {
            for (choice, score) in
                stage.choices().into_iter().zip(assessor.scores(position, phase, 1.0).await)
            {
                options.push(Weighed { act: Act::Choose(choice), score: -score.abs() });
            }
        }
        Stage::Offer { .. } => {
            let only = distinct_moves(position, &game.offers());
            for best in assessor.best_moves(position, count, only, 1.0).await {
                options.push(Weighed { act: Act::Place(best.point), score: best.score });
            }
        }
        Stage::Select => {
            let (start, offers) = (Hand::empty(position, phase), game.offers());
            for (index, &offer) in offers.iter().enumerate() {
                let share = 1.0 / (offers.len() - index) as f64;
                let cost = start.with(offer).cost(assessor, Aim::Favour(Stone::White), share).await;
                options.push(Weighed { act: Act::Place(offer), score: -cost });
            }
        }
        Stage::Place { .. } => {}
    }
    options
}

/// Keeping one's colour, which is worth `kept`, and swapping. White comes first, as the choice
/// when there is nothing between them.
pub(super) fn colours(held: Stone, kept: i32) -> Vec<Weighed> {
    let take = |stone| {
        let score = if stone == held { kept } else { -kept };
        Weighed { act: Act::Choose(Choice::Take(stone)), score }
    };
    vec![take(Stone::White), take(Stone::Black)]
}

pub(super) fn best_first(mut options: Vec<Weighed>) -> Vec<Weighed> {
    sort_by_key(&mut options, |option| -option.score);
    options
}

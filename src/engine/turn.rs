//! The computer's turn in a game, whatever is due: a move, or a stage of the opening.

use serde::Serialize;

use super::random::Random;
use super::task::Anytime;
use super::{Candidate, Engine, Options, SLICE, Search, opening};
use crate::board::Point;
use crate::game::{Choice, Game, Illegal};

/// One step. JavaScript sees it as the session's action for that step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Act {
    /// Plays, offers or selects a point, whichever is due.
    Place(Point),
    Choose(#[cfg_attr(target_arch = "wasm32", tsify(type = "ChoiceName"))] Choice),
    Pass,
}

impl Act {
    pub fn point(self) -> Option<Point> {
        if let Self::Place(point) = self { Some(point) } else { None }
    }

    pub fn apply(self, game: &mut Game) -> Result<(), Illegal> {
        match self {
            Self::Place(point) => game.play(point),
            Self::Choose(choice) => game.choose(choice),
            Self::Pass => game.pass(),
        }
    }
}

pub enum Turn {
    Opening(Anytime<Vec<Act>>),
    Move(Search),
}

impl Turn {
    /// The game must not be over.
    pub fn new(engine: &mut Engine, game: &Game, options: Options) -> Self {
        if let Some(stage) = game.phase().stage() {
            return Self::Opening(opening::play_stage(engine, game, stage, options));
        }
        let book = engine.book(game.ruleset(), options.level);
        Self::Move(
            match book.and_then(|book| book.pick(game.position(), &mut Random::new(options.seed))) {
                Some(known) => {
                    Search::chosen(Some(Candidate::unexamined(known.point, known.score.into())))
                }
                None => engine.start_search(game.position(), options),
            },
        )
    }

    /// Works for about one [`SLICE`], and tells whether the decision is final.
    pub fn step(&mut self, engine: &mut Engine) -> bool {
        match self {
            Self::Opening(stage) => stage.step(engine),
            Self::Move(search) => search.step(engine, SLICE),
        }
    }

    /// The decision so far, which is legal from the start. The same seat may be due again after it.
    pub fn acts(&self) -> Vec<Act> {
        match self {
            Self::Opening(stage) => stage.so_far().clone(),
            Self::Move(search) => vec![search.report().best_point().map_or(Act::Pass, Act::Place)],
        }
    }

    pub fn finish(mut self, engine: &mut Engine) -> Vec<Act> {
        while !self.step(engine) {}
        self.acts()
    }
}

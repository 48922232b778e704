//! `Game`, as JavaScript sees it. This file has the public methods.

#[cfg(feature = "play")]
mod attempt;
#[cfg(feature = "full")]
mod card;
#[cfg(feature = "full")]
mod explorer;
mod faults;
#[cfg(feature = "play")]
mod lesson;
pub(super) mod options;
#[cfg(feature = "play")]
mod page;
#[cfg(feature = "full")]
mod records;
#[cfg(feature = "full")]
mod sharing;
mod storage;
#[cfg(feature = "full")]
mod study;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub(super) use faults::GameFault;
use options::GameOptions;

use super::js;
use crate::board::{Point, Stone};
use crate::game::{self, Choice, Illegal, OpeningView};
use crate::rules::{ChoiceName, FoulKind, Outcome};

/// A board, its history and its result.
#[wasm_bindgen]
pub struct Game {
    /// `inner.position()` is the referee's position at the cursor.
    pub(crate) inner: game::Game,
    #[cfg(feature = "full")]
    report: Option<crate::record::formats::Report>,
}

/// Any value at all, which is checked here and never coerced.
#[derive(Tsify)]
pub struct Coordinate(pub f64);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Played,
    OffBoard,
    Occupied,
    Forbidden,
    GameOver,
    MustChoose,
    NotAllowed,
    OutsideZone,
    Symmetric,
    NotOffered,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum GameResult {
    Black,
    White,
    Draw,
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Status {
    turn: Stone,
    result: Option<GameResult>,
    line: Vec<Point>,
    moves: u32,
}

#[derive(Serialize, Tsify)]
pub struct ForbiddenPoint {
    x: u8,
    y: u8,
    kind: FoulKind,
}

impl From<game::Game> for Game {
    fn from(inner: game::Game) -> Self {
        Self {
            inner,
            #[cfg(feature = "full")]
            report: None,
        }
    }
}

impl From<&Outcome> for GameResult {
    fn from(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Win { winner: Stone::Black, .. } => Self::Black,
            Outcome::Win { winner: Stone::White, .. } => Self::White,
            Outcome::Draw => Self::Draw,
        }
    }
}

impl From<Illegal> for Verdict {
    fn from(illegal: Illegal) -> Self {
        match illegal {
            Illegal::OffBoard => Self::OffBoard,
            Illegal::Occupied => Self::Occupied,
            Illegal::Forbidden(_) => Self::Forbidden,
            Illegal::GameOver => Self::GameOver,
            Illegal::MustChoose => Self::MustChoose,
            Illegal::NotAllowed => Self::NotAllowed,
            Illegal::OutsideZone => Self::OutsideZone,
            Illegal::Symmetric(_) => Self::Symmetric,
            Illegal::NotOffered => Self::NotOffered,
        }
    }
}

#[wasm_bindgen]
impl Game {
    /// Throws `bad-size`, `bad-k`, `needs-five`, `bad-rule`, `needs-room` or `bad-option`.
    #[wasm_bindgen(constructor)]
    pub fn new(options: Option<Ts<GameOptions>>) -> Result<Self, JsValue> {
        Ok(options::new_game(&options.map_or(JsValue::UNDEFINED, JsValue::from))?.into())
    }

    #[wasm_bindgen(getter)]
    pub fn width(&self) -> u8 {
        self.inner.size().width()
    }

    #[wasm_bindgen(getter)]
    pub fn height(&self) -> u8 {
        self.inner.size().height()
    }

    /// Plays, offers or selects a point, counted from 0 at the top left. A refusal changes nothing.
    pub fn click(&mut self, x: Ts<Coordinate>, y: Ts<Coordinate>) -> Ts<Verdict> {
        verdict(self.point(&x.into(), &y.into()).and_then(|point| self.inner.play(point)))
    }

    /// Takes back one step; false if there is none.
    pub fn undo(&mut self) -> bool {
        self.inner.undo()
    }

    /// Plays again the step last taken back; false if there is none.
    pub fn redo(&mut self) -> bool {
        self.inner.redo()
    }

    /// Starts again, with no history.
    pub fn reset(&mut self) {
        self.inner.reset();
    }

    /// A copy of the board, row by row from the top: 0 empty, 1 black, 2 white.
    pub fn cells(&self) -> Vec<u8> {
        self.inner.position().board().cells().to_vec()
    }

    pub fn status(&self) -> Ts<Status> {
        let outcome = self.inner.outcome();
        let line = match outcome {
            Some(Outcome::Win { line, .. }) => line.clone(),
            _ => Vec::new(),
        };
        let (turn, moves) = (self.inner.turn(), self.inner.move_count());
        js::typed(&Status { turn, result: outcome.map(GameResult::from), line, moves })
    }

    /// The points that the side to move may not play: its fouls under Renju or Omok.
    pub fn forbidden(&self) -> Vec<Ts<ForbiddenPoint>> {
        let describe = |(Point { x, y }, kind)| js::typed(&ForbiddenPoint { x, y, kind });
        self.inner.forbidden().into_iter().map(describe).collect()
    }

    /// What the opening rule asks for now, or nothing in ordinary play.
    pub fn opening(&self) -> Option<Ts<OpeningView>> {
        self.inner.opening_view().as_ref().map(js::typed)
    }

    /// Makes one of the opening's choices for the seat whose turn it is.
    pub fn choose(&mut self, choice: Ts<ChoiceName>) -> Ts<Verdict> {
        let choice = choice_named(&choice.into()).ok_or(Illegal::NotAllowed);
        verdict(choice.and_then(|choice| self.inner.choose(choice)))
    }
}

impl Game {
    fn point(&self, x: &JsValue, y: &JsValue) -> Result<Point, Illegal> {
        let point = point_at(x, y).filter(|&point| self.inner.size().contains(point));
        point.ok_or(Illegal::OffBoard)
    }
}

pub(super) fn point_at(x: &JsValue, y: &JsValue) -> Option<Point> {
    Some(Point::new(js::byte(x)?, js::byte(y)?))
}

pub(super) fn choice_named(name: &JsValue) -> Option<Choice> {
    js::byte(name).map(Choice::Declare).or_else(|| Choice::from_name(&name.as_string()?))
}

fn verdict(result: Result<(), Illegal>) -> Ts<Verdict> {
    js::typed(&result.map_or_else(Verdict::from, |()| Verdict::Played))
}

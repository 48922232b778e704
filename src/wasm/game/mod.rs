//! `Game`, as JavaScript sees it.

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
#[cfg(feature = "play")]
mod plain_sgf;
#[cfg(feature = "board")]
mod public;
#[cfg(feature = "full")]
mod records;
#[cfg(feature = "full")]
mod sharing;
#[cfg(feature = "full")]
mod study;

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub(super) use faults::GameFault;

use super::js;
use crate::board::{Point, Stone};
use crate::game::{self, Choice, Illegal};
use crate::record::save;
use crate::rules::{FoulKind, Outcome};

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
    /// Opens what `save` wrote. Throws `damaged-save` or `newer-save`.
    pub fn load(text: &js_sys::JsString) -> Result<Self, JsValue> {
        let game = save::load(&text.as_string().unwrap_or_default());
        game.map(Self::from).map_err(GameFault::of_save)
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

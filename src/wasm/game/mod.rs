//! `Game`, as JavaScript sees it. This file has the public methods.

mod board;
mod options;
#[cfg(feature = "records")]
mod records;
mod storage;
#[cfg(feature = "records")]
mod study;

use wasm_bindgen::prelude::*;

use super::js;
use crate::board::Point;
use crate::game::{self, Illegal};
use crate::rules::Outcome;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");

/// A board, its history and its result.
#[wasm_bindgen]
pub struct Game {
    /// `inner.position()` is the referee's position at the cursor.
    pub(crate) inner: game::Game,
    #[cfg(feature = "records")]
    report: Option<crate::record::formats::Report>,
}

impl From<game::Game> for Game {
    fn from(inner: game::Game) -> Self {
        Self {
            inner,
            #[cfg(feature = "records")]
            report: None,
        }
    }
}

#[wasm_bindgen]
impl Game {
    /// Throws `bad-size`, `bad-k`, `needs-five`, `bad-rule` or `bad-option`.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "GameOptions")] options: JsValue,
    ) -> Result<Self, JsValue> {
        Ok(options::new_game(&options)?.into())
    }

    /// Plays at a point, counted from 0 at the top left. A refusal changes nothing.
    #[wasm_bindgen(unchecked_return_type = "ClickResult")]
    pub fn click(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "number")] x: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "number")] y: &JsValue,
    ) -> JsValue {
        verdict(self.point(x, y).ok_or(Illegal::OffBoard).and_then(|point| self.inner.play(point)))
    }

    /// Takes back one move; false if there is none.
    pub fn undo(&mut self) -> bool {
        self.inner.undo()
    }

    /// Plays again the move last taken back; false if there is none.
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

    #[wasm_bindgen(unchecked_return_type = "Status")]
    pub fn status(&self) -> JsValue {
        let line = match self.inner.outcome() {
            Some(Outcome::Win { line, .. }) => &line[..],
            _ => &[],
        };
        js::object(&[
            ("turn", self.inner.turn().name().into()),
            ("result", js::nullable(self.inner.outcome().map(Outcome::name))),
            ("line", js::points(line)),
            ("moves", self.inner.move_count().into()),
        ])
    }

    /// The points that the side to move may not play: Black's fouls under Renju.
    #[wasm_bindgen(unchecked_return_type = "ForbiddenPoint[]")]
    pub fn forbidden(&self) -> JsValue {
        js::array(self.inner.forbidden().into_iter().map(|(Point { x, y }, kind)| {
            js::object(&[("x", x.into()), ("y", y.into()), ("kind", kind.name().into())])
        }))
    }
}

impl Game {
    fn point(&self, x: &JsValue, y: &JsValue) -> Option<Point> {
        self.inner.size().point(js::whole(x)?.try_into().ok()?, js::whole(y)?.try_into().ok()?)
    }
}

fn verdict(result: Result<(), Illegal>) -> JsValue {
    result.map_or_else(|illegal| illegal.code(), |()| "played").into()
}

//! The methods that `wuziqi/board` promises.

use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::options::{self, GameOptions};
use super::{Coordinate, ForbiddenPoint, Game, GameResult, Status, Verdict, choice_named, verdict};
use crate::board::Point;
use crate::game::{Illegal, OpeningView};
use crate::record::save;
use crate::rules::{ChoiceName, Outcome};
use crate::wasm::js;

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

    /// The whole game as versioned text, which also carries it to another module or a worker.
    pub fn save(&self) -> String {
        save::save(&self.inner)
    }
}

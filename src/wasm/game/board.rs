//! What the board element needs beyond the public methods.

use wasm_bindgen::prelude::*;

use super::{Game, verdict};
use crate::board::Stone;
use crate::game::{Choice, Illegal, Notes, Phase, Seat, Step};
use crate::record::moves;
use crate::record::typed::{self, Typed};
use crate::rules::{Foul, Outcome};
use crate::wasm::js;

#[wasm_bindgen]
impl Game {
    /// The options that would make an empty game like this one.
    #[wasm_bindgen(unchecked_return_type = "Required<GameOptions>")]
    pub fn options(&self) -> JsValue {
        let ruleset = self.inner.ruleset();
        js::object(&[
            ("width", ruleset.size().width().into()),
            ("height", ruleset.size().height().into()),
            ("k", ruleset.k().into()),
            ("rule", ruleset.rule().name().into()),
            ("swap2", self.inner.is_swap2().into()),
        ])
    }

    #[wasm_bindgen(unchecked_return_type = "Details")]
    pub fn details(&self) -> JsValue {
        let game = &self.inner;
        let last = game.moves().next_back();
        let ending = game.outcome().map(|outcome| match outcome {
            Outcome::Win { .. } if game.losing_foul().is_some() => "foul",
            Outcome::Win { .. } => "row",
            Outcome::Draw if game.position().board().is_full() => "full-board",
            Outcome::Draw => "passes",
        });
        let seat_of = |stone| js::nullable(game.phase().seat_of(stone).map(Seat::name));
        let to_place = match game.phase() {
            Phase::PlaceThree => Phase::FIRST_STONES - game.move_count(),
            Phase::PlaceTwo => Phase::ALL_STONES - game.move_count(),
            _ => 0,
        };
        js::object(&[
            ("last", js::nullable(last.and_then(Step::point).map(js::point))),
            ("passed", matches!(last, Some(Step::Pass(_))).into()),
            ("ending", js::nullable(ending)),
            ("foul", js::nullable(game.losing_foul().map(foul))),
            ("canUndo", game.can_undo().into()),
            ("canRedo", game.can_redo().into()),
            ("canPass", game.can_pass().into()),
            ("phase", game.phase().name().into()),
            ("toPlace", to_place.into()),
            ("seat", game.seat().name().into()),
            ("black", seat_of(Stone::Black)),
            ("white", seat_of(Stone::White)),
            ("step", (game.depth() as u32).into()),
            ("steps", ((game.depth() + game.ahead().count()) as u32).into()),
            ("comment", game.tree().notes(game.node()).get(Notes::COMMENT).unwrap_or("").into()),
        ])
    }

    /// For each cell, the number of the move that put its stone there, or 0.
    #[wasm_bindgen(js_name = moveNumbers)]
    pub fn move_numbers(&self) -> Vec<u32> {
        self.inner.move_numbers()
    }

    /// What `click` would answer, without playing.
    #[wasm_bindgen(unchecked_return_type = "ClickResult")]
    pub fn check(&self, x: f64, y: f64) -> JsValue {
        verdict(self.judge(x, y))
    }

    /// Why the side to move may not play here, if that is a foul.
    #[wasm_bindgen(js_name = foulAt, unchecked_return_type = "Foul | null")]
    pub fn foul_at(&self, x: f64, y: f64) -> JsValue {
        match self.judge(x, y) {
            Err(Illegal::Forbidden(found)) => foul(&found),
            _ => JsValue::NULL,
        }
    }

    /// Passes, under Renju. Two passes in a row draw.
    #[wasm_bindgen(unchecked_return_type = "StepResult")]
    pub fn pass(&mut self) -> JsValue {
        verdict(self.inner.pass())
    }

    /// Makes a Swap2 choice for the seat whose turn it is.
    #[wasm_bindgen(unchecked_return_type = "StepResult")]
    pub fn choose(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Choice")] choice: &str,
    ) -> JsValue {
        let choice = Choice::from_name(choice).ok_or(Illegal::NotAllowed);
        verdict(choice.and_then(|choice| self.inner.choose(choice)))
    }

    #[wasm_bindgen(js_name = canUndoTo)]
    pub fn can_undo_to(&self, #[wasm_bindgen(unchecked_param_type = "Seat")] seat: &str) -> bool {
        self.inner.can_undo_to(seat_named(seat))
    }

    /// Takes back this seat's last move and all that followed; false if it has made none.
    #[wasm_bindgen(js_name = undoTo)]
    pub fn undo_to(&mut self, #[wasm_bindgen(unchecked_param_type = "Seat")] seat: &str) -> bool {
        self.inner.undo_to(seat_named(seat))
    }

    /// Redoes until it is this seat's turn again, or the line ends.
    #[wasm_bindgen(js_name = redoTo)]
    pub fn redo_to(&mut self, #[wasm_bindgen(unchecked_param_type = "Seat")] seat: &str) -> bool {
        self.inner.redo_to(seat_named(seat))
    }

    /// Goes to a step of the current line, from 0 to `details().steps`, or as near as it can.
    pub fn seek(&mut self, step: f64) {
        self.inner.seek(step as usize);
    }

    /// The current line, as in `h8 i9 pass`.
    pub fn moves(&self) -> String {
        self.inner.move_list()
    }

    /// Replaces the history with a move list, or throws `bad-move` and changes nothing. With
    /// `foulLoses` a foul ends the game, as in a record, instead of being refused.
    #[wasm_bindgen(js_name = setMoves)]
    pub fn set_moves(
        &mut self,
        list: &str,
        #[wasm_bindgen(js_name = foulLoses)] foul_loses: Option<bool>,
    ) -> Result<(), JsValue> {
        let played = moves::play(self.inner.ruleset(), list, foul_loses == Some(true));
        self.inner = played.map_err(|moves::BadMove { number, text, reason }| {
            let (reason, explanation) = reason
                .map_or(("unreadable", "is not a point"), |why| (why.code(), why.explanation()));
            js::error(
                "bad-move",
                &format!("move {number}, {text}, {explanation}"),
                &[
                    ("number", number.into()),
                    ("move", text.as_str().into()),
                    ("reason", reason.into()),
                ],
            )
        })?;
        Ok(())
    }

    /// Reads what was typed into the move box. It plays nothing.
    #[wasm_bindgen(js_name = parseTyped, unchecked_return_type = "Typed")]
    pub fn parse_typed(&self, text: &str) -> JsValue {
        let kind = match typed::parse(text, self.inner.size()) {
            Typed::Point(point) => {
                let (x, y) = (point.x.into(), point.y.into());
                return js::object(&[("kind", "point".into()), ("x", x), ("y", y)]);
            }
            Typed::Undo => "undo",
            Typed::Quit => "quit",
            Typed::Pass => "pass",
            Typed::Empty => "empty",
            Typed::OffBoard => "off-board",
            Typed::Unreadable => "unreadable",
        };
        js::object(&[("kind", kind.into())])
    }

    /// A point's name, such as `h8`; empty if it is off the board.
    #[wasm_bindgen(js_name = pointName)]
    pub fn point_name(&self, x: f64, y: f64) -> String {
        let point = self.point(&x.into(), &y.into());
        point.map(|point| self.inner.size().name(point)).unwrap_or_default()
    }

    /// An independent game with the same tree and cursor.
    pub fn copy(&self) -> Self {
        self.inner.clone().into()
    }
}

impl Game {
    fn judge(&self, x: f64, y: f64) -> Result<(), Illegal> {
        self.inner.check(self.point(&x.into(), &y.into()).ok_or(Illegal::OffBoard)?)
    }
}

fn seat_named(name: &str) -> Seat {
    if name == Seat::Second.name() { Seat::Second } else { Seat::First }
}

fn foul(foul: &Foul) -> JsValue {
    let lines = js::array(foul.lines.iter().map(|line| js::points(line)));
    js::object(&[("kind", foul.kind.name().into()), ("lines", lines)])
}

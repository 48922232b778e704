//! What a page needs of a `Game` beyond the public methods.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Game, GameFault, Verdict, verdict};
use crate::board::{Point, Stone};
use crate::game::{self, EndReason, Illegal, Notes, Purpose, PuzzleGoal, Seat, Step};
use crate::record::typed::{self, Typed};
use crate::record::{moves, save};
use crate::rules::{Foul, NamedOpening, Opening, Rule};
use crate::wasm::js;

/// The options that would make an empty game like this one.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Rules {
    width: u8,
    height: u8,
    k: u8,
    rule: Rule,
    opening: Option<Opening>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Details {
    /// The last move, unless there is none or it was a pass.
    last: Option<Point>,
    last_colour: Option<Stone>,
    passed: bool,
    /// How the board ended the game.
    ending: Option<EndReason>,
    /// The foul that ended a record.
    foul: Option<Foul>,
    can_undo: bool,
    can_redo: bool,
    can_pass: bool,
    /// Who is to act.
    seat: Seat,
    /// Who holds each colour, for now.
    black: Seat,
    white: Seat,
    /// The cursor's place on the current line, and that line's length with all that redo holds.
    step: usize,
    steps: usize,
    comment: String,
    /// The code of the named opening that the line began with, such as `D4`.
    named: Option<String>,
}

impl Rules {
    pub fn of(game: &game::Game) -> Self {
        let (ruleset, size) = (game.ruleset(), game.size());
        let (k, rule) = (ruleset.k(), ruleset.rule());
        Self { width: size.width(), height: size.height(), k, rule, opening: game.opening() }
    }
}

#[wasm_bindgen]
impl Game {
    pub fn options(&self) -> Ts<Rules> {
        js::typed(&Rules::of(&self.inner))
    }

    pub fn details(&self) -> Ts<Details> {
        let game = &self.inner;
        let last = game.moves().next_back();
        js::typed(&Details {
            last: last.and_then(Step::point),
            last_colour: last.and_then(Step::stone),
            passed: matches!(last, Some(Step::Pass(_))),
            ending: game.end_reason(),
            foul: game.losing_foul().cloned(),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            can_pass: game.can_pass(),
            seat: game.seat(),
            black: game.phase().seat_of(Stone::Black),
            white: game.phase().seat_of(Stone::White),
            step: game.depth(),
            steps: game.depth() + game.ahead().count(),
            comment: game.tree().notes(game.node()).get(Notes::COMMENT).unwrap_or("").into(),
            named: game.named_opening().map(NamedOpening::code),
        })
    }

    /// For each cell, the number of the move that put its stone there, or 0.
    #[wasm_bindgen(js_name = moveNumbers)]
    pub fn move_numbers(&self) -> Vec<u32> {
        self.inner.move_numbers()
    }

    /// What `click` would answer, without playing.
    pub fn check(&self, x: f64, y: f64) -> Ts<Verdict> {
        verdict(self.judge(x, y))
    }

    /// Why the side to move may not play here, if that is a foul.
    #[wasm_bindgen(js_name = foulAt)]
    pub fn foul_at(&self, x: f64, y: f64) -> Option<Ts<Foul>> {
        match self.judge(x, y) {
            Err(Illegal::Forbidden(foul)) => Some(js::typed(&foul)),
            _ => None,
        }
    }

    /// Passes, under Renju. Two passes in a row draw.
    pub fn pass(&mut self) -> Ts<Verdict> {
        verdict(self.inner.pass())
    }

    /// Plays the three stones of a named opening, such as `D4`, or none of them.
    #[wasm_bindgen(js_name = playNamed)]
    pub fn play_named(&mut self, code: &str) -> Ts<Verdict> {
        let opening = NamedOpening::from_code(code).ok_or(Illegal::NotAllowed);
        verdict(opening.and_then(|opening| self.inner.play_named(opening)))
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
        self.inner = played.map_err(GameFault::of_move)?;
        Ok(())
    }

    /// Reads what was typed into the move box. It plays nothing.
    #[wasm_bindgen(js_name = parseTyped)]
    pub fn parse_typed(&self, text: &str) -> Ts<Typed> {
        js::typed(&typed::parse(text, self.inner.size()))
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

    /// The moves to the cursor, without notes or variations.
    #[wasm_bindgen(js_name = lineOnly)]
    pub fn line_only(&self) -> Self {
        self.inner.line_only().into()
    }

    /// The current line, versioned and checksummed, for a URL's fragment.
    pub fn link(&self) -> String {
        save::link(&self.inner)
    }

    /// A link that sets the current position as a puzzle.
    #[wasm_bindgen(js_name = puzzleLink)]
    pub fn puzzle_link(&self, goal: Ts<PuzzleGoal>) -> String {
        let goal = goal.js_value().as_string().and_then(|name| PuzzleGoal::from_name(&name));
        let mut puzzle = self.inner.line_only();
        puzzle.purpose = goal.map(|goal| Purpose::Puzzle { goal });
        save::link(&puzzle)
    }

    /// Opens a link. Throws `damaged-link` or `newer-link`.
    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(text: &str) -> Result<Self, JsValue> {
        save::open_link(text).map(Self::from).map_err(GameFault::of_link)
    }

    /// What the link that this game came from is for. From then on it is a game like any other.
    #[wasm_bindgen(js_name = takePurpose)]
    pub fn take_purpose(&mut self) -> Option<Ts<Purpose>> {
        self.inner.purpose.take().as_ref().map(js::typed)
    }
}

impl Game {
    fn judge(&self, x: f64, y: f64) -> Result<(), Illegal> {
        self.inner.check(self.point(&x.into(), &y.into())?)
    }
}

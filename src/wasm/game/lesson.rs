//! What an embedded board needs of a `Game` to show a lesson.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::{Game, GameFault};
use crate::board::Point;
use crate::game::{Markup, PuzzleGoal};
use crate::lesson::{Attributes, Mistake, title_of};
use crate::record::svg::{self, Numbers, Style, Theme};
use crate::wasm::js::{self, Options};

/// What the author has written at the cursor.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct Lesson {
    title: String,
    comment: String,
    markup: Markup,
    /// An SGF property here that cannot be drawn.
    bad_mark: Option<String>,
    /// The stone of each way on, the main line's first. Null is a step without one.
    branches: Vec<Option<Point>>,
}

#[derive(Tsify)]
pub struct SvgOptions {
    #[tsify(optional)]
    pub theme: Option<Theme>,
    /// The move that is number 1, or 0 for no numbers.
    #[tsify(optional)]
    pub numbers: Option<u32>,
    #[tsify(optional)]
    pub coordinates: Option<bool>,
}

#[wasm_bindgen]
impl Game {
    /// Starts again from `black`, `white` and `turn`, and plays `moves`. Throws a `Mistake` or
    /// `bad-move`.
    #[wasm_bindgen(js_name = setUp)]
    pub fn set_up(&mut self, attributes: Ts<Attributes>, foul_loses: bool) -> Result<(), JsValue> {
        let attributes = read_attributes(attributes)?;
        self.inner = attributes.set_up(&self.inner).map_err(thrown)?;
        attributes.play(&mut self.inner, foul_loses).map_err(GameFault::of_move)
    }

    /// The current line, as the attribute `moves` would give it.
    #[wasm_bindgen(js_name = movesAfterSetup)]
    pub fn moves_after_setup(&self) -> String {
        self.inner.moves_after_setup()
    }

    /// Goes to the move `at`. Throws a `Mistake`.
    #[wasm_bindgen(js_name = openAt)]
    pub fn open_at(&mut self, attributes: Ts<Attributes>) -> Result<(), JsValue> {
        read_attributes(attributes)?.seek(&mut self.inner).map_err(thrown)
    }

    /// Applies `marks` and `view`. Throws a `Mistake`.
    pub fn annotate(&mut self, attributes: Ts<Attributes>) -> Result<(), JsValue> {
        read_attributes(attributes)?.mark(&mut self.inner).map_err(thrown)
    }

    pub fn lesson(&self) -> Ts<Lesson> {
        let (game, tree) = (&self.inner, self.inner.tree());
        js::typed(&Lesson {
            title: title_of(game).into(),
            comment: game.shown_comment(),
            markup: game.markup(),
            bad_mark: game.bad_mark(),
            branches: tree.children(game.node()).map(|id| tree.step(id).point()).collect(),
        })
    }

    /// Whether a replay has anything to say beside its board: a title, comment or variation.
    #[wasm_bindgen(js_name = hasCommentary)]
    pub fn has_commentary(&self) -> bool {
        let tree = self.inner.tree();
        let says = |id| ["GN", "C"].iter().any(|key| tree.notes(id).get(key).is_some());
        tree.preorder().any(|id| says(id) || tree.next_sibling(id).is_some())
    }

    /// Goes on by one of `lesson().branches`.
    #[wasm_bindgen(js_name = takeBranch)]
    pub fn take_branch(&mut self, place: usize) -> bool {
        let branch = self.inner.tree().children(self.inner.node()).nth(place);
        branch.is_some_and(|id| self.inner.go_to(id))
    }

    #[wasm_bindgen(js_name = goToMove)]
    pub fn go_to_move(&mut self, number: u32) -> bool {
        self.inner.go_to_move(number)
    }

    pub fn svg(&self, options: Ts<SvgOptions>) -> Result<String, JsValue> {
        let options = options.into();
        let options = Options::new(&options)?;
        let theme = |name: &JsValue| Theme::from_name(&name.as_string()?);
        let style = Style {
            theme: options.read("theme", "wood, paper or book", theme)?.unwrap_or_default(),
            numbers: match options.read("numbers", "a move's number", js::whole)? {
                None => Numbers::Usual,
                Some(0) => Numbers::Off,
                Some(from) => Numbers::From(from),
            },
            hide_coordinates: options.get("coordinates")?.is_some_and(|shown| shown.is_falsy()),
        };
        Ok(svg::write(&self.inner, &style))
    }

    /// Goes to where the record's puzzle starts, unless the cursor is `placed`.
    #[wasm_bindgen(js_name = startPuzzle)]
    pub fn start_puzzle(&mut self, placed: bool) -> Ts<PuzzleGoal> {
        js::typed(&self.inner.start_puzzle(placed))
    }

    /// The author's tree at the position that an attempt has reached, if it is in the tree.
    pub fn after(&self, attempt: &Game) -> Option<Game> {
        self.inner.after(&attempt.inner).map(Self::from)
    }

    /// The right moves from the cursor on, with the author's replies.
    #[wasm_bindgen(js_name = treeAnswer)]
    pub fn tree_answer(&self) -> Vec<Ts<Point>> {
        self.inner.tree_answer().iter().map(js::typed).collect()
    }
}

fn read_attributes(attributes: Ts<Attributes>) -> Result<Attributes, JsValue> {
    let attributes = attributes.into();
    let options = Options::new(&attributes)?;
    let text = |key| options.read(key, "text", JsValue::as_string).map(Option::unwrap_or_default);
    Ok(Attributes {
        black: text("black")?,
        white: text("white")?,
        turn: text("turn")?,
        moves: text("moves")?,
        marks: text("marks")?,
        view: text("view")?,
        at: text("at")?,
    })
}

fn thrown(mistake: Mistake) -> JsValue {
    js::thrown(&mistake, mistake.attribute)
}

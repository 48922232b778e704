//! The part of a record that Share writes.

use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::Game;
use crate::game::{NodeId, PuzzleGoal};
use crate::lesson::{Attributes, for_script};
use crate::record::formats;
use crate::record::save;
use crate::wasm::js;

/// How a game is written in a `<wuziqi-board>`: as attributes if they can say it all.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Embedding {
    attributes: Option<Attributes>,
    record: String,
}

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(js_name = asDiagram)]
    pub fn as_diagram(&self) -> Self {
        self.inner.as_diagram().into()
    }

    #[wasm_bindgen(js_name = asReplay)]
    pub fn as_replay(&self) -> Self {
        self.inner.as_replay().into()
    }

    #[wasm_bindgen(js_name = asPuzzle)]
    pub fn as_puzzle(&self, goal: Ts<PuzzleGoal>) -> Self {
        let goal = goal.js_value().as_string().and_then(|name| PuzzleGoal::from_name(&name));
        self.inner.as_puzzle(goal.unwrap_or(PuzzleGoal::Win)).into()
    }

    /// Whether it has a comment, a mark or a variation, which a plain link would lose.
    #[wasm_bindgen(js_name = isAnnotated)]
    pub fn is_annotated(&self) -> bool {
        self.inner.is_annotated()
    }

    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(&mut self, title: &str) {
        self.inner.set_property(NodeId::ROOT, "GN", title.trim());
    }

    /// The first value of one of the root's SGF properties, such as `PB`, or "".
    #[wasm_bindgen(js_name = rootProperty)]
    pub fn root_property(&self, key: &str) -> String {
        self.inner.tree().notes(NodeId::ROOT).get(key).unwrap_or_default().trim().into()
    }

    /// A link that holds the whole tree, with its remarks and the cursor.
    #[wasm_bindgen(js_name = linkWithNotes)]
    pub fn link_with_notes(&self) -> String {
        save::link_with_notes(&self.inner)
    }

    pub fn embedding(&self) -> Ts<Embedding> {
        let game = &self.inner;
        js::typed(&Embedding {
            attributes: game.to_attributes(),
            record: for_script(&formats::write_sgf(game)),
        })
    }
}

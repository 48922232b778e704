//! What Share writes: an excerpt of a record, and a set of puzzles.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::study::read;
use super::{Game, GameFault};
use crate::game::PuzzleGoal;
use crate::lesson::{
    self, Choices, Description, Exercise, Outline, ScoreSheet, SetDescription, SetPuzzle,
};
use crate::wasm::js;

/// A record that is being shared.
#[wasm_bindgen]
pub struct Excerpt {
    inner: lesson::Excerpt,
}

#[wasm_bindgen]
impl Excerpt {
    /// With a `goal`, the position at the save's cursor is a puzzle.
    #[wasm_bindgen(constructor)]
    pub fn new(save: &str, goal: Option<Ts<PuzzleGoal>>) -> Result<Self, JsValue> {
        let goal = goal.as_ref().map(read).transpose()?;
        Ok(Self { inner: lesson::Excerpt::open(save, goal).map_err(GameFault::of_save)? })
    }

    pub fn outline(&self) -> Ts<Outline> {
        js::typed(self.inner.outline())
    }

    /// The record after this move of the line.
    pub fn at(&self, number: u32) -> Game {
        self.inner.at(number).into()
    }

    /// One frame of an animation, cropped as the move `at` is if that hides no move.
    pub fn frame(&self, at: u32, number: u32) -> Game {
        self.inner.frame(at, number).into()
    }

    pub fn describe(&self, choices: Ts<Choices>) -> Result<Ts<Description>, JsValue> {
        Ok(js::typed(&self.inner.describe(&read(&choices)?)))
    }

    pub fn svg(&self, choices: Ts<Choices>) -> Result<String, JsValue> {
        Ok(self.inner.svg(&read(&choices)?))
    }

    /// `pass` is the word for one, in the reader's language.
    #[wasm_bindgen(js_name = scoreSheet)]
    pub fn score_sheet(&self, pass: &str) -> Ts<ScoreSheet> {
        js::typed(&self.inner.score_sheet(pass))
    }
}

#[derive(Deserialize, Tsify)]
pub struct SetToDescribe {
    title: String,
    puzzles: Vec<SetPuzzle>,
}

#[wasm_bindgen(js_name = describeSet)]
pub fn describe_set(set: Ts<SetToDescribe>) -> Result<Ts<SetDescription>, JsValue> {
    let SetToDescribe { title, puzzles } = read(&set)?;
    Ok(js::typed(&lesson::describe_set(&title, &puzzles).map_err(GameFault::of_save)?))
}

/// A puzzle of a set, on paper.
#[wasm_bindgen(js_name = exerciseOf)]
pub fn exercise_of(puzzle: Ts<SetPuzzle>) -> Result<Ts<Exercise>, JsValue> {
    Ok(js::typed(&lesson::exercise(&read(&puzzle)?).map_err(GameFault::of_save)?))
}

/// How a game is written in a `<wuziqi-board>`: as attributes if they can say it all.
#[derive(serde::Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Embedding {
    attributes: Option<crate::lesson::Attributes>,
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
        self.inner.as_puzzle(goal.unwrap_or(PuzzleGoal::Win), &[]).into()
    }

    /// Whether it has a comment, a mark or a variation, which a plain link would lose.
    #[wasm_bindgen(js_name = isAnnotated)]
    pub fn is_annotated(&self) -> bool {
        self.inner.is_annotated()
    }

    #[wasm_bindgen(js_name = setTitle)]
    pub fn set_title(&mut self, title: &str) {
        self.inner.set_property(crate::game::NodeId::ROOT, "GN", title.trim());
    }

    /// The first value of one of the root's SGF properties, such as `PB`, or "".
    #[wasm_bindgen(js_name = rootProperty)]
    pub fn root_property(&self, key: &str) -> String {
        self.inner
            .tree()
            .notes(crate::game::NodeId::ROOT)
            .get(key)
            .unwrap_or_default()
            .trim()
            .into()
    }

    /// A link that holds the whole tree, with its remarks and the cursor.
    #[wasm_bindgen(js_name = linkWithNotes)]
    pub fn link_with_notes(&self) -> String {
        crate::record::save::link_with_notes(&self.inner)
    }

    pub fn embedding(&self) -> Ts<Embedding> {
        let game = &self.inner;
        js::typed(&Embedding {
            attributes: game.to_attributes(),
            record: lesson::parts::for_script(&crate::record::formats::write_sgf(game)),
        })
    }
}

//! What Share writes: an excerpt of a record, and a set of puzzles.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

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
        let goal = goal.map(js::read).transpose()?;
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
        Ok(js::typed(&self.inner.describe(&js::read(choices)?)))
    }

    pub fn svg(&self, choices: Ts<Choices>) -> Result<String, JsValue> {
        Ok(self.inner.svg(&js::read(choices)?))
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
    let SetToDescribe { title, puzzles } = js::read(set)?;
    Ok(js::typed(&lesson::describe_set(&title, &puzzles).map_err(GameFault::of_save)?))
}

/// A puzzle of a set, on paper.
#[wasm_bindgen(js_name = exerciseOf)]
pub fn exercise_of(puzzle: Ts<SetPuzzle>) -> Result<Ts<Exercise>, JsValue> {
    Ok(js::typed(&lesson::exercise(&js::read(puzzle)?).map_err(GameFault::of_save)?))
}

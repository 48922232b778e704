//! A record on its way to being shared, with the one line that every picture, link and page follows.

use std::iter::successors;

use serde::Serialize;

use super::parts::{TITLE, title_of};
use super::puzzle::GOAL;
use super::{Choices, ScoreSheet, score_sheet};
use crate::game::{Crop, Game, NodeId, PuzzleGoal, Step};
use crate::record::save::{self, LoadError};
use crate::record::svg::{self, Numbers, Style};

/// A longer save is a library, of which only the line to the cursor is shared.
const LONGEST_SAVE: usize = 200_000;

/// The line leads to the record's cursor, and goes on by the main continuations. Where the user
/// has merely looked before makes no difference.
pub struct Excerpt {
    whole: Game,
    shared: Game,
    outline: Outline,
}

/// What the user's choices start from.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Outline {
    pub title: String,
    /// The numbers of the move on show, and of the line's last.
    pub at: u32,
    pub last_move: u32,
    /// Its task, if it came as a puzzle.
    pub goal: Option<PuzzleGoal>,
    pub is_cut_down: bool,
}

impl Excerpt {
    /// With a `goal`, the position at the save's cursor is a puzzle.
    pub fn open(save: &str, goal: Option<PuzzleGoal>) -> Result<Self, LoadError> {
        let mut whole = save::load(save)?;
        whole.give_turn_to_next_move();
        let is_problem = goal.is_none() && whole.tree().notes(NodeId::ROOT).get(GOAL).is_some();
        let goal = if is_problem { Some(whole.start_puzzle(false)) } else { goal };

        let (depth, tree) = (whole.depth(), whole.tree());
        let end = successors(Some(whole.node()), |&id| tree.first_child(id)).last();
        whole.go_to(end.unwrap_or(NodeId::ROOT));
        let last_move = whole.move_count();
        whole.seek(depth);

        let (at, is_cut_down) = (whole.move_count(), save.len() > LONGEST_SAVE);
        let last_move = if is_cut_down { at } else { last_move };
        let outline = Outline { title: title_of(&whole).into(), at, last_move, goal, is_cut_down };
        let shared = if is_cut_down { whole.as_diagram() } else { whole.clone() };
        Ok(Self { whole, shared, outline })
    }

    pub fn outline(&self) -> &Outline {
        &self.outline
    }

    /// The record after this move of the line. For the move on show, it is at that very node.
    pub fn at(&self, number: u32) -> Game {
        let mut game = self.shared.clone();
        if number != self.outline.at {
            game.go_to_move(number);
        }
        game
    }

    pub(super) fn titled(&self, choices: &Choices) -> Game {
        let mut game = self.at(choices.at);
        game.set_property(NodeId::ROOT, TITLE, choices.title.trim());
        game
    }

    pub fn svg(&self, choices: &Choices) -> String {
        let game = self.at(choices.at);
        let numbers = if choices.shows_numbers(&game) { Numbers::Usual } else { Numbers::Off };
        let mut diagram = game.as_diagram();
        diagram.set_property(NodeId::ROOT, TITLE, choices.title.trim());
        let style = Style { theme: choices.look, numbers, hide_coordinates: !choices.coordinates };
        svg::write(&diagram, &style)
    }

    /// One frame of an animation of the whole line. All have the crop of the move `at`, if that
    /// hides none of the line's moves.
    pub fn frame(&self, at: u32, number: u32) -> Game {
        let line = self.at(self.outline.last_move);
        let holds = |crop: &Crop| line.moves().filter_map(Step::point).all(|it| crop.contains(it));
        let mut frame = self.at(number).as_diagram();
        frame.set_crop_throughout(self.at(at).crop().filter(holds));
        frame
    }

    /// `pass` is the word for one, in the reader's language.
    pub fn score_sheet(&self, pass: &str) -> ScoreSheet {
        score_sheet(&self.whole, pass)
    }
}

//! What a teacher passes on: boards written as attributes, puzzles that follow the author's tree,
//! and the part of a record that is shared or printed.

pub mod attempt;
mod attributes;
mod check;
mod description;
mod excerpt;
mod parts;
mod puzzle;
pub mod rating;
mod score_sheet;
mod set;
mod sign;

pub use attributes::{Attributes, Mistake, MistakeKind};
pub use check::{Check, Flaw, check};
pub use description::{Board, Boards, Choices, Description, Kind};
pub use excerpt::{Excerpt, Outline};
pub use parts::title_of;
pub use puzzle::{TreeFinding, TreeRuling};
pub use score_sheet::{ScoreSheet, score_sheet};
pub use set::{Exercise, SetDescription, SetPuzzle, describe_set, exercise};
pub use sign::shown as with_sign;

use crate::game::{Game, NodeId, Notes, Step};

impl Game {
    /// What the author says at the cursor.
    pub fn comment(&self) -> String {
        self.comment_at(self.node())
    }

    /// The comment as a reader sees it: the words RIGHT and WRONG become ✓ and ✗.
    pub fn shown_comment(&self) -> String {
        sign::shown(&self.comment())
    }

    fn comment_at(&self, node: NodeId) -> String {
        let mut comment = String::new();
        for part in self.tree().notes(node).values(Notes::COMMENT) {
            comment.push_str(part);
            comment.push('\n');
        }
        comment.trim_ascii().into()
    }

    /// Goes to the move with this number on the line that leads through the cursor, or to the
    /// start for 0. Returns whether the line is that long.
    pub fn go_to_move(&mut self, number: u32) -> bool {
        self.seek(0);
        while self.move_count() < number && self.forward() {}
        // Many programs put the set-up stones in a node after the root.
        let only_sets_up = |game: &Self, id| {
            game.tree().step(id) == Step::Nothing && game.tree().notes(id).changes_position()
        };
        while number == 0
            && self.ahead().next().is_some_and(|id| only_sets_up(self, id))
            && self.forward()
        {}
        self.move_count() == number
    }
}

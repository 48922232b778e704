//! What a teacher puts on a page: boards written as attributes, puzzles that follow her tree, and
//! the part of a record that she shares.

mod attributes;
mod excerpt;
mod puzzle;

pub use attributes::{Attributes, Mistake, MistakeKind};
pub use excerpt::{for_script, title_of};
pub use puzzle::{TreeFinding, TreeRuling};

use crate::game::{Game, NodeId, Notes, Step};

impl Game {
    /// What the author says at the cursor.
    pub fn comment(&self) -> String {
        self.comment_at(self.node())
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

//! Where a game ended that was resigned, agreed drawn or lost on time. Nothing follows that node, so
//! that every reader of the line finds the end. Moves that were taken back before, and analysis,
//! hang from a variation that repeats the last move.

use super::{Change, Decision, Game, NodeId, Place};

impl Game {
    /// Whether the cursor is where [`Game::decision`] ended the game.
    pub fn is_at_decision(&self) -> bool {
        self.decided_at() == Some(self.node())
    }

    /// The node at which [`Game::decision`] ended the game, if there is one.
    pub fn decided_at(&self) -> Option<NodeId> {
        self.decision.and_then(|_| self.played_to.or_else(|| self.tree.main_line().last()))
    }

    /// [`Game::decision`], unless another line has been made the main one.
    pub fn main_line_decision(&self) -> Option<Decision> {
        let is_main =
            |end| self.tree.ancestry(end).all(|id| self.tree.previous_sibling(id).is_none());
        self.decision.filter(|_| self.played_to.is_none_or(is_main))
    }

    /// Moves whatever follows the end to its variation.
    pub fn clear_the_end(&mut self) {
        let here = self.node();
        for change in self.changes_to_clear_the_end() {
            self.change(change);
        }
        if self.node() != here {
            self.go_to(here);
        }
    }

    /// What [`Game::clear_the_end`] would do. The variation's first node is made, but not hung.
    pub fn changes_to_clear_the_end(&mut self) -> Vec<Change> {
        let end =
            self.decision.and(self.played_to).filter(|&id| self.tree.first_child(id).is_some());
        let Some((end, parent)) = end.and_then(|end| Some((end, self.tree.parent(end)?))) else {
            return Vec::new();
        };
        let (step, notes) = (self.tree.step(end), self.tree.notes(end).without_properties());
        let twin = self.add_unjudged(parent, step, notes, 0);
        self.tree.detach(twin);
        let hang = |id, parent| Change::Hang(id, Some(Place { parent, before: None }));
        let later = self.tree.children(end).map(|id| hang(id, twin));
        [hang(twin, parent)].into_iter().chain(later).collect()
    }

    /// Makes the line to the cursor the main line.
    pub fn promote_line(&mut self) {
        for id in self.path().collect::<Vec<_>>() {
            self.tree.make_first(id);
        }
    }
}

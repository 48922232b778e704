//! Where a game ended that was resigned, agreed drawn or lost on time. Nothing follows that node, so
//! that every reader of the line finds the end. Moves that were taken back before, and analysis,
//! hang from a variation that repeats the last move.

use super::{Decision, Game, NodeId};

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
        self.decision.filter(|_| self.played_to.is_none_or(|end| self.tree.is_on_main_line(end)))
    }

    /// Moves whatever follows the end to its variation. It does without [`Game::change`], which the
    /// smallest modules would otherwise have to hold.
    pub fn clear_the_end(&mut self) {
        let (here, hangings) = (self.node(), self.hangings_to_clear_the_end());
        if hangings.is_empty() {
            return;
        }
        self.seek(0);
        for (node, parent) in hangings {
            self.tree.detach(node);
            self.tree.attach(node, parent, None);
        }
        self.go_to(here);
    }

    /// Each node that [`Game::clear_the_end`] would hang, with its parent. The first is made here.
    pub fn hangings_to_clear_the_end(&mut self) -> Vec<(NodeId, NodeId)> {
        let tree = &mut self.tree;
        let end = self.decision.and(self.played_to).filter(|&id| tree.first_child(id).is_some());
        let Some((end, parent)) = end.and_then(|end| Some((end, tree.parent(end)?))) else {
            return Vec::new();
        };
        let twin = tree.add(parent, tree.step(end));
        tree.set_notes(twin, tree.notes(end).without_properties());
        tree.detach(twin);
        let mut hangings = vec![(twin, parent)];
        hangings.extend(tree.children(end).map(|id| (id, twin)));
        hangings
    }

    /// Makes the line to the cursor the main line.
    pub fn promote_line(&mut self) {
        for id in self.path().collect::<Vec<_>>() {
            self.tree.make_first(id);
        }
    }
}

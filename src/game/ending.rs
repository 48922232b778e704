//! Where a game ended that was resigned, agreed drawn or lost on time. Moves may lie beyond that
//! node: ones that were taken back before, and analysis.

use super::{Game, NodeId};

impl Game {
    /// Whether the cursor is where [`Game::decision`] ended the game.
    pub fn is_at_decision(&self) -> bool {
        self.decided_at() == Some(self.node())
    }

    /// The node at which [`Game::decision`] ended the game, if there is one.
    pub fn decided_at(&self) -> Option<NodeId> {
        self.decision.and_then(|_| self.played_to.or_else(|| self.tree.main_line().last()))
    }

    /// The game itself: the main line, as far as it was played.
    pub fn played_line(&self) -> impl Iterator<Item = NodeId> {
        let end = self.decision.and(self.played_to);
        std::iter::successors(Some(NodeId::ROOT), move |&id| {
            self.tree.first_child(id).filter(|_| Some(id) != end)
        })
    }

    /// Makes what follows the end a variation, which repeats the last move. A record has no other
    /// way to say where the game ended.
    pub fn set_analysis_apart(&mut self) {
        let Some(end) = self.decision.and(self.played_to) else { return };
        let (here, later): (_, Vec<_>) = (self.node(), self.tree.children(end).collect());
        let Some(parent) = self.tree.parent(end).filter(|_| !later.is_empty()) else { return };
        self.seek(0);
        let twin = self.tree.add(parent, self.tree.step(end));
        self.tree.set_notes(twin, self.tree.notes(end).without_properties());
        for id in later {
            self.tree.detach(id);
            self.tree.attach(id, twin, None);
        }
        self.go_to(here);
    }

    /// Makes the line to the cursor the main line.
    pub fn promote_line(&mut self) {
        for id in self.path().collect::<Vec<_>>() {
            self.tree.make_first(id);
        }
    }
}

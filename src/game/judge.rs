//! Takes every branch of a tree through the referee, in as many sittings as the caller likes.

use super::cursor::Cursor;
use super::{Game, Illegal, NodeId, Tree};
use crate::rules::{Opening, Ruleset};

/// A branch that was taken off a tree because its first step is illegal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cut {
    pub node: NodeId,
    /// The number that the move would have had, from 1.
    pub number: u32,
    pub reason: Illegal,
}

pub struct Judge {
    cursor: Cursor,
    opening: Option<Opening>,
    /// The node to enter, or `None` if the cursor's node has no more children.
    next: Option<NodeId>,
    /// The branch that is judged, and how deep the cursor stood before it.
    top: NodeId,
    floor: usize,
    /// The first illegal step of each branch so far, in preorder.
    pub cuts: Vec<Cut>,
}

impl Judge {
    pub fn new(ruleset: Ruleset, opening: Option<Opening>) -> Self {
        Self::of_branch(Cursor::new(ruleset, opening), opening, NodeId::ROOT)
    }

    /// For one branch alone, from a cursor that is about to enter its `top`.
    pub(super) fn of_branch(cursor: Cursor, opening: Option<Opening>, top: NodeId) -> Self {
        let floor = cursor.past.len();
        Self { cursor, opening, next: Some(top), top, floor, cuts: Vec::new() }
    }

    pub fn is_done(&self) -> bool {
        self.next.is_none() && self.cursor.past.len() == self.floor
    }

    /// Judges up to `most` more nodes of the same tree, and tells how many it did.
    pub fn run(&mut self, tree: &Tree, most: usize) -> usize {
        let top = self.top;
        let beside = |node| tree.next_sibling(node).filter(|_| node != top);
        let mut judged = 0;
        while judged < most && !self.is_done() {
            let Some(node) = self.next else {
                self.next = beside(self.cursor.now.node);
                self.cursor.leave();
                continue;
            };
            judged += 1;
            self.next = match self.cursor.enter(node, tree.step(node), tree.notes(node)) {
                Ok(()) => tree.first_child(node),
                Err(reason) => {
                    self.cuts.push(Cut { node, number: self.cursor.now.moves + 1, reason });
                    beside(node)
                }
            };
        }
        judged
    }

    /// Makes the cuts. The game is at its root.
    pub fn finish(self, tree: Tree) -> (Game, Vec<Cut>) {
        let ruleset = self.cursor.position.ruleset();
        (Game::from_judged(ruleset, self.opening, tree, &self.cuts), self.cuts)
    }
}

impl Game {
    /// Gives back spare room, which counts when a file has hundreds of thousands of games.
    pub fn shrink_to_fit(&mut self) {
        self.tree.shrink_to_fit();
        self.cursor.past.shrink_to_fit();
    }
}

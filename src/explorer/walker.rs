//! The keys of a tree's nodes, without refereeing them again.

use crate::board::{Board, Point, Size, Stone};
use crate::game::{NodeId, Step, Tree};
use crate::rules::PositionKey;

/// It remembers the line to the last node asked for, so a walk in preorder costs one step a node.
pub(super) struct Walker<'a> {
    tree: &'a Tree,
    board: Board,
    line: Vec<Visit>,
    /// What each changed point held before.
    overwritten: Vec<(Point, Option<Stone>)>,
    way: Vec<NodeId>,
}

struct Visit {
    node: NodeId,
    key: PositionKey,
    /// How many points had been changed before this node.
    changes: usize,
}

impl<'a> Walker<'a> {
    pub fn new(tree: &'a Tree, size: Size) -> Self {
        let board = Board::new(size);
        Self { tree, board, line: Vec::new(), overwritten: Vec::new(), way: Vec::new() }
    }

    /// The key after a node, unless its branch has been deleted.
    pub fn key_at(&mut self, node: NodeId) -> Option<PositionKey> {
        let parent = self.tree.parent(node);
        while self.line.last().is_some_and(|visit| Some(visit.node) != parent) {
            self.leave();
        }
        if !self.line.is_empty() {
            return Some(self.enter(node));
        }
        self.way.clear();
        self.way.extend(self.tree.ancestry(node));
        if self.way.last() != Some(&NodeId::ROOT) {
            return None;
        }
        while let Some(next) = self.way.pop() {
            self.enter(next);
        }
        self.line.last().map(|visit| visit.key)
    }

    fn enter(&mut self, node: NodeId) -> PositionKey {
        let changes = self.overwritten.len();
        let mut key =
            self.line.last().map_or(PositionKey::empty(self.board.size()), |visit| visit.key);
        let notes = self.tree.notes(node);
        for &(point, stone) in &notes.setup {
            self.set(&mut key, point, stone);
        }
        let step = self.tree.step(node);
        if let Step::Play(stone, point) = step {
            self.set(&mut key, point, Some(stone));
        }
        if let Some(turn) = step.stone().map(Stone::other).or(notes.turn) {
            key.set_turn(turn);
        }
        self.line.push(Visit { node, key, changes });
        key
    }

    fn leave(&mut self) {
        let Some(visit) = self.line.pop() else { return };
        for (point, stone) in self.overwritten.drain(visit.changes..).rev() {
            self.board.set(point, stone);
        }
    }

    fn set(&mut self, key: &mut PositionKey, point: Point, stone: Option<Stone>) {
        let before = self.board.get(point);
        for toggled in before.into_iter().chain(stone) {
            key.toggle(point, toggled);
        }
        self.overwritten.push((point, before));
        self.board.set(point, stone);
    }
}

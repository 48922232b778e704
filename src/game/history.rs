//! Moving about in a game, and the line that leads to the cursor.

use std::iter::successors;

use super::cursor::Cursor;
use super::{Game, NodeId, Seat, Step, Tree};
use crate::board::Stone;
use crate::rules::Outcome;

/// How one game's current line stands to another's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    Same,
    /// It is the other and this many more steps.
    Continues(usize),
    /// It stops short of the other.
    Older,
    /// They part at the move with this number, from 1.
    Rewrites(u32),
    /// The board, the rule or the opening is not the same.
    Unrelated,
}

impl Game {
    /// How many nodes lie between the root and the cursor.
    pub fn depth(&self) -> usize {
        self.cursor.past.len() - 1
    }

    /// The nodes from the root to the cursor.
    pub fn path(&self) -> impl DoubleEndedIterator<Item = NodeId> {
        self.cursor.past[1..].iter().map(|frame| frame.node).chain([self.node()])
    }

    /// The nodes that going forward would visit.
    pub fn ahead(&self) -> impl Iterator<Item = NodeId> {
        successors(self.tree.continuation(self.node()), |&id| self.tree.continuation(id))
    }

    /// The stones and passes that led here.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Step> {
        self.path().map(|id| self.tree.step(id)).filter(|step| step.is_move())
    }

    /// The stones and passes that led here, as in `h8 i9 pass`. Colours alternate in a move list,
    /// so a move out of turn gets a pass before it.
    pub fn move_list(&self) -> String {
        self.move_list_from(Stone::Black)
    }

    /// The same, for a reader who knows the set-up, and so whose turn comes first.
    pub fn moves_after_setup(&self) -> String {
        let before = self.path().take_while(|&id| !self.tree.step(id).is_move());
        let turn = before.filter_map(|id| self.tree.notes(id).turn).last();
        self.move_list_from(turn.unwrap_or(Stone::Black))
    }

    fn move_list_from(&self, mut turn: Stone) -> String {
        let mut list = String::new();
        for step in self.moves() {
            if step.stone() == Some(turn) {
                turn = turn.other();
            } else {
                list.push_str("pass ");
            }
            list.push_str(&step.name(self.size()));
            list.push(' ');
        }
        list.pop();
        list
    }

    /// Whether the position owes anything to set-up, which a list of moves cannot show.
    pub fn has_setup(&self) -> bool {
        let set_up = |id| !self.tree.notes(id).setup.is_empty();
        let next =
            self.moves().next_back().and_then(Step::stone).map_or(Stone::Black, Stone::other);
        self.path().any(set_up) || self.turn() != next
    }

    /// For each cell, the number of the move that put its stone there, or 0.
    pub fn move_numbers(&self) -> Vec<u32> {
        let size = self.size();
        let (mut numbers, mut number) = (vec![0; size.area()], 0);
        for id in self.path() {
            for &(point, _) in &self.tree.notes(id).setup {
                numbers[size.index(point)] = 0;
            }
            let step = self.tree.step(id);
            number += u32::from(step.is_move());
            if let Some(point) = step.point() {
                numbers[size.index(point)] = number;
            }
        }
        numbers
    }

    /// How many moves the main line has, and how it ends, wherever the cursor is.
    pub fn main_line_end(&self) -> (u32, Option<Outcome>) {
        let mut cursor = Cursor::new(self.ruleset(), self.opening());
        for id in self.tree.main_line() {
            // Every step of a game's tree is legal.
            let _ = cursor.enter(id, self.tree.step(id), self.tree.notes(id));
        }
        (cursor.now.moves, cursor.now.ending.map(|ending| ending.outcome.clone()))
    }

    /// Goes up one node.
    pub fn back(&mut self) -> bool {
        let can = self.depth() > 0;
        if can {
            self.cursor.leave();
        }
        can
    }

    /// Goes down one node, the way last taken.
    pub fn forward(&mut self) -> bool {
        self.tree.continuation(self.node()).is_some_and(|child| self.descend(child))
    }

    /// Goes to this depth on the current line, or as near as the line allows.
    pub fn seek(&mut self, depth: usize) {
        while self.depth() > depth && self.back() {}
        while self.depth() < depth && self.forward() {}
    }

    /// Goes to any node, unless it is detached.
    pub fn go_to(&mut self, node: NodeId) -> bool {
        let mut way: Vec<_> = self.tree.ancestry(node).collect();
        if way.pop() != Some(NodeId::ROOT) {
            return false;
        }
        let shared = self.path().skip(1).zip(way.iter().rev()).take_while(|(a, b)| a == *b).count();
        self.seek(shared);
        way.into_iter().rev().skip(shared).all(|child| self.descend(child))
    }

    pub fn can_undo(&self) -> bool {
        self.undo_depth(None).is_some()
    }

    pub fn can_redo(&self) -> bool {
        self.ahead().any(|id| self.acts(id))
    }

    /// Takes back one stone, pass or choice.
    pub fn undo(&mut self) -> bool {
        self.undo_depth(None).map(|depth| self.seek(depth)).is_some()
    }

    pub fn redo(&mut self) -> bool {
        let can = self.can_redo();
        while can && self.forward() && !self.acts(self.node()) {}
        can
    }

    pub fn can_undo_to(&self, seat: Seat) -> bool {
        self.undo_depth(Some(seat)).is_some()
    }

    /// Takes back this seat's last stone, pass or choice, and all that followed.
    pub fn undo_to(&mut self, seat: Seat) -> bool {
        self.undo_depth(Some(seat)).map(|depth| self.seek(depth)).is_some()
    }

    /// Redoes until it is this seat's turn again, or the line ends.
    pub fn redo_to(&mut self, seat: Seat) -> bool {
        let moved = self.redo();
        while self.seat() != seat && self.redo() {}
        moved
    }

    /// A game of the current line alone, without variations or remarks.
    pub fn line_only(&self) -> Self {
        let mut tree = Tree::default();
        let mut tip = NodeId::ROOT;
        for id in self.essential_path() {
            if id != NodeId::ROOT {
                tip = tree.add(tip, self.tree.step(id));
            }
            tree.set_notes(tip, self.tree.notes(id).without_properties());
        }
        let mut game = Self::from_tree(self.ruleset(), self.opening(), tree).0;
        game.seek(usize::MAX);
        game.purpose.clone_from(&self.purpose);
        game.decision = self.decision.filter(|_| self.is_at_decision());
        game
    }

    /// The seat that took each step of the line, and the milliseconds that it spent.
    pub fn turns(&self) -> impl Iterator<Item = (Seat, u32)> {
        let steps = self.cursor.past[1..].iter().zip(self.path().skip(1));
        steps
            .filter(|&(_, id)| self.acts(id))
            .map(|(before, id)| (before.phase.seat_to_act(before.turn), self.tree.time(id)))
    }

    pub fn relation_to(&self, other: &Self) -> Relation {
        if (self.ruleset(), self.opening()) != (other.ruleset(), other.opening()) {
            return Relation::Unrelated;
        }
        let (mut ours, mut theirs) = (self.essential_path(), other.essential_path());
        let mut number = 1;
        loop {
            let (a, b) = match (ours.next(), theirs.next()) {
                (Some(a), Some(b)) => (a, b),
                (Some(_), None) => return Relation::Continues(1 + ours.count()),
                (None, Some(_)) => return Relation::Older,
                (None, None) => return Relation::Same,
            };
            let (step, notes, their_notes) =
                (self.tree.step(a), self.tree.notes(a), other.tree.notes(b));
            if step != other.tree.step(b)
                || notes.setup != their_notes.setup
                || notes.turn != their_notes.turn
            {
                return Relation::Rewrites(number);
            }
            number += u32::from(step.is_move());
        }
    }

    /// The path without the nodes that hold only remarks.
    fn essential_path(&self) -> impl Iterator<Item = NodeId> {
        self.path().filter(|&id| {
            id == NodeId::ROOT || self.acts(id) || self.tree.notes(id).changes_position()
        })
    }

    fn acts(&self, id: NodeId) -> bool {
        self.tree.step(id) != Step::Nothing
    }

    /// The depth just before the last action, or the last by this seat.
    fn undo_depth(&self, seat: Option<Seat>) -> Option<usize> {
        let mut after = self.node();
        self.cursor.past[1..].iter().rposition(|before| {
            let acted = self.acts(std::mem::replace(&mut after, before.node));
            acted && seat.is_none_or(|seat| before.phase.seat_to_act(before.turn) == seat)
        })
    }

    fn descend(&mut self, child: NodeId) -> bool {
        self.tree.visit(child);
        let entered = self.cursor.enter(child, self.tree.step(child), self.tree.notes(child));
        if self.losing_foul().is_some() && self.ahead().any(|id| self.acts(id)) {
            self.cursor.waive_foul();
        }
        entered.is_ok()
    }
}

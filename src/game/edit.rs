//! Changing a tree by hand. Each change gives back the one that reverses it.

use super::cursor::Cursor;
use super::{Crop, Cut, Game, Judge, NodeId, Notes, Property, Step};
use crate::board::{Point, Size, Symmetry};
use crate::rules::Ruleset;

/// Where a node hangs: in front of the sibling `before`, or else last.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub parent: NodeId,
    pub before: Option<NodeId>,
}

/// The smallest change to a game. It is not judged: see [`Game::cuts_from`].
#[derive(Clone, Debug)]
pub enum Change {
    /// Moves a node and all below it, or with no place takes it out of the tree.
    Hang(NodeId, Option<Place>),
    Step(NodeId, Step),
    Notes(NodeId, Notes),
    Turn(Symmetry),
    /// Another rule on the same board.
    Rules(Ruleset),
    PlayedTo(Option<NodeId>),
}

impl Game {
    pub fn is_on_main_line(&self) -> bool {
        self.tree.is_on_main_line(self.node())
    }

    /// Makes a change, and returns its reverse. Changes must be reversed latest first. If it alters
    /// the way to the cursor, the cursor goes back to where that way is still sound.
    pub fn change(&mut self, change: Change) -> Change {
        match change {
            Change::Hang(node, place) => {
                self.back_out_of(node);
                let before = self.tree.next_sibling(node);
                let old = self.tree.parent(node).map(|parent| Place { parent, before });
                self.tree.detach(node);
                if let Some(Place { parent, before }) = place {
                    self.tree.attach(node, parent, before);
                }
                Change::Hang(node, old)
            }
            Change::Step(node, step) => {
                self.back_out_of(node);
                let old = self.tree.step(node);
                self.tree.set_step(node, step);
                Change::Step(node, old)
            }
            Change::Notes(node, notes) => Change::Notes(node, self.replace_notes(node, notes)),
            Change::Turn(symmetry) => {
                self.transform(symmetry);
                Change::Turn(symmetry.inverse())
            }
            Change::Rules(ruleset) => {
                let old = self.ruleset();
                self.restart(ruleset);
                Change::Rules(old)
            }
            Change::PlayedTo(node) => {
                Change::PlayedTo(std::mem::replace(&mut self.played_to, node))
            }
        }
    }

    /// Adds a node as the last child of `parent`, and leaves the cursor where it is.
    pub fn add_unjudged(&mut self, parent: NodeId, step: Step, notes: Notes, time: u32) -> NodeId {
        let id = self.tree.add(parent, step);
        self.tree.set_notes(id, notes);
        if time > 0 {
            self.tree.set_time(id, time);
        }
        id
    }

    /// The first illegal step of each branch from a node down. The cursor goes to its parent.
    pub fn cuts_from(&mut self, top: NodeId) -> Vec<Cut> {
        let mut judge = match self.tree.parent(top) {
            Some(parent) => {
                self.go_to(parent);
                Judge::of_branch(self.cursor.clone(), self.opening(), top)
            }
            None => Judge::new(self.ruleset(), self.opening()),
        };
        judge.run(&self.tree, usize::MAX);
        judge.cuts
    }

    /// Turns or mirrors every stone and mark of the tree, deleted branches included.
    pub fn transform(&mut self, symmetry: Symmetry) {
        let (old, size) = (self.ruleset(), self.size());
        let new_size = symmetry.size(size);
        let ruleset = Ruleset::new(new_size.width(), new_size.height(), old.k(), old.rule());
        let mut tree = std::mem::take(&mut self.tree);
        for index in 0..tree.allocated() {
            let Some(id) = tree.id(index) else { break };
            match tree.step(id) {
                Step::Play(stone, point) if size.contains(point) => {
                    tree.set_step(id, Step::Play(stone, symmetry.point(size, point)));
                }
                Step::Offer(point) if size.contains(point) => {
                    tree.set_step(id, Step::Offer(symmetry.point(size, point)));
                }
                _ => {}
            }
            if !tree.notes(id).is_empty() {
                let turn = |point| size.contains(point).then(|| symmetry.point(size, point));
                tree.notes_mut(id).move_points(size, turn);
            }
        }
        let node = self.node();
        // The rules know no direction, so what was legal still is.
        let turned = Self::from_judged(ruleset.unwrap_or(old), self.opening(), tree, &[]);
        self.tree = turned.tree;
        self.cursor = turned.cursor;
        self.go_to(node);
    }

    /// Returns the old ones. The cursor backs out of the node if its position changes.
    pub(crate) fn replace_notes(&mut self, node: NodeId, notes: Notes) -> Notes {
        let old = self.tree.notes(node).clone();
        let moves_stones = old.setup != notes.setup || old.turn != notes.turn;
        self.tree.set_notes(node, notes);
        if moves_stones && node == NodeId::ROOT {
            self.restart(self.ruleset());
        } else if moves_stones {
            self.back_out_of(node);
        }
        old
    }

    /// If the cursor is at this node or below it, goes to the node's parent.
    fn back_out_of(&mut self, node: NodeId) {
        let depth = self.path().position(|id| id == node);
        if let Some(depth) = depth {
            self.seek(depth.saturating_sub(1));
        }
    }

    fn restart(&mut self, ruleset: Ruleset) {
        self.cursor = Cursor::new(ruleset, self.opening());
        // The board is as large as before, so the root's stones fit on it.
        let _ = self.cursor.enter(NodeId::ROOT, Step::Nothing, self.tree.notes(NodeId::ROOT));
    }
}

impl Notes {
    /// The SGF properties whose values are points, or pairs of them. A label has text after its
    /// point.
    pub(crate) const POINT_KEYS: [&str; 14] =
        ["LB", "MA", "TR", "CR", "SQ", "SL", "DD", "VW", "TB", "TW", "AR", "LN", "5A", "RB"];

    /// Moves every set-up stone and mark on a board of this size. Those with nowhere to go are
    /// dropped.
    pub fn move_points(&mut self, size: Size, map: impl Fn(Point) -> Option<Point>) {
        self.setup.retain_mut(|(point, _)| map(*point).map(|moved| *point = moved).is_some());
        self.properties.retain_mut(|property| move_property(property, size, &map));
    }
}

/// Returns whether the property is still on the board. One that names no point is left as it is.
fn move_property(
    property: &mut Property,
    size: Size,
    map: impl Fn(Point) -> Option<Point>,
) -> bool {
    let key = property.key.as_str();
    if !Notes::POINT_KEYS.contains(&key) {
        return true;
    }
    let read = |text| Point::from_letters(text).filter(|&point| size.contains(point));
    let (first, second) = property.value.split_once(':').unwrap_or((&property.value, ""));
    let Some(from) = read(first) else { return true };
    let moved = match read(second).filter(|_| key != "LB") {
        None => map(from).map(|from| from.letters() + &property.value[first.len()..]),
        Some(to) => map(from).zip(map(to)).map(|(from, to)| {
            // A rectangle is named by its top left and bottom right corners.
            let is_line = matches!(key, "AR" | "LN");
            let [from, to] = if is_line { [from, to] } else { Crop::between(from, to).corners() };
            format!("{}:{}", from.letters(), to.letters())
        }),
    };
    moved.map(|value| property.value = value).is_some()
}

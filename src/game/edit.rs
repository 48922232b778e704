//! Changing a tree by hand: promoting, deleting, and turning the board.

use super::{Game, NodeId, Property, Step};
use crate::board::{Point, Size, Symmetry};
use crate::rules::Ruleset;

/// The SGF properties whose values are points, or pairs of them. A label has text after its point.
const POINT_KEYS: [&str; 13] =
    ["LB", "MA", "TR", "CR", "SQ", "SL", "DD", "VW", "TB", "TW", "AR", "LN", "5A"];

/// A deleted branch, and where it hung.
#[derive(Clone, Copy, Debug)]
pub struct Deleted {
    node: NodeId,
    parent: NodeId,
    before: Option<NodeId>,
    played_to: Option<NodeId>,
}

impl Game {
    pub fn is_on_main_line(&self) -> bool {
        self.path().all(|id| self.tree.previous_sibling(id).is_none())
    }

    /// Makes the line to the cursor the main line.
    pub fn promote(&mut self) {
        for id in self.path().collect::<Vec<_>>() {
            self.tree.make_first(id);
        }
    }

    /// Deletes the cursor's node and all that follows it, and steps back. The root stays.
    pub fn delete(&mut self) -> Option<Deleted> {
        let node = self.node();
        let deleted = Deleted {
            node,
            parent: self.tree.parent(node)?,
            before: self.tree.next_sibling(node),
            played_to: self.played_to,
        };
        if self.played_to.is_some_and(|end| self.tree.ancestry(end).any(|id| id == node)) {
            self.played_to = Some(deleted.parent);
        }
        self.back();
        self.tree.detach(node);
        Some(deleted)
    }

    /// Puts a branch back and goes to it. Branches must come back latest first.
    pub fn restore(&mut self, Deleted { node, parent, before, played_to }: Deleted) {
        self.played_to = played_to;
        self.tree.attach(node, parent, before);
        self.go_to(node);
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
            if tree.notes(id).is_empty() {
                continue;
            }
            let notes = tree.notes_mut(id);
            for (point, _) in &mut notes.setup {
                *point = symmetry.point(size, *point);
            }
            for property in &mut notes.properties {
                transform_property(property, symmetry, size);
            }
        }
        let node = self.node();
        // The rules know no direction, so what was legal still is.
        let turned = Self::from_judged(ruleset.unwrap_or(old), self.opening(), tree, &[]);
        self.tree = turned.tree;
        self.cursor = turned.cursor;
        self.go_to(node);
    }
}

fn transform_property(property: &mut Property, symmetry: Symmetry, size: Size) {
    if !POINT_KEYS.contains(&property.key.as_str()) {
        return;
    }
    let map = |text| {
        let point = Point::from_letters(text).filter(|&point| size.contains(point))?;
        Some(symmetry.point(size, point))
    };
    let turned = || match (property.key.as_str(), property.value.split_once(':')) {
        (_, None) => Some(map(&property.value)?.letters()),
        ("LB", Some((point, label))) => Some(format!("{}:{label}", map(point)?.letters())),
        (key, Some((from, to))) => {
            let (mut from, mut to) = (map(from)?, map(to)?);
            if !matches!(key, "AR" | "LN") {
                // A rectangle is named by its top left and bottom right corners.
                let (xs, ys) = ([from.x, to.x], [from.y, to.y]);
                from = Point::new(xs[0].min(xs[1]), ys[0].min(ys[1]));
                to = Point::new(xs[0].max(xs[1]), ys[0].max(ys[1]));
            }
            Some(format!("{}:{}", from.letters(), to.letters()))
        }
    };
    if let Some(value) = turned() {
        property.value = value;
    }
}

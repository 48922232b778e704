//! A library by position: every node at which the same stones stand, in whatever orientation.

use serde::Serialize;

use super::chains::Chains;
use super::twins;
use super::walker::Walker;
use crate::board::{Point, Size, Symmetry};
use crate::game::{Game, NodeId, Notes, Step, Tree};
use crate::rules::{Position, PositionKey};

/// Nodes are indexed in the order of their numbers, so new ones are taken in by [`Self::advance`].
/// An edit that changes what an existing node means needs a new index.
#[derive(Debug)]
pub struct LibraryIndex {
    chains: Chains,
}

/// All is turned to match the position that was asked about.
#[derive(Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct KnownPosition {
    /// Where the library has this position.
    pub nodes: Vec<usize>,
    pub moves: Vec<KnownMove>,
    pub labels: Vec<KnownLabel>,
    pub comments: Vec<String>,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct KnownMove {
    /// The move, and after it any points that a symmetry of the position makes the same move.
    pub points: Vec<Point>,
    /// A node of the position that it leads to.
    pub node: usize,
    /// Whether the library never plays it from here, but has that position by another order.
    pub transposes: bool,
    pub comment: String,
}

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct KnownLabel {
    pub point: Point,
    pub text: String,
}

impl LibraryIndex {
    pub fn new(library: &Game) -> Self {
        let nodes = library.tree().allocated();
        let mut chains = Chains::for_entries(nodes);
        chains.reserve(nodes);
        Self { chains }
    }

    /// Indexes at most so many more nodes, and returns the share that is done, from 0 to 1.
    pub fn advance(&mut self, library: &Game, most: usize) -> f64 {
        let tree = library.tree();
        if self.chains.is_too_small_for(tree.allocated()) {
            *self = Self::new(library);
        }
        let mut walker = Walker::new(tree, library.size());
        for node in (self.chains.len()..).map_while(|index| tree.id(index)).take(most) {
            self.chains.push(walker.key_at(node).map(|key| key.canonical()));
        }
        self.chains.len() as f64 / tree.allocated() as f64
    }

    /// What the nodes indexed so far say of a position.
    pub fn look_up(&self, library: &Game, position: &Position) -> KnownPosition {
        let (tree, size) = (library.tree(), library.size());
        let key = PositionKey::of(position);
        let mut walker = Walker::new(tree, size);
        let mut known = KnownPosition::default();
        for (node, symmetry) in self.nodes_of(&mut walker, tree, &key) {
            known.take_remarks(node, tree.notes(node), symmetry, size);
            for child in tree.children(node) {
                if let Step::Play(_, point) = tree.step(child) {
                    let points = twins(&key, size, symmetry.point(size, point));
                    known.take_move(tree, child, points, false);
                }
            }
        }
        for point in position.board().empty_points() {
            let after = key.after(position.turn(), point);
            for (node, _) in self.nodes_of(&mut walker, tree, &after) {
                known.take_move(tree, node, twins(&key, size, point), true);
            }
        }
        known
    }

    /// Each with the symmetry that turns it to match. Those that need no turning come first.
    fn nodes_of(
        &self,
        walker: &mut Walker,
        tree: &Tree,
        key: &PositionKey,
    ) -> Vec<(NodeId, Symmetry)> {
        let candidates = self.chains.candidates(key.canonical()).filter_map(|index| tree.id(index));
        let mut found: Vec<_> = candidates
            .filter_map(|node| Some((node, walker.key_at(node)?.symmetries_onto(key).next()?)))
            .collect();
        found.sort_by_key(|&(node, symmetry)| (symmetry != Symmetry::IDENTITY, node.index()));
        found
    }
}

impl KnownPosition {
    fn take_remarks(&mut self, node: NodeId, notes: &Notes, symmetry: Symmetry, size: Size) {
        self.nodes.push(node.index());
        for comment in notes.values(Notes::COMMENT) {
            if !self.comments.iter().any(|known| known == comment) {
                self.comments.push(comment.into());
            }
        }
        for (letters, text) in notes.values("LB").filter_map(|label| label.split_once(':')) {
            let point = Point::from_letters(letters).filter(|&point| size.contains(point));
            let Some(point) = point.map(|point| symmetry.point(size, point)) else { continue };
            if self.labels.iter().all(|known| known.point != point) {
                self.labels.push(KnownLabel { point, text: text.into() });
            }
        }
    }

    fn take_move(&mut self, tree: &Tree, node: NodeId, points: Vec<Point>, transposes: bool) {
        let comment = tree.notes(node).get(Notes::COMMENT).unwrap_or_default().into();
        match self.moves.iter_mut().find(|known| known.points.contains(&points[0])) {
            Some(known) if known.comment.is_empty() => known.comment = comment,
            Some(_) => {}
            None => self.moves.push(KnownMove { points, node: node.index(), transposes, comment }),
        }
    }
}

//! The move tree. Nodes live in arrays and nothing recurses, so depth costs no stack.

use std::iter::successors;
use std::num::NonZeroU32;
use std::sync::Arc;

use super::{Choice, Notes};
use crate::board::{Point, Size, Stone};

/// What happens at a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// The root, or a node that has only set-up stones or remarks.
    Nothing,
    Play(Stone, Point),
    Pass(Stone),
    Choose(Choice),
    /// A fifth move is shown. It becomes a stone only if a later step plays it.
    Offer(Point),
}

impl Step {
    /// Whether it counts in the move numbers.
    pub const fn is_move(self) -> bool {
        matches!(self, Self::Play(..) | Self::Pass(_))
    }

    pub const fn point(self) -> Option<Point> {
        if let Self::Play(_, point) = self { Some(point) } else { None }
    }

    pub const fn stone(self) -> Option<Stone> {
        if let Self::Play(stone, _) | Self::Pass(stone) = self { Some(stone) } else { None }
    }

    /// As it stands in a move list. A point off the board is named by column and row.
    pub fn name(self, size: Size) -> String {
        match self {
            Self::Nothing => String::new(),
            Self::Play(_, point) if size.contains(point) => size.name(point),
            Self::Play(_, Point { x, y }) => format!("{},{}", u32::from(x) + 1, u32::from(y) + 1),
            Self::Pass(_) => "pass".into(),
            Self::Choose(choice) => choice.name(),
            Self::Offer(point) => Self::Play(Stone::Black, point).name(size),
        }
    }
}

/// A node's name, good for as long as its tree lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    pub const ROOT: Self = Self(NonZeroU32::MIN);

    pub const fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    fn at(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }
}

#[derive(Clone, Debug)]
struct Node {
    step: Step,
    notes: Option<Box<Notes>>,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    previous: Option<NodeId>,
    next: Option<NodeId>,
    /// The child last visited, which redo returns to.
    visited: Option<NodeId>,
}

/// Moves and their variations, not yet judged. A node's first child is its main line.
#[derive(Clone, Debug)]
pub struct Tree {
    /// [`CHUNK`] nodes each, but for the last. Growing never moves a library's worth of nodes, and
    /// a clone shares each chunk until one of the two writes to it.
    chunks: Vec<Arc<Vec<Node>>>,
    /// The milliseconds that each node's step took, by index, as far as any is known.
    times: Vec<u32>,
}

const CHUNK: usize = 4096;

static NO_NOTES: Notes = Notes { setup: Vec::new(), turn: None, properties: Vec::new() };

impl Default for Tree {
    fn default() -> Self {
        let mut tree = Self { chunks: Vec::new(), times: Vec::new() };
        tree.allocate(Step::Nothing);
        tree
    }
}

impl Tree {
    /// The most nodes that a file, a link or a save may bring in. Each takes 32 bytes in wasm.
    pub const MAX_NODES: usize = 16_000_000;

    /// How many nodes were ever added, the root and detached ones included.
    pub fn allocated(&self) -> usize {
        self.chunks.last().map_or(0, |last| (self.chunks.len() - 1) * CHUNK + last.len())
    }

    /// The node with this [`NodeId::index`].
    pub fn id(&self, index: usize) -> Option<NodeId> {
        (index < self.allocated()).then(|| NodeId::at(index))
    }

    pub fn step(&self, id: NodeId) -> Step {
        self.node(id).step
    }

    pub fn set_step(&mut self, id: NodeId, step: Step) {
        self.node_mut(id).step = step;
    }

    pub fn notes(&self, id: NodeId) -> &Notes {
        self.node(id).notes.as_deref().unwrap_or(&NO_NOTES)
    }

    pub fn notes_mut(&mut self, id: NodeId) -> &mut Notes {
        self.node_mut(id).notes.get_or_insert_default()
    }

    pub fn set_notes(&mut self, id: NodeId, notes: Notes) {
        self.node_mut(id).notes = (!notes.is_empty()).then(|| Box::new(notes));
    }

    /// The milliseconds that a node's step took, or 0 if nobody timed it.
    pub fn time(&self, id: NodeId) -> u32 {
        self.times.get(id.index()).copied().unwrap_or(0)
    }

    pub fn set_time(&mut self, id: NodeId, milliseconds: u32) {
        if self.times.len() <= id.index() {
            self.times.resize(id.index() + 1, 0);
        }
        self.times[id.index()] = milliseconds;
    }

    /// Gives back the room that was kept for more nodes.
    pub fn shrink_to_fit(&mut self) {
        if let Some(last) = self.chunks.last_mut().and_then(Arc::get_mut) {
            last.shrink_to_fit();
        }
        self.chunks.shrink_to_fit();
        self.times.shrink_to_fit();
        if let Some(notes) = &mut self.node_mut(NodeId::ROOT).notes {
            notes.properties.shrink_to_fit();
        }
    }

    pub fn forget_times(&mut self) {
        self.times.clear();
    }

    pub fn parent(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).parent
    }

    pub fn first_child(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).first_child
    }

    pub fn next_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).next
    }

    pub fn previous_sibling(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).previous
    }

    pub fn children(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.first_child(id), |&child| self.next_sibling(child))
    }

    /// The child last visited, or else the main line's.
    pub fn continuation(&self, id: NodeId) -> Option<NodeId> {
        self.node(id).visited.or(self.first_child(id))
    }

    /// Makes this node its parent's [`Tree::continuation`].
    pub fn visit(&mut self, id: NodeId) {
        if let Some(parent) = self.parent(id) {
            self.node_mut(parent).visited = Some(id);
        }
    }

    /// The node and its ancestors, the last being the root unless the node is detached.
    pub fn ancestry(&self, id: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(id), |&id| self.parent(id))
    }

    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(NodeId::ROOT), |&id| self.first_child(id))
    }

    pub fn is_on_main_line(&self, id: NodeId) -> bool {
        self.ancestry(id).all(|id| self.previous_sibling(id).is_none())
    }

    /// Every attached node, each before its children, and those before its later siblings.
    pub fn preorder(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(NodeId::ROOT), |&id| {
            self.first_child(id).or_else(|| self.ancestry(id).find_map(|id| self.next_sibling(id)))
        })
    }

    /// Adds a node as the last child of `parent`.
    pub fn add(&mut self, parent: NodeId, step: Step) -> NodeId {
        let id = self.allocate(step);
        self.attach(id, parent, None);
        id
    }

    /// Puts a detached node under `parent`, in front of the child `before` or else last.
    pub fn attach(&mut self, id: NodeId, parent: NodeId, before: Option<NodeId>) {
        let previous = match before {
            Some(before) => self.previous_sibling(before),
            None => self.node(parent).last_child,
        };
        self.node_mut(id).parent = Some(parent);
        self.link(parent, previous, Some(id));
        self.link(parent, Some(id), before);
    }

    /// Takes a node and all below it out of the tree. It can be attached again.
    pub fn detach(&mut self, id: NodeId) {
        let node = self.node_mut(id);
        let Some(parent) = node.parent.take() else { return };
        let (previous, next) = (node.previous.take(), node.next.take());
        self.link(parent, previous, next);
        self.node_mut(parent).visited.take_if(|visited| *visited == id);
    }

    /// Makes a node the first of its siblings.
    pub fn make_first(&mut self, id: NodeId) {
        if let (Some(parent), Some(_)) = (self.parent(id), self.previous_sibling(id)) {
            self.detach(id);
            self.attach(id, parent, self.first_child(parent));
            self.visit(id);
        }
    }

    fn link(&mut self, parent: NodeId, left: Option<NodeId>, right: Option<NodeId>) {
        match left {
            Some(left) => self.node_mut(left).next = right,
            None => self.node_mut(parent).first_child = right,
        }
        match right {
            Some(right) => self.node_mut(right).previous = left,
            None => self.node_mut(parent).last_child = left,
        }
    }

    fn allocate(&mut self, step: Step) -> NodeId {
        let index = self.allocated();
        if index.is_multiple_of(CHUNK) {
            self.chunks.push(Arc::default());
        }
        Arc::make_mut(&mut self.chunks[index / CHUNK]).push(Node {
            step,
            notes: None,
            parent: None,
            first_child: None,
            last_child: None,
            previous: None,
            next: None,
            visited: None,
        });
        NodeId::at(index)
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.chunks[id.index() / CHUNK][id.index() % CHUNK]
    }

    fn node_mut(&mut self, id: NodeId) -> &mut Node {
        &mut Arc::make_mut(&mut self.chunks[id.index() / CHUNK])[id.index() % CHUNK]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clone_shares_all_but_the_chunks_that_it_changes() {
        let mut tree = Tree::default();
        let mut tip = NodeId::ROOT;
        for _ in 0..3 * CHUNK {
            tip = tree.add(tip, Step::Nothing);
        }
        let mut copy = tree.clone();
        copy.set_step(tip, Step::Pass(Stone::Black));
        let shared = tree.chunks.iter().zip(&copy.chunks).map(|(a, b)| Arc::ptr_eq(a, b));
        assert_eq!(shared.collect::<Vec<_>>(), [true, true, true, false]);
        assert_eq!(tree.step(tip), Step::Nothing);
        assert_eq!(copy.allocated(), 3 * CHUNK + 1);
    }
}

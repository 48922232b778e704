//! The tree as the public interfaces show it: steps only. A record may also have nodes that hold
//! just a remark or set-up stones, and those count as part of the step before them.

use std::iter::successors;

use serde::{Serialize, Serializer};

use super::{Choice, Game, NodeId, Notes, Step};
use crate::board::Point;

/// A step that can follow in a game's tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    tsify(type = r#"Point | "pass" | ChoiceName"#)
)]
pub enum Variation {
    /// A point is played, offered or selected.
    Point(Point),
    /// The side to move passes.
    Pass,
    /// One of the opening's choices is made.
    Choice(Choice),
}

impl Serialize for Variation {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Point(point) => point.serialize(serializer),
            Self::Pass => serializer.serialize_str("pass"),
            Self::Choice(choice) => choice.serialize(serializer),
        }
    }
}

impl Game {
    pub fn variations(&self) -> Vec<Variation> {
        self.steps_after(self.last_step()).into_iter().map(|(_, variation)| variation).collect()
    }

    /// Follows indexes into [`Self::variations`] from the start. If one is wrong, nothing changes.
    pub fn go_to_path(&mut self, path: &[usize]) -> bool {
        let follow = |node, &index: &usize| Some(self.steps_after(node).get(index)?.0);
        let end = path
            .iter()
            .try_fold(NodeId::ROOT, follow)
            .and_then(|end| self.with_remarks(end).last());
        end.is_some_and(|end| self.go_to(end))
    }

    /// All that is said of the last step, or of the start.
    pub fn step_comment(&self) -> String {
        let nodes = self.with_remarks(self.last_step());
        let parts: Vec<_> =
            nodes.flat_map(|id| self.tree.notes(id).values(Notes::COMMENT)).collect();
        parts.join("\n").trim().into()
    }

    fn last_step(&self) -> NodeId {
        self.path().rfind(|&id| self.tree.step(id) != Step::Nothing).unwrap_or(NodeId::ROOT)
    }

    /// A node, and those without a step that follow it before the tree forks.
    fn with_remarks(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&id| {
            let child = self.tree.first_child(id)?;
            (self.tree.step(child) == Step::Nothing && self.tree.next_sibling(child).is_none())
                .then_some(child)
        })
    }

    fn steps_after(&self, node: NodeId) -> Vec<(NodeId, Variation)> {
        let mut steps = Vec::new();
        let mut pending = Vec::from_iter(self.tree.first_child(node));
        while let Some(id) = pending.pop() {
            pending.extend(self.tree.next_sibling(id));
            match self.tree.step(id) {
                Step::Nothing => pending.extend(self.tree.first_child(id)),
                Step::Play(_, point) | Step::Offer(point) => {
                    steps.push((id, Variation::Point(point)))
                }
                Step::Pass(_) => steps.push((id, Variation::Pass)),
                Step::Choose(choice) => steps.push((id, Variation::Choice(choice))),
            }
        }
        steps
    }
}

//! Moving the cursor. Nothing here changes the game.

use std::fmt::Write;

use serde::Deserialize;

use super::Study;
use super::trial::TriedLine;
use crate::game::{NodeId, Tree};

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case", tag = "kind")]
pub enum Browse {
    /// This many nodes along the current line, back if negative.
    Step {
        by: i32,
    },
    Start,
    End,
    /// A node by its id in a view.
    Node {
        id: usize,
    },
    /// The next or the previous alternative to the current move.
    Sibling {
        later: bool,
    },
    /// Along the current line to the nearest node that has several continuations.
    Fork {
        later: bool,
    },
    /// Back to where the current line left the main line.
    MainLine,
    /// Where the match stands, if this is the game of one.
    Played,
    /// What [`Study::way`] gave, as far as the tree still goes.
    Way {
        way: String,
    },
}

impl Study {
    pub fn browse(&mut self, browse: Browse) {
        if matches!(browse, Browse::Way { .. } | Browse::Played) {
            self.drop_trial();
        }
        self.shown_mut().move_cursor(browse);
        self.drop_trial_if_left();
    }

    fn move_cursor(&mut self, browse: Browse) {
        let (game, here) = (&self.game, self.here());
        let tree = game.tree();
        let forks = |&id: &NodeId| tree.children(id).nth(1).is_some();
        let target = match browse {
            Browse::Step { by } => {
                return self.game.seek(game.depth().saturating_add_signed(by as isize));
            }
            Browse::Start => Some(NodeId::ROOT),
            Browse::End => game.ahead().last(),
            Browse::Node { id } => tree.id(id),
            Browse::Sibling { later: true } => tree.next_sibling(here),
            Browse::Sibling { later: false } => tree.previous_sibling(here),
            Browse::Fork { later: true } => game.ahead().find(forks).or(game.ahead().last()),
            Browse::Fork { later: false } => {
                tree.ancestry(here).skip(1).find(forks).or(Some(NodeId::ROOT))
            }
            Browse::MainLine => {
                let departure = game.path().find(|&id| tree.previous_sibling(id).is_some());
                departure.and_then(|id| tree.first_child(tree.parent(id)?))
            }
            Browse::Played => game.played_to,
            Browse::Way { way } => return self.go_by(&way),
        };
        if let Some(target) = target {
            self.game.go_to(target);
        }
    }

    /// A name for the cursor's node that holds in a saved and loaded copy, as an id does not: its
    /// depth, then `-depth.rank` wherever the way leaves a first child. `7-3.1` is seven nodes down,
    /// by the second child at the third. With tried moves it is the way to where they start, their
    /// names, and how far the cursor is from their end: `7-3.1~h8.i9~0`.
    pub fn way(&self) -> String {
        let game = &self.shown().game;
        match self.tried_line() {
            Some(TriedLine { start, moves, back }) => {
                format!("{}~{}~{back}", way_to(game.tree(), start), moves.join("."))
            }
            None => way_to(game.tree(), game.node()),
        }
    }

    fn go_by(&mut self, way: &str) {
        let mut parts = way.split('~');
        let to_start = parts.next().unwrap_or_default();
        self.game.go_to(follow(self.game.tree(), to_start));
        // From anywhere else, the tried moves would make a position that the user never had.
        let has_arrived = way_to(self.game.tree(), self.game.node()) == to_start;
        if let Some(moves) = parts.next().filter(|_| has_arrived) {
            let back = parts.next().and_then(|count| count.parse().ok());
            self.try_again(moves.split('.'), back.unwrap_or(0));
        }
    }
}

pub(super) fn way_to(tree: &Tree, node: NodeId) -> String {
    let path: Vec<_> = tree.ancestry(node).collect();
    let mut way = (path.len() - 1).to_string();
    for (depth, &id) in path.iter().rev().enumerate() {
        let rank = std::iter::successors(Some(id), |&id| tree.previous_sibling(id)).count() - 1;
        if rank > 0 {
            // Writing to a string cannot fail.
            let _ = write!(way, "-{depth}.{rank}");
        }
    }
    way
}

/// The node that a way names, or the last one on it that the tree has.
pub(super) fn follow(tree: &Tree, way: &str) -> NodeId {
    let mut parts = way.split('-');
    let length = parts.next().and_then(|text| text.parse().ok()).unwrap_or(0);
    let read_turn = |part: &str| -> Option<(usize, usize)> {
        let (depth, rank) = part.split_once('.')?;
        Some((depth.parse().ok()?, rank.parse().ok()?))
    };
    let mut turns = parts.map_while(read_turn).peekable();
    let mut node = NodeId::ROOT;
    for depth in 1..=length {
        let rank = turns.next_if(|&(at, _)| at == depth).map_or(0, |(_, rank)| rank);
        let Some(child) = tree.children(node).nth(rank) else { break };
        node = child;
    }
    node
}

#[cfg(test)]
mod tests {
    use super::super::testing::{play, study};
    use super::*;

    /// h8 i9 (j10 k11) (g9 (f10) (a1 a2)), at a2.
    fn forked() -> Study {
        let mut study = study("h8 i9 j10 k11");
        study.browse(Browse::Step { by: -2 });
        play(&mut study, "g9 f10");
        study.browse(Browse::Step { by: -1 });
        play(&mut study, "a1 a2");
        study
    }

    #[test]
    fn each_way_of_browsing_lands_where_it_says_and_edits_nothing() {
        let mut study = forked();
        let revision = study.revision();
        assert_eq!(study.way(), "5-3.1-4.1");
        for (browse, moves) in [
            (Browse::Fork { later: false }, "h8 i9 g9"),
            (Browse::Sibling { later: false }, "h8 i9 j10"),
            (Browse::Sibling { later: false }, "h8 i9 j10"),
            (Browse::Way { way: "5-3.1-4.1".into() }, "h8 i9 g9 a1 a2"),
            (Browse::MainLine, "h8 i9 j10"),
            (Browse::Step { by: -9 }, ""),
            (Browse::Fork { later: true }, "h8 i9"),
            (Browse::End, "h8 i9 j10 k11"),
            (Browse::Node { id: 999 }, "h8 i9 j10 k11"),
        ] {
            study.browse(browse.clone());
            assert_eq!(study.game().move_list(), moves, "{browse:?}");
        }
        assert_eq!(study.revision(), revision);
    }

    #[test]
    fn a_way_that_is_stale_or_garbled_goes_as_far_as_it_can() {
        let mut study = forked();
        for (way, moves) in [("99", "h8 i9 j10 k11"), ("4-3.7", "h8 i9"), ("x", ""), ("1-.", "h8")]
        {
            study.browse(Browse::Way { way: way.into() });
            assert_eq!(study.game().move_list(), moves, "{way}");
        }
        study.browse(Browse::Way { way: "99~o15~0".into() });
        assert_eq!(study.way(), "4");
    }
}

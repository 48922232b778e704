//! What the study board shows: a window on the tree, the same size however large the tree is.

use std::iter::successors;

use serde::Serialize;

use super::branches::below;
use super::browse::way_to;
use super::review::{Grade, Reviewed};
use super::{EditKind, Study};
use crate::board::{Point, Stone};
use crate::game::{Choice, Markup, NodeId, Notes, Step, Tree};
use crate::lesson::with_sign;
use crate::record::save;
use crate::record::summary::Summary;

/// No list of a view is longer. The largest board's longest game fits; a freak file is clipped.
const LONGEST_LIST: usize = 700;
/// How many alternatives a row shows on each side of its own move.
const ALTERNATIVES: usize = 3;
/// How many moves of a variation stand for it.
const PREVIEW: usize = 5;
/// A variation's size is counted no further.
const LARGEST_COUNT: usize = 1000;
const EXCERPT: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case", tag = "kind")]
pub enum NodeStep {
    Start,
    SetUp,
    /// It holds only remarks.
    Note,
    Play {
        colour: Stone,
        point: Point,
    },
    Pass {
        colour: Stone,
    },
    Choose {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "ChoiceName"))]
        choice: Choice,
    },
    /// The offers of one opening are counted from 0.
    Offer {
        point: Point,
        index: usize,
    },
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct StudyNode {
    pub id: usize,
    pub step: NodeStep,
    /// How many moves lead to it, itself included.
    pub number: u32,
    /// The label that its point had on the board before it was played.
    pub label: Option<String>,
    /// The start of its comment, with ✓ and ✗ for RIGHT and WRONG.
    pub excerpt: String,
    pub grade: Option<Grade>,
    pub reviewed: Option<Reviewed>,
}

/// A variation, by its first moves.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Branch {
    pub nodes: Vec<StudyNode>,
    pub size: usize,
    /// Whether it has more than `size` nodes.
    pub is_larger: bool,
    /// Whether it is the first of its alternatives.
    pub is_main: bool,
}

/// A node of the current line, among its alternatives.
#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TreeRow {
    pub node: StudyNode,
    /// How often the line has left a first child, down to this node.
    pub level: usize,
    pub before: Vec<Branch>,
    pub after: Vec<Branch>,
    /// The alternatives that are not shown.
    pub more: usize,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct StudyView {
    /// The save of the line up to the cursor: small, however large the tree is.
    pub position: String,
    pub node: usize,
    /// The cursor's place among the rows.
    pub cursor: usize,
    /// The nodes at the end of the current line that are only tried, and no part of the game.
    pub tried: Vec<usize>,
    /// The stone that the current line puts down next.
    pub played_next: Option<Point>,
    /// The ways to the cursor and to the end of the current line.
    pub way: String,
    pub end_way: String,
    /// The current line, before and after the cursor.
    pub rows: Vec<TreeRow>,
    /// The known continuations, the main one first.
    pub next: Vec<StudyNode>,
    pub markup: Markup,
    pub comment: String,
    /// The fifth moves that were offered, while one is still to be selected or has just been.
    pub offers: Vec<Point>,
    pub on_main_line: bool,
    /// Whether the way here has a set-up, which can be edited again.
    pub has_set_up: bool,
    pub undo: Option<EditKind>,
    pub redo: Option<EditKind>,
    pub revision: u32,
    /// As [`Study::reshapings`].
    pub reshapings: u32,
    pub summary: Summary,
}

pub(super) fn comment_of(notes: &Notes) -> String {
    notes.values(Notes::COMMENT).collect::<Vec<_>>().join("\n")
}

impl NodeStep {
    fn of(tree: &Tree, id: NodeId) -> Self {
        let is_offer = |&id: &NodeId| matches!(tree.step(id), Step::Offer(_));
        match tree.step(id) {
            Step::Play(colour, point) => Self::Play { colour, point },
            Step::Pass(colour) => Self::Pass { colour },
            Step::Choose(choice) => Self::Choose { choice },
            Step::Offer(point) => {
                Self::Offer { point, index: tree.ancestry(id).skip(1).filter(is_offer).count() }
            }
            Step::Nothing if id == NodeId::ROOT => Self::Start,
            Step::Nothing if tree.notes(id).changes_position() => Self::SetUp,
            Step::Nothing => Self::Note,
        }
    }
}

impl StudyNode {
    pub(super) fn of(tree: &Tree, id: NodeId, number: u32) -> Self {
        let notes = tree.notes(id);
        let comment = notes.get(Notes::COMMENT).unwrap_or("").trim();
        let label = || {
            let prefix = tree.step(id).point()?.letters() + ":";
            let mut labels = tree.notes(tree.parent(id)?).values("LB");
            labels.find_map(|value| value.strip_prefix(&prefix)).map(String::from)
        };
        Self {
            id: id.index(),
            step: NodeStep::of(tree, id),
            number,
            label: label(),
            excerpt: with_sign(&comment.chars().take(EXCERPT).collect::<String>()),
            grade: Grade::of(notes),
            reviewed: Reviewed::of(notes),
        }
    }

    /// The node that comes after this many moves.
    fn after(tree: &Tree, id: NodeId, moves: u32) -> Self {
        Self::of(tree, id, moves + u32::from(tree.step(id).is_move()))
    }
}

impl Branch {
    fn of(tree: &Tree, top: NodeId, mut moves: u32) -> Self {
        let mut nodes = Vec::new();
        for id in successors(Some(top), |&id| tree.first_child(id)).take(PREVIEW) {
            let node = StudyNode::after(tree, id, moves);
            moves = node.number;
            nodes.push(node);
        }
        let counted = below(tree, top).take(LARGEST_COUNT + 1).count();
        Self {
            nodes,
            size: counted.min(LARGEST_COUNT),
            is_larger: counted > LARGEST_COUNT,
            is_main: tree.previous_sibling(top).is_none(),
        }
    }
}

impl TreeRow {
    fn of(tree: &Tree, id: NodeId, moves: u32, level: usize) -> Self {
        let earlier = || successors(tree.previous_sibling(id), |&id| tree.previous_sibling(id));
        let later = || successors(tree.next_sibling(id), |&id| tree.next_sibling(id));
        let branch = |top| Branch::of(tree, top, moves);
        let mut before: Vec<_> = earlier().take(ALTERNATIVES).map(branch).collect();
        before.reverse();
        let after: Vec<_> = later().take(ALTERNATIVES).map(branch).collect();
        let more = earlier().count() + later().count() - before.len() - after.len();
        Self { node: StudyNode::after(tree, id, moves), level, before, after, more }
    }
}

impl Study {
    pub fn view(&self) -> StudyView {
        let shown = self.shown();
        let (game, tree, here) = (&shown.game, shown.game.tree(), shown.here());
        let is_note = |&id: &NodeId| NodeStep::of(tree, id) == NodeStep::Note;
        let following = game.ahead().find(|id| !is_note(id));
        let next = tree.children(here).take(LONGEST_LIST);
        StudyView {
            position: save::save(&game.line_only()),
            node: here.index(),
            cursor: game.depth().min(LONGEST_LIST),
            tried: self.tried().map(NodeId::index).collect(),
            played_next: following.and_then(|id| tree.step(id).point()),
            way: self.way(),
            end_way: way_to(tree, game.ahead().last().unwrap_or(here)),
            rows: shown.rows(),
            next: next.map(|id| StudyNode::after(tree, id, game.move_count())).collect(),
            markup: game.markup(),
            comment: comment_of(tree.notes(here)),
            offers: if shown.is_near_offers() { game.offers() } else { Vec::new() },
            on_main_line: game.is_on_main_line(),
            has_set_up: shown.last_set_up().is_some(),
            undo: shown.history.next_undo().or(self.history.next_undo()),
            redo: shown.history.next_redo().or(self.history.next_redo()),
            revision: self.revision,
            reshapings: self.reshapings,
            summary: self.summary(),
        }
    }

    pub fn summary(&self) -> Summary {
        Summary::with_size(&self.game, self.nodes)
    }

    fn rows(&self) -> Vec<TreeRow> {
        let (game, tree) = (&self.game, self.game.tree());
        let first = game.depth().saturating_sub(LONGEST_LIST);
        let mut rows = Vec::new();
        let mut moves = 0;
        let mut level = 0;
        for (depth, id) in game.path().chain(game.ahead().take(LONGEST_LIST)).enumerate() {
            level += usize::from(tree.previous_sibling(id).is_some());
            if depth >= first {
                rows.push(TreeRow::of(tree, id, moves, level));
            }
            moves += u32::from(tree.step(id).is_move());
        }
        rows
    }

    fn is_near_offers(&self) -> bool {
        let tree = self.game.tree();
        tree.ancestry(self.here()).take(2).any(|id| matches!(tree.step(id), Step::Offer(_)))
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{play, point, study};
    use super::super::{Browse, Edit};
    use super::*;
    use crate::game::Game;
    use crate::rules::{Opening, Rule, Ruleset};

    #[test]
    fn a_row_shows_the_alternatives_nearest_to_it_and_counts_the_rest() {
        let mut study = study("h8 i9");
        for x in 'a'..='j' {
            study.browse(Browse::Way { way: "1".into() });
            play(&mut study, &format!("{x}1 {x}2"));
        }
        study.browse(Browse::Way { way: "2-2.2".into() });
        let rows = study.view().rows;
        assert_eq!(rows.iter().map(|row| row.level).collect::<Vec<_>>(), [0, 0, 1, 1]);
        let sizes = |branches: &[Branch]| branches.iter().map(|it| it.size).collect::<Vec<_>>();
        let row = &rows[2];
        assert_eq!((sizes(&row.before), sizes(&row.after), row.more), (vec![1, 2], vec![2; 3], 5));
        assert_eq!(row.after[0].nodes.iter().map(|node| node.number).collect::<Vec<_>>(), [2, 3]);
        assert_eq!(study.view().summary.nodes, 23);
    }

    #[test]
    fn an_opening_shows_its_choices_and_offers_and_numbers_only_its_stones() {
        let renju = Ruleset::new(15, 15, 5, Rule::Renju).unwrap();
        let mut study = Study::new(Game::with_opening(renju, Some(Opening::Yamaguchi)));
        assert_eq!(study.edit(Edit::Type { text: "h8 h9 j10 2 white g9 i9 i8 i8".into() }), None);
        let view = study.view();
        let steps: Vec<_> =
            view.rows[4..].iter().map(|row| (row.node.number, row.node.step)).collect();
        let expected = [
            (3, NodeStep::Choose { choice: Choice::Declare(2) }),
            (3, NodeStep::Choose { choice: Choice::Take(Stone::White) }),
            (4, NodeStep::Play { colour: Stone::White, point: point("g9") }),
            (4, NodeStep::Offer { point: point("i9"), index: 0 }),
            (4, NodeStep::Offer { point: point("i8"), index: 1 }),
            (5, NodeStep::Play { colour: Stone::Black, point: point("i8") }),
        ];
        assert_eq!((steps, view.offers), (expected.into(), vec![point("i9"), point("i8")]));
        play(&mut study, "a1");
        assert_eq!(study.view().offers, []);
    }
}

//! Edits to the shape of the tree: ordering, deleting, and replacing a move.

use std::iter::successors;

use super::edit::Outcome;
use super::{Notice, Study};
use crate::board::Point;
use crate::game::{Change, Cut, Illegal, NodeId, Notes, Place, Property, Step, Tree};
use crate::rules::{Rule, Ruleset};

/// A node and all below it, in preorder.
pub(super) fn below(tree: &Tree, top: NodeId) -> impl Iterator<Item = NodeId> {
    successors(Some(top), move |&id| {
        let upwards = || tree.ancestry(id).take_while(|&id| id != top);
        tree.first_child(id).or_else(|| upwards().find_map(|id| tree.next_sibling(id)))
    })
}

fn main_line_from(tree: &Tree, top: NodeId) -> impl Iterator<Item = NodeId> {
    successors(Some(top), |&id| tree.first_child(id))
}

impl Study {
    pub(super) fn promote(&mut self) {
        let here = self.here();
        for node in self.game.path().collect::<Vec<_>>() {
            let tree = self.game.tree();
            if let (Some(parent), Some(_)) = (tree.parent(node), tree.previous_sibling(node)) {
                let before = tree.first_child(parent);
                self.change(Change::Hang(node, Some(Place { parent, before })));
            }
        }
        self.game.go_to(here);
    }

    pub(super) fn reorder(&mut self, later: bool) {
        let (tree, here) = (self.game.tree(), self.here());
        let neighbour = if later { tree.next_sibling(here) } else { tree.previous_sibling(here) };
        let (Some(parent), Some(neighbour)) = (tree.parent(here), neighbour) else { return };
        let before = if later { tree.next_sibling(neighbour) } else { Some(neighbour) };
        self.change(Change::Hang(here, Some(Place { parent, before })));
        self.game.go_to(here);
    }

    /// Deletes these branches. The root stays.
    pub(super) fn remove(&mut self, tops: &[NodeId]) -> Option<Notice> {
        let before = self.nodes;
        for &top in tops {
            self.cut_off(top);
        }
        (self.nodes < before).then(|| Notice::Removed { nodes: before - self.nodes })
    }

    pub(super) fn cut_off(&mut self, top: NodeId) {
        let tree = self.game.tree();
        let Some(parent) = tree.parent(top) else { return };
        if self.game.played_to.is_some_and(|end| tree.ancestry(end).any(|id| id == top)) {
            self.change(Change::PlayedTo(Some(parent)));
        }
        self.change(Change::Hang(top, None));
    }

    /// Refused if the move's own main line could not go on. Other variations are cut short.
    pub(super) fn replace(&mut self, point: Point) -> Outcome {
        let (tree, node) = (self.game.tree(), self.here());
        let Step::Play(stone, old) = tree.step(node) else {
            return Err(Notice::illegal(&Illegal::NotAllowed, None, None));
        };
        if point == old {
            return Ok(None);
        }
        let moves = main_line_from(tree, node).filter(|&id| tree.step(id).is_move());
        let later = (self.game.move_count()..)
            .zip(moves)
            .find(|&(_, id)| tree.step(id) == Step::Play(stone, point));
        self.forget_review(node);
        self.change(Change::Step(node, Step::Play(stone, point)));
        if let Some((_, later)) = later {
            self.change(Change::Step(later, Step::Play(stone, old)));
        }
        let cuts = self.game.cuts_from(node);
        if let Some(cut) = cuts.iter().find(|cut| cut.node == node) {
            return Err(Notice::illegal(&cut.reason, Some(point), None));
        }
        self.refuse_to_break(node, &cuts)?;
        let cut = self.make_cuts(&cuts);
        if let Some((_, later)) = later {
            self.join_twin(later);
        }
        let kept = self.join_twin(node);
        self.game.go_to(kept);
        Ok(cut.or(later.map(|(number, _)| Notice::Exchanged { number })))
    }

    /// Refused if any move of the tree could not be played under the new rule.
    pub(super) fn change_rule(&mut self, rule: Rule) -> Outcome {
        let (old, size, here) = (self.game.ruleset(), self.game.size(), self.here());
        let ruleset = Ruleset::new(size.width(), size.height(), old.k(), rule)
            .map_err(|_| Notice::illegal(&Illegal::NotAllowed, None, None))?;
        if ruleset != old {
            self.forget_review(NodeId::ROOT);
            self.change(Change::Rules(ruleset));
            if let Some(cut) = self.game.cuts_from(NodeId::ROOT).first() {
                return Err(self.breaks(cut));
            }
            self.game.go_to(here);
        }
        Ok(None)
    }

    pub(super) fn make_cuts(&mut self, cuts: &[Cut]) -> Option<Notice> {
        for cut in cuts {
            self.cut_off(cut.node);
        }
        (!cuts.is_empty()).then_some(Notice::Cut { variations: cuts.len() })
    }

    fn refuse_to_break(&self, top: NodeId, cuts: &[Cut]) -> Result<(), Notice> {
        let cut_at = |id| cuts.iter().find(|cut| cut.node == id);
        match main_line_from(self.game.tree(), top).find_map(cut_at) {
            Some(cut) => Err(self.breaks(cut)),
            None => Ok(()),
        }
    }

    fn breaks(&self, cut: &Cut) -> Notice {
        let point = self.game.tree().step(cut.node).point();
        Notice::Breaks { number: cut.number, point, code: cut.reason.code() }
    }

    /// If a sibling has the same step, makes the two one. Returns the one that is left.
    fn join_twin(&mut self, node: NodeId) -> NodeId {
        let tree = self.game.tree();
        let Some(parent) = tree.parent(node) else { return node };
        let mut twins = tree.children(parent).filter(|&id| id == node || are_twins(tree, id, node));
        let (Some(kept), Some(spare)) = (twins.next(), twins.next()) else { return node };
        drop(twins);
        let mut pairs = vec![(kept, spare)];
        while let Some((into, from)) = pairs.pop() {
            let notes = self.game.tree().notes(from).clone();
            self.change_notes(into, |ours| add_remarks(ours, &notes));
            if self.game.played_to == Some(from) {
                self.change(Change::PlayedTo(Some(into)));
            }
            for child in self.game.tree().children(from).collect::<Vec<_>>() {
                let tree = self.game.tree();
                let twin = tree.children(into).find(|&id| are_twins(tree, id, child));
                let place = Place { parent: into, before: None };
                match twin {
                    Some(twin) => pairs.push((twin, child)),
                    None => self.change(Change::Hang(child, Some(place))),
                }
            }
        }
        self.change(Change::Hang(spare, None));
        kept
    }
}

fn are_twins(tree: &Tree, one: NodeId, other: NodeId) -> bool {
    let is_plain = |id| !tree.notes(id).changes_position();
    tree.step(one) == tree.step(other) && is_plain(one) && is_plain(other)
}

/// A move has only one of these.
const GRADES: [&str; 4] = ["BM", "DO", "IT", "TE"];

/// Adds the remarks that `ours` lacks, and that say nothing against it. Two comments become one.
pub(super) fn add_remarks(ours: &mut Notes, theirs: &Notes) {
    let own = ours.clone();
    for property in &theirs.properties {
        match ours.get(Notes::COMMENT).filter(|_| property.key == Notes::COMMENT) {
            Some(comment) if has_lines(comment, &property.value) => {}
            Some(comment) => ours.set(Notes::COMMENT, &format!("{comment}\n{}", property.value)),
            None if own.properties.iter().any(|it| displaces(it, property)) => {}
            None => ours.properties.push(property.clone()),
        }
    }
}

fn has_lines(text: &str, lines: &str) -> bool {
    format!("\n{text}\n").contains(&format!("\n{lines}\n"))
}

fn displaces(ours: &Property, theirs: &Property) -> bool {
    match [&*ours.key, &*theirs.key] {
        ["LB", "LB"] => ours.value.split(':').next() == theirs.value.split(':').next(),
        // A node has one crop, but any number of other marks.
        ["VW", "VW"] => true,
        [one, other] if one == other => {
            !Notes::POINT_KEYS.contains(&one) || ours.value == theirs.value
        }
        keys => keys.iter().all(|key| GRADES.contains(key)),
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{outline, play, point, study};
    use super::super::{Browse, Edit};
    use super::*;

    fn go(study: &mut Study, way: &str) {
        study.browse(Browse::Way { way: way.into() });
    }

    fn replace(study: &mut Study, way: &str, name: &str) -> Option<Notice> {
        go(study, way);
        study.edit(Edit::Replace { point: point(name) })
    }

    #[test]
    fn promoting_makes_a_nested_variation_the_main_line() {
        let mut study = study("h8 i9");
        go(&mut study, "1");
        play(&mut study, "a1 a2");
        study.browse(Browse::Step { by: -1 });
        play(&mut study, "b2");
        assert!(!study.game().is_on_main_line());
        study.edit(Edit::Promote);
        assert_eq!(outline(&study), "h8 (a1 (b2) (a2)) (i9)");
        study.edit(Edit::Reorder { later: true });
        assert_eq!(outline(&study), "h8 (a1 (a2) (b2)) (i9)");
        assert_eq!(study.game().move_list(), "h8 a1 b2");
    }

    #[test]
    fn removing_takes_the_move_itself_and_truncating_leaves_it() {
        let mut study = study("h8 i9 j10 k11");
        go(&mut study, "3");
        assert_eq!(study.edit(Edit::Truncate), Some(Notice::Removed { nodes: 1 }));
        go(&mut study, "2");
        assert_eq!(study.edit(Edit::Remove), Some(Notice::Removed { nodes: 2 }));
        assert_eq!(outline(&study), "h8");
        go(&mut study, "0");
        assert_eq!(study.edit(Edit::Remove), None);
    }

    #[test]
    fn a_replaced_move_keeps_its_comment_and_all_that_follows() {
        let mut study = study("h8 i9 j10 k11");
        go(&mut study, "2");
        study.edit(Edit::Comment { text: "mine".into() });
        assert_eq!(replace(&mut study, "2", "g9"), None);
        assert_eq!(
            (outline(&study), study.view().comment),
            ("h8 g9 j10 k11".into(), "mine".into())
        );
    }

    #[test]
    fn a_replacement_that_would_end_the_game_early_is_refused() {
        let mut study = study("h8 a1 i8 a2 j8 a3 k8 a4 c3 b9 d4");
        let breaks = |number, name, code| Notice::Breaks { number, point: Some(point(name)), code };
        assert_eq!(replace(&mut study, "9", "l8"), Some(breaks(10, "b9", "game-over")));
        assert_eq!(replace(&mut study, "1", "a2"), Some(breaks(4, "a2", "occupied")));
        assert_eq!((study.revision(), study.game().move_list()), (0, "h8".into()));
    }

    #[test]
    fn two_moves_of_one_side_change_places() {
        let mut study = study("h8 i9 j10 k11 g7");
        assert_eq!(replace(&mut study, "3", "g7"), Some(Notice::Exchanged { number: 5 }));
        assert_eq!(outline(&study), "h8 i9 g7 k11 j10");
    }

    #[test]
    fn a_replacement_cuts_a_variation_that_needed_the_point() {
        let mut study = study("h8 i9 j10");
        go(&mut study, "2");
        play(&mut study, "a1 g9 a2");
        assert_eq!(replace(&mut study, "2", "g9"), Some(Notice::Cut { variations: 1 }));
        assert_eq!(outline(&study), "h8 g9 (j10) (a1)");
    }

    #[test]
    fn a_replacement_joins_the_variation_that_has_its_point() {
        let mut study = study("h8 i9 j10 k11");
        go(&mut study, "1");
        play(&mut study, "g9 j10 a1");
        replace(&mut study, "2", "g9");
        assert_eq!(outline(&study), "h8 g9 j10 (k11) (a1)");
    }

    #[test]
    fn joined_remarks_hold_one_label_a_point_one_grade_and_both_comments() {
        let notes = |pairs: &[(&str, &str)]| {
            let mut notes = Notes::default();
            pairs.iter().for_each(|(key, value)| notes.add(key, value));
            notes
        };
        let own = [("C", "Not good"), ("LB", "aa:A"), ("BM", "1"), ("VW", "aa:ee"), ("TR", "aa")];
        let theirs = [("C", "good"), ("LB", "aa:B"), ("TE", "1"), ("VW", "bb:ff"), ("TR", "aa")];
        let new = [("LB", "bb:C"), ("TR", "bb"), ("MN", "1")];
        let mut ours = notes(&own);
        add_remarks(&mut ours, &notes(&[&theirs[..], &new].concat()));
        let expected = notes(&[&own[1..], &[("C", "Not good\ngood")], &new].concat());
        assert_eq!(ours, expected);
    }

    #[test]
    fn a_rule_is_changed_only_if_every_move_stands() {
        // d1 makes six in a row, which only Standard plays past.
        let mut study = study("h8 i9");
        assert_eq!(study.edit(Edit::Rule { rule: Rule::Standard }), None);
        play(&mut study, "a1 o1 b1 o3 c1 o5 e1 o7 f1 o9 d1 o11");
        let refusal = Notice::Breaks { number: 14, point: Some(point("o11")), code: "game-over" };
        assert_eq!(study.edit(Edit::Rule { rule: Rule::Freestyle }), Some(refusal));
        assert_eq!((study.game().ruleset().rule(), study.way()), (Rule::Standard, "14".into()));
    }
}

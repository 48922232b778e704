//! Undo and redo. An edit is the list of changes that would reverse it.

use super::{EditKind, Notice, Study};
use crate::game::{Change, Game, NodeId, Notes};

/// The oldest edits are forgotten beyond this.
const DEEPEST_UNDO: usize = 1000;

struct Entry {
    kind: EditKind,
    /// To be made last first.
    changes: Vec<Change>,
    /// Where the cursor stands once they are made, and where it stood.
    goes_to: NodeId,
    comes_from: NodeId,
}

#[derive(Default)]
pub(super) struct History {
    done: Vec<Entry>,
    undone: Vec<Entry>,
    /// The reverse of each change that the edit in progress has made.
    open: Vec<Change>,
}

impl History {
    pub fn next_undo(&self) -> Option<EditKind> {
        self.done.last().map(|entry| entry.kind)
    }

    pub fn next_redo(&self) -> Option<EditKind> {
        self.undone.last().map(|entry| entry.kind)
    }

    fn record(&mut self, entry: Entry) {
        // A comment arrives a letter at a time, and is undone as a whole.
        let is_same_comment = |last: &Entry| {
            [last.kind, entry.kind] == [EditKind::Comment; 2] && last.goes_to == entry.goes_to
        };
        if !(self.undone.is_empty() && self.done.last().is_some_and(is_same_comment)) {
            self.done.push(entry);
        }
        self.undone.clear();
        if self.done.len() > DEEPEST_UNDO {
            self.done.remove(0);
        }
    }
}

impl Study {
    /// Runs an edit as one step of undo. If it fails, the game and the cursor are as they were.
    pub(super) fn record(
        &mut self,
        kind: EditKind,
        edit: impl FnOnce(&mut Self) -> Result<Option<Notice>, Notice>,
    ) -> Option<Notice> {
        let start = self.here();
        let outcome = edit(self);
        let changes = std::mem::take(&mut self.history.open);
        match outcome {
            Err(_) => {
                self.make_all(changes);
                self.game.go_to(start);
            }
            Ok(_) if changes.is_empty() => {}
            Ok(_) => {
                self.revision += 1;
                let comes_from = self.here();
                self.history.record(Entry { kind, changes, goes_to: start, comes_from });
            }
        }
        outcome.unwrap_or_else(Some)
    }

    /// Makes one change of the edit in progress.
    pub(super) fn change(&mut self, change: Change) {
        let reverse = self.make(change);
        self.history.open.push(reverse);
    }

    /// Changes a node's notes, unless they come out the same.
    pub(super) fn change_notes(&mut self, node: NodeId, edit: impl FnOnce(&mut Notes)) {
        let mut notes = self.game.tree().notes(node).clone();
        edit(&mut notes);
        if notes != *self.game.tree().notes(node) {
            self.change(Change::Notes(node, notes));
        }
    }

    /// Lets the game change the remarks on the way to the cursor, and records what it changed.
    pub(super) fn change_remarks(&mut self, edit: impl FnOnce(&mut Game)) {
        let copy = |id| (id, self.game.tree().notes(id).clone());
        let before: Vec<_> = self.game.path().map(copy).collect();
        edit(&mut self.game);
        for (node, notes) in before {
            if notes != *self.game.tree().notes(node) {
                self.history.open.push(Change::Notes(node, notes));
            }
        }
    }

    /// Takes a step of the game's own, and records the node if it is new to the tree.
    pub(super) fn advance<Error>(
        &mut self,
        step: impl FnOnce(&mut Game) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let known = self.game.tree().allocated();
        step(&mut self.game)?;
        if self.game.tree().allocated() > known {
            self.nodes += 1;
            self.history.open.push(Change::Hang(self.here(), None));
        }
        Ok(())
    }

    pub(super) fn undo(&mut self) {
        if let Some(entry) = self.history.done.pop() {
            let reverse = self.reverse(entry);
            self.history.undone.push(reverse);
        }
    }

    pub(super) fn redo(&mut self) {
        if let Some(entry) = self.history.undone.pop() {
            let reverse = self.reverse(entry);
            self.history.done.push(reverse);
        }
    }

    fn reverse(&mut self, Entry { kind, changes, goes_to, comes_from }: Entry) -> Entry {
        let changes = self.make_all(changes);
        self.game.go_to(goes_to);
        self.revision += 1;
        Entry { kind, changes, goes_to: comes_from, comes_from: goes_to }
    }

    fn make_all(&mut self, changes: Vec<Change>) -> Vec<Change> {
        changes.into_iter().rev().map(|change| self.make(change)).collect()
    }

    /// Makes a change, and keeps the counts of nodes and of reshapings.
    fn make(&mut self, change: Change) -> Change {
        let tree = self.game.tree();
        self.reshapings += u32::from(match &change {
            Change::Hang(node, place) => tree.parent(*node) != place.map(|place| place.parent),
            Change::Notes(node, notes) => {
                notes.without_properties() != tree.notes(*node).without_properties()
            }
            Change::Step(..) | Change::Turn(_) | Change::Rules(_) => true,
            Change::PlayedTo(_) => false,
        });
        if let Change::Hang(node, place) = change {
            let is_in_tree = |id| tree.ancestry(id).last() == Some(NodeId::ROOT);
            let size = || super::branches::below(tree, node).count();
            match (is_in_tree(node), place.is_some_and(|place| is_in_tree(place.parent))) {
                (true, false) => self.nodes -= size(),
                (false, true) => self.nodes += size(),
                _ => {}
            }
        }
        self.game.change(change)
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::super::testing::{outline, play, random_edit, study};
    use super::super::{Browse, Edit};
    use super::*;
    use crate::record::save;

    #[test]
    fn a_deleted_move_that_was_played_again_is_never_doubled() {
        let mut study = study("h8 i9 j10");
        study.browse(Browse::Step { by: -1 });
        study.edit(Edit::Remove);
        play(&mut study, "i9");
        study.edit(Edit::Undo);
        assert_eq!(outline(&study), "h8");
        study.edit(Edit::Undo);
        assert_eq!((outline(&study), study.game.move_list()), ("h8 i9 j10".into(), "h8 i9".into()));
        study.edit(Edit::Redo);
        study.edit(Edit::Redo);
        assert_eq!(outline(&study), "h8 i9");
    }

    #[test]
    fn a_comment_typed_letter_by_letter_is_one_step() {
        let mut study = study("h8");
        for text in ["a", "ab", "abc"] {
            study.edit(Edit::Comment { text: text.into() });
        }
        study.edit(Edit::Undo);
        assert_eq!(study.view().comment, "");
        study.edit(Edit::Redo);
        assert_eq!(study.view().comment, "abc");
    }

    /// Every node with its remarks, wherever the cursor is.
    fn contents(game: &Game) -> String {
        let tree = game.tree();
        let node = |id| (tree.step(id), tree.children(id).count(), tree.notes(id));
        format!("{:?} {:?}", game.ruleset(), tree.preorder().map(node).collect::<Vec<_>>())
    }

    #[test]
    fn random_edits_leave_a_legal_tree_and_are_undone_and_redone_exactly() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..150 {
            let mut study = study("h8 i9 g8 g9");
            let mut states = vec![contents(&study.game)];
            for _ in 0..40 {
                let (revision, depth) = (study.revision, study.history.done.len());
                random_edit(&mut study, &mut rng);
                let (game, tree) = (&study.game, study.game.tree());
                assert_eq!(study.nodes, tree.preorder().count());
                assert_eq!(game.clone().cuts_from(NodeId::ROOT), []);
                for id in tree.preorder() {
                    let steps: Vec<_> = tree.children(id).map(|child| tree.step(child)).collect();
                    assert!((1..steps.len()).all(|at| !steps[..at].contains(&steps[at])));
                }
                if study.revision == revision {
                    assert_eq!(Some(&contents(game)), states.last());
                    continue;
                }
                if study.history.done.len() == depth {
                    states.pop();
                }
                states.push(contents(game));
            }
            for state in states.iter().rev().skip(1) {
                study.edit(Edit::Undo);
                assert_eq!(contents(&study.game), *state);
            }
            for state in &states[1..] {
                study.edit(Edit::Redo);
                assert_eq!(contents(&study.game), *state);
                assert_eq!(study.nodes, study.game.tree().preorder().count());
            }
        }
    }

    #[test]
    fn edits_replayed_at_their_ways_on_a_loaded_copy_give_the_same_game() {
        let mut rng = Rng::with_seed(2);
        for _ in 0..50 {
            let mut first = study("h8 i9 g8 g9");
            for _ in 0..15 {
                random_edit(&mut first, &mut rng);
            }
            let mut copy = Study::new(save::load(&save::save(&first.game)).unwrap());
            for _ in 0..25 {
                let (way, edit) = random_edit(&mut first, &mut rng);
                copy.browse(Browse::Way { way });
                copy.edit(edit);
            }
            assert_eq!(contents(&copy.game), contents(&first.game));
        }
    }
}

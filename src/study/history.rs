//! Undo and redo. An edit is the list of changes that would reverse it. What it did can
//! also be had as a patch, for storing.

use super::trial::TriedLine;
use super::{EditKind, Notice, Study};
use crate::game::{Change, Game, NodeId, Notes, Place};
use crate::record::save::LoadError;
use crate::record::save::patch::{self, Patch};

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
    /// What has been done since the last patch was taken.
    patch: Option<Patch>,
}

impl History {
    pub fn next_undo(&self) -> Option<EditKind> {
        self.done.last().map(|entry| entry.kind)
    }

    pub fn next_redo(&self) -> Option<EditKind> {
        self.undone.last().map(|entry| entry.kind)
    }

    /// Makes one entry of those from this place on.
    fn join_from(&mut self, first: usize) {
        let later = self.done.split_off(self.done.len().min(first + 1));
        let Some(joined) = self.done.last_mut() else { return };
        for entry in later {
            joined.changes.extend(entry.changes);
            joined.comes_from = entry.comes_from;
        }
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
    /// What the edits since the last call have done. The first call only starts the recording.
    pub fn take_patch(&mut self) -> Option<String> {
        self.history.patch.replace(Patch::default()).map(|patch| patch.finish(&self.game))
    }

    /// Takes in what was done to another copy. The cursor and the tried moves stay if they can, and
    /// nothing that came before can be undone any more.
    pub fn apply_patch(&mut self, text: &str) -> Result<(), LoadError> {
        let tried = self.tried_line();
        self.drop_trial();
        let here = self.here();
        patch::apply(&mut self.game, text)?;
        self.game.go_to(here);
        let patch = self.history.patch.take().map(|_| Patch::default());
        self.history = History { patch, ..History::default() };
        self.nodes = self.game.tree().preorder().count();
        self.revision += 1;
        self.reshapings += 1;
        if let Some(TriedLine { start, moves, back }) = tried
            && self.game.tree().ancestry(start).last() == Some(NodeId::ROOT)
        {
            self.game.go_to(start);
            self.try_again(moves.iter().map(String::as_str), back);
        }
        Ok(())
    }

    /// Runs an edit as one step of undo. If it fails, the game and the cursor are as they were.
    pub(super) fn record(
        &mut self,
        kind: EditKind,
        edit: impl FnOnce(&mut Self) -> Result<Option<Notice>, Notice>,
    ) -> Option<Notice> {
        let (start, shared) = (self.here(), self.shared_line());
        let mut outcome = edit(self);
        if !self.is_trying {
            self.clear_the_end();
        }
        if self.shared_line() != shared {
            outcome = Err(Notice::InProgress);
        }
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

    /// Makes edits again that were tried. If they go past the game's end, they are moved to its
    /// variation only afterwards, and are undone as one.
    pub(super) fn record_tried(&mut self, edits: impl FnOnce(&mut Self)) {
        let first = self.history.done.len();
        self.is_trying = true;
        edits(self);
        self.is_trying = false;
        let revision = self.revision;
        self.record(EditKind::Moves, |_| Ok(None));
        if self.revision != revision {
            self.history.join_from(first);
        }
    }

    fn clear_the_end(&mut self) {
        let here = self.here();
        for (node, parent) in self.game.hangings_to_clear_the_end() {
            self.change(Change::Hang(node, Some(Place { parent, before: None })));
        }
        if self.here() != here {
            self.game.go_to(here);
        }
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
            let now = self.game.tree().notes(node);
            if notes != *now {
                if let Some(patch) = &mut self.history.patch {
                    patch.before(&self.game, &Change::Notes(node, now.clone()));
                }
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
            if let Some(patch) = &mut self.history.patch {
                patch.after_step(&self.game);
            }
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
        if let Some(patch) = &mut self.history.patch {
            patch.before(&self.game, &change);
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

    /// As `contents`, with what a match has left in the tree.
    fn all_contents(game: &Game) -> String {
        let tree = game.tree();
        let extras = |id| (tree.time(id), game.played_to == Some(id));
        format!("{} {:?}", contents(game), tree.preorder().map(extras).collect::<Vec<_>>())
    }

    #[test]
    fn patches_turn_a_loaded_copy_into_the_same_game() {
        let mut rng = Rng::with_seed(2);
        for _ in 0..80 {
            let mut first = study("h8 i9 g8 g9");
            first.game.set_time(1500);
            first.game.played_to = Some(first.here());
            for _ in 0..15 {
                random_edit(&mut first, &mut rng);
            }
            let mut copy = Study::new(save::load(&save::save(&first.game)).unwrap());
            first.take_patch();
            for _ in 0..40 {
                match rng.u8(..10) {
                    0 | 1 => _ = first.edit(Edit::Undo),
                    2 => _ = first.edit(Edit::Redo),
                    3 => _ = first.merge(&study("h8 h9 i9 g7").game, 4),
                    _ => random_edit(&mut first, &mut rng),
                }
                copy.apply_patch(&first.take_patch().unwrap()).unwrap();
                assert_eq!(all_contents(&copy.game), all_contents(&first.game));
                assert_eq!(copy.nodes, first.nodes);
                if rng.u8(..8) == 0 {
                    copy = Study::new(save::load(&save::save(&copy.game)).unwrap());
                }
            }
        }
    }

    #[test]
    fn tried_moves_outlast_a_patch_unless_it_removes_their_start() {
        let (mut first, mut copy) = (study("h8 i9"), study("h8 i9"));
        let tried = Edit::Type { text: "a1 b2".into() };
        copy.edit(Edit::Try { edit: Box::new(tried), look_up: true });
        copy.browse(Browse::Step { by: -1 });
        first.take_patch();
        play(&mut first, "j10");
        copy.apply_patch(&first.take_patch().unwrap()).unwrap();
        assert_eq!((outline(&copy), copy.way()), ("h8 i9 j10".into(), "2~a1.b2~1".into()));

        first.browse(Browse::Step { by: -1 });
        first.edit(Edit::Remove);
        copy.apply_patch(&first.take_patch().unwrap()).unwrap();
        assert_eq!((outline(&copy), copy.view().tried), ("h8".into(), vec![]));
    }

    #[test]
    fn a_patch_is_as_long_as_its_edit_however_the_tree_was_made() {
        let mut library = study("h8");
        let mut other = study("h8");
        for point in other.game.size().points() {
            other.edit(Edit::Line { moves: vec![Some(point), None] });
        }
        library.take_patch();
        library.merge(&other.game, 9);
        assert!(library.take_patch().unwrap().len() > 300);
        library.edit(Edit::Comment { text: "ab".into() });
        assert!(library.take_patch().unwrap().len() < 40);
    }

    #[test]
    fn a_stored_patch_still_applies_and_a_damaged_or_misplaced_one_is_refused() {
        let mut first = study("h8 i9");
        first.take_patch();
        play(&mut first, "j10");
        first.edit(Edit::Comment { text: "Good".into() });
        first.edit(Edit::Mirror);
        let stored = "p1.AACAAABJFAECBAAABBjCEnCvDvDkDFCJDAUWGcOQB";
        assert_eq!(first.take_patch().unwrap(), stored);

        let mut copy = study("h8 i9");
        copy.apply_patch(stored).unwrap();
        assert_eq!(contents(&copy.game), contents(&first.game));
        assert_eq!(study("h8").apply_patch(stored), Err(LoadError::Damaged));
        assert_eq!(copy.apply_patch(&stored[..stored.len() - 1]), Err(LoadError::Damaged));
        assert_eq!(copy.apply_patch("p2.AAAAAAAA"), Err(LoadError::Newer(2)));
    }
}

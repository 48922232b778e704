//! Merging games into the studied library, with their variations, comments and marks.

use super::branches::add_remarks;
use super::edit::Outcome;
use super::{EditKind, Notice, Study};
use crate::board::{Point, Symmetry};
use crate::game::{Game, NodeId, Step, Tree};
use crate::record::save;

impl Study {
    /// Adds a game's first `moves` moves as one step of undo, unless it is on another board or
    /// either starts from set-up stones. Returns whether it did. The cursor stays where it is.
    pub fn merge(&mut self, game: &Game, moves: u32) -> bool {
        let notice = self.record(EditKind::Merge, |study| study.graft(game, moves));
        notice != Some(Notice::CannotMerge)
    }

    pub(super) fn merge_save(&mut self, text: &str) -> Outcome {
        self.graft(&save::load(text).map_err(|_| Notice::CannotMerge)?, u32::MAX)
    }

    /// Each line is turned to follow the library's own as far as it can. It ends at set-up stones,
    /// and at a move that the library's rule does not allow.
    fn graft(&mut self, game: &Game, moves: u32) -> Outcome {
        let (size, theirs) = (self.game.size(), game.tree());
        let sets_up = |tree: &Tree| !tree.notes(NodeId::ROOT).setup.is_empty();
        if game.size() != size || sets_up(theirs) || sets_up(self.game.tree()) {
            return Err(Notice::CannotMerge);
        }
        let (start, known) = (self.here(), self.nodes);
        let fitting = Symmetry::ALL.into_iter().filter(|symmetry| symmetry.size(size) == size);
        // Our node, theirs, and the symmetries that turn their line so far into ours.
        let mut waiting = vec![(NodeId::ROOT, NodeId::ROOT, fitting.collect::<Vec<_>>())];
        while let Some((ours, their_node, symmetries)) = waiting.pop() {
            for child in theirs.children(their_node) {
                self.game.go_to(ours);
                let (step, symmetries) = self.turned(theirs.step(child), &symmetries);
                let mut notes = theirs.notes(child).clone();
                if notes.changes_position() || !self.take_step(step, moves) {
                    continue;
                }
                notes.move_points(size, |point| Some(symmetries[0].point(size, point)));
                self.change_notes(self.here(), |ours| add_remarks(ours, &notes));
                waiting.push((self.here(), child, symmetries));
            }
        }
        self.game.go_to(start);
        Ok(Some(Notice::Merged { moves: self.nodes - known }))
    }

    /// A step as it is to follow the cursor, and those of the symmetries that turn it so.
    fn turned(&self, step: Step, symmetries: &[Symmetry]) -> (Step, Vec<Symmetry>) {
        let Step::Play(stone, point) = step else { return (step, symmetries.to_vec()) };
        let (tree, size) = (self.game.tree(), self.game.size());
        let image = |symmetry: &Symmetry| symmetry.point(size, point);
        let is_known = |point: &Point| {
            tree.children(self.here()).any(|id| tree.step(id) == Step::Play(stone, *point))
        };
        let chosen = symmetries.iter().map(image).find(is_known).unwrap_or(image(&symmetries[0]));
        let left = symmetries.iter().filter(|symmetry| image(symmetry) == chosen);
        (Step::Play(stone, chosen), left.copied().collect())
    }

    /// A library holds positions, so an opening's choices and offers leave no node in it.
    fn take_step(&mut self, step: Step, moves: u32) -> bool {
        if !step.is_move() {
            return true;
        }
        self.game.move_count() < moves && self.advance(|game| game.push(step)).is_ok()
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{outline, play, point, study};
    use super::super::{Browse, Edit};
    use super::*;
    use crate::game::Notes;
    use crate::rules::{Rule, Ruleset};

    #[test]
    fn games_join_the_lines_that_they_share_in_any_orientation() {
        let mut library = study("h8 h9 i9 j10");
        for list in ["h8 h7 g7 f8 a1", "h8 i8 i9 j10 k7", "h8 i9"] {
            assert!(library.merge(&study(list).game, 4));
        }
        assert_eq!(outline(&library), "h8 (h9 i9 (j10) (j8)) (i9)");
        assert_eq!(library.game.move_list(), "h8 h9 i9 j10");
    }

    #[test]
    fn another_board_and_set_up_stones_are_refused() {
        let mut library = study("h8");
        let other_board = Game::new(Ruleset::new(20, 20, 5, Rule::Freestyle).unwrap());
        assert!(!library.merge(&other_board, 4));
        assert!(!library.merge(&Game::from_position(study("a1 a2").game.position()), 4));
        assert_eq!(library.edit(Edit::Merge { save: "?".into() }), Some(Notice::CannotMerge));
        assert_eq!(library.revision(), 0);
    }

    #[test]
    fn variations_and_remarks_come_along_as_one_edit_and_never_twice() {
        let mut library = study("h8 h9 i9");
        library.edit(Edit::Comment { text: "Ours".into() });
        let mut theirs = study("h8 h9 g9 f9");
        theirs.browse(Browse::Step { by: -1 });
        theirs.edit(Edit::Comment { text: "Theirs".into() });
        let label = |name| format!("{}:A", point(name).letters());
        theirs.game.set_property(theirs.here(), "LB", &label("f9"));
        play(&mut theirs, "f10");

        let merge = Edit::Merge { save: save::save(&theirs.game) };
        assert_eq!(library.edit(merge.clone()), Some(Notice::Merged { moves: 2 }));
        assert_eq!(outline(&library), "h8 h9 i9 (j9) (j10)");
        let notes = library.game.tree().notes(library.here());
        assert_eq!(notes.get(Notes::COMMENT), Some("Ours\nTheirs"));
        assert_eq!(notes.get("LB"), Some(label("j9").as_str()));
        assert_eq!(library.edit(merge), Some(Notice::Merged { moves: 0 }));
        library.edit(Edit::Undo);
        assert_eq!((outline(&library), library.view().comment), ("h8 h9 i9".into(), "Ours".into()));
    }
}

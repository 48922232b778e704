//! Merging games into the studied library, with their variations, comments and labels.

use super::branches::add_remarks;
use super::{EditKind, Notice, Study};
use crate::explorer::alignment;
use crate::game::{Game, NodeId, Step, Tree};

impl Study {
    /// Adds each game's first `moves` moves, turned to follow the library's lines, as one step of
    /// undo. The cursor stays where it is.
    pub fn merge(&mut self, games: impl IntoIterator<Item = Game>, moves: u32) -> Option<Notice> {
        self.record(EditKind::Merge, |study| {
            let (start, known) = (study.here(), study.nodes);
            let (mut merged, mut skipped) = (0, 0);
            for mut game in games {
                let Some(symmetry) = alignment(&study.game, &game) else {
                    skipped += 1;
                    continue;
                };
                game.transform(symmetry);
                study.graft(game.tree(), moves);
                merged += 1;
            }
            study.game.go_to(start);
            Ok(Some(Notice::Merged { games: merged, skipped, moves: study.nodes - known }))
        })
    }

    /// A branch ends at set-up stones, and at a move that the library's own rule does not allow.
    fn graft(&mut self, theirs: &Tree, moves: u32) {
        let mut waiting = vec![(NodeId::ROOT, NodeId::ROOT)];
        while let Some((ours, their_node)) = waiting.pop() {
            for child in theirs.children(their_node) {
                let (step, notes) = (theirs.step(child), theirs.notes(child));
                self.game.go_to(ours);
                if notes.changes_position() || !self.take_step(step, moves) {
                    continue;
                }
                self.change_notes(self.here(), |ours| add_remarks(ours, notes));
                waiting.push((self.here(), child));
            }
        }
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

    fn game(list: &str) -> Game {
        study(list).game
    }

    #[test]
    fn games_join_the_lines_that_they_share_in_any_orientation() {
        let mut library = study("h8 h9 i9 j10");
        let other_board = Game::new(Ruleset::new(20, 20, 5, Rule::Freestyle).unwrap());
        let games = [game("h8 h7 g7 f8 a1"), game("h8 h9 i9 j8 k7"), game("h8 i9"), other_board];
        let notice = library.merge(games, 4);
        assert_eq!(notice, Some(Notice::Merged { games: 3, skipped: 1, moves: 2 }));
        assert_eq!(outline(&library), "h8 (h9 i9 (j10) (j8)) (i9)");
        assert_eq!(library.game.move_list(), "h8 h9 i9 j10");
        library.edit(Edit::Undo);
        assert_eq!(outline(&library), "h8 h9 i9 j10");
    }

    #[test]
    fn variations_comments_and_labels_come_along_and_merging_again_changes_nothing() {
        let mut library = study("h8 h9 i9");
        library.edit(Edit::Comment { text: "Ours".into() });
        let mut theirs = study("h8 h9 g9 f9");
        theirs.browse(Browse::Step { by: -1 });
        theirs.edit(Edit::Comment { text: "Theirs".into() });
        let label = |name| format!("{}:A", point(name).letters());
        theirs.game.set_property(theirs.here(), "LB", &label("f9"));
        play(&mut theirs, "f10");

        library.merge([theirs.game.clone()], u32::MAX);
        assert_eq!(outline(&library), "h8 h9 i9 (j9) (j10)");
        let notes = library.game.tree().notes(library.here());
        assert_eq!(notes.get(Notes::COMMENT), Some("Ours\nTheirs"));
        assert_eq!(notes.get("LB"), Some(label("j9").as_str()));
        let revision = library.revision();
        library.merge([theirs.game], u32::MAX);
        assert_eq!(library.revision(), revision);
    }
}

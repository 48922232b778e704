//! Moves that are only tried. They are played on a copy of the game, so looking a position up
//! changes nothing. The copy is cheap, since it shares its nodes with the game.

use super::{Browse, Edit, EditKind, Notice, Study};
use crate::game::NodeId;

/// A longer line is somebody's game, and no longer an idle try.
const MOST_IDLE_MOVES: usize = 5;

pub(super) struct Trial {
    /// The game with one more line in it.
    pub copy: Study,
    /// What has been done to the copy, and where. Keeping it does the same to the game.
    edits: Vec<(NodeId, Edit)>,
}

/// What it takes to try the same moves again.
pub(super) struct TriedLine {
    /// The game's node that they follow.
    pub start: NodeId,
    pub moves: Vec<String>,
    /// How far the cursor is from their end.
    pub back: usize,
}

/// When a move that is new to the tree makes the tried ones part of the game.
#[derive(Clone, Copy)]
enum Keep {
    Never,
    OnceLongOrBranched,
    AtOnce,
}

impl Study {
    /// The study whose cursor is on show: this one, or its copy with the tried moves.
    pub fn shown(&self) -> &Self {
        self.trial.as_ref().map_or(self, |trial| &trial.copy)
    }

    pub(super) fn shown_mut(&mut self) -> &mut Self {
        match self.trial {
            Some(ref mut trial) => &mut trial.copy,
            None => self,
        }
    }

    /// The tried nodes of the current line, with which it ends.
    pub(super) fn tried(&self) -> impl Iterator<Item = NodeId> {
        let game = &self.shown().game;
        game.path().chain(game.ahead()).filter(|&id| self.is_tried(id))
    }

    pub(super) fn tried_line(&self) -> Option<TriedLine> {
        let game = &self.shown().game;
        let start = game.tree().parent(self.tried().next()?)?;
        let moves = self.tried().map(|id| game.tree().step(id).name(game.size())).collect();
        Some(TriedLine { start, moves, back: game.ahead().count() })
    }

    fn is_tried(&self, id: NodeId) -> bool {
        id.index() >= self.game.tree().allocated()
    }

    /// Whether a move would make a game longer that was resigned, lost on time or agreed drawn.
    fn is_past_the_end(&self) -> bool {
        let known = self.shown().game.path().take_while(|&id| !self.is_tried(id));
        known.last().is_some_and(|id| self.is_end(id))
    }

    fn is_end(&self, id: NodeId) -> bool {
        self.game.tree().first_child(id).is_none() && self.game.decided_at() == Some(id)
    }

    /// An edit that is refused, or that finds nothing to change, leaves the revision as it was.
    pub fn edit(&mut self, edit: Edit) -> Option<Notice> {
        match edit {
            edit if edit.is_move() && self.is_past_the_end() => self.try_edit(edit, Keep::Never),
            Edit::Try { edit, look_up } if edit.is_move() => {
                let is_idle = look_up || self.is_past_the_end();
                self.try_edit(*edit, if is_idle { Keep::Never } else { Keep::OnceLongOrBranched })
            }
            Edit::Try { edit, .. } => self.edit(*edit),
            Edit::Keep => {
                self.keep_trial();
                None
            }
            edit if self.trial.is_some() => self.edit_beside_trial(edit),
            edit => self.apply(edit),
        }
    }

    /// A remark on a tried move keeps it. An edit of something else leaves it tried if it can.
    fn edit_beside_trial(&mut self, edit: Edit) -> Option<Notice> {
        let copy = self.shown();
        let is_at_tried = self.is_tried(copy.here());
        let is_of_trial = match edit {
            Edit::Undo => copy.history.next_undo().is_some(),
            Edit::Redo => copy.history.next_redo().is_some(),
            Edit::Remove => is_at_tried || copy.here() == NodeId::ROOT,
            Edit::Replace { .. } | Edit::Truncate => is_at_tried,
            _ => false,
        };
        if is_of_trial || edit.is_move() {
            let keep = if is_of_trial { Keep::Never } else { Keep::AtOnce };
            return self.try_edit(edit, keep);
        }

        let is_empty_board = self.nodes == 1;
        let mut way = None;
        match edit {
            Edit::Undo | Edit::Redo | Edit::Truncate => {}
            _ if is_empty_board => self.keep_trial(),
            Edit::Rotate | Edit::Mirror => {
                self.shown_mut().apply(edit.clone());
                way = Some(self.way());
            }
            Edit::Info { .. } | Edit::Rule { .. } | Edit::Review { .. } | Edit::Merge { .. } => {
                way = Some(self.way());
            }
            _ if is_at_tried => self.keep_trial(),
            Edit::Comment { .. } | Edit::Mark { .. } => way = Some(self.way()),
            _ => {}
        }
        self.drop_trial();
        let notice = self.apply(edit);
        if let Some(way) = way {
            self.browse(Browse::Way { way });
        }
        notice
    }

    fn try_edit(&mut self, edit: Edit, keep: Keep) -> Option<Notice> {
        let before = self.shown().nodes;
        let was_past_the_end = self.tried_line().is_some_and(|line| self.is_end(line.start));
        let notice = self.apply_to_copy(edit);
        let copy = self.shown();
        let (all, on_line) = (copy.nodes - self.nodes, self.tried().count());
        let is_due = match keep {
            Keep::Never => false,
            Keep::OnceLongOrBranched => all > MOST_IDLE_MOVES || all > on_line,
            Keep::AtOnce => true,
        };
        if is_due && copy.nodes > before {
            if was_past_the_end {
                // The new line is kept without the one that it has left.
                self.browse(Browse::Way { way: self.way() });
            }
            self.keep_trial();
        } else if all > on_line {
            // Only the current line stays.
            self.browse(Browse::Way { way: self.way() });
        } else if copy.history.next_redo() != Some(EditKind::Moves) {
            self.drop_trial_if_left();
        }
        notice
    }

    fn apply_to_copy(&mut self, edit: Edit) -> Option<Notice> {
        let trial = self.trial.get_or_insert_with(|| {
            let copy = Self { is_trying: true, ..Self::with_size(self.game.clone(), self.nodes) };
            Box::new(Trial { copy, edits: Vec::new() })
        });
        trial.edits.push((trial.copy.here(), edit.clone()));
        trial.copy.apply(edit)
    }

    /// The game's new nodes get the ids that they had in the copy.
    fn keep_trial(&mut self) {
        let Some(trial) = self.trial.take() else { return };
        self.record_tried(|study| {
            for (node, edit) in trial.edits {
                study.game.go_to(node);
                study.apply(edit);
            }
            study.follow_cursor_of(&trial.copy);
        });
    }

    pub(super) fn drop_trial(&mut self) {
        if let Some(trial) = self.trial.take() {
            self.follow_cursor_of(&trial.copy);
        }
    }

    pub(super) fn drop_trial_if_left(&mut self) {
        if self.tried().next().is_none() {
            self.drop_trial();
        }
    }

    /// Takes up the copy's current line and its place in it, as far as the game has them.
    fn follow_cursor_of(&mut self, copy: &Self) {
        let line = copy.game.path().chain(copy.game.ahead());
        let end = line.take_while(|&id| !self.is_tried(id)).last();
        self.game.go_to(end.unwrap_or(NodeId::ROOT));
        self.game.seek(copy.game.depth().min(self.game.depth()));
    }

    /// Tries these moves from the cursor, as far as they can be played, and steps `back` again.
    pub(super) fn try_again<'a>(&mut self, moves: impl Iterator<Item = &'a str>, back: usize) {
        for name in moves {
            if self.apply_to_copy(Edit::Type { text: name.into() }).is_some() {
                break;
            }
        }
        let game = &mut self.shown_mut().game;
        game.seek(game.depth().saturating_sub(back));
        self.drop_trial_if_left();
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::super::testing::{outline, play, point, study};
    use super::*;
    use crate::board::{Point, Stone};
    use crate::game::{Decision, Game};
    use crate::record::save;
    use crate::rules::{Opening, Ruleset};

    fn tried(edit: Edit, look_up: bool) -> Edit {
        Edit::Try { edit: Box::new(edit), look_up }
    }

    fn try_moves(study: &mut Study, list: &str, look_up: bool) {
        for name in list.split(' ') {
            assert_eq!(study.edit(tried(Edit::Type { text: name.into() }, look_up)), None);
        }
    }

    fn line(study: &Study) -> String {
        study.shown().game.move_list()
    }

    #[test]
    fn a_look_up_adds_nothing_until_it_is_kept() {
        let mut study = study("h8 i9");
        study.browse(Browse::Start);
        try_moves(&mut study, "h8 g9 a1 a3 a5 a7 a9 a11", true);
        assert_eq!((outline(&study), study.revision()), ("h8 i9".into(), 0));
        assert_eq!(study.view().tried.len(), 7);

        study.browse(Browse::Step { by: -6 });
        try_moves(&mut study, "b2", true);
        let node = study.view().node;
        study.edit(Edit::Keep);
        assert_eq!(outline(&study), "h8 (i9) (g9 b2)");
        assert_eq!((study.view().node, study.view().tried), (node, vec![]));
    }

    #[test]
    fn tried_moves_go_when_another_line_is_taken() {
        let mut study = study("h8 i9");
        study.browse(Browse::Step { by: -1 });
        try_moves(&mut study, "g9 a1", true);
        study.browse(Browse::Start);
        study.browse(Browse::End);
        assert_eq!(line(&study), "h8 g9 a1");
        study.browse(Browse::MainLine);
        assert_eq!((line(&study), study.view().rows[2].after.len()), ("h8 i9".into(), 0));
    }

    #[test]
    fn an_idle_try_becomes_a_game_once_it_is_long_or_branches() {
        let mut long = study("");
        try_moves(&mut long, "a1 b3 a5 b7 a9", false);
        assert_eq!(long.revision(), 0);
        try_moves(&mut long, "b11", false);
        long.edit(Edit::Undo);
        assert_eq!(outline(&long), "a1 b3 a5 b7 a9");

        let mut branched = study("");
        try_moves(&mut branched, "h8 i9", false);
        branched.browse(Browse::Step { by: -1 });
        try_moves(&mut branched, "h9", false);
        assert_eq!(outline(&branched), "h8 (i9) (h9)");
    }

    #[test]
    fn tried_moves_are_undone_and_redone_without_touching_the_game() {
        let mut study = study("h8");
        try_moves(&mut study, "i9", true);
        study.edit(Edit::Undo);
        assert_eq!(line(&study), "h8");
        study.edit(Edit::Redo);
        study.edit(Edit::Replace { point: point("h9") });
        assert_eq!((line(&study), study.revision()), ("h8 h9".into(), 0));
    }

    #[test]
    fn a_remark_keeps_its_move_and_an_edit_of_the_whole_game_does_not() {
        let mut study = study("h8");
        try_moves(&mut study, "i9", true);
        study.edit(Edit::Info { values: vec![("GN".into(), "Book".into())] });
        study.edit(Edit::Mirror);
        assert_eq!((outline(&study), line(&study)), ("h8".into(), "h8 g9".into()));
        assert!(study.edit(Edit::Point { point: point("h8") }).is_some());
        assert_eq!(outline(&study), "h8");
        study.edit(Edit::Comment { text: "Good".into() });
        assert_eq!((outline(&study), study.view().comment), ("h8 g9".into(), "Good".into()));
    }

    #[test]
    fn a_way_brings_back_an_openings_tried_choices() {
        let empty = || Study::new(Game::with_opening(Ruleset::default(), Some(Opening::Swap2)));
        let (mut one, mut other) = (empty(), empty());
        try_moves(&mut one, "h8 h9 i9 add-two a1 c3 black", true);
        one.browse(Browse::Step { by: -2 });
        other.browse(Browse::Way { way: one.way() });
        assert_eq!((other.way(), other.view().position), (one.way(), one.view().position));
        assert_eq!(other.view().tried.len(), 7);
    }

    #[test]
    fn no_browsing_or_looking_up_changes_the_game_and_each_way_leads_back() {
        let mut rng = Rng::with_seed(14);
        let mut study = study("h8 i9 g7 g9 h9");
        let before = outline(&study);
        for _ in 0..1500 {
            let point = Point::new(rng.u8(6..9), rng.u8(6..9));
            match rng.u8(..8) {
                0 => study.browse(Browse::Step { by: rng.i32(-4..3) }),
                1 => study.browse(Browse::Sibling { later: rng.bool() }),
                2 => _ = study.edit(if rng.bool() { Edit::Undo } else { Edit::Redo }),
                _ => _ = study.edit(tried(Edit::Point { point }, true)),
            }
            assert_eq!((outline(&study), study.revision()), (before.clone(), 0));
            let mut copy = Study::new(save::load(&save::save(study.game())).unwrap());
            copy.browse(Browse::Way { way: study.way() });
            assert_eq!(copy.view().position, study.view().position);
        }
    }

    #[test]
    fn moves_after_a_resignation_are_only_tried_until_they_are_kept() {
        let mut study = study("h8 i9");
        study.game.decision = Some(Decision::Resigned(Stone::Black));
        play(&mut study, "a1 a3 a5 a7 a9 a11 a13");
        study.browse(Browse::Step { by: -1 });
        play(&mut study, "b1");
        assert_eq!((outline(&study).as_str(), study.tried().count()), ("h8 i9", 7));
        study.browse(Browse::Step { by: -8 });
        play(&mut study, "g7");
        assert_eq!(outline(&study), "h8 (i9) (g7)");
        study.browse(Browse::MainLine);
        play(&mut study, "c1");
        study.edit(Edit::Keep);
        assert_eq!(outline(&study), "h8 (i9 c1) (g7)");
    }

    #[test]
    fn going_to_the_played_position_leaves_what_was_tried() {
        let mut study = study("h8 i9 j10");
        study.game.played_to = Some(study.here());
        study.browse(Browse::Step { by: -2 });
        let edit = Box::new(Edit::Point { point: point("a1") });
        study.edit(Edit::Try { edit, look_up: false });
        study.browse(Browse::Played);
        assert_eq!(study.way(), "3");
    }
}

//! A studied game that is also a match, which Play may go on with.

use super::Study;
use crate::game::{Game, Notes, Step};
use crate::record::card::fingerprint;
use crate::rules::Ruleset;
use crate::session::Session;

impl Study {
    /// What a friend has too, of a match that is still going on. An edit must leave it as it is,
    /// or the friend's next move would not fit.
    pub(super) fn shared_line(&self) -> Option<(Ruleset, Vec<(Step, Notes)>)> {
        let (tree, end) = (self.game.tree(), self.game.played_to.filter(|_| self.is_shared)?);
        let node = |id| (tree.step(id), tree.notes(id).without_properties());
        Some((self.game.ruleset(), tree.ancestry(end).map(node).collect()))
    }

    /// Takes over another copy's match if nothing else differs, as when only a clock has started.
    /// The edits can then still be undone.
    pub fn follow_match(&mut self, other: &Game) -> bool {
        let end = |game: &Game| {
            let steps = |end| game.tree().ancestry(end).map(|id| game.tree().step(id));
            (game.decision, game.played_to.map(|end| steps(end).collect::<Vec<_>>()))
        };
        let follows = !other.sitting.is_empty()
            && end(other) == end(&self.game)
            && other.ruleset() == self.game.ruleset()
            && fingerprint(other) == fingerprint(&self.game);
        if follows {
            self.game.sitting.clone_from(&other.sitting);
            self.is_shared = is_shared(other);
        }
        follows
    }
}

/// Whether it is a match with a distant friend that has not ended.
pub(super) fn is_shared(game: &Game) -> bool {
    let session = (!game.sitting.is_empty()).then(|| Session::of(game.clone())).flatten();
    session.is_some_and(|it| !it.is_over() && !it.terms().opponent.is_local())
}

#[cfg(test)]
mod tests {
    use super::super::testing::{outline, play, point, random_edit};
    use super::super::{Browse, Edit, Notice};
    use super::*;
    use crate::game::Seat;
    use crate::record::formats::{Hints, read_sgf, write_sgf};
    use crate::record::save;
    use crate::record::summary::Summary;
    use crate::rules::Rule;
    use crate::session::{Action, Command, Opponent, Terms};

    fn played(opponent: Opponent, list: &str) -> Session {
        let terms = Terms { opponent, ..Terms::default() };
        let mut session = Session::new(Game::new(Ruleset::default()), terms);
        go_on(&mut session, list);
        session
    }

    fn go_on(session: &mut Session, list: &str) {
        for word in list.split(' ') {
            let action = match word {
                "undo" => Command::Undo.into(),
                "resign" => Command::Resign.into(),
                "hint" => Command::Hint.into(),
                _ => Action::Place { point: point(word) },
            };
            session.apply(session.game().seat(), &action, 0).unwrap();
        }
    }

    fn game_of(session: &Session) -> Game {
        save::load(&session.save()).unwrap()
    }

    fn set_result(study: &mut Study, result: &str) {
        study.edit(Edit::Info { values: vec![("RE".into(), result.into())] });
    }

    #[test]
    fn a_game_with_a_friend_keeps_its_moves_and_its_rule_until_it_ends() {
        let link =
            Opponent::Link { you: Seat::First, series: "abc".into(), round: 1, shared: None };
        let mut session = played(link, "h8 i9 j11");
        let mut study = Study::new(game_of(&session));
        let rule = Edit::Rule { rule: Rule::Renju };
        for edit in [Edit::Remove, Edit::Rotate, Edit::Replace { point: point("a1") }, rule] {
            assert_eq!(study.edit(edit), Some(Notice::InProgress));
        }
        assert_eq!((study.revision(), outline(&study)), (0, "h8 i9 j11".into()));
        play(&mut study, "a1");
        assert_eq!(study.edit(Edit::Remove), Some(Notice::Removed { nodes: 1 }));

        go_on(&mut session, "resign");
        assert_eq!(Study::new(game_of(&session)).edit(Edit::Rotate), None);
    }

    #[test]
    fn edits_can_be_undone_after_a_change_to_the_match_alone() {
        let mut study = Study::new(game_of(&played(Opponent::Human, "h8 i9")));
        study.edit(Edit::Comment { text: "mine".into() });
        let mut session = Session::of(study.game().clone()).unwrap();
        go_on(&mut session, "hint");
        assert!(study.follow_match(&game_of(&session)));
        assert_eq!(study.game().sitting, game_of(&session).sitting);
        study.edit(Edit::Undo);
        assert_eq!(study.view().comment, "");
        study.edit(Edit::Redo);
        go_on(&mut session, "undo");
        assert!(!study.follow_match(&game_of(&session)));
    }

    #[test]
    fn the_next_move_makes_the_played_line_the_game_again() {
        let mut study = Study::new(game_of(&played(Opponent::Human, "h8 i9 j10")));
        study.browse(Browse::Way { way: "1".into() });
        play(&mut study, "a1");
        study.edit(Edit::Promote);
        set_result(&mut study, "W+");
        let mut session = Session::of(study.game().clone()).unwrap();
        go_on(&mut session, "k11");
        let study = Study::new(game_of(&session));
        assert_eq!(
            (outline(&study), study.summary().result),
            ("h8 (i9 j10 k11) (a1)".into(), None)
        );
    }

    #[test]
    fn a_resigned_game_ends_where_it_was_resigned_in_every_copy() {
        let game = game_of(&played(Opponent::Human, "h8 i9 j10 k11 g7 undo undo resign"));
        let exported = read_sgf(&write_sgf(&game), Hints::default()).unwrap().remove(0).game;
        assert_eq!(fingerprint(&exported), fingerprint(&game));
        for copy in [game.without_match(), exported, game] {
            let summary = Summary::of(&copy);
            assert_eq!((summary.moves, summary.result), (3, Some("black")));
            let mut study = Study::new(copy);
            assert!(outline(&study).contains("k11 g7"));
            study.browse(Browse::Way { way: "0".into() });
            assert_eq!(study.whole_line().move_list(), "h8 i9 j10");
        }
    }

    #[test]
    fn analysis_after_the_end_is_a_variation_whose_result_is_its_own() {
        let mut study = Study::new(game_of(&played(Opponent::Human, "h8 i9 j10 resign")));
        play(&mut study, "a1 a2");
        assert_eq!((outline(&study), study.tried().count()), ("h8 i9 j10".into(), 2));
        study.edit(Edit::Keep);
        assert_eq!(outline(&study), "h8 i9 (j10) (j10 a1 a2)");
        assert_eq!((study.game().move_count(), study.summary().nodes), (5, 7));
        study.edit(Edit::Promote);
        assert_eq!((study.summary().moves, study.summary().result), (5, None));
        study.edit(Edit::Undo);
        study.edit(Edit::Undo);
        assert_eq!((outline(&study), study.summary().result), ("h8 i9 j10".into(), Some("black")));
        study.edit(Edit::Redo);
        study.edit(Edit::Comment { text: "here".into() });
        assert_eq!(outline(&study), "h8 i9 (j10) (j10 a1 a2)");
        assert_eq!(study.game().move_list(), "h8 i9 j10 a1 a2");
    }

    #[test]
    fn no_edit_leaves_a_move_after_the_end_and_all_can_be_undone() {
        let start = game_of(&played(Opponent::Human, "h8 i9 j10 g7 resign"));
        for seed in 0..40 {
            let (mut study, mut rng) = (Study::new(start.clone()), fastrand::Rng::with_seed(seed));
            for _ in 0..30 {
                random_edit(&mut study, &mut rng);
                if rng.bool() {
                    study.edit(Edit::Keep);
                }
                let (tree, end) = (study.game().tree(), study.game().decided_at().unwrap());
                assert!(tree.parent(end).is_none() || tree.first_child(end).is_none(), "{seed}");
                assert_eq!(study.summary().nodes, tree.preorder().count(), "{seed}");
            }
            for _ in 0..200 {
                study.edit(Edit::Undo);
            }
            assert_eq!(fingerprint(study.game()), fingerprint(&start), "{seed}");
        }
    }

    #[test]
    fn a_stored_game_that_goes_on_past_its_resignation_opens_whole() {
        let mut game = game_of(&played(Opponent::Human, "h8 i9 j10 undo"));
        game.decision = Some(crate::game::Decision::DrawAgreed);
        let study = Study::new(save::load(&save::save(&game)).unwrap());
        assert_eq!(outline(&study), "h8 (i9) (i9 j10)");
    }

    #[test]
    fn a_resigned_game_can_be_given_no_result() {
        let mut study = Study::new(game_of(&played(Opponent::Human, "h8 i9 j10 resign")));
        set_result(&mut study, "");
        assert_eq!(study.summary().result, None);
        assert!(write_sgf(study.game()).contains("RE[?]"));
    }

    #[test]
    fn the_computer_plays_on_from_a_resigned_position() {
        let resigned = played(Opponent::Human, "h8 i9 j10 resign").game().line_only();
        let opponent = Opponent::Computer { you: Seat::Second, level: 3, strength: None };
        assert!(!Session::new(resigned, Terms { opponent, ..Terms::default() }).is_over());
    }
}

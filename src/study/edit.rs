//! The one way to change a studied game, and what it answers.

use serde::{Deserialize, Serialize};

use super::annotate::MarkEdit;
use super::review::KeptReview;
use super::{Draft, Study};
use crate::board::{Point, Stone, Symmetry};
use crate::game::{Change, Choice, Game, Illegal, NodeId, Notes, Step};
use crate::rules::Rule;

/// Each acts at the cursor.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case", tag = "kind")]
pub enum Edit {
    /// Follows the known step on this point, whatever its colour, or else plays or offers there.
    Point {
        point: Point,
    },
    Pass,
    Choose {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "ChoiceName"))]
        choice: NamedChoice,
    },
    /// Plays a typed move, or a list of them.
    Type {
        text: String,
    },
    /// Adds a line from the cursor, which stays. `null` is a pass.
    Line {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "(Point | null)[]"))]
        moves: Vec<Option<Point>>,
    },
    /// Moves the cursor's stone to another point, and keeps all that follows.
    Replace {
        point: Point,
    },
    /// Makes the line to the cursor the main line.
    Promote,
    /// Moves the cursor's variation one place among its alternatives.
    Reorder {
        later: bool,
    },
    /// Deletes the cursor's move and all that follows it.
    Remove,
    /// Deletes all that follows the cursor's move.
    Truncate,
    Rotate,
    Mirror,
    Comment {
        text: String,
    },
    Mark {
        mark: MarkEdit,
    },
    /// Properties of the game as a whole, by their SGF keys. An empty value removes one.
    Info {
        values: Vec<(String, String)>,
    },
    Rule {
        rule: Rule,
    },
    /// Changes the set-up stones that the cursor's node has.
    SetUp {
        draft: Draft,
    },
    Review {
        review: KeptReview,
    },
    /// Adds the tree of another game.
    Merge {
        save: String,
    },
    /// Plays a move, a choice or typed moves without adding them to the game. Unless they are a
    /// look-up, they are added once they have grown long or have branched.
    Try {
        edit: Box<Edit>,
        #[serde(rename = "lookUp")]
        look_up: bool,
    },
    /// Adds the tried moves to the game.
    Keep,
    Undo,
    Redo,
}

impl Edit {
    pub(super) fn is_move(&self) -> bool {
        matches!(self, Self::Point { .. } | Self::Pass | Self::Choose { .. } | Self::Type { .. })
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(untagged)]
pub enum NamedChoice {
    Number(u8),
    Word(String),
}

/// What an undo or a redo would take back or do again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum EditKind {
    Moves,
    Replace,
    Order,
    Remove,
    Turn,
    Comment,
    Marks,
    Details,
    SetUp,
    Review,
    Merge,
}

/// Why an edit was refused, or what it did besides what was asked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "kebab-case", rename_all_fields = "camelCase", tag = "kind")]
pub enum Notice {
    /// The rules do not allow the step. `rest` is the typed text from that step on.
    Illegal {
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Verdict"))]
        code: &'static str,
        point: Option<Point>,
        twin: Option<Point>,
        rest: Option<String>,
    },
    Unreadable {
        word: String,
        rest: String,
    },
    /// Refused, since the line could not go on past the move with this number.
    Breaks {
        number: u32,
        point: Option<Point>,
        #[cfg_attr(target_arch = "wasm32", tsify(type = "Verdict"))]
        code: &'static str,
    },
    /// The point was a later move of the same side, so the two have changed places.
    Exchanged {
        number: u32,
    },
    /// This many variations could not be played any more, and were cut short.
    Cut {
        variations: usize,
    },
    Removed {
        nodes: usize,
    },
    /// This many moves are new to the tree.
    Merged {
        moves: usize,
    },
    /// The other game is on another board, or one of the two starts from set-up stones.
    CannotMerge,
    /// The line that was reviewed is no longer in the tree.
    LineChanged,
    /// Refused, since it would change the moves or the rules of a game that a friend is playing.
    InProgress,
}

pub(super) type Outcome = Result<Option<Notice>, Notice>;

impl Notice {
    pub(super) fn illegal(why: &Illegal, point: Option<Point>, rest: Option<String>) -> Self {
        let twin = if let Illegal::Symmetric(twin) = why { Some(*twin) } else { None };
        Self::Illegal { code: why.code(), point, twin, rest }
    }
}

impl Study {
    /// Edits this study's own game, whatever is being tried beside it.
    pub(super) fn apply(&mut self, edit: Edit) -> Option<Notice> {
        let kind = match &edit {
            Edit::Undo => {
                self.undo();
                return None;
            }
            Edit::Redo => {
                self.redo();
                return None;
            }
            Edit::Try { .. } | Edit::Keep => return None,
            Edit::Point { .. }
            | Edit::Pass
            | Edit::Choose { .. }
            | Edit::Type { .. }
            | Edit::Line { .. } => EditKind::Moves,
            Edit::Replace { .. } => EditKind::Replace,
            Edit::Promote | Edit::Reorder { .. } => EditKind::Order,
            Edit::Remove | Edit::Truncate => EditKind::Remove,
            Edit::Rotate | Edit::Mirror => EditKind::Turn,
            Edit::Comment { .. } => EditKind::Comment,
            Edit::Mark { .. } => EditKind::Marks,
            Edit::Info { .. } | Edit::Rule { .. } => EditKind::Details,
            Edit::SetUp { .. } => EditKind::SetUp,
            Edit::Review { .. } => EditKind::Review,
            Edit::Merge { .. } => EditKind::Merge,
        };
        self.record(kind, |study| study.carry_out(edit))
    }

    fn carry_out(&mut self, edit: Edit) -> Outcome {
        let refused = |point| move |why| Notice::illegal(&why, point, None);
        match edit {
            Edit::Point { point } => self.follow_or_play(point).map_err(refused(Some(point)))?,
            Edit::Pass => self.advance(Game::pass).map_err(refused(None))?,
            Edit::Choose { choice } => self.choose(choice).map_err(refused(None))?,
            Edit::Type { text } => return Ok(self.type_in(&text)),
            Edit::Line { moves } => self.add_line(&moves),
            Edit::Replace { point } => return self.replace(point),
            Edit::Promote => self.promote(),
            Edit::Reorder { later } => self.reorder(later),
            Edit::Remove => return Ok(self.remove(&[self.here()])),
            Edit::Truncate => {
                let children: Vec<_> = self.game.tree().children(self.here()).collect();
                return Ok(self.remove(&children));
            }
            Edit::Rotate => self.change(Change::Turn(Symmetry::ROTATE)),
            Edit::Mirror => self.change(Change::Turn(Symmetry::MIRROR)),
            Edit::Comment { text } => self.set_properties(self.here(), [(Notes::COMMENT, &*text)]),
            Edit::Mark { mark } => self.mark(mark),
            Edit::Info { values } => {
                // Left empty, a resigned game's result would be told by the resignation again.
                let is_decided = self.game.decision.is_some();
                let values = values.iter().map(|(key, value)| match (&**key, &**value) {
                    ("RE", "") if is_decided => ("RE", Notes::NO_RESULT),
                    pair => pair,
                });
                self.set_properties(NodeId::ROOT, values);
            }
            Edit::Rule { rule } => return self.change_rule(rule),
            Edit::SetUp { draft } => return self.set_up(&draft),
            Edit::Review { review } => return self.keep_review(&review),
            Edit::Merge { save } => return self.merge_save(&save),
            Edit::Try { .. } | Edit::Keep | Edit::Undo | Edit::Redo => {}
        }
        Ok(None)
    }

    pub(super) fn follow_or_play(&mut self, point: Point) -> Result<(), Illegal> {
        let tree = self.game.tree();
        let steps = [Step::Play(self.game.turn(), point), Step::Offer(point)];
        let other_colour = Step::Play(self.game.turn().other(), point);
        let child = |step| tree.children(self.here()).find(|&id| tree.step(id) == step);
        match steps.into_iter().chain([other_colour]).find_map(child) {
            Some(known) => _ = self.game.go_to(known),
            None => self.advance(|game| game.play(point))?,
        }
        Ok(())
    }

    fn choose(&mut self, choice: NamedChoice) -> Result<(), Illegal> {
        let choice = match choice {
            NamedChoice::Number(number) => Choice::Declare(number),
            NamedChoice::Word(word) => Choice::from_name(&word).ok_or(Illegal::NotAllowed)?,
        };
        self.advance(|game| game.choose(choice))
    }

    /// Adds as much of a line as can be played, and leaves the cursor where it was.
    pub(super) fn add_line(&mut self, moves: &[Option<Point>]) {
        let (start, onward) = (self.here(), self.game.ahead().last());
        for point in moves {
            let turn: Stone = self.game.turn();
            let played = match *point {
                Some(point) => self.advance(|game| game.play(point)),
                None => self.advance(|game| game.push(Step::Pass(turn))),
            };
            if played.is_err() {
                break;
            }
        }
        // Stepping on should still follow the line that was being studied.
        if let Some(end) = onward {
            self.game.go_to(end);
        }
        self.game.go_to(start);
    }

    fn set_properties<'a>(
        &mut self,
        node: NodeId,
        values: impl IntoIterator<Item = (&'a str, &'a str)>,
    ) {
        self.change_notes(node, |notes| {
            for (key, value) in values {
                // Setting the same value would move the property, and so count as an edit.
                if notes.values(key).ne(Some(value).filter(|value| !value.is_empty())) {
                    notes.set(key, value);
                }
            }
        });
    }
}

#[cfg(test)]
mod tests {
    use super::super::Browse;
    use super::super::testing::{outline, play, point, study};
    use super::*;

    #[test]
    fn following_a_known_move_is_no_edit() {
        let mut study = study("h8 i9");
        study.browse(Browse::Start);
        play(&mut study, "h8 i9");
        study.edit(Edit::Comment { text: String::new() });
        study.edit(Edit::Promote);
        assert_eq!((study.revision(), study.view().undo), (0, None));
    }

    #[test]
    fn a_refused_point_says_why_and_changes_nothing() {
        let mut study = study("h8");
        let notice = study.edit(Edit::Point { point: point("h8") });
        assert_eq!(notice, Some(Notice::illegal(&Illegal::Occupied, Some(point("h8")), None)));
        assert_eq!(study.revision(), 0);
    }

    #[test]
    fn an_added_line_is_a_variation_and_the_cursor_keeps_its_own() {
        let mut study = study("h8 i9 j10");
        study.browse(Browse::Step { by: -2 });
        study.edit(Edit::Line { moves: ["g9", "f10", "h8", "a1"].map(point).map(Some).into() });
        assert_eq!(outline(&study), "h8 (i9 j10) (g9 f10)");
        assert_eq!(study.game().move_list(), "h8");
        assert_eq!(study.whole_line().move_list(), "h8 i9 j10");
    }
}

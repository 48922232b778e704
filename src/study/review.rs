//! A review, kept in the tree as properties of the nodes that it speaks of. So it is saved and
//! exported with the game, and turns with the board.

use serde::{Deserialize, Serialize};

use super::branches::below;
use super::edit::Outcome;
use super::{Browse, Notice, Study};
use crate::board::Point;
use crate::game::{NodeId, Notes};

/// Black's winning chance, in thousandths.
const CHANCE: &str = "RC";
/// The name of the error that a move is, and a better move.
const SLIP: &str = "RS";
const BETTER: &str = "RB";
/// SGF's own marks for a bad move and a good one, which other programs show.
const BAD_MOVE: &str = "BM";
const GOOD_MOVE: &str = "TE";
const THOUSANDTHS: f32 = 1000.0;

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct KeptReview {
    /// The way to the end of the line that was reviewed, and that line's moves.
    pub way: String,
    pub moves: String,
    /// Black's, at the start and after each move.
    pub chances: Vec<f32>,
    pub errors: Vec<KeptError>,
    /// Whether the better lines become variations.
    pub writes_lines: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct KeptError {
    /// The number of the move.
    pub number: usize,
    pub slip: String,
    /// Whether it turns a proven result.
    pub decisive: bool,
    /// From the position before the move.
    pub better_line: Vec<Point>,
}

/// What a record or a review thinks of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Grade {
    Good,
    Interesting,
    Doubtful,
    Bad,
    VeryBad,
}

/// What a kept review says of one node.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Reviewed {
    /// Black's.
    pub chance: f32,
    pub slip: Option<String>,
    pub better: Option<Point>,
}

impl Grade {
    pub(super) fn of(notes: &Notes) -> Option<Self> {
        let grades = [(GOOD_MOVE, Self::Good), ("IT", Self::Interesting), ("DO", Self::Doubtful)];
        match notes.get(BAD_MOVE) {
            Some("2") => Some(Self::VeryBad),
            Some(_) => Some(Self::Bad),
            None => grades.into_iter().find_map(|(key, grade)| notes.get(key).and(Some(grade))),
        }
    }
}

impl Reviewed {
    pub(super) fn of(notes: &Notes) -> Option<Self> {
        let thousandths: u16 = notes.get(CHANCE)?.parse().ok()?;
        Some(Self {
            chance: (f32::from(thousandths) / THOUSANDTHS).min(1.0),
            slip: notes.get(SLIP).map(String::from),
            better: notes.get(BETTER).and_then(Point::from_letters),
        })
    }
}

/// An author's own mark of a bad move stays.
fn forget(notes: &mut Notes) {
    if notes.get(SLIP).is_some() {
        notes.set(BAD_MOVE, "");
    }
    for key in [CHANCE, SLIP, BETTER] {
        notes.set(key, "");
    }
}

impl Study {
    pub(super) fn keep_review(&mut self, review: &KeptReview) -> Outcome {
        let (start, onward) = (self.here(), self.game.ahead().last());
        self.browse(Browse::Way { way: review.way.clone() });
        if self.game.move_list() != review.moves {
            return Err(Notice::LineChanged);
        }
        let tree = self.game.tree();
        let is_position = |&id: &NodeId| id == NodeId::ROOT || tree.step(id).is_move();
        let positions: Vec<_> = self.game.path().filter(is_position).collect();
        for (number, (&node, chance)) in positions.iter().zip(&review.chances).enumerate() {
            let error = review.errors.iter().find(|error| error.number == number);
            self.change_notes(node, |notes| {
                forget(notes);
                notes.set(CHANCE, &((chance * THOUSANDTHS).round() as u16).to_string());
                let Some(error) = error else { return };
                notes.set(SLIP, &error.slip);
                notes.set(BAD_MOVE, if error.decisive { "2" } else { "1" });
                if let Some(better) = error.better_line.first() {
                    notes.set(BETTER, &better.letters());
                }
            });
            if let Some(error) = error.filter(|_| review.writes_lines) {
                self.write_better_line(node, &error.better_line);
            }
        }
        self.game.go_to(onward.unwrap_or(start));
        self.game.go_to(start);
        Ok(None)
    }

    fn write_better_line(&mut self, played: NodeId, line: &[Point]) {
        let Some(parent) = self.game.tree().parent(played) else { return };
        self.game.go_to(parent);
        self.add_line(&line.iter().copied().map(Some).collect::<Vec<_>>());
        let tree = self.game.tree();
        let is_better =
            |&id: &NodeId| id != played && tree.step(id).point() == line.first().copied();
        let better = tree.children(parent).find(is_better);
        if let Some(better) = better.filter(|&id| Grade::of(tree.notes(id)).is_none()) {
            self.change_notes(better, |notes| notes.set(GOOD_MOVE, "1"));
        }
    }

    /// The positions from this node down are about to be other positions.
    pub(super) fn forget_review(&mut self, top: NodeId) {
        let tree = self.game.tree();
        let reviewed = below(tree, top).filter(|&id| tree.notes(id).get(CHANCE).is_some());
        for node in reviewed.collect::<Vec<_>>() {
            self.change_notes(node, forget);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::Edit;
    use super::super::testing::{outline, point, study};
    use super::*;
    use crate::record::save;

    fn review(moves: &str) -> Edit {
        let better_line = vec![point("g9"), point("f10")];
        let error =
            KeptError { number: 2, slip: "missed-block".into(), decisive: true, better_line };
        let review = KeptReview {
            way: "3".into(),
            moves: moves.into(),
            chances: vec![0.5, 0.6, 1.0, 0.999],
            errors: vec![error],
            writes_lines: true,
        };
        Edit::Review { review }
    }

    fn chances(study: &Study) -> Vec<Option<f32>> {
        let rows = study.view().rows;
        rows.iter().map(|row| row.node.reviewed.as_ref().map(|kept| kept.chance)).collect()
    }

    #[test]
    fn a_review_is_saved_with_the_game_and_turns_with_it() {
        let mut study = study("h8 a1 j10");
        assert_eq!(study.edit(review("h8 a1 j10")), None);
        assert_eq!((outline(&study), study.way()), ("h8 (a1 j10) (g9 f10)".into(), "3".into()));
        study.edit(Edit::Mirror);
        let loaded = Study::new(save::load(&save::save(study.game())).unwrap());
        assert_eq!(chances(&loaded), [0.5, 0.6, 1.0, 0.999].map(Some));
        let row = &loaded.view().rows[2];
        assert_eq!(row.node.reviewed.as_ref().unwrap().better, Some(point("i9")));
        let grades = [row.node.grade, row.after[0].nodes[0].grade];
        assert_eq!(grades, [Some(Grade::VeryBad), Some(Grade::Good)]);
    }

    #[test]
    fn a_review_of_a_line_that_has_changed_is_not_kept() {
        let mut study = study("h8 a2 j10");
        assert_eq!(study.edit(review("h8 a1 j10")), Some(Notice::LineChanged));
        assert_eq!(study.revision(), 0);
    }

    #[test]
    fn replacing_a_move_forgets_what_the_review_said_from_there_on() {
        let mut study = study("h8 a1 j10");
        study.edit(review("h8 a1 j10"));
        study.browse(Browse::Step { by: -1 });
        study.edit(Edit::Replace { point: point("i9") });
        assert_eq!(chances(&study), [Some(0.5), Some(0.6), None, None]);
        assert_eq!(study.view().rows[2].node.grade, None);
    }
}

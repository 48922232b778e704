//! `.pos`: a count, then a byte for each move, 15 × row + column from the top left.

use super::draft::Draft;
use super::{Format, list};
use crate::game::Step;
use crate::rules::Rule;

const SIDE: u8 = 15;
const PASS: u8 = 0xF0;

/// The format has no mark, so the evidence is a count that fits and points that all differ.
pub(super) fn read(bytes: &[u8]) -> Option<Draft> {
    let (&count, cells) = bytes.split_first()?;
    let is_new_point = |at: usize| cells[at] < SIDE * SIDE && !cells[..at].contains(&cells[at]);
    let fits = count > 0
        && cells.len() == usize::from(count)
        && (0..cells.len()).all(|at| cells[at] == PASS || is_new_point(at));
    if !fits || str::from_utf8(bytes).is_ok_and(list::is_moves) {
        return None;
    }
    let mut draft = Draft { usual_rule: Rule::Freestyle, ..Draft::renju(Format::Pos) };
    for &cell in cells {
        if cell == PASS {
            draft.append(Step::Pass(draft.turn()));
        } else {
            draft.append_stone(
                draft.turn(),
                (cell % SIDE).into(),
                (cell / SIDE).into(),
                String::new,
            );
        }
    }
    Some(draft)
}

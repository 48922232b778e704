//! Questions that take many proofs: every defence to a threat, and one step of a proof.

mod judge;
mod rounds;
mod step;

pub use rounds::{Defences, defences};
use serde::{Deserialize, Serialize};
pub use step::{ProofStep, proof_step};

use super::board::{Board, CellSet, Threat, point_of};
use super::{Solution, Verdict};
use crate::board::Point;
use crate::rules::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum DefenceVerdict {
    /// Proven: the opponent's threes and fours, or fours alone if so asked, do not win.
    Holds,
    Loses,
    Unknown,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Defence {
    #[serde(rename = "move")]
    pub point: Point,
    pub verdict: DefenceVerdict,
    /// For a move that loses: the opponent's moves to five.
    pub win_in: Option<u8>,
    /// For a move that loses: both sides' moves, from the opponent's answer on.
    pub line: Vec<Point>,
}

impl Defence {
    fn new(point: Point, verdict: DefenceVerdict) -> Self {
        Self { point, verdict, win_in: None, line: Vec::new() }
    }

    /// From the opponent's attempt to win after this move.
    fn against(point: Point, attack: Solution) -> Self {
        let verdict = match attack.verdict {
            Verdict::Win => DefenceVerdict::Loses,
            Verdict::NoForcingWin => DefenceVerdict::Holds,
            Verdict::Unknown => DefenceVerdict::Unknown,
        };
        Self { point, verdict, win_in: attack.win_in(), line: attack.line }
    }
}

/// The position as it would be if the side to move passed.
pub fn after_pass(position: &Position) -> Position {
    let mut passed = position.clone();
    passed.set_turn(position.turn().other());
    passed
}

/// The position after a legal move, unless that ends the game.
fn after(position: &Position, point: Point) -> Option<Position> {
    let mut next = position.clone();
    (next.play(point) == Ok(None)).then_some(next)
}

fn legal_points(position: &Position, cells: CellSet) -> Vec<Point> {
    cells.map(point_of).filter(|&point| position.check(point).is_ok()).collect()
}

fn faces_four(board: &Board) -> bool {
    board.can_make(board.turn().other(), Threat::Five)
}

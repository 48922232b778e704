//! What a review says of one move.

use serde::{Deserialize, Serialize};

use crate::advice::{Fork, RowKind, Trap};
use crate::board::{Point, Stone};
use crate::coach::shapes::Shape;
use crate::coach::threats::Row;

/// Moments this many moves apart or fewer may be one oversight, repeated.
const REPEAT_DISTANCE: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum MomentKind {
    MissedWin,
    LosingMove,
    Mistake,
}

/// What a moment rests on, where that has a name.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case", tag = "kind", content = "of")]
pub enum Cause {
    /// A row that was already on the board: left unanswered, or left unused.
    Row(Row),
    /// The winning line begins with a fork.
    Fork(Fork),
    /// The winning line ends in a four that Black may not block.
    Trap,
    /// The move was itself forbidden.
    Foul,
    /// No win is proven. The opponent makes this shape in the expected line.
    Allowed(Shape),
    /// No win is proven. The better move makes this shape, or if it is the opponent's, prevents it.
    Overlooked(Shape),
}

/// An error by the name that a player would give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Slip {
    MissedFive,
    MissedOpenFour,
    MissedFork,
    MissedWin,
    /// The opponent's four was left open.
    MissedBlock,
    /// The opponent's open three was.
    MissedThree,
    AllowedFork,
    AllowedTrap,
    AllowedAttack,
    Foul,
    /// No forced win is proven either way.
    LostGround,
}

impl Slip {
    /// `moves` is the length of the forced win, if one is proven.
    pub(super) fn of(kind: MomentKind, moves: Option<u8>, cause: Option<&Cause>) -> Self {
        let missed = kind == MomentKind::MissedWin;
        match cause {
            _ if moves.is_none() => Self::LostGround,
            _ if missed && moves == Some(1) => Self::MissedFive,
            Some(Cause::Row(_)) if missed => Self::MissedOpenFour,
            Some(Cause::Fork(_)) if missed => Self::MissedFork,
            _ if missed => Self::MissedWin,
            Some(Cause::Row(row)) if row.kind == RowKind::OpenThree => Self::MissedThree,
            Some(Cause::Row(_)) => Self::MissedBlock,
            Some(Cause::Fork(_)) => Self::AllowedFork,
            Some(Cause::Trap) => Self::AllowedTrap,
            Some(Cause::Foul) => Self::Foul,
            Some(Cause::Allowed(_) | Cause::Overlooked(_)) | None => Self::AllowedAttack,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Moment {
    /// The move's number, from 1.
    #[serde(rename = "move")]
    pub number: u32,
    pub side: Stone,
    /// `None` for a pass.
    pub played: Option<Point>,
    pub kind: MomentKind,
    pub slip: Slip,
    /// Whether the win is proven, and also that the other choice leaves none by threes and fours.
    pub proven: bool,
    /// The winner's moves, if the forced win is proven.
    pub moves: Option<u8>,
    pub better: Vec<Point>,
    /// The first of `better`, and what is expected to follow it.
    pub better_line: Vec<Point>,
    /// For a missed win, the win. Otherwise what follows the move, from the opponent's reply on.
    pub line: Vec<Point>,
    /// The forbidden block in `line`.
    pub trap: Option<Trap>,
    pub cause: Option<Cause>,
    /// Whether the position was lost before the move, which only lost sooner.
    pub already_lost: bool,
}

impl Moment {
    /// Whether two moments would teach the same, as when one win is overlooked turn after turn.
    pub(super) fn repeats(&self, other: &Self) -> bool {
        (self.side, self.kind) == (other.side, other.kind)
            && self.number.abs_diff(other.number) <= REPEAT_DISTANCE
            && self.better.first() == other.better.first()
    }
}

#[cfg(test)]
mod tests {
    use super::MomentKind::{LosingMove, MissedWin};
    use super::*;

    fn row(kind: RowKind) -> Option<Cause> {
        Some(Cause::Row(Row { owner: Stone::White, kind, stones: Vec::new(), points: Vec::new() }))
    }

    #[test]
    fn a_slip_is_named_from_the_side_that_made_it() {
        let fork = Some(Cause::Fork(Fork::FourThree));
        let cases = [
            (MissedWin, Some(1), row(RowKind::Four), Slip::MissedFive),
            (LosingMove, Some(1), row(RowKind::Four), Slip::MissedBlock),
            (MissedWin, Some(2), row(RowKind::OpenThree), Slip::MissedOpenFour),
            (LosingMove, Some(2), row(RowKind::OpenThree), Slip::MissedThree),
            (MissedWin, Some(3), fork.clone(), Slip::MissedFork),
            (LosingMove, Some(3), fork, Slip::AllowedFork),
            (MissedWin, Some(4), Some(Cause::Trap), Slip::MissedWin),
            (LosingMove, Some(4), Some(Cause::Trap), Slip::AllowedTrap),
            (LosingMove, Some(7), None, Slip::AllowedAttack),
            (LosingMove, None, None, Slip::LostGround),
        ];
        for (kind, moves, cause, slip) in cases {
            assert_eq!(Slip::of(kind, moves, cause.as_ref()), slip);
        }
    }
}

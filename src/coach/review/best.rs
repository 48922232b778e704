//! The move of a game that most deserves praise.

use serde::Serialize;

use super::Moment;
use super::timeline::Timeline;
use crate::advice::RowKind;
use crate::board::{Point, Stone};
use crate::coach::defence::is_lost;
use crate::engine::eval::chance;

/// Each side's first move shows no skill.
const FIRST_MOVES: u32 = 2;
/// The most winning chance that a strong move may give up.
const SLIGHT_FALL: f64 = 0.05;

/// In rising order of praise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Merit {
    /// About as good as the engine's move.
    Strong,
    BlockedFour,
    StoppedThree,
    MadeFive,
    /// The first move of a forced win that was then carried through.
    BeganWin,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct BestMove {
    /// The move's number, from 1.
    #[serde(rename = "move")]
    pub number: u32,
    pub side: Stone,
    pub point: Point,
    pub merit: Merit,
}

/// The `learner`'s best move, or with none either side's. No move that is blamed is praised.
pub fn best_move(
    timeline: &Timeline,
    learner: Option<Stone>,
    blamed: &[Moment],
) -> Option<BestMove> {
    let praised = timeline.turns.iter().enumerate().filter_map(|(index, turn)| {
        let (number, side) = (index as u32 + 1, turn.position.turn());
        let is_open_to_praise = turn.is_own_choice && number > FIRST_MOVES;
        let counts = is_open_to_praise && learner.is_none_or(|learner| learner == side);
        let point = turn.played.filter(|_| counts)?;
        Some(BestMove { number, side, point, merit: merit(timeline, index)? })
    });
    praised
        .filter(|best| blamed.iter().all(|moment| moment.number != best.number))
        .max_by_key(|best| best.merit)
}

fn merit(timeline: &Timeline, index: usize) -> Option<Merit> {
    let turn = &timeline.turns[index];
    let reached = timeline.reached(index);
    if is_lost(reached) {
        return None;
    }
    if timeline.is_over(index + 1) && is_lost(-reached) {
        return Some(Merit::MadeFive);
    }
    let keeps_win =
        |index: usize| timeline.turns[index].win.is_some() && is_lost(-timeline.reached(index));
    if keeps_win(index) && !index.checked_sub(2).is_some_and(keeps_win) {
        return Some(Merit::BeganWin);
    }
    let is_strong = chance(turn.score) - chance(reached) <= SLIGHT_FALL;
    match turn.blocked {
        Some(RowKind::OpenThree) => Some(Merit::StoppedThree),
        Some(_) => Some(Merit::BlockedFour),
        None => is_strong.then_some(Merit::Strong),
    }
}

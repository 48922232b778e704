//! What a position in an opening is worth, given the stages that are still to come.

use crate::board::Point;
use crate::engine::task::{Advisor, Effort};
use crate::engine::{Candidate, Level, Steering};
use crate::rules::{Choice, Phase, Position, Stage, Twins};

/// How many of White's fourth moves are looked at, to judge three stones.
const FOURTH_MOVES: usize = 4;
/// Moves further than this from every stone are not offered.
const OFFER_REACH: u8 = 3;

/// The fifth-move offers that lie ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OffersAhead {
    /// The stones that are put down before them.
    pub stones: usize,
    /// Their number, which a declaration or a choice may still decide.
    pub fewest: usize,
    pub most: usize,
}

/// The stages from this one on, where nobody takes a branch.
pub fn stages_from(phase: Phase) -> impl Iterator<Item = Stage> {
    let next = |phase: &Phase| match phase.stage()? {
        Stage::Place { .. } | Stage::Select => Some(phase.after_stone()),
        Stage::Choose { by, .. } => phase.after_choice(Choice::Take(by)),
        Stage::Declare { .. } => phase.after_choice(Choice::Declare(1)),
        Stage::Offer { .. } => phase.after_offer(),
    };
    std::iter::successors(Some(phase), next).filter_map(Phase::stage)
}

pub fn offers_ahead(phase: Phase) -> Option<OffersAhead> {
    let declared = phase.declared().unwrap_or(1).into();
    let mut ahead = OffersAhead { stones: 0, fewest: declared, most: declared };
    for stage in stages_from(phase) {
        match stage {
            Stage::Place { .. } => ahead.stones += 1,
            Stage::Declare { most, .. } => ahead.most = most.into(),
            Stage::Offer { count: None } => return Some(ahead),
            Stage::Offer { count: Some(count) } => {
                return Some(OffersAhead { fewest: count.into(), most: count.into(), ..ahead });
            }
            Stage::Choose {
                branch: Some((_, [Stage::Offer { count: Some(count) }, ..])), ..
            } => {
                return Some(OffersAhead { most: usize::from(*count), ..ahead });
            }
            Stage::Choose { .. } | Stage::Select => {}
        }
    }
    None
}

/// In king's moves, to the nearest.
pub fn distance_to_stones(position: &Position, point: Point) -> Option<u8> {
    let distance = |stone: Point| stone.x.abs_diff(point.x).max(stone.y.abs_diff(point.y));
    position.board().stones().map(|(stone, _)| distance(stone)).min()
}

/// Legal moves near the stones, of which no two are twins, nor one a twin of `offered`.
pub fn distinct_moves(position: &Position, offered: &[Point]) -> Vec<Point> {
    let twins = Twins::of_stones(position.board());
    let mut taken = offered.to_vec();
    for point in position.legal_moves() {
        let is_near = distance_to_stones(position, point).is_none_or(|far| far <= OFFER_REACH);
        if is_near && twins.find(point, &taken).is_none() {
            taken.push(point);
        }
    }
    taken.split_off(offered.len())
}

/// Asks the engine with one level's evaluation. A `share` is of all that is left of the limits.
#[derive(Clone, Copy)]
pub struct Assessor<'a> {
    pub advisor: &'a Advisor,
    pub level: Level,
}

impl Assessor<'_> {
    /// Up to `lines` moves, best first, out of `only` if that has any.
    pub async fn best_moves(
        self,
        position: &Position,
        lines: usize,
        only: Vec<Point>,
        share: f64,
    ) -> Vec<Candidate> {
        let steering = Steering { lines, only, ..Steering::default() };
        self.advisor.analyse(position, steering, self.level, Effort::share(share)).await
    }

    /// Black's score for each number of offers that may lie ahead, from the fewest. Without offers
    /// there is one score. It is never empty.
    pub async fn scores(self, position: &Position, phase: Phase, share: f64) -> Vec<i32> {
        let ahead = offers_ahead(phase);
        let OffersAhead { stones, fewest, most } =
            ahead.unwrap_or(OffersAhead { stones: 0, fewest: 1, most: 1 });
        let mut positions = Vec::new();
        match stones {
            0 => positions.push(position.clone()),
            1 => {
                for fourth in self.best_moves(position, FOURTH_MOVES, vec![], share / 4.0).await {
                    let mut next = position.clone();
                    next.set(fourth.point, Some(position.turn()));
                    next.set_turn(position.turn().other());
                    positions.push(next);
                }
            }
            // The stones to come can still make it anything.
            _ => {}
        }
        let share = if stones == 0 { share } else { share * 0.75 / FOURTH_MOVES as f64 };
        // White picks the fourth move that is worst for Black, and then the worst of the offers.
        let mut scores = vec![if positions.is_empty() { 0 } else { i32::MAX }; most];
        for position in &positions {
            let only = if ahead.is_some() { distinct_moves(position, &[]) } else { vec![] };
            let best = self.best_moves(position, most, only, share).await;
            let sign = position.turn().sign();
            for (rank, score) in scores.iter_mut().enumerate() {
                let offer = best.get(rank).or(best.last());
                *score = offer.map_or(0, |offer| sign * offer.score).min(*score);
            }
        }
        scores.split_off(fewest - 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Opening;

    #[test]
    fn each_table_tells_the_offers_ahead_of_its_first_stone() {
        let ahead = |opening| {
            let ahead = offers_ahead(Phase::start(Some(opening)))?;
            Some((ahead.stones, ahead.fewest, ahead.most))
        };
        assert_eq!(ahead(Opening::Swap2), None);
        assert_eq!(ahead(Opening::Pro), None);
        assert_eq!(ahead(Opening::Rif), Some((4, 2, 2)));
        assert_eq!(ahead(Opening::Yamaguchi), Some((4, 1, 12)));
        assert_eq!(ahead(Opening::Soosyrv8), Some((4, 1, 8)));
        assert_eq!(ahead(Opening::Taraguchi10), Some((4, 1, 10)));
    }
}

//! What an opening rule leaves of the engine's advice.

use super::outlook::stages_from;
use crate::board::{Board, Point, Size};
use crate::engine::{Candidate, Solution, Verdict};
use crate::game::Game;
use crate::rules::{Stage, Twins, Zone};

/// The referee's view of the next stones. Where a choice is due, it is that after the choice that
/// changes least: keeping the colours, or declaring one offer.
#[derive(Clone)]
pub struct Allowed {
    size: Size,
    /// The points that the referee takes next.
    pub points: Vec<Point>,
    /// The stages to come, without the choices.
    stages: Vec<Stage>,
}

impl Allowed {
    /// `None` in ordinary play.
    pub fn of(game: &Game) -> Option<Self> {
        game.phase().stage()?;
        let mut game = game.line_only();
        while let Some(&choice) = game.choices().first() {
            game.choose(choice).ok()?;
        }
        let size = game.size();
        let puts_down =
            |stage: &Stage| !matches!(stage, Stage::Choose { .. } | Stage::Declare { .. });
        Some(Self {
            size,
            points: size.points().filter(|&point| game.check(point).is_ok()).collect(),
            stages: stages_from(game.phase()).filter(puts_down).collect(),
        })
    }

    /// Whether White is to select one of Black's offers, and so wants the worst.
    pub fn is_selection(&self) -> bool {
        self.stages.first() == Some(&Stage::Select)
    }

    /// The twins among which advice names only one.
    pub fn twins(&self) -> fn(&Board) -> Twins {
        if matches!(self.stages.first(), Some(Stage::Offer { .. })) {
            Twins::of_stones
        } else {
            Twins::exact
        }
    }

    /// Keeps of a candidate, whose own move is allowed, what holds under the opening rule.
    pub fn trim(&self, mut candidate: Candidate) -> Candidate {
        candidate.twins.retain(|twin| self.points.contains(twin));
        let refused = self
            .zones()
            .zip(&candidate.line)
            .position(|(zone, &point)| !zone.allows(self.size, point));
        candidate.line.truncate(refused.unwrap_or(usize::MAX));
        if !self.keeps_proofs() && candidate.line.len() > 1 || refused.is_some() {
            (candidate.proven, candidate.win_in) = (None, None);
        }
        candidate
    }

    /// The solver knows no opening, so a win that the rule may upset is not known to be one.
    pub fn confirm(&self, solution: Solution) -> Solution {
        match solution.line.first() {
            Some(first) if !self.points.contains(first) || !self.keeps_proofs() => {
                Solution { verdict: Verdict::Unknown, nodes: solution.nodes, ..Solution::default() }
            }
            _ => solution,
        }
    }

    /// Where each stone of the opening may go, from the next one on.
    fn zones(&self) -> impl Iterator<Item = Zone> {
        self.stages.iter().filter_map(|stage| match stage {
            Stage::Place { zone, .. } => Some(*zone),
            Stage::Select => Some(Zone::Anywhere),
            _ => None,
        })
    }

    /// Whether play is free after the next stone.
    fn keeps_proofs(&self) -> bool {
        let is_free = |stage: &Stage| matches!(stage, Stage::Place { zone: Zone::Anywhere, .. });
        let next = self.stages.iter().position(|stage| !matches!(stage, Stage::Offer { .. }));
        self.stages.iter().skip(next.map_or(0, |next| next + 1)).all(is_free)
    }
}

//! A *hand* is the stones that one seat puts down in a row. This draws hands, and finds the best.

use super::outlook::{Assessor, distance_to_stones};
use crate::board::{Point, Stone};
use crate::engine::random::{Random, jitter};
use crate::engine::sort_by_key;
use crate::rules::{Phase, Position, Stage, Zone};

/// A score this near to level, about 53%, is as good as any.
pub const FAIR_ENOUGH: i32 = 30;
/// Hands are compared in rounds of longer and longer searches. One in so many goes on to the next.
const ROUNDS: usize = 3;
const SURVIVAL: usize = 4;

#[derive(Clone)]
pub struct Hand {
    pub points: Vec<Point>,
    /// After the stones.
    position: Position,
    phase: Phase,
    /// Whether the last stone ends the game.
    ends: bool,
    /// How far it falls short of its aim, as far as is known.
    cost: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// The opponent will choose a colour.
    Balance,
    Favour(Stone),
}

impl Hand {
    pub fn empty(position: &Position, phase: Phase) -> Self {
        Self { points: Vec::new(), position: position.clone(), phase, ends: false, cost: 0 }
    }

    /// With one more stone, which must be legal.
    pub fn with(&self, point: Point) -> Self {
        let mut next = self.clone();
        next.ends = next.position.play(point) != Ok(None);
        next.phase = self.phase.after_stone();
        next.points.push(point);
        next
    }

    /// Where the next stone may go.
    pub fn open_points(&self) -> Vec<Point> {
        let zone = match self.phase.stage() {
            Some(Stage::Place { zone, .. }) => zone,
            _ => Zone::Anywhere,
        };
        let size = self.position.ruleset().size();
        self.position.legal_moves().filter(|&point| zone.allows(size, point)).collect()
    }

    /// With up to `count` more stones at random, near the others if they may be.
    pub fn drawn(&self, count: usize, random: &mut Random) -> Self {
        let reach = 2 + random.below(3) as u8;
        let mut hand = self.clone();
        while hand.points.len() < self.points.len() + count && !hand.ends {
            let open = hand.open_points();
            let is_near = |point: &Point| {
                distance_to_stones(&hand.position, *point).is_none_or(|far| far <= reach)
            };
            let near: Vec<_> = open.iter().copied().filter(is_near).collect();
            let Some(point) = random.pick(if near.is_empty() { &open } else { &near }) else {
                break;
            };
            hand = hand.with(point);
        }
        hand
    }

    /// Up to `hands` different ways to add `count` stones, and at least one.
    pub fn draw_many(&self, count: usize, hands: usize, random: &mut Random) -> Vec<Self> {
        let mut drawn: Vec<Self> = Vec::new();
        for _ in 0..2 * hands {
            let hand = self.drawn(count, random);
            if drawn.len() < hands && drawn.iter().all(|known| known.position != hand.position) {
                drawn.push(hand);
            }
        }
        sort_by_key(&mut drawn, |hand| hand.ends.into());
        drawn
    }

    pub async fn cost(&self, assessor: Assessor<'_>, aim: Aim, share: f64) -> i32 {
        /// Worse than any score, since a game that is over leaves nothing to choose.
        const ENDS: i32 = 100_000;
        if self.ends {
            let is_welcome = aim == Aim::Favour(self.position.turn().other());
            return if is_welcome { -ENDS } else { ENDS };
        }
        let scores = assessor.scores(&self.position, self.phase, share).await;
        match aim {
            Aim::Balance => scores.iter().fold(ENDS, |least, score| least.min(score.abs())),
            Aim::Favour(stone) => -stone.sign() * scores[0],
        }
    }
}

/// Tells the best hand so far, at the start and after each round. `whim` is how far a cost may be
/// off, so that games vary.
pub async fn narrow(
    assessor: Assessor<'_>,
    mut hands: Vec<Hand>,
    aim: Aim,
    whim: i32,
    random: &mut Random,
    tell: &dyn Fn(&[Point]),
) {
    for round in 0..=ROUNDS {
        let Some(best) = hands.first() else { return };
        tell(&best.points);
        let count = hands.len();
        if count == 1 || round == ROUNDS {
            return;
        }
        for (index, hand) in hands.iter_mut().enumerate() {
            // What is left is spread evenly over the rest of this round, and the rounds to come.
            let share = 1.0 / ((ROUNDS - round) * count - index) as f64;
            let cost = hand.cost(assessor, aim, share).await;
            if assessor.advisor.is_spent() && index + 1 < count {
                return;
            }
            // The shorter search still counts for a third, so that one lucky score cannot win.
            hand.cost = if round == 0 { cost } else { (hand.cost + 2 * cost) / 3 };
            hand.cost += jitter(random.bits(), whim);
        }
        sort_by_key(&mut hands, |hand| hand.cost);
        hands.truncate(count.div_ceil(SURVIVAL).max(2));
    }
}

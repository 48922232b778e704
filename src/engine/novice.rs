//! The low levels, which play at a glance and overlook what people overlook.

use super::board::{Board, Cell, Threat, cell_of, point_of, shape, step};
use super::eval::Rated;
use super::opening::distance_to_stones;
use super::random::{Random, jitter};
use super::{Candidate, Engine, Level};
use crate::board::Point;
use crate::rules::Position;

#[derive(Clone, Copy)]
pub struct Habits {
    /// The percentage of plain, straight threes that go unseen. A gap adds as much again, and so
    /// does a diagonal.
    pub misses_three: u8,
    pub misses_four: u8,
    /// How far a move's rating may be off.
    pub whim: i32,
}

/// Any legal point.
pub fn random_choice(position: &Position, seed: u64) -> Option<Candidate> {
    let points: Vec<_> = position.legal_moves().collect();
    let stones = position.board().stones().count() as u64;
    Random::new(seed ^ stones << 48).pick(&points).map(|point| Candidate::unexamined(point, 0))
}

impl Habits {
    pub fn choose(self, engine: &mut Engine, position: &Position, seed: u64) -> Option<Candidate> {
        let (mut real, _) = engine.set_up(position, Level::RANDOM);
        let mut random = Random::new(seed ^ real.key());
        // An overlooked threat is played against as if one of its stones were not there.
        let mut seen = position.clone();
        if let Some(stone) = self.overlooked_stone(&real, &mut random) {
            seen.set(stone, None);
        }
        let (mut board, mut evaluator) = engine.set_up(&seen, Level::RANDOM);
        let (us, them) = (board.turn(), board.turn().other());
        let by_urgency = [
            real.making(us, Threat::Five),
            board.making(them, Threat::Five),
            board.unstoppable_move().into_iter().collect(),
            board.defences().unwrap_or_default(),
            board.making(them, Threat::Unstoppable),
            real.nearby_cells(),
            real.empty_cells().filter(|&cell| cell == cell_of(real.size().centre())).collect(),
            real.empty_cells(),
        ];
        let mut moves = by_urgency.into_iter().find_map(|cells| {
            let legal = cells.filter(|&cell| real.is_empty(cell) && real.is_legal(cell));
            let moves: Vec<_> = legal.map(|cell| Rated { cell: cell as u16, rating: 0 }).collect();
            (!moves.is_empty()).then_some(moves)
        })?;
        evaluator.rate(&board, &mut moves);
        let appeal = |rated: &&Rated| {
            let distance = distance_to_stones(position, point_of(rated.cell.into()));
            let aloof = i32::from(distance.unwrap_or(1) - 1);
            i32::from(rated.rating) + jitter(random.bits(), self.whim) - aloof * aloof * self.whim
        };
        let best = moves.iter().max_by_key(appeal)?;
        Some(Candidate::unexamined(point_of(best.cell.into()), evaluator.value(&board)))
    }

    fn overlooked_stone(self, board: &Board, random: &mut Random) -> Option<Point> {
        let them = board.turn().other();
        let is_four = board.can_make(them, Threat::Five);
        let (threat, rate) = if is_four {
            (Threat::Five, self.misses_four)
        } else {
            (Threat::Unstoppable, self.misses_three)
        };
        let cell = board.making(them, threat).next()?;
        let direction = (0..4)
            .max_by_key(|&direction| board.shapes(cell, them).get(direction).min(shape::FIVE))?;
        let is_theirs = |&cell: &Cell| board.stone(cell) == Some(them);
        let beside = [-1, 1].map(|sign| step(cell, direction, sign));
        let hard_to_see = u8::from(beside.iter().all(is_theirs)) + u8::from(direction >= 2);
        let missed = random.percent((rate * (1 + hard_to_see)).min(90));
        beside.into_iter().find(is_theirs).filter(|_| missed).map(point_of)
    }
}

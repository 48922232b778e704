//! Turns self-play games into positions to learn from.

use std::collections::HashMap;
use std::rc::Rc;

use wuziqi::board::Stone;
use wuziqi::engine::board::{Board, Cell, Features, Tables, cell_of};
use wuziqi::engine::eval::chance;
use wuziqi::engine::search::is_evaluated;
use wuziqi::rules::{Position, Rule};

use crate::shard::Record;

/// How much of a position's target comes from the next one's, and not from its own search.
const LOOK_AHEAD: f32 = 0.94;

pub struct Sample {
    /// The features of every empty point that can matter, as if Black were to move. The moves
    /// that a search would consider come first, and the best of those first of all.
    pub points: Box<[[u16; 4]]>,
    pub moves: usize,
    pub chance: f32,
    pub white_to_move: bool,
}

pub struct Sampler {
    features: Features,
    swapped: Vec<usize>,
    tables: HashMap<Rule, Rc<Tables>>,
}

impl Sampler {
    pub fn new(features: Features) -> Self {
        Self { features, swapped: features.swapped(), tables: HashMap::new() }
    }

    pub fn add(&mut self, record: &Record, samples: &mut Vec<Sample>) {
        let rule = record.ruleset.rule();
        let tables =
            self.tables.entry(rule).or_insert_with(|| Rc::new(Tables::new(5, rule, self.features)));
        let mut board = Board::new(&Position::new(record.ruleset), Rc::clone(tables));
        // Points with no stone on their lines never activate: see `model.py`.
        let mut touched = Vec::new();
        for (turn, chance) in record.turns.iter().zip(targets(record)) {
            if let Some((best, _)) = turn.search
                && is_evaluated(&mut board)
            {
                samples.push(self.sample(&board, &touched, cell_of(best), chance));
            }
            board.play(cell_of(turn.played));
            touched.extend(
                board.history(board.stone_count() - 1).1.iter().map(|change| change.cell()),
            );
        }
    }

    fn sample(&self, board: &Board, touched: &[Cell], best: Cell, chance: f32) -> Sample {
        let mut unlisted = [true; 1024];
        let mut list = |cell: &Cell| board.is_empty(*cell) && std::mem::take(&mut unlisted[*cell]);
        let moves = board.defences().unwrap_or_else(|| board.nearby_cells());
        let mut cells: Vec<_> = [best].into_iter().chain(moves).filter(&mut list).collect();
        let moves = cells.len();
        cells.extend(touched.iter().copied().filter(list));
        let white_to_move = board.turn() == Stone::White;
        let view = |feature: u16| {
            if white_to_move { self.swapped[usize::from(feature)] as u16 } else { feature }
        };
        let points = cells.into_iter().map(|cell| board.features(cell).map(view)).collect();
        Sample { points, moves, chance, white_to_move }
    }
}

/// Each turn's chance for the side to move. What followed a careless move is not held against it.
fn targets(record: &Record) -> Vec<f32> {
    let mut targets = vec![0.5; record.turns.len()];
    let mut for_black = record.black_points;
    for (index, turn) in record.turns.iter().enumerate().rev() {
        let Some((best, score)) = turn.search else { continue };
        let flip = |chance: f32| if index % 2 == 0 { chance } else { 1.0 - chance };
        let weight = if best == turn.played { LOOK_AHEAD } else { 0.0 };
        targets[index] = weight * flip(for_black) + (1.0 - weight) * chance(score) as f32;
        for_black = flip(targets[index]);
    }
    targets
}

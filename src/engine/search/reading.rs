//! Reads a position off the board, unless the node cache has it already.

use super::node_cache::{Fours, NodeKind, Open};
use super::tactics::{RunOfFours, may_run_fours, quick_win};
use super::{Searcher, WIN};
use crate::engine::board::{Board, Cell, Threat};
use crate::engine::eval::Evaluator;

impl Searcher<'_> {
    pub(super) fn node_kind(&mut self) -> NodeKind {
        let key = self.key();
        self.nodes.get(key).unwrap_or_else(|| {
            let kind = read(self.path.board(), self.evaluator);
            self.nodes.set(key, kind);
            kind
        })
    }

    /// The score of a win by continuous fours.
    pub(super) fn score_by_fours(&mut self, open: &mut Open, ply: i32) -> Option<i32> {
        match open.fours {
            Fours::FAIL => None,
            Fours::UNTRIED => self.win_by_fours(open, ply).map(|(_, score)| score),
            Fours(plies) => Some(WIN - ply - i32::from(plies)),
        }
    }

    /// A win by continuous fours, as its first move and score.
    pub(super) fn win_by_fours(&mut self, open: &mut Open, ply: i32) -> Option<(Cell, i32)> {
        if open.fours == Fours::FAIL {
            return None;
        }
        let mut run = RunOfFours { board: self.path.board(), budget: self.budget };
        let win = run.find(self.tuning.fours);
        if !self.budget.is_stopped() {
            let plies = |(_, plies)| Fours(u8::try_from(plies).unwrap_or(u8::MAX));
            open.fours = win.map_or(Fours::FAIL, plies);
            self.nodes.set(self.key(), NodeKind::Open(*open));
        }
        win.map(|(cell, plies)| (cell, WIN - ply - plies))
    }
}

fn read(board: &mut Board, evaluator: &mut Evaluator) -> NodeKind {
    let us = board.turn();
    if board.empty_count() == 0 {
        return NodeKind::Drawn;
    }
    if board.can_make(us, Threat::Five) {
        return NodeKind::Won { plies: 1 };
    }
    if board.can_make(us.other(), Threat::Five) {
        let mut blocks = board.blocks().filter(|&block| board.is_legal(block));
        return match (blocks.next(), blocks.next()) {
            (None, _) => NodeKind::Lost,
            (Some(block), None) => NodeKind::Forced { block: block as u16 },
            _ => NodeKind::SeveralBlocks,
        };
    }
    if let Some((_, plies)) = quick_win(board) {
        return NodeKind::Won { plies: plies as u8 };
    }
    NodeKind::Open(Open {
        estimate: evaluator.value(board) as i16,
        threatened: board.can_make(us.other(), Threat::Unstoppable),
        fours: if may_run_fours(board) { Fours::UNTRIED } else { Fours::FAIL },
        favourites: None,
    })
}

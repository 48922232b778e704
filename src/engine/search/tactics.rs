//! Wins that need no general search: read from the threat counts, or made of continuous fours.

use crate::engine::board::{Board, Cell, Threat};
use crate::engine::budget::Budget;

/// A first move and the plies to five, where the side to move wins by force at a glance.
/// It must not be facing a four.
pub fn quick_win(board: &mut Board) -> Option<(Cell, i32)> {
    let us = board.turn();
    if !board.can_make(us, Threat::DoubleThree) {
        return None;
    }
    if let Some(cell) = board.unstoppable_move() {
        return Some((cell, 3));
    }
    // Fouls, and Caro's blocks from a distance, can undo a fork; so can a counter-four.
    let plain = !board.rule().restricts(us) && !board.rule().is_caro();
    if !plain || board.can_make(us.other(), Threat::Four) {
        return None;
    }
    let is_fork =
        |&cell: &Cell| matches!(board.threat(cell, us), Threat::DoubleThree | Threat::FourThree);
    board.making(us, Threat::DoubleThree).find(is_fork).map(|cell| (cell, 5))
}

/// Whether a search would ever ask the evaluation about this position.
#[cfg(feature = "tools")]
pub fn is_evaluated(board: &mut Board) -> bool {
    let has_five = |stone| board.can_make(stone, Threat::Five);
    !has_five(board.turn()) && !has_five(board.turn().other()) && quick_win(board).is_none()
}

/// A four that builds nothing is of use only to force a foul.
fn weakest_useful_four(board: &Board) -> Threat {
    let may_trap = board.rule().restricts(board.turn().other());
    if may_trap { Threat::Four } else { Threat::FourPlus }
}

/// Whether the side to move has a four that could begin a run.
pub fn may_run_fours(board: &Board) -> bool {
    board.can_make(board.turn(), weakest_useful_four(board))
}

/// A search for a win by continuous fours. Its results are the plies to five.
pub struct RunOfFours<'a> {
    pub board: &'a mut Board,
    pub budget: &'a mut Budget,
}

impl RunOfFours<'_> {
    /// The first move too. The side to move must not be facing a four.
    pub fn find(&mut self, max_fours: i32) -> Option<(Cell, i32)> {
        let mut fours = self.board.making(self.board.turn(), weakest_useful_four(self.board));
        fours.find_map(|cell| Some((cell, self.try_four(cell, max_fours)?)))
    }

    fn try_four(&mut self, cell: Cell, fours_left: i32) -> Option<i32> {
        if !self.board.is_legal(cell) || self.budget.tick() {
            return None;
        }
        let four = self.board.stone_count();
        self.board.play(cell);
        let mut longest = Some(3);
        for block in self.board.blocks() {
            if let Some(known) = longest
                && self.board.is_legal(block)
            {
                self.board.play(block);
                longest = self.go_on(four, fours_left - 1).map(|plies| known.max(plies + 2));
                self.board.undo();
            }
        }
        self.board.undo();
        longest
    }

    /// Goes on only along the lines of the last four: the others were open to it before.
    fn go_on(&mut self, last_four: usize, fours_left: i32) -> Option<i32> {
        let us = self.board.turn();
        if self.board.can_make(us.other(), Threat::Five) {
            let block =
                self.board.blocks().find(|&cell| self.board.threat(cell, us) >= Threat::Four)?;
            return self.try_four(block, fours_left);
        }
        if let Some((_, plies)) = quick_win(self.board) {
            return Some(plies);
        }
        if fours_left <= 0 {
            return None;
        }
        let weakest = weakest_useful_four(self.board);
        (0..self.board.history(last_four).1.len()).find_map(|index| {
            let cell = self.board.history(last_four).1[index].cell();
            let is_four = self.board.threat(cell, us) >= weakest;
            if is_four { self.try_four(cell, fours_left) } else { None }
        })
    }
}

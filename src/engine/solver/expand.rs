//! The game that the solver plays: the attacker makes only threats, the defender everything that
//! does not lose to them at once. Every "won" here is a proof, so nothing in this file may guess.

use crate::board::Stone;
use crate::engine::board::{Board, CellSet, Threat};

/// What the attacker may threaten with. Each includes those before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub enum Weapons {
    Fours,
    Threes,
    /// Quiet moves that prepare a four-three, or another win by fours in as few moves.
    NearThreats,
    /// Quiet moves that prepare any winning run of fours.
    HiddenThreats,
}

#[derive(Clone, Copy)]
pub struct Attack {
    pub attacker: Stone,
    pub weapons: Weapons,
}

pub enum Expansion {
    /// The attacker wins with this many more moves, the five included.
    Won(u8),
    Failed,
    Moves(CellSet),
    /// The defender faces no three or four, but may face a hidden threat.
    Quiet,
}

impl Attack {
    /// `left` is the number of moves that the attacker may still make.
    pub fn expand(self, board: &mut Board, left: u8) -> Expansion {
        let expansion = if board.turn() == self.attacker {
            self.attack(board, left)
        } else {
            self.defend(board)
        };
        match expansion {
            Expansion::Won(moves) if moves > left => Expansion::Failed,
            expansion => expansion,
        }
    }

    fn attack(self, board: &mut Board, left: u8) -> Expansion {
        let (us, them) = (self.attacker, self.attacker.other());
        if board.can_make(us, Threat::Five) {
            return Expansion::Won(1);
        }
        let facing_four = board.can_make(them, Threat::Five);
        if !facing_four && board.unstoppable_move().is_some() {
            return Expansion::Won(2);
        }
        let cells = match left {
            0 | 1 => return Expansion::Failed,
            _ if facing_four => board.blocks(),
            // Short of an unstoppable four, only a four whose block is a foul wins in two.
            2 if !board.rule().restricts(them) => return Expansion::Failed,
            _ if self.weapons == Weapons::Fours || left == 2 => board.making(us, Threat::Four),
            _ if self.weapons == Weapons::Threes => board.making(us, Threat::Three),
            _ => board.defences().unwrap_or_else(|| board.making(us, Threat::Build)),
        };
        legal(board, cells).map_or(Expansion::Failed, Expansion::Moves)
    }

    fn defend(self, board: &mut Board) -> Expansion {
        if board.can_make(board.turn(), Threat::Five) {
            return Expansion::Failed;
        }
        if board.can_make(self.attacker, Threat::Five) {
            return legal(board, board.blocks()).map_or(Expansion::Won(1), Expansion::Moves);
        }
        if self.weapons == Weapons::Fours || board.unstoppable_move().is_some() {
            return Expansion::Failed;
        }
        match board.defences() {
            Some(cells) => legal(board, cells).map_or(Expansion::Won(2), Expansion::Moves),
            None if self.weapons >= Weapons::NearThreats => Expansion::Quiet,
            None => Expansion::Failed,
        }
    }
}

/// The legal moves among these, if there are any.
pub fn legal(board: &mut Board, cells: CellSet) -> Option<CellSet> {
    let cells = if board.rule().restricts(board.turn()) {
        cells.filter(|&cell| board.is_legal(cell)).collect()
    } else {
        cells
    };
    (!cells.is_empty()).then_some(cells)
}

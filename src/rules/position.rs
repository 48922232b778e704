use super::{Foul, Ruleset, foul, winning_line};
use crate::board::{Board, Point, Stone};

/// How a game has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// One side has won.
    Win {
        /// The side that won.
        winner: Stone,
        /// The winning row. It is empty where a record ends in a foul.
        line: Vec<Point>,
    },
    /// The board is full, or both sides have passed.
    Draw,
}

impl Outcome {
    /// `black`, `white` or `draw`.
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Win { winner, .. } => winner.name(),
            Self::Draw => "draw",
        }
    }
}

/// Why a stone may not be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    OffBoard,
    Occupied,
    Forbidden(Foul),
}

/// Stones under a ruleset, and whose turn it is. It has no history.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    ruleset: Ruleset,
    board: Board,
    turn: Stone,
}

impl Position {
    pub fn new(ruleset: Ruleset) -> Self {
        Self { ruleset, board: Board::new(ruleset.size()), turn: Stone::Black }
    }

    pub fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn turn(&self) -> Stone {
        self.turn
    }

    pub fn set_turn(&mut self, turn: Stone) {
        self.turn = turn;
    }

    /// Puts down or lifts a stone without judging it.
    pub fn set(&mut self, point: Point, stone: Option<Stone>) {
        self.board.set(point, stone);
    }

    /// Whether the side to move may play here.
    pub fn check(&self, point: Point) -> Result<(), Refusal> {
        if !self.ruleset.size().contains(point) {
            return Err(Refusal::OffBoard);
        }
        if self.board.get(point).is_some() {
            return Err(Refusal::Occupied);
        }
        if let Some(foul) = foul(self.ruleset.rule(), &self.board, point, self.turn) {
            return Err(Refusal::Forbidden(foul));
        }
        Ok(())
    }

    pub fn legal_moves(&self) -> impl Iterator<Item = Point> {
        self.board.empty_points().filter(|&point| self.check(point).is_ok())
    }

    /// Plays for the side to move, and tells whether that ends the game.
    pub fn play(&mut self, point: Point) -> Result<Option<Outcome>, Refusal> {
        self.check(point)?;
        let mover = self.turn;
        self.board.set(point, Some(mover));
        self.turn = mover.other();
        Ok(match winning_line(self.ruleset, &self.board, point, mover) {
            Some(line) => Some(Outcome::Win { winner: mover, line }),
            None => self.board.is_full().then_some(Outcome::Draw),
        })
    }
}

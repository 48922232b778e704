//! How far a game has come through its opening's table.

use super::{Choice, Opening, Seat, Stage};
use crate::board::Stone;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phase {
    /// The stages still to come. There are none in ordinary play.
    stages: &'static [Stage],
    /// Who holds Black, for now.
    black: Seat,
    declared: u8,
    offered: u8,
}

impl Phase {
    pub const fn start(opening: Option<Opening>) -> Self {
        let stages = match opening {
            Some(opening) => opening.stages(),
            None => &[],
        };
        Self { stages, black: Seat::First, declared: 0, offered: 0 }
    }

    /// What the opening asks for now, or `None` in ordinary play.
    pub fn stage(self) -> Option<Stage> {
        self.stages.first().copied()
    }

    /// Who holds this colour, for now.
    pub fn seat_of(self, stone: Stone) -> Seat {
        if stone == Stone::Black { self.black } else { self.black.other() }
    }

    /// The colour that this seat holds, for now.
    pub fn stone_of(self, seat: Seat) -> Stone {
        if seat == self.black { Stone::Black } else { Stone::White }
    }

    /// Whether the colours can no longer change hands.
    pub fn is_settled(self) -> bool {
        !self.stages.iter().any(|stage| matches!(stage, Stage::Choose { .. }))
    }

    pub fn is_choice(self) -> bool {
        matches!(self.stage(), Some(Stage::Choose { .. } | Stage::Declare { .. }))
    }

    /// The number of offers that was declared, if one was.
    pub fn declared(self) -> Option<u8> {
        (self.declared > 0).then_some(self.declared)
    }

    /// How many more stones or offers the seat to act puts down before something else happens.
    pub fn to_place(self) -> u8 {
        match self.stage() {
            Some(Stage::Place { by, .. }) => {
                let same_hand =
                    |stage: &&Stage| matches!(stage, Stage::Place { .. }) && stage.by() == by;
                self.stages.iter().take_while(same_hand).count() as u8
            }
            Some(Stage::Offer { count }) => count.unwrap_or(self.declared) - self.offered,
            _ => 0,
        }
    }

    pub fn seat_to_act(self, turn: Stone) -> Seat {
        self.seat_of(self.stage().map_or(turn, Stage::by))
    }

    /// After any stone, wherever it lies: records are read leniently.
    pub fn after_stone(self) -> Self {
        match self.stage() {
            None => self,
            Some(Stage::Place { .. } | Stage::Select) => self.advanced(),
            // A record that goes on without a choice or an offer that was due ends the opening.
            Some(_) => Self { stages: &[], ..self },
        }
    }

    /// The phase that a choice leads to, if it is one that the stage asks for. A record may declare
    /// more than [`Stage::choices`] lists.
    pub fn after_choice(self, choice: Choice) -> Option<Self> {
        match (self.stage()?, choice) {
            (Stage::Choose { by, .. }, Choice::Take(stone)) => {
                let black = if stone == by { self.black } else { self.black.other() };
                Some(Self { black, ..self.advanced() })
            }
            (Stage::Choose { branch: Some((branch, stages)), .. }, _) if choice == branch => {
                Some(Self { stages, ..self })
            }
            (Stage::Declare { .. }, Choice::Declare(declared @ 1..)) => {
                Some(Self { declared, ..self.advanced() })
            }
            _ => None,
        }
    }

    /// The phase after one more offer, if one is due.
    pub fn after_offer(self) -> Option<Self> {
        let Stage::Offer { .. } = self.stage()? else { return None };
        let next = Self { offered: self.offered + 1, ..self };
        Some(if next.to_place() == 0 { next.advanced() } else { next })
    }

    fn advanced(self) -> Self {
        Self { stages: self.stages.get(1..).unwrap_or_default(), ..self }
    }
}

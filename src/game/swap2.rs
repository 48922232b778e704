//! Seats, and the opening in which they come by their colours.

use crate::board::Stone;

/// A player, whichever colour they end up with. The first seat puts down the first stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
}

impl Seat {
    pub const fn name(self) -> &'static str {
        match self {
            Self::First => "first",
            Self::Second => "second",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// The player who chooses takes this colour.
    Take(Stone),
    /// The second player adds a stone of each colour and leaves the choice to the first.
    AddTwo,
}

impl Choice {
    pub const ALL: [Self; 3] = [Self::Take(Stone::Black), Self::Take(Stone::White), Self::AddTwo];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Take(stone) => stone.name(),
            Self::AddTwo => "add-two",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|choice| choice.name() == name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// The first player puts down Black, White and Black.
    PlaceThree,
    /// The second player takes a colour, or adds two stones.
    SecondChooses,
    /// The second player puts down White and Black.
    PlaceTwo,
    /// The first player takes a colour.
    FirstChooses,
    /// The colours are settled, and the first seat has this one.
    Play(Stone),
}

impl Phase {
    /// How many stones are down at the first choice, and at the second.
    pub const FIRST_STONES: u32 = 3;
    pub const ALL_STONES: u32 = 5;

    pub(super) const fn start(swap2: bool) -> Self {
        if swap2 { Self::PlaceThree } else { Self::Play(Stone::Black) }
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::PlaceThree => "place-three",
            Self::SecondChooses => "second-chooses",
            Self::PlaceTwo => "place-two",
            Self::FirstChooses => "first-chooses",
            Self::Play(_) => "play",
        }
    }

    pub const fn is_choice(self) -> bool {
        matches!(self, Self::SecondChooses | Self::FirstChooses)
    }

    /// Who has this colour, once that is settled.
    pub fn seat_of(self, stone: Stone) -> Option<Seat> {
        let Self::Play(first) = self else { return None };
        Some(if first == stone { Seat::First } else { Seat::Second })
    }

    pub(super) fn seat_to_act(self, turn: Stone) -> Seat {
        match self {
            Self::PlaceThree | Self::FirstChooses => Seat::First,
            Self::Play(first) if first == turn => Seat::First,
            _ => Seat::Second,
        }
    }

    pub(super) const fn after_moves(self, moves: u32) -> Self {
        match (self, moves) {
            (Self::PlaceThree, Self::FIRST_STONES) => Self::SecondChooses,
            (Self::PlaceTwo, Self::ALL_STONES) => Self::FirstChooses,
            _ => self,
        }
    }

    /// The phase that a choice leads to, if it is on offer.
    pub(super) const fn after_choice(self, choice: Choice) -> Option<Self> {
        match (self, choice) {
            (Self::SecondChooses, Choice::Take(stone)) => Some(Self::Play(stone.other())),
            (Self::SecondChooses, Choice::AddTwo) => Some(Self::PlaceTwo),
            (Self::FirstChooses, Choice::Take(stone)) => Some(Self::Play(stone)),
            _ => None,
        }
    }
}

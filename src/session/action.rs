//! What a seat can try, and why it may be refused.

use serde::Serialize;

use crate::board::Point;
use crate::game::{Choice, Illegal, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Action {
    /// Plays, offers or selects a point, whichever is due.
    Place {
        #[serde(rename = "place")]
        point: Point,
    },
    Choose {
        #[serde(rename = "choose")]
        #[cfg_attr(target_arch = "wasm32", tsify(type = "ChoiceName"))]
        choice: Choice,
    },
    /// This link has gone to the friend.
    Send {
        #[serde(rename = "send")]
        link: String,
    },
    /// The friend's link, which must be this game and their own steps.
    Receive {
        #[serde(rename = "receive")]
        link: String,
    },
    /// Takes a friend's link as the game, although it was refused.
    Adopt {
        #[serde(rename = "adopt")]
        link: String,
    },
    Command(Command),
}

/// An action that needs no more than its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Command {
    Undo,
    Redo,
    Pass,
    /// A hint is being shown.
    Hint,
    Resign,
    OfferDraw,
    AskTakeBack,
    Accept,
    Decline,
    /// Takes back this seat's own proposal.
    Withdraw,
    /// The next game at this device. Against the computer, the seats are swapped.
    PlayAgain,
    /// The next game against a friend, with the seats swapped. Live, it takes both to ask.
    Rematch,
    /// Ends the game if the clock that is running has run out.
    CallTime,
    Pause,
    Resume,
    /// The player has had an advantage other than a hint, such as an analysis of the game.
    Aid,
}

impl Command {
    pub const ALL: [(Self, &str); 16] = [
        (Self::Undo, "undo"),
        (Self::Redo, "redo"),
        (Self::Pass, "pass"),
        (Self::Hint, "hint"),
        (Self::Resign, "resign"),
        (Self::OfferDraw, "offer-draw"),
        (Self::AskTakeBack, "ask-take-back"),
        (Self::Accept, "accept"),
        (Self::Decline, "decline"),
        (Self::Withdraw, "withdraw"),
        (Self::PlayAgain, "play-again"),
        (Self::Rematch, "rematch"),
        (Self::CallTime, "call-time"),
        (Self::Pause, "pause"),
        (Self::Resume, "resume"),
        (Self::Aid, "aid"),
    ];

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|(_, known)| *known == name).map(|(command, _)| command)
    }
}

impl Action {
    pub const fn command(&self) -> Option<Command> {
        match *self {
            Self::Command(command) => Some(command),
            _ => None,
        }
    }
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

/// Something that one seat has asked for, and the other has yet to answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Proposal {
    pub kind: ProposalKind,
    pub by: Seat,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum ProposalKind {
    Draw,
    TakeBack,
    Rematch,
}

impl ProposalKind {
    pub const ALL: [Self; 3] = [Self::Draw, Self::TakeBack, Self::Rematch];
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case", tag = "code")]
pub enum Refusal {
    OffBoard,
    Occupied,
    Forbidden,
    GameOver,
    MustChoose,
    NotAllowed,
    OutsideZone,
    Symmetric {
        twin: Point,
    },
    NotOffered,
    NotYourTurn,
    /// The step came after a clock had run out, here or in the friend's game.
    TimeUp,
    /// The link is damaged, or belongs to another game.
    BadLink,
    /// The link is the one that this player sent.
    OwnLink,
    OlderLink,
    /// The link differs from this game at the move with this number.
    Rewrites {
        number: u32,
    },
    /// The link has another board, rule or opening.
    Unrelated,
    /// The link has stones that nobody played.
    SetsUp,
    /// The link has a step that was not the friend's to take.
    PlaysForYou,
    /// The link has a step of the friend's that the rules do not allow.
    BreaksRules,
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        match illegal {
            Illegal::OffBoard => Self::OffBoard,
            Illegal::Occupied => Self::Occupied,
            Illegal::Forbidden(_) => Self::Forbidden,
            Illegal::GameOver => Self::GameOver,
            Illegal::MustChoose => Self::MustChoose,
            Illegal::NotAllowed => Self::NotAllowed,
            Illegal::OutsideZone => Self::OutsideZone,
            Illegal::Symmetric(twin) => Self::Symmetric { twin },
            Illegal::NotOffered => Self::NotOffered,
        }
    }
}

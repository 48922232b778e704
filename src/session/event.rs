//! What came of an action.

use serde::Serialize;

use super::{Ending, Refusal};
use crate::board::{Point, Stone};
use crate::game::{Choice, Seat};

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(
    target_arch = "wasm32",
    derive(tsify::Tsify),
    tsify(rename = "SessionEvent", missing_as_null)
)]
#[serde(rename_all = "kebab-case", tag = "type")]
pub enum Event {
    /// A stone, or with no point a pass.
    Moved {
        point: Option<Point>,
        colour: Stone,
    },
    /// A fifth move was offered, or an offer withdrawn.
    Offered,
    /// A choice in the opening, such as a swap.
    Chose {
        seat: Seat,
        #[cfg_attr(target_arch = "wasm32", tsify(type = "ChoiceName"))]
        choice: Choice,
    },
    TookBack,
    Redone,
    /// Another line stands on the board: that of a friend's link, or the next game's.
    Replaced,
    /// The match changed and the game did not, as by a hint, a pause or a proposal.
    Noted,
    /// Follows whatever has ended the game. A win that is redone is no new result.
    Ended {
        ending: Ending,
    },
    /// How JavaScript hears of a refusal, which changes nothing.
    Refused {
        refusal: Refusal,
    },
}

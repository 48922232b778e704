//! The referee: plain code that reads like the rule book.

mod foul;
mod key;
mod opening;
mod position;
mod ruleset;
mod suspects;
mod win;

pub use foul::{Foul, FoulKind, foul, fouls};
pub use key::PositionKey;
pub use opening::{Choice, ChoiceName, NamedOpening, Opening, Phase, Seat, Stage, Twins, Zone};
pub use position::{Outcome, Position, Refusal};
pub use ruleset::{Rule, Ruleset, RulesetError};
pub use win::winning_line;

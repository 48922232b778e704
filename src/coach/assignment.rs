//! What a puzzle asks for.

use tsify::Tsify;

use super::threats::Fork;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Goal {
    /// Win by force.
    Win,
    /// Leave the opponent no forcing win.
    Defend,
    /// Find a move about as good as the engine's.
    Improve,
}

impl Goal {
    pub fn from_name(name: &str) -> Option<Self> {
        match name {
            "win" => Some(Self::Win),
            "defend" => Some(Self::Defend),
            "improve" => Some(Self::Improve),
            _ => None,
        }
    }
}

/// What is asked of the next move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Tsify)]
pub struct Assignment {
    pub goal: Goal,
    /// The length of a win that is known from here, this move and the five included.
    #[tsify(optional)]
    pub within: Option<u8>,
    /// Whether a win that takes longer is turned down.
    #[tsify(optional)]
    pub strict: bool,
    /// The fork that a lesson teaches, which the move must make.
    #[tsify(optional)]
    pub fork: Option<Fork>,
}

impl From<Goal> for Assignment {
    fn from(goal: Goal) -> Self {
        Self { goal, within: None, strict: false, fork: None }
    }
}

//! What the coach is asked, and what it answers. It is plain data, so that a puzzle can use it in
//! a module that has no engine.

use serde::{Deserialize, Serialize};

use crate::board::{Point, Stone};
use crate::rules::FoulKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Assignment {
    pub goal: Goal,
    /// The length of a win that is known from here, this move and the five included.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub within: Option<u8>,
    /// Whether a win that takes longer is turned down.
    #[serde(default)]
    pub strict: bool,
    /// The fork that a lesson teaches, which the move must make.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub fork: Option<Fork>,
}

impl From<Goal> for Assignment {
    fn from(goal: Goal) -> Self {
        Self { goal, within: None, strict: false, fork: None }
    }
}

/// Named as in five-in-a-row: for any k, a four is one stone short of a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum RowKind {
    OpenFour,
    Four,
    OpenThree,
}

/// Two threats made with one stone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Fork {
    DoubleFour,
    FourThree,
    DoubleThree,
}

impl Fork {
    pub const ALL: [Self; 3] = [Self::DoubleFour, Self::FourThree, Self::DoubleThree];

    pub const fn name(self) -> &'static str {
        match self {
            Self::DoubleFour => "double-four",
            Self::FourThree => "four-three",
            Self::DoubleThree => "double-three",
        }
    }
}

/// A four whose block is forbidden. Unexplained, the line would look as if it had been overlooked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Trap {
    pub point: Point,
    pub foul: FoulKind,
    /// How many of the line's stones are down once the four stands.
    pub after: usize,
}

/// What a hint is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    /// The board is empty.
    Start,
    /// A forced win.
    Win { moves: u8 },
    /// The opponent's row must be answered.
    Answer { row: RowKind },
    /// The opponent would win by force, were it their move.
    Danger,
    /// Nothing is urgent.
    Build,
    /// A puzzle asks for a win, and none is found from here. Such a hint names no move.
    Astray,
}

/// Where to look, short of the move itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Clue {
    /// The stones that the move adds to, or if they are the opponent's, that it blocks.
    Row { owner: Stone, stones: Vec<Point> },
    /// A stone close to the move.
    Near { stone: Point },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Hint {
    /// An author's answer has none.
    pub topic: Option<Topic>,
    pub clue: Option<Clue>,
    /// The move, and for a win the rest of its line.
    pub line: Vec<Point>,
    pub trap: Option<Trap>,
    /// Whether no defence was found, so that the move only resists.
    pub lost: bool,
}

impl Hint {
    pub fn new(topic: impl Into<Option<Topic>>, line: Vec<Point>) -> Self {
        Self { topic: topic.into(), clue: None, line, trap: None, lost: false }
    }

    /// In how many steps it is given: the topic, the clue and the move, as far as it has them.
    pub fn stages(&self) -> usize {
        let parts = [self.topic.is_some(), self.clue.is_some(), !self.line.is_empty()];
        parts.into_iter().filter(|&has| has).count().max(1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Ruling {
    Solved,
    /// The opponent answers with the line's first move, or passes, and the puzzle goes on.
    GoesOn,
    /// The opponent now wins, along the line.
    Loses,
    /// The opponent gets away, along the line.
    Escapes,
    /// The engine prefers another move, and expects the line.
    Inferior,
    /// It is not the quick win that was asked for, though it wins, or if not `proven` may win.
    Slower,
    /// It wins as quickly, but not by the fork that was asked for.
    OtherIdea,
    /// The puzzle's author does not accept it, and may answer with the line.
    Wrong,
    /// The limits were reached.
    Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Judgement {
    pub ruling: Ruling,
    /// Always true for `Loses` and `Escapes`: a move is not called wrong on a guess.
    pub proven: bool,
    /// From the opponent's answer on.
    pub line: Vec<Point>,
    /// Where a win is proven, for either side: the winner's moves from here.
    pub moves: Option<u8>,
    /// The forbidden block in `line`.
    pub trap: Option<Trap>,
    /// Whether another move would have made five.
    pub missed_five: bool,
    /// Whether the win goes on, but takes longer than the one that was known.
    pub detour: bool,
}

impl Judgement {
    pub fn new(ruling: Ruling, proven: bool, line: Vec<Point>) -> Self {
        Self { ruling, proven, line, moves: None, trap: None, missed_five: false, detour: false }
    }
}

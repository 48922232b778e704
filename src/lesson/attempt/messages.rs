//! What goes into an attempt, and what comes out.

use serde::{Deserialize, Serialize};

use crate::advice::{Assignment, Fork, Hint, Judgement, Trap};
use crate::board::{Point, Stone};
use crate::game::PuzzleGoal;

/// What the solver has needed, from the least to the most.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    #[default]
    AtOnce,
    AfterTries,
    WithHint,
    /// Answer, or the last stage of a hint, has named a move.
    AnswerShown,
}

/// How a puzzle is set.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct AttemptTerms {
    pub goal: PuzzleGoal,
    /// The length of the win, where it is known.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub moves: Option<u8>,
    /// Turns down a win that takes longer.
    #[serde(default)]
    pub strict: bool,
    /// The fork that the first move must make.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub fork: Option<Fork>,
    /// What the solver needed in earlier attempts.
    #[serde(default)]
    pub standing: Standing,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub reviewed: Option<ReviewedMove>,
}

impl From<PuzzleGoal> for AttemptTerms {
    fn from(goal: PuzzleGoal) -> Self {
        let standing = Standing::AtOnce;
        Self { goal, moves: None, strict: false, fork: None, standing, reviewed: None }
    }
}

/// What a review has estimated of the first move. A second estimate must not contradict it.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct ReviewedMove {
    pub played: Option<Point>,
    /// What follows `played`.
    pub line: Vec<Point>,
    pub better: Vec<Point>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "AttemptAction"))]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(target_arch = "wasm32", tsify(missing_as_null))]
pub enum Action {
    Play(Point),
    /// Each one gives away more.
    Hint,
    Answer,
    /// Takes back the solver's last move, or clears the answer away.
    Undo,
    Restart,
    /// Judges the last move again, with more work.
    ThinkLonger,
    /// Drops the request, and takes back a move that has not been accepted.
    Suspend,
    /// Answers [`AttemptRequest::Judge`].
    Judged(Judgement),
    /// Answers [`AttemptRequest::Hint`]. A side that can only pass gets none.
    Advised(Option<Hint>),
    /// Answers [`AttemptRequest::Pause`].
    Paused,
    /// The request could not be answered.
    Failed,
}

/// What the attempt needs from outside before it can go on. `save` is the position in question.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case", tag = "kind")]
pub enum AttemptRequest {
    Judge {
        save: String,
        point: Point,
        assignment: Assignment,
        nodes: u32,
    },
    Hint {
        save: String,
        assignment: Assignment,
    },
    /// The ruling is known, but the move should be seen before its answer.
    Pause,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "AttemptEvent"))]
#[serde(rename_all = "kebab-case", tag = "type")]
#[cfg_attr(target_arch = "wasm32", tsify(missing_as_null))]
pub enum Event {
    /// Either side has played a stone, or has passed.
    Moved {
        point: Option<Point>,
        colour: Stone,
    },
    /// The action was not taken.
    Refused {
        code: &'static str,
    },
    /// It replaces any earlier request.
    Asked {
        request: AttemptRequest,
    },
    Refuted,
    /// The first stage of a hint was shown.
    Hinted,
    /// A move was given away.
    Told,
    Solved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum AttemptState {
    /// The solver is to move.
    Open,
    /// The same, with the answer on the board.
    Answered,
    Judging,
    Wrong,
    /// The move is no error, but not what was asked for.
    Declined,
    /// The engine could not settle the move.
    Unknown,
    Solved,
}

/// What there is to say.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case", tag = "kind")]
pub enum AttemptMessage {
    Task,
    Judging,
    SeekingHint,
    Failed,
    Refused {
        code: &'static str,
        point: Point,
    },
    /// With the author's comments on the move and on the reply.
    Ruling {
        judgement: Judgement,
        comment: String,
    },
    /// The hint's first `stages`.
    Hint {
        hint: Hint,
        stages: usize,
    },
    Answer,
    /// No move is found that solves the puzzle, even from its start.
    NoAnswer,
}

/// Moves that have not been played: a refutation or an answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct AttemptLine {
    pub points: Vec<Point>,
    pub first: Stone,
    pub trap: Option<Trap>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "AttemptView"))]
#[serde(rename_all = "camelCase")]
#[cfg_attr(target_arch = "wasm32", tsify(missing_as_null))]
pub struct View {
    pub state: AttemptState,
    pub you: Stone,
    /// What is asked of the next move, or was asked of the one that is turned down.
    pub assignment: Assignment,
    pub message: AttemptMessage,
    pub line: Option<AttemptLine>,
    /// How many of the solver's moves have been accepted.
    pub accepted: usize,
    pub standing: Standing,
    /// Whether a request is open.
    pub waiting: bool,
}

//! What goes into reading a record, and what comes out.

use std::fmt;

use super::{MAX_BYTES, MAX_NODES};
use crate::game::{Game, Illegal};
use crate::record::save::LoadError;
use crate::rules::{Rule, RulesetError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Sgf,
    Psq,
    Rec,
    PlayOk,
    RenLib,
    Moves,
    Diagram,
    Link,
}

impl Format {
    pub const WRITTEN: [Self; 4] = [Self::Sgf, Self::Psq, Self::Moves, Self::Diagram];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Sgf => "sgf",
            Self::Psq => "psq",
            Self::Rec => "rec",
            Self::PlayOk => "playok",
            Self::RenLib => "renlib",
            Self::Moves => "moves",
            Self::Diagram => "diagram",
            Self::Link => "link",
        }
    }
}

/// Fills in what a record omits. What it states always stands.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hints {
    pub width: Option<u8>,
    pub height: Option<u8>,
    pub k: Option<u8>,
    pub rule: Option<Rule>,
}

impl Hints {
    /// One side alone stands for a square.
    pub(super) fn size(self) -> Option<(u8, u8)> {
        self.width.or(self.height).zip(self.height.or(self.width))
    }
}

/// One game of a file, at the end of its main line.
#[derive(Clone, Debug)]
pub struct Record {
    pub game: Game,
    pub report: Report,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub format: Format,
    /// The record does not state its size, so it came from the hints or was assumed.
    pub size_assumed: bool,
    pub rule_assumed: bool,
    /// The first [`Report::MAX_WARNINGS`].
    pub warnings: Vec<Warning>,
    pub more_warnings: usize,
}

impl Report {
    pub const MAX_WARNINGS: usize = 20;

    pub(super) fn new(format: Format) -> Self {
        Self {
            format,
            size_assumed: false,
            rule_assumed: false,
            warnings: vec![],
            more_warnings: 0,
        }
    }

    pub(super) fn warn(&mut self, warning: impl FnOnce() -> Warning) {
        if self.warnings.len() < Self::MAX_WARNINGS {
            self.warnings.push(warning());
        } else {
            self.more_warnings += 1;
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Warning {
    /// A branch stops before this move. With no `reason`, it could not be read as a move.
    BadMove { number: u32, text: String, reason: Option<Illegal> },
    /// A set-up stone is not a point of the board, and is left out.
    BadStone { text: String },
    /// A line that starts like a move was taken for a title.
    Title { text: String },
    /// The file stops in the middle of a game.
    CutOff,
    /// A diagram's moves do not lead to its picture, which is what was opened.
    MovesDiffer,
}

impl Warning {
    pub const fn code(&self) -> &'static str {
        match self {
            Self::BadMove { .. } => "bad-move",
            Self::BadStone { .. } => "bad-stone",
            Self::Title { .. } => "title",
            Self::CutOff => "cut-off",
            Self::MovesDiffer => "moves-differ",
        }
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::BadMove { number, text, reason } => {
                let why = reason.as_ref().map_or("is not a point", Illegal::explanation);
                write!(f, "move {number}, {text}, {why}: its line stops before it")
            }
            Self::BadStone { text } => write!(f, "the set-up stone {text} is not on the board"),
            Self::Title { text } => write!(f, "the line \"{text}\" was taken for a title"),
            Self::CutOff => f.write_str("the file stops in the middle of a game"),
            Self::MovesDiffer => {
                f.write_str("the moves do not lead to the diagram, and are left out")
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    Empty,
    TooLarge,
    TooManyNodes,
    TooManyGames,
    /// How the text starts.
    UnknownFormat(String),
    /// The stated size, which is no size of ours.
    Board(String),
    /// The size, k and rule do not go together.
    Ruleset(RulesetError),
    Link(LoadError),
}

impl ReadError {
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Empty => "empty-record",
            Self::TooLarge => "too-large",
            Self::TooManyNodes => "too-many-nodes",
            Self::TooManyGames => "too-many-games",
            Self::UnknownFormat(_) => "unknown-format",
            Self::Board(_) | Self::Ruleset(_) => "bad-board",
            Self::Link(LoadError::TooLarge) => "too-large",
            Self::Link(LoadError::TooManyNodes) => "too-many-nodes",
            Self::Link(LoadError::Damaged) => "damaged-link",
            Self::Link(LoadError::Newer(_)) => "newer-link",
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("the record is empty"),
            Self::TooLarge => write!(f, "the record is larger than {} MB", MAX_BYTES >> 20),
            Self::TooManyNodes => write!(f, "the record has more than {MAX_NODES} nodes"),
            Self::TooManyGames => write!(f, "the file has more than {} games", super::MAX_GAMES),
            Self::UnknownFormat(start) => write!(
                f,
                "\"{start}\" does not start a move list, SGF, PSQ, PlayOK or RenLib record, a \
                 link or a diagram"
            ),
            Self::Board(size) => {
                write!(f, "the record's board cannot be {size}: each side is from 3 to 26")
            }
            Self::Ruleset(error) => error.fmt(f),
            Self::Link(LoadError::TooLarge) => Self::TooLarge.fmt(f),
            Self::Link(LoadError::TooManyNodes) => Self::TooManyNodes.fmt(f),
            Self::Link(LoadError::Damaged) => f.write_str("the link is cut off or altered"),
            Self::Link(LoadError::Newer(_)) => f.write_str("the link is from a newer Wuziqi"),
        }
    }
}

impl std::error::Error for ReadError {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteError {
    /// It is not one of [`Format::WRITTEN`].
    Format,
    /// The format has only moves, and the game has set-up stones.
    Setup,
    /// The format has only stones in turn, and the game has a pass or a move out of turn.
    Pass,
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Format => "the format must be sgf, psq, moves or diagram",
            Self::Setup => "this format cannot hold set-up stones: write SGF instead",
            Self::Pass => "this format cannot hold a pass or a move out of turn: write SGF instead",
        })
    }
}

impl std::error::Error for WriteError {}

//! Why a record cannot be read or written.

use std::fmt;

use super::{MAX_BYTES, MAX_GAMES, MAX_NODES, MAX_VALUES};
use crate::record::save::LoadError;
use crate::rules::RulesetError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    Empty,
    TooLarge,
    TooManyNodes,
    TooManyValues,
    TooManyGames,
    /// How the text starts.
    UnknownFormat(String),
    /// It is not text, and no binary format of ours.
    Binary,
    /// A ZIP, gzip, RAR or 7z file.
    Archive,
    /// A link to another site, which holds no moves.
    EmptyLink(String),
    /// The row of a diagram that cannot be read.
    Diagram(String),
    /// The stated size, which is no size of ours.
    Board(String),
    /// The size, k and rule do not go together.
    Ruleset(RulesetError),
    DamagedLink,
    NewerLink,
}

impl ReadError {
    pub const fn code(&self) -> &'static str {
        match self {
            Self::Empty => "empty-record",
            Self::TooLarge => "too-large",
            Self::TooManyNodes | Self::TooManyValues => "too-many-nodes",
            Self::TooManyGames => "too-many-games",
            Self::UnknownFormat(_) | Self::Binary | Self::Archive | Self::EmptyLink(_) => {
                "unknown-format"
            }
            Self::Diagram(_) | Self::Board(_) | Self::Ruleset(_) => "bad-board",
            Self::DamagedLink => "damaged-link",
            Self::NewerLink => "newer-link",
        }
    }
}

impl From<LoadError> for ReadError {
    fn from(error: LoadError) -> Self {
        match error {
            LoadError::TooLarge => Self::TooLarge,
            LoadError::TooManyNodes => Self::TooManyNodes,
            LoadError::Damaged => Self::DamagedLink,
            LoadError::Newer(_) => Self::NewerLink,
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Empty => f.write_str("the record is empty"),
            Self::TooLarge => write!(f, "the record is larger than {} MB", MAX_BYTES >> 20),
            Self::TooManyNodes => write!(f, "the record has more than {MAX_NODES} nodes"),
            Self::TooManyValues => {
                write!(f, "the record has more than {MAX_VALUES} remarks and set-up stones")
            }
            Self::TooManyGames => write!(f, "the file has more than {MAX_GAMES} games"),
            Self::UnknownFormat(start) => {
                write!(f, "\"{start}\" does not start a move list, a diagram or a known record")
            }
            Self::Binary => f.write_str("the file is no RenLib or .pos record, and no text: if it is UTF-16 with no byte-order mark, name its encoding"),
            Self::Archive => f.write_str("the file is an archive: unpack it first"),
            Self::EmptyLink(link) => write!(f, "the link \"{link}\" does not hold a game's moves"),
            Self::Diagram(row) => write!(f, "the diagram's row \"{row}\" cannot be read"),
            Self::Board(size) => {
                write!(f, "the record's board cannot be {size}: each side is from 3 to 26")
            }
            Self::Ruleset(error) => error.fmt(f),
            Self::DamagedLink => f.write_str("the link is cut off or altered"),
            Self::NewerLink => f.write_str("the link is from a newer Wuziqi"),
        }
    }
}

impl std::error::Error for ReadError {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteError {
    /// It is not one of [`Format::WRITTEN`](super::Format::WRITTEN).
    Format,
    /// The format has only moves, and the game has set-up stones.
    Setup,
    /// The format has only stones in turn, and the game has a pass or a move out of turn.
    Pass,
    /// RenLib's board is 15×15, and the game's is not.
    Size,
    /// The format cannot say how long a winning row is, and the game's is not the usual one.
    RowLength,
}

impl fmt::Display for WriteError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Format => "this format is only read",
            Self::Setup => "this format cannot hold set-up stones: write SGF instead",
            Self::Pass => "this format cannot hold a pass or a move out of turn: write SGF instead",
            Self::RowLength => "this format cannot hold a k other than 5: write SGF instead",
            Self::Size => "RenLib has only the 15x15 board: write SGF instead",
        })
    }
}

impl std::error::Error for WriteError {}

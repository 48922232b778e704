use std::fmt;

use super::Game;
use crate::record::formats::{self, Encoding, Hints, Loss, ReadError, Way, WriteError};
use crate::record::summary::Summary;
use crate::record::svg;
use crate::rules::Rule;

/// One game of a file.
///
/// ```
/// use wuziqi::{Format, ReadOptions, Record};
///
/// let sgf = "(;SZ[15]PB[Black's name];B[hh](;W[hg]C[Direct])(;W[ig]C[Indirect]))";
/// let mut game = Record::read(sgf, &ReadOptions::default())?.remove(0).game;
/// assert_eq!(game.info().black, "Black's name");
/// assert!(game.go_to(&[0, 1]));
/// assert_eq!(game.comment(), "Indirect");
/// assert_eq!(game.write(Format::Moves)?.trim(), "h8 i9");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Record {
    /// At the end of its main line. A line stops before an illegal move.
    pub game: Game,
    /// What was wrong with it or had to be guessed: the first twenty.
    pub warnings: Vec<Warning>,
}

/// Fills in what a record does not state.
#[derive(Clone, Debug, Default)]
pub struct ReadOptions {
    /// The board's width and height.
    pub size: Option<(u8, u8)>,
    /// The length of a winning row.
    pub k: Option<u8>,
    /// The rule.
    pub rule: Option<Rule>,
    /// A WHATWG label, such as `big5`. By default the encoding is the declared one, or is guessed.
    pub encoding: Option<String>,
    /// The answers to warnings that have [`Warning::ways`].
    pub ways: Vec<Way>,
}

/// Something in a record that did not stop it from being read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Warning {
    /// In English.
    pub message: String,
    /// If the text can be read in two ways: the one that was taken, and the other.
    pub ways: Option<[Way; 2]>,
}

/// What a record says of its game. A text is empty where it says nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Info {
    /// Black's name.
    pub black: String,
    /// White's name.
    pub white: String,
    /// The tournament or match.
    pub event: String,
    /// The round of that event.
    pub round: String,
    /// As the record writes it.
    pub date: String,
    /// The game's own name.
    pub title: String,
    /// `black`, `white` or `draw`: as the record states, or else as its main line ends.
    pub result: Option<&'static str>,
}

/// The text formats that a game can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// The whole tree, with all that is known of it.
    Sgf,
    /// The main line, as SGF that RenLib can import.
    SgfRenLib,
    /// The current line, for Piskvork.
    Psq,
    /// The current line, as in `h8 i9`.
    Moves,
    /// The current position, drawn in text.
    Diagram,
}

/// Why a record cannot be read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordError {
    code: &'static str,
    message: String,
}

impl Record {
    /// Every game of a file or a pasted text. Its format is told from its content.
    pub fn read(bytes: impl AsRef<[u8]>, options: &ReadOptions) -> Result<Vec<Self>, RecordError> {
        let encoding = |label: &str| {
            Encoding::for_label_no_replacement(label.as_bytes()).ok_or_else(|| RecordError {
                code: "bad-option",
                message: format!("\"{label}\" is not an encoding's label, such as big5"),
            })
        };
        let (width, height) = options.size.unzip();
        let hints = Hints {
            width,
            height,
            k: options.k,
            rule: options.rule,
            encoding: options.encoding.as_deref().map(encoding).transpose()?,
            ways: options.ways.iter().copied().collect(),
        };
        let record = |formats::Record { game, report }| Self {
            game: Game(game),
            warnings: report.warnings.iter().map(Warning::of).collect(),
        };
        Ok(formats::read(bytes.as_ref(), hints)?.into_iter().map(record).collect())
    }
}

impl Game {
    /// The players, the event and the result.
    pub fn info(&self) -> Info {
        let Summary { black, white, event, round, date, title, result, .. } =
            Summary::with_size(&self.0, 0);
        Info { black, white, event, round, date, title, result }
    }

    /// Fails if the format cannot hold the moves. [`Self::left_out`] says what else it drops.
    pub fn write(&self, format: Format) -> Result<String, RecordError> {
        Ok(formats::write(&self.0, format.inner())?)
    }

    /// What of this game a format has no place for. For SGF it is empty.
    pub fn left_out(&self, format: Format) -> Vec<Loss> {
        formats::left_out(&self.0, format.inner())
    }

    /// The whole tree as a RenLib `.lib` file, which has only the 15×15 board.
    pub fn write_renlib(&self) -> Result<Vec<u8>, RecordError> {
        Ok(formats::write_library(&self.0)?)
    }

    /// A picture of the current position, with its marks.
    pub fn write_svg(&self) -> String {
        svg::write(&self.0, &svg::Style::default())
    }
}

impl Format {
    const fn inner(self) -> formats::Format {
        match self {
            Self::Sgf => formats::Format::Sgf,
            Self::SgfRenLib => formats::Format::SgfRenLib,
            Self::Psq => formats::Format::Psq,
            Self::Moves => formats::Format::Moves,
            Self::Diagram => formats::Format::Diagram,
        }
    }
}

impl Warning {
    fn of(warning: &formats::Warning) -> Self {
        let ways = match warning {
            formats::Warning::Ambiguous { ways, .. } => Some(*ways),
            _ => None,
        };
        Self { message: warning.to_string(), ways }
    }
}

impl RecordError {
    /// A stable name for the kind of error, such as `unknown-format` or `cannot-write`.
    pub const fn code(&self) -> &'static str {
        self.code
    }
}

#[doc(hidden)]
impl From<ReadError> for RecordError {
    fn from(error: ReadError) -> Self {
        Self { code: error.code(), message: error.to_string() }
    }
}

#[doc(hidden)]
impl From<WriteError> for RecordError {
    fn from(error: WriteError) -> Self {
        Self { code: "cannot-write", message: error.to_string() }
    }
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for RecordError {}

//! What goes into reading a record, and what comes out.

use std::fmt;

use encoding_rs::Encoding;
use serde::{Serialize, Serializer};

use super::{Way, Ways, excerpt};
use crate::game::{Game, Illegal};
use crate::rules::Rule;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Sgf,
    /// SGF that RenLib can import. It is read as any other SGF.
    #[serde(rename = "sgf-renlib")]
    SgfRenLib,
    Psq,
    Rec,
    PlayOk,
    RenLib,
    Moves,
    Diagram,
    Link,
    /// A link to another site, or its copied code.
    Site,
    Sav,
    Pos,
    Bdt,
    Ccgc,
    RenjuNet,
    /// Gomocup's openings, and other pairs of numbers that are not PSQ.
    Numbers,
    /// The Gomocup protocol's `BOARD` block.
    Protocol,
}

impl Format {
    /// The formats that are written as text, with their names.
    pub const WRITTEN: [(&str, Self); 5] = [
        ("sgf", Self::Sgf),
        ("sgf-renlib", Self::SgfRenLib),
        ("psq", Self::Psq),
        ("moves", Self::Moves),
        ("diagram", Self::Diagram),
    ];
}

/// Fills in what a record omits. What it states always stands, but for its encoding.
#[derive(Clone, Copy, Debug, Default)]
pub struct Hints {
    pub width: Option<u8>,
    pub height: Option<u8>,
    pub k: Option<u8>,
    pub rule: Option<Rule>,
    pub encoding: Option<&'static Encoding>,
    /// The answers to [`Warning::Ambiguous`].
    pub ways: Ways,
}

impl Hints {
    /// One side alone stands for a square.
    pub(super) fn size(self) -> Option<(u8, u8)> {
        self.width.or(self.height).zip(self.height.or(self.width))
    }

    /// The way to read `text`, of two with the likelier first, and the warning that is due if the
    /// user has not chosen.
    pub(super) fn choose(self, ways: [Way; 2], text: &str) -> (Way, Option<Warning>) {
        match ways.into_iter().find(|&way| self.ways.contains(way)) {
            Some(way) => (way, None),
            None => (ways[0], Some(Warning::Ambiguous { ways, text: excerpt(text) })),
        }
    }
}

/// One game of a file, at the end of its main line.
#[derive(Clone, Debug)]
pub struct Record {
    pub game: Game,
    pub report: Report,
}

/// What a record does not state, so that it came from the hints or was assumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Assumption {
    Size,
    Rule,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub format: Format,
    pub assumed: Vec<Assumption>,
    /// The first [`Report::MAX_WARNINGS`].
    pub warnings: Vec<Warning>,
    pub more_warnings: usize,
}

impl Report {
    pub const MAX_WARNINGS: usize = 20;

    pub(super) fn new(format: Format) -> Self {
        Self { format, assumed: vec![], warnings: vec![], more_warnings: 0 }
    }

    /// The encoding's name, if it had to be guessed.
    pub fn guessed_encoding(&self) -> Option<&'static str> {
        self.warnings.iter().find_map(|warning| match warning {
            Warning::EncodingGuessed { encoding } => Some(*encoding),
            _ => None,
        })
    }

    /// This warning is kept however many others there are.
    pub(super) fn note_guess(&mut self, encoding: Option<&'static str>) {
        self.warnings.extend(encoding.map(|encoding| Warning::EncodingGuessed { encoding }));
    }

    pub(super) fn warn(&mut self, warning: impl FnOnce() -> Warning) {
        if self.warnings.len() < Self::MAX_WARNINGS {
            self.warnings.push(warning());
        } else {
            self.more_warnings += 1;
        }
    }

    pub(super) fn unused(&mut self, text: &str) {
        self.warn(|| Warning::unused(text));
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case", tag = "code")]
pub enum Warning {
    /// A branch stops before this move. With no `reason`, it could not be read as a move.
    BadMove {
        number: u32,
        #[serde(rename = "move")]
        text: String,
        #[serde(serialize_with = "reason_code")]
        #[cfg_attr(
            target_arch = "wasm32",
            tsify(type = r#"Exclude<Verdict, "played"> | "unreadable""#)
        )]
        reason: Option<Illegal>,
    },
    /// A set-up stone is not a point of the board, and is left out.
    BadStone { text: String },
    /// A line with a point in it was taken for a title.
    Title { text: String },
    /// Text that looks like moves is not part of the game.
    Unused { text: String },
    /// This move number is not the one that is due.
    Numbering { text: String },
    /// Because of this text, the record can be read in two ways. The first was taken.
    Ambiguous { ways: [Way; 2], text: String },
    /// The bytes are neither UTF-8 nor in an encoding that they declare.
    EncodingGuessed { encoding: &'static str },
    /// Another game of the file could not be opened, for this reason.
    SkippedGame { number: usize, text: String },
    /// The file stops in the middle of a game.
    CutOff,
    /// A diagram's moves do not lead to its picture, which is what was opened.
    MovesDiffer,
}

fn reason_code<S: Serializer>(reason: &Option<Illegal>, out: S) -> Result<S::Ok, S::Error> {
    out.serialize_str(reason.as_ref().map_or("unreadable", Illegal::code))
}

impl Warning {
    pub(super) fn unused(text: &str) -> Self {
        Self::Unused { text: excerpt(text) }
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
            Self::Unused { text } => write!(f, "\"{text}\" is not played as part of the game"),
            Self::Numbering { text } => {
                write!(f, "the move number {text} is out of order: a move may be missing")
            }
            Self::Ambiguous { ways: [taken, other], text } => write!(
                f,
                "the record is ambiguous at \"{text}\": it was read as if {}, but perhaps {}",
                taken.explanation(),
                other.explanation()
            ),
            Self::EncodingGuessed { encoding } => {
                write!(
                    f,
                    "the text's encoding was guessed to be {encoding}: if it is garbled, name another"
                )
            }
            Self::SkippedGame { number, text } => write!(f, "game {number} is left out: {text}"),
            Self::CutOff => f.write_str("the file stops in the middle of a game"),
            Self::MovesDiffer => {
                f.write_str("the moves do not lead to the diagram, and are left out")
            }
        }
    }
}

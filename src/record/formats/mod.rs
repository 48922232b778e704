//! Other programs' files. Each reader drafts a tree; the referee then judges it.

mod bdt;
mod ccgc;
mod detect;
mod diagram;
mod draft;
mod errors;
mod json;
mod judging;
mod limits;
mod links;
mod list;
mod losses;
mod moves_only;
mod names;
mod numbers;
mod opening;
mod pos;
mod protocol;
mod psq;
mod reading;
mod renjunet;
mod renlib;
mod report;
mod sgf;
mod source;
mod tags;
mod text;
mod ways;

pub use encoding_rs::Encoding;
pub use errors::{ReadError, WriteError};
pub use limits::{MAX_GAMES, MAX_NODES, MAX_VALUES, check_length};
pub use losses::{Loss, left_out};
pub use reading::Reading;
pub use renlib::write as write_library;
pub use report::{Assumption, Format, Hints, Record, Report, Warning};
pub use text::sample as text_sample;
pub use ways::{Way, Ways};

pub use super::MAX_BYTES;
use super::plain;
use crate::game::Game;

/// Reads every game of a file, in whatever format and encoding it is.
pub fn read(bytes: &[u8], hints: Hints) -> Result<Vec<Record>, ReadError> {
    check_length(bytes.len())?;
    Reading::of_bytes(bytes.into(), hints)?.finish()
}

pub fn read_text(text: &str, hints: Hints) -> Result<Vec<Record>, ReadError> {
    check_length(text.len())?;
    Reading::of_text(text.into(), hints)?.finish()
}

/// Reads text that is known to be SGF. A module that calls only this links no other reader.
pub fn read_sgf(text: &str, hints: Hints) -> Result<Vec<Record>, ReadError> {
    check_length(text.len())?;
    Reading::new(sgf::open(text::tidy(text.into()), hints)?, hints).finish()
}

/// SGF holds the whole tree, and RenLib's SGF its main line. The other formats hold the current
/// line, or its last position. [`left_out`] says what else they lack.
pub fn write(game: &Game, format: Format) -> Result<String, WriteError> {
    match format {
        Format::Sgf => Ok(write_sgf(game)),
        Format::SgfRenLib => sgf::write_for_renlib(game),
        Format::Psq => psq::write(game),
        Format::Moves => list::write(game),
        Format::Diagram => Ok(diagram::write(game)),
        _ => Err(WriteError::Format),
    }
}

pub fn write_sgf(game: &Game) -> String {
    sgf::write(game)
}

/// A line as a Western keyboard would have typed it, in lower case and trimmed.
fn plain_line(line: &str) -> String {
    line.trim_matches(|c| plain(c) == ' ').chars().map(plain).collect()
}

/// The lines that are not blank, trimmed.
fn lines(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// At most this many bytes from the start.
fn head(text: &str, most: usize) -> &str {
    let end = (0..=most.min(text.len())).rfind(|&end| text.is_char_boundary(end));
    &text[..end.unwrap_or(0)]
}

/// At most the first 40 characters of the first line, for a message.
fn excerpt(text: &str) -> String {
    let start = text.trim_start().chars().take_while(|&c| c != '\n').take(40);
    start.collect::<String>().trim_end().into()
}

/// `15`, `7:6`, `15x15` or a spreadsheet's `15.0`.
fn parse_size(text: &str) -> Result<(u8, u8), ReadError> {
    let plain = plain_line(head(text, 100));
    let (width, height) = plain.split_once([':', 'x', '×', '*']).unwrap_or((&plain, &plain));
    let side = |side: &str| side.trim().trim_end_matches(".0").parse().ok();
    side(width).zip(side(height)).ok_or_else(|| ReadError::Board(excerpt(text)))
}

/// Two hex digits for each point. `None` stands for a pair that is not that.
fn hex_pairs(text: &str) -> impl Iterator<Item = (Option<(i32, i32)>, String)> {
    text.trim().as_bytes().chunks(2).map(|pair| {
        let digit = |at| Some(char::from(*pair.get(at)?).to_digit(16)? as i32);
        (digit(0).zip(digit(1)), String::from_utf8_lossy(pair).into())
    })
}

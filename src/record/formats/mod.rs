//! Other programs' files. Each reader drafts a tree; the referee then judges it.

mod diagram;
mod draft;
mod list;
mod pairs;
mod playok;
mod renlib;
mod report;
mod sgf;
mod text;

pub use report::{Format, Hints, ReadError, Record, Report, Warning, WriteError};

use self::draft::{Budget, Draft};
use super::{plain, save};
use crate::game::Game;

pub const MAX_BYTES: usize = 32 << 20;
pub const MAX_NODES: usize = 2_000_000;
pub const MAX_GAMES: usize = 200_000;

/// Reads every game of a file, in whatever format and encoding it is.
pub fn read(bytes: &[u8], hints: Hints) -> Result<Vec<Record>, ReadError> {
    check_length(bytes.len())?;
    if renlib::detect(bytes) {
        return Ok(vec![renlib::read(bytes, &mut Budget::default())?.judge(hints)?]);
    }
    read_decoded(&text::decode(bytes), hints)
}

pub fn read_text(text: &str, hints: Hints) -> Result<Vec<Record>, ReadError> {
    check_length(text.len())?;
    read_decoded(text, hints)
}

/// Reads SGF alone, so that an embedded board's module can leave the other readers out.
pub fn read_sgf(text: &str, hints: Hints) -> Result<Vec<Record>, ReadError> {
    check_length(text.len())?;
    let text = text.replace("\r\n", "\n");
    let drafts = sgf::read(&text, hints, &mut Budget::default())?;
    drafts.into_iter().map(|draft| draft.judge(hints)).collect()
}

pub fn check_length(bytes: usize) -> Result<(), ReadError> {
    if bytes > MAX_BYTES { Err(ReadError::TooLarge) } else { Ok(()) }
}

fn read_decoded(text: &str, hints: Hints) -> Result<Vec<Record>, ReadError> {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    let text = text.trim_matches(|c| plain(c) == ' ' || matches!(c, '\0' | '\x1A'));
    if text.is_empty() {
        return Err(ReadError::Empty);
    }
    let budget = &mut Budget::default();
    // A name or a comment may look like another format, so the sign that comes first decides.
    let sgf_start = sgf::find_start(text);
    let line_end = sgf_start.and_then(|start| Some(start + text[start..].find('\n')?));
    let head = &text[..line_end.unwrap_or(text.len())];
    let drafts: Vec<Draft> = if pairs::has_header(head) {
        pairs::read(text, budget)?
    } else if playok::detect(head) {
        playok::read(text, hints, budget)?
    } else if sgf_start.is_some() {
        sgf::read(text, hints, budget)?
    } else if let Some(link) = find_link(text) {
        return open_link(link);
    } else if let Some(diagram) = diagram::read(text, hints)? {
        vec![diagram]
    } else if pairs::detect(text) {
        pairs::read(text, budget)?
    } else {
        vec![list::read(text, hints, budget)?]
    };
    drafts.into_iter().map(|draft| draft.judge(hints)).collect()
}

/// One of our links: a URL's fragment anywhere in the text, or the fragment alone.
fn find_link(text: &str) -> Option<&str> {
    let is_link = |word: &&str| {
        let parts = word.strip_prefix('g').and_then(|rest| rest.split_once('.'));
        parts.is_some_and(|(version, _)| version.parse::<u8>().is_ok())
    };
    let in_link = |c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '-' | '_');
    let fragments = text.split('#').skip(1).flat_map(|fragment| {
        let url = fragment.split(char::is_whitespace).next().unwrap_or_default();
        url.split(|c| !in_link(c))
    });
    // Alone, `g1.h2.j3` is a move list. A link starts with three letters: its size and k.
    let alone = text.split_once('.').is_some_and(|(_, game)| {
        game.bytes().take(3).filter(u8::is_ascii_alphabetic).count() == 3
            && text.chars().all(in_link)
    });
    fragments.chain(alone.then_some(text)).find(is_link).map(|link| link.trim_end_matches('.'))
}

fn open_link(link: &str) -> Result<Vec<Record>, ReadError> {
    let game = save::open_link(link).map_err(ReadError::Link)?;
    Ok(vec![Record { game, report: Report::new(Format::Link) }])
}

/// SGF holds the whole tree. The other formats hold the current line, or its last position.
pub fn write(game: &Game, format: Format) -> Result<String, WriteError> {
    match format {
        Format::Sgf => Ok(sgf::write(game)),
        Format::Psq => pairs::write(game),
        Format::Moves => list::write(game),
        Format::Diagram => Ok(diagram::write(game)),
        _ => Err(WriteError::Format),
    }
}

/// A line as a Western keyboard would have typed it, in lower case and trimmed.
fn plain_line(line: &str) -> String {
    line.trim_matches(|c| plain(c) == ' ').chars().map(plain).collect()
}

/// At most the first 40 characters, for a message.
fn excerpt(text: &str) -> String {
    text.trim().chars().take(40).collect()
}

/// `15`, `7:6` or `15x15`.
fn parse_size(text: &str) -> Result<(u8, u8), ReadError> {
    let plain = plain_line(text);
    let (width, height) = plain.split_once([':', 'x', '×']).unwrap_or((&plain, &plain));
    let side = |side: &str| side.trim().parse().ok();
    side(width).zip(side(height)).ok_or_else(|| ReadError::Board(excerpt(text)))
}

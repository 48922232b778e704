//! Saves and links: a letter for the kind, a version, a dot, the game, and a checksum.
//!
//! The game is a run of numbers (see [`digits`]): the width, height, k and Gomocup rule number,
//! then what its version has to say, then the nodes in preorder. A link is the save of the current
//! line alone. Version 2 is written, and every version is read.

pub(crate) mod digits;
mod nodes;
pub mod patch;
mod version_1;
pub(crate) mod version_2;

use digits::{CHECKSUM_LENGTH, Reader, Writer, checksum};

use super::MAX_BYTES;
use crate::game::Game;
use crate::rules::{Rule, Ruleset};

const SAVE: u8 = b's';
const LINK: u8 = b'g';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadError {
    /// Cut off, altered, or not ours at all.
    Damaged,
    /// Written in this later version of the format.
    Newer(u32),
    /// Longer than [`MAX_BYTES`].
    TooLarge,
    /// More than [`Tree::MAX_NODES`](crate::game::Tree::MAX_NODES).
    TooManyNodes,
}

/// All of a game: the whole tree, the cursor, the way that redo would take, and its match.
pub fn save(game: &Game) -> String {
    encode(SAVE, game)
}

pub fn load(text: &str) -> Result<Game, LoadError> {
    decode(SAVE, text.as_bytes())
}

/// The current line, fit for a URL's fragment as it is.
pub fn link(game: &Game) -> String {
    encode(LINK, &game.line_only())
}

/// A link that holds the whole tree, with its remarks and the cursor.
pub fn link_with_notes(game: &Game) -> String {
    encode(LINK, &game.without_match())
}

pub fn open_link(text: &str) -> Result<Game, LoadError> {
    decode(LINK, text.as_bytes())
}

fn encode(kind: u8, game: &Game) -> String {
    let mut out = Writer(String::from_iter([kind, b'2', b'.'].map(char::from)));
    let (ruleset, size) = (game.ruleset(), game.size());
    for number in [size.width(), size.height(), ruleset.k(), ruleset.rule().gomocup_number()] {
        out.number(number.into());
    }
    version_2::write(&mut out, game);
    let checksum = checksum(out.0.as_bytes());
    out.0.extend(checksum.map(char::from));
    out.0
}

fn decode(kind: u8, text: &[u8]) -> Result<Game, LoadError> {
    let (version, start) = version(kind, text).ok_or(LoadError::Damaged)?;
    let read = match version {
        0 => return Err(LoadError::Damaged),
        1 => version_1::read,
        2 => version_2::read,
        _ => return Err(LoadError::Newer(version)),
    };
    if text.len() > MAX_BYTES {
        return Err(LoadError::TooLarge);
    }
    let (checked, sum) = text.split_last_chunk::<CHECKSUM_LENGTH>().ok_or(LoadError::Damaged)?;
    if *sum != checksum(checked) {
        return Err(LoadError::Damaged);
    }
    let mut input = Reader(checked.get(start..).unwrap_or_default());
    match ruleset(&mut input).and_then(|ruleset| read(&mut input, ruleset)) {
        Some(game) if input.0.is_empty() => Ok(game),
        None if nodes::are_too_many(input.0) => Err(LoadError::TooManyNodes),
        _ => Err(LoadError::Damaged),
    }
}

fn ruleset(input: &mut Reader) -> Option<Ruleset> {
    let (width, height, k) = (input.byte()?, input.byte()?, input.byte()?);
    Ruleset::new(width, height, k, Rule::from_gomocup_number(input.byte()?)?).ok()
}

/// The version, and where the game starts.
fn version(kind: u8, text: &[u8]) -> Option<(u32, usize)> {
    let text = text.strip_prefix(&[kind])?;
    let digits = &text[..text.iter().take(4).position(|&byte| byte == b'.')?];
    let append = |number, &digit: &u8| Some(number * 10 + char::from(digit).to_digit(10)?);
    Some((digits.iter().try_fold(0, append)?, digits.len() + 2))
}

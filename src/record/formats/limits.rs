//! How much a record may hold. A reader counts before it builds, so that a refusal is quick.

use super::{MAX_BYTES, ReadError};
use crate::game::Tree;

pub const MAX_NODES: usize = Tree::MAX_NODES;
/// Comments, labels, other property values and set-up stones.
pub const MAX_VALUES: usize = 8_000_000;
pub const MAX_GAMES: usize = 400_000;
/// The most moves of a format that has no variations. The largest board holds 676 stones.
pub(super) const LONGEST_LINE: usize = 2000;
/// The most text of one such game. What follows is left unread, with a warning.
pub(super) const LONGEST_GAME: usize = 256 << 10;

pub fn check_length(bytes: usize) -> Result<(), ReadError> {
    if bytes > MAX_BYTES { Err(ReadError::TooLarge) } else { Ok(()) }
}

/// What a file holds, or has held so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Census {
    pub nodes: usize,
    pub values: usize,
    pub games: usize,
}

impl Census {
    pub fn check(self) -> Result<(), ReadError> {
        if self.games > MAX_GAMES {
            Err(ReadError::TooManyGames)
        } else if self.nodes > MAX_NODES {
            Err(ReadError::TooManyNodes)
        } else if self.values > MAX_VALUES {
            Err(ReadError::TooManyValues)
        } else {
            Ok(())
        }
    }
}

/// Refuses a text with too many games, each known by one line, or with too many moves.
pub(super) fn check_lines(
    text: &str,
    starts_game: impl Fn(&[u8]) -> bool,
    moves_in: impl Fn(&[u8]) -> usize,
) -> Result<(), ReadError> {
    let mut census = Census::default();
    for line in text.as_bytes().split(|&byte| byte == b'\n') {
        let line = line.trim_ascii();
        if !line.is_empty() {
            census.games += usize::from(starts_game(line));
            census.nodes += moves_in(line);
            census.check()?;
        }
    }
    Ok(())
}

/// How often a digit follows a letter, as it does in `h8`.
pub(super) fn named_points(text: &[u8]) -> usize {
    let pairs = text.iter().zip(text.iter().skip(1));
    pairs.filter(|(a, b)| a.is_ascii_alphabetic() & b.is_ascii_digit()).count()
}

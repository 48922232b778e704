//! SGF's brackets, nodes and properties, one at a time.

use std::str::Chars;

use super::{ESCAPED_COLON, keeps_escaped_colons};
use crate::record::formats::limits::Census;
use crate::record::formats::{ReadError, head};
use crate::record::plain;

pub(super) enum Event {
    Open,
    Close,
    Node,
    /// One value of the property last named.
    Value(String),
}

/// The first few characters that are not blank, in lower case.
fn marks(text: &str) -> String {
    head(text, 1000).chars().map(plain).filter(|&c| c != ' ').take(24).collect()
}

fn starts_with_property(marks: &str, longest: usize) -> bool {
    marks.split_once('[').is_some_and(|(name, _)| {
        (1..=longest).contains(&name.len()) && name.chars().all(|c| c.is_ascii_alphanumeric())
    })
}

/// Where the first game's `(` is. A wink in a message, `(;`, is not one.
pub(in super::super) fn find_start(text: &str) -> Option<usize> {
    let opens = |&(at, bracket): &(usize, &str)| {
        let marks = marks(&text[at + bracket.len()..]);
        match marks.strip_prefix(';') {
            Some(node) => {
                at == 0 || node.starts_with([';', '(', ')']) || starts_with_property(node, 20)
            }
            None => starts_with_property(&marks, 2),
        }
    };
    text.match_indices(['(', '（']).find(opens).map(|(at, _)| at)
}

/// Whether a text is moves cut out of a game, as in `;B[hh];W[ig]`.
pub(in super::super) fn is_fragment(text: &str) -> bool {
    let marks = marks(text);
    matches!(
        marks.trim_start_matches(';').as_bytes(),
        [b'b' | b'w', b'[', b'a'..=b'z', b'a'..=b'z', b']', ..]
    )
}

/// Whether text outside any game holds a move, as it does after one bracket too many.
pub(super) fn find_move(text: &str) -> Option<&str> {
    let before = |(at, _)| text.get(usize::checked_sub(at, 1)?..);
    let names_colour = |rest: &&str| rest.starts_with(['B', 'W', 'b', 'w']);
    text.match_indices('[').filter_map(before).filter(names_colour).find(|rest| is_fragment(rest))
}

/// Refuses a file that is past a limit, without building any of it.
pub(super) fn count(text: &str) -> Result<(), ReadError> {
    let mut census = Census::default();
    let (mut depth, mut moves) = (0_usize, 0);
    // Enough of the property's name to know a move by.
    let mut name = [0; 2];
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'[' if depth > 0 => {
                match name {
                    [0, b'B' | b'W'] => moves += 1,
                    [b'Z', b'C' | b'F' | b'T'] => {}
                    _ => census.values += 1,
                }
                while bytes.find(|byte| matches!(byte, b']' | b'\\')) == Some(b'\\') {
                    bytes.next();
                }
            }
            b'(' => depth += 1,
            b')' => depth = depth.saturating_sub(1),
            b';' if depth > 0 => {
                census.nodes += 1;
                name = [0; 2];
            }
            b'A'..=b'Z' => name = [name[1], byte],
            _ => {}
        }
        if byte == b'(' && depth == 1 {
            census.games += 1;
            census.check()?;
        }
    }
    // Roots are not counted, and one node may hold many moves.
    census.nodes = census.nodes.saturating_sub(census.games).max(moves);
    census.check()
}

pub(super) struct Scanner<'a> {
    chars: Chars<'a>,
    /// The property that values belong to.
    pub key: String,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { chars: text.chars(), key: String::new() }
    }

    pub fn rest(&self) -> &'a str {
        self.chars.as_str()
    }

    /// `None` at the end of the text, even inside a value.
    pub fn next_event(&mut self) -> Option<Event> {
        let mut name = String::new();
        loop {
            let c = self.chars.next()?;
            let event = match plain(c) {
                '(' => Event::Open,
                ')' => Event::Close,
                ';' => Event::Node,
                '[' => {
                    if !name.is_empty() {
                        self.key = key(name);
                    }
                    return self.value(c).map(Event::Value);
                }
                letter => {
                    if letter.is_ascii_alphanumeric() && name.len() < 64 {
                        let capital = c.is_uppercase();
                        name.push(if capital { letter.to_ascii_uppercase() } else { letter });
                    }
                    continue;
                }
            };
            self.key.clear();
            return Some(event);
        }
    }

    fn value(&mut self, opener: char) -> Option<String> {
        let mut value = String::new();
        loop {
            match self.chars.next()? {
                ']' => return Some(value),
                '］' if opener == '［' => return Some(value),
                '\\' => match self.chars.next()? {
                    '\n' => {}
                    ':' if keeps_escaped_colons(&self.key) => value.push(ESCAPED_COLON),
                    escaped => value.push(escaped),
                },
                c => value.push(c),
            }
        }
    }
}

/// Old SGF pads a name with small letters (`AddBlack` is `AB`); people type `b` for `B`.
fn key(mut name: String) -> String {
    if name.len() > 3 && name.contains(|c: char| c.is_ascii_uppercase()) {
        name.retain(|c| !c.is_ascii_lowercase());
    }
    name.make_ascii_uppercase();
    name
}

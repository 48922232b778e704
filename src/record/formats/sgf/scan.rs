//! SGF's brackets, nodes and properties, one at a time.

use std::iter::Peekable;
use std::str::Chars;

use crate::record::plain;

pub(super) enum Event {
    Open,
    Close,
    Node,
    /// One value of the property last named.
    Value(String),
}

/// Where the first game's `(;` ends, if that is near the start.
pub(in super::super) fn find_start(text: &str) -> Option<usize> {
    let mut marks = text.char_indices().take(4096).filter(|&(_, c)| plain(c) != ' ');
    let mut before = ' ';
    let opens = |&(_, c): &(usize, char)| {
        (std::mem::replace(&mut before, plain(c)), plain(c)) == ('(', ';')
    };
    marks.find(opens).map(|(at, _)| at)
}

pub(super) struct Scanner<'a> {
    chars: Peekable<Chars<'a>>,
    /// The property that values belong to.
    pub key: String,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { chars: text.chars().peekable(), key: String::new() }
    }

    /// Skips any text up to a game, stopping between its `(` and `;`.
    pub fn next_game(&mut self) -> bool {
        while self.chars.any(|c| plain(c) == '(') {
            while self.chars.next_if(|&c| plain(c) == ' ').is_some() {}
            if self.chars.peek().is_some_and(|&c| plain(c) == ';') {
                return true;
            }
        }
        false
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
                        self.key = key(&name);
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
                    escaped => value.push(escaped),
                },
                c => value.push(c),
            }
        }
    }
}

/// Old SGF pads a name with small letters (`AddBlack` is `AB`); people type `b` for `B`.
fn key(name: &str) -> String {
    if name.len() > 3 && name.contains(|c: char| c.is_ascii_uppercase()) {
        name.replace(|c: char| c.is_ascii_lowercase(), "")
    } else {
        name.to_ascii_uppercase()
    }
}

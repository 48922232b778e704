//! What every reader is to a [`Reading`](super::Reading): a source of drafts, a little at a time.

use super::draft::Draft;
use super::limits::{Census, LONGEST_GAME};
use super::{ReadError, Record, Warning, head};

/// How many nodes are read or judged in one slice of work.
pub(super) const SLICE: usize = 20_000;

pub(super) enum Next {
    Draft(Box<Draft>),
    /// A game that needs no judging.
    Record(Box<Record>),
    /// A game that cannot be opened. The file's others still are.
    Refused(ReadError),
    /// Something wrong between two games.
    Warning(Warning),
    /// A little text that holds no game.
    Nothing,
    /// A slice of work is done, and no game with it.
    Working,
    End,
}

impl From<Result<Draft, ReadError>> for Next {
    fn from(read: Result<Draft, ReadError>) -> Self {
        read.map_or_else(Self::Refused, |draft| Self::Draft(Box::new(draft)))
    }
}

pub(super) trait Source {
    /// An error is the whole file's. `census` is for what only building reveals.
    fn advance(&mut self, census: &mut Census) -> Result<Next, ReadError>;

    /// How much of the input has been read, from 0 to 1.
    fn progress(&self) -> f64;
}

pub(super) fn fraction(done: usize, all: usize) -> f64 {
    done as f64 / all.max(1) as f64
}

/// A source of one small game.
pub(super) fn single(next: impl Into<Next>) -> Box<dyn Source> {
    Box::new(Some(next.into()))
}

impl Source for Option<Next> {
    fn advance(&mut self, _: &mut Census) -> Result<Next, ReadError> {
        Ok(self.take().unwrap_or(Next::End))
    }

    fn progress(&self) -> f64 {
        if self.is_some() { 0.0 } else { 1.0 }
    }
}

/// A text of small games. `length` says where the first game of some text ends.
pub(super) fn pieces(
    text: String,
    length: impl Fn(&str) -> usize + 'static,
    read: impl Fn(&str) -> Next + 'static,
) -> Box<dyn Source> {
    Box::new(Pieces { text, at: 0, length, read })
}

/// The `length` of a game that takes one line.
pub(super) fn one_line(text: &str) -> usize {
    text.find('\n').map_or(text.len(), |end| end + 1)
}

/// The `length` of a game that ends before the first line for which `is_next` holds.
pub(super) fn until_line(text: &str, mut is_next: impl FnMut(&str) -> bool) -> usize {
    let lines = head(text, LONGEST_GAME + 4).split_inclusive('\n');
    lines.take_while(|line| !is_next(line)).map(str::len).sum()
}

struct Pieces<L, R> {
    text: String,
    at: usize,
    length: L,
    read: R,
}

impl<L: Fn(&str) -> usize, R: Fn(&str) -> Next> Source for Pieces<L, R> {
    fn advance(&mut self, _: &mut Census) -> Result<Next, ReadError> {
        let rest = self.text[self.at..].trim_start_matches('\n');
        if rest.is_empty() {
            return Ok(Next::End);
        }
        let length = (self.length)(rest);
        let piece = head(&rest[..length], LONGEST_GAME);
        let mut next = (self.read)(piece);
        self.at = self.text.len() - rest.len() + length;
        if piece.len() < length {
            // This is no game that anyone played, and nothing says where the next one starts.
            self.at = self.text.len();
            if let Next::Draft(draft) = &mut next {
                draft.report.unused(&rest[piece.len()..]);
            }
        }
        Ok(next)
    }

    fn progress(&self) -> f64 {
        fraction(self.at, self.text.len())
    }
}

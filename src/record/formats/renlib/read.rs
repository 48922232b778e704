use std::mem::take;

use encoding_rs::Encoding;

use super::{
    END_OF_TITLE, HAS_COMMENT, HAS_LABEL, HAS_OLD_COMMENT, HAS_SIBLING, HEADER_LENGTH, IS_EXTENDED,
    IS_LEAF, IS_MARKED, IS_NO_MOVE, LABEL, MARK, code_page,
};
use crate::board::Point;
use crate::game::{NodeId, Step};
use crate::record::formats::draft::{Draft, add_comment};
use crate::record::formats::limits::Census;
use crate::record::formats::source::{Next, SLICE, Source, fraction};
use crate::record::formats::{Format, Hints, ReadError, Warning, text};

struct Node<'a> {
    position: u8,
    flags: u8,
    comment: &'a [u8],
    /// An old-style comment's last letter, which stands in the file with its high bit set.
    last_letter: Option<u8>,
    label: &'a [u8],
}

/// Where a string belongs.
enum Place {
    Comment(NodeId),
    Label(NodeId, Point),
}

struct Library {
    bytes: Vec<u8>,
    at: usize,
    encoding: Option<&'static Encoding>,
    /// `None` once it is handed on.
    draft: Option<Draft>,
    /// The nodes that are owed another child, each with its number of moves.
    parents: Vec<(NodeId, usize)>,
    /// Whether the last node, or one above it, has a sibling to come.
    is_owed_sibling: bool,
    /// The encoding is undeclared. One label is too short to tell it by, so all are decoded at once.
    strings: Vec<u8>,
    places: Vec<Place>,
}

pub(in super::super) fn open(bytes: Vec<u8>, hints: Hints) -> Result<Box<dyn Source>, ReadError> {
    let mut rest = bytes.get(HEADER_LENGTH..).filter(|it| it.len() > 1).ok_or(ReadError::Empty)?;
    let mut census = Census::default();
    while let Some(node) = next_node(&mut rest) {
        census.nodes += 1;
        census.values += usize::from(!node.comment.is_empty())
            + usize::from(!node.label.is_empty())
            + usize::from(node.flags & IS_MARKED != 0);
        census.check()?;
    }
    let encoding = hints.encoding.or_else(|| code_page::declared(&bytes));
    Ok(Box::new(Library {
        bytes,
        at: HEADER_LENGTH,
        encoding,
        draft: Some(Draft::renju(Format::RenLib)),
        parents: Vec::new(),
        is_owed_sibling: false,
        strings: Vec::new(),
        places: Vec::new(),
    }))
}

impl Source for Library {
    fn advance(&mut self, _: &mut Census) -> Result<Next, ReadError> {
        let Some(mut draft) = self.draft.take() else { return Ok(Next::End) };
        let bytes = take(&mut self.bytes);
        let mut rest = &bytes[self.at..];
        for _ in 0..SLICE {
            let Some(node) = next_node(&mut rest) else {
                return Ok(Ok(self.finish(draft, rest)).into());
            };
            self.add(&mut draft, &node);
            self.at = bytes.len() - rest.len();
        }
        (self.bytes, self.draft) = (bytes, Some(draft));
        Ok(Next::Working)
    }

    fn progress(&self) -> f64 {
        if self.draft.is_some() { fraction(self.at, self.bytes.len()) } else { 1.0 }
    }
}

impl Library {
    fn add(&mut self, draft: &mut Draft, node: &Node) {
        let parent = self.parents.pop().unwrap_or((NodeId::ROOT, 0));
        (draft.tip, draft.moves) = parent;
        let point = node.position.checked_sub(1).map(|code| Point::new(code % 16, code / 16));
        match point {
            // It only carries board text, and is no variation.
            _ if node.flags & IS_NO_MOVE != 0 => {}
            None if self.at == HEADER_LENGTH => {}
            None => draft.append(Step::Pass(draft.turn())),
            Some(Point { x, y }) => {
                let text = || format!("{},{}", x + 1, y + 1);
                draft.append_stone(draft.turn(), x.into(), y.into(), text);
            }
        }
        if !node.comment.is_empty() || node.last_letter.is_some() {
            self.strings.extend(node.comment.iter().chain(&node.last_letter).chain(&[0]));
            self.places.push(Place::Comment(draft.tip));
        }
        if let Some(point) = point.filter(|_| !node.label.is_empty()) {
            self.strings.extend(node.label.iter().chain(&[0]));
            self.places.push(Place::Label(parent.0, point));
        }
        if let Some(point) = point.filter(|_| node.flags & IS_MARKED != 0) {
            draft.tree.notes_mut(parent.0).add(MARK, &point.letters());
        }
        if node.flags & HAS_SIBLING != 0 {
            self.parents.push(parent);
        }
        self.is_owed_sibling = !self.parents.is_empty();
        if node.flags & IS_LEAF == 0 {
            self.parents.push((draft.tip, draft.moves));
        }
    }

    fn finish(&mut self, mut draft: Draft, rest: &[u8]) -> Draft {
        // The last node may lack its leaf flag, and an editor may have added an end-of-file mark.
        if self.is_owed_sibling || !rest.iter().all(|byte| b"\0\r\n\x1A".contains(byte)) {
            draft.report.warn(|| Warning::CutOff);
        }
        let (strings, guessed) = text::decode(take(&mut self.strings), self.encoding);
        draft.report.note_guess(guessed);
        for (place, string) in take(&mut self.places).into_iter().zip(strings.split('\0')) {
            let string = string.replace("\r\n", "\n").replace([END_OF_TITLE, '\r'], "\n");
            match place {
                Place::Comment(id) => add_comment(draft.tree.notes_mut(id), string.trim()),
                Place::Label(id, point) => {
                    draft.tree.notes_mut(id).add(LABEL, &format!("{}:{string}", point.letters()));
                }
            }
        }
        draft
    }
}

/// Takes a whole node off the front, or nothing.
fn next_node<'a>(bytes: &mut &'a [u8]) -> Option<Node<'a>> {
    let mut rest = *bytes;
    let &[position, flags] = next_pair(&mut rest)?;
    let extension = if flags & IS_EXTENDED == 0 { 0 } else { next_pair(&mut rest)?[1] };
    let mut node = Node { position, flags, comment: &[], last_letter: None, label: &[] };
    if flags & HAS_COMMENT != 0 {
        node.comment = next_string(&mut rest, |byte| byte == 0)?.0;
    } else if flags & HAS_OLD_COMMENT != 0 {
        let (comment, last) = next_string(&mut rest, |byte| byte == 0 || !byte.is_ascii())?;
        node.comment = comment;
        node.last_letter = Some(last & 0x7F).filter(|&letter| letter != 0);
    }
    if extension & HAS_LABEL != 0 {
        node.label = next_string(&mut rest, |byte| byte == 0)?.0;
    }
    *bytes = rest;
    Some(node)
}

fn next_pair<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8; 2]> {
    let (pair, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(pair)
}

/// A string and the byte that ends it. It is padded to an even length.
fn next_string<'a>(bytes: &mut &'a [u8], is_end: fn(u8) -> bool) -> Option<(&'a [u8], u8)> {
    let length = bytes.iter().position(|&byte| is_end(byte))?;
    let padded = bytes.split_off(..(length + 1).next_multiple_of(2).min(bytes.len()))?;
    Some((&padded[..length], padded[length]))
}

//! RenLib's opening libraries: two-byte nodes in preorder, on a 15×15 board.

use super::draft::{Budget, Draft};
use super::{Format, ReadError, Warning, text};
use crate::game::{NodeId, Notes, Step};

const MAGIC: &[u8] = b"\xFFRenLib\xFF";
const HEADER_LENGTH: usize = 20;

const HAS_SIBLING: u8 = 0x80;
const IS_LEAF: u8 = 0x40;
const HAS_OLD_COMMENT: u8 = 0x20;
const IS_MARKED: u8 = 0x10;
const HAS_COMMENT: u8 = 0x08;
const IS_NO_MOVE: u8 = 0x02;
const IS_EXTENDED: u8 = 0x01;
/// In the second byte of the extension.
const HAS_LABEL: u8 = 0x01;

struct Node<'a> {
    position: u8,
    flags: u8,
    comment: &'a [u8],
    label: &'a [u8],
}

/// Where a string belongs: a node's comment, or its label, which shows in the parent's position.
enum Place {
    Comment(NodeId),
    Label(NodeId),
}

pub(super) fn detect(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

pub(super) fn read(bytes: &[u8], budget: &mut Budget) -> Result<Draft, ReadError> {
    let mut draft = Draft::new(Format::RenLib);
    draft.size = Some((15, 15));
    let mut rest =
        bytes.get(HEADER_LENGTH..).filter(|rest| rest.len() > 1).ok_or(ReadError::Empty)?;
    // The encoding is undeclared. One label is too short to tell it by, so all are decoded at once.
    let (mut strings, mut places) = (Vec::new(), Vec::new());
    // The nodes that are owed another child, each with its number of moves.
    let mut parents = vec![(NodeId::ROOT, 0)];
    let mut is_first = true;
    while let Some(node) = next_node(&mut rest) {
        budget.node()?;
        let parent = parents.pop().unwrap_or((NodeId::ROOT, 0));
        (draft.tip, draft.moves) = parent;
        match node.position {
            0 if is_first => {}
            _ if node.flags & IS_NO_MOVE != 0 => draft.append(Step::Nothing),
            0 => draft.append(Step::Pass(draft.turn())),
            code => {
                let (x, y) = (i32::from(code - 1) % 16, i32::from(code - 1) / 16);
                draft.append_stone(draft.turn(), x, y, || format!("{},{}", x + 1, y + 1));
            }
        }
        is_first = false;
        let id = draft.tip;
        for (string, place) in [(node.comment, Place::Comment(id)), (node.label, Place::Label(id))]
        {
            if !string.is_empty() {
                strings.extend(string.iter().chain(&[0]));
                places.push(place);
            }
        }
        if node.flags & IS_MARKED != 0 {
            mark_in_parent(&mut draft, id, "MA", "");
        }
        if node.flags & HAS_SIBLING != 0 {
            parents.push(parent);
        }
        if node.flags & IS_LEAF == 0 {
            parents.push((id, draft.moves));
        }
    }
    if !parents.is_empty() || !rest.is_empty() {
        draft.report.warn(|| Warning::CutOff);
    }
    // Byte 8 ends a comment's title.
    let strings = text::eight_bit(&strings).replace("\r\n", "\n").replace(['\x08', '\r'], "\n");
    for (place, string) in places.into_iter().zip(strings.split('\0')) {
        match place {
            Place::Comment(id) => draft.tree.notes_mut(id).set(Notes::COMMENT, string.trim()),
            Place::Label(id) => mark_in_parent(&mut draft, id, "LB", &format!(":{string}")),
        }
    }
    Ok(draft)
}

fn mark_in_parent(draft: &mut Draft, id: NodeId, key: &str, suffix: &str) {
    if let (Some(parent), Some(point)) = (draft.tree.parent(id), draft.tree.step(id).point()) {
        draft.tree.notes_mut(parent).add(key, &(point.letters() + suffix));
    }
}

/// Takes a whole node off the front, or nothing.
fn next_node<'a>(bytes: &mut &'a [u8]) -> Option<Node<'a>> {
    let mut rest = *bytes;
    let &[position, flags] = next_pair(&mut rest)?;
    let extension = if flags & IS_EXTENDED == 0 { 0 } else { next_pair(&mut rest)?[1] };
    let mut string_if = |present| if present { next_string(&mut rest) } else { Some(&[][..]) };
    let comment = string_if(flags & (HAS_COMMENT | HAS_OLD_COMMENT) != 0)?;
    let label = string_if(extension & HAS_LABEL != 0)?;
    *bytes = rest;
    Some(Node { position, flags, comment, label })
}

fn next_pair<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8; 2]> {
    let (pair, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(pair)
}

/// A string ends in a zero, and is padded to an even length.
fn next_string<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let length = bytes.iter().position(|&byte| byte == 0)?;
    let padded = bytes.split_off(..(length + 1).next_multiple_of(2))?;
    Some(&padded[..length])
}

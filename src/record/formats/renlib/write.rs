use encoding_rs::{Encoding, UTF_8};

use super::{
    END_OF_TITLE, HAS_COMMENT, HAS_LABEL, HAS_SIBLING, HEADER_LENGTH, IS_EXTENDED, IS_LEAF,
    IS_MARKED, IS_NO_MOVE, LABEL, MAGIC, MARK, code_page,
};
use crate::board::Point;
use crate::game::{Game, NodeId, Notes, Tree};
use crate::record::formats::{WriteError, moves_only};

const VERSION: [u8; 2] = [3, 4];
const SIDE: u8 = 15;

/// One node of the file: a move, or a point that only has board text or a mark.
struct Entry<'a> {
    node: Option<NodeId>,
    point: Option<Point>,
    label: &'a str,
    is_marked: bool,
    has_sibling: bool,
}

/// The whole tree with its comments, labels and crosses.
pub fn write(game: &Game) -> Result<Vec<u8>, WriteError> {
    let tree = moves_only::of(game)?;
    let encoding = code_page::for_tree(&tree).unwrap_or(UTF_8);
    let mut out = [MAGIC, &VERSION].concat();
    out.resize(HEADER_LENGTH, 0xFF);
    code_page::declare(&mut out, encoding);
    let mut to_write = vec![Entry::new(Some(NodeId::ROOT), None)];
    while let Some(entry) = to_write.pop() {
        let waiting = to_write.len();
        if let Some(id) = entry.node {
            push_children(&mut to_write, &tree, id);
        }
        let comment = entry.node.and_then(|id| tree.notes(id).get(Notes::COMMENT)).unwrap_or("");
        // RenLib's own SGF keeps the mark after a title, which is a line's end like any other.
        let comment = comment.replace(END_OF_TITLE, "\n");
        let comment = comment.trim();
        let flag = |flag, is_set: bool| if is_set { flag } else { 0 };
        out.push(entry.point.map_or(0, |Point { x, y }| 16 * y + x + 1));
        out.push(
            flag(HAS_SIBLING, entry.has_sibling)
                | flag(IS_LEAF, to_write.len() == waiting)
                | flag(IS_MARKED, entry.is_marked)
                | flag(HAS_COMMENT, !comment.is_empty())
                | flag(IS_NO_MOVE, entry.node.is_none())
                | flag(IS_EXTENDED, !entry.label.is_empty()),
        );
        if !entry.label.is_empty() {
            out.extend([0, HAS_LABEL]);
        }
        if !comment.is_empty() {
            // RenLib shows the first line as a title, and the rest in a box.
            let (title, body) = comment.split_once('\n').unwrap_or((comment, ""));
            let body = body.replace('\n', "\r\n");
            let end = if body.is_empty() { None } else { Some(END_OF_TITLE) };
            push_string(
                &mut out,
                encoding,
                &title.chars().chain(end).chain(body.chars()).collect::<String>(),
            );
        }
        if !entry.label.is_empty() {
            push_string(&mut out, encoding, entry.label);
        }
    }
    Ok(out)
}

impl Entry<'_> {
    fn new(node: Option<NodeId>, point: Option<Point>) -> Self {
        Self { node, point, label: "", is_marked: false, has_sibling: false }
    }
}

/// Adds what stands below a node to the stack, the first child on top.
fn push_children<'a>(stack: &mut Vec<Entry<'a>>, tree: &'a Tree, id: NodeId) {
    let start = stack.len();
    stack.extend(tree.children(id).map(|child| Entry::new(Some(child), tree.step(child).point())));
    for property in &tree.notes(id).properties {
        let (letters, label) = property.value.split_once(':').unwrap_or((&property.value, ""));
        let point = Point::from_letters(letters).filter(|point| point.x.max(point.y) < SIDE);
        if point.is_none() || ![LABEL, MARK].contains(&property.key.as_str()) {
            continue;
        }
        let known = stack[start..].iter().position(|entry| entry.point == point);
        let at = known.map_or(stack.len(), |at| start + at);
        if known.is_none() {
            stack.push(Entry::new(None, point));
        }
        if property.key == LABEL {
            stack[at].label = label;
        } else {
            stack[at].is_marked = true;
        }
    }
    stack[start..].reverse();
    for entry in stack[start..].iter_mut().skip(1) {
        entry.has_sibling = true;
    }
}

/// A string ends in a zero, and is padded to an even length.
fn push_string(out: &mut Vec<u8>, encoding: &'static Encoding, text: &str) {
    out.extend(encoding.encode(text).0.iter().filter(|&&byte| byte != 0));
    out.resize((out.len() + 1).next_multiple_of(2), 0);
}

//! RenLib's opening libraries: two-byte nodes in preorder, on a 15×15 board.
//!
//! A node is its position, 16 × row + column + 1, and its flags. Its board text and its mark show
//! on its point in the position before it, which is where we keep them.

mod code_page;
mod read;
mod write;

pub(super) use code_page::for_tree as code_page;
pub(super) use read::open;
pub use write::write;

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
/// Ends a comment's title.
const END_OF_TITLE: char = '\x08';

const LABEL: &str = "LB";
const MARK: &str = "MA";

pub(super) fn detect(bytes: &[u8]) -> bool {
    bytes.starts_with(MAGIC)
}

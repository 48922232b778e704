//! RenLib shows a library's text in the code page of the Windows that it runs on, so that is what
//! we write. To read our own files back with no guess, we name the code page in the header's last
//! bytes, which RenLib ignores.

use encoding_rs::{
    BIG5, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
    WINDOWS_1254, WINDOWS_1257,
};

use super::{HEADER_LENGTH, LABEL};
use crate::game::{Notes, Tree};

const TAG: &[u8] = b"CP";
const PLACE: std::ops::Range<usize> = HEADER_LENGTH - 4..HEADER_LENGTH;

/// Each with its number in Windows, in the order in which they are tried.
const CODE_PAGES: [(u16, &Encoding); 9] = [
    (1252, WINDOWS_1252),
    (1250, WINDOWS_1250),
    (1251, WINDOWS_1251),
    (1257, WINDOWS_1257),
    (1254, WINDOWS_1254),
    (936, GBK),
    (950, BIG5),
    (932, SHIFT_JIS),
    (949, EUC_KR),
];

/// The code page of the language that a tree's text is in, or `None` if none holds all of it.
pub(in super::super) fn for_tree(tree: &Tree) -> Option<&'static Encoding> {
    let properties = tree.preorder().flat_map(|id| &tree.notes(id).properties);
    let written = properties.filter(|it| [Notes::COMMENT, LABEL].contains(&it.key.as_str()));
    let text: String = written.flat_map(|it| it.value.chars()).filter(|c| !c.is_ascii()).collect();
    if text.is_empty() {
        return Some(UTF_8);
    }
    // GBK holds kana and traditional characters too, but outside the part that Chinese uses.
    let preferred = if text.contains(|c| matches!(c, 'ぁ'..='ヺ')) {
        Some(SHIFT_JIS)
    } else {
        GBK.encode(&text).0.iter().any(|byte| (0x81..0xA1).contains(byte)).then_some(BIG5)
    };
    let (single_byte, others): (Vec<_>, Vec<_>) =
        CODE_PAGES.map(|(_, encoding)| encoding).into_iter().partition(|it| it.is_single_byte());
    let holds = |encoding: &&'static Encoding| {
        encoding.decode_without_bom_handling(&encoding.encode(&text).0).0 == text
    };
    single_byte.into_iter().chain(preferred).chain(others).find(holds)
}

pub(super) fn declare(header: &mut [u8], encoding: &'static Encoding) {
    if let Some((number, _)) = CODE_PAGES.into_iter().find(|&(_, it)| it == encoding) {
        header[PLACE].copy_from_slice(&[TAG, &number.to_le_bytes()].concat());
    }
}

pub(super) fn declared(header: &[u8]) -> Option<&'static Encoding> {
    let number = header.get(PLACE)?.strip_prefix(TAG)?;
    CODE_PAGES.into_iter().find(|(known, _)| known.to_le_bytes() == number).map(|(_, it)| it)
}

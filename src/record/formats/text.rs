//! Bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::game::Tree;
use crate::record::plain;

/// How much text the detector is shown. It is slow, and sure long before that.
const SAMPLE: usize = 128 << 10;
/// How far into a file its declaration is looked for.
const HEAD: usize = 64 << 10;

/// The text, and the name of its encoding if that was guessed. A byte-order mark outranks `chosen`.
pub(super) fn decode(
    bytes: Vec<u8>,
    chosen: Option<&'static Encoding>,
) -> (String, Option<&'static str>) {
    let chosen = Encoding::for_bom(&bytes).map(|(encoding, _)| encoding).or(chosen);
    let bytes = match chosen {
        Some(_) => bytes,
        // Programs save UTF-8 under any `CA`, and other encodings are next to never valid UTF-8.
        None => match String::from_utf8(bytes) {
            Ok(text) => return (text, None),
            Err(error) => error.into_bytes(),
        },
    };
    if let Some(encoding) = chosen.or_else(|| declared(&bytes)) {
        let (text, _, is_damaged) = encoding.decode(&bytes);
        if chosen.is_some() || !is_damaged {
            return (text.into(), None);
        }
    }
    let end = bytes.len().min(Encoding::ascii_valid_up_to(&bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    let guess = detector.guess(None, Utf8Detection::Deny);
    (guess.decode(&bytes).0.into(), Some(guess.name()))
}

/// What SGF's `CA` or XML's `encoding` says.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(HEAD)];
    let after = |key: &[u8]| {
        let at = start.windows(key.len()).position(|it| it.eq_ignore_ascii_case(key))?;
        start[at + key.len()..].split(|byte| b"]\"'".contains(byte)).find(|it| !it.is_empty())
    };
    let encoding = Encoding::for_label_no_replacement(after(b"CA[").or(after(b"encoding="))?)?;
    // If the label could be read byte by byte, the file is not UTF-16.
    (encoding.output_encoding() != UTF_8).then_some(encoding)
}

/// The start of a tree's first remark that is not all ASCII, by which to judge an encoding.
pub fn sample(tree: &Tree) -> Option<String> {
    const LENGTH: usize = 60;
    let mut properties = tree.preorder().flat_map(|id| &tree.notes(id).properties);
    let text = &properties.find(|property| !property.value.is_ascii())?.value;
    let line = text.lines().find(|line| !line.is_ascii())?;
    let start = line.chars().take_while(char::is_ascii).count().saturating_sub(LENGTH / 2);
    Some(line.chars().skip(start).take(LENGTH).collect())
}

/// With `\n` for each line end, and no blanks or end-of-file marks around it.
pub(super) fn tidy(mut text: String) -> String {
    if text.contains('\r') {
        let mut bytes = text.into_bytes();
        let mut after_return = false;
        bytes.retain_mut(|byte| {
            let is_kept = !(after_return && *byte == b'\n');
            after_return = *byte == b'\r';
            if after_return {
                *byte = b'\n';
            }
            is_kept
        });
        // Only ASCII was changed, so it is still UTF-8.
        text = String::from_utf8(bytes).unwrap_or_default();
    }
    let is_blank = |c| plain(c) == ' ' || matches!(c, '\0' | '\x1A');
    text.truncate(text.trim_end_matches(is_blank).len());
    text.drain(..text.len() - text.trim_start_matches(is_blank).len());
    text
}

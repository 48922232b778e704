//! Which reader a file goes to. Each claims it only on evidence, from its first part.

use super::source::{Source, single};
use super::{
    Hints, ReadError, bdt, ccgc, diagram, excerpt, head, json, links, list, numbers, pos, protocol,
    psq, renjunet, renlib, sgf, tags, text,
};

/// How much of a text is searched for its format.
const HEAD: usize = 32 << 10;
const ARCHIVES: [&[u8]; 4] = [b"PK\x03\x04", b"\x1F\x8B\x08", b"Rar!\x1A", b"7z\xBC\xAF"];

type Opened = Result<Box<dyn Source>, ReadError>;

/// The source, and the name of the text's encoding if that was guessed.
pub(super) fn of_bytes(
    bytes: Vec<u8>,
    hints: Hints,
) -> Result<(Box<dyn Source>, Option<&'static str>), ReadError> {
    if renlib::detect(&bytes) {
        return Ok((renlib::open(bytes, hints)?, None));
    }
    if let Some(draft) = pos::read(&bytes) {
        return Ok((single(Ok(draft)), None));
    }
    if ARCHIVES.iter().any(|magic| bytes.starts_with(magic)) {
        return Err(ReadError::Archive);
    }
    let (text, guessed) = text::decode(bytes, hints.encoding);
    Ok((of_text(text, hints)?, guessed))
}

pub(super) fn of_text(text: String, hints: Hints) -> Opened {
    let text = text::tidy(text);
    if text.is_empty() {
        return Err(ReadError::Empty);
    }
    let start = head(&text, HEAD);
    // A name or a comment may look like another format, so the sign that comes first decides.
    let sgf_start = sgf::find_start(start);
    let line_end = sgf_start.and_then(|at| Some(at + start[at..].find('\n')?));
    let before_sgf = &start[..line_end.unwrap_or(start.len())];
    if is_binary(&start[..sgf_start.unwrap_or(start.len())]) {
        Err(ReadError::Binary)
    } else if renjunet::detect(before_sgf) {
        renjunet::open(text, hints.ways)
    } else if psq::has_header(before_sgf) {
        psq::open(text, hints)
    } else if tags::detect(before_sgf) {
        tags::open(text, hints)
    } else if ccgc::detect(before_sgf) {
        ccgc::open(text, hints)
    } else if sgf_start.is_some() {
        sgf::open(text, hints)
    } else if sgf::is_fragment(start) {
        sgf::open(format!("(;{})", text.trim_start_matches(';').trim_end_matches(')')), hints)
    } else {
        of_loose_text(text, hints)
    }
}

/// The formats that have no header.
fn of_loose_text(text: String, hints: Hints) -> Opened {
    let start = head(&text, HEAD);
    if links::detect(start) {
        links::open(text, hints)
    } else if bdt::detect(start) {
        bdt::open(text)
    } else if let Some(source) = json::open(&text, hints) {
        source
    } else if let Some(layout) = list::table::detect(start) {
        list::table::open(text, layout, hints)
    } else if let Some(draft) = diagram::read(start, &text[start.len()..], hints)? {
        Ok(single(Ok(draft)))
    } else if protocol::detect(start) {
        protocol::open(text, hints)
    } else if numbers::detect(start) {
        numbers::open(text, hints)
    } else if list::detect(start) {
        list::open(text, hints)
    } else if let Some(link) = links::foreign(start) {
        Err(ReadError::EmptyLink(excerpt(link)))
    } else {
        Err(ReadError::UnknownFormat(excerpt(start)))
    }
}

/// Text has next to no control characters, and a picture or a program has many.
fn is_binary(text: &str) -> bool {
    let controls = text.bytes().filter(|&byte| byte < b' ' && !b"\t\n\x0B\x0C\x1B".contains(&byte));
    text.starts_with("%PDF-") || controls.count() * 50 > text.len()
}

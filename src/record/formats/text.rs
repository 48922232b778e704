//! Bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{BIG5, Encoding, GBK, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1251};

use crate::record::plain;

/// How much text the detector is shown. It is slow, and sure long before that.
const SAMPLE: usize = 64 << 10;
/// From so few bytes outside ASCII the detector cannot tell Chinese.
const FEW: usize = 8;

/// The encoding that a file's byte-order mark or its zeros give away.
pub(super) fn evident(bytes: &[u8]) -> Option<&'static Encoding> {
    Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or_else(|| utf16_without_mark(bytes))
}

/// The text, and the name of its encoding if that was guessed.
pub(super) fn decode(
    bytes: Vec<u8>,
    known: Option<&'static Encoding>,
) -> (String, Option<&'static str>) {
    let bytes = match known {
        Some(_) => bytes,
        // `CA` is often wrong, and other encodings are next to never valid UTF-8.
        None => match String::from_utf8(bytes) {
            Ok(text) => return (text, None),
            Err(error) => error.into_bytes(),
        },
    };
    let known = known.or_else(|| declared(&bytes));
    let encoding = known.unwrap_or_else(|| guess(&bytes));
    (encoding.decode(&bytes).0.into(), known.is_none().then(|| encoding.name()))
}

/// The lines that are not all ASCII.
fn sample(bytes: &[u8]) -> Vec<u8> {
    lines(bytes).filter(|line| !line.is_ascii()).flatten().copied().take(SAMPLE).collect()
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|byte| matches!(byte, b'\n' | 0 | b';'))
}

/// Old editors cut comments in the middle of a two-byte character, and for one such line the
/// detector would rule out Chinese. So a few of them are left out.
fn without_cut_lines(sample: Vec<u8>) -> Vec<u8> {
    let is_whole = |line: &&[u8]| !GBK.decode_without_bom_handling(line).1;
    let whole: Vec<u8> = lines(&sample).filter(is_whole).flatten().copied().collect();
    if 10 * whole.len() >= 9 * sample.len() { whole } else { sample }
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let sample = without_cut_lines(sample(bytes));
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, bytes.len() < SAMPLE);
    let guess = detector.guess(None, Utf8Detection::Deny);
    // It takes a Chinese name for Korean, Arabic or much else, but seldom for one of these.
    if [BIG5, SHIFT_JIS, WINDOWS_1251].contains(&guess) || !is_few_pairs(&sample) {
        guess
    } else {
        GBK
    }
}

/// Whether all that is not ASCII is a few pairs of bytes, outside any Latin word.
fn is_few_pairs(text: &[u8]) -> bool {
    let mut runs = text.split(u8::is_ascii).map(<[u8]>::len).filter(|&run| run > 0);
    runs.clone().sum::<usize>() <= FEW
        && runs.any(|run| run.is_multiple_of(2))
        && !text.windows(2).any(|two| two[0].is_ascii_lowercase() && !two[1].is_ascii())
}

/// What SGF's `CA` or XML's `encoding` says, unless the bytes belie it.
fn declared(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(SAMPLE)];
    let after = |key: &[u8]| {
        let at = start.windows(key.len()).position(|it| it.eq_ignore_ascii_case(key))?;
        start[at + key.len()..].split(|byte| b"]\"'".contains(byte)).find(|it| !it.is_empty())
    };
    let encoding = Encoding::for_label_no_replacement(after(b"CA[").or(after(b"encoding="))?)?;
    let sample = sample(bytes);
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let mut text = String::with_capacity(decoder.max_utf8_buffer_length(sample.len())?);
    let (.., is_damaged) = decoder.decode_to_string(&sample, &mut text, false);
    // If the label could be read byte by byte, the file is not UTF-16.
    (!is_damaged && encoding.output_encoding() != UTF_8).then_some(encoding)
}

/// Records are mostly ASCII, which in UTF-16 has a zero in every other byte.
fn utf16_without_mark(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(4096)];
    let zeros = |offset| start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > start.len() / 8 + even * 4 => Some(UTF_16LE),
        (even, odd) if even > start.len() / 8 + odd * 4 => Some(UTF_16BE),
        _ => None,
    }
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

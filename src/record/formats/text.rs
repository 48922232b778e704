//! Bytes to text. Files often declare the wrong encoding, so the bytes are asked first.

pub(super) fn decode(bytes: &[u8]) -> String {
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        _ => match utf16_without_mark(bytes) {
            Some(unit) => utf16(bytes, unit),
            None => eight_bit(bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes)),
        },
    }
}

/// Strict UTF-8; else the encoding that SGF's `CA` declares; else Western or GBK, by its look.
pub(super) fn eight_bit(bytes: &[u8]) -> String {
    if let Ok(text) = str::from_utf8(bytes) {
        return text.into();
    }
    // Chinese comes in pairs of high bytes. Taken for GBK, a lone é would swallow the ] after it.
    let high = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    let pairs = bytes.windows(2).filter(|pair| pair.iter().all(|byte| !byte.is_ascii())).count();
    let likely = if pairs * 3 < high { "windows-1252" } else { "gbk" };
    declared(bytes)
        .and_then(|label| convert(label, bytes, true))
        .or_else(|| convert(likely, bytes, false))
        .unwrap_or_else(|| String::from_utf8_lossy(bytes).into())
}

fn declared(bytes: &[u8]) -> Option<&str> {
    let start = bytes.windows(3).position(|window| window.eq_ignore_ascii_case(b"CA["))? + 3;
    let label = str::from_utf8(bytes[start..].split(|&byte| byte == b']').next()?).ok()?.trim();
    // If `CA[` could be read byte by byte, the file is not UTF-16.
    (!label.to_ascii_lowercase().starts_with("utf")).then_some(label)
}

/// Records are mostly ASCII, which in UTF-16 has a zero in every other byte.
fn utf16_without_mark(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    let start = &bytes[..bytes.len().min(4096)];
    let zeros = |offset| start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    match (zeros(0), zeros(1)) {
        (even, odd) if odd > start.len() / 8 + even * 4 => Some(u16::from_le_bytes),
        (even, odd) if even > start.len() / 8 + odd * 4 => Some(u16::from_be_bytes),
        _ => None,
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.as_chunks().0.iter().copied().map(unit);
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

/// The browser's own tables cost no download.
#[cfg(target_arch = "wasm32")]
fn convert(label: &str, bytes: &[u8], strict: bool) -> Option<String> {
    let options = web_sys::TextDecoderOptions::new();
    options.set_fatal(strict);
    let decoder = web_sys::TextDecoder::new_with_label_and_options(label, &options).ok()?;
    decoder.decode_with_u8_array(bytes).ok()
}

#[cfg(not(target_arch = "wasm32"))]
fn convert(label: &str, bytes: &[u8], strict: bool) -> Option<String> {
    let encoding = encoding_rs::Encoding::for_label_no_replacement(label.as_bytes())?;
    let (text, damaged) = encoding.decode_without_bom_handling(bytes);
    (!(strict && damaged)).then(|| text.into())
}

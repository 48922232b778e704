//! Games as text and files: typed moves, move lists, saves and links.

pub mod card;
pub mod formats;
pub mod moves;
pub mod save;
pub mod summary;
pub mod svg;
pub mod typed;

/// The longest file, text, link or save that is read.
pub const MAX_BYTES: usize = 128 << 20;

/// A character as it would be from a Western keyboard, in lower case.
fn plain(c: char) -> char {
    let narrow = match c {
        '！'..='～' => char::from((c as u32 - 0xFEE0) as u8),
        '、' => ',',
        '。' => '.',
        '–' | '—' | '−' => '-',
        '\u{200B}' | '\u{FEFF}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    };
    narrow.to_ascii_lowercase()
}

/// Splits the leading digits off some text. A number too large for any board saturates.
fn leading_number(text: &[char]) -> Option<(i32, &[char])> {
    let (digits, rest) = text.split_at(text.iter().take_while(|c| c.is_ascii_digit()).count());
    let append = |number: i32, &digit: &char| (number * 10 + digit as i32 - '0' as i32).min(99_999);
    (!digits.is_empty()).then(|| (digits.iter().fold(0, append), rest))
}

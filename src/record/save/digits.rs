//! Numbers and text as characters of the URL-safe base 64 alphabet: five bits to a character, low
//! bits first, with the sixth bit set while more follow.

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const MOST_DIGITS: u32 = 6;
/// The largest number that can be written. A larger one is written as this.
pub const LARGEST: u32 = (1 << (5 * MOST_DIGITS)) - 1;
pub const CHECKSUM_LENGTH: usize = 7;

/// CRC-32, in letters only: chat programs trim punctuation from the end of a link.
pub fn checksum(text: &[u8]) -> [u8; CHECKSUM_LENGTH] {
    let shift = |crc: u32, _| (crc >> 1) ^ (0xEDB8_8320 * (crc & 1));
    let crc = !text.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift));
    std::array::from_fn(|place| ALPHABET[(crc >> (5 * place)) as usize % 32])
}

pub struct Writer(pub String);

impl Writer {
    pub fn number(&mut self, number: u32) {
        let mut number = number.min(LARGEST);
        while number >= 32 {
            self.0.push(ALPHABET[32 + number as usize % 32].into());
            number /= 32;
        }
        self.0.push(ALPHABET[number as usize].into());
    }

    pub fn text(&mut self, text: &str) {
        self.number(text.chars().count() as u32);
        text.chars().for_each(|c| self.number(c.into()));
    }

    /// Text that is itself made of digits, such as a link. It is written as it is.
    pub fn nested(&mut self, text: &str) {
        self.number(text.len() as u32);
        self.0.push_str(text);
    }

    /// A value by its place in a list, from 1, or 0 for none.
    pub fn one_of<T: PartialEq>(&mut self, all: &[T], value: Option<T>) {
        let place = value.and_then(|value| all.iter().position(|each| *each == value));
        self.number(place.map_or(0, |place| place as u32 + 1));
    }
}

/// Each call gives `None` if the input is damaged.
pub struct Reader<'a>(pub &'a [u8]);

impl Reader<'_> {
    pub fn number(&mut self) -> Option<u32> {
        let mut number = 0;
        for place in 0..MOST_DIGITS {
            let digit = match *self.0.split_off_first()? {
                letter @ b'A'..=b'Z' => letter - b'A',
                letter @ b'a'..=b'z' => letter - b'a' + 26,
                digit @ b'0'..=b'9' => digit - b'0' + 52,
                b'-' => 62,
                b'_' => 63,
                _ => return None,
            };
            number |= u32::from(digit % 32) << (5 * place);
            if digit < 32 {
                return Some(number);
            }
        }
        None
    }

    pub fn byte(&mut self) -> Option<u8> {
        self.number()?.try_into().ok()
    }

    pub fn text(&mut self) -> Option<String> {
        let mut text = String::new();
        for _ in 0..self.number()? {
            text.push(char::from_u32(self.number()?)?);
        }
        Some(text)
    }

    pub fn nested(&mut self) -> Option<String> {
        let length = self.number()? as usize;
        let text = self.0.split_off(..length)?;
        text.iter().map(|&byte| byte.is_ascii().then_some(char::from(byte))).collect()
    }

    pub fn one_of<T: Copy>(&mut self, all: &[T]) -> Option<Option<T>> {
        match self.number()?.checked_sub(1) {
            Some(place) => all.get(place as usize).copied().map(Some),
            None => Some(None),
        }
    }
}

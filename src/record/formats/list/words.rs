//! The words of a typed move list, however its points are spelled.

use std::ops::Range;

use crate::board::Stone;
use crate::record::plain;

/// A column from 0, and a row from 1 at the bottom.
pub(in super::super) type Named = (i32, i32);

/// How a text writes its points.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Style {
    /// `h8` or `H-8`.
    Joined,
    /// `8h`. In the other styles that is a time or a rank.
    RowFirst,
    /// `H 8` or `(H,8)`.
    Apart,
    /// `B1 h8 W2 i9`, where every other word is a colour and a number.
    Counted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Point(Named),
    Pass,
    Colour(Stone),
    /// PlayOK's `--`.
    Skip,
    Number {
        value: i32,
        is_dotted: bool,
    },
    /// The first player's points, doubled.
    Score(u8),
    Size(u8, u8),
    Open,
    Close,
    Colon,
    /// Too short or too mixed to be a word, such as `jj` or `hh8`.
    Typo,
    Word,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub kind: Kind,
    /// In the bytes of its line.
    pub span: Range<usize>,
    /// For a word that is spelled as a point, such as the label in `D4: h8 h9 i9`.
    pub mention: Option<Named>,
}

impl Kind {
    pub fn is_move(self) -> bool {
        matches!(self, Self::Point(_) | Self::Pass)
    }
}

const SCORES: [(&str, u8); 9] = [
    ("1-0", 2),
    ("1:0", 2),
    ("0-1", 0),
    ("0:1", 0),
    ("1/2-1/2", 1),
    ("½-½", 1),
    ("0.5-0.5", 1),
    ("0.5:0.5", 1),
    ("1/2", 1),
];
/// Words that may stand between two moves and change nothing.
const FILLERS: [&str; 17] = [
    "stones", "and", "then", "move", "moves", "swap", "swapped", "swaps", "putpos", "plays", "add",
    "two", "s", "ms", "sec", "min", "ход",
];
const SHORT_WORDS: [&str; 22] = [
    "a", "i", "is", "it", "in", "on", "at", "to", "of", "or", "my", "we", "he", "so", "no", "by",
    "if", "as", "vs", "gg", "ok", "me",
];
const UNITS: [&str; 6] = ["s", "ms", "m", "sec", "min", "th"];

/// The Latin letter that a Cyrillic or Greek one was typed for.
fn latin(c: char) -> Option<char> {
    const ALIKE: [(&str, char); 11] = [
        ("АаΑ", 'a'),
        ("ВвΒ", 'b'),
        ("Сс", 'c'),
        ("ЕеΕ", 'e'),
        ("НнΗ", 'h'),
        ("ІіΙİı", 'i'),
        ("Јј", 'j'),
        ("КкΚ", 'k'),
        ("МмΜ", 'm'),
        ("Ν", 'n'),
        ("ОоΟ", 'o'),
    ];
    if c.is_ascii() {
        return c.is_ascii_lowercase().then_some(c);
    }
    ALIKE.iter().find(|(alike, _)| alike.contains(c)).map(|&(_, latin)| latin)
}

fn column(c: char) -> Option<i32> {
    latin(c).map(|letter| letter as i32 - 'a' as i32)
}

/// Chinese, Japanese and Korean, in which a move may touch the words around it.
fn is_unspaced(c: char) -> bool {
    c >= '\u{2E80}' && c.is_alphabetic()
}

fn in_word(c: char) -> bool {
    c.is_ascii_digit() || (c.is_alphabetic() && !is_unspaced(c))
}

/// The number at the start, and its length. One too large for any board saturates.
fn number(text: &[char]) -> Option<(i32, usize)> {
    let (value, rest) = crate::record::leading_number(text)?;
    Some((value, text.len() - rest.len()))
}

fn starts_with(text: &[char], word: &str) -> Option<usize> {
    let length = word.chars().count();
    text.iter().copied().take(length).eq(word.chars()).then_some(length)
}

/// The style in which most of a text reads as points.
pub(super) fn style(text: &str) -> Style {
    let points = |style| {
        let tokens = text.lines().take(200).flat_map(move |line| tokens(line, style));
        tokens.filter_map(|token| if let Kind::Point(it) = token.kind { Some(it) } else { None })
    };
    let first: Vec<_> = points(Style::Joined).take(3).collect();
    let [b, w] = ['b', 'w'].map(|letter| letter as i32 - 'a' as i32);
    if matches!(first[..], [one, _, (column, 1 | 2)] if one == (b, 1) && column == w) {
        return Style::Counted;
    }
    let joined = first.len();
    // A title may hold a point of another style, but a game has many of its own.
    let rivals = [Style::RowFirst, Style::Apart].into_iter().filter(|_| joined < 3);
    let best = rivals.map(|style| (points(style).count(), style)).max_by_key(|&(count, _)| count);
    best.filter(|&(count, _)| count > joined + 1).map_or(Style::Joined, |(_, style)| style)
}

pub(super) fn tokens(line: &str, style: Style) -> Vec<Token> {
    let (mut starts, chars): (Vec<_>, Vec<_>) =
        line.char_indices().map(|(at, c)| (at, plain(c))).unzip();
    starts.push(line.len());
    let mut lexer = Lexer { chars: &chars, starts, at: 0, style, tokens: Vec::new() };
    while lexer.at < chars.len() {
        lexer.next();
    }
    lexer.tokens
}

struct Lexer<'a> {
    chars: &'a [char],
    starts: Vec<usize>,
    at: usize,
    style: Style,
    tokens: Vec<Token>,
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a [char] {
        &self.chars[self.at..]
    }

    fn follows_space(&self) -> bool {
        self.at == 0 || self.chars[self.at - 1] == ' '
    }

    fn length_of(&self, belongs: impl Fn(char) -> bool) -> usize {
        self.rest().iter().take_while(|&&c| belongs(c)).count()
    }

    fn take(&mut self, kind: Kind, length: usize) {
        let span = self.starts[self.at]..self.starts[self.at + length];
        self.tokens.push(Token { kind, span, mention: None });
        self.at += length;
    }

    fn next(&mut self) {
        let rest = self.rest();
        let is_whole = |length| !rest.get(length).is_some_and(|&c| in_word(c) || c == ':');
        let score =
            |&(text, score)| Some((starts_with(rest, text).filter(|&it| is_whole(it))?, score));
        if matches!(rest[0], '0' | '1' | '½')
            && let Some((length, score)) = SCORES.iter().find_map(score)
        {
            return self.take(Kind::Score(score), length);
        }
        match *rest {
            ['(' | '[' | '{' | '【', ..] => self.take(Kind::Open, 1),
            [')' | ']' | '}' | '】', ..] => self.take(Kind::Close, 1),
            [':' | '=', ..] => self.take(Kind::Colon, 1),
            ['●' | '⚫' | '▲', ..] => self.take(Kind::Colour(Stone::Black), 1),
            ['○' | '⚪' | '◯' | '〇' | '△', ..] => self.take(Kind::Colour(Stone::White), 1),
            ['-', '-', '-' | '>', ..] => self.at += self.length_of(|c| c == '-'),
            ['-', '-', ..] => self.take(Kind::Skip, 2),
            ['h', 't', 't', 'p', ..] | ['w', 'w', 'w', '.', ..] => {
                self.take(Kind::Word, self.length_of(|c| c != ' '));
            }
            // HTML's headings are no moves.
            ['<', 'h', _, '>', ..] => self.take(Kind::Word, 4),
            ['<', '/', 'h', _, '>', ..] => self.take(Kind::Word, 5),
            // An engine's way to count the moves to a win.
            ['+' | '-', 'm', ..] if self.follows_space() && !self.tokens.is_empty() => {
                self.at += 1;
                self.mention();
            }
            // A programmer's way to start a remark.
            ['#', ' ', ..] | ['/', '/', ..] if self.follows_space() => self.take(Kind::Word, 1),
            // SGF's way to give a result.
            ['b' | 'w', '+', ..] => self.take(Kind::Word, self.length_of(|c| c != ' ')),
            [c, ..] if is_unspaced(c) => self.unspaced(),
            [c, ..] if in_word(c) => self.word(),
            _ => self.at += 1,
        }
    }

    /// A word that is no move, though it may be spelled as one.
    fn mention(&mut self) {
        let length = self.length_of(in_word);
        let mention = match self.leading_move(self.rest()) {
            Some((Kind::Point(point), all)) if all == length => Some(point),
            _ => None,
        };
        self.take(Kind::Word, length);
        if let Some(token) = self.tokens.last_mut() {
            token.mention = mention;
        }
    }

    /// The `B` of `B3`, unless that is the move which `B3` has just announced.
    fn counted_colour(&mut self, word: &[char]) -> bool {
        let stone = match *word {
            _ if self.style != Style::Counted => return false,
            ['b', '0'..='9', ..] => Stone::Black,
            ['w', '0'..='9', ..] => Stone::White,
            _ => return false,
        };
        let is_move = matches!(self.tokens.last().map(|it| it.kind), Some(Kind::Number { .. }));
        if !is_move {
            self.take(Kind::Colour(stone), 1);
        }
        !is_move
    }

    fn unspaced(&mut self) {
        let rest = self.rest();
        let suffix = usize::from(matches!(rest.get(1), Some('方' | '棋' | '子' | '番')));
        match *rest {
            ['黑' | '黒' | '흑', ..] => self.take(Kind::Colour(Stone::Black), 1 + suffix),
            ['白' | '백', ..] => self.take(Kind::Colour(Stone::White), 1 + suffix),
            ['先', '手', ..] => self.take(Kind::Colour(Stone::Black), 2),
            ['后' | '後', '手', ..] => self.take(Kind::Colour(Stone::White), 2),
            ['パ', 'ス', ..] => self.take(Kind::Pass, 2),
            ['交', '换' | '換', ..] => self.at += 2,
            ['第' | '手' | '步' | '目' | '수' | '秒', ..] => self.at += 1,
            _ => self.take(Kind::Word, self.length_of(is_unspaced)),
        }
    }

    fn word(&mut self) {
        let rest = self.rest();
        let word = &rest[..self.length_of(in_word)];
        if self.counted_colour(word)
            || self.size()
            || self.figure(word)
            || self.run(word)
            || self.point_apart(word)
        {
            return;
        }
        let text: String = word.iter().flat_map(|c| c.to_lowercase()).collect();
        let digits = word.iter().filter(|c| c.is_ascii_digit()).count();
        let kind = match text.as_str() {
            "b" | "x" | "black" | "чёрные" | "черные" | "negras" | "đen" | "schwarz" | "noir"
            | "noirs" => Kind::Colour(Stone::Black),
            "w" | "o" | "white" | "белые" | "blancas" | "trắng" | "weiß" | "blanc" | "blancs" => {
                Kind::Colour(Stone::White)
            }
            "пас" => Kind::Pass,
            // What follows cannot be played as it stands.
            "undo" | "takeback" => Kind::Typo,
            text if FILLERS.contains(&text) => return self.at += word.len(),
            text if SHORT_WORDS.contains(&text) => Kind::Word,
            // One slip in a long run of moves.
            _ if digits >= 4 && word.len() - digits >= 4 && self.broken_run(word) => return,
            _ if word.len() <= 2 || (digits > 0 && word.len() <= 4) => Kind::Typo,
            _ => Kind::Word,
        };
        self.take(kind, word.len());
    }

    /// `19x19`.
    fn size(&mut self) -> bool {
        let rest = self.rest();
        let size = number(rest).and_then(|(width, left)| {
            let is_times = matches!(rest.get(left), Some('x' | '×' | '*'));
            let (height, right) = number(rest.get(left + 1..).filter(|_| is_times)?)?;
            let length = left + 1 + right;
            let is_whole = !rest.get(length).copied().is_some_and(in_word);
            is_whole
                .then_some((Kind::Size(width.try_into().ok()?, height.try_into().ok()?), length))
        });
        size.map(|(kind, length)| self.take(kind, length)).is_some()
    }

    /// A move's number, or a time, a date or an evaluation, which is passed over.
    fn figure(&mut self, word: &[char]) -> bool {
        let rest = self.rest();
        let Some((value, digits)) = number(rest) else { return false };
        let mut end = digits;
        while let [':' | '.' | '/' | '-', after @ ..] = &rest[end..]
            && let Some((_, more)) = number(after)
            && !(self.style == Style::RowFirst && after.get(more).copied().is_some_and(in_word))
        {
            end += 1 + more;
        }
        let unit: String = rest[end..].iter().take_while(|&&c| in_word(c)).take(4).collect();
        let is_measure = self.style != Style::RowFirst && UNITS.contains(&unit.as_str());
        let is_signed = self.at > 0 && self.chars[self.at - 1] == '+';
        if is_measure {
            self.at += end + unit.len();
        } else if end > digits || rest.get(end) == Some(&'%') || is_signed {
            self.at += end;
        } else if digits == word.len() {
            let is_inside = self.tokens.last().is_some_and(|token| token.kind == Kind::Open);
            let is_dotted = match rest.get(end) {
                Some('.' | ':') => true,
                Some(')') => !is_inside,
                _ => false,
            };
            self.take(Kind::Number { value, is_dotted }, digits + usize::from(is_dotted));
            // `1...` numbers White's move.
            if value == 1 && self.rest().starts_with(&['.', '.']) {
                self.take(Kind::Colour(Stone::White), 2);
            }
        } else {
            return false;
        }
        true
    }

    /// The move at the start of a run, and its length.
    fn leading_move(&self, text: &[char]) -> Option<(Kind, usize)> {
        if let Some(length) = starts_with(text, "pass") {
            return Some((Kind::Pass, length));
        }
        if self.style == Style::RowFirst {
            let (row, digits) = number(text)?;
            return Some((Kind::Point((column(*text.get(digits)?)?, row)), digits + 1));
        }
        let (row, digits) = number(text.get(1..)?)?;
        Some((Kind::Point((column(text[0])?, row)), 1 + digits))
    }

    /// The moves at the start of a word, and what is left of it.
    fn leading_moves<'w>(&self, mut word: &'w [char]) -> (Vec<(Kind, usize)>, &'w [char]) {
        let mut moves = Vec::new();
        while let Some((kind, length)) = self.leading_move(word) {
            moves.push((kind, length));
            word = &word[length..];
        }
        (moves, word)
    }

    /// One move or many run together, perhaps after a number or a colour: `h8i9`, `1h8`, `Bh8`.
    fn run(&mut self, word: &[char]) -> bool {
        let prefix = match *word {
            _ if self.style == Style::RowFirst => None,
            ['b', second, ..] if column(second).is_some() => Some((Kind::Colour(Stone::Black), 1)),
            ['w', second, ..] if column(second).is_some() => Some((Kind::Colour(Stone::White), 1)),
            _ => number(word)
                .map(|(value, length)| (Kind::Number { value, is_dotted: true }, length)),
        };
        let (moves, left) = self.leading_moves(&word[prefix.map_or(0, |(_, length)| length)..]);
        let is_run = left.is_empty() && !moves.is_empty();
        if is_run {
            prefix.into_iter().chain(moves).for_each(|(kind, length)| self.take(kind, length));
        }
        is_run
    }

    fn broken_run(&mut self, word: &[char]) -> bool {
        let (moves, left) = self.leading_moves(word);
        let is_run = moves.len() >= 2;
        if is_run {
            moves.into_iter().for_each(|(kind, length)| self.take(kind, length));
            self.take(Kind::Typo, left.len());
        }
        is_run
    }

    /// `H-8`, and in their own style `H 8` and `H,8`.
    fn point_apart(&mut self, word: &[char]) -> bool {
        let point = || {
            let (&[letter], after) = (word, &self.rest()[1..]) else { return None };
            let gap = match after {
                ['-' | '_', ..] => 1,
                _ if self.style != Style::Apart => return None,
                _ => after.iter().take(3).take_while(|c| matches!(c, ' ' | ',' | '"')).count(),
            };
            let (row, digits) = number(&after[gap..])?;
            let is_whole = !after.get(gap + digits).copied().is_some_and(in_word);
            is_whole.then_some((Kind::Point((column(letter)?, row)), 1 + gap + digits))
        };
        point().map(|(kind, length)| self.take(kind, length)).is_some()
    }
}

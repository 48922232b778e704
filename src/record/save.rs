//! Saves and links: a letter for the kind, a version, a dot, the game, and a checksum.
//!
//! The game is a run of numbers, each written five bits to a character of the URL-safe base 64
//! alphabet, low bits first, with the sixth bit set while more follow. They are the width, height,
//! k, Gomocup rule number, Swap2 flag and tag, then the nodes in preorder. A link is the save of
//! the current line alone.

use crate::board::{Point, Size, Stone};
use crate::game::{Choice, Game, NodeId, Notes, Property, Step, Tree};
use crate::rules::{Rule, Ruleset};

const VERSION: u32 = 1;
const SAVE: u8 = b's';
const LINK: u8 = b'g';
const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const CHECKSUM_LENGTH: usize = 7;

// A node is its step's code times 8, plus these.
const HAS_CHILD: u32 = 1;
const HAS_SIBLING: u32 = 2;
const HAS_EXTRAS: u32 = 4;
// The extras.
const IS_CURSOR: u32 = 1;
const IS_VISITED: u32 = 2;
const HAS_NOTES: u32 = 4;

/// The steps that have no point, in the order of their codes. Stones follow, two codes a cell.
const PLAIN_STEPS: [Step; 6] = [
    Step::Nothing,
    Step::Pass(Stone::Black),
    Step::Pass(Stone::White),
    Step::Choose(Choice::Take(Stone::Black)),
    Step::Choose(Choice::Take(Stone::White)),
    Step::Choose(Choice::AddTwo),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LoadError {
    /// Cut off, altered, or not ours at all.
    Damaged,
    /// Written in this later version of the format.
    Newer(u32),
}

/// The whole tree, the cursor and the way that redo would take.
pub fn save(game: &Game) -> String {
    encode(SAVE, game)
}

pub fn load(text: &str) -> Result<Game, LoadError> {
    decode(SAVE, text.as_bytes())
}

/// The current line, fit for a URL's fragment as it is.
pub fn link(game: &Game) -> String {
    encode(LINK, &game.line_only())
}

pub fn open_link(text: &str) -> Result<Game, LoadError> {
    decode(LINK, text.as_bytes())
}

fn encode(kind: u8, game: &Game) -> String {
    let mut out = Writer(format!("{}{VERSION}.", char::from(kind)));
    let (ruleset, size, tree) = (game.ruleset(), game.size(), game.tree());
    let rule = ruleset.rule().gomocup_number();
    for number in [size.width(), size.height(), ruleset.k(), rule, game.is_swap2().into()] {
        out.number(number.into());
    }
    out.text(&game.tag);
    let flag = |flag, set: bool| if set { flag } else { 0 };
    for id in tree.preorder() {
        let notes = tree.notes(id);
        let visited = tree.previous_sibling(id).is_some()
            && tree.parent(id).and_then(|parent| tree.continuation(parent)) == Some(id);
        let extras = flag(IS_CURSOR, id == game.node())
            | flag(IS_VISITED, visited)
            | flag(HAS_NOTES, !notes.is_empty());
        let flags = flag(HAS_CHILD, tree.first_child(id).is_some())
            | flag(HAS_SIBLING, tree.next_sibling(id).is_some())
            | flag(HAS_EXTRAS, extras != 0);
        out.number(step_code(tree.step(id), size) * 8 + flags);
        if extras != 0 {
            out.number(extras);
        }
        if !notes.is_empty() {
            out.notes(notes, size);
        }
    }
    let checksum = checksum(out.0.as_bytes());
    out.0.extend(checksum.map(char::from));
    out.0
}

fn decode(kind: u8, text: &[u8]) -> Result<Game, LoadError> {
    let (version, start) = version(kind, text).ok_or(LoadError::Damaged)?;
    if version > VERSION {
        return Err(LoadError::Newer(version));
    }
    let game = || {
        let (checked, sum) = text.split_last_chunk()?;
        (version == VERSION && *sum == checksum(checked)).then_some(())?;
        Reader(checked.get(start..)?).game()
    };
    game().ok_or(LoadError::Damaged)
}

/// The version, and where the game starts.
fn version(kind: u8, text: &[u8]) -> Option<(u32, usize)> {
    let text = text.strip_prefix(&[kind])?;
    let digits = &text[..text.iter().take(4).position(|&byte| byte == b'.')?];
    let append = |number, &digit: &u8| Some(number * 10 + char::from(digit).to_digit(10)?);
    Some((digits.iter().try_fold(0, append)?, digits.len() + 2))
}

/// CRC-32, in letters only: chat programs trim punctuation from the end of a link.
fn checksum(text: &[u8]) -> [u8; CHECKSUM_LENGTH] {
    let shift = |crc: u32, _| (crc >> 1) ^ (0xEDB8_8320 * (crc & 1));
    let crc = !text.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift));
    std::array::from_fn(|place| ALPHABET[(crc >> (5 * place)) as usize % 32])
}

fn step_code(step: Step, size: Size) -> u32 {
    let code = match step {
        Step::Play(stone, point) => PLAIN_STEPS.len() + size.index(point) * 2 + stone as usize - 1,
        _ => PLAIN_STEPS.iter().take_while(|&&plain| plain != step).count(),
    };
    code as u32
}

fn step(code: u32, size: Size) -> Option<Step> {
    match code.checked_sub(PLAIN_STEPS.len() as u32) {
        Some(code) => Some(Step::Play(stone(code % 2 + 1)?, point(code / 2, size)?)),
        None => Some(PLAIN_STEPS[code as usize]),
    }
}

fn point(index: u32, size: Size) -> Option<Point> {
    let width = u32::from(size.width());
    size.point((index % width) as i32, (index / width) as i32)
}

fn stone(code: u32) -> Option<Stone> {
    Stone::from_cell(code.try_into().ok()?)
}

struct Writer(String);

impl Writer {
    fn number(&mut self, mut number: u32) {
        while number >= 32 {
            self.0.push(ALPHABET[32 + number as usize % 32].into());
            number /= 32;
        }
        self.0.push(ALPHABET[number as usize].into());
    }

    fn text(&mut self, text: &str) {
        self.number(text.chars().count() as u32);
        text.chars().for_each(|c| self.number(c.into()));
    }

    fn notes(&mut self, notes: &Notes, size: Size) {
        let code = |stone: Option<Stone>| stone.map_or(0, |stone| stone as u32);
        self.number(code(notes.turn));
        self.number(notes.setup.len() as u32);
        for &(point, stone) in &notes.setup {
            self.number(size.index(point) as u32 * 3 + code(stone));
        }
        self.number(notes.properties.len() as u32);
        for property in &notes.properties {
            self.text(&property.key);
            self.text(&property.value);
        }
    }
}

struct Reader<'a>(&'a [u8]);

impl Reader<'_> {
    fn number(&mut self) -> Option<u32> {
        let mut number = 0;
        for place in 0..6 {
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

    fn byte(&mut self) -> Option<u8> {
        self.number()?.try_into().ok()
    }

    fn text(&mut self) -> Option<String> {
        let mut text = String::new();
        for _ in 0..self.number()? {
            text.push(char::from_u32(self.number()?)?);
        }
        Some(text)
    }

    fn notes(&mut self, size: Size) -> Option<Notes> {
        let mut notes = Notes { turn: stone(self.number()?), ..Notes::default() };
        for _ in 0..self.number()? {
            let code = self.number()?;
            notes.setup.push((point(code / 3, size)?, stone(code % 3)));
        }
        for _ in 0..self.number()? {
            notes.properties.push(Property { key: self.text()?, value: self.text()? });
        }
        Some(notes)
    }

    /// The tree, and the cursor's node.
    fn tree(&mut self, size: Size) -> Option<(Tree, NodeId)> {
        let (mut tree, mut cursor) = (Tree::default(), None);
        // The nodes that are still owed a child, the next one's parent last.
        let mut parents = Vec::new();
        loop {
            let code = self.number()?;
            let parent = parents.pop();
            let id = match parent {
                Some(parent) => tree.add(parent, step(code / 8, size)?),
                None => NodeId::ROOT,
            };
            let extras = if code & HAS_EXTRAS == 0 { 0 } else { self.number()? };
            if extras & IS_CURSOR != 0 {
                cursor = Some(id);
            }
            if extras & IS_VISITED != 0 {
                tree.visit(id);
            }
            if extras & HAS_NOTES != 0 {
                tree.set_notes(id, self.notes(size)?);
            }
            if code & HAS_SIBLING != 0 {
                parents.push(parent?);
            }
            if code & HAS_CHILD != 0 {
                parents.push(id);
            }
            if parents.is_empty() {
                return Some((tree, cursor?));
            }
        }
    }

    fn game(mut self) -> Option<Game> {
        let (width, height, k) = (self.byte()?, self.byte()?, self.byte()?);
        let ruleset =
            Ruleset::new(width, height, k, Rule::from_gomocup_number(self.byte()?)?).ok()?;
        let (swap2, tag) = (self.number()? == 1, self.text()?);
        let (tree, cursor) = self.tree(ruleset.size())?;
        let (mut game, cuts) = Game::from_tree(ruleset, swap2, tree);
        game.tag = tag;
        (self.0.is_empty() && cuts.is_empty() && game.go_to(cursor)).then_some(game)
    }
}

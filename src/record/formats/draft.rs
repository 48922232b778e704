//! A game as a reader found it.

use super::limits::LONGEST_LINE;
use super::names::Rules;
use super::opening::Story;
use super::{Format, Hints, Report, Warning, Way, excerpt};
use crate::board::{Point, Size, Stone};
use crate::game::{NodeId, Notes, Seat, Step, Tree};
use crate::rules::{Opening, Rule};

/// Stands for a move that is on no board, so that the referee cuts its branch.
pub(super) const NOWHERE: Point = Point::new(u8::MAX, u8::MAX);
/// Only the first few cuts are reported, so later moves need not be remembered as written.
const MOST_SPELLINGS: usize = 10_000;

/// Names and a result that a record gives by seat, not by colour.
#[derive(Default)]
pub(super) struct Seating {
    pub names: [String; 2],
    pub ratings: [String; 2],
    pub winner: Option<Seat>,
    pub drawn: bool,
    /// The first seat's colour, if the record leaves that to be guessed.
    pub guess: Option<Stone>,
}

/// A move as it was written, kept for the warning.
pub(super) struct Spelling {
    pub node: NodeId,
    pub text: String,
    pub readable: bool,
}

pub(super) struct Draft {
    pub tree: Tree,
    /// What the record states.
    pub size: Option<(u8, u8)>,
    pub k: Option<u8>,
    pub rule: Option<Rule>,
    /// The opening rule, if its choices and offers are steps of the tree already.
    pub opening: Option<Opening>,
    /// What the record says of its opening apart from the moves.
    pub story: Story,
    pub seating: Seating,
    pub report: Report,
    /// The size from the hints, or one that the reader had to assume to place a stone.
    pub assumed_size: Option<(u8, u8)>,
    /// The rule of those who use this format, which holds unless the moves contradict it.
    pub usual_rule: Rule,
    /// Where [`Draft::append`] adds.
    pub tip: NodeId,
    /// How many stones and passes lead to the tip.
    pub moves: usize,
    /// How many there are in the whole tree.
    pub moves_read: usize,
    pub spellings: Vec<Spelling>,
}

impl Draft {
    pub fn new(format: Format, hints: Hints) -> Self {
        Self {
            tree: Tree::default(),
            size: None,
            k: None,
            rule: None,
            opening: None,
            story: Story::default(),
            seating: Seating::default(),
            report: Report::new(format),
            assumed_size: hints.size(),
            usual_rule: Rule::Freestyle,
            tip: NodeId::ROOT,
            moves: 0,
            moves_read: 0,
            spellings: Vec::new(),
        }
    }

    /// For a format that has only Renju's board.
    pub fn renju(format: Format) -> Self {
        Self {
            size: Some((15, 15)),
            usual_rule: Rule::Renju,
            ..Self::new(format, Hints::default())
        }
    }

    pub fn known_size(&self) -> Option<(u8, u8)> {
        self.size.or(self.assumed_size)
    }

    /// Whose move comes next, in a record whose moves alternate.
    pub fn turn(&self) -> Stone {
        if self.moves.is_multiple_of(2) { Stone::Black } else { Stone::White }
    }

    pub fn append(&mut self, step: Step) {
        self.tip = self.tree.add(self.tip, step);
        self.moves += usize::from(step.is_move());
        self.moves_read += usize::from(step.is_move());
    }

    /// Adds a stone, with how it was written in case it proves to be off the board.
    pub fn append_stone(&mut self, stone: Stone, x: i32, y: i32, text: impl FnOnce() -> String) {
        let point = on_some_board(x, y);
        self.append(Step::Play(stone, point.unwrap_or(NOWHERE)));
        let (width, height) = self.known_size().unwrap_or((Size::MAX, Size::MAX));
        if point.is_none_or(|point| point.x >= width || point.y >= height) {
            self.remember(text, true);
        }
    }

    /// Adds what should have been a move and is not.
    pub fn append_unreadable(&mut self, text: &str) {
        self.append(Step::Play(self.turn(), NOWHERE));
        self.remember(|| text.into(), false);
    }

    /// Whether a line has grown longer than any game. If so, `rest` is reported as left out.
    pub fn overflows(&mut self, rest: &str) -> bool {
        let is_full = self.tree.allocated() > LONGEST_LINE;
        if is_full {
            self.report.unused(rest);
        }
        is_full
    }

    /// Settles between two ways to read `text`, and warns unless the user has chosen.
    pub fn choose(&mut self, hints: Hints, ways: [Way; 2], text: &str) -> Way {
        let (way, doubt) = hints.choose(ways, text);
        self.report.warnings.extend(doubt);
        way
    }

    /// Adds a set-up stone at the root.
    pub fn set_up(&mut self, stone: Stone, x: i32, y: i32, text: impl FnOnce() -> String) {
        match on_some_board(x, y) {
            Some(point) => self.tree.notes_mut(NodeId::ROOT).setup.push((point, Some(stone))),
            None => self.report.warn(|| Warning::BadStone { text: excerpt(&text()) }),
        }
    }

    /// Says who moves after the root's set-up stones: by default, the side that has fewer.
    pub fn settle_turn(&mut self, stated: Option<Stone>) {
        let notes = self.tree.notes(NodeId::ROOT);
        let count = |stone| notes.setup.iter().filter(|(_, it)| *it == Some(stone)).count();
        let is_ahead = count(Stone::Black) > count(Stone::White);
        let turn = stated.unwrap_or(if is_ahead { Stone::White } else { Stone::Black });
        if !notes.setup.is_empty() || turn == Stone::White {
            self.tree.notes_mut(NodeId::ROOT).turn = Some(turn);
        }
    }

    pub fn info(&self, key: &str) -> Option<&str> {
        self.tree.notes(NodeId::ROOT).get(key)
    }

    pub fn set_info(&mut self, key: &str, value: &str) {
        if !value.trim().is_empty() {
            self.tree.notes_mut(NodeId::ROOT).set(key, value.trim());
        }
    }

    /// Adds a line to the comment of the tip.
    pub fn remark(&mut self, text: &str) {
        add_comment(self.tree.notes_mut(self.tip), text.trim());
    }

    /// Takes in the rule and the opening rule that a record names. The first of each stands.
    pub fn follow(&mut self, rules: Rules) {
        self.rule = self.rule.or(rules.rule);
        self.story.opening = self.story.opening.or(rules.opening);
    }

    /// The smallest of the format's usual boards that has room for a point this far from a corner.
    pub fn usual_size(&self, reach: u8) -> (u8, u8) {
        let sides: &[u8] = match self.report.format {
            Format::Rec => &[20],
            Format::Psq | Format::Numbers | Format::Protocol => &[15, 20],
            _ => &[15, 19, 20],
        };
        let side = sides.iter().copied().find(|&side| side >= reach).unwrap_or(Size::MAX);
        (side, side)
    }

    fn remember(&mut self, text: impl FnOnce() -> String, readable: bool) {
        if self.spellings.len() < MOST_SPELLINGS {
            self.spellings.push(Spelling { node: self.tip, text: excerpt(&text()), readable });
        }
    }
}

pub(super) fn on_some_board(x: i32, y: i32) -> Option<Point> {
    let side = |side| u8::try_from(side).ok().filter(|&side| side < Size::MAX);
    Some(Point::new(side(x)?, side(y)?))
}

/// Adds a line to a node's one comment.
pub(super) fn add_comment(notes: &mut Notes, text: &str) {
    match notes.properties.iter_mut().rfind(|property| property.key == Notes::COMMENT) {
        _ if text.is_empty() => {}
        Some(comment) => comment.value.extend(["\n", text]),
        None => notes.add(Notes::COMMENT, text),
    }
}

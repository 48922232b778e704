//! Where one game of a text ends and the next begins.

use std::cell::OnceCell;

use super::layout::Line;
use super::words::{Kind, Style};
use super::{HEAD, read};
use crate::board::{Point, Size, Stone};
use crate::record::formats::limits::{Census, LONGEST_GAME};
use crate::record::formats::source::{Next, Source, fraction};
use crate::record::formats::{Hints, ReadError, Warning, Way, head, lines};
use crate::rules::{Position, Rule, Ruleset, winning_line};

/// A line with fewer moves is a row of a score sheet, and no game of its own.
const SHORTEST_GAME: usize = 3;

pub(super) struct Games {
    text: String,
    at: usize,
    style: Style,
    hints: Hints,
    is_mostly_lines: OnceCell<bool>,
}

/// The lines of one game, with its title.
struct Piece<'a> {
    lines: Vec<Line<'a>>,
    length: usize,
    doubt: Option<Warning>,
}

impl Games {
    pub fn new(text: String, style: Style, hints: Hints) -> Self {
        Self { text, at: 0, style, hints, is_mostly_lines: OnceCell::new() }
    }

    /// Whether most of the first lines are sure to start a game.
    fn is_mostly_lines(&self) -> bool {
        *self.is_mostly_lines.get_or_init(|| {
            let rows = lines(head(&self.text, HEAD))
                .filter_map(|line| Row::of(&Line::new(line, self.style)));
            let rows: Vec<_> = rows.filter(|row| row.moves.len() >= SHORTEST_GAME).collect();
            let is_apart = |two: &&[Row]| Played::of(&two[0].moves).is_restarted_by(&two[1]);
            2 * rows.windows(2).filter(is_apart).count() >= rows.len()
        })
    }

    /// What stands between two games is the second one's title.
    fn first<'a>(&self, text: &'a str) -> Piece<'a> {
        let mut piece = Piece { lines: Vec::new(), length: 0, doubt: None };
        let mut played = Played::of(&[]);
        // The lines and the bytes that are sure to belong to this game.
        let mut end = (0, 0);
        let mut previous_moves = 0;
        let mut follows_moves = true;
        // The number that the next line has, if every line so far is numbered one below the last.
        let mut countdown = None;
        for text in head(text, LONGEST_GAME).split_inclusive('\n') {
            let line = Line::new(text.trim(), self.style);
            let row = Row::of(&line)
                .filter(|row| !row.is_bracketed || played.count == 0 || played.is_bracketed);
            let has_score = line.kinds().any(|kind| matches!(kind, Kind::Score(_)));
            let mut belongs = has_score && played.count > 0 && !line.has_words();
            if let Some(row) = &row {
                let after_gap = !follows_moves && row.moves.first() == played.first.as_ref();
                let number = row.numbers.first().map(|&(number, _)| number);
                let counts_down = played.count == 0 || (countdown.is_some() && number == countdown);
                let is_short = row.moves.len() < SHORTEST_GAME;
                countdown = number.filter(|_| counts_down && is_short).map(|number| number - 1);
                let mut is_next = played.count >= SHORTEST_GAME
                    && countdown.is_none()
                    && (after_gap || played.is_restarted_by(row));
                let is_unsure = !is_next
                    && previous_moves.min(row.moves.len()) >= SHORTEST_GAME
                    && !row.numbers_on(played.count)
                    && (!row.completes_position(previous_moves, played.count)
                        || self.is_mostly_lines());
                let repeats = played.repeats(row);
                played.is_bracketed |= played.count == 0 && row.is_bracketed;
                played.extend(&row.moves);
                if played.is_over && !Played::of(&row.moves).is_over && repeats == 0 && !is_next {
                    // The winning row needs stones of earlier lines, so they are this game's too.
                    piece.doubt = None;
                } else if is_unsure {
                    let mut ways = [Way::OneGame, Way::GameALine];
                    if self.is_mostly_lines() || repeats > 0 {
                        ways.reverse();
                    }
                    let (way, doubt) = self.hints.choose(ways, line.text);
                    piece.doubt = piece.doubt.or(doubt);
                    is_next = way == Way::GameALine;
                }
                if is_next {
                    piece.lines.truncate(end.0);
                    return Piece { length: end.1, ..piece };
                }
                previous_moves = row.moves.len();
                // A lone point after a gap may be the next game's heading, such as `D4`.
                belongs = follows_moves || row.moves.len() > 1;
            }
            follows_moves = row.is_some();
            played.is_over |= has_score && belongs;
            piece.length += text.len();
            piece.lines.extend((!line.text.is_empty()).then_some(line));
            if belongs {
                end = (piece.lines.len(), piece.length);
            }
        }
        piece
    }
}

impl Source for Games {
    fn advance(&mut self, _: &mut Census) -> Result<Next, ReadError> {
        let rest = &self.text[self.at..];
        if rest.is_empty() {
            return Ok(Next::End);
        }
        let Piece { lines, length, doubt } = self.first(rest);
        let is_cut = length < rest.len() && length == head(rest, LONGEST_GAME).len();
        let mut next = read(lines, self.hints);
        if let Next::Draft(draft) = &mut next {
            draft.report.warnings.extend(doubt);
            if is_cut {
                draft.report.unused(&rest[length..]);
            }
        }
        // So long a text is no game that anyone played, and nothing says where the next starts.
        self.at += if is_cut || length == 0 { rest.len() } else { length };
        Ok(next)
    }

    fn progress(&self) -> f64 {
        fraction(self.at, self.text.len())
    }
}

/// The moves with which a line starts, and what stands among them.
struct Row {
    moves: Vec<Kind>,
    /// Each with whether a dot follows it.
    numbers: Vec<(i32, bool)>,
    /// The colour that is named before its first move.
    colour: Option<Stone>,
    is_bracketed: bool,
}

impl Row {
    fn of(line: &Line) -> Option<Self> {
        let kinds = line.kinds().skip(line.start()?);
        let is_bracketed = kinds.clone().next() == Some(Kind::Open);
        let mut row = Self { moves: vec![], numbers: vec![], colour: None, is_bracketed };
        let mut depth = 0_usize;
        for kind in kinds {
            match kind {
                Kind::Open if !is_bracketed => depth += 1,
                Kind::Close => depth = depth.saturating_sub(1),
                _ if depth > 0 => {}
                Kind::Word => break,
                Kind::Colour(stone) if row.moves.is_empty() => row.colour = Some(stone),
                Kind::Number { value, is_dotted } => row.numbers.push((value, is_dotted)),
                _ => row.moves.extend(kind.is_move().then_some(kind)),
            }
        }
        Some(row)
    }

    /// Whether it lists one side's stones below the only other line, and the counts suit a position.
    fn completes_position(&self, above: usize, all_above: usize) -> bool {
        let (black, white) = match self.colour {
            Some(Stone::Black) => (self.moves.len(), above),
            Some(Stone::White) => (above, self.moves.len()),
            None => return false,
        };
        above == all_above && (white..=white + 1).contains(&black)
    }

    /// Whether its numbers carry on those of a game with this many moves.
    fn numbers_on(&self, moves: usize) -> bool {
        match self.numbers[..] {
            [(first, _), (second, _), ..] if first > 1 && second == first + 1 => true,
            [(first, _), ..] => [moves + 1, moves / 2 + 1].contains(&(first as usize)),
            [] => false,
        }
    }
}

/// The moves so far, on a board with room for any.
struct Played {
    position: Position,
    first: Option<Kind>,
    count: usize,
    /// Whether the last move made exactly five, or a score has been given.
    is_over: bool,
    is_bracketed: bool,
}

impl Played {
    fn of(moves: &[Kind]) -> Self {
        let ruleset = Ruleset::new(Size::MAX, Size::MAX, 5, Rule::Standard).unwrap_or_default();
        let position = Position::new(ruleset);
        let mut played =
            Self { position, first: None, count: 0, is_over: false, is_bracketed: false };
        played.extend(moves);
        played
    }

    fn point(&self, kind: Kind) -> Option<Point> {
        let Kind::Point((column, row)) = kind else { return None };
        self.position.board().size().point(column, row - 1)
    }

    fn extend(&mut self, moves: &[Kind]) {
        for (at, &kind) in moves.iter().enumerate() {
            let mover = self.position.turn();
            let free = self.point(kind).filter(|&point| self.position.board().get(point).is_none());
            if let Some(point) = free {
                self.position.set(point, Some(mover));
            }
            if at + 1 == moves.len() {
                let (ruleset, board) = (self.position.ruleset(), self.position.board());
                self.is_over =
                    free.is_some_and(|point| winning_line(ruleset, board, point, mover).is_some());
            }
            self.position.set_turn(mover.other());
            self.first.get_or_insert(kind);
            self.count += 1;
        }
    }

    /// How many of a row's points are taken.
    fn repeats(&self, row: &Row) -> usize {
        let points = row.moves.iter().filter_map(|&kind| self.point(kind));
        points.filter(|&point| self.position.board().get(point).is_some()).count()
    }

    /// Whether a row cannot be more of this game. One repeated point may be a slip.
    fn is_restarted_by(&self, row: &Row) -> bool {
        let starts_alike = row.moves.first() == self.first.as_ref();
        row.numbers.first() == Some(&(1, true))
            || (row.moves.len() >= SHORTEST_GAME
                && !row.numbers_on(self.count)
                && (self.is_over || starts_alike || self.repeats(row) > 1))
    }
}

/// Whether the last of these moves makes five, if Black starts.
pub(super) fn end_in_five(moves: &[Kind]) -> bool {
    Played::of(moves).is_over
}

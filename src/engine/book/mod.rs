//! The opening books: what long searches found, backed up by minimax. Their scores are estimates.

mod file;
mod reader;

use std::collections::HashMap;

pub use file::{BadBooks, read_books, write_books};
pub use reader::{Reader, USUAL_OFFERS};

use super::random::{Random, jitter};
use super::sort_by_key;
use crate::board::{Point, Size, Stone, Symmetry};
use crate::game::Game;
use crate::rules::{Opening, Position, PositionKey, Rule, Ruleset};

/// The rules that have a book, which is for five in a row on 15×15.
pub const BOOK_RULES: [Rule; 3] = [Rule::Renju, Rule::Freestyle, Rule::Standard];
/// No line is longer.
pub const MOST_BOOK_STONES: usize = 50;
/// Nor, of those that are shipped, longer than this.
pub const MOST_SHIPPED_STONES: usize = 30;
/// How far the computer may misjudge a move of the book, so that its games vary.
const WHIM: i32 = 20;

/// The first three stones of a game.
pub type Start = [Point; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BookMove {
    pub point: Point,
    /// For the side that plays it, as a search scores it.
    pub score: i16,
}

/// One rule's book.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Book {
    ruleset: Ruleset,
    /// The named openings under Renju, and otherwise balanced starts for Swap2.
    pub starts: Vec<Start>,
    /// By canonical key, and turned as that is. The best move comes first.
    positions: HashMap<u64, Vec<BookMove>>,
}

pub fn book_ruleset(rule: Rule) -> Ruleset {
    Ruleset::new(15, 15, 5, rule).expect("every rule is played on this board")
}

/// Whether the books are worth fetching for the next turn of this game.
pub fn may_know(game: &Game) -> bool {
    let (rule, stones) = (game.ruleset().rule(), game.position().board().stones().count());
    let is_likely = match game.opening() {
        Some(Opening::Swap | Opening::Swap2) => true,
        Some(_) => rule == Rule::Renju,
        None => rule == Rule::Renju && stones >= 3,
    };
    let has_book = BOOK_RULES.contains(&rule) && game.ruleset() == book_ruleset(rule);
    has_book && is_likely && stones < MOST_SHIPPED_STONES
}

/// A position in a book, by its stones alone.
#[derive(Clone, Copy)]
pub struct Place {
    pub key: PositionKey,
    pub stones: usize,
}

impl Place {
    pub fn of(size: Size, moves: &[Point]) -> Self {
        let empty = Self { key: PositionKey::empty(size), stones: 0 };
        moves.iter().fold(empty, |place, &point| place.after(point))
    }

    pub fn at(position: &Position) -> Self {
        Self { key: PositionKey::of(position), stones: position.board().stones().count() }
    }

    pub fn turn(self) -> Stone {
        if self.stones.is_multiple_of(2) { Stone::Black } else { Stone::White }
    }

    pub fn after(self, point: Point) -> Self {
        Self { key: self.key.after(self.turn(), point), stones: self.stones + 1 }
    }
}

impl Book {
    pub fn new(rule: Rule, starts: Vec<Start>) -> Self {
        Self { ruleset: book_ruleset(rule), starts, positions: HashMap::new() }
    }

    pub fn ruleset(&self) -> Ruleset {
        self.ruleset
    }

    pub fn positions(&self) -> usize {
        self.positions.len()
    }

    pub fn has(&self, key: &PositionKey) -> bool {
        self.positions.contains_key(&key.canonical())
    }

    /// Best first, and one of each set of twins. Empty if the book does not have the position.
    pub fn moves(&self, key: &PositionKey) -> Vec<BookMove> {
        let known = self.positions.get(&key.canonical()).map_or(&[][..], Vec::as_slice);
        self.turned(known, upright(key).inverse())
    }

    /// For the side to move.
    pub fn score(&self, key: &PositionKey) -> Option<i32> {
        Some(self.positions.get(&key.canonical())?.first()?.score.into())
    }

    /// Whether it ranks the fifth moves that Black may offer.
    pub fn has_offers(&self) -> bool {
        self.ruleset.rule() == Rule::Renju
    }

    pub fn with_offers(&self, offers: usize) -> Reader<'_> {
        Reader { book: self, offers }
    }

    /// One of the best moves, where the book knows more than a search would: it has followed it.
    pub fn pick(&self, position: &Position, random: &mut Random) -> Option<BookMove> {
        let place = Place::at(position);
        let moves = self.moves(&place.key).into_iter();
        let best =
            moves.max_by_key(|known| i32::from(known.score) + jitter(random.bits(), WHIM))?;
        let is_sound = self.has(&place.after(best.point).key) && position.check(best.point).is_ok();
        is_sound.then_some(best)
    }

    pub fn set_moves(&mut self, key: &PositionKey, moves: &[BookMove]) {
        let mut moves = self.turned(moves, upright(key));
        sort_by_key(&mut moves, |known| -i32::from(known.score));
        self.positions.insert(key.canonical(), moves);
    }

    fn turned(&self, moves: &[BookMove], symmetry: Symmetry) -> Vec<BookMove> {
        let turn = |known: &BookMove| BookMove {
            point: symmetry.point(self.ruleset.size(), known.point),
            ..*known
        };
        moves.iter().map(turn).collect()
    }
}

fn upright(key: &PositionKey) -> Symmetry {
    key.canonical_symmetries().next().unwrap_or(Symmetry::IDENTITY)
}

//! The opening guide: the books as a player reads them. Its chances are estimates.

use std::collections::HashSet;

use serde::Serialize;

use super::twins;
use crate::board::{Point, Stone};
use crate::engine::book::{Book, BookMove, Place};
use crate::engine::eval::chance;
use crate::engine::opening::score_with_offers;
use crate::game::Game;
use crate::rules::{NamedOpening, Position, Rule};

/// The offers under the RIF rule, by which the openings are judged by tradition.
const USUAL_OFFERS: usize = 2;
const MOST_OFFERS: usize = 10;
/// A drill takes an answer that is this near the best, about five points in a level game.
const RIGHT_ENOUGH: i16 = 50;
/// It plays up to so many of the replies that are this near the best, for so many moves.
const REPLIES: usize = 3;
const LIKELY_ENOUGH: i16 = 150;
const DRILLED_MOVES: usize = 7;

pub struct Guide {
    pub books: Vec<Book>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum OpeningVerdict {
    BlackWins,
    BlackBetter,
    Even,
    WhiteBetter,
    WhiteWins,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct GuideStart {
    pub rule: Rule,
    /// As in `D4`. A start for Swap2 has none.
    pub code: Option<String>,
    pub moves: Vec<Point>,
    /// Black's. In a named opening, it is with two fifth moves offered.
    pub chance: f64,
    pub verdict: OpeningVerdict,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GuideMove {
    /// The move, and after it its twins.
    pub points: Vec<Point>,
    /// For the side that plays it.
    pub chance: f64,
    /// The best play after the first of the points.
    pub line: Vec<Point>,
}

#[derive(Debug, Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct GuidePosition {
    /// Best first.
    pub moves: Vec<GuideMove>,
    /// Before Renju's fifth move: Black's chance with one offer, two, and so on.
    pub by_offers: Vec<f64>,
}

impl OpeningVerdict {
    fn of(chance: f64) -> Self {
        // By the percentage as it is shown, so that the two never seem to disagree.
        match (100.0 * chance).round() as u8 {
            90.. => Self::BlackWins,
            61.. => Self::BlackBetter,
            40.. => Self::Even,
            11.. => Self::WhiteBetter,
            _ => Self::WhiteWins,
        }
    }
}

impl Guide {
    /// The named openings, and then the starts for Swap2 under this rule or else under freestyle.
    pub fn starts(&self, rule: Rule) -> Vec<GuideStart> {
        let rules = [Rule::Renju, if rule == Rule::Standard { rule } else { Rule::Freestyle }];
        let books = self.books.iter().filter(|book| rules.contains(&book.ruleset().rule()));
        books
            .flat_map(|book| book.starts.iter().filter_map(|start| describe(book, *start)))
            .collect()
    }

    pub fn look_up(&self, position: &Position) -> GuidePosition {
        let Some(book) = self.book_for(position) else { return GuidePosition::default() };
        let place = Place::at(position);
        let show = |known: BookMove| GuideMove {
            points: twins(&place.key, book.ruleset().size(), known.point),
            chance: chance(known.score.into()),
            line: book.main_line(place.after(known.point)),
        };
        let with_offers = |offers| score_with_offers(book, place, offers).map(chance);
        GuidePosition {
            moves: book.moves(&place.key).into_iter().map(show).collect(),
            by_offers: (1..=MOST_OFFERS).map_while(with_offers).collect(),
        }
    }

    /// A library to drill from a position: one side's best moves, and the other's likely replies.
    pub fn repertoire(&self, start: &Position, side: Stone) -> Game {
        let mut library = Game::from_position(start);
        if let Some(book) = self.book_for(start) {
            add_lines(book, side, &mut library, &mut HashSet::new());
        }
        library
    }

    fn book_for(&self, position: &Position) -> Option<&Book> {
        self.books.iter().find(|book| book.ruleset() == position.ruleset())
    }
}

fn describe(book: &Book, start: [Point; 3]) -> Option<GuideStart> {
    let (rule, size) = (book.ruleset().rule(), book.ruleset().size());
    let place = Place::of(size, &start);
    let free = -book.score(&place.key)?;
    let chance = chance(score_with_offers(book, place, USUAL_OFFERS).unwrap_or(free));
    let named = NamedOpening::of(size, start).filter(|_| rule == Rule::Renju);
    let (code, verdict) = (named.map(NamedOpening::code), OpeningVerdict::of(chance));
    Some(GuideStart { rule, code, moves: start.to_vec(), chance, verdict })
}

fn add_lines(book: &Book, side: Stone, library: &mut Game, seen: &mut HashSet<u64>) {
    let place = Place::at(library.position());
    let is_own = library.turn() == side;
    if (library.depth() >= DRILLED_MOVES && !is_own) || !seen.insert(place.key.canonical()) {
        return;
    }
    let moves = book.moves(&place.key);
    let (margin, most) = if is_own { (RIGHT_ENOUGH, usize::MAX) } else { (LIKELY_ENOUGH, REPLIES) };
    let is_good = |known: &&BookMove| known.score >= moves[0].score - margin;
    // A reply is played only if the book has an answer to it.
    let has_answer = |known: &&BookMove| is_own || book.has(&place.after(known.point).key);
    for known in moves.iter().filter(is_good).filter(has_answer).take(most) {
        if library.play(known.point).is_ok() {
            add_lines(book, side, library, seen);
            library.back();
        }
    }
}

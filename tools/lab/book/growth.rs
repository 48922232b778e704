//! Where a book grows next, and the search that adds to it.
//!
//! It grows by drop-out expansion: the next position is the one that is cheapest to reach.

use std::collections::HashSet;

use wuziqi::board::Point;
use wuziqi::engine::book::{Book, BookMove, MOST_BOOK_STONES, Place, Start, USUAL_OFFERS};
use wuziqi::engine::{Engine, Steering};
use wuziqi::rules::{Position, Rule, Twins, Zone};

use super::costs::Costs;
use crate::player::analyse;

/// Beyond this score, about 97%, a line is not followed further.
const DECIDED: i16 = 900;
/// A main line is, until it has so many stones.
const MAIN_LINE_STONES: usize = 10;
const START_STONES: usize = 3;
/// A search's wins are only estimates, and are kept as this.
const MAX_SCORE: i32 = 2000;
/// Taraguchi-10's square for the fourth move, which has all that are played under the other rules.
const FOURTH_MOVES: Zone = Zone::Inside(7);
/// The most offers that a rule asks for.
const FIFTH_MOVES: usize = 12;

/// The moves to the cheapest position that the book lacks, or of which it has followed every move.
/// There are none if the start is decided with the offers that count.
pub fn next_line(book: &Book, start: &Start, costs: Costs) -> Option<Vec<Point>> {
    let place = Place::of(book.ruleset().size(), start);
    let played = costs.offers.and_then(|offers| book.with_offers(offers.into()).played(place));
    if played.is_some_and(|best| best.score.abs() >= DECIDED) {
        return None;
    }
    let mut walk = Walk { book, costs, line: start.to_vec(), cheapest: None };
    walk.visit(place, 0);
    walk.cheapest.map(|(_, line)| line)
}

/// A start and its main line, in free play or with the usual offers, if that ends too soon.
pub fn short_line(book: &Book, start: &Start) -> Option<Vec<Point>> {
    let place = Place::of(book.ruleset().size(), start);
    let line = |offers| [&start[..], &book.with_offers(offers).main_line(place)].concat();
    [1, USUAL_OFFERS].map(line).into_iter().find(|line| line.len() < MAIN_LINE_STONES)
}

struct Walk<'a> {
    book: &'a Book,
    costs: Costs,
    line: Vec<Point>,
    cheapest: Option<(i32, Vec<Point>)>,
}

impl Walk<'_> {
    fn visit(&mut self, place: Place, cost: i32) {
        if self.cheapest.as_ref().is_some_and(|&(least, _)| least <= cost) {
            return;
        }
        let moves = self.book.moves(&place.key);
        let is_followed = |known: &BookMove| self.book.has(&place.after(known.point).key);
        // One move that is not followed stands for all that the book leaves out.
        let is_complete = self.book.has_offers() && place.stones == 3 && !moves.is_empty();
        if !is_complete && moves.iter().all(is_followed) {
            self.cheapest = Some((cost, self.line.clone()));
            return;
        }
        for (known, price) in self.costs.of_moves(self.book, place) {
            let next = place.after(known.point);
            // One fifth move that wins does not decide a game in which Black must offer more.
            let is_open = is_complete || known.score.abs() < DECIDED;
            let cost = if is_complete && !self.book.has(&next.key) {
                0
            } else if is_open && next.stones < MOST_BOOK_STONES {
                cost + price
            } else {
                continue;
            };
            self.line.push(known.point);
            self.visit(next, cost);
            self.line.pop();
        }
    }
}

/// The best moves of a position, besides those that are `known`.
pub fn search(
    engine: &mut Engine,
    position: &Position,
    known: &[BookMove],
    nodes: u64,
) -> Vec<BookMove> {
    let (ruleset, twins) = (position.ruleset(), Twins::of_stones(position.board()));
    let stones = position.board().stones().count();
    let exclude = known.iter().map(|known| known.point).collect();
    let (lines, only, nodes) = match (ruleset.rule(), stones) {
        _ if !known.is_empty() => (2, Vec::new(), nodes),
        (Rule::Renju, 3) => {
            let is_inside = |point: &Point| FOURTH_MOVES.allows(ruleset.size(), *point);
            (usize::from(u8::MAX), position.legal_moves().filter(is_inside).collect(), nodes)
        }
        (Rule::Renju, 4) => {
            let is_leader = |point: &Point| twins.leader(*point) == *point;
            (FIFTH_MOVES, position.legal_moves().filter(is_leader).collect(), 4 * nodes)
        }
        (_, 3) => (6, Vec::new(), 4 * nodes),
        _ => (3, Vec::new(), nodes),
    };
    let steering = Steering { lines, only, exclude, ..Steering::default() };
    let found = analyse(engine, position, steering, nodes).into_iter();
    let score = |score: i32| score.clamp(-MAX_SCORE, MAX_SCORE) as i16;
    found.map(|found| BookMove { point: found.point, score: score(found.score) }).collect()
}

/// Gives each move that the book follows the score of the best reply.
pub fn back_up(book: &mut Book) {
    let mut done = HashSet::new();
    for start in book.starts.clone() {
        back_up_from(book, Place::of(book.ruleset().size(), &start), &mut done);
    }
}

/// The same along one line, which leaves out the other orders of its moves.
pub fn back_up_line(book: &mut Book, line: &[Point]) {
    for stones in (START_STONES..=line.len()).rev() {
        take_replies(book, Place::of(book.ruleset().size(), &line[..stones]));
    }
}

fn back_up_from(book: &mut Book, place: Place, done: &mut HashSet<u64>) {
    if book.has(&place.key) && done.insert(place.key.canonical()) {
        for known in book.moves(&place.key) {
            back_up_from(book, place.after(known.point), done);
        }
        take_replies(book, place);
    }
}

fn take_replies(book: &mut Book, place: Place) {
    let mut moves = book.moves(&place.key);
    for known in &mut moves {
        let reply = book.score(&place.after(known.point).key);
        known.score = reply.map_or(known.score, |score| -score as i16);
    }
    book.set_moves(&place.key, &moves);
}

//! Where a book grows next, and the search that adds to it.
//!
//! It grows by drop-out expansion: the next position is the one that is cheapest to reach, where a
//! move costs what it gives away against the best one, and a little for being a move.

use std::collections::HashSet;

use wuziqi::board::Point;
use wuziqi::engine::book::{Book, BookMove, MOST_BOOK_STONES, Place, Start, USUAL_OFFERS};
use wuziqi::engine::{Engine, Steering};
use wuziqi::rules::{Position, Rule, Twins, Zone};

use crate::player::analyse;

/// Beyond this score, about 97%, a line is not followed further.
const DECIDED: i16 = 900;
/// A main line is, until it has so many stones.
const MAIN_LINE_STONES: usize = 10;
/// A search's wins are only estimates, and are kept as this.
const MAX_SCORE: i32 = 2000;
/// Taraguchi-10's square for the fourth move, which has all that are played under the other rules.
const FOURTH_MOVES: Zone = Zone::Inside(7);
/// The most offers that a rule asks for.
const FIFTH_MOVES: usize = 12;
/// The most that a fourth move costs, since the rules with offers make a use for any.
const FOURTH_COST: i32 = 170;

/// The moves to a position that the book lacks, or of which it has followed every move.
pub struct Task {
    cost: i32,
    pub line: Vec<Point>,
}

pub fn next_task(book: &Book, start: &Start, move_cost: i32) -> Option<Task> {
    let mut walk = Walk { book, move_cost, line: start.to_vec(), cheapest: None };
    walk.visit(Place::of(book.ruleset().size(), start), 0);
    walk.cheapest
}

/// A start and its main line, in free play or with the usual offers, if that ends too soon.
pub fn short_line(book: &Book, start: &Start) -> Option<Vec<Point>> {
    let place = Place::of(book.ruleset().size(), start);
    let line = |offers| [&start[..], &book.with_offers(offers).main_line(place)].concat();
    [1, USUAL_OFFERS].map(line).into_iter().find(|line| line.len() < MAIN_LINE_STONES)
}

struct Walk<'a> {
    book: &'a Book,
    move_cost: i32,
    line: Vec<Point>,
    cheapest: Option<Task>,
}

impl Walk<'_> {
    fn visit(&mut self, place: Place, cost: i32) {
        if self.cheapest.as_ref().is_some_and(|task| task.cost <= cost) {
            return;
        }
        let moves = self.book.moves(&place.key);
        let is_followed = |known: &BookMove| self.book.has(&place.after(known.point).key);
        // One move that is not followed stands for all that the book leaves out.
        let is_complete = self.book.has_offers() && place.stones == 3 && !moves.is_empty();
        if !is_complete && moves.iter().all(is_followed) {
            self.cheapest = Some(Task { cost, line: self.line.clone() });
            return;
        }
        for known in &moves {
            let next = place.after(known.point);
            // One fifth move that wins does not decide a game in which Black must offer more.
            let is_open = is_complete || known.score.abs() < DECIDED;
            let cost = if is_complete && !self.book.has(&next.key) {
                0
            } else if is_open && next.stones < MOST_BOOK_STONES {
                cost + self.move_cost + self.loss(place, &moves, known)
            } else {
                continue;
            };
            self.line.push(known.point);
            self.visit(next, cost);
            self.line.pop();
        }
    }

    /// What a move gives away. Where Black offers fifth moves, the second best counts as much as
    /// the best, and so does one that leaves the game level.
    fn loss(&self, place: Place, moves: &[BookMove], known: &BookMove) -> i32 {
        let behind = |rank: usize| i32::from(moves[rank.min(moves.len() - 1)].score - known.score);
        match place.stones {
            3 if self.book.has_offers() => {
                let second = |fourth: &BookMove| {
                    let reader = self.book.with_offers(USUAL_OFFERS);
                    reader.score_for_black(place.after(fourth.point)).unwrap_or(MAX_SCORE)
                };
                let least = moves.iter().map(second).min().unwrap_or(0);
                behind(0).min(second(known) - least).min(FOURTH_COST)
            }
            4 if self.book.has_offers() => {
                behind(1).clamp(0, i32::from(known.score.abs()) / 2 + 40)
            }
            _ => behind(0),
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

fn back_up_from(book: &mut Book, place: Place, done: &mut HashSet<u64>) {
    if !book.has(&place.key) || !done.insert(place.key.canonical()) {
        return;
    }
    let mut moves = book.moves(&place.key);
    for known in &mut moves {
        let next = place.after(known.point);
        back_up_from(book, next, done);
        known.score = book.score(&next.key).map_or(known.score, |score| -score as i16);
    }
    book.set_moves(&place.key, &moves);
}

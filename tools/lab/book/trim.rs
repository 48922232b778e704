//! Cuts the books down to the size that is shipped. A move that is no longer followed keeps the
//! score that was backed up to it, so no verdict changes.

use std::collections::{BTreeMap, HashSet};

use wuziqi::engine::book::{Book, MOST_SHIPPED_STONES, Place, write_books};

use super::costs::Costs;

const MAX_BYTES: usize = 300_000;
const COSTS: Costs = Costs { move_cost: 24, offers: None };
/// Every fourth move keeps its fifth moves.
const ALWAYS_KEPT_STONES: usize = 4;

/// The cheapest positions, as many as fit. Only Renju's book is large enough to be cut.
pub fn to_fit(books: &[Book]) -> Vec<Book> {
    let ranked: Vec<_> = books.iter().map(cheapest_first).collect();
    let with_most = |most: usize| -> Vec<Book> {
        books.iter().zip(&ranked).map(|(book, places)| part(book, places, most)).collect()
    };
    let counts: Vec<_> = (1..=ranked.iter().map(Vec::len).max().unwrap_or(0)).collect();
    with_most(counts.partition_point(|&most| write_books(&with_most(most)).len() <= MAX_BYTES))
}

fn part(book: &Book, places: &[Place], most: usize) -> Book {
    let mut part = Book::new(book.ruleset().rule(), book.starts.clone());
    for place in places.iter().take(most) {
        part.set_moves(&place.key, &book.moves(&place.key));
    }
    part
}

/// Dijkstra's order, so a position comes after one that leads to it.
fn cheapest_first(book: &Book) -> Vec<Place> {
    let entry = |place: Place, cost: i32| {
        let is_optional = place.stones > ALWAYS_KEPT_STONES;
        ((is_optional, cost, place.key.canonical()), place)
    };
    let size = book.ruleset().size();
    let mut waiting: BTreeMap<_, _> =
        book.starts.iter().map(|start| entry(Place::of(size, start), 0)).collect();
    let (mut ranked, mut seen) = (Vec::new(), HashSet::new());
    while let Some(((_, cost, key), place)) = waiting.pop_first() {
        if place.stones < MOST_SHIPPED_STONES && book.has(&place.key) && seen.insert(key) {
            ranked.push(place);
            let moves = COSTS.of_moves(book, place).into_iter();
            waiting
                .extend(moves.map(|(known, price)| entry(place.after(known.point), cost + price)));
        }
    }
    ranked
}

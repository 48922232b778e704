//! What it costs to reach a position. The cheapest are searched first, and shipped first.

use clap::Args;
use wuziqi::engine::book::{Book, BookMove, Place, USUAL_OFFERS};

/// The most that a fourth move gives away, since the rules with offers make a use for any.
const FOURTH_LOSS: i32 = 170;

/// A move costs what it gives away against best play, and a little for being a move.
#[derive(Args, Clone, Copy)]
pub struct Costs {
    /// What a line is charged for each move. With less, the book grows deep and narrow
    #[arg(long, default_value_t = 16)]
    pub move_cost: u8,
    /// Best play is that with so many offers. Without this, it is that of any opening rule
    #[arg(long, value_parser = clap::value_parser!(u8).range(1..=12))]
    pub offers: Option<u8>,
}

impl Costs {
    /// Each of a position's moves with its cost, the cheapest first.
    pub fn of_moves(self, book: &Book, place: Place) -> Vec<(BookMove, i32)> {
        let price = |known: &BookMove| {
            let loss = match self.offers {
                Some(offers) => loss_with_offers(book, place, known, offers.into()),
                None => loss_under_any_rule(book, place, known),
            };
            (*known, i32::from(self.move_cost) + loss)
        };
        let mut priced: Vec<_> = book.moves(&place.key).iter().map(price).collect();
        priced.sort_by_key(|&(_, price)| price);
        priced
    }
}

/// A fifth move that is better than the one that White would select is as far from best play.
fn loss_with_offers(book: &Book, place: Place, known: &BookMove, offers: usize) -> i32 {
    let reader = book.with_offers(offers);
    let moves = reader.moves(place);
    let own = moves.iter().find(|listed| listed.point == known.point);
    match (own, moves.get(reader.played_rank(place))) {
        (Some(own), Some(played)) => i32::from(played.score - own.score).abs(),
        _ => 0,
    }
}

/// Where Black offers fifth moves, the second best counts as much as the best, and so does one that
/// leaves the game level.
fn loss_under_any_rule(book: &Book, place: Place, known: &BookMove) -> i32 {
    let moves = book.moves(&place.key);
    let behind = |rank: usize| i32::from(moves[rank.min(moves.len() - 1)].score - known.score);
    match place.stones {
        3 if book.has_offers() => {
            behind(0).min(loss_with_offers(book, place, known, USUAL_OFFERS)).min(FOURTH_LOSS)
        }
        4 if book.has_offers() => behind(1).clamp(0, i32::from(known.score.abs()) / 2 + 40),
        _ => behind(0),
    }
}

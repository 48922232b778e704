//! A book as it reads when Black must offer several fifth moves, of which White selects the worst.

use super::{Book, BookMove, Place};
use crate::board::Point;
use crate::engine::sort_by_key;

/// The offers under the RIF rule, by which the openings are judged by tradition.
pub const USUAL_OFFERS: usize = 2;

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub book: &'a Book,
    /// One is free play. They count only under Renju.
    pub offers: usize,
}

impl Reader<'_> {
    /// Best first. A fourth move is worth the last offer that Black must make.
    pub fn moves(self, place: Place) -> Vec<BookMove> {
        let mut moves = self.book.moves(&place.key);
        if self.book.has_offers() && place.stones == 3 {
            let rescore = |fourth: BookMove| {
                Some(BookMove { score: -self.played(place.after(fourth.point))?.score, ..fourth })
            };
            moves = moves.into_iter().filter_map(rescore).collect();
            sort_by_key(&mut moves, |known| -i32::from(known.score));
        }
        moves
    }

    /// Where the move that best play leads to stands among a position's moves, from 0.
    pub fn played_rank(self, place: Place) -> usize {
        if self.book.has_offers() && place.stones == 4 { self.offers - 1 } else { 0 }
    }

    /// The move that best play leads to.
    pub fn played(self, place: Place) -> Option<BookMove> {
        self.moves(place).get(self.played_rank(place)).copied()
    }

    pub fn score_for_black(self, place: Place) -> Option<i32> {
        Some(place.turn().sign() * i32::from(self.played(place)?.score))
    }

    /// Both sides' best play, as far as the book goes.
    pub fn main_line(self, mut place: Place) -> Vec<Point> {
        let mut line = Vec::new();
        while let Some(next) = self.played(place) {
            line.push(next.point);
            place = place.after(next.point);
        }
        line
    }
}

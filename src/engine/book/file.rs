//! The books' file. `docs/developers/book.md` gives the layout.

use std::collections::HashSet;

use super::{BOOK_RULES, Book, BookMove, MOST_BOOK_STONES, Place};
use crate::board::{Point, Size};
use crate::engine::eval::adler32;

/// With the format's version.
const MAGIC: &[u8] = b"WZQB\x01";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadBooks;

impl BadBooks {
    pub const MESSAGE: &str = "the file of opening books is cut off, altered or of another kind";
}

/// One book for each of [`BOOK_RULES`], in that order.
pub fn read_books(bytes: &[u8]) -> Result<Vec<Book>, BadBooks> {
    let parts = bytes.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk);
    let is_intact =
        |(checksum, body): &(&[u8; 4], &[u8])| u32::from_le_bytes(**checksum) == adler32(body);
    let (_, mut body) = parts.filter(is_intact).ok_or(BadBooks)?;
    let read = |rule| read_book(Book::new(rule, Vec::new()), &mut body);
    let books: Option<_> = BOOK_RULES.into_iter().map(read).collect();
    books.filter(|_| body.is_empty()).ok_or(BadBooks)
}

fn read_book(mut book: Book, rest: &mut &[u8]) -> Option<Book> {
    let size = book.ruleset.size();
    for _ in 0..*rest.split_off_first()? {
        let start = [read_point(size, rest)?, read_point(size, rest)?, read_point(size, rest)?];
        book.starts.push(start);
        read_position(&mut book, Place::of(size, &start), rest)?;
    }
    Some(book)
}

fn read_point(size: Size, rest: &mut &[u8]) -> Option<Point> {
    let byte = i32::from(*rest.split_off_first()?);
    size.point(byte % 16, byte / 16)
}

fn read_position(book: &mut Book, place: Place, rest: &mut &[u8]) -> Option<()> {
    let mut moves = Vec::new();
    for _ in 0..*rest.split_off_first().filter(|_| place.stones <= MOST_BOOK_STONES)? {
        let point = read_point(book.ruleset.size(), rest)?;
        let score = i16::from_le_bytes(rest.split_off(..2)?.try_into().ok()?);
        moves.push(BookMove { point, score });
        read_position(book, place.after(point), rest)?;
    }
    if !moves.is_empty() {
        book.set_moves(&place.key, &moves);
    }
    Some(())
}

/// Positions that no start leads to are left out.
pub fn write_books(books: &[Book]) -> Vec<u8> {
    let mut body = Vec::new();
    for book in books {
        let mut written = HashSet::new();
        body.push(book.starts.len() as u8);
        for start in &book.starts {
            body.extend(start.map(point_byte));
            write_position(book, Place::of(book.ruleset.size(), start), &mut written, &mut body);
        }
    }
    [MAGIC, &adler32(&body).to_le_bytes(), &body].concat()
}

fn point_byte(point: Point) -> u8 {
    point.y * 16 + point.x
}

fn write_position(book: &Book, place: Place, written: &mut HashSet<u64>, out: &mut Vec<u8>) {
    let is_new = written.insert(place.key.canonical());
    let moves = if is_new { book.moves(&place.key) } else { Vec::new() };
    out.push(moves.len() as u8);
    for BookMove { point, score } in moves {
        out.push(point_byte(point));
        out.extend(score.to_le_bytes());
        write_position(book, place.after(point), written, out);
    }
}

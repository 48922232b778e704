//! The opening guide: the books as a player reads them. Its chances are estimates.

use std::collections::HashSet;

use serde::Serialize;

use crate::board::{Point, Stone};
use crate::engine::book::{Book, BookMove, Place, Reader, Start, USUAL_OFFERS};
use crate::engine::eval::chance;
use crate::engine::opening::{book_options, offers_ahead};
use crate::game::Game;
use crate::record::save;
use crate::rules::{Choice, NamedOpening, Position, Rule, Stage, Twins};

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
    /// A game of those moves, under the opening rule of the one on the board if they suit it.
    pub save: String,
    /// Black's. In a named opening, it is with two fifth moves offered.
    pub chance: f64,
    pub verdict: OpeningVerdict,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct GuideMove {
    /// The move, and after it its twins.
    pub points: Vec<Point>,
    /// For the side that chooses it.
    pub chance: f64,
    /// The best play after the first of the points.
    pub line: Vec<Point>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct GuidePosition {
    /// Whose moves they are. It is White who selects one of Black's offers.
    pub side: Stone,
    /// Best first.
    pub moves: Vec<GuideMove>,
    /// Before Renju's fourth move: the number of offers that the moves' chances assume.
    pub offers: Option<usize>,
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
    /// The named openings, and then the starts for Swap2 under this game's rule or under freestyle.
    pub fn starts(&self, game: &Game) -> Vec<GuideStart> {
        let rule = game.ruleset().rule();
        let rules = [Rule::Renju, if rule == Rule::Standard { rule } else { Rule::Freestyle }];
        let books = self.books.iter().filter(|book| rules.contains(&book.ruleset().rule()));
        books
            .flat_map(|book| book.starts.iter().filter_map(|start| describe(book, *start, game)))
            .collect()
    }

    /// `None` if no book has the position.
    pub fn look_up(&self, game: &Game) -> Option<GuidePosition> {
        let (reader, position) = (self.reader(game)?, game.position());
        let (book, place) = (reader.book, Place::at(position));
        let stage = game.phase().stage();
        let moves = match stage {
            Some(Stage::Offer { .. } | Stage::Select) => offers_by_book(book, game),
            _ => reader.moves(place),
        };
        let show = |known: &BookMove| {
            let mut points = twins(position, known.point);
            points.retain(|&point| stage != Some(Stage::Select) || game.check(point).is_ok());
            let line = reader.main_line(place.after(known.point));
            GuideMove { points, chance: chance(known.score.into()), line }
        };
        let with_offers = |offers| {
            let matters = book.has_offers() && place.stones <= 4;
            book.with_offers(offers).score_for_black(place).filter(|_| matters).map(chance)
        };
        (!moves.is_empty()).then(|| GuidePosition {
            side: if stage == Some(Stage::Select) { Stone::White } else { position.turn() },
            moves: moves.iter().map(show).collect(),
            offers: (book.has_offers() && place.stones == 3).then_some(reader.offers),
            by_offers: (1..=MOST_OFFERS).map_while(with_offers).collect(),
        })
    }

    /// A library to drill from a game's position: one side's best moves, and the likely replies.
    pub fn repertoire(&self, game: &Game, side: Stone) -> Game {
        let mut library = Game::from_position(game.position());
        if let Some(reader) = self.reader(game) {
            add_lines(reader, side, &mut library, &mut HashSet::new());
        }
        library
    }

    fn reader(&self, game: &Game) -> Option<Reader<'_>> {
        let book = self.books.iter().find(|book| book.ruleset() == game.ruleset())?;
        let fixed = offers_ahead(game.phase()).filter(|ahead| ahead.fewest == ahead.most);
        Some(book.with_offers(fixed.map_or(USUAL_OFFERS, |ahead| ahead.most)))
    }
}

/// The fifth moves that may still be offered, or the offers that there are to select from.
fn offers_by_book(book: &Book, game: &Game) -> Vec<BookMove> {
    let options = book_options(book, game).into_iter().flatten();
    options
        .filter_map(|option| {
            Some(BookMove { point: option.act.point()?, score: option.score as i16 })
        })
        .collect()
}

/// The move, and then those that are the same. Of Renju's fifth moves, the book lists only one of
/// those that may not be offered together.
fn twins(position: &Position, point: Point) -> Vec<Point> {
    let is_fifth = position.ruleset().rule() == Rule::Renju && Place::at(position).stones == 4;
    let twins = if is_fifth { Twins::of_stones } else { Twins::exact };
    [vec![point], twins(position.board()).others(point)].concat()
}

fn describe(book: &Book, start: Start, like: &Game) -> Option<GuideStart> {
    let (ruleset, size) = (book.ruleset(), book.ruleset().size());
    let chance = chance(book.with_offers(USUAL_OFFERS).score_for_black(Place::of(size, &start))?);
    let named = NamedOpening::of(size, start).filter(|_| ruleset.rule() == Rule::Renju);
    let opening = like.opening().filter(|_| like.ruleset() == ruleset);
    let game = [opening, None]
        .into_iter()
        .find_map(|opening| played(Game::with_opening(ruleset, opening), start))?;
    Some(GuideStart {
        rule: ruleset.rule(),
        code: named.map(NamedOpening::code),
        moves: start.to_vec(),
        save: save::save(&game),
        chance,
        verdict: OpeningVerdict::of(chance),
    })
}

/// Nobody swaps between the stones.
fn played(mut game: Game, start: Start) -> Option<Game> {
    for point in start {
        if let Some(Stage::Choose { by, .. }) = game.phase().stage() {
            game.choose(Choice::Take(by)).ok()?;
        }
        game.play(point).ok()?;
    }
    Some(game)
}

fn add_lines(reader: Reader, side: Stone, library: &mut Game, seen: &mut HashSet<u64>) {
    let place = Place::at(library.position());
    let is_own = library.turn() == side;
    if (library.depth() >= DRILLED_MOVES && !is_own) || !seen.insert(place.key.canonical()) {
        return;
    }
    let (moves, rank) = (reader.moves(place), reader.played_rank(place));
    let Some(standard) = moves.get(rank) else { return };
    let least = standard.score - if is_own { RIGHT_ENOUGH } else { LIKELY_ENOUGH };
    let good = moves.iter().filter(|known| known.score >= least).map(|known| known.point);
    let points: Vec<_> = if is_own {
        good.flat_map(|point| twins(library.position(), point)).collect()
    } else {
        // A reply is played only if the book has an answer to it.
        let has_answer = |point: &Point| reader.book.has(&place.after(*point).key);
        good.filter(has_answer).take(REPLIES + rank).collect()
    };
    // The library's index finds a position's mirror images by itself.
    let mut added = HashSet::new();
    for point in points {
        if added.insert(place.after(point).key.canonical()) && library.play(point).is_ok() {
            add_lines(reader, side, library, seen);
            library.back();
        }
    }
}

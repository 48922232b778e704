//! What a book says of an opening's stages, by minimax over all the stages that are left.

use super::advice::{Weighed, best_first, colours};
use crate::board::Point;
use crate::engine::Act;
use crate::engine::book::{Book, BookMove, Place};
use crate::game::Game;
use crate::rules::{Choice, Phase, Stage, Twins, Zone};

/// Every way to go on that the book knows, best first. `None` if it does not know enough.
pub fn options(book: &Book, game: &Game) -> Option<Vec<Weighed>> {
    let place = Place::at(game.position());
    let (twins, offers) = (Twins::of_stones(game.position().board()), game.offers());
    let mut options = match game.phase().stage()? {
        Stage::Select => {
            let moves = book.moves(&place.key);
            let weigh = |&offer: &Point| {
                let listed = moves.iter().find(|known| twins.find(offer, &[known.point]).is_some());
                Some(Weighed { act: Act::Place(offer), score: -i32::from(listed?.score) })
            };
            best_first(offers.iter().map(weigh).collect::<Option<_>>()?)
        }
        _ => Node { book, place, score: None }.options(game.phase())?,
    };
    if let Some(Stage::Offer { .. }) = game.phase().stage() {
        let mut taken = offers;
        options.retain(|option| {
            let point = option.act.point().filter(|&point| twins.find(point, &taken).is_none());
            taken.extend(point);
            point.is_some()
        });
        return Some(options).filter(|options| options.len() >= game.phase().to_place().into());
    }
    Some(options)
}

#[derive(Clone, Copy)]
struct Node<'a> {
    book: &'a Book,
    place: Place,
    /// For Black, from the move that led here, since the book may not go on.
    score: Option<i32>,
}

impl Node<'_> {
    /// For the seat that holds Black as the phase begins.
    fn worth(self, phase: Phase) -> Option<i32> {
        let Some(stage) = phase.stage() else {
            let score = self.book.score(&self.place.key);
            return score.map(|score| self.place.turn().sign() * score).or(self.score);
        };
        let is_offer = matches!(stage, Stage::Offer { .. });
        // White will select the worst of the offers.
        let rank = if is_offer { usize::from(phase.to_place()) - 1 } else { 0 };
        Some(stage.by().sign() * self.options(phase)?.get(rank)?.score)
    }

    fn options(self, phase: Phase) -> Option<Vec<Weighed>> {
        let stage = phase.stage()?;
        let sign = stage.by().sign();
        let choose = |choice| {
            let score = sign * self.worth(phase.after_choice(choice)?)?;
            Some(Weighed { act: Act::Choose(choice), score })
        };
        let options = match stage {
            Stage::Choose { by, branch } => {
                let mut options = colours(by, choose(Choice::Take(by))?.score);
                options.extend(match branch {
                    Some((Choice::AddTwo, _)) => Some(Weighed::ADD_TWO),
                    Some((choice, _)) => Some(choose(choice)?),
                    None => None,
                });
                options
            }
            Stage::Declare { .. } => stage.choices().into_iter().filter_map(choose).collect(),
            Stage::Offer { .. } => {
                let offer = |known: BookMove| Weighed {
                    act: Act::Place(known.point),
                    score: known.score.into(),
                };
                self.book.moves(&self.place.key).into_iter().map(offer).collect()
            }
            Stage::Place { zone, .. } => {
                let weigh = |(point, next): (Point, Self)| {
                    let score = sign * next.worth(phase.after_stone())?;
                    Some(Weighed { act: Act::Place(point), score })
                };
                self.next_stones(phase, zone).into_iter().filter_map(weigh).collect()
            }
            Stage::Select => return None,
        };
        Some(best_first(options)).filter(|options| !options.is_empty())
    }

    fn next_stones(self, phase: Phase, zone: Zone) -> Vec<(Point, Self)> {
        let (book, size) = (self.book, self.book.ruleset().size());
        let is_renju = book.has_offers();
        let node = |point, score| (point, Self { book, place: self.place.after(point), score });
        if self.place.stones < 3 {
            // Only the central squares leave nothing but the named openings to choose from.
            let is_named = is_renju && zone == Zone::Inside(2 * self.place.stones as u8 + 1);
            let points = if is_named { self.towards_starts() } else { Vec::new() };
            return points.into_iter().map(|point| node(point, None)).collect();
        }
        // To level a game takes more moves than the few best, which is all that other books have.
        if !is_renju && !phase.is_settled() {
            return Vec::new();
        }
        let sign = self.place.turn().sign();
        let moves = book.moves(&self.place.key).into_iter();
        let allowed = moves.filter(|known| zone.allows(size, known.point));
        allowed.map(|known| node(known.point, Some(sign * i32::from(known.score)))).collect()
    }

    /// The stones that lead towards the book's starts, one of each set of twins.
    fn towards_starts(self) -> Vec<Point> {
        let (size, stones) = (self.book.ruleset().size(), self.place.stones);
        let mut points: Vec<Point> = Vec::new();
        for start in &self.book.starts {
            let turn =
                Place::of(size, &start[..stones]).key.symmetries_onto(&self.place.key).next();
            let next = turn.map(|turn| turn.point(size, start[stones]));
            points.extend(next.filter(|next| !points.contains(next)));
        }
        points
    }
}

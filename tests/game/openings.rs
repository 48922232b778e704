//! The tables of stages, against a second implementation that reads like the rule book.

use fastrand::Rng;
use wasm_bindgen_test::wasm_bindgen_test;
use wuziqi::board::{Point, Stone};
use wuziqi::game::{Choice, Game, Illegal, Seat};
use wuziqi::rules::{Opening, Rule};

use crate::support::{legal_points, play, point, square};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Due {
    /// A stone at least and at most this far from h8.
    Stone(u8, u8),
    Colour(Option<Choice>),
    Number(u8),
    Offer,
    Select,
}

const ANYWHERE: Due = Due::Stone(0, 7);

/// Knows only how many stones are down, and what has been said since each.
#[derive(Clone)]
struct Book {
    opening: Opening,
    stones: Vec<Point>,
    said: Vec<(usize, Choice)>,
    offers: Vec<Point>,
    black: Seat,
}

impl Book {
    fn due(&self) -> (Seat, Due) {
        use Opening::*;
        let count = self.stones.len();
        let said_now = self.said.iter().filter(|(after, _)| *after == count).count();
        let has_said = |choice| self.said.iter().any(|&(_, said)| said == choice);
        let (black, white) = (self.black, self.black.other());
        let mover = if count.is_multiple_of(2) { black } else { white };
        let within = Due::Stone(0, count as u8);
        let offering = |wanted: u8| match self.offers.len() < wanted.into() {
            true => (black, Due::Offer),
            false => (white, Due::Select),
        };
        let declared = (1..=12).find(|&number| has_said(Choice::Declare(number))).unwrap_or(0);
        match (self.opening, count, said_now) {
            (Swap2 | Swap, 0..3, _) => (Seat::First, ANYWHERE),
            (Swap2, 3, 0) => (Seat::Second, Due::Colour(Some(Choice::AddTwo))),
            (Swap2, 3 | 4, _) if has_said(Choice::AddTwo) => (Seat::Second, ANYWHERE),
            (Swap2, 5, 0) if has_said(Choice::AddTwo) => (Seat::First, Due::Colour(None)),
            (Swap, 3, 0) | (SwapFirst, 1, 0) => (Seat::Second, Due::Colour(None)),
            (Pro | LongPro, 0, _) => (black, within),
            (Pro, 2, _) => (black, Due::Stone(3, 7)),
            (LongPro, 2, _) => (black, Due::Stone(4, 7)),
            (Rif | Yamaguchi | Soosyrv8, 0..3, _) => (Seat::First, within),
            (Yamaguchi, 3, 0) => (Seat::First, Due::Number(12)),
            (Rif | Soosyrv8, 3, 0) | (Yamaguchi, 3, 1) => (Seat::Second, Due::Colour(None)),
            (Soosyrv8, 4, 0) => (white, Due::Number(8)),
            (Soosyrv8, 4, 1) => (black, Due::Colour(None)),
            (Rif, 4, _) => offering(2),
            (Yamaguchi | Soosyrv8, 4, _) => offering(declared),
            (Taraguchi10, 4, _) if has_said(Choice::Offer) => offering(10),
            (Taraguchi10, 4, 0) => (black, Due::Colour(Some(Choice::Offer))),
            (Taraguchi10, 1..=5, 0) if !has_said(Choice::Offer) => (mover, Due::Colour(None)),
            (Taraguchi10, 0..=4, _) => (mover, within),
            _ => (mover, ANYWHERE),
        }
    }

    fn choose(&mut self, choice: Choice) -> bool {
        let (seat, due) = self.due();
        match (due, choice) {
            (Due::Colour(_), Choice::Take(Stone::Black)) => self.black = seat,
            (Due::Colour(_), Choice::Take(Stone::White)) => self.black = seat.other(),
            (Due::Colour(branch), _) if branch == Some(choice) => {}
            (Due::Number(most), Choice::Declare(number)) if (1..=most).contains(&number) => {}
            _ => return false,
        }
        self.said.push((self.stones.len(), choice));
        true
    }

    fn click(&mut self, at: Point) -> &'static str {
        let distance = at.x.abs_diff(7).max(at.y.abs_diff(7));
        match self.due().1 {
            Due::Colour(_) | Due::Number(_) => return "must-choose",
            _ if self.stones.contains(&at) => return "occupied",
            Due::Stone(least, most) if !(least..=most).contains(&distance) => return "outside-zone",
            Due::Offer if self.offers.contains(&at) => return "occupied",
            Due::Offer if self.offers.iter().any(|&offer| self.shape(offer) == self.shape(at)) => {
                return "symmetric";
            }
            Due::Offer => self.offers.push(at),
            Due::Select if !self.offers.contains(&at) => return "not-offered",
            Due::Stone(..) | Due::Select => self.stones.push(at),
        }
        "played"
    }

    /// The four stones and an offer, the same however they are turned or shifted.
    fn shape(&self, offer: Point) -> Vec<(i32, i32, usize)> {
        let stones = self.stones.iter().enumerate().map(|(number, &at)| (at, number % 2));
        let relative = |at: u8, origin: u8| i32::from(at) - i32::from(origin);
        let mut shape: Vec<_> = stones
            .map(|(at, side)| (relative(at.x, offer.x), relative(at.y, offer.y), side))
            .collect();
        let mut forms = Vec::new();
        for turn in 0..8 {
            for (x, y, _) in &mut shape {
                (*x, *y) = if turn == 4 { (-*x, *y) } else { (-*y, *x) };
            }
            shape.sort();
            forms.push(shape.clone());
        }
        forms.into_iter().min().unwrap()
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn every_opening_answers_random_actions_as_the_rule_book_does() {
    let mut rng = Rng::with_seed(15);
    let mut answers = Vec::new();
    for opening in Opening::ALL.into_iter().cycle().take(9 * 60) {
        let mut game = Game::with_opening(square(15, 5, Rule::Renju), Some(opening));
        let (stones, said, offers) = (Vec::new(), Vec::new(), Vec::new());
        let mut books = vec![Book { opening, stones, said, offers, black: Seat::First }];
        // Random stones are seldom symmetric.
        let on_one_line = rng.bool();
        while game.move_count() < 6 {
            let mut book = books.last().unwrap().clone();
            assert_eq!(game.seat(), book.due().0, "{opening:?} {}", game.move_list());
            assert_eq!(game.phase().seat_of(Stone::Black), book.black);
            let acted = match rng.u8(..20) {
                0 => {
                    assert_eq!(game.undo(), books.len() > 1);
                    books.truncate((books.len() - 1).max(1));
                    false
                }
                1..8 => {
                    let number = Choice::Declare(rng.u8(..14));
                    let choice = Choice::NAMED.get(rng.usize(..6)).copied().unwrap_or(number);
                    let chosen = game.choose(choice).is_ok();
                    assert_eq!(chosen, book.choose(choice), "{opening:?} {choice:?}");
                    chosen
                }
                kind => {
                    let reach = rng.u8(1..=5);
                    let near =
                        Point::new(rng.u8(7 - reach..=7 + reach), rng.u8(7 - reach..=7 + reach));
                    let at = if kind < 10 { rng.choice(legal_points(&game)) } else { None };
                    let mut at = at.unwrap_or(near);
                    if on_one_line && game.move_count() < 4 {
                        at.x = 7;
                    }
                    let answer = game.play(at).map_or_else(|why| why.code(), |()| "played");
                    assert_eq!(answer, book.click(at), "{opening:?} {} {at:?}", game.move_list());
                    answers.push(answer);
                    answer == "played"
                }
            };
            if acted {
                books.push(book);
            }
        }
        assert_eq!(game.opening_view(), None);
    }
    for answer in ["must-choose", "occupied", "outside-zone", "symmetric", "not-offered"] {
        assert!(answers.contains(&answer), "no action was answered with {answer}");
    }
}

#[wasm_bindgen_test(unsupported = test)]
fn offers_mirror_about_an_axis_that_misses_the_centre_and_leave_no_stone() {
    let mut game = Game::with_opening(square(15, 5, Rule::Renju), Some(Opening::Rif));
    play(&mut game, "h8 h9 i8");
    game.choose(Choice::Take(Stone::White)).unwrap();
    play(&mut game, "i9 g7");
    assert_eq!(game.play(point("j7")), Err(Illegal::Symmetric(point("g7"))));
    assert_eq!(game.pass(), Err(Illegal::NotAllowed));
    play(&mut game, "g8");
    assert_eq!(game.position().board().stones().count(), 4);
    play(&mut game, "g7");
    assert_eq!(game.move_list(), "h8 h9 i8 i9 g7");
    assert_eq!(game.offers(), [point("g7"), point("g8")]);
}

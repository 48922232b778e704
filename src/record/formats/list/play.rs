//! Turns what a list says into the steps of a draft.

use super::layout::{self, Item, Line};
use super::words::{Kind, Named, Style};
use super::{heading, settle_size};
use crate::board::Stone;
use crate::game::{Choice, Seat, Step};
use crate::record::formats::draft::{Draft, on_some_board};
use crate::record::formats::{Hints, Warning, Way, excerpt, names};
use crate::rules::Opening;

/// The column of the letter I, which Go boards and some programs leave out.
const I: i32 = 8;
/// Fifth moves are offered once this many stones stand.
const BEFORE_OFFERS: usize = 4;

pub(super) fn append(draft: &mut Draft, lines: &[Line], hints: Hints) {
    let items = layout::items(lines);
    for item in &items {
        match item {
            // A size that is none is only a remark here: the moves are read without it.
            Item::Remark { text, .. } => _ = heading(draft, &Line::new(text, Style::Joined)),
            Item::Token(Kind::Size(width, height), _) => {
                draft.size = draft.size.or(Some((*width, *height)));
            }
            Item::Token(..) => {}
        }
    }
    let points: Vec<_> = items.iter().filter_map(point).collect();
    let skips_i = skips_i(draft, &points, hints);
    let mut player = Player {
        height: settle_size(draft, points.iter().map(|&point| close_gap(point, skips_i))),
        skips_i,
        swap2: find_swap2(&items)
            .filter(|_| draft.story.opening.is_none_or(|it| it == Opening::Swap2)),
        is_position: is_position(&items),
        colour: None,
        turn: Stone::Black,
        slots: 0,
        after_choice: false,
        numbering: Some((true, true)),
        draft,
    };
    player.play(&items);
}

fn point(item: &Item) -> Option<Named> {
    if let Item::Token(Kind::Point(point), _) = item { Some(*point) } else { None }
}

fn is_colour(item: &Item) -> bool {
    matches!(item, Item::Token(Kind::Colour(_), _))
}

fn close_gap((column, row): Named, skips_i: bool) -> Named {
    (column - i32::from(skips_i && column > I), row)
}

/// With no I, and one letter more than a usual board has, the letters may skip I.
fn skips_i(draft: &mut Draft, points: &[Named], hints: Hints) -> bool {
    let last_column = points.iter().map(|&(column, _)| column).max().unwrap_or(0);
    let last_row = points.iter().map(|&(_, row)| row).max().unwrap_or(0);
    let is_one_over = match draft.known_size() {
        Some((width, _)) => last_column == i32::from(width) && last_column > I,
        None => matches!(last_column, 15 | 19) && last_row <= last_column,
    };
    if !is_one_over || points.iter().any(|&(column, _)| column == I) {
        return false;
    }
    let middle = last_column / 2;
    let starts_in_centre = close_gap(points[0], true) == (middle, middle + 1);
    let ways = match starts_in_centre || draft.known_size().is_some() {
        true => [Way::SkipI, Way::EveryLetter],
        false => [Way::EveryLetter, Way::SkipI],
    };
    let (way, doubt) = hints.choose(ways);
    draft.report.warnings.extend(doubt);
    way == Way::SkipI
}

/// After how many stones a colour was chosen. Where there are several colour words, they only
/// label the moves.
fn find_swap2(items: &[Item]) -> Option<usize> {
    let at = items.iter().position(is_colour)?;
    let is_word =
        matches!(items[at], Item::Token(_, text) if text.chars().count() == "black".len());
    let stones = items[..at].iter().filter_map(point).count();
    (is_word && matches!(stones, 3 | 5) && !items[at + 1..].iter().any(is_colour)).then_some(stones)
}

/// Whether it lists each side's stones, as in `Black: h8 i8 White: h9`, and no order of play.
fn is_position(items: &[Item]) -> bool {
    let mut groups = items.split(is_colour).map(|group| group.iter().filter_map(point).count());
    let is_numbered = items.iter().any(|it| matches!(it, Item::Token(Kind::Number { .. }, _)));
    let colours: Vec<_> = items.iter().filter(|item| is_colour(item)).collect();
    let names_both = matches!(colours[..], [Item::Token(a, _), Item::Token(b, _)] if a != b);
    names_both && !is_numbered && groups.next() == Some(0) && groups.any(|count| count > 1)
}

struct Player<'a> {
    draft: &'a mut Draft,
    height: i32,
    skips_i: bool,
    swap2: Option<usize>,
    is_position: bool,
    /// The colour that the text has given the next stone.
    colour: Option<Stone>,
    turn: Stone,
    /// The moves so far, with the choices and the dashes that PlayOK numbers as if they were moves.
    slots: usize,
    after_choice: bool,
    /// Whether the numbers so far count each move, and each pair of moves. `None` once neither.
    numbering: Option<(bool, bool)>,
}

impl Player<'_> {
    fn play(&mut self, items: &[Item]) {
        if self.swap2.is_some() {
            self.draft.opening = Some(Opening::Swap2);
        }
        let last_move =
            items.iter().rposition(|it| matches!(it, Item::Token(it, _) if it.is_move()));
        for (at, item) in items.iter().enumerate() {
            let is_after_moves = last_move.is_none_or(|last| at > last);
            match *item {
                Item::Token(_, text) | Item::Remark { text, .. } if self.draft.overflows(text) => {
                    break;
                }
                Item::Token(Kind::Number { value, is_dotted }, text) if !is_after_moves => {
                    let comes_before = |it: &Item| matches!(it, Item::Token(it, _) if it.is_move() || matches!(it, Kind::Colour(_) | Kind::Colon));
                    self.number(
                        value,
                        is_dotted,
                        items.get(at + 1).is_some_and(comes_before),
                        text,
                    );
                }
                Item::Token(kind, text) => self.token(kind, text),
                Item::Remark { text, ref points, is_aside } => {
                    self.remark(text, points, is_aside, is_after_moves);
                }
            }
        }
        if self.is_position {
            let said = |item: &Item| match item {
                Item::Remark { text, .. } => names::turn(text),
                Item::Token(..) => None,
            };
            let stated =
                items.iter().find_map(said).or(self.draft.info("GN").and_then(names::turn));
            self.draft.settle_turn(stated);
        }
    }

    fn token(&mut self, kind: Kind, text: &str) {
        match kind {
            Kind::Point(point) => self.stone(point, text),
            // PlayOK has a slot for each seat in turn, and fills with `--` those that Swap2 skips.
            Kind::Skip if self.after_choice || (self.swap2 == Some(5) && self.draft.moves == 5) => {
                self.after_choice = false;
                self.slots += 1;
            }
            Kind::Pass | Kind::Skip => {
                let stone = self.next_mover();
                self.draft.append(Step::Pass(stone));
            }
            Kind::Colour(stone) if self.swap2.is_some() => {
                self.draft.append(Step::Choose(Choice::Take(stone)));
                self.after_choice = true;
                self.slots += 1;
            }
            Kind::Colour(stone) => self.colour = Some(stone),
            Kind::Score(points) => {
                let seating = &mut self.draft.seating;
                if seating.winner.is_none() && !seating.drawn {
                    seating.winner =
                        [Some(Seat::Second), None, Some(Seat::First)][usize::from(points)];
                    seating.drawn = seating.winner.is_none();
                }
            }
            Kind::Typo => self.draft.append_unreadable(text),
            _ => {}
        }
    }

    fn next_mover(&mut self) -> Stone {
        let stone = self.colour.take().unwrap_or(self.turn);
        self.turn = stone.other();
        self.after_choice = false;
        self.slots += 1;
        stone
    }

    fn place(&self, point: Named) -> (i32, i32) {
        let (column, row) = close_gap(point, self.skips_i);
        (column, self.height - row)
    }

    fn stone(&mut self, point: Named, text: &str) {
        let (x, y) = self.place(point);
        if self.is_position {
            return self.draft.set_up(self.colour.unwrap_or(Stone::Black), x, y, || text.into());
        }
        if self.swap2 == Some(5) && self.draft.moves == 3 {
            self.draft.append(Step::Choose(Choice::AddTwo));
        }
        let stone = self.next_mover();
        self.draft.append_stone(stone, x, y, || text.into());
    }

    /// A number out of order shows that a move is missing, or has lost its letter.
    fn number(&mut self, value: i32, is_dotted: bool, heads_a_move: bool, text: &str) {
        let Some((by_move, by_pair)) = self.numbering.filter(|_| heads_a_move) else { return };
        let value = value as usize;
        let counts_moves = value == self.draft.moves + 1 || value == self.slots + 1;
        let now = (by_move && counts_moves, by_pair && value == self.slots / 2 + 1);
        if now != (false, false) {
            self.numbering = Some(now);
        } else if is_dotted || (self.draft.moves > 0 && value <= self.height as usize) {
            self.numbering = None;
            self.draft.report.warn(|| Warning::Numbering { text: excerpt(text) });
        }
    }

    fn remark(&mut self, text: &str, points: &[Named], is_aside: bool, is_after_moves: bool) {
        let inside = text.trim_matches(['(', ')', '[', ']', '{', '}', '（', '）', '【', '】']);
        let is_sgf_result =
            ["B+", "W+"].iter().any(|start| inside.to_uppercase().starts_with(start));
        let result = match is_sgf_result {
            true => Some(inside.to_uppercase()),
            false => names::result(inside, self.turn),
        };
        let is_fifth = (BEFORE_OFFERS..=BEFORE_OFFERS + 1).contains(&self.draft.moves);
        let lists_offers = || {
            let words = names::Words::of(inside);
            let says_so = words.say(&["offer", "alt", "打", "提示", "предлож", "5 a "]);
            says_so
                || (is_aside
                    && !Line::new(inside, Style::Joined).has_words()
                    && !inside.contains('.'))
        };
        if is_fifth && !points.is_empty() && lists_offers() {
            return self.offers(text, points);
        }
        match result.filter(|_| is_after_moves && points.is_empty()) {
            Some(result) => self.draft.set_info("RE", &result),
            // A time in brackets is no remark.
            None if !inside.contains(char::is_alphabetic) => {}
            None if is_aside && Line::new(inside, Style::Joined).tokens.is_empty() => {}
            None => self.draft.remark(inside),
        }
        if !points.is_empty() {
            self.draft.report.unused(text);
        }
    }

    /// They stay in the comment too, since without an opening rule they cannot become steps.
    fn offers(&mut self, text: &str, points: &[Named]) {
        let places = points.iter().map(|&point| self.place(point));
        let offers: Vec<_> = places.filter_map(|(x, y)| on_some_board(x, y)).collect();
        self.draft.story.offers.extend(offers);
        self.draft.remark(text);
    }
}

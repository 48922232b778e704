//! Turns what a list says into the steps of a draft.

use super::layout::{self, Item, Line, Remark};
use super::words::{Kind, Named, Style};
use super::{heading, labels, settle_size, size_for};
use crate::board::Stone;
use crate::game::{Choice, Seat, Step};
use crate::record::formats::draft::{Draft, on_some_board};
use crate::record::formats::{Hints, Warning, Way, excerpt, names};
use crate::rules::Opening;

/// The column of the letter I, which Go boards and some programs leave out.
const I: i32 = 8;
/// Fifth moves are offered once this many stones stand.
const BEFORE_OFFERS: usize = 4;

pub(super) fn append(draft: &mut Draft, items: Vec<Item>, hints: Hints) {
    let items = in_numbered_order(items);
    let swap2 = find_swap2(&items);
    let is_position = is_position(&items);
    play(draft, items, swap2, is_position, hints);
}

/// For items whose colours are known to be those of single moves.
pub(super) fn append_labelled(draft: &mut Draft, items: Vec<Item>, hints: Hints) {
    play(draft, items, None, false, hints);
}

fn play(
    draft: &mut Draft,
    mut items: Vec<Item>,
    swap2: Option<usize>,
    is_position: bool,
    hints: Hints,
) {
    if swap2.is_none() {
        settle_dashes(draft, &mut items, hints);
    }
    sort_remarks(draft, &mut items);
    let items = settle_mentions(draft, items, hints);
    let points: Vec<_> = items.iter().filter_map(point).collect();
    let skips_i = skips_i(draft, &points, hints);
    let swap2 = swap2.filter(|_| draft.story.opening.is_none_or(|it| it == Opening::Swap2));
    let has_labels = swap2.is_none() && !is_position;
    let mut player = Player {
        height: settle_size(draft, points.iter().map(|&point| close_gap(point, skips_i))),
        skips_i,
        swap2,
        is_position,
        labels: if has_labels { labels::colours(draft, &items, hints) } else { Vec::new() }
            .into_iter(),
        side: Stone::Black,
        turn: Stone::Black,
        slots: 0,
        after_choice: false,
        numbering: (!numbers_the_game(&items)).then_some((true, true)),
        last_number: 0,
        has_times: has_times(&items),
        draft,
    };
    player.play(&items);
}

/// Moves that have each number from 1 on are played in that order, wherever they stand: a sheet
/// may have two columns, and a log the latest move first.
fn in_numbered_order(items: Vec<Item>) -> Vec<Item> {
    let number_at = |at: usize| match &items[at..] {
        [Item::Token(Kind::Number { value, .. }, _), next, ..]
            if is_move(next) || is_colour(next) =>
        {
            Some(*value)
        }
        _ => None,
    };
    let mut numbers: Vec<_> = (0..items.len()).filter_map(number_at).collect();
    if numbers.is_sorted() {
        return items;
    }
    numbers.sort_unstable();
    let mut before_numbers = (0..items.len()).take_while(|&at| number_at(at).is_none());
    if before_numbers.any(|at| is_move(&items[at])) || (1..).zip(numbers).any(|(a, b)| a != b) {
        return items;
    }
    // The remarks at the end, such as the result, stay there.
    let last_token = items.iter().rposition(|item| matches!(item, Item::Token(..)));
    let mut number = 0;
    let mut place_of = |at| {
        number = number_at(at).unwrap_or(number);
        if Some(at) > last_token { i32::MAX } else { number }
    };
    let places: Vec<_> = (0..items.len()).map(&mut place_of).collect();
    let mut placed: Vec<_> = places.into_iter().zip(items).collect();
    placed.sort_by_key(|&(place, _)| place);
    placed.into_iter().map(|(_, item)| item).collect()
}

/// `--` among the moves is a pass. After them it is a dash, and so it may be if it comes often.
fn settle_dashes(draft: &mut Draft, items: &mut Vec<Item>, hints: Hints) {
    let is_dash = |item: &Item| matches!(item, Item::Token(Kind::Skip, _));
    let end = items.iter().rposition(is_move).unwrap_or(0);
    let dashes = items[..end].iter().filter(|item| is_dash(item)).count();
    let moves = items.iter().filter(|item| is_move(item)).count();
    let are_dashes = dashes > 0
        && 2 * dashes >= moves
        && draft.choose(hints, [Way::InTurn, Way::AsLabelled], "--") == Way::InTurn;
    let mut places = 0..;
    items.retain(|item| (places.next() < Some(end) && !are_dashes) || !is_dash(item));
}

/// Takes in what the remarks state, and tells the lists of offers from the others.
fn sort_remarks(draft: &mut Draft, items: &mut [Item]) {
    let mut moves = 0;
    for item in items {
        match item {
            Item::Token(Kind::Size(width, height), _) => {
                draft.size = draft.size.or(Some((*width, *height)))
            }
            Item::Token(kind, _) => moves += usize::from(kind.is_move()),
            Item::Remark { kind: Remark::Title, .. } | Item::Note(_) => {}
            Item::Remark { text, points, kind } => {
                let line = Line::new(text, Style::Joined);
                // A size that is none is only a remark here: the moves are read without it.
                if heading(draft, &line) == Ok(true)
                    && points.len() == 1
                    && draft.info("ON").is_some()
                {
                    points.clear();
                }
                let is_fifth = (BEFORE_OFFERS..=BEFORE_OFFERS + 1).contains(&moves);
                let lists_offers = || {
                    names::Words::of(text).say(&["offer", "alt", "打", "提示", "предлож", "5 a "])
                        || (*kind == Remark::Aside && !line.has_words() && !text.contains('.'))
                };
                if is_fifth && !points.is_empty() && lists_offers() {
                    *kind = Remark::Offers;
                }
            }
        }
    }
}

/// A point in a title or a remark may be a move. If it could be played, the user chooses.
fn settle_mentions<'a>(draft: &mut Draft, items: Vec<Item<'a>>, hints: Hints) -> Vec<Item<'a>> {
    let mut all: Vec<_> = items.iter().filter_map(point).collect();
    let (width, height) = size_for(draft, all.iter().copied());
    let first_three: Vec<_> = all.iter().copied().take(3).collect();
    let is_code =
        |point| layout::names_opening([point].into_iter().chain(first_three.iter().copied()));
    let mentions = |item: &Item<'a>| match *item {
        Item::Remark { text, ref points, kind } if kind != Remark::Offers => {
            // `R1` in a title is a round, where no board in question has such a point.
            let counts = |&(column, row): &Named| {
                kind != Remark::Title
                    || (column < width.into() && (1..=height.into()).contains(&row))
            };
            let points: Vec<_> =
                points.iter().copied().filter(|it| counts(it) && !is_code(*it)).collect();
            (!points.is_empty()).then_some((text, points, kind))
        }
        _ => None,
    };
    let Some((first, ..)) = items.iter().find_map(mentions) else { return items };
    all.extend(items.iter().filter_map(mentions).flat_map(|(_, points, _)| points));
    all.sort_unstable();
    if all.windows(2).any(|two| two[0] == two[1]) {
        for (text, _, kind) in items.iter().filter_map(mentions) {
            draft.report.warn(|| match kind {
                Remark::Title => Warning::Title { text: excerpt(text) },
                _ => Warning::unused(text),
            });
        }
        return items;
    }
    if draft.choose(hints, [Way::ListOnly, Way::EveryPoint], first) == Way::ListOnly {
        return items;
    }
    let expand = |item| match mentions(&item) {
        Some((text, points, _)) => {
            points.into_iter().map(|it| Item::Token(Kind::Point(it), text)).collect()
        }
        None => vec![item],
    };
    items.into_iter().flat_map(expand).collect()
}

/// Whether the only number stands before three or more moves, so that it counts the games.
fn numbers_the_game(items: &[Item]) -> bool {
    let mut from_first_move = items.iter().skip_while(|item| point(item).is_none());
    from_first_move.clone().filter_map(point).count() > 2
        && !from_first_move.any(|item| matches!(item, Item::Token(Kind::Number { .. }, _)))
}

/// Whether bare numbers come often enough to be the times of the moves.
fn has_times(items: &[Item]) -> bool {
    let is_bare =
        |item: &&Item| matches!(item, Item::Token(Kind::Number { is_dotted: false, .. }, _));
    2 * items.iter().filter(is_bare).count() >= items.iter().filter(|item| is_move(item)).count()
}

fn point(item: &Item) -> Option<Named> {
    if let Item::Token(Kind::Point(point), _) = item { Some(*point) } else { None }
}

fn is_move(item: &Item) -> bool {
    matches!(item, Item::Token(kind, _) if kind.is_move())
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
    let letter = char::from(b'A' + last_column as u8).to_string();
    draft.choose(hints, ways, &letter) == Way::SkipI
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
    /// The colours of the moves to come, where they are not in turn.
    labels: std::vec::IntoIter<Option<Stone>>,
    /// In a position, whose stones are being listed.
    side: Stone,
    turn: Stone,
    /// The moves so far, with the choices and the dashes that PlayOK numbers as if they were moves.
    slots: usize,
    after_choice: bool,
    /// Whether the numbers so far count each move, and each pair of moves. `None` once neither.
    numbering: Option<(bool, bool)>,
    last_number: usize,
    has_times: bool,
}

impl Player<'_> {
    fn play(&mut self, items: &[Item]) {
        if self.swap2.is_some() {
            self.draft.opening = Some(Opening::Swap2);
        }
        let last_move = items.iter().rposition(is_move);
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
                Item::Note(text) => self.draft.remark(text),
                Item::Remark { kind: Remark::Title, .. } => {}
                Item::Remark { text, ref points, kind: Remark::Offers } => {
                    self.offers(text, points)
                }
                Item::Remark { text, ref points, kind } => {
                    self.remark(text, kind == Remark::Aside, is_after_moves && points.is_empty());
                }
            }
        }
        if self.is_position {
            let said = |item: &Item| match item {
                Item::Remark { text, .. } => names::turn(text),
                _ => None,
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
            Kind::Colour(stone) => self.side = stone,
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
        let stone = self.labels.next().flatten().unwrap_or(self.turn);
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
            return self.draft.set_up(self.side, x, y, || text.into());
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
        let counts_pairs = value == self.slots / 2 + 1
            && (self.slots.is_multiple_of(2) || value == self.last_number);
        let now = (by_move && counts_moves, by_pair && counts_pairs);
        let is_time = self.has_times && value > self.height as usize;
        if now != (false, false) {
            (self.numbering, self.last_number) = (Some(now), value);
        } else if is_dotted || (self.draft.moves > 0 && !is_time) {
            self.numbering = None;
            self.draft.report.warn(|| Warning::Numbering { text: excerpt(text) });
        }
    }

    fn remark(&mut self, text: &str, is_aside: bool, may_be_result: bool) {
        let inside = text.trim_matches(['(', ')', '[', ']', '{', '}', '（', '）', '【', '】']);
        let is_sgf_result =
            ["B+", "W+"].iter().any(|start| inside.to_uppercase().starts_with(start));
        let result = match is_sgf_result {
            true => Some(inside.to_uppercase()),
            false => names::result(inside, Some(self.turn)),
        };
        match result.filter(|_| may_be_result) {
            Some(result) => self.draft.set_info("RE", &result),
            // A time in brackets is no remark.
            None if !inside.contains(char::is_alphabetic) => {}
            None if is_aside && Line::new(inside, Style::Joined).tokens.is_empty() => {}
            None => self.draft.remark(inside),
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

//! Piskvork's PSQ, its copies stripped to `x,y`, and the older `.rec`: a pair of numbers a line.

use super::draft::Draft;
use super::limits::check_lines;
use super::numbers::{self, Pair};
use super::source::{Source, pieces, until_line};
use super::{Format, Hints, ReadError, WriteError, lines, list, names, parse_size, plain_line};
use crate::board::{Size, Stone};
use crate::game::{Game, Seat, Step};
use crate::record::plain;

const HEADER: &str = "piskvorky";

pub(super) fn has_header(text: &str) -> bool {
    lines(text).take(numbers::FIRST_LINES).any(is_header)
}

pub(super) fn open(text: String, hints: Hints) -> Result<Box<dyn Source>, ReadError> {
    let is_header_line = |line: &[u8]| {
        line.get(..HEADER.len()).is_some_and(|it| it.eq_ignore_ascii_case(HEADER.as_bytes()))
    };
    check_lines(&text, is_header_line, |line| usize::from(line[0].is_ascii_digit()))?;
    let length = |text: &str| {
        let mut headers = 0;
        until_line(text, |line| {
            headers += usize::from(is_header(line.trim_start()));
            headers > 1
        })
    };
    Ok(pieces(text, length, move |piece| read(piece, hints).into()))
}

fn read(text: &str, hints: Hints) -> Result<Draft, ReadError> {
    let mut draft = Draft::new(Format::Psq, hints);
    let mut lines = lines(text);
    let header = plain_line(lines.find(|line| is_header(line)).unwrap_or(HEADER));
    let mut fields = header[HEADER.len()..].split([',', ';', '\t']).map(str::trim);
    draft.size = Some(parse_size(fields.next().unwrap_or_default())?);
    let starter = fields.filter(|field| !field.is_empty()).nth(1);

    let lines: Vec<_> = lines.collect();
    let (body, footer) = split_footer(&lines);
    let first_thought = append_moves(&mut draft, body, 1);
    let has_result = read_footer(footer, &mut draft);
    draft.seating.guess = match starter {
        Some("1") => Some(Stone::White),
        // Gomocup's judge, which adds the result, always writes 0.
        Some("0") if !has_result => Some(Stone::Black),
        _ => first_thought.or(Some(Stone::Black)),
    };
    Ok(draft)
}

/// Whether a text with no header is a `.rec` file: two names, then moves with their times.
pub(super) fn is_rec(lines: &[&str]) -> bool {
    let first = lines.iter().position(|line| is_move(line)).unwrap_or(0);
    let pairs = lines.get(first).and_then(|line| numbers::pairs(line));
    first >= 2 && pairs.is_some_and(|pairs| pairs[0].third.is_some())
}

/// Reads pairs with no header into a draft. `origin` is the number of the first row and column.
pub(super) fn read_bare(draft: &mut Draft, lines: &[&str], origin: i32) {
    let (body, footer) = split_footer(lines);
    let (titles, body) = body.split_at(body.iter().position(|line| is_move(line)).unwrap_or(0));
    match titles {
        [.., first, second] if draft.report.format == Format::Rec => {
            draft.seating.names = [first, second].map(|name| (*name).into());
        }
        [title, ..] => draft.set_info("GN", title),
        [] => {}
    }
    draft.seating.guess = append_moves(draft, body, origin).or(Some(Stone::Black));
    read_footer(footer, draft);
}

fn split_footer<'a>(lines: &'a [&'a str]) -> (&'a [&'a str], &'a [&'a str]) {
    lines.split_at(lines.iter().rposition(|line| is_move(line)).map_or(0, |last| last + 1))
}

/// Returns who made the first move that took any time. The first player named moves first after a
/// given opening, whose stones take none.
fn append_moves(draft: &mut Draft, lines: &[&str], origin: i32) -> Option<Stone> {
    let mut first_thought = None;
    for line in lines {
        let Some(pairs) = numbers::pairs(line) else {
            if draft.overflows(line) {
                break;
            }
            draft.append_unreadable(line);
            continue;
        };
        for Pair { x, y, third } in pairs {
            if draft.overflows(line) {
                return first_thought;
            }
            let stone = draft.turn();
            draft.append_stone(stone, x - origin, y - origin, || format!("{x},{y}"));
            if let Some(milliseconds @ 1..) = third {
                first_thought = first_thought.or(Some(stone));
                draft.tree.set_time(draft.tip, milliseconds.unsigned_abs());
            }
        }
    }
    first_thought
}

/// Two names, a code, and a line such as `1,Standard1`: the winner's number and the league.
/// Returns whether it has that line.
fn read_footer(footer: &[&str], draft: &mut Draft) -> bool {
    let mut names = Vec::new();
    let mut has_result = false;
    for &line in footer {
        let plain = plain_line(line);
        if let Some((winner, league)) = result_line(&plain) {
            draft.seating.winner = winner;
            draft.rule = names::rules(league).rule;
            has_result = true;
        } else if plain.parse::<i32>().is_ok_and(|number| number > 0) && names.is_empty() {
            // The file stops inside a move.
            draft.append_unreadable(line);
        } else if list::is_moves(line) {
            draft.report.unused(line);
        } else if plain.parse::<i32>().is_err() {
            names.push(line);
        }
    }
    if let [first, second, ..] = names[..] {
        draft.seating.names = [first, second].map(|it| if it == "?" { "" } else { it }.into());
    }
    has_result
}

fn is_header(line: &str) -> bool {
    line.chars().map(plain).take(HEADER.len()).eq(HEADER.chars())
}

/// A mistyped first or last move counts too: it must be reported, not taken for a title or a name.
fn is_move(line: &str) -> bool {
    let plain = plain_line(line);
    let fields: Vec<_> = plain.split(',').take(4).map(str::trim).collect();
    let is_coordinate = |field: &&str| field.parse().is_ok_and(|side: u8| side <= Size::MAX);
    let is_damaged = matches!(fields.len(), 2 | 3)
        && fields.iter().any(is_coordinate)
        && result_line(&plain).is_none();
    is_damaged || numbers::pairs(line).is_some()
}

/// The winner and the league.
fn result_line(plain: &str) -> Option<(Option<Seat>, &str)> {
    let (number, league) = plain.split_once([',', ';'])?;
    let winner = match number.trim() {
        "0" => None,
        "1" => Some(Seat::First),
        "2" => Some(Seat::Second),
        _ => return None,
    };
    (league.chars().filter(|c| c.is_alphabetic()).count() >= 3).then_some((winner, league))
}

/// With `0:0` and no footer, Piskvork leaves both seats to people.
pub(super) fn write(game: &Game) -> Result<String, WriteError> {
    if game.has_setup() {
        return Err(WriteError::Setup);
    }
    let (size, tree) = (game.size(), game.tree());
    if game.ruleset().k() != size.width().max(size.height()).min(5) {
        return Err(WriteError::RowLength);
    }
    let mut text = format!("Piskvorky {}x{}, 0:0, 0\r\n", size.width(), size.height());
    let moves = game.path().filter(|&id| tree.step(id).is_move());
    for (id, turn) in moves.zip([Stone::Black, Stone::White].into_iter().cycle()) {
        match tree.step(id) {
            Step::Play(stone, point) if stone == turn => {
                text += &format!("{},{},{}\r\n", point.x + 1, point.y + 1, tree.time(id));
            }
            _ => return Err(WriteError::Pass),
        }
    }
    Ok(text)
}

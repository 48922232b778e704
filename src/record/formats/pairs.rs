//! Piskvork's PSQ, its copies stripped to `x,y`, and the older `.rec`: a pair of numbers a line.

use super::draft::{Budget, Draft, Seating};
use super::{Format, ReadError, WriteError, parse_size, plain_line};
use crate::board::{Size, Stone};
use crate::game::{Game, NodeId, Seat, Step};
use crate::record::plain;
use crate::rules::{Outcome, Rule};

const HEADER: &str = "piskvorky";
/// How far down a title may push the start of a game.
const FIRST_LINES: usize = 12;

struct Move {
    x: i32,
    y: i32,
    milliseconds: Option<i32>,
}

pub(super) fn has_header(text: &str) -> bool {
    lines(text).take(FIRST_LINES).any(is_header)
}

/// Whether a text with no header is pairs of numbers.
pub(super) fn detect(text: &str) -> bool {
    let start = || lines(text).take(FIRST_LINES);
    // A line such as `15 15` or `2024, 5` above a move list is a title.
    start().any(|line| moves(line).is_some()) && !start().any(super::list::is_moves)
}

pub(super) fn read(text: &str, budget: &mut Budget) -> Result<Vec<Draft>, ReadError> {
    let has_header = has_header(text);
    let mut lines = lines(text).skip_while(|line| has_header && !is_header(line)).peekable();
    let mut drafts = Vec::new();
    while lines.peek().is_some() {
        let header = lines.next_if(|line| is_header(line));
        let mut body = Vec::new();
        while let Some(line) = lines.next_if(|line| !is_header(line)) {
            budget.values(1)?;
            body.push(line);
        }
        drafts.push(read_game(header, &body, budget)?);
    }
    Ok(drafts)
}

fn read_game(header: Option<&str>, body: &[&str], budget: &mut Budget) -> Result<Draft, ReadError> {
    // A mistyped first or last move must be reported, not taken for a title or a name.
    let is_move = |line: &&str| moves(line).is_some() || is_damaged_move(line);
    let (body, footer) = body.split_at(body.iter().rposition(is_move).map_or(0, |last| last + 1));
    let first = if header.is_some() { 0 } else { body.iter().position(is_move).unwrap_or(0) };
    let (titles, body) = body.split_at(first);
    let timed = body.first().and_then(|line| moves(line)?.first()?.milliseconds).is_some();
    let is_rec = titles.len() >= 2 && timed;

    let mut draft = budget.game(if is_rec { Format::Rec } else { Format::Psq })?;
    if let Some(header) = header.map(plain_line) {
        let size = header[HEADER.len()..].split([',', ';', '\t']).next().unwrap_or_default();
        draft.size = Some(parse_size(size)?);
    }
    let origin = i32::from(!is_rec);
    let mut first_thought = None;
    for line in body {
        let Some(moves) = moves(line) else {
            budget.node()?;
            draft.append_unreadable(line);
            continue;
        };
        for Move { x, y, milliseconds } in moves {
            budget.node()?;
            first_thought = first_thought.or((milliseconds > Some(0)).then_some(draft.turn()));
            draft.append_stone(draft.turn(), x - origin, y - origin, || format!("{x},{y}"));
        }
    }

    // The first player named moves first after the given opening, whose stones take no time.
    let mut seating = Seating { guess: first_thought.or(Some(Stone::Black)), ..Seating::default() };
    match titles {
        [.., first, second] if is_rec => seating.names = [first, second].map(|name| (*name).into()),
        [title, ..] => draft.set_info("GN", title),
        [] => {}
    }
    read_footer(footer, &mut draft, &mut seating);
    draft.seating = Some(seating);
    Ok(draft)
}

/// Two names, a code, and a line such as `1,Standard1`: the winner's number and the league.
fn read_footer(footer: &[&str], draft: &mut Draft, seating: &mut Seating) {
    let mut names = Vec::new();
    for &line in footer {
        let plain = plain_line(line);
        if let Some((winner, league)) = result_line(&plain) {
            seating.winner = winner;
            draft.rule = Rule::ALL.into_iter().find(|rule| league.contains(rule.name()));
        } else if plain.parse::<i32>().is_ok_and(|number| number > 0) && names.is_empty() {
            // The file stops inside a move.
            draft.append_unreadable(line);
        } else if plain.parse::<i32>().is_err() {
            names.push(line);
        }
    }
    if let [first, second, ..] = names[..] {
        seating.names = [first, second].map(|name| if name == "?" { "" } else { name }.into());
    }
}

fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

fn is_header(line: &str) -> bool {
    line.chars().map(plain).take(HEADER.len()).eq(HEADER.chars())
}

/// Two or three fields, one of them a coordinate, and not the footer's `1,Standard1`.
fn is_damaged_move(line: &str) -> bool {
    let plain = plain_line(line);
    let fields: Vec<_> = plain.split(',').take(4).map(str::trim).collect();
    let is_coordinate = |field: &&str| field.parse().is_ok_and(|side: u8| side <= Size::MAX);
    matches!(fields.len(), 2 | 3)
        && fields.iter().any(is_coordinate)
        && result_line(&plain).is_none()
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

/// The moves of a line: one as `x,y` or `x,y,milliseconds`, or several with spaces between.
fn moves(line: &str) -> Option<Vec<Move>> {
    let plain = plain_line(line);
    let is_number = |text: &str| text.trim().parse::<u16>().is_ok();
    let line = match plain.split_once(['.', ')', ':']) {
        Some((number, rest)) if is_number(number) => rest.trim(),
        _ => &plain,
    };
    let one = |text: &str| {
        let fields = text.split([',', ';', ' ', '"']).filter(|field| !field.is_empty()).take(4);
        match fields.map(|field| field.parse().ok()).collect::<Option<Vec<i32>>>()?[..] {
            [x @ 0..100, y @ 0..100] => Some(Move { x, y, milliseconds: None }),
            [x @ 0..100, y @ 0..100, time] => Some(Move { x, y, milliseconds: Some(time) }),
            _ => None,
        }
    };
    let several = || line.split_whitespace().map(one).collect::<Option<Vec<_>>>();
    one(line).map(|one| vec![one]).or_else(several).filter(|moves| !moves.is_empty())
}

pub(super) fn write(game: &Game) -> Result<String, WriteError> {
    if game.has_setup() {
        return Err(WriteError::Setup);
    }
    let size = game.size();
    let mut text = format!("Piskvorky {}x{}, 11:11, 0\r\n", size.width(), size.height());
    for (step, turn) in game.moves().zip([Stone::Black, Stone::White].into_iter().cycle()) {
        match step {
            Step::Play(stone, point) if stone == turn => {
                text += &format!("{},{},0\r\n", point.x + 1, point.y + 1);
            }
            _ => return Err(WriteError::Pass),
        }
    }
    for key in ["PB", "PW"] {
        text += &footer_name(game.tree().notes(NodeId::ROOT).get(key).unwrap_or_default());
        text += "\r\n";
    }
    let winner = match game.outcome() {
        Some(Outcome::Win { winner, .. }) => *winner as u8,
        _ => 0,
    };
    Ok(text + &format!("-1\r\n{winner},{}\r\n", game.ruleset().rule().title()))
}

/// A name on one line with no comma, quoted unless it starts as no other line of a PSQ file does.
fn footer_name(name: &str) -> String {
    let words = name.split(|c| matches!(plain(c), ' ' | ',')).filter(|word| !word.is_empty());
    let name = words.collect::<Vec<_>>().join(" ");
    if name.is_empty() {
        "?".into()
    } else if name.starts_with(char::is_alphabetic) && !is_header(&name) {
        name
    } else {
        format!("'{name}'")
    }
}

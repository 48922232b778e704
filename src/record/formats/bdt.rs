//! `.bdt`, a game a line: `event=[black,white,result,moves,5A,swap,comment]`. A move is two hex
//! digits, column and row from 1 at the bottom left.

use super::draft::{Draft, on_some_board};
use super::limits::check_lines;
use super::source::{Next, Source, one_line, pieces};
use super::{Format, ReadError, Warning, hex_pairs, lines};
use crate::game::Notes;

const SIDE: i32 = 15;

pub(super) fn detect(text: &str) -> bool {
    lines(text).take(12).any(|line| fields(line).is_some())
}

pub(super) fn open(text: String) -> Result<Box<dyn Source>, ReadError> {
    let moves_in = |line: &[u8]| {
        let longest_field = line.split(|&byte| byte == b',').map(<[u8]>::len).take(6).max();
        longest_field.unwrap_or(0) / 2
    };
    check_lines(&text, |_| true, moves_in)?;
    Ok(pieces(text, one_line, |line| match fields(line.trim()) {
        Some((event, fields)) => Next::from(Ok(read(event, fields))),
        None if line.trim().is_empty() => Next::Nothing,
        None => Next::Warning(Warning::unused(line)),
    }))
}

fn fields(line: &str) -> Option<(&str, [&str; 7])> {
    let (event, rest) = line.split_once("=[")?;
    let mut fields = rest.strip_suffix(']')?.splitn(7, ',');
    let fields: [Option<&str>; 7] = std::array::from_fn(|_| fields.next());
    let is_result = matches!(fields[2]?.trim(), "" | "+" | "-" | "=" | "?");
    (is_result && fields[5].is_some()).then(|| (event, fields.map(Option::unwrap_or_default)))
}

fn read(event: &str, [black, white, result, moves, offers, swap, comment]: [&str; 7]) -> Draft {
    let mut draft = Draft::renju(Format::Bdt);
    let result = match result.trim() {
        "+" => "B+",
        "-" => "W+",
        "=" => "0",
        _ => "",
    };
    let event = event.trim_matches(',');
    let info = [("EV", event), ("PB", black), ("PW", white), ("RE", result), ("SW", swap)];
    for (key, value) in info.into_iter().chain([(Notes::COMMENT, comment)]) {
        draft.set_info(key, value);
    }
    for (digits, text) in hex_pairs(moves) {
        match digits {
            _ if draft.overflows(&text) => break,
            Some((column, row)) => {
                draft.append_stone(draft.turn(), column - 1, SIDE - row, || text)
            }
            None => draft.append_unreadable(&text),
        }
    }
    for (digits, text) in hex_pairs(offers) {
        match digits.and_then(|(column, row)| on_some_board(column - 1, SIDE - row)) {
            Some(point) => draft.story.offers.push(point),
            None => draft.report.unused(&text),
        }
    }
    draft
}

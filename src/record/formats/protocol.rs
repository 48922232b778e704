//! A position as the Gomocup protocol sends it: `BOARD`, lines of `x,y,f` from 0, and `DONE`.
//! `f` is 1 for the side to move and 2 for the other.

use super::draft::Draft;
use super::limits::check_lines;
use super::numbers::{FIRST_LINES, Pair, pairs};
use super::source::{Next, Source, pieces, until_line};
use super::{Format, Hints, ReadError, lines, parse_size, plain_line};
use crate::board::Stone;
use crate::rules::Rule;

/// Yixin-Board's number for Renju.
const YIXIN_RENJU: u8 = 2;

pub(super) fn detect(text: &str) -> bool {
    let opens = |line| matches!(plain_line(line).as_str(), "board" | "yxboard" | "swap2board");
    let mut rest = lines(text).skip_while(|line| !opens(line)).skip(1);
    let has_stone = rest.next().is_some_and(|line| pairs(line).is_some());
    // A block without its first line is known by its players, where PSQ has times.
    let thirds = || lines(text).filter_map(pairs).flatten().map(|pair| pair.third);
    let has_players = lines(text).take(FIRST_LINES).any(|line| pairs(line).is_some())
        && thirds().all(|third| matches!(third, Some(1 | 2)))
        && thirds().any(|third| third == Some(1))
        && thirds().any(|third| third == Some(2));
    has_stone || has_players
}

pub(super) fn open(text: String, hints: Hints) -> Result<Box<dyn Source>, ReadError> {
    let is_done = |line: &[u8]| line.eq_ignore_ascii_case(b"done");
    check_lines(&text, is_done, |line| usize::from(line[0].is_ascii_digit()))?;
    // Each block is a game. The commands before the first hold for them all.
    let mut settings = Draft::new(Format::Protocol, hints);
    for line in lines(&text).take_while(|line| pairs(line).is_none()).take(100) {
        command(&mut settings, &plain_line(line))?;
    }
    let (size, rule) = (settings.size, settings.rule);
    let length = |text: &str| {
        let mut is_over = false;
        until_line(text, |line| {
            let was_over = is_over;
            is_over |= plain_line(line) == "done";
            was_over && line.to_ascii_lowercase().contains("board")
        })
    };
    Ok(pieces(text, length, move |piece| {
        Next::from(read(piece, Draft { size, rule, ..Draft::new(Format::Protocol, hints) }))
    }))
}

fn command(draft: &mut Draft, line: &str) -> Result<(), ReadError> {
    match line.split([' ', ',']).filter(|word| !word.is_empty()).take(4).collect::<Vec<_>>()[..] {
        ["start", side] => draft.size = Some(parse_size(side)?),
        ["start" | "rectstart", width, height] => {
            draft.size = Some(parse_size(&format!("{width}x{height}"))?);
        }
        ["info", "rule", number] => {
            draft.rule = match number.parse() {
                Ok(YIXIN_RENJU) => Some(Rule::Renju),
                number => number.ok().and_then(Rule::from_gomocup_number),
            };
        }
        _ => {}
    }
    Ok(())
}

fn read(text: &str, mut draft: Draft) -> Result<Draft, ReadError> {
    let mut stones: Vec<Pair> = Vec::new();
    let mut is_over = false;
    for line in lines(text) {
        let plain = plain_line(line);
        is_over |= plain == "done";
        match pairs(line) {
            Some(pairs) if !is_over => stones.extend(pairs),
            _ if names_point(&plain) && !plain.contains("start") => draft.report.unused(line),
            _ => {}
        }
    }
    let count = |player| stones.iter().filter(|stone| stone.third == Some(player)).count();
    let mover = if count(1) < count(2) { Stone::White } else { Stone::Black };
    let alternates = |two: &[Pair]| two[0].third != two[1].third || two[0].third.is_none();
    let is_in_order = stones.windows(2).all(alternates);
    for &Pair { x, y, third } in &stones {
        let text = || format!("{x},{y}");
        match third {
            _ if draft.overflows(&text()) => break,
            None | Some(1 | 2) if is_in_order => draft.append_stone(draft.turn(), x, y, text),
            Some(1) => draft.set_up(mover, x, y, text),
            Some(2) => draft.set_up(mover.other(), x, y, text),
            _ => draft.report.unused(&text()),
        }
    }
    if !is_in_order {
        draft.settle_turn(Some(mover));
    }
    Ok(draft)
}

/// Whether a word has a digit and a comma in it, as in `TURN 7,7` or a damaged `7,x`.
fn names_point(line: &str) -> bool {
    line.split_whitespace()
        .any(|word| word.trim_matches(',').contains(',') && word.contains(char::is_numeric))
}

//! PlayOK's text: tags in brackets, numbered moves and a result, many games to a file.

use super::draft::{Budget, Draft, Seating};
use super::{Format, Hints, ReadError, list, parse_size, plain_line};
use crate::game::Seat;
use crate::record::plain;
use crate::rules::Opening;

pub(super) fn detect(text: &str) -> bool {
    text.lines().take(20).any(|line| tag(line).is_some())
}

pub(super) fn read(text: &str, hints: Hints, budget: &mut Budget) -> Result<Vec<Draft>, ReadError> {
    let mut drafts = Vec::new();
    let mut lines = text.lines().filter(|line| !line.trim().is_empty()).peekable();
    while lines.next_if(|line| tag(line).is_none()).is_some() {}
    while lines.peek().is_some() {
        let mut draft = budget.game(Format::PlayOk)?;
        let mut seating = Seating::default();
        while let Some((key, value)) = lines.peek().and_then(|line| tag(line)) {
            apply_tag(&mut draft, &mut seating, &key, value)?;
            lines.next();
        }
        let mut moves = String::new();
        while let Some(line) = lines.next_if(|line| tag(line).is_none()) {
            moves.extend([line, "\n"]);
        }
        let announced = draft.opening.take();
        list::append_moves(&mut draft, &moves, hints, budget)?;
        // With no choice among its moves, it is Swap2 only if it stopped before one was due.
        draft.opening = draft.opening.or(announced.filter(|_| draft.moves <= 3));
        draft.seating = Some(seating);
        drafts.push(draft);
    }
    Ok(drafts)
}

/// `[Key "value"]`, with the key in lower case.
fn tag(line: &str) -> Option<(String, &str)> {
    let is = |wanted| move |c| plain(c) == wanted;
    let is_quote = |c| matches!(plain(c), '"' | '“' | '”');
    let inside = line.trim_matches(is(' ')).strip_prefix(is('['))?.strip_suffix(is(']'))?;
    let (key, rest) = inside.split_once(is_quote)?;
    Some((plain_line(key), rest.trim_end().strip_suffix(is_quote)?))
}

fn apply_tag(
    draft: &mut Draft,
    seating: &mut Seating,
    key: &str,
    value: &str,
) -> Result<(), ReadError> {
    match (key, plain_line(value).as_str()) {
        (_, "?" | "-") => {}
        // These are the starting seats: Swap2 may give "Black" the white stones.
        ("black", _) => seating.names[0] = value.into(),
        ("white", _) => seating.names[1] = value.into(),
        ("blackelo", _) => seating.ratings[0] = value.into(),
        ("whiteelo", _) => seating.ratings[1] = value.into(),
        ("result", "1-0") => seating.winner = Some(Seat::First),
        ("result", "0-1") => seating.winner = Some(Seat::Second),
        ("result", "1/2-1/2") => seating.drawn = true,
        ("event", _) => draft.set_info("EV", value),
        ("site", _) => draft.set_info("PC", value),
        ("round", _) => draft.set_info("RO", value),
        ("timecontrol", _) => draft.set_info("TM", value),
        ("date", date) => draft.set_info("DT", &date.replace('.', "-")),
        ("gametype", kind) => {
            if let Some((_, side)) = kind.rsplit_once(',') {
                draft.size = Some(parse_size(side)?);
            }
            draft.opening = (kind.split(',').next() == Some("61")).then_some(Opening::Swap2);
        }
        _ => {}
    }
    Ok(())
}

//! Records in the manner of chess's PGN, as PlayOK writes them: tags in brackets, numbered moves and
//! a result, many games to a file.

use super::draft::Draft;
use super::limits::{check_lines, named_points};
use super::source::{Next, Source, pieces, until_line};
use super::{Format, Hints, ReadError, Warning, head, lines, list, names, parse_size, plain_line};
use crate::game::Seat;
use crate::record::plain;
use crate::rules::{NamedOpening, Opening, Rule};

pub(super) fn detect(text: &str) -> bool {
    lines(text).take(20).any(|line| tags(line).is_some())
}

pub(super) fn open(text: String, hints: Hints) -> Result<Box<dyn Source>, ReadError> {
    let first = lines(&text).find(|line| tags(line).is_some()).unwrap_or_default();
    let key = first.split('"').next().unwrap_or_default().as_bytes();
    let moves_in = |line: &[u8]| if line.starts_with(b"[") { 0 } else { named_points(line) };
    check_lines(&text, |line| line.starts_with(key), moves_in)?;
    Ok(pieces(text, length, move |piece| match lines(piece).next().and_then(tags) {
        Some(_) => read(piece, hints).into(),
        None if list::detect(piece) => Next::Warning(Warning::unused(piece)),
        None => Next::Nothing,
    }))
}

/// A game ends before a tag that follows moves, or that repeats its first.
fn length(text: &str) -> usize {
    let mut first_key = None;
    let mut past_tags = false;
    until_line(text, |line| match tags(line) {
        Some(tags) if first_key.is_none() && !past_tags => {
            first_key = tags.into_iter().next().map(|(key, _)| key);
            false
        }
        Some(tags) => past_tags || tags.first().map(|(key, _)| key) == first_key.as_ref(),
        None => {
            past_tags |= !line.trim().is_empty();
            false
        }
    })
}

fn read(text: &str, hints: Hints) -> Result<Draft, ReadError> {
    let mut draft = Draft { usual_rule: Rule::Standard, ..Draft::new(Format::PlayOk, hints) };
    let mut moves = String::new();
    for line in lines(text) {
        match tags(line) {
            Some(tags) => {
                for (key, value) in tags {
                    apply(&mut draft, &key, value)?;
                }
            }
            None => moves.extend([line, "\n"]),
        }
    }
    let announced = draft.opening.take();
    list::append_moves(&mut draft, &moves, hints);
    // With no choice among its moves, it is Swap2 only if it stopped before one was due.
    draft.opening = draft.opening.or(announced.filter(|_| draft.moves <= 3));
    Ok(draft)
}

/// The tags of a line that is one or more of `[Key "value"]`, with the keys in lower case.
fn tags(line: &str) -> Option<Vec<(String, &str)>> {
    let is = |wanted| move |c| plain(c) == wanted;
    let is_quote = |c| matches!(plain(c), '"' | '“' | '”');
    let inside = line.trim_matches(is(' ')).strip_prefix(is('['))?.strip_suffix(is(']'))?;
    let tag = |tag| {
        let (key, rest) = str::split_once(tag, is_quote)?;
        let key = plain_line(head(key, 100));
        let is_name =
            key.starts_with(char::is_alphabetic) && key.chars().all(char::is_alphanumeric);
        Some((key, rest.trim_end().strip_suffix(is_quote)?)).filter(|_| is_name)
    };
    let several = inside.split("] [").flat_map(|tags| tags.split("][")).map(tag);
    several.collect::<Option<_>>().or_else(|| Some(vec![tag(inside)?]))
}

/// SGF's `RE` for a field that holds that, a few words, or only the winner's colour.
fn stated_result(value: &str) -> Option<String> {
    let plain = plain_line(value);
    let side = plain.split('(').next().unwrap_or_default().trim();
    match side {
        "b" | "w" => Some(format!("{}+", side.to_uppercase())),
        _ if side.starts_with("b+") || side.starts_with("w+") => Some(value.into()),
        _ => names::result(side, None).or_else(|| names::result(&format!("{side} wins"), None)),
    }
}

/// Takes in a tag, or a heading such as `Size: 19`. Returns whether its key is known.
pub(super) fn apply(draft: &mut Draft, key: &str, value: &str) -> Result<bool, ReadError> {
    let plain = plain_line(value);
    let seating = &mut draft.seating;
    match (key, plain.as_str()) {
        (_, "?" | "-" | "") => {}
        // These are the starting seats: Swap2 may give "Black" the white stones.
        ("black" | "黑" | "黑方" | "黒" | "чёрные" | "черные", _) => {
            seating.names[0] = value.into()
        }
        ("white" | "白" | "白方" | "белые", _) => seating.names[1] = value.into(),
        ("blackelo", _) => seating.ratings[0] = value.into(),
        ("whiteelo", _) => seating.ratings[1] = value.into(),
        ("result", "1-0" | "1:0") => seating.winner = Some(Seat::First),
        ("result", "0-1" | "0:1") => seating.winner = Some(Seat::Second),
        ("result", "1/2-1/2" | "½-½" | "0.5-0.5" | "1/2") => seating.drawn = true,
        ("result" | "winner", name) if seating.names.iter().any(|it| plain_line(it) == name) => {
            let is_first = plain_line(&seating.names[0]) == name;
            seating.winner = Some(if is_first { Seat::First } else { Seat::Second });
        }
        ("result" | "结果" | "結果" | "winner", _) => match stated_result(value) {
            Some(result) => draft.set_info("RE", &result),
            None => return Ok(key != "winner"),
        },
        ("opening" | "开局" | "開局" | "дебют", code)
            if NamedOpening::from_code(&code.to_uppercase()).is_some() =>
        {
            draft.set_info("ON", value);
        }
        ("event", _) => draft.set_info("EV", value),
        ("site", _) => draft.set_info("PC", value),
        ("round", _) => draft.set_info("RO", value),
        ("timecontrol", _) => draft.set_info("TM", value),
        ("date", date) => draft.set_info("DT", &date.replace('.', "-")),
        ("size" | "boardsize" | "board size" | "board_size" | "sz", _) => {
            draft.size = Some(parse_size(value)?);
        }
        // In a team match, `Board` is the number of the table.
        ("board", size) if size.contains(['x', '×']) => draft.size = Some(parse_size(size)?),
        (
            "rule" | "rules" | "ruleset" | "variant" | "opening" | "openingrule" | "规则" | "規則",
            _,
        ) => {
            draft.follow(names::rules(value));
        }
        ("gametype", kind) if kind.starts_with(|c: char| c.is_ascii_digit()) => {
            if let Some((_, side)) = kind.rsplit_once(',') {
                draft.size = Some(parse_size(side)?);
            }
            draft.opening = (kind.split(',').next() == Some("61")).then_some(Opening::Swap2);
        }
        ("game" | "gametype", _) if names::rules(value).rule.is_some() => {
            draft.follow(names::rules(value));
        }
        _ => return Ok(false),
    }
    Ok(true)
}

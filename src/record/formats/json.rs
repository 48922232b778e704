//! Moves as a program prints them: a JSON array of names, of pairs or of `{x, y}`, alone or as the
//! `moves` of an object. Several games are an array of those, or one to a line.

use serde_json::Value;

use super::draft::Draft;
use super::limits::{LONGEST_GAME, check_lines, named_points};
use super::numbers::{self, Pair};
use super::source::{Next, Source, one_line, pieces, single};
use super::{Format, Hints, ReadError, Warning, excerpt, head, list, names, tags};
use crate::board::Stone;

/// A parsed value takes many times the room of its text.
const LONGEST_VALUE: usize = 8 << 20;

/// `None` if the text is not JSON.
pub(super) fn open(text: &str, hints: Hints) -> Option<Result<Box<dyn Source>, ReadError>> {
    if !text.starts_with(['[', '{']) {
        return None;
    }
    let parse = |text: &str| serde_json::from_str::<Value>(text).ok();
    let lines = match parse(head(text, LONGEST_VALUE)) {
        Some(value) => match games(&value) {
            Some(games) => games.iter().map(|game| format!("{game}\n")).collect(),
            None => {
                return (text.len() <= LONGEST_GAME)
                    .then(|| Ok(single(read_or_refuse(Some(value), text, hints))));
            }
        },
        None => {
            let first = parse(head(text, LONGEST_GAME).lines().next()?).filter(Value::is_object)?;
            if first.get("moves").is_none() {
                // Then each line is a move.
                let entries: Option<Value> =
                    super::lines(head(text, LONGEST_GAME)).map(parse).collect();
                return Some(Ok(single(read_or_refuse(entries, text, hints))));
            }
            text.to_owned()
        }
    };
    let checked = check_lines(&lines, |_| true, named_points);
    Some(checked.map(|()| pieces(lines, one_line, move |line| game(line, hints))))
}

/// The games of an array whose entries are not single moves or pairs of them.
fn games(value: &Value) -> Option<&Vec<Value>> {
    let is_game = |entry: &Value| match entry {
        Value::String(text) => list::mentioned(head(text, 400)).len() > 2,
        Value::Array(moves) => moves.len() > 2 && !moves.iter().any(Value::is_number),
        _ => entry.get("moves").is_some(),
    };
    value.get("games").unwrap_or(value).as_array().filter(|all| all.iter().any(is_game))
}

fn game(text: &str, hints: Hints) -> Next {
    if text.trim().is_empty() {
        return Next::Nothing;
    }
    read_or_refuse(serde_json::from_str(text).ok(), text, hints)
}

fn read_or_refuse(value: Option<Value>, text: &str, hints: Hints) -> Next {
    let read = value.and_then(|value| read(&value, hints));
    read.unwrap_or_else(|| Err(ReadError::UnknownFormat(excerpt(text)))).into()
}

fn field<'a>(value: &'a Value, keys: &[&str]) -> Option<&'a Value> {
    keys.iter().find_map(|key| value.get(key))
}

fn colour(value: &Value, keys: &[&str]) -> Option<Stone> {
    names::colour_in(field(value, keys)?.as_str()?)
}

fn mover(entry: &Value) -> Option<Stone> {
    colour(entry, &["color", "colour", "player", "side"])
}

/// A move as a list would have it, after its colour if that is given.
fn name(entry: &Value) -> Option<String> {
    let point = field(entry, &["move", "point", "pos", "coord"]).unwrap_or(entry).as_str()?;
    Some(format!("{} {point}", mover(entry).map_or("", names::letter)))
}

fn read(value: &Value, hints: Hints) -> Option<Result<Draft, ReadError>> {
    let mut draft = Draft::new(Format::Moves, hints);
    for (key, value) in value.as_object().into_iter().flatten() {
        let text = match value {
            Value::String(text) => text.clone(),
            Value::Number(number) => number.to_string(),
            Value::Array(points) if key != "moves" => {
                let text: Vec<_> = points.iter().filter_map(Value::as_str).collect();
                if text.first().is_some_and(|first| list::is_run(first)) {
                    draft.report.unused(&format!("{key}: {}", text.join(" ")));
                }
                continue;
            }
            _ => continue,
        };
        if let Err(error) = tags::apply(&mut draft, &key.to_ascii_lowercase(), &text) {
            return Some(Err(error));
        }
    }
    let moves = value.get("moves").unwrap_or(value);
    let starter = colour(value, &["first", "starts", "first_player", "firstPlayer"]);
    let spelled = match moves {
        Value::Array(moves) => moves.iter().map(name).collect(),
        _ => Some(vec![moves.as_str()?.into()]),
    };
    match spelled.map(|spelled: Vec<String>| spelled.join(" ")) {
        Some(spelled) if list::detect(&spelled) => {
            let text = format!("{} {spelled}", starter.map_or("", names::letter));
            list::append_moves(&mut draft, &text, hints);
        }
        Some(_) => return None,
        None => {
            let entries = moves.as_array()?;
            let pairs: Vec<_> = entries.iter().map(pair).collect::<Option<_>>()?;
            numbers::append_unlabelled(&mut draft, &pairs, hints);
            let mut in_turn = entries.iter().zip([Stone::Black, Stone::White].into_iter().cycle());
            if let Some((entry, _)) = in_turn.find(|&(it, turn)| mover(it) == Some(turn.other())) {
                draft.report.warn(|| Warning::Numbering { text: excerpt(&entry.to_string()) });
            }
        }
    }
    Some(Ok(draft))
}

fn pair(value: &Value) -> Option<Pair> {
    let (x, y) = match value {
        Value::Array(numbers) if numbers.len() == 2 => (&numbers[0], &numbers[1]),
        _ => (field(value, &["x", "col", "column"])?, field(value, &["y", "row"])?),
    };
    let number =
        |value: &Value| i32::try_from(value.as_i64()?).ok().filter(|it| (-99..100).contains(it));
    Some(Pair { x: number(x)?, y: number(y)?, third: None })
}

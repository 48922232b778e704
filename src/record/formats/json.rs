//! Moves as a program prints them: a JSON array of names, of pairs or of `{x, y}`, alone or as the
//! `moves` of an object.

use serde_json::Value;

use super::draft::Draft;
use super::limits::LONGEST_GAME;
use super::numbers::{self, Pair};
use super::source::{Source, single};
use super::{Format, Hints, ReadError, excerpt, list, tags};

/// `None` if the text is not JSON.
pub(super) fn open(text: &str, hints: Hints) -> Option<Box<dyn Source>> {
    if !text.starts_with(['[', '{']) || text.len() > LONGEST_GAME {
        return None;
    }
    let value = serde_json::from_str(text).ok()?;
    let unknown = || Err(ReadError::UnknownFormat(excerpt(text)));
    Some(single(read(&value, hints).unwrap_or_else(unknown)))
}

fn read(value: &Value, hints: Hints) -> Option<Result<Draft, ReadError>> {
    let mut draft = Draft::new(Format::Moves, hints);
    for (key, value) in value.as_object().into_iter().flatten() {
        let text = match value {
            Value::String(text) => text.clone(),
            Value::Number(number) => number.to_string(),
            _ => continue,
        };
        if let Err(error) = tags::apply(&mut draft, &key.to_ascii_lowercase(), &text) {
            return Some(Err(error));
        }
    }
    let moves = value.get("moves").unwrap_or(value);
    let names = match moves {
        Value::Array(moves) => moves.iter().map(Value::as_str).collect(),
        _ => Some(vec![moves.as_str()?]),
    };
    match names.map(|names: Vec<_>| names.join(" ")) {
        Some(names) if list::detect(&names) => list::append_moves(&mut draft, &names, hints),
        Some(_) => return None,
        None => {
            let pairs: Vec<_> = moves.as_array()?.iter().map(pair).collect::<Option<_>>()?;
            numbers::append_unlabelled(&mut draft, &pairs, hints);
        }
    }
    Some(Ok(draft))
}

fn pair(value: &Value) -> Option<Pair> {
    let (x, y) = match value {
        Value::Array(numbers) if numbers.len() == 2 => (&numbers[0], &numbers[1]),
        _ => {
            let either = |keys: &[&str]| keys.iter().find_map(|key| value.get(key));
            (either(&["x", "col", "column"])?, either(&["y", "row"])?)
        }
    };
    let number =
        |value: &Value| i32::try_from(value.as_i64()?).ok().filter(|it| (-99..100).contains(it));
    Some(Pair { x: number(x)?, y: number(y)?, third: None })
}

//! Moves as a program prints them: a JSON array of names, of pairs or of `{x, y}`, alone or as the
//! `moves` of an object.

use serde_json::Value;

use super::draft::Draft;
use super::limits::LONGEST_GAME;
use super::numbers::{self, Pair};
use super::source::{Source, single};
use super::{Format, Hints, ReadError, Way, excerpt, list, psq, tags};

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
            append_pairs(&mut draft, &pairs, hints);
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

fn append_pairs(draft: &mut Draft, pairs: &[Pair], hints: Hints) {
    draft.report.format = Format::Numbers;
    let (way, doubt) = match numbers::way(pairs, false, hints) {
        // Programs mostly count from 0, so only PSQ may be taken to count from 1.
        (Way::FromOne | Way::FromZero, _) if pairs.iter().all(|it| it.x > 0 && it.y > 0) => {
            let starts_at_eight = pairs.first().is_some_and(|it| (it.x, it.y) == (8, 8));
            let ways = [Way::FromZero, Way::FromOne];
            hints.choose(if starts_at_eight { [ways[1], ways[0]] } else { ways })
        }
        settled => settled,
    };
    draft.report.warnings.extend(doubt);
    let lines: Vec<_> = pairs.iter().map(|Pair { x, y, .. }| format!("{x},{y}")).collect();
    let lines: Vec<_> = lines.iter().map(String::as_str).collect();
    match way {
        Way::FromCentre => {
            numbers::append_offsets(draft, &lines, draft.known_size().unwrap_or((15, 15)));
        }
        _ => psq::read_bare(draft, &lines, (way == Way::FromOne).into()),
    }
}

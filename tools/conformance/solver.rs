//! The threat solver on published Renju problems. The referee replays every line.

use std::path::Path;

use serde_json::Value;
use wuziqi::board::Stone;
use wuziqi::engine::{Engine, Limits, Question, Verdict};
use wuziqi::native;
use wuziqi::rules::{Outcome, Position, Rule, Ruleset};

/// For each problem. Nodes, not time, so that every machine proves the same ones.
const NODES: u64 = 2_000_000;

pub fn vcf(folder: &Path) -> crate::Verdict {
    check(&folder.join("vcf.jsonl"), 98)
}

pub fn vct(folder: &Path) -> crate::Verdict {
    check(&folder.join("vct.jsonl"), 85)
}

fn check(path: &Path, least_percent: usize) -> crate::Verdict {
    let (rows, mut engine) = (crate::rows(path)?, native::engine());
    let mut missed = Vec::new();
    for row in &rows {
        let id = row["id"].as_str().unwrap_or_default();
        let position = position(row).ok_or(format!("{id} is not a position"))?;
        if !is_proven(&mut engine, position).map_err(|problem| format!("{id}: {problem}"))? {
            missed.push(id);
        }
    }
    let proven = rows.len() - missed.len();
    let summary =
        format!("{proven} of {} proven and replayed, {least_percent}% needed", rows.len());
    let summary = missed.iter().fold(summary, |text, id| format!("{text}\n  not proven: {id}"));
    if proven > 0 && 100 * proven >= least_percent * rows.len() {
        Ok(summary)
    } else {
        Err(summary)
    }
}

fn position(row: &Value) -> Option<Position> {
    let mut position = Position::new(Ruleset::new(15, 15, 5, Rule::Renju).ok()?);
    for stone in [Stone::Black, Stone::White] {
        for name in row[stone.name()].as_array()? {
            position.set(position.ruleset().size().parse(name.as_str()?)?, Some(stone));
        }
        if row["to_move"] == stone.name() {
            position.set_turn(stone);
        }
    }
    Some(position)
}

/// A win whose line does not replay is an error, not a miss.
fn is_proven(engine: &mut Engine, mut position: Position) -> Result<bool, String> {
    let solution = engine.solve(&position, Question::ANY_WIN, Limits::nodes(NODES));
    let Some((&last, before)) = solution.line.split_last() else {
        return if solution.verdict == Verdict::Win {
            Err("a win has no line".into())
        } else {
            Ok(false)
        };
    };
    let attacker = position.turn();
    let goes_on = before.iter().all(|&point| position.play(point) == Ok(None));
    match position.play(last) {
        Ok(Some(Outcome::Win { winner, .. })) if goes_on && winner == attacker => Ok(true),
        _ => Err("the referee does not accept the line as a win".into()),
    }
}

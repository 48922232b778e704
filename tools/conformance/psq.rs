//! How each tournament game of `psq/expected.jsonl` ends.

use std::path::Path;

use serde_json::{Value, json};
use wuziqi::game::Illegal;
use wuziqi::record::formats::{Hints, Record, Warning};
use wuziqi::rules::{FoulKind, Outcome, Rule};

use crate::{Verdict, open, rows, tally};

pub fn check(cases: &Path) -> Verdict {
    let folder = cases.join("psq");
    let results = rows(&folder.join("expected.jsonl"))?.into_iter().map(|row| {
        // Older files state no rule. The size is left for the reader to find.
        let hints =
            Hints { rule: row["rule"].as_str().and_then(Rule::from_name), ..Hints::default() };
        let records = open(&folder.join(row["file"].as_str().unwrap_or_default()), hints)?;
        let found: Vec<_> = records.iter().map(|record| describe(record, &row["file"])).collect();
        if found == [row.clone()] {
            Ok(())
        } else {
            Err(format!("found {}, expected {row}", json!(found)))
        }
    });
    tally(results, "games end as expected")
}

fn describe(Record { game, report }: &Record, file: &Value) -> Value {
    let mut moves = game.move_count();
    let end = match (&report.warnings[..], game.losing_foul().map(|foul| foul.kind), game.outcome())
    {
        ([Warning::BadMove { number, reason: Some(Illegal::Occupied), .. }], ..) => {
            moves = *number;
            "occupied"
        }
        ([_, ..], ..) => "another warning",
        (_, Some(FoulKind::DoubleThree), _) => "foul-33",
        (_, Some(FoulKind::DoubleFour), _) => "foul-44",
        (_, Some(FoulKind::Overline), _) => "foul-6",
        (_, _, Some(Outcome::Win { line, .. })) if line.len() > 5 => "overline-win",
        (_, _, Some(Outcome::Win { .. })) => "five",
        (_, _, Some(Outcome::Draw)) => "full-board",
        (_, _, None) => "unfinished",
    };
    json!({
        "file": file,
        "rule": game.ruleset().rule().name(),
        "size": game.size().width(),
        "moves": moves,
        "end": end,
        "winner": game.outcome().map(Outcome::name).filter(|&result| result != "draw"),
    })
}

//! Every point forbidden to Black, in each position of `renju-fouls.jsonl`.

use std::path::Path;

use serde_json::Value;
use wuziqi::board::Stone;
use wuziqi::game::Game;
use wuziqi::rules::{Position, Rule, Ruleset};

use crate::{Verdict, rows, tally};

pub fn check(cases: &Path) -> Verdict {
    let rows = rows(&cases.join("renju-fouls.jsonl"))?;
    let results = rows.iter().map(|row| agree(row).map_err(|why| format!("{}: {why}", row["id"])));
    tally(results, "Renju positions have exactly the expected fouls")
}

fn agree(row: &Value) -> Result<(), String> {
    let ruleset = Ruleset::new(15, 15, 5, Rule::Renju).map_err(|error| error.to_string())?;
    let size = ruleset.size();
    let mut position = Position::new(ruleset);
    for stone in [Stone::Black, Stone::White] {
        for name in row[stone.name()].as_array().ok_or("no list of stones")? {
            let point = name.as_str().and_then(|name| size.parse(name));
            position.set(point.ok_or(format!("{name} is not a point"))?, Some(stone));
        }
    }
    let fouls = Game::from_position(&position).forbidden().into_iter();
    let found: Value = fouls.map(|(point, kind)| (size.name(point), kind.name())).collect();
    if found == row["forbidden"] {
        Ok(())
    } else {
        Err(format!("found {found}, expected {}", row["forbidden"]))
    }
}

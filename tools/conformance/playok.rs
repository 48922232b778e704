//! Each PlayOK game is read to its end, and the player whom the file says won has the winning stones.

use std::path::Path;

use wuziqi::board::Stone;
use wuziqi::game::{Illegal, NodeId};
use wuziqi::record::formats::{Hints, Record, Warning};
use wuziqi::rules::Outcome;

use crate::{Verdict, files, open, read, tally};

pub fn check(cases: &Path) -> Verdict {
    let (mut results, mut fives) = (Vec::new(), 0);
    for path in files(&cases.join("playok"))? {
        let records = open(&path, Hints::default())?;
        let text = String::from_utf8_lossy(&read(&path)?).into_owned();
        let games: Vec<_> = text.split("[Event ").skip(1).collect();
        if games.len() != records.len() {
            return Err(format!(
                "{}: read {} of {} games",
                path.display(),
                records.len(),
                games.len()
            ));
        }
        for (index, (text, record)) in games.into_iter().zip(&records).enumerate() {
            fives += usize::from(matches!(record.game.outcome(), Some(Outcome::Win { .. })));
            let place = |why| format!("{}, game {}: {why}", path.display(), index + 1);
            results.push(credit(text, record).map_err(place));
        }
    }
    tally(results, &format!("games credit the right player ({fives} end in five)"))
}

fn credit(text: &str, Record { game, report }: &Record) -> Result<(), String> {
    // One sample game has a move after its five.
    let after_end = |warning: &&Warning| {
        matches!(warning, Warning::BadMove { reason: Some(Illegal::GameOver), .. })
    };
    if let Some(warning) = report.warnings.iter().find(|warning| !after_end(warning)) {
        return Err(warning.to_string());
    }
    let tag = |key| text.split_once(&format!("[{key} \""))?.1.split('"').next();
    let expected = match tag("Result") {
        Some("1-0") => tag("Black"),
        Some("0-1") => tag("White"),
        _ => None,
    };
    let root = game.tree().notes(NodeId::ROOT);
    let recorded = [("B+", Stone::Black), ("W+", Stone::White)]
        .into_iter()
        .find_map(|(result, stone)| (root.get("RE") == Some(result)).then_some(stone));
    if let Some(&Outcome::Win { winner, .. }) = game.outcome()
        && recorded != Some(winner)
    {
        return Err(format!("{} made five, but the result is {:?}", winner.name(), root.get("RE")));
    }
    let credited =
        recorded.and_then(|stone| root.get(if stone == Stone::Black { "PB" } else { "PW" }));
    if credited == expected {
        Ok(())
    } else {
        Err(format!("credits {credited:?}, not {expected:?}"))
    }
}

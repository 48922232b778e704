//! What players paste, type or save, against a folder's `expected.jsonl`; the small files of `pos/`; and
//! Gomocup's openings.

use std::path::Path;

use serde_json::{Value, json};
use wuziqi::board::Stone;
use wuziqi::game::{Game, NodeId, Notes};
use wuziqi::record::formats::{Encoding, Format, Hints, Record, Warning};

use crate::{Verdict, files, open, read, rows, samples, tally};

pub fn check(folder: &Path) -> Verdict {
    let results = rows(&folder.join("expected.jsonl"))?.into_iter().map(|row| {
        let file = row["file"].as_str().unwrap_or_default();
        let records = open(&folder.join(file), Hints::default())?;
        let compared = compare(&records, &row).or_else(|why| {
            let is_offered =
                |hints| open(&folder.join(file), hints).is_ok_and(|it| compare(&it, &row).is_ok());
            if choices(&records[0]).any(is_offered) { Ok(()) } else { Err(why) }
        });
        compared.map_err(|why| format!("{file}: {why}"))
    });
    tally(results, "inputs open as expected, at once or by a choice that a warning offers")
}

/// The other readings that the page would offer for a record's warnings.
fn choices(record: &Record) -> impl Iterator<Item = Hints> {
    record.report.warnings.iter().flat_map(|warning| match warning {
        Warning::Ambiguous { ways, .. } => {
            vec![Hints { ways: [ways[1]].into_iter().collect(), ..Hints::default() }]
        }
        Warning::EncodingGuessed { .. } => {
            let hints = |label: &str| Hints {
                encoding: Encoding::for_label(label.as_bytes()),
                ..Hints::default()
            };
            ["gbk", "big5", "shift_jis", "euc-kr", "windows-1250", "windows-1251"].map(hints).into()
        }
        _ => Vec::new(),
    })
}

fn compare(records: &[Record], row: &Value) -> Result<(), String> {
    let game = &records[0].game;
    let root = game.tree().notes(NodeId::ROOT);
    let comment = game.tree().preorder().find_map(|id| game.tree().notes(id).get(Notes::COMMENT));
    let found = json!({
        "games": records.len(),
        "size": game.size().width(),
        "rule": game.ruleset().rule().name(),
        "moves": game.move_list(),
        "comment": comment,
        "black": root.get("PB"),
        "white": root.get("PW"),
        "all": records.iter().map(|record| record.game.move_list()).collect::<Vec<_>>(),
    });
    for (key, expected) in row.as_object().into_iter().flatten() {
        let is_right = match key.as_str() {
            "file" | "kind" | "ambiguous" => true,
            "stones" => {
                [Stone::Black, Stone::White].iter().all(|&it| has(game, it, &expected[it.name()]))
            }
            _ => found[key] == *expected,
        };
        if !is_right {
            return Err(format!("{key} should be {expected}, in {found}"));
        }
    }
    let is_unexpected = |warning: &&Warning| match warning {
        Warning::Ambiguous { .. } => row["ambiguous"] != true,
        Warning::EncodingGuessed { .. } => false,
        _ => true,
    };
    match records.iter().flat_map(|record| &record.report.warnings).find(is_unexpected) {
        Some(warning) => Err(format!("warns that {warning}")),
        _ if records.len() > 1 && row["games"].is_null() => Err("holds several games".into()),
        _ => Ok(()),
    }
}

/// Whether these are exactly the stones of a colour.
fn has(game: &Game, stone: Stone, names: &Value) -> bool {
    let stones = game.position().board().stones().filter(|&(_, it)| it == stone);
    let mut found: Vec<_> = stones.map(|(point, _)| game.size().name(point)).collect();
    let mut expected: Vec<_> = names.as_str().unwrap_or_default().split(' ').collect();
    found.sort();
    expected.sort_unstable();
    found == expected
}

/// Each file is read as its extension says, with no warning. The two that hold the same game in
/// `.pos` and in `.lib` must agree.
pub fn small_files(cases: &Path) -> Verdict {
    let folder = cases.join("pos");
    let mut results = Vec::new();
    for path in files(&folder)? {
        let format = match path.extension().and_then(|extension| extension.to_str()) {
            Some("pos") => Format::Pos,
            Some("bdt") => Format::Bdt,
            _ => Format::RenLib,
        };
        let problem =
            open(&path, Hints::default())?.iter().find_map(|Record { game, report }| match report
                .warnings
                .first()
            {
                // Its first move promises a sibling, which the file does not hold.
                Some(Warning::CutOff) if path.ends_with("pos_two_top_rows.lib") => None,
                Some(warning) => Some(warning.to_string()),
                None if report.format != format => Some(format!("read as {:?}", report.format)),
                None => samples::survives(game).err(),
            });
        results.push(problem.map_or(Ok(()), |why| Err(format!("{}: {why}", path.display()))));
    }
    let moves =
        |name| Ok::<_, String>(open(&folder.join(name), Hints::default())?[0].game.move_list());
    let (pos, library) = (moves("4th_is_a_pass.pos")?, moves("pos_4th_is_a_pass.lib")?);
    if pos != library {
        return Err(format!("one game is {pos} as .pos and {library} as .lib"));
    }
    tally(results, "files open and round-trip")
}

/// Each line is a game with a move for each pair, on the board that the file's name ends in.
pub fn openings(cases: &Path) -> Verdict {
    let mut results = Vec::new();
    for path in files(&cases.join("openings"))? {
        let text = String::from_utf8_lossy(&read(&path)?).into_owned();
        let side = if path.to_string_lossy().ends_with("20.txt") { 20 } else { 15 };
        let lines = text.lines().filter(|line| !line.trim().is_empty());
        let expected: Vec<_> =
            lines.map(|line| (line.split(',').count() as u32 / 2, side, 0)).collect();
        let describe = |Record { game, report }: &Record| {
            (game.move_count(), game.size().width(), report.warnings.len())
        };
        let found: Vec<_> = open(&path, Hints::default())?.iter().map(describe).collect();
        let miss = || format!("{}: found {found:?}, expected {expected:?}", path.display());
        results.push(if found == expected { Ok(()) } else { Err(miss()) });
    }
    tally(results, "files of openings open")
}

//! Checks the product against a folder of public cases: `conformance FOLDER [CHECK...]`.

mod fouls;
mod pasted;
mod playok;
mod psq;
mod samples;
mod solver;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Parser;
use clap::builder::PossibleValuesParser;
use serde_json::Value;
use wuziqi::record::formats::{self, Hints, Record};

/// A line that sums up a check that passed, or what went wrong.
type Verdict = Result<String, String>;
type Check = fn(&Path) -> Verdict;

const CHECKS: &[(&str, Check)] = &[
    ("fouls", fouls::check),
    ("psq", psq::check),
    ("playok", playok::check),
    ("samples", samples::check),
    ("pasted", |cases| pasted::check(&cases.join("pasted"))),
    ("typed", |cases| pasted::check(&cases.join("typed"))),
    ("pos", pasted::small_files),
    ("openings", pasted::openings),
    ("vcf", solver::vcf),
    ("vct", solver::vct),
];

/// Checks the product against a folder of public cases
#[derive(Parser)]
#[command(name = "conformance")]
struct Arguments {
    folder: PathBuf,
    /// The checks to run, if not all
    #[arg(value_parser = PossibleValuesParser::new(CHECKS.iter().map(|(name, _)| name)))]
    only: Vec<String>,
}

fn main() -> ExitCode {
    let Arguments { folder, only } = Arguments::parse();
    let mut status = ExitCode::SUCCESS;
    for (name, check) in CHECKS {
        if !only.is_empty() && !only.iter().any(|wanted| wanted == name) {
            continue;
        }
        match check(&folder) {
            Ok(summary) => println!("ok     {name}: {summary}"),
            Err(problem) => {
                println!("FAILED {name}: {problem}");
                status = ExitCode::FAILURE;
            }
        }
    }
    status
}

fn read(path: &Path) -> Result<Vec<u8>, String> {
    fs::read(path).map_err(|error| format!("cannot read {}: {error}", path.display()))
}

/// The files of a folder, in order.
fn files(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let listed =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut files: Vec<PathBuf> =
        listed.map_err(|error| format!("cannot list {}: {error}", folder.display()))?;
    files.sort();
    Ok(files)
}

fn open(path: &Path, hints: Hints) -> Result<Vec<Record>, String> {
    formats::read(&read(path)?, hints).map_err(|error| format!("{}: {error}", path.display()))
}

/// The rows of a JSON Lines file.
fn rows(path: &Path) -> Result<Vec<Value>, String> {
    serde_json::Deserializer::from_slice(&read(path)?)
        .into_iter()
        .collect::<Result<_, _>>()
        .map_err(|error| format!("{}: {error}", path.display()))
}

/// Passes if there were cases and every one was right; otherwise lists the misses.
fn tally(results: impl IntoIterator<Item = Result<(), String>>, what: &str) -> Verdict {
    let results: Vec<_> = results.into_iter().collect();
    let total = results.len();
    let misses: Vec<_> = results.into_iter().filter_map(Result::err).collect();
    let summary = format!("{} of {total} {what}", total - misses.len());
    if total > 0 && misses.is_empty() {
        Ok(summary)
    } else {
        Err(misses.iter().fold(summary, |text, miss| format!("{text}\n  {miss}")))
    }
}

//! Cuts what has been mined into the files that the page fetches.

use std::collections::HashSet;
use std::{fs, io};

use wuziqi::board::Symmetry;
use wuziqi::record::moves;
use wuziqi::rules::{Rule, Ruleset};

use crate::mine::{MINED, RULES};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/www/screens/puzzles");
pub const PACK_SIZE: usize = 250;

fn read(name: &str) -> io::Result<Vec<String>> {
    Ok(serde_json::from_str(&fs::read_to_string(format!("{FOLDER}/{name}.json"))?)?)
}

/// How many packs have been written.
pub fn written() -> io::Result<usize> {
    Ok(fs::read_dir(format!("{FOLDER}/packs"))?.count())
}

/// The packed puzzles of each rule, and then those mined that are no turn or reflection of another.
pub fn distinct() -> io::Result<[Vec<String>; RULES.len()]> {
    let mut by_rule = RULES.map(|_| Vec::new());
    for number in 0..written()? {
        by_rule[number % RULES.len()].extend(read(&format!("packs/{number}"))?);
    }
    let built_in = read("collection")?;
    let known = built_in.iter().chain(by_rule.iter().flatten());
    let mut seen: HashSet<_> = known.map(|puzzle| least_form(puzzle)).collect();
    let mined = fs::read_to_string(MINED)?;
    for (number, round) in mined.lines().enumerate() {
        let new = round.split_terminator(',').filter(|puzzle| seen.insert(least_form(puzzle)));
        by_rule[number % RULES.len()].extend(new.map(String::from));
    }
    Ok(by_rule)
}

fn least_form(puzzle: &str) -> Option<Vec<u8>> {
    let ruleset = Ruleset::new(15, 15, 5, Rule::Freestyle).ok()?;
    let mut game = moves::play(ruleset, puzzle.rsplit(' ').next()?, true).ok()?;
    let forms = (0..8).map(|turn| {
        game.transform(if turn == 4 { Symmetry::MIRROR } else { Symmetry::ROTATE });
        game.position().board().cells().to_vec()
    });
    forms.min()
}

/// Adds whole packs, with the rules in turn. Those that exist stay as they are, since addresses
/// and progress go by a puzzle's place.
pub fn run() -> io::Result<()> {
    let by_rule = distinct()?;
    for number in written()?.. {
        let mut packs = by_rule[number % RULES.len()].chunks_exact(PACK_SIZE);
        let Some(pack) = packs.nth(number / RULES.len()) else {
            println!("{number} packs");
            break;
        };
        let text = serde_json::to_string_pretty(pack)? + "\n";
        fs::write(format!("{FOLDER}/packs/{number}.json"), text)?;
    }
    Ok(())
}

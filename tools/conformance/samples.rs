//! Every SGF file and RenLib library opens, and survives SGF, `.lib` and a save.

use std::path::Path;

use wuziqi::game::{Game, NodeId, Property, Tree};
use wuziqi::record::formats::{self, Format, Hints, Record};
use wuziqi::record::save;

use crate::{Verdict, files, open, tally};

pub fn check(cases: &Path) -> Verdict {
    let (mut results, mut nodes, mut cut) = (Vec::new(), 0, 0);
    for path in [files(&cases.join("sgf"))?, files(&cases.join("renlib"))?].concat() {
        results.push(open(&path, Hints::default()).and_then(|records| {
            records.iter().try_for_each(|Record { game, report }| {
                nodes += game.tree().preorder().count();
                let guesses = usize::from(report.guessed_encoding().is_some());
                cut += report.warnings.len() - guesses + report.more_warnings;
                survives(game).map_err(|why| format!("{}: {why}", path.display()))
            })
        }));
    }
    tally(
        results,
        &format!("files open and round-trip ({nodes} nodes, {cut} illegal branches cut)"),
    )
}

pub fn survives(game: &Game) -> Result<(), String> {
    if game.move_count() == 0 {
        return Err("no moves".into());
    }
    let sgf = formats::write(game, Format::Sgf).map_err(|error| error.to_string())?;
    let again =
        formats::read(sgf.as_bytes(), Hints::default()).map_err(|error| error.to_string())?;
    if !matches!(&again[..], [record] if same(game, &record.game)) {
        return Err("it changed on the way through SGF".into());
    }
    if let Ok(library) = formats::write_library(game) {
        let hints = Hints { rule: Some(game.ruleset().rule()), ..Hints::default() };
        let again = formats::read(&library, hints).map_err(|error| error.to_string())?;
        let same_bytes = formats::write_library(&again[0].game).is_ok_and(|it| it == library);
        if !same_bytes || again[0].game.move_list() != game.move_list() {
            return Err("it changed on the way through .lib".into());
        }
    }
    let loaded = save::load(&save::save(game));
    if loaded.is_ok_and(|loaded| same(game, &loaded)) {
        Ok(())
    } else {
        Err("its save differs".into())
    }
}

/// The same tree, but that the second may have gained a rule and a result at its root.
fn same(first: &Game, second: &Game) -> bool {
    let (a, b) = (first.tree(), second.tree());
    let same_node = |(x, y)| {
        let (before, after) = (properties(a, x), properties(b, y));
        let same_notes = if x == NodeId::ROOT {
            before.iter().all(|property| after.contains(property))
        } else {
            before == after && a.notes(x).setup == b.notes(y).setup
        };
        same_notes && a.step(x) == b.step(y) && a.children(x).count() == b.children(y).count()
    };
    first.position() == second.position() && a.preorder().zip(b.preorder()).all(same_node)
}

/// SGF puts the values of a key together.
fn properties(tree: &Tree, id: NodeId) -> Vec<&Property> {
    let mut properties: Vec<_> = tree.notes(id).properties.iter().collect();
    properties.sort_by_key(|property| &property.key);
    properties
}

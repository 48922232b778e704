//! What of a game each written format has no place for.

use serde::Serialize;

use super::{Format, renlib, sgf};
use crate::game::{Game, NodeId, Notes, Step};
use crate::rules::Rule;

/// Something in a game that a format has no place for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Loss {
    /// The board's size.
    Size,
    /// The length of a winning row.
    K,
    /// The rule.
    Rule,
    /// The opening rule, with its choices and offers.
    Opening,
    /// The order of the moves, where only their position is written.
    Moves,
    /// The moves off the line that is written.
    Variations,
    /// The comments.
    Comments,
    /// Labels, marks and any other property of a node.
    Marks,
    /// The players, the event, the date, and a result that the board does not show.
    Details,
    /// The time that each move took.
    Times,
    /// RenLib cannot take or show some of the text's characters.
    Characters,
}

/// The root's properties that describe the game.
const DETAILS: [&str; 19] = [
    "AN", "BR", "BT", "CP", "DT", "EV", "GC", "GN", "ON", "OT", "PB", "PC", "PW", "RE", "RO", "SO",
    "TM", "WR", "WT",
];
/// Those that tell of the file, or only repeat its rule.
const OF_THE_FILE: [&str; 3] = ["AP", "ST", "RU"];

/// What would differ if the game were written in this format and read back with no hints.
pub fn left_out(game: &Game, format: Format) -> Vec<Loss> {
    use Format::{Diagram, Moves, Psq, RenLib, Sgf, SgfRenLib};
    let (tree, ruleset) = (game.tree(), game.ruleset());
    let size = (ruleset.size().width(), ruleset.size().height());
    let is_line = matches!(format, Psq | Moves | Diagram);
    let is_bare = is_line || format == RenLib;
    let properties = || tree.preorder().flat_map(|id| &tree.notes(id).properties);
    let has_key = |wanted: &dyn Fn(&str) -> bool| properties().any(|it| wanted(&it.key));
    let is_mark = |key: &str| {
        let is_kept = format == RenLib && matches!(key, "LB" | "MA");
        key != Notes::COMMENT && !DETAILS.contains(&key) && !OF_THE_FILE.contains(&key) && !is_kept
    };
    let has_steps_off = |line: &mut dyn Iterator<Item = NodeId>| {
        let acts = |&id: &NodeId| tree.step(id) != Step::Nothing;
        tree.preorder().filter(acts).nth(line.filter(acts).count()).is_some()
    };
    let is_lost = |loss: &Loss| match loss {
        _ if format == Sgf => false,
        Loss::Size => format == Moves && size != (15, 15),
        Loss::K => matches!(format, Moves | RenLib) && ruleset.k() != 5,
        Loss::Rule if format == RenLib => ruleset.rule() != Rule::Renju,
        Loss::Rule => matches!(format, Psq | Moves) && ruleset.rule() != Rule::Freestyle,
        Loss::Opening => is_bare && game.opening().is_some(),
        Loss::Moves => {
            format == Diagram && game.move_count() > 0 && super::list::write(game).is_err()
        }
        Loss::Variations if format == SgfRenLib => has_steps_off(&mut tree.main_line()),
        Loss::Variations => is_line && has_steps_off(&mut game.path()),
        Loss::Comments => is_line && has_key(&|key| key == Notes::COMMENT),
        Loss::Marks => is_bare && has_key(&is_mark),
        Loss::Details => {
            is_bare && (game.decision.is_some() || has_key(&|it| DETAILS.contains(&it)))
        }
        Loss::Times => is_bare && format != Psq && tree.preorder().any(|id| tree.time(id) > 0),
        Loss::Characters if format == RenLib => renlib::code_page(tree).is_none(),
        Loss::Characters => {
            let mut written = tree.main_line().flat_map(|id| &tree.notes(id).properties);
            format == SgfRenLib && written.any(|it| sgf::is_unsafe_for_renlib(&it.value))
        }
    };
    let all = [
        Loss::Size,
        Loss::K,
        Loss::Rule,
        Loss::Opening,
        Loss::Moves,
        Loss::Variations,
        Loss::Comments,
        Loss::Marks,
        Loss::Details,
        Loss::Times,
        Loss::Characters,
    ];
    all.into_iter().filter(is_lost).collect()
}

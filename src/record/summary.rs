//! What a list of games shows of one.

use serde::Serialize;

use crate::game::{Game, NodeId, Notes};
use crate::rules::{Opening, Outcome, Rule};

/// A smaller tree is a game with a few variations, whatever its shape.
const SMALLEST_LIBRARY: usize = 20;
/// A library has at least this many nodes for each one on its main line.
const LIBRARY_BREADTH: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Summary {
    /// Each text is empty where the record does not say.
    pub title: String,
    pub black: String,
    pub white: String,
    pub event: String,
    pub round: String,
    pub date: String,
    #[cfg_attr(target_arch = "wasm32", tsify(type = "GameResult | null"))]
    pub result: Option<&'static str>,
    /// In the main line.
    pub moves: u32,
    /// In the whole tree, the root included.
    pub nodes: usize,
    /// Whether it is a tree of openings rather than a game: it names no player, and most of it
    /// lies off its main line.
    pub is_library: bool,
    pub width: u8,
    pub height: u8,
    pub k: u8,
    pub rule: Rule,
    pub opening: Option<Opening>,
}

impl Summary {
    pub fn of(game: &Game) -> Self {
        Self::with_size(game, game.tree().preorder().count())
    }

    /// For a caller who already knows how many nodes the tree has.
    pub fn with_size(game: &Game, nodes: usize) -> Self {
        let (ruleset, root) = (game.ruleset(), game.tree().notes(NodeId::ROOT));
        let info = |key| root.get(key).unwrap_or_default().trim().to_owned();
        let (moves, outcome) = game.main_line_end();
        // A game that was resigned, or lost on time, has only its record's word for the result.
        let stated = match info("RE").to_ascii_lowercase().as_bytes() {
            [b'b', b'+', ..] => Some("black"),
            [b'w', b'+', ..] => Some("white"),
            b"0" | b"draw" => Some("draw"),
            _ => None,
        };
        let decision = game.main_line_decision().filter(|_| info("RE") != Notes::NO_RESULT);
        let decided = decision.map(|it| it.winner().map_or("draw", |stone| stone.name()));
        let (black, white) = (info("PB"), info("PW"));
        let broad = SMALLEST_LIBRARY.max(LIBRARY_BREADTH * game.tree().main_line().count());
        Self {
            title: info("GN"),
            is_library: black.is_empty() && white.is_empty() && nodes >= broad,
            black,
            white,
            event: info("EV"),
            round: info("RO"),
            date: info("DT"),
            result: stated.or(decided).or(outcome.as_ref().map(Outcome::name)),
            moves,
            nodes,
            width: ruleset.size().width(),
            height: ruleset.size().height(),
            k: ruleset.k(),
            rule: ruleset.rule(),
            opening: game.opening(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Ruleset;

    #[test]
    fn a_broad_tree_is_a_library_unless_it_names_a_player() {
        let mut game = Game::new(Ruleset::default());
        for point in game.size().points().take(SMALLEST_LIBRARY) {
            game.play(point).unwrap();
            game.undo();
        }
        let summary = Summary::of(&game);
        assert_eq!((summary.is_library, summary.nodes, summary.moves), (true, 21, 1));
        game.set_property(NodeId::ROOT, "PW", "Bo");
        game.set_property(NodeId::ROOT, "RE", " W+Resign");
        let summary = Summary::of(&game);
        assert_eq!((summary.is_library, summary.result), (false, Some("white")));
    }
}

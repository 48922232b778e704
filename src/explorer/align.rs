//! How to turn a game before it is merged into a library.

use crate::board::Symmetry;
use crate::game::{Game, NodeId, Step};

/// The symmetry under which the game's main line follows the library's lines the furthest. There is
/// none if the two are on different boards, or either starts from set-up stones.
pub fn alignment(library: &Game, game: &Game) -> Option<Symmetry> {
    let size = library.size();
    let sets_up = |game: &Game| !game.tree().notes(NodeId::ROOT).setup.is_empty();
    if game.size() != size || sets_up(library) || sets_up(game) {
        return None;
    }
    let fitting = Symmetry::ALL.into_iter().filter(|symmetry| symmetry.size(size) == size);
    // Of several that are as good, the last wins, and that is to be the identity.
    fitting.rev().max_by_key(|&symmetry| moves_in_common(library, game, symmetry))
}

fn moves_in_common(library: &Game, game: &Game, symmetry: Symmetry) -> usize {
    let (ours, theirs) = (library.tree(), game.tree());
    let mut node = NodeId::ROOT;
    let mut count = 0;
    for step in theirs.main_line().map(|id| theirs.step(id)) {
        let Step::Play(stone, point) = step else { continue };
        let turned = Step::Play(stone, symmetry.point(library.size(), point));
        let Some(child) = ours.children(node).find(|&id| ours.step(id) == turned) else { break };
        node = child;
        count += 1;
    }
    count
}

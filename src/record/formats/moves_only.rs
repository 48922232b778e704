//! A tree as RenLib knows it: every node but the root is a move, and the colours alternate.

use super::WriteError;
use super::draft::add_comment;
use crate::board::Stone;
use crate::game::{Game, NodeId, Notes, Property, Step, Tree};

/// The remarks of a node with no move go to the move before it. `carry` may turn its step into a
/// property, which goes to the front of each move after it.
pub(super) fn of(game: &Game, carry: fn(Step) -> Option<Property>) -> Result<Tree, WriteError> {
    if (game.size().width(), game.size().height()) != (15, 15) {
        return Err(WriteError::Size);
    }
    // A clone shares its nodes until they change, and a library has none to change.
    let mut tree = game.tree().clone();
    let mut to_visit = vec![(NodeId::ROOT, Stone::Black)];
    while let Some((id, turn)) = to_visit.pop() {
        if !tree.notes(id).setup.is_empty() {
            return Err(WriteError::Setup);
        }
        if tree.notes(id).turn.is_some() {
            tree.notes_mut(id).turn = None;
        }
        let mut next = tree.first_child(id);
        while let Some(child) = next {
            next = match tree.step(child).stone() {
                None if !tree.notes(child).setup.is_empty() => return Err(WriteError::Setup),
                None => dissolve(&mut tree, child, id, carry),
                Some(stone) if stone != turn => Some(pass_before(&mut tree, child, id, turn)),
                Some(_) => {
                    to_visit.push((child, turn.other()));
                    tree.next_sibling(child)
                }
            };
        }
    }
    Ok(tree)
}

/// Puts a node's children in its place, and returns the node that now stands there.
fn dissolve(
    tree: &mut Tree,
    id: NodeId,
    parent: NodeId,
    carry: fn(Step) -> Option<Property>,
) -> Option<NodeId> {
    let heir = tree.first_child(id).or(tree.next_sibling(id));
    let (mut carried, remarks): (Vec<_>, Vec<_>) =
        tree.notes(id).properties.iter().cloned().partition(is_carried);
    carried.extend(carry(tree.step(id)));
    for Property { key, value } in remarks {
        match key.as_str() {
            Notes::COMMENT => add_comment(tree.notes_mut(parent), &value),
            _ => tree.notes_mut(parent).add(&key, &value),
        }
    }
    while let Some(child) = tree.first_child(id) {
        tree.detach(child);
        tree.attach(child, parent, Some(id));
        if !carried.is_empty() {
            tree.notes_mut(child).properties.splice(..0, carried.iter().cloned());
        }
    }
    tree.detach(id);
    heir
}

fn pass_before(tree: &mut Tree, id: NodeId, parent: NodeId, turn: Stone) -> NodeId {
    let pass = tree.add(parent, Step::Pass(turn));
    tree.detach(pass);
    tree.attach(pass, parent, Some(id));
    tree.detach(id);
    tree.attach(id, pass, None);
    if tree.notes(id).properties.iter().any(is_carried) {
        let properties = &mut tree.notes_mut(id).properties;
        let carried = properties.extract_if(.., |property| is_carried(property)).collect();
        tree.notes_mut(pass).properties = carried;
    }
    pass
}

/// Whether a property stands for a step of the opening before its node's move.
pub(super) fn is_carried(property: &Property) -> bool {
    matches!(property.key.as_str(), "WZC" | "WZF")
}

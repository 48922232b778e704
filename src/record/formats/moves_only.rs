//! A tree as RenLib knows it: every node but the root is a move, and the colours alternate.

use super::WriteError;
use super::draft::add_comment;
use crate::board::Stone;
use crate::game::{Game, NodeId, Notes, Property, Step, Tree};

pub(super) fn check_size(game: &Game) -> Result<(), WriteError> {
    if (game.size().width(), game.size().height()) == (15, 15) {
        Ok(())
    } else {
        Err(WriteError::Size)
    }
}

/// The remarks of a node with no move go to the move before it.
pub(super) fn of(game: &Game) -> Result<Tree, WriteError> {
    check_size(game)?;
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
                None => dissolve(&mut tree, child, id),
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
fn dissolve(tree: &mut Tree, id: NodeId, parent: NodeId) -> Option<NodeId> {
    let heir = tree.first_child(id).or(tree.next_sibling(id));
    for Property { key, value } in tree.notes(id).properties.clone() {
        match key.as_str() {
            Notes::COMMENT => add_comment(tree.notes_mut(parent), &value),
            _ => tree.notes_mut(parent).add(&key, &value),
        }
    }
    while let Some(child) = tree.first_child(id) {
        tree.detach(child);
        tree.attach(child, parent, Some(id));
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
    pass
}

//! The tree of a save, in preorder. The versions differ here only in their codes for steps.

use super::digits::{Reader, Writer};
use super::version_2::step_code;
use crate::board::{Point, Size, Stone};
use crate::game::{Game, NodeId, Notes, Property, Step, Tree};
use crate::rules::{Opening, Ruleset};

// A node is its step's code times 8, plus these.
const HAS_CHILD: u32 = 1;
const HAS_SIBLING: u32 = 2;
const HAS_EXTRAS: u32 = 4;
// The extras. Version 1 has the first three.
const IS_CURSOR: u32 = 1;
const IS_VISITED: u32 = 2;
const HAS_NOTES: u32 = 4;
const HAS_TIME: u32 = 8;
const IS_PLAYED_TO: u32 = 16;

pub fn write(out: &mut Writer, game: &Game) {
    let (size, tree) = (game.size(), game.tree());
    let flag = |flag, set: bool| if set { flag } else { 0 };
    for id in tree.preorder() {
        let (notes, time) = (tree.notes(id), tree.time(id));
        let visited = tree.previous_sibling(id).is_some()
            && tree.parent(id).and_then(|parent| tree.continuation(parent)) == Some(id);
        let extras = flag(IS_CURSOR, id == game.node())
            | flag(IS_VISITED, visited)
            | flag(HAS_NOTES, !notes.is_empty())
            | flag(HAS_TIME, time > 0)
            | flag(IS_PLAYED_TO, game.played_to == Some(id));
        let flags = flag(HAS_CHILD, tree.first_child(id).is_some())
            | flag(HAS_SIBLING, tree.next_sibling(id).is_some())
            | flag(HAS_EXTRAS, extras != 0);
        out.number(step_code(tree.step(id), size) * 8 + flags);
        if extras != 0 {
            out.number(extras);
        }
        if !notes.is_empty() {
            write_notes(out, notes, size);
        }
        if time > 0 {
            out.number(time);
        }
    }
}

pub fn read(
    input: &mut Reader,
    ruleset: Ruleset,
    opening: Option<Opening>,
    step: fn(u32, Size) -> Option<Step>,
) -> Option<Game> {
    if are_too_many(input.0) {
        return None;
    }
    let size = ruleset.size();
    let mut tree = Tree::default();
    let mut cursor = None;
    let mut played_to = None;
    // The nodes that are still owed a child, the next one's parent last.
    let mut parents = Vec::new();
    loop {
        let code = input.number()?;
        let parent = parents.pop();
        let id = match parent {
            Some(parent) => tree.add(parent, step(code / 8, size)?),
            None => NodeId::ROOT,
        };
        let extras = if code & HAS_EXTRAS == 0 { 0 } else { input.number()? };
        if extras & IS_CURSOR != 0 {
            cursor = Some(id);
        }
        if extras & IS_PLAYED_TO != 0 {
            played_to = Some(id);
        }
        if extras & IS_VISITED != 0 {
            tree.visit(id);
        }
        if extras & HAS_NOTES != 0 {
            tree.set_notes(id, read_notes(input, size)?);
        }
        if extras & HAS_TIME != 0 {
            tree.set_time(id, input.number()?);
        }
        if code & HAS_SIBLING != 0 {
            parents.push(parent?);
        }
        if code & HAS_CHILD != 0 {
            parents.push(id);
        }
        if parents.is_empty() {
            break;
        }
    }
    let (mut game, cuts) = Game::from_tree(ruleset, opening, tree);
    game.played_to = played_to;
    (cuts.is_empty() && game.go_to(cursor?)).then_some(game)
}

/// Counts the nodes without building them, so that a refusal is quick and takes no memory.
pub fn are_too_many(nodes: &[u8]) -> bool {
    let mut input = Reader(nodes);
    let mut skip_node = || {
        let extras = if input.number()? & HAS_EXTRAS == 0 { 0 } else { input.number()? };
        if extras & HAS_NOTES != 0 {
            read_notes(&mut input, Size::new(Size::MAX, Size::MAX)?)?;
        }
        if extras & HAS_TIME != 0 {
            input.number()?;
        }
        Some(())
    };
    // The root is not counted, and each node takes a character at least.
    nodes.len() > Tree::MAX_NODES && (0..Tree::MAX_NODES + 2).all(|_| skip_node().is_some())
}

/// Two codes a cell, Black's first.
pub fn stone_code(stone: Stone, point: Point, size: Size) -> u32 {
    size.index(point) as u32 * 2 + stone as u32 - 1
}

pub fn stone_step(code: u32, size: Size) -> Option<Step> {
    Some(Step::Play(stone(code % 2 + 1)?, point(code / 2, size)?))
}

pub fn point(index: u32, size: Size) -> Option<Point> {
    let width = u32::from(size.width());
    size.point((index % width) as i32, (index / width) as i32)
}

fn stone(code: u32) -> Option<Stone> {
    Stone::from_cell(code.try_into().ok()?)
}

fn write_notes(out: &mut Writer, notes: &Notes, size: Size) {
    let code = |stone: Option<Stone>| stone.map_or(0, |stone| stone as u32);
    out.number(code(notes.turn));
    out.number(notes.setup.len() as u32);
    for &(point, stone) in &notes.setup {
        out.number(size.index(point) as u32 * 3 + code(stone));
    }
    out.number(notes.properties.len() as u32);
    for property in &notes.properties {
        out.text(&property.key);
        out.text(&property.value);
    }
}

fn read_notes(input: &mut Reader, size: Size) -> Option<Notes> {
    let mut notes = Notes { turn: stone(input.number()?), ..Notes::default() };
    for _ in 0..input.number()? {
        let code = input.number()?;
        notes.setup.push((point(code / 3, size)?, stone(code % 3)));
    }
    for _ in 0..input.number()? {
        notes.properties.push(Property { key: input.text()?, value: input.text()? });
    }
    Some(notes)
}

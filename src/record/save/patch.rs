//! A patch: what some edits did to a tree, so that a large game need not be saved whole after each.
//!
//! It is `p1.`, a run of changes, and a checksum. No rule is asked when it is applied. A node is
//! named by the rank of each node on the way to it, so a patch fits any copy of the same tree.

use super::digits::{CHECKSUM_LENGTH, Reader, Writer, checksum};
use super::{LoadError, ruleset, version};
use crate::board::{Point, Stone, Symmetry};
use crate::game::{Change, Choice, Game, NodeId, Notes, Place, Step, Tree};

const PATCH: u8 = b'p';

const ADD: u32 = 0;
const MOVE: u32 = 1;
const REMOVE: u32 = 2;
const STEP: u32 = 3;
const NOTES: u32 = 4;
const TURN: u32 = 5;
const RULES: u32 = 6;
const PLAYED_TO: u32 = 7;
const PLAYED_NOWHERE: u32 = 8;
const CURSOR: u32 = 9;

const STONES: [Stone; 2] = [Stone::Black, Stone::White];

/// A patch that is being written.
pub struct Patch {
    out: Writer,
    /// The way to the node named last. The next is written as a change to it.
    way: Vec<u32>,
}

impl Default for Patch {
    fn default() -> Self {
        Self { out: Writer("p1.".into()), way: Vec::new() }
    }
}

impl Patch {
    /// Notes a change that is about to be made. Nodes that are out of the tree count only when
    /// they come back, with all that they then hold.
    pub fn before(&mut self, game: &Game, change: &Change) {
        let tree = game.tree();
        let is_in = |id| tree.ancestry(id).last() == Some(NodeId::ROOT);
        match *change {
            Change::Hang(node, place) => match (is_in(node), place.filter(|to| is_in(to.parent))) {
                (true, Some(place)) => {
                    self.change(MOVE, tree, node);
                    self.place(tree, place);
                }
                (true, None) => self.change(REMOVE, tree, node),
                (false, Some(place)) => self.branch(game, node, place),
                (false, None) => {}
            },
            Change::Step(node, step) if is_in(node) => {
                self.change(STEP, tree, node);
                write_step(&mut self.out, step);
            }
            Change::Notes(node, ref notes) if is_in(node) => {
                self.change(NOTES, tree, node);
                write_notes(&mut self.out, notes);
            }
            Change::Step(..) | Change::Notes(..) => {}
            Change::Turn(symmetry) => {
                self.out.number(TURN);
                self.out.one_of(&Symmetry::ALL, Some(symmetry));
            }
            Change::Rules(rules) => {
                self.out.number(RULES);
                let (size, rule) = (rules.size(), rules.rule().gomocup_number());
                for number in [size.width(), size.height(), rules.k(), rule] {
                    self.out.number(number.into());
                }
            }
            Change::PlayedTo(Some(node)) if is_in(node) => self.change(PLAYED_TO, tree, node),
            Change::PlayedTo(_) => self.out.number(PLAYED_NOWHERE),
        }
    }

    /// Notes that the cursor's node has just been added, as the last of its siblings.
    pub fn after_step(&mut self, game: &Game) {
        let parent = game.tree().parent(game.node()).unwrap_or(NodeId::ROOT);
        self.branch(game, game.node(), Place { parent, before: None });
    }

    pub fn finish(mut self, game: &Game) -> String {
        self.change(CURSOR, game.tree(), game.node());
        let checksum = checksum(self.out.0.as_bytes());
        self.out.0.extend(checksum.map(char::from));
        self.out.0
    }

    fn change(&mut self, code: u32, tree: &Tree, node: NodeId) {
        self.out.number(code);
        self.node(tree, node);
    }

    fn node(&mut self, tree: &Tree, node: NodeId) {
        let mut way: Vec<_> = tree.ancestry(node).map(|id| rank(tree, id)).collect();
        way.pop();
        way.reverse();
        let shared = way.iter().zip(&self.way).take_while(|(a, b)| a == b).count();
        self.out.number(shared as u32);
        self.out.number((way.len() - shared) as u32);
        way[shared..].iter().for_each(|&rank| self.out.number(rank));
        self.way = way;
    }

    fn place(&mut self, tree: &Tree, Place { parent, before }: Place) {
        self.node(tree, parent);
        self.out.number(before.map_or(0, |sibling| rank(tree, sibling) + 1));
    }

    /// A node and all below it, in preorder, each with the number of its children.
    fn branch(&mut self, game: &Game, top: NodeId, place: Place) {
        let tree = game.tree();
        self.out.number(ADD);
        self.place(tree, place);
        let mut waiting = vec![top];
        while let Some(id) = waiting.pop() {
            let first = waiting.len();
            waiting.extend(tree.children(id));
            waiting[first..].reverse();
            let (notes, time) = (tree.notes(id), tree.time(id));
            let is_played_to = game.played_to == Some(id);
            let has_extras = !notes.is_empty() || time > 0 || is_played_to;
            write_step(&mut self.out, tree.step(id));
            self.out.number(2 * (waiting.len() - first) as u32 + u32::from(has_extras));
            if has_extras {
                write_notes(&mut self.out, notes);
                self.out.number(time);
                self.out.number(is_played_to.into());
            }
        }
    }
}

fn rank(tree: &Tree, id: NodeId) -> u32 {
    std::iter::successors(tree.previous_sibling(id), |&id| tree.previous_sibling(id)).count() as u32
}

/// Makes a patch's changes. After an error the game is not to be used.
pub fn apply(game: &mut Game, text: &str) -> Result<(), LoadError> {
    let text = text.as_bytes();
    let (version, start) = version(PATCH, text).ok_or(LoadError::Damaged)?;
    if version > 1 {
        return Err(LoadError::Newer(version));
    }
    let (checked, sum) = text.split_last_chunk::<CHECKSUM_LENGTH>().ok_or(LoadError::Damaged)?;
    if *sum != checksum(checked) {
        return Err(LoadError::Damaged);
    }
    let input = Reader(checked.get(start..).unwrap_or_default());
    let mut replay = Replay { game, input, way: Vec::new() };
    while !replay.input.0.is_empty() {
        replay.next().ok_or(LoadError::Damaged)?;
    }
    Ok(())
}

struct Replay<'a> {
    game: &'a mut Game,
    input: Reader<'a>,
    way: Vec<u32>,
}

impl Replay<'_> {
    fn next(&mut self) -> Option<()> {
        let change = match self.input.number()? {
            ADD => {
                let place = self.place()?;
                Change::Hang(self.branch(place.parent)?, Some(place))
            }
            MOVE => {
                let (node, place) = (self.branch_node()?, self.place()?);
                let is_ring = self.game.tree().ancestry(place.parent).any(|id| id == node);
                (!is_ring && place.before != Some(node))
                    .then_some(Change::Hang(node, Some(place)))?
            }
            REMOVE => Change::Hang(self.branch_node()?, None),
            STEP => Change::Step(self.branch_node()?, read_step(&mut self.input)?),
            NOTES => Change::Notes(self.node()?, read_notes(&mut self.input)?),
            TURN => Change::Turn(self.input.one_of(&Symmetry::ALL)??),
            RULES => Change::Rules(ruleset(&mut self.input)?),
            PLAYED_TO => Change::PlayedTo(Some(self.node()?)),
            PLAYED_NOWHERE => Change::PlayedTo(None),
            CURSOR => return self.node().map(|node| _ = self.game.go_to(node)),
            _ => return None,
        };
        self.game.change(change);
        Some(())
    }

    fn node(&mut self) -> Option<NodeId> {
        self.way.truncate(self.input.number()? as usize);
        for _ in 0..self.input.number()? {
            self.way.push(self.input.number()?);
        }
        let tree = self.game.tree();
        self.way.iter().try_fold(NodeId::ROOT, |id, &rank| tree.children(id).nth(rank as usize))
    }

    fn branch_node(&mut self) -> Option<NodeId> {
        self.node().filter(|&node| node != NodeId::ROOT)
    }

    fn place(&mut self) -> Option<Place> {
        let parent = self.node()?;
        let before = match self.input.number()?.checked_sub(1) {
            Some(rank) => Some(self.game.tree().children(parent).nth(rank as usize)?),
            None => None,
        };
        Some(Place { parent, before })
    }

    /// Adds a branch as the last under `parent`, and returns its top.
    fn branch(&mut self, parent: NodeId) -> Option<NodeId> {
        let mut top = None;
        // Each node that is still owed children, with how many.
        let mut owed = vec![(parent, 1)];
        while let Some((parent, count)) = owed.pop() {
            let (step, code) = (read_step(&mut self.input)?, self.input.number()?);
            let (notes, time, is_played_to) = if code % 2 == 1 {
                (read_notes(&mut self.input)?, self.input.number()?, self.input.number()? == 1)
            } else {
                (Notes::default(), 0, false)
            };
            let id = self.game.add_unjudged(parent, step, notes, time);
            if is_played_to {
                self.game.played_to = Some(id);
            }
            top.get_or_insert(id);
            owed.extend([(parent, count - 1), (id, code / 2)].into_iter().filter(|it| it.1 > 0));
        }
        top
    }
}

// Unlike a save's, these codes do not depend on the board's size, which a patch may change.

fn write_point(out: &mut Writer, Point { x, y }: Point) {
    out.number(x.into());
    out.number(y.into());
}

fn read_point(input: &mut Reader) -> Option<Point> {
    Some(Point { x: input.byte()?, y: input.byte()? })
}

fn write_step(out: &mut Writer, step: Step) {
    out.number(match step {
        Step::Nothing => 0,
        Step::Play(Stone::Black, _) => 1,
        Step::Play(Stone::White, _) => 2,
        Step::Pass(Stone::Black) => 3,
        Step::Pass(Stone::White) => 4,
        Step::Offer(_) => 5,
        Step::Choose(Choice::Declare(_)) => 6,
        Step::Choose(_) => 7,
    });
    match step {
        Step::Nothing | Step::Pass(_) => {}
        Step::Play(_, point) | Step::Offer(point) => write_point(out, point),
        Step::Choose(Choice::Declare(number)) => out.number(number.into()),
        Step::Choose(choice) => out.one_of(&Choice::NAMED, Some(choice)),
    }
}

fn read_step(input: &mut Reader) -> Option<Step> {
    Some(match input.number()? {
        0 => Step::Nothing,
        1 => Step::Play(Stone::Black, read_point(input)?),
        2 => Step::Play(Stone::White, read_point(input)?),
        3 => Step::Pass(Stone::Black),
        4 => Step::Pass(Stone::White),
        5 => Step::Offer(read_point(input)?),
        6 => Step::Choose(Choice::Declare(input.byte()?)),
        7 => Step::Choose(input.one_of(&Choice::NAMED)??),
        _ => return None,
    })
}

fn write_notes(out: &mut Writer, notes: &Notes) {
    out.one_of(&STONES, notes.turn);
    out.number(notes.setup.len() as u32);
    for &(point, stone) in &notes.setup {
        write_point(out, point);
        out.one_of(&STONES, stone);
    }
    out.number(notes.properties.len() as u32);
    for property in &notes.properties {
        out.text(&property.key);
        out.text(&property.value);
    }
}

fn read_notes(input: &mut Reader) -> Option<Notes> {
    let mut notes = Notes { turn: input.one_of(&STONES)?, ..Notes::default() };
    for _ in 0..input.number()? {
        notes.setup.push((read_point(input)?, input.one_of(&STONES)?));
    }
    for _ in 0..input.number()? {
        notes.add(&input.text()?, &input.text()?);
    }
    Some(notes)
}

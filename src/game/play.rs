use super::cursor::Cursor;
use super::{Choice, Illegal, NodeId, Notes, Phase, Seat, Step, Tree};
use crate::board::{Point, Size, Stone};
use crate::rules::{Foul, FoulKind, Outcome, Position, Refusal, Rule, Ruleset};

/// A tree in which every step is legal, and a place in it.
///
/// ```
/// use wuziqi::{board::Point, game::Game, rules::Ruleset};
///
/// let mut game = Game::new(Ruleset::default());
/// game.play(Point::new(7, 7)).unwrap();
/// assert_eq!(game.move_list(), "h8");
/// assert!(game.undo() && !game.undo());
/// ```
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) tree: Tree,
    pub(super) cursor: Cursor,
    swap2: bool,
    /// Whether a new move becomes a side variation. If not, the line played is the main line.
    pub keep_main_line: bool,
    /// The page's own text, such as the name of a game played by link. Saves and links carry it.
    pub tag: String,
}

/// A branch that was taken off a tree because its first step is illegal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cut {
    pub node: NodeId,
    /// The number that the move would have had, from 1.
    pub number: u32,
    pub reason: Illegal,
}

impl Game {
    pub fn new(ruleset: Ruleset) -> Self {
        Self::from_tree(ruleset, false, Tree::default()).0
    }

    pub fn with_swap2(ruleset: Ruleset) -> Self {
        Self::from_tree(ruleset, true, Tree::default()).0
    }

    /// A game that starts from set-up stones.
    pub fn from_position(position: &Position) -> Self {
        let setup = position.board().stones().map(|(point, stone)| (point, Some(stone))).collect();
        let mut tree = Tree::default();
        tree.set_notes(
            NodeId::ROOT,
            Notes { setup, turn: Some(position.turn()), ..Notes::default() },
        );
        Self::from_tree(position.ruleset(), false, tree).0
    }

    /// Cuts each branch of a tree at its first illegal step. The game is at its root.
    pub fn from_tree(ruleset: Ruleset, swap2: bool, tree: Tree) -> (Self, Vec<Cut>) {
        let cuts = Self::judge(ruleset, swap2, &tree);
        (Self::from_judged(ruleset, swap2, tree, &cuts), cuts)
    }

    /// The first illegal step of each branch, in preorder.
    pub(crate) fn judge(ruleset: Ruleset, swap2: bool, tree: &Tree) -> Vec<Cut> {
        let mut cursor = Cursor::new(ruleset, swap2);
        let mut cuts = Vec::new();
        let mut next = Some(NodeId::ROOT);
        while next.is_some() || !cursor.past.is_empty() {
            let Some(node) = next else {
                next = tree.next_sibling(cursor.now.node);
                cursor.leave();
                continue;
            };
            next = match cursor.enter(node, tree.step(node), tree.notes(node)) {
                Ok(()) => tree.first_child(node),
                Err(reason) => {
                    cuts.push(Cut { node, number: cursor.now.moves + 1, reason });
                    tree.next_sibling(node)
                }
            };
        }
        cuts
    }

    /// Makes the cuts that [`Game::judge`] found.
    pub(crate) fn from_judged(ruleset: Ruleset, swap2: bool, mut tree: Tree, cuts: &[Cut]) -> Self {
        for cut in cuts {
            tree.detach(cut.node);
        }
        let mut cursor = Cursor::new(ruleset, swap2);
        while cursor.enter(NodeId::ROOT, Step::Nothing, tree.notes(NodeId::ROOT)).is_err() {
            // The root's own stones are off the board, so nothing stands.
            tree = Tree::default();
        }
        Self { tree, cursor, swap2, keep_main_line: false, tag: String::new() }
    }

    pub fn ruleset(&self) -> Ruleset {
        self.position().ruleset()
    }

    pub fn size(&self) -> Size {
        self.ruleset().size()
    }

    pub fn position(&self) -> &Position {
        &self.cursor.position
    }

    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// Where the cursor is.
    pub fn node(&self) -> NodeId {
        self.cursor.now.node
    }

    pub fn turn(&self) -> Stone {
        self.position().turn()
    }

    /// How many stones and passes led here.
    pub fn move_count(&self) -> u32 {
        self.cursor.now.moves
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        Some(&self.cursor.now.ending.as_ref()?.outcome)
    }

    /// The foul that lost the game. Only a record can hold one.
    pub fn losing_foul(&self) -> Option<&Foul> {
        self.cursor.now.ending.as_ref()?.foul.as_ref()
    }

    pub fn is_swap2(&self) -> bool {
        self.swap2
    }

    pub fn phase(&self) -> Phase {
        self.cursor.now.phase
    }

    /// Who is to place a stone or make a choice.
    pub fn seat(&self) -> Seat {
        self.phase().seat_to_act(self.turn())
    }

    /// Whether the side to move may play here.
    pub fn check(&self, point: Point) -> Result<(), Illegal> {
        self.cursor.ready_to_move()?;
        Ok(self.position().check(point)?)
    }

    /// The points that the side to move may not play.
    pub fn forbidden(&self) -> Vec<(Point, FoulKind)> {
        let foul = |point| match self.position().check(point) {
            Err(Refusal::Forbidden(foul)) => Some((point, foul.kind)),
            _ => None,
        };
        if self.outcome().is_some() {
            return Vec::new();
        }
        self.size().points().filter_map(foul).collect()
    }

    pub fn play(&mut self, point: Point) -> Result<(), Illegal> {
        self.check(point)?;
        self.push(Step::Play(self.turn(), point))
    }

    pub fn can_pass(&self) -> bool {
        self.ruleset().rule() == Rule::Renju
            && self.outcome().is_none()
            && matches!(self.phase(), Phase::Play(_))
    }

    pub fn pass(&mut self) -> Result<(), Illegal> {
        self.cursor.ready_to_move()?;
        if !self.can_pass() {
            return Err(Illegal::NotAllowed);
        }
        self.push(Step::Pass(self.turn()))
    }

    pub fn choose(&mut self, choice: Choice) -> Result<(), Illegal> {
        self.push(Step::Choose(choice))
    }

    /// Takes a step as a record may: either colour, a pass under any rule, a foul that loses.
    /// A step that the tree already has is followed, not added again.
    pub fn push(&mut self, step: Step) -> Result<(), Illegal> {
        let (tree, parent) = (&self.tree, self.node());
        let known = tree
            .children(parent)
            .find(|&child| tree.step(child) == step && !tree.notes(child).changes_position());
        self.cursor.enter(parent, step, &Notes::default())?;
        let node = known.unwrap_or_else(|| self.tree.add(parent, step));
        self.cursor.now.node = node;
        self.tree.visit(node);
        if !self.keep_main_line {
            self.tree.make_first(node);
        }
        Ok(())
    }

    /// Forgets every move and remark. Set-up stones at the root stay.
    pub fn reset(&mut self) {
        self.seek(0);
        let setup = self.tree.notes(NodeId::ROOT).without_properties();
        self.tree = Tree::default();
        self.tree.set_notes(NodeId::ROOT, setup);
    }

    /// Sets a remark, such as a comment or a player's name. An empty value removes it.
    pub fn set_property(&mut self, node: NodeId, key: &str, value: &str) {
        self.tree.notes_mut(node).set(key, value);
    }
}

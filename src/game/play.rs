use super::cursor::Cursor;
use super::judge::{Cut, Judge};
use super::{Choice, Decision, EndReason, Illegal, NodeId, Notes, Purpose, Seat, Step, Tree};
use crate::board::{Point, Size, Stone};
use crate::rules::{
    Foul, FoulKind, Opening, Outcome, Phase, Position, Rule, Ruleset, Stage, fouls,
};

/// A tree in which every step is legal, and a place in it.
#[derive(Clone, Debug)]
pub struct Game {
    pub(super) tree: Tree,
    pub(super) cursor: Cursor,
    opening: Option<Opening>,
    /// Whether a new move becomes a side variation. If not, the line played is the main line.
    pub keep_main_line: bool,
    pub purpose: Option<Purpose>,
    /// How the game ended, if not on the board.
    pub decision: Option<Decision>,
    /// Where the match stands, wherever the cursor has gone since.
    pub played_to: Option<NodeId>,
    /// The session's own part of a save. It stays encoded, so that a module without sessions can
    /// edit the game and hand it back whole.
    pub sitting: String,
}

impl Game {
    pub fn new(ruleset: Ruleset) -> Self {
        Self::with_opening(ruleset, None)
    }

    pub fn with_opening(ruleset: Ruleset, opening: Option<Opening>) -> Self {
        Self::from_tree(ruleset, opening, Tree::default()).0
    }

    /// A game that starts from set-up stones.
    pub fn from_position(position: &Position) -> Self {
        let setup = position.board().stones().map(|(point, stone)| (point, Some(stone))).collect();
        let mut tree = Tree::default();
        tree.set_notes(
            NodeId::ROOT,
            Notes { setup, turn: Some(position.turn()), ..Notes::default() },
        );
        Self::from_tree(position.ruleset(), None, tree).0
    }

    /// Cuts each branch of a tree at its first illegal step. The game is at its root.
    pub fn from_tree(ruleset: Ruleset, opening: Option<Opening>, tree: Tree) -> (Self, Vec<Cut>) {
        let mut judge = Judge::new(ruleset, opening);
        judge.run(&tree, usize::MAX);
        judge.finish(tree)
    }

    /// A game of a tree that is known to be legal, once these cuts are made.
    pub(crate) fn from_judged(
        ruleset: Ruleset,
        opening: Option<Opening>,
        mut tree: Tree,
        cuts: &[Cut],
    ) -> Self {
        for cut in cuts {
            tree.detach(cut.node);
        }
        let mut cursor = Cursor::new(ruleset, opening);
        while cursor.enter(NodeId::ROOT, Step::Nothing, tree.notes(NodeId::ROOT)).is_err() {
            // The root's own stones are off the board, so nothing stands.
            tree = Tree::default();
        }
        Self {
            tree,
            cursor,
            opening,
            keep_main_line: false,
            purpose: None,
            decision: None,
            played_to: None,
            sitting: String::new(),
        }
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

    /// How the board ended the game, if it has.
    pub fn end_reason(&self) -> Option<EndReason> {
        Some(match self.outcome()? {
            Outcome::Win { .. } if self.losing_foul().is_some() => EndReason::Foul,
            Outcome::Win { .. } => EndReason::Row,
            Outcome::Draw if self.position().board().is_full() => EndReason::FullBoard,
            Outcome::Draw => EndReason::Passes,
        })
    }

    pub fn opening(&self) -> Option<Opening> {
        self.opening
    }

    pub fn phase(&self) -> Phase {
        self.cursor.now.phase
    }

    /// Who is to place a stone or make a choice.
    pub fn seat(&self) -> Seat {
        self.phase().seat_to_act(self.turn())
    }

    /// Whether the seat to act may play, offer or select this point.
    pub fn check(&self, point: Point) -> Result<(), Illegal> {
        self.ready_to_move()?;
        self.position().check(point)?;
        self.check_opening(point)
    }

    /// The points that the side to move may not play.
    pub fn forbidden(&self) -> Vec<(Point, FoulKind)> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        fouls(self.ruleset().rule(), self.position().board(), self.turn())
    }

    /// Plays, offers or selects a point, whichever is due.
    pub fn play(&mut self, point: Point) -> Result<(), Illegal> {
        self.check(point)?;
        match self.phase().stage() {
            Some(Stage::Offer { .. }) => self.push(Step::Offer(point)),
            _ => self.push(Step::Play(self.turn(), point)),
        }
    }

    /// Under Renju, once the first three moves or as many set-up stones are down.
    pub fn can_pass(&self) -> bool {
        self.ruleset().rule() == Rule::Renju
            && (self.move_count() >= 3 || self.position().board().stones().nth(2).is_some())
            && self.outcome().is_none()
            && self.phase().stage().is_none()
    }

    pub fn pass(&mut self) -> Result<(), Illegal> {
        self.ready_to_move()?;
        if !self.can_pass() {
            return Err(Illegal::NotAllowed);
        }
        self.push(Step::Pass(self.turn()))
    }

    /// The choices that are open to the seat to act.
    pub fn choices(&self) -> Vec<Choice> {
        let stage = self.phase().stage().filter(|_| self.outcome().is_none());
        stage.map(Stage::choices).unwrap_or_default()
    }

    pub fn choose(&mut self, choice: Choice) -> Result<(), Illegal> {
        if !self.choices().contains(&choice) {
            return Err(Illegal::NotAllowed);
        }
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
        let first = tree.first_child(parent);
        let node = known.unwrap_or_else(|| self.tree.add(parent, step));
        self.cursor.now.node = node;
        self.tree.visit(node);
        if !self.keep_main_line && first != Some(node) {
            self.tree.make_first(node);
            if first.is_some() || self.outcome().is_some() {
                self.forget_result();
            }
        }
        Ok(())
    }

    /// A stated result is that of the main line, and goes when another line takes its place.
    fn forget_result(&mut self) {
        if self.is_on_main_line() {
            self.decision = None;
            if self.tree.notes(NodeId::ROOT).get("RE").is_some() {
                self.set_property(NodeId::ROOT, "RE", "");
            }
        }
    }

    /// Forgets every move and remark. Set-up stones at the root stay.
    pub fn reset(&mut self) {
        self.seek(0);
        let setup = self.tree.notes(NodeId::ROOT).without_properties();
        self.tree = Tree::default();
        self.tree.set_notes(NodeId::ROOT, setup);
        self.decision = None;
        self.played_to = None;
    }

    /// Sets a remark, such as a comment or a player's name. An empty value removes it.
    pub fn set_property(&mut self, node: NodeId, key: &str, value: &str) {
        self.tree.notes_mut(node).set(key, value);
    }

    /// Records how long the step to the cursor took.
    pub fn set_time(&mut self, milliseconds: u32) {
        self.tree.set_time(self.node(), milliseconds);
    }

    /// A copy for someone else, who has no use for this device's match or its timings.
    pub fn without_match(&self) -> Self {
        let mut game = Self { played_to: None, sitting: String::new(), ..self.clone() };
        game.decision = self.main_line_decision();
        game.tree.forget_times();
        game
    }

    /// Whether a stone or a pass may come next.
    fn ready_to_move(&self) -> Result<(), Illegal> {
        self.cursor.in_progress()?;
        if self.phase().is_choice() { Err(Illegal::MustChoose) } else { Ok(()) }
    }
}

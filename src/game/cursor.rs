//! The position at one node of a tree, moved a node at a time.

use std::sync::Arc;

use super::{NodeId, Notes, Step};
use crate::board::{Point, Stone};
use crate::rules::{
    Foul, FoulKind, Opening, Outcome, Phase, Position, Refusal, Rule, Ruleset, winning_line,
};

/// Why a step cannot be taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Illegal {
    /// The point is not on the board.
    OffBoard,
    /// The point has a stone, or has been offered already.
    Occupied,
    /// The move would be this foul.
    Forbidden(Foul),
    /// The game has ended.
    GameOver,
    /// The opening is waiting for a choice.
    MustChoose,
    /// A pass or a choice that the rules do not offer now.
    NotAllowed,
    /// The opening wants the stone elsewhere.
    OutsideZone,
    /// The offer is the same move as this earlier one.
    Symmetric(Point),
    /// The point is none of the offers to select from.
    NotOffered,
}

impl Illegal {
    /// A stable name, such as `off-board`.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::OffBoard => "off-board",
            Self::Occupied => "occupied",
            Self::Forbidden(_) => "forbidden",
            Self::GameOver => "game-over",
            Self::MustChoose => "must-choose",
            Self::NotAllowed => "not-allowed",
            Self::OutsideZone => "outside-zone",
            Self::Symmetric(_) => "symmetric",
            Self::NotOffered => "not-offered",
        }
    }

    /// Ends a sentence that starts with the move.
    pub const fn explanation(&self) -> &'static str {
        match self {
            Self::OffBoard => "is off the board",
            Self::Occupied => "is on an occupied point",
            Self::Forbidden(_) => "is on a forbidden point",
            Self::GameOver => "comes after the end of the game",
            Self::MustChoose => "comes before the opening's choice",
            Self::NotAllowed => "is not allowed at that point",
            Self::OutsideZone => "is not where the opening allows",
            Self::Symmetric(_) => "is symmetric to an earlier offer",
            Self::NotOffered => "is not one of the offers",
        }
    }
}

impl std::fmt::Display for Illegal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Forbidden(foul) => write!(f, "the move is forbidden: {}", foul.kind.name()),
            _ => write!(f, "the move {}", self.explanation()),
        }
    }
}

impl std::error::Error for Illegal {}

impl From<Refusal> for Illegal {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::OffBoard => Self::OffBoard,
            Refusal::Occupied => Self::Occupied,
            Refusal::Forbidden(foul) => Self::Forbidden(foul),
        }
    }
}

/// How things stand after a node.
#[derive(Clone, Debug)]
pub(super) struct Frame {
    pub node: NodeId,
    pub turn: Stone,
    pub phase: Phase,
    pub moves: u32,
    just_passed: bool,
    /// How long the list of overwritten cells is.
    changes: usize,
    pub ending: Option<Arc<Ending>>,
}

#[derive(Clone, Debug)]
pub(super) struct Ending {
    pub outcome: Outcome,
    pub foul: Option<Foul>,
}

#[derive(Clone, Debug)]
pub(super) struct Cursor {
    pub position: Position,
    pub now: Frame,
    /// The state before each node of the line, starting with the empty board before the root.
    pub past: Vec<Frame>,
    overwritten: Vec<(Point, Option<Stone>)>,
}

impl Cursor {
    /// A cursor that has yet to enter the root.
    pub fn new(ruleset: Ruleset, opening: Option<Opening>) -> Self {
        let now = Frame {
            node: NodeId::ROOT,
            turn: Stone::Black,
            phase: Phase::start(opening),
            moves: 0,
            just_passed: false,
            changes: 0,
            ending: None,
        };
        Self { position: Position::new(ruleset), now, past: Vec::new(), overwritten: Vec::new() }
    }

    /// Moves down to a node, or changes nothing. It is as lenient as a record needs: a Renju foul
    /// is let through and loses the game unless a move follows, and a stone may lie anywhere and pass
    /// over a choice.
    pub fn enter(&mut self, node: NodeId, step: Step, notes: &Notes) -> Result<(), Illegal> {
        self.past.push(self.now.clone());
        let entered = self.set_up(notes).and_then(|()| self.take(step));
        self.now.node = node;
        self.now.turn = self.position.turn();
        self.now.changes = self.overwritten.len();
        if entered.is_err() {
            self.leave();
        }
        entered
    }

    /// Takes back the last [`Cursor::enter`].
    pub fn leave(&mut self) {
        let Some(before) = self.past.pop() else { return };
        while self.overwritten.len() > before.changes
            && let Some((point, stone)) = self.overwritten.pop()
        {
            self.position.set(point, stone);
        }
        self.position.set_turn(before.turn);
        self.now = before;
    }

    pub fn in_progress(&self) -> Result<(), Illegal> {
        if self.now.ending.is_some() { Err(Illegal::GameOver) } else { Ok(()) }
    }

    /// Takes back the loss by a double three or four, which White did not claim.
    pub fn waive_foul(&mut self) {
        let foul = self.now.ending.as_ref().and_then(|ending| ending.foul.as_ref());
        if foul.is_some_and(|foul| foul.kind != FoulKind::Overline) {
            self.now.ending = None;
        }
    }

    fn set_up(&mut self, notes: &Notes) -> Result<(), Illegal> {
        if let Some(turn) = notes.turn {
            self.position.set_turn(turn);
        }
        if notes.setup.is_empty() {
            return Ok(());
        }
        let ruleset = self.position.ruleset();
        for &(point, stone) in &notes.setup {
            if !ruleset.size().contains(point) {
                return Err(Illegal::OffBoard);
            }
            self.overwritten.push((point, self.position.board().get(point)));
            self.position.set(point, stone);
        }
        // Only a row through a new stone, or the one that had won already, can be a win now.
        let board = self.position.board();
        let win_at = |point: Point| {
            let winner = board.get(point)?;
            Some(Outcome::Win { winner, line: winning_line(ruleset, board, point, winner)? })
        };
        let earlier = self.now.ending.take().and_then(|ending| match &ending.outcome {
            Outcome::Win { line, .. } => win_at(*line.first()?),
            Outcome::Draw => None,
        });
        let win = earlier.or_else(|| notes.setup.iter().find_map(|&(point, _)| win_at(point)));
        self.end(win.or(board.is_full().then_some(Outcome::Draw)), None);
        self.now.just_passed = false;
        Ok(())
    }

    fn take(&mut self, step: Step) -> Result<(), Illegal> {
        if step.is_move() {
            self.waive_foul();
        }
        if step != Step::Nothing {
            self.in_progress()?;
        }
        let phase = self.now.phase;
        let next = match step {
            Step::Nothing => Some(phase),
            Step::Choose(choice) => phase.after_choice(choice),
            Step::Offer(point) => {
                self.position.check(point)?;
                phase.after_offer()
            }
            Step::Play(stone, point) => {
                self.play(stone, point)?;
                Some(phase.after_stone())
            }
            Step::Pass(stone) => {
                self.pass(stone)?;
                Some(phase)
            }
        };
        self.now.phase = next.ok_or(Illegal::NotAllowed)?;
        if step.is_move() {
            self.now.just_passed = matches!(step, Step::Pass(_));
            self.now.moves += 1;
        }
        Ok(())
    }

    fn play(&mut self, stone: Stone, point: Point) -> Result<(), Illegal> {
        self.position.set_turn(stone);
        match self.position.play(point) {
            Ok(outcome) => self.end(outcome, None),
            // Omok's double three loses no game: it cannot be played at all.
            Err(Refusal::Forbidden(foul)) if self.position.ruleset().rule() == Rule::Renju => {
                self.position.set(point, Some(stone));
                self.position.set_turn(stone.other());
                let loss = Outcome::Win { winner: stone.other(), line: Vec::new() };
                self.end(Some(loss), Some(foul));
            }
            Err(refusal) => return Err(refusal.into()),
        }
        self.overwritten.push((point, None));
        Ok(())
    }

    fn pass(&mut self, stone: Stone) -> Result<(), Illegal> {
        if self.now.phase.stage().is_some() {
            return Err(Illegal::NotAllowed);
        }
        self.position.set_turn(stone.other());
        if self.now.just_passed && self.position.ruleset().rule() == Rule::Renju {
            self.end(Some(Outcome::Draw), None);
        }
        Ok(())
    }

    fn end(&mut self, outcome: Option<Outcome>, foul: Option<Foul>) {
        self.now.ending = outcome.map(|outcome| Arc::new(Ending { outcome, foul }));
    }
}

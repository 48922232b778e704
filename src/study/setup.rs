//! The position editor. A draft is a plain value, so the page can keep it and go back to it.

use serde::{Deserialize, Serialize};

use super::branches::below;
use super::edit::Outcome;
use super::{Notice, Study};
use crate::board::{Board, Point, Size, Stone};
use crate::game::{Change, Crop, Game, Illegal, NodeId, Step};
use crate::rules::{Position, Rule, Ruleset};

/// Stones that nobody has judged yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Draft {
    pub width: u8,
    pub height: u8,
    pub k: u8,
    pub rule: Rule,
    /// As `cells()` gives them.
    pub cells: Vec<u8>,
    pub turn: Stone,
    /// Whether it is to take the place of a game's own set-up, and so must keep its size.
    pub again: bool,
    /// How far it has been shifted. The moves and marks after a set-up go with it.
    pub shifted: (i32, i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Brush {
    /// The side to move, which then changes.
    Alternate,
    Black,
    White,
    Erase,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case", tag = "kind")]
pub enum DraftEdit {
    /// On a stone of the brush's own, takes it off.
    Put {
        point: Point,
        brush: Brush,
    },
    Shift {
        dx: i32,
        dy: i32,
    },
    SwapColours,
    Clear,
    Turn {
        turn: Stone,
    },
    Rule {
        rule: Rule,
    },
    /// A square board, with the stones as near to where they were from the centre as fits.
    Size {
        side: u8,
    },
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct DraftView {
    pub draft: Draft,
    pub black: usize,
    pub white: usize,
    /// The rules that its k allows, and the sides of the square boards that hold its stones.
    pub rules: Vec<Rule>,
    pub sides: Vec<u8>,
    /// The shifts by one line that keep every stone on the board.
    pub shifts: Vec<(i32, i32)>,
    /// Whether the stones already hold a winning row, or fill the board.
    pub is_over: bool,
}

impl Draft {
    fn of(position: &Position, again: bool) -> Self {
        let (ruleset, size) = (position.ruleset(), position.ruleset().size());
        Self {
            width: size.width(),
            height: size.height(),
            k: ruleset.k(),
            rule: ruleset.rule(),
            cells: position.board().cells().to_vec(),
            turn: position.turn(),
            again,
            shifted: (0, 0),
        }
    }

    /// `None` if the draft is not one that this module made.
    fn position(&self) -> Option<Position> {
        let mut position =
            Position::new(Ruleset::new(self.width, self.height, self.k, self.rule).ok()?);
        for (point, &cell) in position.ruleset().size().points().zip(&self.cells) {
            position.set(point, Stone::from_cell(cell));
        }
        position.set_turn(self.turn);
        Some(position)
    }

    /// A new game that starts from these stones.
    pub fn game(&self) -> Option<Game> {
        Some(Game::from_position(&self.position()?))
    }

    /// The draft after an edit, or `None` if that would lose a stone or break the rules.
    pub fn edited(&self, edit: DraftEdit) -> Option<Self> {
        let mut board = self.position()?.board().clone();
        let mut next = self.clone();
        match edit {
            DraftEdit::Put { point, brush } => {
                next.turn = put(&mut board, point, brush, self.turn)?
            }
            DraftEdit::Shift { dx, dy } => {
                board = moved(&board, board.size(), dx, dy)?;
                next.shifted = (self.shifted.0 + dx, self.shifted.1 + dy);
            }
            DraftEdit::SwapColours => {
                for (point, stone) in board.clone().stones() {
                    board.set(point, Some(stone.other()));
                }
                next.turn = self.turn.other();
            }
            DraftEdit::Clear => {
                board = Board::new(board.size());
                next.turn = Stone::Black;
            }
            DraftEdit::Turn { turn } => next.turn = turn,
            DraftEdit::Rule { rule } => next.rule = rule,
            DraftEdit::Size { .. } if self.again => return None,
            DraftEdit::Size { side } => board = resized(&board, Size::new(side, side)?)?,
        }
        next.width = board.size().width();
        next.height = board.size().height();
        next.cells = board.cells().to_vec();
        next.position().map(|_| next)
    }

    pub fn view(self) -> Option<DraftView> {
        let game = self.game()?;
        let count =
            |stone| game.position().board().stones().filter(|&(_, its)| its == stone).count();
        let allows = |edit| self.edited(edit).is_some();
        let shifts = [(-1, 0), (0, -1), (0, 1), (1, 0)].into_iter();
        Some(DraftView {
            black: count(Stone::Black),
            white: count(Stone::White),
            rules: Rule::ALL.into_iter().filter(|&rule| allows(DraftEdit::Rule { rule })).collect(),
            sides: (Size::MIN..=Size::MAX)
                .filter(|&side| allows(DraftEdit::Size { side }))
                .collect(),
            shifts: shifts.filter(|&(dx, dy)| allows(DraftEdit::Shift { dx, dy })).collect(),
            is_over: game.outcome().is_some(),
            draft: self,
        })
    }
}

/// Returns the side to move.
fn put(board: &mut Board, point: Point, brush: Brush, turn: Stone) -> Option<Stone> {
    let old = board.size().contains(point).then(|| board.get(point))?;
    let toggled = |stone| Some(stone).filter(|&stone| old != Some(stone));
    let (stone, turn) = match (brush, old) {
        (Brush::Alternate, Some(lifted)) => (None, lifted),
        (Brush::Alternate, None) => (Some(turn), turn.other()),
        (Brush::Black, _) => (toggled(Stone::Black), turn),
        (Brush::White, _) => (toggled(Stone::White), turn),
        (Brush::Erase, _) => (None, turn),
    };
    board.set(point, stone);
    Some(turn)
}

fn shifted(point: Point, size: Size, dx: i32, dy: i32) -> Option<Point> {
    size.point(i32::from(point.x).saturating_add(dx), i32::from(point.y).saturating_add(dy))
}

fn moved(board: &Board, size: Size, dx: i32, dy: i32) -> Option<Board> {
    let mut result = Board::new(size);
    for (point, stone) in board.stones() {
        result.set(shifted(point, size, dx, dy)?, Some(stone));
    }
    Some(result)
}

fn resized(board: &Board, size: Size) -> Option<Board> {
    let Some(stones) = Crop::around(board.stones().map(|(point, _)| point)) else {
        return Some(Board::new(size));
    };
    let offset = |old_centre: u8, centre: u8, side: u8, first: u8, last: u8| {
        let centred = i32::from(centre) - i32::from(old_centre);
        centred.min(i32::from(side) - 1 - i32::from(last)).max(-i32::from(first))
    };
    let (old, new) = (board.size().centre(), size.centre());
    let dx = offset(old.x, new.x, size.width(), stones.left, stones.right);
    let dy = offset(old.y, new.y, size.height(), stones.top, stones.bottom);
    moved(board, size, dx, dy)
}

impl Study {
    /// The last node on the way to the cursor that sets up stones.
    pub(super) fn last_set_up(&self) -> Option<NodeId> {
        self.game.path().rev().find(|&id| self.game.tree().notes(id).changes_position())
    }

    /// The position at the cursor, or with `again` the last set-up on the way to it.
    pub fn draft(&mut self, again: bool) -> Draft {
        if again {
            self.drop_trial();
        }
        let Some(node) = self.last_set_up().filter(|_| again) else {
            return Draft::of(self.shown().game.position(), false);
        };
        let mut position = self.position_before(node);
        let notes = self.game.tree().notes(node);
        for &(point, stone) in &notes.setup {
            position.set(point, stone);
        }
        position.set_turn(notes.turn.unwrap_or(position.turn()));
        Draft::of(&position, true)
    }

    /// The moves and remarks after the set-up stay, as far as they can still be played.
    pub(super) fn set_up(&mut self, draft: &Draft) -> Outcome {
        let wanted = draft.position().filter(|it| it.ruleset().size() == self.game.size());
        let (Some(node), Some(wanted)) = (self.last_set_up(), wanted) else {
            return Err(Notice::illegal(&Illegal::NotAllowed, None, None));
        };
        if *draft == self.draft(true) {
            return Ok(None);
        }
        self.forget_review(node);
        self.shift_branch(node, draft.shifted);
        let before = self.position_before(node);
        let differs = |&point: &Point| before.board().get(point) != wanted.board().get(point);
        let points = self.game.size().points().filter(differs);
        self.change_notes(node, |notes| {
            notes.setup = points.map(|point| (point, wanted.board().get(point))).collect();
            notes.turn = Some(wanted.turn());
        });
        let mut top = node;
        if wanted.ruleset() != self.game.ruleset() {
            self.change(Change::Rules(wanted.ruleset()));
            top = NodeId::ROOT;
        }
        let cuts = self.game.cuts_from(top);
        let notice = self.make_cuts(&cuts);
        self.game.go_to(node);
        Ok(notice)
    }

    fn position_before(&mut self, node: NodeId) -> Position {
        let Some(parent) = self.game.tree().parent(node) else {
            return Position::new(self.game.ruleset());
        };
        let here = self.here();
        self.game.go_to(parent);
        let position = self.game.position().clone();
        self.game.go_to(here);
        position
    }

    /// Marks that leave the board are dropped. Moves that leave it are left there, to be cut.
    fn shift_branch(&mut self, top: NodeId, (dx, dy): (i32, i32)) {
        if (dx, dy) == (0, 0) {
            return;
        }
        let size = self.game.size();
        let map = |point| shifted(point, size, dx, dy);
        let off_board = Point::new(Size::MAX, Size::MAX);
        for node in below(self.game.tree(), top).collect::<Vec<_>>() {
            if let Step::Play(stone, point) = self.game.tree().step(node) {
                self.change(Change::Step(node, Step::Play(stone, map(point).unwrap_or(off_board))));
            }
            self.change_notes(node, |notes| notes.move_points(size, map));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::annotate::{MarkEdit, MarkTool};
    use super::super::testing::{outline, play, point, study};
    use super::super::{Browse, Edit};
    use super::*;

    fn drawn(names: &str) -> Draft {
        let put = |draft: Draft, name| {
            draft.edited(DraftEdit::Put { point: point(name), brush: Brush::Alternate }).unwrap()
        };
        names.split(' ').fold(study("").draft(false), put)
    }

    fn stones(draft: &Draft) -> String {
        let position = draft.position().unwrap();
        let name = |(point, stone): (_, Stone)| {
            format!("{} {}", stone.name(), position.ruleset().size().name(point))
        };
        position.board().stones().map(name).collect::<Vec<_>>().join(", ")
    }

    #[test]
    fn colours_alternate_and_a_lifted_stone_is_the_next_to_be_put() {
        let draft = drawn("a1 b1 c1 b1 d1");
        assert_eq!(stones(&draft), "black a1, black c1, white d1");
        assert_eq!(draft.turn, Stone::Black);
    }

    #[test]
    fn no_shift_or_size_loses_a_stone() {
        let draft = drawn("a1 g2");
        assert_eq!(draft.edited(DraftEdit::Shift { dx: -1, dy: 0 }), None);
        let small = draft.edited(DraftEdit::Size { side: 7 }).unwrap();
        assert_eq!(stones(&small), "white g2, black a1");
        let view = draft.view().unwrap();
        assert_eq!((view.shifts, view.sides[0]), (vec![(0, -1), (1, 0)], 7));
    }

    #[test]
    fn the_rules_on_offer_are_those_that_k_allows() {
        let rules = |k| Draft { k, ..drawn("a1") }.view().unwrap().rules;
        assert_eq!(rules(4), [Rule::Freestyle, Rule::Standard]);
        assert_eq!(rules(5), Rule::ALL);
    }

    #[test]
    fn a_position_edited_again_keeps_its_moves_and_marks_and_they_shift_with_it() {
        let mut study = Study::new(drawn("h8 i9").game().unwrap());
        study.edit(Edit::Mark {
            mark: MarkEdit::Put { tool: MarkTool::Letter, point: point("j10") },
        });
        play(&mut study, "j10 o1 a1");
        study.browse(Browse::Start);
        play(&mut study, "g7 f6");
        let draft = study.draft(true);
        assert_eq!(study.edit(Edit::SetUp { draft: draft.clone() }), None);
        let draft = draft.edited(DraftEdit::Shift { dx: 1, dy: 0 }).unwrap();
        assert_eq!(study.edit(Edit::SetUp { draft }), Some(Notice::Cut { variations: 1 }));
        assert_eq!(outline(&study), "(k10) (h7 g6)");
        assert_eq!(stones(&study.draft(false)), "white j9, black i8");
        assert_eq!(study.game().markup().labels[0].point, point("k10"));
        study.edit(Edit::Undo);
        assert_eq!(outline(&study), "(j10 o1 a1) (g7 f6)");
        assert_eq!(study.game().move_list(), "g7 f6");
    }
}

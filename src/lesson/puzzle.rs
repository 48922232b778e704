//! An author's own puzzle: where in the record it starts, and which of its branches are right.
//!
//! A move is wrong if it is marked so (`BM`, `DO`, or a comment that starts with ✗ or WRONG). It is
//! right if it or a later move of its branch is marked so (`TE`, or ✓ or RIGHT), or if its line
//! ends in the solver's win. Where no move is marked as right, the first one is. A comment
//! outranks a grade.

use std::iter::successors;

use serde::Serialize;

use super::sign::split_sign;
use crate::board::{Point, Stone};
use crate::game::{Game, NodeId, Notes, Purpose, PuzzleGoal, Step};
use crate::rules::Outcome;

/// The root's property that names the goal of a puzzle which starts there.
pub(super) const GOAL: &str = "WZG";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum TreeRuling {
    Solved,
    GoesOn,
    Wrong,
}

/// What the author's tree says of a move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct TreeFinding {
    pub ruling: TreeRuling,
    /// The author's reply, and after a wrong move all that follows it.
    pub line: Vec<Point>,
    pub comment: String,
    pub reply_comment: String,
}

impl Game {
    /// Goes to where the record's puzzle starts, unless the author has `placed` the cursor, and
    /// returns its goal. A record that is only a game sets the win from where it stops.
    pub fn start_puzzle(&mut self, placed: bool) -> PuzzleGoal {
        let stated = self.tree().notes(NodeId::ROOT).get(GOAL).and_then(PuzzleGoal::from_name);
        let linked = match self.purpose.take() {
            Some(Purpose::Puzzle { goal }) => Some(goal),
            _ => None,
        };
        if !placed && linked.is_none() && (stated.is_some() || self.is_problem()) {
            self.seek(0);
        }
        self.pass_remarks();
        self.give_turn_to_next_move();
        self.keep_main_line = true;
        let usual = if self.has_answers() { PuzzleGoal::Tree } else { PuzzleGoal::Win };
        linked.or(stated).unwrap_or(usual)
    }

    /// A record that lacks `PL` says by its next move whose turn it is.
    pub(super) fn give_turn_to_next_move(&mut self) {
        let here = self.node();
        let next = self.answers().next().and_then(|id| self.tree().step(id).stone());
        if next.is_some_and(|stone| stone != self.turn()) && !self.tree().step(here).is_move() {
            let notes = Notes { turn: next, ..self.tree().notes(here).clone() };
            self.replace_notes(here, notes);
            self.go_to(here);
        }
    }

    /// Whether the tree goes on from the cursor with a stone.
    fn has_answers(&self) -> bool {
        self.answers().next().is_some()
    }

    /// The author's tree at the position that an attempt has reached, if that is in the tree.
    pub fn after(&self, attempt: &Self) -> Option<Self> {
        let mut game = self.clone();
        for step in attempt.moves().skip(self.move_count() as usize) {
            let next =
                game.tree().children(game.node()).find(|&id| game.tree().step(id) == step)?;
            game.go_to(next);
            game.pass_remarks();
        }
        Some(game)
    }

    /// Judges the solver's move from the cursor. A five is right whether or not it is listed.
    pub fn judge_in_tree(&self, point: Point) -> TreeFinding {
        let mut game = self.clone();
        let listed = self.answer_at(point);
        let is_played = match listed {
            Some(id) => game.go_to(id),
            None => game.play(point).is_ok(),
        };
        game.pass_remarks();
        let has_won = is_played && game.is_won_by(self.turn());
        let comment = listed.map(|_| game.move_comment()).unwrap_or_default();
        let has_reply = listed.is_some() && game.reply_in_tree();
        let reply_comment = if has_reply { game.move_comment() } else { String::new() };
        let mut line = Vec::from_iter(game.last_point().filter(|_| has_reply));
        let ruling = match listed.is_some_and(|id| self.is_right(id)) {
            _ if has_won => TreeRuling::Solved,
            true if has_reply && game.has_answers() => TreeRuling::GoesOn,
            true => TreeRuling::Solved,
            false => TreeRuling::Wrong,
        };
        while ruling == TreeRuling::Wrong && has_reply && game.reply_in_tree() {
            line.extend(game.last_point());
        }
        TreeFinding { ruling, line, comment, reply_comment }
    }

    fn last_point(&self) -> Option<Point> {
        self.moves().next_back().and_then(Step::point)
    }

    /// Plays the author's first reply, if there is one.
    fn reply_in_tree(&mut self) -> bool {
        let reply = self.tree().first_child(self.node());
        let replied = reply.is_some_and(|id| self.go_to(id));
        self.pass_remarks();
        replied
    }

    /// The right moves from the cursor on, with the author's replies.
    pub fn tree_answer(&self) -> Vec<Point> {
        let mut game = self.clone();
        let mut line = Vec::new();
        while let Some(right) = game.right_answer() {
            game.go_to(right);
            line.extend(game.last_point());
            game.pass_remarks();
            if !game.reply_in_tree() {
                break;
            }
            line.extend(game.last_point());
        }
        line
    }

    /// What the author says of the move that led here, without the signs of right and wrong.
    fn move_comment(&self) -> String {
        let remarks = self.path().rev().take_while(|&id| self.tree().step(id) == Step::Nothing);
        let nodes: Vec<_> = self.path().rev().take(remarks.count() + 1).collect();
        let mut said = String::new();
        for &id in nodes.iter().rev() {
            said.push_str(split_sign(&self.comment_at(id)).1);
            said.push('\n');
        }
        said.trim_ascii().into()
    }

    /// Whether set-up stones are followed by more than the bare moves of an unfinished game.
    fn is_problem(&self) -> bool {
        let tree = self.tree();
        let is_annotated = |id| tree.notes(id).get(Notes::COMMENT).is_some();
        let has_more = self.first_fork().is_some()
            || tree.preorder().skip(1).any(is_annotated)
            || self.main_line_end().1.is_some();
        let mut before_moves = tree.main_line().take_while(|&id| !tree.step(id).is_move());
        has_more && before_moves.any(|id| !tree.notes(id).setup.is_empty())
    }

    fn first_fork(&self) -> Option<NodeId> {
        self.tree().main_line().find(|&id| self.tree().children(id).nth(1).is_some())
    }

    pub(super) fn answers(&self) -> impl Iterator<Item = NodeId> {
        self.tree().children(self.node()).filter(|&id| self.tree().step(id).point().is_some())
    }

    fn answer_at(&self, point: Point) -> Option<NodeId> {
        self.answers().find(|&id| self.tree().step(id).point() == Some(point))
    }

    fn right_answer(&self) -> Option<NodeId> {
        self.answers().find(|&id| self.is_right(id))
    }

    /// Goes on through the nodes that hold only remarks or set-up.
    fn pass_remarks(&mut self) {
        while let Some(next) = self.tree().first_child(self.node())
            && self.tree().step(next) == Step::Nothing
            && self.go_to(next)
        {}
    }

    fn is_won_by(&self, stone: Stone) -> bool {
        matches!(self.outcome(), Some(Outcome::Win { winner, .. }) if *winner == stone)
    }

    /// Judges one of [`Game::answers`].
    pub(super) fn is_right(&self, answer: NodeId) -> bool {
        if self.sign_of(answer) == Some(false) {
            return false;
        }
        if self.leads_to_right_sign(answer) || self.leads_to_win(answer) {
            return true;
        }
        let mut not_wrong = self.answers().filter(|&id| self.sign_of(id) != Some(false));
        not_wrong.next() == Some(answer) && !self.answers().any(|id| self.leads_to_right_sign(id))
    }

    pub(super) fn sign_of(&self, node: NodeId) -> Option<bool> {
        let has = |key| self.tree().notes(node).get(key).is_some();
        let said = split_sign(&self.comment_at(node)).0;
        // The author's own word outranks a grade, which a review may have left.
        said.or(if has("BM") || has("DO") { Some(false) } else { has("TE").then_some(true) })
    }

    fn leads_to_right_sign(&self, answer: NodeId) -> bool {
        let tree = self.tree();
        let solver = tree.step(answer).stone();
        let mut open = vec![answer];
        while let Some(id) = open.pop() {
            // `TE` on a reply praises the refutation.
            let praises_reply =
                tree.step(id).stone() != solver && tree.notes(id).get("TE").is_some();
            if self.sign_of(id) == Some(true) && !praises_reply {
                return true;
            }
            open.extend(tree.children(id));
        }
        false
    }

    fn leads_to_win(&self, answer: NodeId) -> bool {
        let end = successors(Some(answer), |&id| self.tree().first_child(id)).last();
        let mut played_out = self.clone();
        played_out.go_to(end.unwrap_or(answer)) && played_out.is_won_by(self.turn())
    }
}

#[cfg(test)]
mod tests {
    use super::TreeRuling::*;
    use super::*;
    use crate::record::formats::{Hints, read_text};

    const THREE: &str = "(;SZ[9]AB[be][ce][de]AW[aa][ca][ia]";

    fn record(moves: &str) -> Game {
        read_text(&format!("{THREE}{moves})"), Hints::default()).unwrap().remove(0).game
    }

    fn rulings<const N: usize>(moves: &str, points: [&str; N]) -> [TreeRuling; N] {
        points.map(|letters| {
            let mut game = record(moves);
            game.start_puzzle(false);
            game.judge_in_tree(Point::from_letters(letters).unwrap()).ruling
        })
    }

    #[test]
    fn the_first_branch_is_right_and_the_others_and_unlisted_moves_are_wrong() {
        let moves = "(;B[ee];W[ae];B[fe])(;B[ae]C[Too slow];W[ee])";
        assert_eq!(rulings(moves, ["ee", "ae", "ii"]), [GoesOn, Wrong, Wrong]);
    }

    #[test]
    fn the_first_move_says_who_solves_it() {
        let mut game = record(";W[ee]C[Blocks];B[ae]");
        assert_eq!((game.start_puzzle(false), game.turn()), (PuzzleGoal::Tree, Stone::White));
    }

    #[test]
    fn her_signs_come_before_the_order_of_the_branches() {
        assert_eq!(rulings("(;B[ae])(;B[ee]TE[1])", ["ae", "ee"]), [Wrong, Solved]);
        assert_eq!(rulings("(;B[ae]BM[1])(;B[ee])", ["ae", "ee"]), [Wrong, Solved]);
        let later = "(;B[ae];W[ee]TE[1])(;B[ee];W[ae]C[RIGHT])";
        assert_eq!(rulings(later, ["ae", "ee"]), [Wrong, Solved]);
    }

    #[test]
    fn a_second_branch_that_wins_is_right_unless_she_rejects_it() {
        let moves = |sign| format!("(;B[ee])(;B[fe]C[{sign}];W[ii];B[ee])");
        assert_eq!(rulings(&moves("Also"), ["ee", "fe"]), [Solved, GoesOn]);
        assert_eq!(rulings(&moves("✗ Lucky"), ["fe"]), [Wrong]);
    }

    #[test]
    fn a_five_that_she_did_not_list_solves_it() {
        let mut game = record(";B[ee]C[✓ Open four];W[ii];B[fe]");
        assert_eq!(game.start_puzzle(false), PuzzleGoal::Tree);
        assert_eq!(game.tree_answer().len(), 3);
        let TreeFinding { ruling, line, comment, .. } = game.judge_in_tree(Point::new(4, 4));
        assert_eq!(
            (ruling, &line[..], &comment[..]),
            (GoesOn, &[Point::new(8, 8)][..], "Open four")
        );
        let mut attempt = game.line_only();
        attempt.play(Point::new(4, 4)).unwrap();
        attempt.play(line[0]).unwrap();
        assert_eq!(game.after(&attempt).unwrap().judge_in_tree(Point::new(0, 4)).ruling, Solved);
    }

    #[test]
    fn a_wrong_move_brings_her_refutation_and_her_words() {
        let mut game = record("(;B[ee])(;B[ii]C[WRONG: too slow];W[ee]C[Blocked];B[ae])");
        game.start_puzzle(false);
        let finding = game.judge_in_tree(Point::new(8, 8));
        assert_eq!(finding.line, [Point::new(4, 4), Point::new(0, 4)]);
        assert_eq!([finding.comment, finding.reply_comment], ["too slow", "Blocked"]);
        assert_eq!(game.judge_in_tree(Point::new(7, 7)).line, []);
    }

    #[test]
    fn a_bare_game_is_a_win_to_find_where_it_stops() {
        let mut game = record(";B[ii];W[hh]");
        assert_eq!(game.start_puzzle(false), PuzzleGoal::Win);
        assert_eq!(game.move_count(), 2);
        let mut stated = record("WZG[defend];B[ii];W[hh]");
        assert_eq!(stated.start_puzzle(false), PuzzleGoal::Defend);
        assert_eq!(stated.move_count(), 0);
    }
}

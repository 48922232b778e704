//! A record cut to a diagram, a replay or a puzzle, and the shortest way to write one on a page.

use super::Attributes;
use super::puzzle::GOAL;
use super::sign::split_sign;
use crate::board::{Point, Stone};
use crate::game::{Game, Markup, NodeId, Notes, PuzzleGoal, Step};

pub(super) const TITLE: &str = "GN";

pub fn title_of(game: &Game) -> &str {
    game.tree().notes(NodeId::ROOT).get(TITLE).unwrap_or_default().trim()
}

impl Game {
    /// The line to the cursor, with what is drawn there and no other remark.
    pub(super) fn as_diagram(&self) -> Self {
        let markup = self.markup();
        let mut game = self.line_only();
        game.purpose = None;
        if let Some(numbering) = markup.numbering {
            // Numbers that start with a move still to come need a node of their own.
            if game.go_to_move(numbering.from) || game.push(Step::Nothing).is_ok() {
                game.set_property(game.node(), "MN", &numbering.first.to_string());
            }
        }
        game.seek(usize::MAX);
        game.set_marks(&markup);
        game.set_crop_throughout(markup.crop);
        game
    }

    /// The whole tree, with the cursor's line as the main one and no memory of other visits. It
    /// stands where a move's number can find it.
    pub(super) fn as_replay(&self) -> Self {
        let mut tree = self.tree().clone();
        tree.forget_times();
        for first in self.tree().preorder().filter_map(|id| self.tree().first_child(id)) {
            tree.visit(first);
        }
        for id in self.path().chain(self.ahead()) {
            tree.make_first(id);
        }
        // How the game ended is not how a variation ends.
        let is_the_game = self.follows_main_line();
        if !is_the_game {
            tree.notes_mut(NodeId::ROOT).set("RE", "");
        }
        let mut game = Self::from_judged(self.ruleset(), self.opening(), tree, &[]);
        game.decision = self.main_line_decision().filter(|_| is_the_game);
        if self.ahead().any(|id| self.tree().step(id).is_move()) {
            game.go_to_move(self.move_count());
        } else {
            game.seek(usize::MAX);
        }
        game
    }

    /// Whether the line through the cursor is the main line, from its start to its end.
    pub(super) fn follows_main_line(&self) -> bool {
        self.path().chain(self.ahead()).eq(self.tree().main_line())
    }

    /// The cursor's position as set-up stones, with its remarks and the branches that follow it.
    /// A puzzle that the engine judges keeps them only if they have comments to show. The crop is
    /// kept only if it holds the `answer`, and every move that the author's tree may ask for.
    pub(super) fn as_puzzle(&self, goal: PuzzleGoal, answer: &[Point]) -> Self {
        let old = self.tree();
        let mut tree = Self::from_position(self.position()).tree().clone();
        let mut branches = tree.clone();
        let mut has_comments = false;
        let mut open = vec![(self.node(), NodeId::ROOT)];
        while let Some((from, to)) = open.pop() {
            for child in old.children(from) {
                let copy = branches.add(to, old.step(child));
                branches.set_notes(copy, old.notes(child).clone());
                has_comments |= old.notes(child).get(Notes::COMMENT).is_some();
                open.push((child, copy));
            }
        }
        let mut needed = answer.to_vec();
        if goal == PuzzleGoal::Tree {
            needed.extend(branches.preorder().filter_map(|id| branches.step(id).point()));
        }
        if has_comments || goal == PuzzleGoal::Tree {
            tree = branches;
        }
        let mut game = Self::from_tree(self.ruleset(), None, tree).0;
        game.set_property(NodeId::ROOT, GOAL, goal.name());
        game.set_property(NodeId::ROOT, TITLE, title_of(self));
        game.set_property(NodeId::ROOT, Notes::COMMENT, split_sign(&self.comment()).1);
        game.set_marks(&self.markup());
        let crop = self.crop().filter(|crop| needed.iter().all(|&point| crop.contains(point)));
        game.set_crop_throughout(crop);
        game
    }

    /// Whether it says more than one line of moves: a comment, a mark or a variation.
    pub(super) fn is_annotated(&self) -> bool {
        const DRAWN: [&str; 10] = ["C", "LB", "TR", "SQ", "CR", "MA", "AR", "LN", "VW", "MN"];
        let tree = self.tree();
        let has_remark = |id| DRAWN.iter().any(|key| tree.notes(id).get(key).is_some());
        tree.preorder().any(|id| has_remark(id) || tree.next_sibling(id).is_some())
    }

    /// The attributes that make a board look as this game does at its cursor and step as it does,
    /// if any can. A comment, a variation or an arrow needs a record.
    pub(super) fn to_attributes(&self) -> Option<Attributes> {
        let attributes = self.nearest_attributes();
        let mut made =
            attributes.set_up(&Self::with_opening(self.ruleset(), self.opening())).ok()?;
        attributes.play(&mut made, true).ok()?;
        attributes.seek(&mut made).ok()?;
        attributes.mark(&mut made).ok()?;
        let tree = self.tree();
        let is_plain = |id| tree.next_sibling(id).is_none() && self.comment_at(id).is_empty();
        (tree.preorder().all(is_plain) && made.looks() == self.looks()).then_some(attributes)
    }

    fn nearest_attributes(&self) -> Attributes {
        let size = self.size();
        let root = self.tree().notes(NodeId::ROOT);
        let stones = |stone| {
            let own = root.setup.iter().filter(|&&(_, placed)| placed == Some(stone));
            own.map(|&(point, _)| size.name(point)).collect::<Vec<_>>().join(" ")
        };
        let steps = self.tree().main_line().map(|id| self.tree().step(id));
        let moves: Vec<_> =
            steps.filter(|step| step.is_move()).map(|step| step.name(size)).collect();
        let markup = self.markup();
        let shapes = markup.shapes.iter().map(|mark| (mark.point, mark.shape.name()));
        let labels = markup.labels.iter().map(|mark| (mark.point, mark.text.as_str()));
        let marks =
            shapes.chain(labels).map(|(point, mark)| format!("{}:{mark}", size.name(point)));
        let view = markup.crop.map(|crop| crop.name(size));
        let is_at_end = self.move_count() as usize == moves.len();
        Attributes {
            black: stones(Stone::Black),
            white: stones(Stone::White),
            turn: if root.turn == Some(Stone::White) { "white".into() } else { String::new() },
            moves: moves.join(" "),
            marks: marks.collect::<Vec<_>>().join(" "),
            view: view.unwrap_or_default(),
            at: if is_at_end { String::new() } else { self.move_count().to_string() },
        }
    }

    /// All that a reader sees at each node of the main line.
    fn looks(&self) -> Vec<(Vec<u8>, Stone, Markup)> {
        let mut game = self.clone();
        let look = |id| {
            game.go_to(id);
            (game.position().board().cells().to_vec(), game.turn(), game.markup())
        };
        self.tree().main_line().map(look).collect()
    }
}

/// SGF that can stand in a `<script>`, and in Markdown, where a blank line ends the HTML. Both
/// can occur only in a value, in which a backslash leaves the next character as it is.
pub(super) fn for_script(sgf: &str) -> String {
    let safe = sgf.trim().replace("</", "<\\/").replace("<!", "<\\!");
    let lines = safe.lines().map(|line| if line.trim().is_empty() { "\\ " } else { line });
    lines.collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::formats::{Hints, read_text, write_sgf};

    const LESSON: &str = "(;SZ[9]GN[Fours]AB[be]VW[aa:gg];B[ce];W[aa]C[Black to play]TR[ce]\
        (;B[de]C[Yes];W[ae])(;B[ab]C[No]))";

    fn at(sgf: &str, number: u32) -> Game {
        let mut game = read_text(sgf, Hints::default()).unwrap().remove(0).game;
        assert!(game.go_to_move(number));
        game
    }

    #[test]
    fn a_diagram_is_written_as_attributes_unless_it_has_an_arrow() {
        let attributes = at(LESSON, 2).as_diagram().to_attributes().unwrap();
        let Attributes { black, moves, marks, view, .. } = &attributes;
        assert_eq!([black, moves, marks, view], ["b5", "c5 a9", "c5:triangle", "a3:g9"]);
        assert_eq!(at("(;B[aa]AR[aa:cc])", 0).as_diagram().to_attributes(), None);
        assert_eq!(at("(;LB[aa:two words])", 0).as_diagram().to_attributes(), None);
    }

    #[test]
    fn a_replay_with_comments_needs_its_record_and_a_bare_one_does_not() {
        assert_eq!(at(LESSON, 2).as_replay().to_attributes(), None);
        let bare = at("(;SZ[9];B[aa];W[bb])", 1).as_replay().to_attributes().unwrap();
        assert_eq!([bare.moves, bare.at], ["a9 b8", "1"]);
    }

    #[test]
    fn a_puzzle_starts_before_the_answer_and_keeps_the_branches() {
        let source = at(LESSON, 2);
        let sgf = write_sgf(&source.as_puzzle(PuzzleGoal::Tree, &[]));
        let mut puzzle = at(&sgf, 2);
        assert_eq!(puzzle.start_puzzle(false), PuzzleGoal::Tree);
        assert_eq!(puzzle.position(), source.position());
        assert_eq!(puzzle.markup(), source.markup());
        assert_eq!((title_of(&puzzle), puzzle.comment().as_str()), ("Fours", "Black to play"));
        assert_eq!(puzzle.tree().children(puzzle.node()).count(), 2);
    }

    #[test]
    fn a_comment_cannot_close_its_script() {
        let safe = for_script("(;C[</script><!--\n\nmore])");
        assert!(!safe.contains("</") && !safe.contains("<!") && !safe.contains("\n\n"));
        assert_eq!(at(&safe, 0).comment(), "</script><!--\n \nmore");
    }
}

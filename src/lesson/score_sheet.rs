//! A game on paper: the numbered board, the moves, and what the record says of them.

use serde::Serialize;

use crate::board::Stone;
use crate::game::{Game, NodeId, Step};
use crate::record::save;
use crate::record::summary::Summary;
use crate::record::svg::{self, Numbers, Style, Theme};

/// A library may have hundreds of ways on, each a whole game long.
const MOST_VARIATIONS: usize = 8;
const LONGEST_VARIATION: usize = 40;

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ScoreSheet {
    pub black: String,
    pub white: String,
    pub event: String,
    pub date: String,
    /// Whether the line is the game itself, and what the record then gives as its result.
    pub is_main_line: bool,
    pub result: String,
    /// The same, if it names a winner or a draw.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Summary['result']"))]
    pub winner: Option<&'static str>,
    /// The save of the line alone, and its whole board in SVG with every number.
    pub end: String,
    pub figure: String,
    pub moves: Vec<(Stone, String)>,
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Remark {
    /// As in "12. j7". It is empty before the first move.
    pub name: String,
    pub comment: String,
    /// What might have been played instead, with comments, and with variations in brackets.
    pub variations: Vec<String>,
    /// In SVG, where the position has marks.
    pub figure: Option<String>,
}

/// For the line through the cursor. `pass` is the word for one.
pub fn score_sheet(game: &Game, pass: &str) -> ScoreSheet {
    let (tree, names) = (game.tree(), Names { game, pass });
    let (mut moves, mut remarks) = (Vec::<(Stone, String)>::new(), Vec::new());
    let mut walked = game.clone();
    for (depth, id) in game.path().chain(game.ahead()).enumerate() {
        walked.seek(depth);
        let before = moves.len();
        moves.extend(tree.step(id).stone().map(|stone| (stone, names.step(id, before + 1))));

        let siblings = tree.parent(id).into_iter().flat_map(|parent| tree.children(parent));
        let others = siblings.filter(|&other| other != id).take(MOST_VARIATIONS + 1);
        let variation = |(place, other)| match place {
            MOST_VARIATIONS => "…".into(),
            _ => names.line(other, before, &mut { LONGEST_VARIATION }, false),
        };
        let variations: Vec<_> = others.enumerate().map(variation).collect();
        let (comment, markup) = (walked.shown_comment(), walked.markup());
        let is_marked = markup.shapes.len() + markup.labels.len() + markup.arrows.len() > 0;
        if is_marked || !comment.is_empty() || !variations.is_empty() {
            let name = moves.last().map(|(_, name)| name.clone()).unwrap_or_default();
            let figure = is_marked.then(|| figure(&walked, Numbers::Usual));
            remarks.push(Remark { name, comment, variations, figure });
        }
    }
    let root = |key| tree.notes(NodeId::ROOT).get(key).unwrap_or_default().trim();
    let (end, is_main_line) = (walked.line_only(), game.follows_main_line());
    ScoreSheet {
        black: root("PB").into(),
        white: root("PW").into(),
        event: joined([root("EV"), root("RO")].map(String::from), " · "),
        date: root("DT").into(),
        is_main_line,
        result: if is_main_line { root("RE") } else { "" }.into(),
        winner: Summary::of(game).result.filter(|_| is_main_line),
        end: save::save(&end),
        figure: figure(&end, Numbers::From(1)),
        moves,
        remarks,
    }
}

fn figure(game: &Game, numbers: Numbers) -> String {
    svg::write(game, &Style { theme: Theme::Book, numbers, hide_coordinates: false })
}

fn joined(parts: impl IntoIterator<Item = String>, between: &str) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(between)
}

struct Names<'a> {
    game: &'a Game,
    pass: &'a str,
}

impl Names<'_> {
    fn step(&self, id: NodeId, number: usize) -> String {
        match self.game.tree().step(id) {
            Step::Pass(_) => format!("{number}.\u{a0}{}", self.pass),
            step @ Step::Play(..) => format!("{number}.\u{a0}{}", step.name(self.game.size())),
            step => step.name(self.game.size()),
        }
    }

    /// The moves and comments from a node on, which comes after this many `moves`, until the
    /// `room` is used up. The node's own alternatives are listed only `with_siblings`.
    fn line(&self, id: NodeId, moves: usize, room: &mut usize, with_siblings: bool) -> String {
        let Some(left) = room.checked_sub(1) else { return "…".into() };
        *room = left;
        let tree = self.game.tree();
        let number = moves + usize::from(tree.step(id).is_move());
        let mut parts = vec![self.step(id, number), super::sign::shown(&self.game.comment_at(id))];
        let mut other = tree.next_sibling(id).filter(|_| with_siblings);
        while let Some(sibling) = other {
            other = tree.next_sibling(sibling).filter(|_| *room > 0);
            parts.push(format!("({})", self.line(sibling, moves, room, false)));
        }
        parts.extend(tree.first_child(id).map(|next| self.line(next, number, room, true)));
        joined(parts, " ")
    }
}

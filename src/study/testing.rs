//! What the unit tests of this module share.

use fastrand::Rng;

use super::annotate::{MarkEdit, MarkTool};
use super::{Browse, Edit, Study};
use crate::board::Point;
use crate::game::{Game, NodeId};
use crate::record::moves;
use crate::rules::{Rule, Ruleset};

pub fn point(name: &str) -> Point {
    Ruleset::default().size().parse(name).unwrap()
}

/// A 15×15 game, unedited, at the end of these moves.
pub fn study(list: &str) -> Study {
    Study::new(moves::play(Ruleset::default(), list, false).unwrap())
}

pub fn play(study: &mut Study, list: &str) {
    for name in list.split(' ') {
        assert_eq!(study.edit(Edit::Point { point: point(name) }), None, "{name}");
    }
}

/// The tree's steps, with variations in brackets: `h8 (i9 j10) (g9)`.
pub fn outline(study: &Study) -> String {
    fn after(game: &Game, id: NodeId) -> String {
        let tree = game.tree();
        let line = |id| format!("{} {}", tree.step(id).name(game.size()), after(game, id));
        let lines: Vec<_> = tree.children(id).map(|id| line(id).trim().to_owned()).collect();
        if lines.len() > 1 { format!("({})", lines.join(") (")) } else { lines.concat() }
    }
    after(study.game(), NodeId::ROOT)
}

/// Goes anywhere and makes any edit, in a part of the board small enough for moves to collide.
pub fn random_edit(study: &mut Study, rng: &mut Rng) {
    let nodes: Vec<_> = study.game().tree().preorder().collect();
    study.browse(Browse::Node { id: nodes[rng.usize(..nodes.len())].index() });
    let [point, second, third] = [(); 3].map(|()| Point::new(rng.u8(6..9), rng.u8(6..9)));
    let edit = match rng.u8(..18) {
        0 => Edit::Remove,
        1 => Edit::Promote,
        2 => Edit::Reorder { later: rng.bool() },
        3 => Edit::Rotate,
        4 => Edit::Mirror,
        5 => Edit::Comment { text: rng.u8(..3).to_string() },
        6 => Edit::Mark { mark: MarkEdit::Put { tool: MarkTool::Letter, point } },
        7 => Edit::Rule { rule: Rule::ALL[rng.usize(..Rule::ALL.len())] },
        8 => Edit::Truncate,
        9..=11 => Edit::Replace { point },
        12..=14 => Edit::Line { moves: vec![Some(point), Some(second), Some(third)] },
        _ => Edit::Point { point },
    };
    study.edit(edit);
}

//! Searching a tree's comments.

use serde::Serialize;

use super::Study;
use super::view::{StudyNode, comment_of};
use crate::game::NodeId;

const MOST_HITS: usize = 100;
/// In characters, on each side of a match.
const CONTEXT_BEFORE: usize = 24;
const CONTEXT_AFTER: usize = 80;

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Hit {
    pub node: StudyNode,
    /// The comment around the match, in three parts.
    pub before: String,
    pub text: String,
    pub after: String,
}

#[derive(Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct CommentHits {
    /// The first of them, in the tree's order.
    pub hits: Vec<Hit>,
    pub total: usize,
}

/// One character for one, so that a place in the folded text is a place in the comment.
fn folded(text: &str) -> String {
    let fold = |c: char| if c.is_whitespace() { ' ' } else { c.to_lowercase().next().unwrap_or(c) };
    text.chars().map(fold).collect()
}

impl Study {
    /// Finds comments that hold the text, in either case. No text finds them all.
    pub fn search(&self, text: &str) -> CommentHits {
        let (tree, wanted) = (self.game.tree(), folded(text.trim()));
        let mut found = CommentHits { hits: Vec::new(), total: 0 };
        for id in tree.preorder() {
            let comment = comment_of(tree.notes(id));
            let plain = folded(&comment);
            let Some(at) = plain.find(&wanted).filter(|_| !comment.is_empty()) else { continue };
            found.total += 1;
            if found.hits.len() < MOST_HITS {
                let start = plain[..at].chars().count();
                found.hits.push(self.hit(id, &comment, start, wanted.chars().count()));
            }
        }
        found
    }

    fn hit(&self, id: NodeId, comment: &str, start: usize, length: usize) -> Hit {
        let tree = self.game.tree();
        let number = tree.ancestry(id).filter(|&id| tree.step(id).is_move()).count();
        let part = |from, length| comment.chars().skip(from).take(length).collect::<String>();
        let from = start.saturating_sub(CONTEXT_BEFORE);
        let ellipsis = if from > 0 { "…" } else { "" };
        Hit {
            node: StudyNode::of(tree, id, number as u32),
            before: format!("{ellipsis}{}", part(from, start - from)),
            text: part(start, length),
            after: part(start + length, CONTEXT_AFTER),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::testing::{play, study};
    use super::super::{Browse, Edit};

    #[test]
    fn comments_are_found_in_any_variation_case_and_script() {
        let mut study = study("h8 i9");
        study.edit(Edit::Comment { text: "İ: Сильная ВИЛКА, 活三".into() });
        study.browse(Browse::Step { by: -1 });
        play(&mut study, "g9 f10");
        study.edit(Edit::Comment { text: "не вилка".into() });
        let found = study.search(" Вилка ");
        let hits = found.hits.iter().map(|hit| (hit.node.number, &*hit.before, &*hit.text));
        assert_eq!(hits.collect::<Vec<_>>(), [(2, "İ: Сильная ", "ВИЛКА"), (3, "не ", "вилка")]);
        let totals = ["活三", "", "four"].map(|text| study.search(text).total);
        assert_eq!(totals, [1, 2, 0]);
    }
}

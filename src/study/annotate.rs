//! The author's tools: letters, numbers, labels, shapes, arrows, the crop and the numbering.

use serde::Deserialize;

use super::Study;
use crate::board::Point;
use crate::game::{ArrowMark, Crop, Game, MarkShape, Markup};

/// The empty lines that a fitted crop leaves round the stones and marks.
const MARGIN: u8 = 2;

/// A tool that needs one point. Used again on the same point, it takes its mark off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum MarkTool {
    Letter,
    Number,
    Triangle,
    Square,
    Circle,
    Cross,
    Erase,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case", tag = "kind")]
pub enum MarkEdit {
    Put {
        tool: MarkTool,
        point: Point,
    },
    /// The same text again, or none, takes the label off.
    Label {
        point: Point,
        text: String,
    },
    /// The same arrow again takes it off.
    Arrow {
        from: Point,
        to: Point,
    },
    /// Takes off the node's shapes, labels and arrows.
    Clear,
    /// Between two opposite corners, from this node on.
    Crop {
        from: Point,
        to: Point,
    },
    /// Round the stones and marks, and the moves still to come on the current node's main line.
    FitCrop,
    Uncrop,
    NumberFromHere {
        starts: bool,
    },
}

impl Study {
    pub(super) fn mark(&mut self, edit: MarkEdit) {
        let size = self.game.size();
        let before = self.game.markup();
        let mut markup = before.clone();
        match edit {
            MarkEdit::Put { tool, point } if size.contains(point) => put(&mut markup, tool, point),
            MarkEdit::Label { point, text } if size.contains(point) => {
                let is_there = label_at(&markup, point) == Some(text.trim());
                markup.put_label(point, if is_there { "" } else { text.trim() });
            }
            MarkEdit::Arrow { from, to } if size.contains(from) && size.contains(to) => {
                let arrow = ArrowMark { from, to, head: true };
                markup.arrows.retain(|other| *other != arrow);
                if from != to && !before.arrows.contains(&arrow) {
                    markup.arrows.push(arrow);
                }
            }
            MarkEdit::Clear => {
                markup =
                    Markup { crop: before.crop, numbering: before.numbering, ..Markup::default() }
            }
            MarkEdit::Crop { from, to } if size.contains(from) && size.contains(to) => {
                markup.crop = Some(Crop::between(from, to));
            }
            MarkEdit::FitCrop => markup.crop = fitted(&self.game, &markup),
            MarkEdit::Uncrop => markup.crop = None,
            MarkEdit::NumberFromHere { starts } => {
                return self.change_remarks(|game| game.number_from_here(starts));
            }
            _ => {}
        }
        markup.crop = markup.crop.filter(|&crop| crop != Crop::whole(size));
        if markup.crop != before.crop {
            self.change_remarks(|game| game.set_crop(markup.crop));
        } else if markup != before {
            self.change_remarks(|game| game.set_marks(&markup));
        }
    }
}

fn label_at(markup: &Markup, point: Point) -> Option<&str> {
    markup.labels.iter().find(|label| label.point == point).map(|label| label.text.as_str())
}

fn put(markup: &mut Markup, tool: MarkTool, point: Point) {
    let shape = match tool {
        MarkTool::Erase => return markup.erase(point),
        MarkTool::Letter => {
            let letters = ('A'..='Z').chain('a'..='z').map(String::from);
            return put_next_label(markup, point, letters.collect());
        }
        MarkTool::Number => {
            let points = usize::from(crate::board::Size::MAX).pow(2);
            return put_next_label(markup, point, (1..=points).map(|n| n.to_string()).collect());
        }
        MarkTool::Triangle => MarkShape::Triangle,
        MarkTool::Square => MarkShape::Square,
        MarkTool::Circle => MarkShape::Circle,
        MarkTool::Cross => MarkShape::Cross,
    };
    if markup.shapes.iter().any(|mark| mark.point == point && mark.shape == shape) {
        markup.shapes.retain(|mark| mark.point != point);
    } else {
        markup.put_shape(point, shape);
    }
}

/// Puts the first label of the series that is not in use, or takes off one of the series.
fn put_next_label(markup: &mut Markup, point: Point, series: Vec<String>) {
    if label_at(markup, point).is_some_and(|text| series.iter().any(|each| each == text)) {
        return markup.put_label(point, "");
    }
    let is_free = |text: &&String| markup.labels.iter().all(|label| label.text != **text);
    if let Some(text) = series.iter().find(is_free) {
        markup.put_label(point, text);
    }
}

fn fitted(game: &Game, markup: &Markup) -> Option<Crop> {
    let tree = game.tree();
    let to_come = std::iter::successors(Some(game.node()), |&id| tree.first_child(id));
    let points = (game.position().board().stones().map(|(point, _)| point))
        .chain(to_come.filter_map(|id| tree.step(id).point()))
        .chain(markup.shapes.iter().map(|mark| mark.point))
        .chain(markup.labels.iter().map(|mark| mark.point))
        .chain(markup.arrows.iter().flat_map(|arrow| [arrow.from, arrow.to]));
    let (tight, whole) = (Crop::around(points)?, Crop::whole(game.size()));
    Some(Crop {
        left: tight.left.saturating_sub(MARGIN),
        top: tight.top.saturating_sub(MARGIN),
        right: whole.right.min(tight.right + MARGIN),
        bottom: whole.bottom.min(tight.bottom + MARGIN),
    })
}

#[cfg(test)]
mod tests {
    use super::super::testing::{point, study};
    use super::super::{Browse, Edit};
    use super::*;

    fn mark(study: &mut Study, mark: MarkEdit) {
        study.edit(Edit::Mark { mark });
    }

    fn use_tool(study: &mut Study, tool: MarkTool, names: &str) {
        for name in names.split(' ') {
            mark(study, MarkEdit::Put { tool, point: point(name) });
        }
    }

    fn values(study: &Study, key: &str) -> String {
        let notes = study.game().tree().notes(study.game().node());
        notes.values(key).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn letters_and_numbers_take_the_first_that_is_free() {
        let mut study = study("h8");
        use_tool(&mut study, MarkTool::Letter, "a15 b15 c15 b15 d15");
        use_tool(&mut study, MarkTool::Number, "e15 a15");
        assert_eq!(values(&study, "LB"), "ca:C da:B ea:1 aa:2");
    }

    #[test]
    fn a_shape_or_an_arrow_used_twice_is_gone_and_each_use_is_undone() {
        let mut study = study("h8");
        use_tool(&mut study, MarkTool::Triangle, "a15 b15 a15");
        let arrow = MarkEdit::Arrow { from: point("a15"), to: point("c13") };
        mark(&mut study, arrow.clone());
        assert_eq!([values(&study, "TR"), values(&study, "AR")], ["ba", "aa:cc"]);
        mark(&mut study, arrow);
        use_tool(&mut study, MarkTool::Erase, "b15 o1");
        assert_eq!(study.game().markup(), Markup::default());
        study.edit(Edit::Undo);
        assert_eq!(values(&study, "TR"), "ba");
    }

    #[test]
    fn a_fitted_crop_holds_the_moves_to_come_and_turns_with_the_board() {
        let mut study = study("a15 c13 e14");
        study.browse(Browse::Step { by: -2 });
        mark(&mut study, MarkEdit::FitCrop);
        assert_eq!(values(&study, "VW"), "aa:ge");
        study.edit(Edit::Rotate);
        assert_eq!(values(&study, "VW"), "ka:og");
        mark(&mut study, MarkEdit::Uncrop);
        assert_eq!(study.game().markup().crop, None);
    }

    #[test]
    fn moving_the_start_of_the_numbering_is_one_step_of_undo() {
        let mut study = study("h8 i9 j10");
        for by in [-1, 1] {
            study.browse(Browse::Step { by });
            mark(&mut study, MarkEdit::NumberFromHere { starts: true });
        }
        let from = |study: &Study| study.game().markup().numbering.map(|numbering| numbering.from);
        assert_eq!(from(&study), Some(3));
        study.edit(Edit::Undo);
        assert_eq!(from(&study), Some(2));
    }
}

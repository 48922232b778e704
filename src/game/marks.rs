//! What an author has drawn on a node, read from and written as standard SGF properties.
//!
//! Shapes, labels and arrows belong to their node. A crop (`VW`) and the start of the numbering
//! (`MN`) hold from their node on, until a later one says otherwise. A crop gives way to a move
//! that it would hide: see [`Game::crop`].

use serde::Serialize;

use super::{Game, NodeId, Notes};
use crate::board::{Point, Size};

const LABEL: &str = "LB";
const ARROW: &str = "AR";
const LINE: &str = "LN";
const CROP: &str = "VW";
const NUMBER: &str = "MN";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum MarkShape {
    Triangle,
    Square,
    Circle,
    Cross,
}

impl MarkShape {
    pub const ALL: [Self; 4] = [Self::Triangle, Self::Square, Self::Circle, Self::Cross];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Triangle => "triangle",
            Self::Square => "square",
            Self::Circle => "circle",
            Self::Cross => "cross",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|shape| shape.name() == name)
    }

    const fn key(self) -> &'static str {
        match self {
            Self::Triangle => "TR",
            Self::Square => "SQ",
            Self::Circle => "CR",
            Self::Cross => "MA",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ShapeMark {
    pub point: Point,
    pub shape: MarkShape,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct LabelMark {
    pub point: Point,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ArrowMark {
    pub from: Point,
    pub to: Point,
    /// Without a head it is a plain line.
    pub head: bool,
}

/// A rectangle of points, its sides included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Crop {
    pub left: u8,
    pub top: u8,
    pub right: u8,
    pub bottom: u8,
}

impl Crop {
    /// Between two opposite corners, whichever they are.
    pub fn between(a: Point, b: Point) -> Self {
        Self { left: a.x.min(b.x), top: a.y.min(b.y), right: a.x.max(b.x), bottom: a.y.max(b.y) }
    }

    pub const fn whole(size: Size) -> Self {
        Self { left: 0, top: 0, right: size.width() - 1, bottom: size.height() - 1 }
    }

    /// The smallest that holds all the points, if there are any.
    pub fn around(points: impl IntoIterator<Item = Point>) -> Option<Self> {
        points.into_iter().map(|point| Self::between(point, point)).reduce(|a, b| Self {
            left: a.left.min(b.left),
            top: a.top.min(b.top),
            right: a.right.max(b.right),
            bottom: a.bottom.max(b.bottom),
        })
    }

    pub fn contains(self, Point { x, y }: Point) -> bool {
        (self.left..=self.right).contains(&x) && (self.top..=self.bottom).contains(&y)
    }

    pub const fn corners(self) -> [Point; 2] {
        [Point::new(self.left, self.top), Point::new(self.right, self.bottom)]
    }

    /// As in `a1:g7`: from the bottom left to the top right.
    pub fn name(self, size: Size) -> String {
        let from = size.name(Point::new(self.left, self.bottom));
        format!("{from}:{}", size.name(Point::new(self.right, self.top)))
    }

    pub fn points(self) -> impl Iterator<Item = Point> {
        let row = move |y| (self.left..=self.right).map(move |x| Point::new(x, y));
        (self.top..=self.bottom).flat_map(row)
    }
}

/// The move `from` bears the number `first`, and earlier stones bear none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Numbering {
    pub from: u32,
    pub first: u32,
}

impl Numbering {
    /// What the stone of this move bears.
    pub fn shown(self, number: u32) -> Option<u32> {
        Some(number.checked_sub(self.from)?.saturating_add(self.first))
    }
}

/// All that is drawn over a position. A point has at most one shape and one label.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Markup {
    pub shapes: Vec<ShapeMark>,
    pub labels: Vec<LabelMark>,
    pub arrows: Vec<ArrowMark>,
    pub crop: Option<Crop>,
    pub numbering: Option<Numbering>,
}

impl Markup {
    /// A node's own shapes, labels and arrows. Those that name no point of the board are left out.
    fn read(notes: &Notes, size: Size) -> Self {
        let mut markup = Self::default();
        for shape in MarkShape::ALL {
            let areas = notes.values(shape.key()).filter_map(|value| area(value, size));
            for point in areas.flat_map(Crop::points) {
                markup.put_shape(point, shape);
            }
        }
        for (point, text) in notes.values(LABEL).filter_map(|value| label(value, size)) {
            markup.put_label(point, text);
        }
        for (key, head) in [(ARROW, true), (LINE, false)] {
            let ends = notes.values(key).filter_map(|value| pair(value, size));
            let arrows = ends.filter(|[from, to]| from != to);
            markup.arrows.extend(arrows.map(|[from, to]| ArrowMark { from, to, head }));
        }
        markup
    }

    pub fn put_shape(&mut self, point: Point, shape: MarkShape) {
        self.shapes.retain(|mark| mark.point != point);
        self.shapes.push(ShapeMark { point, shape });
    }

    /// An empty text removes the label.
    pub fn put_label(&mut self, point: Point, text: &str) {
        self.labels.retain(|mark| mark.point != point);
        if !text.is_empty() {
            self.labels.push(LabelMark { point, text: text.into() });
        }
    }

    /// Removes a point's shape and label, and the arrows that start or end on it.
    pub fn erase(&mut self, point: Point) {
        self.shapes.retain(|mark| mark.point != point);
        self.labels.retain(|mark| mark.point != point);
        self.arrows.retain(|arrow| arrow.from != point && arrow.to != point);
    }
}

impl Game {
    /// What is drawn at the cursor.
    pub fn markup(&self) -> Markup {
        let mut markup = Markup::read(self.tree.notes(self.node()), self.size());
        markup.crop = self.crop();
        markup.numbering = self.numbering();
        markup
    }

    /// Replaces the shapes, labels and arrows of the cursor's node by those of `markup`.
    pub fn set_marks(&mut self, markup: &Markup) {
        let notes = self.tree.notes_mut(self.cursor.now.node);
        for key in MarkShape::ALL.map(MarkShape::key).into_iter().chain([LABEL, ARROW, LINE]) {
            notes.set(key, "");
        }
        for mark in &markup.shapes {
            notes.add(mark.shape.key(), &mark.point.letters());
        }
        for mark in &markup.labels {
            notes.add(LABEL, &format!("{}:{}", mark.point.letters(), mark.text));
        }
        for arrow in &markup.arrows {
            notes.add(if arrow.head { ARROW } else { LINE }, &joined([arrow.from, arrow.to]));
        }
    }

    /// Shows this part of the board, or else all of it, from the cursor's node on.
    pub fn set_crop(&mut self, crop: Option<Crop>) {
        let node = self.node();
        self.set_property(node, CROP, "");
        if crop != self.crop() {
            let value = crop.map(|crop| joined(crop.corners())).unwrap_or_default();
            self.tree.notes_mut(node).add(CROP, &value);
        }
    }

    /// Frames the whole record with this part of the board, or with all of it. At the cursor it
    /// holds whatever it hides.
    pub fn set_crop_throughout(&mut self, crop: Option<Crop>) {
        self.clear_throughout(CROP);
        if let Some(crop) = crop {
            self.set_property(NodeId::ROOT, CROP, &joined(crop.corners()));
            self.set_crop(Some(crop));
        }
    }

    /// Gives the number 1 to the cursor's move, or at a node without one to the next. With
    /// `false`, the current line is numbered from its first move again.
    pub fn number_from_here(&mut self, starts: bool) {
        for id in self.path().collect::<Vec<_>>() {
            if self.tree.notes(id).get(NUMBER).is_some() {
                self.set_property(id, NUMBER, "");
            }
        }
        if starts {
            self.set_property(self.node(), NUMBER, "1");
        }
    }

    /// The first value among the cursor's shapes, labels, arrows and crop that cannot be drawn,
    /// as SGF has it.
    pub fn bad_mark(&self) -> Option<String> {
        let size = self.size();
        let is_bad = |key: &str, value: &str| match key {
            _ if value.is_empty() => false,
            LABEL => label(value, size).is_none(),
            ARROW | LINE => pair(value, size).is_none(),
            _ if key == CROP || MarkShape::ALL.map(MarkShape::key).contains(&key) => {
                area(value, size).is_none()
            }
            _ => false,
        };
        let mut properties = self.tree.notes(self.node()).properties.iter();
        let bad = properties.find(|property| is_bad(&property.key, &property.value))?;
        Some(format!("{}[{}]", bad.key, bad.value))
    }

    fn clear_throughout(&mut self, key: &str) {
        let holds = |&id: &NodeId| self.tree.notes(id).get(key).is_some();
        for id in self.tree.preorder().filter(holds).collect::<Vec<_>>() {
            self.set_property(id, key, "");
        }
    }

    /// The part of the board on show. A move's crop ends once a later move falls outside it. The
    /// root's is a frame for the whole record, and gives way only while such a move is the last.
    pub fn crop(&self) -> Option<Crop> {
        let size = self.size();
        let holder = self.path().rev().find(|&id| self.tree.notes(id).get(CROP).is_some())?;
        let areas = self.tree.notes(holder).values(CROP).filter_map(|value| area(value, size));
        let crop = Crop::around(areas.flat_map(Crop::corners))?;
        let later = self.path().rev().take_while(|&id| id != holder);
        let played = later.filter_map(|id| self.tree.step(id).point());
        let mut must_show = played.take(if holder == NodeId::ROOT { 1 } else { usize::MAX });
        (must_show.all(|point| crop.contains(point)) && crop != Crop::whole(size)).then_some(crop)
    }

    fn numbering(&self) -> Option<Numbering> {
        let mut numbering = None;
        let mut moves = 0;
        for id in self.path() {
            if let Some(Ok(first)) = self.tree.notes(id).get(NUMBER).map(str::parse) {
                numbering = Some(Numbering { from: moves + 1, first });
            }
            moves += u32::from(self.tree.step(id).is_move());
        }
        numbering
    }
}

fn point(letters: &str, size: Size) -> Option<Point> {
    Point::from_letters(letters.trim_ascii()).filter(|&point| size.contains(point))
}

fn pair(value: &str, size: Size) -> Option<[Point; 2]> {
    let (from, to) = value.split_once(':')?;
    Some([point(from, size)?, point(to, size)?])
}

/// One point, or a rectangle as in `aa:cc`.
fn area(value: &str, size: Size) -> Option<Crop> {
    let [from, to] = pair(value, size).or_else(|| point(value, size).map(|point| [point; 2]))?;
    Some(Crop::between(from, to))
}

fn label(value: &str, size: Size) -> Option<(Point, &str)> {
    let (letters, text) = value.split_once(':')?;
    Some((point(letters, size)?, text))
}

fn joined([from, to]: [Point; 2]) -> String {
    format!("{}:{}", from.letters(), to.letters())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board::Symmetry;
    use crate::rules::Ruleset;

    fn game_of(moves: u8) -> Game {
        let mut game = Game::new(Ruleset::default());
        for x in 0..moves {
            game.play(Point::new(x, 0)).unwrap();
        }
        game
    }

    #[test]
    fn marks_come_back_as_written_and_turn_with_the_board() {
        let mut game = game_of(1);
        let mut markup = Markup::default();
        markup.put_shape(Point::new(1, 2), MarkShape::Square);
        markup.put_shape(Point::new(1, 2), MarkShape::Cross);
        markup.put_label(Point::new(3, 3), "a:b");
        markup.arrows.push(ArrowMark { from: Point::new(0, 0), to: Point::new(4, 0), head: true });
        game.set_marks(&markup);
        assert_eq!(game.markup(), markup);
        assert_eq!(game.tree().notes(game.node()).get("MA"), Some("bc"));
        game.transform(Symmetry::MIRROR);
        assert_eq!(game.markup().arrows[0].to, Point::new(10, 0));
    }

    #[test]
    fn a_crop_holds_until_a_later_node_lifts_it() {
        let crop = Crop::between(Point::new(6, 6), Point::new(0, 0));
        let mut game = game_of(3);
        game.seek(1);
        game.set_crop(Some(crop));
        game.seek(3);
        assert_eq!(game.markup().crop, Some(crop));
        game.set_crop(None);
        let crops = [0, 1, 2, 3].map(|depth| {
            game.seek(depth);
            game.markup().crop
        });
        assert_eq!(crops, [None, Some(crop), Some(crop), None]);
    }

    #[test]
    fn a_crop_gives_way_to_a_move_outside_it() {
        let crop = Crop::between(Point::new(0, 0), Point::new(3, 3));
        let cropped_at = |depth| {
            let mut game = game_of(2);
            game.play(Point::new(9, 9)).unwrap();
            game.play(Point::new(2, 2)).unwrap();
            game.seek(depth);
            game.set_crop(Some(crop));
            [2, 3, 4].map(|depth| {
                game.seek(depth);
                game.crop().is_some()
            })
        };
        assert_eq!(cropped_at(0), [true, false, true]);
        assert_eq!(cropped_at(1), [true, false, false]);
        assert_eq!(cropped_at(3), [false, true, true]);
    }

    #[test]
    fn numbering_starts_at_its_node() {
        let mut game = game_of(4);
        game.seek(3);
        game.number_from_here(true);
        game.seek(4);
        let numbering = game.markup().numbering.unwrap();
        assert_eq!([2, 3, 4].map(|number| numbering.shown(number)), [None, Some(1), Some(2)]);
        game.number_from_here(false);
        assert_eq!(game.markup().numbering, None);
    }

    #[test]
    fn a_rectangle_of_shapes_is_read_and_a_mark_off_the_board_is_named() {
        let mut game = game_of(0);
        game.set_property(NodeId::ROOT, "TR", "aa:bc");
        assert_eq!((game.markup().shapes.len(), game.bad_mark()), (6, None));
        game.set_property(NodeId::ROOT, "LB", "zz:A");
        assert_eq!(game.bad_mark().as_deref(), Some("LB[zz:A]"));
    }
}

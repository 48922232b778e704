//! Stones, numbers and marks.

use super::{CELL, Picture, Theme, baseline, centre, escaped};
use crate::board::{Point, Stone};
use crate::game::{ArrowMark, MarkShape, Step};
use crate::rules::Outcome;

/// The light on a stone. Every picture has the same, so the names may repeat on a page.
const SHADING: &str = "<defs>\
<radialGradient id=\"wuziqi-black\" fx=\".32\" fy=\".3\"><stop class=\"black-lit\" \
stop-color=\"#6d6e71\"/><stop class=\"black\" offset=\".6\" stop-color=\"#17181b\"/></radialGradient>\
<radialGradient id=\"wuziqi-white\" fx=\".32\" fy=\".3\"><stop class=\"white\" offset=\".5\" \
stop-color=\"#f8f6f0\"/><stop class=\"white-shade\" offset=\"1\" stop-color=\"#cfc9bc\"/>\
</radialGradient></defs>";

/// How many characters of a label are drawn.
const LABEL_LENGTH: usize = 8;

impl Picture<'_> {
    pub(super) fn pieces(&mut self) {
        let (game, part) = (self.game, self.part);
        if let Some(Outcome::Win { line, .. }) = game.outcome() {
            self.winning_row(line);
        }
        if self.style.theme == Theme::Wood {
            self.text.push_str(SHADING);
        }
        self.stones(Stone::Black);
        self.stones(Stone::White);
        let numbers = game.move_numbers();
        let number_at = |picture: &Self, point| {
            let number = Some(numbers[game.size().index(point)]).filter(|&number| number > 0);
            picture.markup.numbering?.shown(number?)
        };
        for point in part.points() {
            let number = number_at(self, point).filter(|_| !self.is_marked(point));
            if self.is_marked(point) || number.is_some() {
                self.clear(point);
            }
            if let Some(number) = number {
                self.lettering(point, &number.to_string(), 48);
            }
        }
        let last = game.moves().next_back().and_then(Step::point);
        if let Some(last) = last.filter(|&last| part.contains(last) && game.outcome().is_none()) {
            self.last_move(last);
        }
        for (point, _) in game.forbidden() {
            if part.contains(point) && !self.is_marked(point) {
                let colour = if self.style.theme == Theme::Book { "#000" } else { "#c2200f" };
                self.stroke("foul", &outline(point, MarkShape::Cross, 16), colour, 8);
            }
        }
        self.marks();
    }

    fn marks(&mut self) {
        let (markup, part) = (self.markup.clone(), self.part);
        for &arrow in &markup.arrows {
            self.arrow(arrow);
        }
        for mark in markup.shapes.iter().filter(|mark| part.contains(mark.point)) {
            let is_labelled = markup.labels.iter().any(|label| label.point == mark.point);
            let (size, width) = if is_labelled { (36, 4) } else { (23, 7) };
            let (class, colour) = self.ink(mark.point);
            self.stroke(class, &outline(mark.point, mark.shape, size), colour, width);
        }
        for label in markup.labels.iter().filter(|label| part.contains(label.point)) {
            let text: String = label.text.chars().take(LABEL_LENGTH).collect();
            self.lettering(label.point, &text, 60);
        }
    }

    fn is_marked(&self, point: Point) -> bool {
        self.markup.shapes.iter().any(|mark| mark.point == point)
            || self.markup.labels.iter().any(|mark| mark.point == point)
    }

    /// The stone on a point, unless it is only an X or an O.
    fn solid_stone(&self, point: Point) -> Option<Stone> {
        self.game.position().board().get(point).filter(|_| self.style.theme != Theme::Paper)
    }

    /// The class and the colour of what can be read at a point.
    fn ink(&self, point: Point) -> (&'static str, &'static str) {
        match self.solid_stone(point) {
            Some(Stone::Black) => ("on-stone", "#fff"),
            Some(Stone::White) => ("on-stone", "#000"),
            None => ("on-board", self.style.theme.line()),
        }
    }

    fn stroke(&mut self, class: &str, path: &str, colour: &str, width: i32) {
        self.put(format_args!(
            "<path class=\"{class}\" d=\"{path}\" fill=\"none\" stroke=\"{colour}\" \
             stroke-width=\"{width}\" stroke-linecap=\"round\" stroke-linejoin=\"round\"/>"
        ));
    }

    fn stones(&mut self, stone: Stone) {
        let part = self.part;
        let board = self.game.position().board();
        let points = part.points().filter(|&point| board.get(point) == Some(stone));
        let paint = match (self.style.theme, stone) {
            (Theme::Wood, Stone::Black) => "fill=\"url(#wuziqi-black)\"",
            (Theme::Wood, Stone::White) => "fill=\"url(#wuziqi-white)\" stroke=\"#7d6846\"",
            (Theme::Book, Stone::Black) => "fill=\"#000\" stroke=\"#000\"",
            (Theme::Book, Stone::White) => "fill=\"#fff\" stroke=\"#000\"",
            (Theme::Paper, _) => {
                let (class, shape, colour) = match stone {
                    Stone::Black => ("pen-x", MarkShape::Cross, "#1f3f8f"),
                    Stone::White => ("pen-o", MarkShape::Circle, "#b4451c"),
                };
                let path: String = points.map(|point| outline(point, shape, 26)).collect();
                return self.stroke(class, &path, colour, 9);
            }
        };
        let width = if self.style.theme == Theme::Book { 4 } else { 2 };
        self.put(format_args!(
            "<g class=\"{}-stones\" {paint} stroke-width=\"{width}\">",
            stone.name()
        ));
        for (x, y) in points.map(centre) {
            self.put(format_args!("<circle cx=\"{x}\" cy=\"{y}\" r=\"46\"/>"));
        }
        self.text.push_str("</g>");
    }

    /// Fades the grid or a pen mark, either of which would hide what is written on it.
    fn clear(&mut self, point: Point) {
        if self.solid_stone(point).is_some() {
            return;
        }
        let is_empty = self.game.position().board().get(point).is_none();
        self.put(format_args!(
            "<path class=\"ground\" d=\"{}\" fill=\"{}\" opacity=\"{}\"/>",
            outline(point, MarkShape::Circle, 36),
            self.style.theme.board(),
            if is_empty { "1" } else { ".75" },
        ));
    }

    /// Text that is made small enough for its point. A letter is about 0.6 of its size wide.
    fn lettering(&mut self, point: Point, text: &str, largest: i32) {
        let tenths: i32 = text.chars().map(|c| if c.len_utf8() < 3 { 6 } else { 10 }).sum();
        let size = largest.min(CELL * 8 / tenths.max(1));
        let (x, y) = centre(point);
        let (class, colour) = self.ink(point);
        self.put(format_args!(
            "<text class=\"{class}\" x=\"{x}\" y=\"{}\" font-size=\"{size}\" fill=\"{colour}\">\
             {}</text>",
            y + baseline(size),
            escaped(text),
        ));
    }

    fn winning_row(&mut self, row: &[Point]) {
        let shown = || row.iter().copied().filter(|&point| self.part.contains(point));
        let Some((first, last)) = shown().min().zip(shown().max()) else { return };
        let [(x, y), (far_x, far_y)] = [first, last].map(centre);
        let (colour, width) = match self.style.theme {
            Theme::Wood => ("#ffd83d", 116),
            Theme::Paper => ("#ffe98f", 70),
            Theme::Book => ("#bbb", 116),
        };
        self.stroke("win", &format!("M{x} {y}L{far_x} {far_y}"), colour, width);
    }

    /// A book figure has no such mark: it would be taken for the author's.
    fn last_move(&mut self, point: Point) {
        if self.style.theme == Theme::Wood {
            self.stroke("accent", &outline(point, MarkShape::Circle, 42), "#d9381e", 7);
        }
    }

    fn arrow(&mut self, ArrowMark { from, to, head }: ArrowMark) {
        if !self.part.contains(from) && !self.part.contains(to) {
            return;
        }
        let [(x, y), (to_x, to_y)] = [from, to].map(centre);
        let length = ((to_x - x).pow(2) + (to_y - y).pow(2)).isqrt();
        // A place so far along the arrow from a point, and so far to its side.
        let place = |(at_x, at_y): (i32, i32), along: i32, aside: i32| {
            let (dx, dy) = (to_x - x, to_y - y);
            let (x, y) = ((dx * along - dy * aside) / length, (dy * along + dx * aside) / length);
            format!("{} {}", at_x + x, at_y + y)
        };
        // It stops short of a mark, which it would cover.
        let gap = |point| if self.is_marked(point) { 36 } else { 0 };
        let near_tip = |back, aside| place((to_x, to_y), -gap(to) - back, aside);
        let mut path = format!("M{}L{}", place((x, y), gap(from), 0), near_tip(0, 0));
        if head {
            let barbs = [near_tip(31, 17), near_tip(0, 0), near_tip(31, -17)];
            path.push_str(&format!("M{}L{} {}", barbs[0], barbs[1], barbs[2]));
        }
        self.stroke("halo", &path, self.style.theme.board(), 16);
        self.stroke("on-board", &path, self.style.theme.line(), 8);
    }
}

/// The path of a shape that reaches about `size` from a point.
fn outline(point: Point, shape: MarkShape, size: i32) -> String {
    let (x, y) = centre(point);
    let (left, top, side) = (x - size, y - size, 2 * size);
    match shape {
        MarkShape::Square => format!("M{left} {top}h{side}v{side}h-{side}z"),
        MarkShape::Cross => format!("M{left} {top}l{side} {side}m0-{side}l-{side} {side}"),
        MarkShape::Triangle => {
            format!("M{x} {}l{size} {}h-{side}z", y - size * 7 / 6, size * 11 / 6)
        }
        MarkShape::Circle => {
            let radius = size * 11 / 10;
            let half = |sign| format!("a{radius} {radius} 0 1 0 {} 0", sign * 2 * radius);
            format!("M{} {y}{}{}", x - radius, half(1), half(-1))
        }
    }
}

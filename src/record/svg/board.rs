//! The empty board. A real edge has a heavy line; at a cut one the grid runs on.

use super::{Area, CELL, Picture, Theme, baseline, centre};
use crate::board::{Point, Size};
use crate::game::Crop;

impl Picture<'_> {
    pub(super) fn board(&mut self) {
        let theme = self.style.theme;
        let Area { left, top, right, bottom } = self.paper();
        self.put(format_args!(
            "<rect class=\"ground\" x=\"{left}\" y=\"{top}\" width=\"{}\" height=\"{}\" rx=\"{}\" \
             fill=\"{}\"/>",
            right - left,
            bottom - top,
            if theme == Theme::Book { 0 } else { (right - left) / 64 },
            theme.board(),
        ));
        self.grid();
        self.put(format_args!("<g class=\"ink\" fill=\"{}\">", theme.line()));
        if theme != Theme::Paper {
            let part = self.part;
            let stars = star_points(self.game.size()).into_iter();
            for (x, y) in stars.filter(|&star| part.contains(star)).map(centre) {
                self.put(format_args!("<path d=\"M{x} {}a10 10 0 1 0 .1 0\"/>", y - 10));
            }
        }
        if !self.style.hide_coordinates {
            self.coordinates();
        }
        self.text.push_str("</g>");
    }

    fn grid(&mut self) {
        let theme = self.style.theme;
        // On paper the lines run round the points, not through them.
        let shift = if theme == Theme::Paper { CELL / 2 } else { 0 };
        let (far_x, far_y) = centre(Crop::whole(self.game.size()).corners()[1]);
        let (near, far_x, far_y) = (-shift, far_x + shift, far_y + shift);
        let cells = self.cells();
        let (left, right) = (cells.left.max(near), cells.right.min(far_x));
        let (top, bottom) = (cells.top.max(near), cells.bottom.min(far_y));

        let mut inner = String::new();
        let mut edges = String::new();
        let lines = |from, to| (near..=to).step_by(CELL as usize).filter(move |&at| at >= from);
        for x in lines(left, right) {
            let path = if x == near || x == far_x { &mut edges } else { &mut inner };
            path.push_str(&format!("M{x} {top}V{bottom}"));
        }
        for y in lines(top, bottom) {
            let path = if y == near || y == far_y { &mut edges } else { &mut inner };
            path.push_str(&format!("M{left} {y}H{right}"));
        }
        self.put(format_args!(
            "<g class=\"line\" stroke=\"{}\"><path d=\"{inner}\" stroke-width=\"2.5\"/>\
             <path class=\"edge\" d=\"{edges}\" stroke-width=\"7\" stroke-linecap=\"square\"/></g>",
            theme.line(),
        ));
    }

    fn coordinates(&mut self) {
        let cells = self.cells();
        let gutter = self.gutter();
        let size = gutter * 3 / 5;
        let margin = cells.left - gutter * 9 / 20;
        let foot = cells.bottom + gutter * 2 / 5 + baseline(size);
        self.put(format_args!("<g font-size=\"{size}\" font-weight=\"400\">"));
        for column in self.part.left..=self.part.right {
            let (x, letter) = (i32::from(column) * CELL, char::from(b'a' + column));
            self.put(format_args!("<text x=\"{x}\" y=\"{foot}\">{letter}</text>"));
        }
        for row in self.part.top..=self.part.bottom {
            let y = i32::from(row) * CELL + baseline(size);
            let number = self.game.size().height() - row;
            self.put(format_args!("<text x=\"{margin}\" y=\"{y}\">{number}</text>"));
        }
        self.text.push_str("</g>");
    }
}

fn star_points(size: Size) -> Vec<Point> {
    let (width, height) = (size.width(), size.height());
    let shorter = width.min(height);
    let mut stars = Vec::new();
    if shorter >= 5 && width % 2 == 1 && height % 2 == 1 {
        stars.push(size.centre());
    }
    if shorter >= 9 {
        let inset = if shorter < 13 { 2 } else { 3 };
        for x in [inset, width - 1 - inset] {
            stars.extend([Point::new(x, inset), Point::new(x, height - 1 - inset)]);
        }
    }
    stars
}
